//! A proved win, as the threads and the checkpoint keep it.

use crate::grid::Cells;
use crate::step::Plan;

/// A 128-bit Zobrist hash. A clash could only spoil a certificate, which the checker would refuse.
pub type Key = u128;

/// How the attacker, who is to move, wins one position.
#[derive(Clone)]
pub struct Won {
    pub plan: Plan,
    pub zone: Zone,
}

/// The win stands if the defender gets extra stones that avoid `cells` and keep within `slack`.
#[derive(Clone)]
pub struct Zone {
    pub cells: Cells,
    /// The most extra stones on each line.
    pub slack: Box<[u8]>,
}
