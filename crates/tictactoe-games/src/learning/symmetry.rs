//! The turns and flips of a board, and keys for positions.

use super::action_of;
use crate::rules::{Playable, dispatch};
use crate::{Board, Mark, Variant};

/// Each symmetry, with the identity first: for each action, the one that it is the image of.
pub fn symmetries(variant: Variant) -> Vec<Vec<usize>> {
    if let Some(all) = dispatch!(AnyBoard, variant.empty, |_: P| P::symmetries()) {
        return all;
    }
    let (grid, (columns, rows)) = (variant.grid(), variant.size());
    let image = |symmetry: u8, cell: usize| {
        let (column, row) = (cell % columns, cell / columns);
        let column = if symmetry & 1 == 0 { column } else { columns - 1 - column };
        let row = if symmetry & 2 == 0 { row } else { rows - 1 - row };
        if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }
    };
    let permutation = |symmetry| {
        let moved = |mv: crate::Move| {
            grid.between(
                mv.origin().map(|from| image(symmetry, from)),
                image(symmetry, mv.target()),
            )
        };
        Vec::from_iter(variant.all_moves().map(moved).map(action_of))
    };
    let mut all = Vec::new();
    // On a board of one row or column, some are alike.
    for each in (0..if columns == rows { 8 } else { 4 }).map(permutation) {
        all.extend((!all.contains(&each)).then_some(each));
    }
    all
}

/// The side to move, the marks and their extras, as the least of their images under `symmetries`.
pub fn key(board: &Board, symmetries: &[Vec<usize>]) -> Vec<u8> {
    let (marks, byte) =
        (board.marks(), |mark: Option<Mark>| mark.map_or(b'.', |it| it.name().as_bytes()[0]));
    let extras = dispatch!(AnyBoard, &board.position, |board| board.extras());
    let image = |symmetry: &Vec<usize>| {
        let cells = symmetry[..marks.len()].iter().map(|&cell| marks[cell]);
        Vec::from_iter(
            [Some(board.turn())]
                .into_iter()
                .chain(cells)
                .map(byte)
                .chain(symmetry[..extras.len()].iter().map(|&cell| extras[cell])),
        )
    };
    symmetries.iter().map(image).min().unwrap_or_default()
}
