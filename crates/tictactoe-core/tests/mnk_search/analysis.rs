//! `analyze` values every move, and never says more than it proved.

use tictactoe_core::mnk::{self, Board, CellSet, Solver};
use tictactoe_core::{Mark, Reason, Value, minimax};

use crate::plain::Plain;
use crate::positions::{after, every, quiet, shape};

fn samples() -> impl Iterator<Item = Board> {
    let shapes = ["4,4,3", "5,4,4", "5,5,4", "6,5,4", "6,6,5"].map(shape);
    shapes.into_iter().flat_map(|shape| quiet(shape, 11, 1).take(40))
}

#[test]
fn every_move_has_the_value_that_the_plain_search_gives() {
    for board in samples() {
        let mut plain = Plain::new(board.shape());
        let analysis = Solver::new([0; 512]).analyze(&board, |_| false);
        let value = plain.value(&board);
        assert_eq!(analysis.value(), Some(value), "{board:?}");
        assert!(analysis.moves().map(|mv| mv.cell).eq(board.legal_moves()));
        for mv in analysis.moves() {
            let truth = plain.move_value(&board, mv.cell);
            assert_eq!(mv.value, Some(truth), "{} in {board:?}", mv.cell);
            assert_eq!(analysis.best_moves().contains(mv.cell), truth == value);
        }
    }
}

#[test]
fn a_stopped_analysis_says_only_what_is_true() {
    let mut unknown = 0;
    for board in samples() {
        let mut plain = Plain::new(board.shape());
        let value = plain.value(&board);
        for budget in [0, 100, 300] {
            let analysis = Solver::new([0; 512]).analyze(&board, |nodes| nodes > budget);
            assert!(analysis.value().is_none_or(|found| found == value), "{board:?}");
            for mv in analysis.moves() {
                let truth = plain.move_value(&board, mv.cell);
                assert!(mv.value.is_none_or(|found| found == truth), "{board:?}");
                assert!(truth == value || !analysis.best_moves().contains(mv.cell), "{board:?}");
                unknown += usize::from(mv.value.is_none());
            }
        }
    }
    assert!(unknown > 100, "the budgets stopped too little: {unknown}");
}

#[test]
fn on_3x3_plies_and_reasons_are_those_of_the_table() {
    for board in every(shape("3,3,3"), Mark::X) {
        let classic: tictactoe_core::Board = board.to_string().parse().unwrap();
        let analysis = Solver::new([0; 64]).analyze(&board, |_| false);
        let short = |plies: Option<u16>| plies.filter(|&plies| plies <= 4);
        assert_eq!(analysis.value(), Some(minimax::solve(&classic).value()));
        assert_eq!(analysis.plies(), short(minimax::solve(&classic).plies()), "{board:?}");
        for (mv, (cell, score)) in analysis.moves().zip(minimax::move_scores(&classic)) {
            assert_eq!((mv.value, mv.plies), (Some(score.value()), short(score.plies())));
            let reasons = minimax::reasons(&classic, cell).unwrap().iter();
            // Only 3×3 itself speaks of a fork that is stopped, or of one that comes later.
            let is_later = score.plies() > Some(4);
            let is_shared =
                |&why: &Reason| why != Reason::StopFork && !(why == Reason::AllowFork && is_later);
            assert!(reasons.filter(is_shared).eq(mv.reasons), "{board:?}");
        }
    }
}

#[test]
fn with_no_time_it_still_finds_a_win_in_one_and_a_forced_block() {
    let l8: mnk::Cell = "l8".parse().unwrap();
    let four = "h8 g8 i8 a1 j8 a3 k8";
    let blocked = Solver::new([0; 64]).analyze(&after("gomoku", four), |_| true);
    assert_eq!((blocked.value(), blocked.best_moves()), (None, CellSet::from(l8)));
    for mv in blocked.moves().filter(|mv| mv.cell != l8) {
        assert_eq!((mv.value, mv.plies), (Some(Value::Loss), Some(2)));
        assert!(mv.reasons.contains(Reason::MissBlock));
    }

    let won = Solver::new([0; 64]).analyze(&after("gomoku", &format!("{four} a5")), |_| true);
    assert_eq!((won.value(), won.plies()), (Some(Value::Win), Some(1)));
    assert!(won.best_moves().contains(l8));
}

#[test]
fn on_gomoku_it_proves_that_ignoring_an_open_three_loses() {
    let board = after("gomoku", "h8 a1 i8 o1 j8");
    let analysis = Solver::new(vec![0; 1 << 16]).analyze(&board, |nodes| nodes > 5000);
    let lost = analysis.moves().filter(|mv| mv.value == Some(Value::Loss));
    assert!(lost.count() >= board.legal_moves().len() - 2);
}
