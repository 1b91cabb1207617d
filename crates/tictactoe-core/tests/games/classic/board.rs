use std::collections::HashSet;

use tictactoe_core::{Board, Cell, CellSet, Line, Mark, PlayError};

use crate::support::{MARKS, Plain, fillings, list, read};

fn indices(cells: CellSet) -> Vec<usize> {
    cells.iter().map(Cell::index).collect()
}

#[test]
fn a_board_is_four_bytes() {
    assert_eq!(size_of::<Board>(), 4);
    assert_eq!(size_of::<Option<Cell>>(), 1);
}

#[test]
fn every_query_matches_the_plain_board() {
    for board in Board::all() {
        let plain = Plain::from(board);
        assert_eq!(board.outcome(), plain.outcome(), "{board}");
        assert_eq!(indices(board.legal_moves()), plain.moves(), "{board}");
        assert_eq!(board.mark_count(), plain.cells.iter().flatten().count(), "{board}");

        let lines = board.winning_lines().map(|line| indices(line.cells()));
        let expected = MARKS.into_iter().flat_map(|mark| plain.lines(mark));
        assert_eq!(HashSet::<_>::from_iter(lines), HashSet::from_iter(expected), "{board}");

        for mark in MARKS {
            let held = (0..9).filter(|&at| plain.cells[at] == Some(mark));
            assert_eq!(indices(board.cells_of(mark)), Vec::from_iter(held), "{board}");
            assert_eq!(indices(board.threats(mark)), plain.threats(mark), "{board}");
            let mut forks = plain.moves();
            forks.retain(|&at| plain.with(mark, at).threats(mark).len() >= 2);
            assert_eq!(indices(board.forks(mark)), forks, "{mark} in {board}");
        }
    }
}

#[test]
fn every_move_matches_the_plain_board_or_changes_nothing() {
    for board in Board::all() {
        let plain = Plain::from(board);
        let (legal, mut children) = (plain.moves(), board.children());
        for cell in Cell::ALL {
            let mut next = board;
            let result = next.play(cell);
            assert_eq!(board.after(cell), result.map(|()| next));
            if legal.contains(&cell.index()) {
                assert_eq!(Plain::from(next), plain.with(plain.turn, cell.index()));
                assert_eq!(next.starter(), board.starter());
                assert_eq!(children.next(), Some((cell, next)));
            } else {
                let why = if legal.is_empty() { PlayError::GameOver } else { PlayError::Taken };
                assert_eq!((result, next), (Err(why), board));
            }
        }
        assert_eq!(children.next(), None);
    }
}

#[test]
fn exactly_the_reachable_grids_are_accepted() {
    let [by_x, by_o] = MARKS.map(|starter| {
        let mut seen = HashSet::new();
        Plain::empty(3, 3, 3, starter).explore(&mut seen);
        seen
    });
    let accepted = fillings().flat_map(Board::from_marks).map(Plain::from);
    assert_eq!(HashSet::from_iter(accepted), by_x);
    assert_eq!(by_x.len(), 5_478);

    let with_turns = |marks| MARKS.map(|turn| Board::from_marks_and_turn(marks, turn));
    let either: HashSet<_> = fillings().flat_map(with_turns).flatten().map(Plain::from).collect();
    assert_eq!(either, &by_x | &by_o);
    assert_eq!(HashSet::<_>::from_iter(either.iter().map(|plain| &plain.cells)).len(), 8_533);
}

#[test]
fn twenty_two_positions_have_two_lines() {
    let doubles = Board::all().filter(|board| board.winning_lines().count() == 2);
    assert_eq!(doubles.filter(|board| board.starter() == Mark::X).count(), 22);
}

#[test]
fn lines_are_rows_then_columns_then_diagonals() {
    let ends = Line::ALL.map(|line| list(line.ends()));
    assert_eq!(ends, ["1 3", "4 6", "7 9", "1 7", "2 8", "3 9", "1 9", "3 7"]);
}

#[test]
fn the_block_at_seven_is_a_fork() {
    let board: Board = read("X.O/.O./..X");
    assert_eq!(list(board.threats(Mark::O)), "7");
    assert_eq!(list(board.after(read("7")).unwrap().threats(Mark::X)), "4 8");
}
