//! Moves that a position's own symmetry makes alike, so that a search need try only one.

use super::masks::{FULL, at, tabulate};
use super::{Cell, Symmetry};

/// The cells that no symmetry of the position takes to an earlier cell.
#[inline]
pub(super) const fn distinct_cells(own: u16, other: u16) -> u16 {
    static KEEPING: [u8; 512] = tabulate!(|marks in 0..512| symmetries_keeping(marks as u16), 0);
    static EARLIEST: [u16; 256] = tabulate!(|ways in 0..256| earliest_cells(ways as u8), 0);
    EARLIEST[(KEEPING[at(own)] & KEEPING[at(other)]) as usize]
}

/// The symmetries that take `marks` onto themselves, one bit for each of [`Symmetry::ALL`].
const fn symmetries_keeping(marks: u16) -> u8 {
    let (mut ways, mut pair) = (u8::MAX, 0);
    while pair < 8 * 9 {
        let (way, cell) = (pair / 9, Cell::ALL[pair % 9]);
        if marks & cell.bit() != 0 && marks & cell.transformed(Symmetry::ALL[way]).bit() == 0 {
            ways &= !(1 << way);
        }
        pair += 1;
    }
    ways
}

const fn earliest_cells(ways: u8) -> u16 {
    let (mut cells, mut pair) = (FULL, 0);
    while pair < 8 * 9 {
        let (way, cell) = (pair / 9, Cell::ALL[pair % 9]);
        if ways >> way & 1 == 1 && cell.transformed(Symmetry::ALL[way]).index() < cell.index() {
            cells &= !cell.bit();
        }
        pair += 1;
    }
    cells
}
