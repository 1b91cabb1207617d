//! The advised search's proofs, and their table.

use super::lines::key_of;
use crate::gomoku::{Cell, CellSet};
use crate::search::{Budget, OwnTable};

/// A proved win for the attacker.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// The attacker's move, or with the defender to move, the reply with the largest proof.
    pub first: Option<Cell>,
    /// The proof stands if the defender first gets one more stone anywhere else.
    pub zone: CellSet,
    /// The cells that its main lines are played on. It *fits* a position where they are all empty.
    pub played: CellSet,
    /// About how many moves there are in all its lines.
    pub size: u64,
}

/// The proofs of positions in which the attacker is to move, by their hashes.
pub(super) struct Proofs<'a>(pub OwnTable<'a>);

/// An entry is a word for the size and the move, and then the two sets, with two rows in a word.
const SET_LEN: usize = 10;
const ENTRY_LEN: usize = 1 + 2 * SET_LEN;

impl Proofs<'_> {
    pub fn get(&self, hash: u128) -> Option<Proof> {
        let mut entry = [0; ENTRY_LEN];
        self.0.get(key_of(hash), &mut entry).then(|| {
            let [column, row, ..] = entry[0].to_le_bytes().map(usize::from);
            let [zone, played] = [1, 1 + SET_LEN].map(|start| {
                CellSet(core::array::from_fn(|row| {
                    (entry[start + row / 2] >> (32 * (row % 2))) as u32
                }))
            });
            Proof { first: Some(Cell::at(column, row)), zone, played, size: entry[0] >> 16 }
        })
    }

    pub fn put(&self, hash: u128, proof: &Proof, budget: &mut Budget<'_>) {
        let place = proof.first.map_or(0, |cell| cell.row() << 8 | cell.column()) as u64;
        let mut entry = [proof.size.min(u32::MAX.into()) << 16 | place; ENTRY_LEN];
        let rows = proof.zone.0.chunks_exact(2).chain(proof.played.0.chunks_exact(2));
        for (word, rows) in entry[1..].iter_mut().zip(rows) {
            *word = u64::from(rows[0]) | u64::from(rows[1]) << 32;
        }
        self.0.put(key_of(hash), &entry, &mut || budget.poll());
    }
}
