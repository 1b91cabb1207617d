//! The transposition table: what is known of a position in which the attacker is to move.

use super::Win;
use crate::gomoku::Cell;
use crate::mnk::Slot;

/// The entries that a search starts with. More are cleared for use only when these fill up.
const FIRST_ENTRIES: usize = 1 << 10;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) win: Option<Win>,
    /// There is no win by fours with this many stones.
    pub(super) no_fours: u8,
    /// No win was found with fewer threats than this.
    pub(super) no_threats: u8,
    /// There is no win at all with this many stones.
    pub(super) no_win: u8,
}

/// An entry takes two slots, and keeps 96 bits of the hash. Other bits choose its place.
pub(super) struct Table<'a> {
    entries: &'a mut [[Slot; 2]],
    in_use: usize,
    stores: usize,
}

impl<'a> Table<'a> {
    pub(super) fn new(slots: &'a mut [Slot]) -> Self {
        let mut table = Self { entries: slots.as_chunks_mut().0, in_use: 0, stores: 0 };
        table.grow(FIRST_ENTRIES);
        table
    }

    #[inline]
    pub(super) fn get(&self, hash: u128) -> Entry {
        let Some(&[high, low]) = self.entries.get(self.place(hash)) else {
            return Entry::default();
        };
        if high != (hash >> 64) as u64 || low >> 32 != hash as u64 >> 32 {
            return Entry::default();
        }
        match (low as u32).to_le_bytes() {
            [no_fours, no_threats, no_win, 0] => Entry { win: None, no_fours, no_threats, no_win },
            [column, row, stones, _] => {
                let first = Cell::at(column.into(), row.into());
                Entry { win: Some(Win { first, stones }), ..Entry::default() }
            }
        }
    }

    /// Replaces whatever is in the entry's place.
    #[inline]
    pub(super) fn put(&mut self, hash: u128, entry: Entry) {
        self.stores += 1;
        if self.stores > self.in_use && self.in_use < self.entries.len() {
            self.grow(self.in_use.saturating_mul(2));
        }
        let bytes = match entry.win {
            Some(Win { first, stones }) => [first.column() as u8, first.row() as u8, stones, 1],
            None => [entry.no_fours, entry.no_threats, entry.no_win, 0],
        };
        if let Some(slots) = self.entries.get_mut(self.place(hash)) {
            let low = hash as u64 >> 32 << 32 | u64::from(u32::from_le_bytes(bytes));
            *slots = [(hash >> 64) as u64, low];
        }
    }

    /// Clears more entries for use, at most 4 MB at a time, so that no pause is long. The old
    /// entries stay true, though most are now out of place.
    fn grow(&mut self, wanted: usize) {
        let wanted = wanted.min(self.in_use + (1 << 18)).min(self.entries.len());
        self.entries[self.in_use..wanted].fill([0; 2]);
        (self.in_use, self.stores) = (wanted, 0);
    }

    #[inline]
    fn place(&self, hash: u128) -> usize {
        ((u64::from(hash as u32) * self.in_use.min(u32::MAX as usize) as u64) >> 32) as usize
    }
}
