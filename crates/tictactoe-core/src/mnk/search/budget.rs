//! Counting nodes, and giving up.

/// The search ran out of its share of nodes, or the caller stopped it.
#[derive(Debug)]
pub(super) struct Halted;

pub(super) struct Budget<'a> {
    nodes: u64,
    /// The count at which the present share is used up.
    limit: u64,
    is_stopped: bool,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

/// Asking at every node would cost a caller who reads a clock more than some nodes do.
const NODES_BETWEEN_ASKS: u64 = 64;

impl<'a> Budget<'a> {
    pub(super) fn new(stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { nodes: 0, limit: 0, is_stopped: false, stop }
    }

    pub(super) const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether the caller has asked to stop.
    pub(super) const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// Lets the next search visit this many nodes.
    pub(super) const fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    pub(super) fn spend(&mut self) -> Result<(), Halted> {
        if self.is_stopped || self.nodes >= self.limit {
            return Err(Halted);
        }
        self.nodes += 1;
        self.is_stopped = self.nodes.is_multiple_of(NODES_BETWEEN_ASKS) && (self.stop)(self.nodes);
        Ok(())
    }
}
