//! Counting nodes, and giving up.

/// The search ran out of its share of nodes, or the caller stopped it.
#[derive(Debug)]
pub struct Halted;

pub struct Budget<'a> {
    nodes: u64,
    /// The count at which the present share is used up.
    limit: u64,
    /// The count at which the caller is next asked whether to stop.
    next_poll: u64,
    poll_interval: u64,
    is_stopped: bool,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Budget<'a> {
    /// A budget for a search with `words` words of cells.
    ///
    /// A node of a wider search costs more, so `stop` is polled after fewer of them. Polling at
    /// every node would cost a caller who reads a clock more than the narrowest nodes do.
    pub fn new(words: usize, stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        let poll_interval = match words {
            1 => 64,
            2..=4 => 16,
            _ => 4,
        };
        Self {
            nodes: 0,
            limit: 0,
            next_poll: poll_interval,
            poll_interval,
            is_stopped: false,
            stop,
        }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the caller has asked to stop.
    pub const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Lets the next search visit this many nodes.
    pub const fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// Does not poll the caller during the next `nodes` nodes.
    pub fn postpone_poll(&mut self, nodes: u64) {
        self.next_poll = self.next_poll.max(self.nodes + nodes);
    }

    /// Asks the caller whether to stop, during long work that visits no node.
    pub fn poll(&mut self) -> Result<(), Halted> {
        self.is_stopped = self.is_stopped || (self.stop)(self.nodes);
        if self.is_stopped { Err(Halted) } else { Ok(()) }
    }

    /// Counts one node, unless the share is used up or the caller has asked to stop.
    pub fn spend(&mut self) -> Result<(), Halted> {
        if self.is_stopped || self.nodes >= self.limit {
            return Err(Halted);
        }
        self.nodes += 1;
        if self.nodes == self.next_poll {
            self.next_poll += self.poll_interval;
            self.is_stopped = (self.stop)(self.nodes);
        }
        Ok(())
    }
}
