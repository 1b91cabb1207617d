use std::collections::HashMap;

use tictactoe_core::terni::{Board, Rules, Solver};
use tictactoe_core::{Reason, Score, Value};

use super::{all_positions, parse, positions};
use crate::support::{list, reachable, read};

fn one_ply_earlier(score: Score) -> Score {
    match score {
        Score::Win { plies } => Score::Loss { plies: plies + 1 },
        Score::Draw => Score::Draw,
        Score::Loss { plies } => Score::Win { plies: plies + 1 },
    }
}

/// Minimax one ply deeper each round, until a deeper look changes nothing.
fn plain_scores(rules: Rules) -> HashMap<Board, Score> {
    let mut scores: HashMap<_, _> =
        positions(rules).into_iter().map(|b| (b, Score::Draw)).collect();
    loop {
        let deeper = |board: &Board| {
            let children = board.legal_moves().iter().map(|mv| board.after(mv).unwrap());
            let best = children.map(|child| one_ply_earlier(scores[&child])).max();
            (*board, best.unwrap_or(Score::Loss { plies: 0 }))
        };
        let next = scores.keys().map(deeper).collect();
        if next == scores {
            return scores;
        }
        scores = next;
    }
}

#[test]
fn every_score_matches_plain_minimax() {
    let solver = Solver::new();
    for &rules in Rules::ALL {
        let scores = plain_scores(rules);
        for (board, &expected) in &scores {
            assert_eq!(solver.solve(board), expected, "{board:?}");
            for (mv, score) in solver.move_scores(board) {
                assert_eq!(score, one_ply_earlier(scores[&board.after(mv).unwrap()]), "{board:?}");
                assert_eq!(solver.best_moves(board).contains(mv), score == expected, "{board:?}");
            }
        }
    }
}

#[test]
fn the_known_counts() {
    let solver = Solver::new();
    for (rules, total, won_drawn_lost) in [
        (Rules::Free, 5_390, [3_334, 972, 668]),
        (Rules::Slide, 5_390, [2_997, 1_208, 769]),
        (Rules::SlideNoCentre, 5_381, [2_988, 1_209, 768]),
    ] {
        let all = reachable(Board::new(rules));
        let open = || all.iter().filter(|board| board.outcome().is_none());
        let count = |value| open().filter(|board| solver.solve(board).value() == value).count();
        assert_eq!(all.len(), total, "{rules}");
        assert_eq!([Value::Win, Value::Draw, Value::Loss].map(count), won_drawn_lost, "{rules}");
    }
}

#[test]
fn the_known_openings() {
    let solver = Solver::new();
    let scores = Rules::ALL.iter().map(|&rules| solver.solve(&Board::new(rules)));
    assert_eq!(Vec::from_iter(scores), [Score::Draw, Score::Win { plies: 9 }, Score::Draw]);
    let values = solver.move_scores(&Board::new(Rules::Slide)).map(|(_, score)| score.value());
    assert_eq!(list(values), "draw loss draw loss win loss draw loss draw");
}

#[test]
fn no_reason_contradicts_the_solver() {
    let solver = Solver::new();
    for board in all_positions() {
        let value = solver.solve(&board).value();
        for (mv, score) in solver.move_scores(&board) {
            let reasons = solver.reasons(&board, mv).unwrap();
            let has = |reason| reasons.contains(reason);
            let loses_at_once = score == Score::Loss { plies: 2 };
            let is_faulted =
                has(Reason::MissWin) || has(Reason::MissBlock) || has(Reason::AllowFork);
            let claims = [
                has(Reason::Win) == (score == Score::Win { plies: 1 }),
                has(Reason::MissWin) == (value == Value::Win && score.value() != Value::Win),
                !has(Reason::Fork) || score.value() == Value::Win,
                !has(Reason::Force) || !loses_at_once,
                !has(Reason::MissBlock) || loses_at_once,
                !has(Reason::AllowFork) || (score.value() == Value::Loss && !loses_at_once),
                is_faulted || score.value() == value,
            ];
            assert_eq!(claims, [true; 7], "{mv} in {board:?} is a {score}: {reasons:?}");
        }
    }
}

#[test]
fn a_shift_can_win_block_or_uncover_a_line() {
    let solver = Solver::new();
    let reasons = |text, mv| list(solver.reasons(&parse(Rules::Free, text), read(mv)).unwrap());
    assert_eq!(reasons("XO./OX./X.O", "1-3"), "win");
    assert!(reasons("XO./OX./X.O o", "2-3").starts_with("block"));
    assert!(reasons("XO./OX./X.O o", "2-6").ends_with("miss-block"));
    assert_eq!(reasons("XOX/XO./O..", "3-8"), "miss-block");
}
