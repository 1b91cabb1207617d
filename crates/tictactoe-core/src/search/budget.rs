//! Counting nodes, and giving up.

/// The search ran out of its share of nodes, or the caller stopped it.
#[derive(Debug)]
pub struct Halted;

#[cfg_attr(feature = "prover", allow(missing_debug_implementations))]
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
    /// A budget that calls `stop` after every `poll_interval` nodes. A caller may read a clock
    /// there, which takes longer than a quick node does.
    pub fn new(poll_interval: u64, stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        let (limit, next_poll) = (u64::MAX, poll_interval);
        Self { nodes: 0, limit, next_poll, poll_interval, is_stopped: false, stop }
    }

    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the caller has asked to stop.
    pub const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The nodes that the present share still has.
    #[cfg(feature = "prover")]
    pub const fn left(&self) -> u64 {
        if self.is_stopped { 0 } else { self.limit.saturating_sub(self.nodes) }
    }

    /// Begins a share of this many nodes.
    pub const fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// Does not poll the caller during the next `nodes` nodes.
    pub fn postpone_poll(&mut self, nodes: u64) {
        self.next_poll = self.next_poll.max(self.nodes + nodes);
    }

    /// Asks the caller whether to stop, and gives the answer.
    pub fn poll(&mut self) -> bool {
        self.is_stopped = self.is_stopped || (self.stop)(self.nodes);
        self.is_stopped
    }

    /// Counts one node, unless the share is used up or the caller has asked to stop.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Halted> {
        if self.is_stopped || self.nodes >= self.limit {
            return Err(Halted);
        }
        self.add(1);
        Ok(())
    }

    /// Counts nodes that have been visited already.
    #[inline]
    pub fn add(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= self.next_poll {
            self.next_poll = self.nodes + self.poll_interval;
            self.poll();
        }
    }
}
