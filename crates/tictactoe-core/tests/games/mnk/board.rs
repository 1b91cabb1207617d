use std::collections::BTreeSet;

use proptest::prelude::*;
use tictactoe_core::mnk::{Board, Cell, CellSet, Shape};
use tictactoe_core::{Game, Mark, Outcome, PlayError};

use crate::support::{MARKS, Plain, list, mnk_games, reachable, read, seeded};

fn assert_matches_plain(board: Board) {
    let (plain, shape) = (Plain::from(board), board.shape());
    let indices =
        |cells: CellSet| Vec::from_iter(cells.iter().flat_map(|cell| shape.index_of(cell)));
    assert_eq!(board.outcome(), plain.outcome(), "{board:?}");
    assert_eq!(indices(board.legal_moves()), plain.moves(), "{board:?}");
    assert_eq!(board.legal_moves().len(), plain.moves().len(), "{board:?}");
    assert_eq!(board.mark_count(), plain.cells.iter().flatten().count(), "{board:?}");
    for mark in MARKS {
        assert_eq!(indices(board.threats(mark)), plain.threats(mark), "{board:?}");
    }
    let in_lines = board.winning_lines().flat_map(|line| indices(line.cells()));
    let expected = plain.lines(board.turn().opponent()).concat();
    assert_eq!(BTreeSet::from_iter(in_lines), BTreeSet::from_iter(expected), "{board:?}");
}

#[test]
fn every_position_of_the_small_shapes_matches_the_plain_board() {
    for shape in ["1,1,1", "3,2,1", "7,1,3", "1,7,2", "4,2,2", "2,4,3", "3,3,2", "3,3,3", "2,2,3"] {
        reachable(Board::new(read(shape))).into_iter().for_each(assert_matches_plain);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_games_on_any_shape_match_the_plain_board(game in mnk_games()) {
        let mut plain = Plain::from(*game.start());
        for &cell in game.moves() {
            plain = plain.with(plain.turn, game.start().shape().index_of(cell).unwrap());
        }
        prop_assert_eq!(Plain::from(*game.position()), plain);
        prop_assert_eq!(game.position().starter(), game.start().turn());
        game.positions().skip(game.moves().len().saturating_sub(1)).for_each(assert_matches_plain);
    }
}

#[test]
fn a_run_longer_than_k_is_one_winning_line() {
    let mut board = Board::parse(read("7,2,5"), "XXX.XX./OOOO..O").unwrap();
    board.play(read("d1")).unwrap();
    assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(Vec::from_iter(board.winning_lines().map(|line| list(line.ends()))), ["a1 f1"]);
}

#[test]
fn lines_reach_each_edge_of_the_largest_board() {
    let ways: [fn(usize) -> (usize, usize); 4] =
        [|i| (i, 19), |i| (19, i), |i| (i, i), |i| (19 - i, i)];
    for way in ways {
        let line = CellSet::from_iter((0..20).map(way).flat_map(|(x, y)| Cell::new(x, y)));
        let mut board = Board::new(read("20,20,20"));
        let mut replies = (board.legal_moves() - line).iter().step_by(2);
        for cell in line {
            board.play(cell).unwrap();
            let _ = board.play(replies.next().unwrap());
        }
        assert_eq!(Vec::from_iter(board.winning_lines().map(|line| line.cells())), [line]);
    }
}

#[test]
fn a_game_has_room_for_all_400_cells() {
    let shape: Shape = read("20,20,20");
    // Swapping the sides in every other pair of rows keeps either from filling a line.
    let is_x = |cell: &Cell| (cell.column() + cell.row() / 2).is_multiple_of(2);
    let (x, o): (Vec<_>, Vec<_>) = shape.cells().partition(is_x);
    let mut game = Game::new(Board::new(shape));
    x.into_iter().zip(o).flat_map(<[Cell; 2]>::from).for_each(|cell| game.play(cell).unwrap());
    assert_eq!((game.moves().len(), game.outcome()), (400, Some(Outcome::Draw)));
}

#[test]
fn a_refused_move_names_its_cause_and_changes_nothing() {
    for (position, cell, why) in [
        ("X.../....", "a1", PlayError::Taken),
        ("X.../....", "e1", PlayError::OffBoard),
        ("X.../....", "a3", PlayError::OffBoard),
        ("XXX./OO..", "d1", PlayError::GameOver),
    ] {
        let before = Board::parse(read("4,2,3"), position).unwrap();
        let mut board = before;
        assert_eq!((board.play(read(cell)), board), (Err(why), before));
    }
}
