//! The private bit tricks against plain versions, on every position.

use super::{Board, Cell, CellSet, Line, Symmetry, masks, orbits};

/// The lines that the opponent has not entered.
fn live_lines(board: Board) -> impl Iterator<Item = CellSet> + Clone {
    let other = board.cells_of(board.turn().opponent());
    Line::ALL.map(Line::cells).into_iter().filter(move |&line| (line & other).is_empty())
}

fn held(board: Board, line: CellSet) -> usize {
    line.iter().filter(|&cell| board.get(cell).is_some()).count()
}

#[test]
fn potential_sums_the_live_lines() {
    for board in Board::all() {
        let plain: u32 = live_lines(board).map(|line| 1 << held(board, line)).sum();
        assert_eq!(masks::potential(board.mover(), board.waiter()), plain, "{board}");
    }
}

#[test]
fn crossings_are_on_two_begun_lines() {
    for board in Board::all() {
        let begun = live_lines(board).filter(|&line| held(board, line) == 1);
        let is_crossing = |cell| begun.clone().filter(|line| line.contains(cell)).count() >= 2;
        let lines = masks::lines_begun(board.mover()) & masks::lines_avoiding(board.waiter());
        assert_eq!(CellSet(masks::crossings(lines)), CellSet(masks::FULL).filter(is_crossing));
    }
}

#[test]
fn distinct_cells_are_the_earliest_of_their_images() {
    for board in Board::all() {
        let ways = Symmetry::ALL.into_iter().filter(|&way| board.transformed(way) == board);
        let earliest = |cell: Cell| ways.clone().map(|way| cell.transformed(way)).min();
        let plain: CellSet = Cell::ALL.into_iter().filter_map(earliest).collect();
        assert_eq!(CellSet(orbits::distinct_cells(board.mover(), board.waiter())), plain);
    }
}

#[test]
fn grid_codes_are_base_three() {
    for code in 0..masks::GRID_CODES {
        let (ones, twos) = masks::grid_from_code(code);
        let digit =
            |at: u32| usize::from((ones >> at & 1) + 2 * (twos >> at & 1)) * 3_usize.pow(at);
        assert_eq!([masks::grid_code(ones, twos), (0..9).map(digit).sum()], [code; 2]);
    }
}
