//! What the searches share.

use super::table::Table;
use super::team::Team;
use crate::mnk::search::budget::Budget;
use crate::mnk::search::position::{Layout, Symmetries};
use crate::mnk::{Shape, Slot};

/// One run of the search, with room for `64 * C` cells and `64 * L` lines.
pub struct Search<'a, const C: usize, const L: usize> {
    pub layout: &'a Layout<C, L>,
    pub budget: Budget<'a>,
    pub(super) symmetries: Symmetries<C>,
    pub(super) table: Table<'a, C>,
}

impl<'a, const C: usize, const L: usize> Search<'a, C, L> {
    pub fn new(
        shape: Shape,
        layout: &'a Layout<C, L>,
        memory: &'a mut [Slot],
        team: Option<&'a dyn Team>,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let symmetries = Symmetries::new(shape, layout);
        Self { layout, budget: Budget::new(C, stop), symmetries, table: Table::new(memory, team) }
    }
}
