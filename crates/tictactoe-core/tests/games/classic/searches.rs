use std::collections::HashMap;

use tictactoe_core::minimax::{self, Method};
use tictactoe_core::{Board, Outcome, Score, Value};

use crate::support::{Plain, list, read};

/// Minimax on the plain board. A win is worth one more than the cells left empty.
fn points(plain: &Plain, memo: &mut HashMap<Plain, i32>) -> i32 {
    if let Some(&known) = memo.get(plain) {
        return known;
    }
    let result = match plain.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(_)) => -1 - plain.cells.iter().filter(|c| c.is_none()).count() as i32,
        None => {
            let children = plain.moves().into_iter().map(|at| plain.with(plain.turn, at));
            children.map(|child| -points(&child, memo)).max().unwrap()
        }
    };
    memo.insert(plain.clone(), result);
    result
}

fn score(board: &Board, points: i32) -> Score {
    let plies = (10 - board.mark_count() as i32 - points.abs()) as u16;
    match points {
        0 => Score::Draw,
        1.. => Score::Win { plies },
        _ => Score::Loss { plies },
    }
}

#[test]
fn the_table_matches_minimax_on_the_plain_board() {
    let mut memo = HashMap::new();
    for board in Board::all() {
        let best = score(&board, points(&board.into(), &mut memo));
        let mut move_score = |child: Board| score(&board, -points(&child.into(), &mut memo));
        let moves: Vec<_> = board.children().map(|(cell, next)| (cell, move_score(next))).collect();
        let best_moves: Vec<_> = moves.iter().filter(|mv| mv.1 == best).map(|mv| mv.0).collect();

        assert_eq!(minimax::solve(&board), best, "{board}");
        assert_eq!(Vec::from_iter(minimax::move_scores(&board)), moves, "{board}");
        assert_eq!(Vec::from_iter(minimax::best_moves(&board)), best_moves, "{board}");
        assert_eq!(minimax::best_move(&board), best_moves.first().copied(), "{board}");
    }
}

#[test]
fn every_search_agrees_with_the_table_on_every_position() {
    for board in Board::all() {
        let best = minimax::best_moves(&board);
        for &method in Method::ALL {
            let found = minimax::search(&board, method);
            assert_eq!(found.score, minimax::solve(&board), "{method} on {board}");
            let is_best = found.best_move.map_or(best.is_empty(), |cell| best.contains(cell));
            assert!(is_best && found.nodes >= 1, "{method} on {board}: {found:?}");
        }
    }
}

#[test]
fn nodes_count_what_each_search_visits() {
    let nodes = |method| minimax::search(&Board::new(), method).nodes;
    let by_x = Board::all().take(Board::COUNT_PER_STARTER);
    let moves: usize = by_x.map(|board| board.legal_moves().len()).sum();
    assert_eq!(nodes(Method::Plain), 549_946);
    assert_eq!(nodes(Method::Memoised), 1 + moves as u64, "the root, then each move once");
    assert!(nodes(Method::AlphaBeta) < nodes(Method::Plain) / 20);
    assert!(nodes(Method::Tuned) < nodes(Method::AlphaBeta) / 20);
}

#[test]
fn every_opening_draws_and_only_some_replies_hold() {
    assert!(minimax::move_scores(&Board::new()).all(|(_, score)| score == Score::Draw));
    for (position, replies) in [
        ("X../.../...", "5"),
        (".../.X./...", "1 3 7 9"),
        (".X./.../...", "1 3 5 8"),
        ("X../.O./..X", "2 4 6 8"),
    ] {
        assert_eq!(list(minimax::best_moves(&read(position))), replies);
    }
}

#[test]
fn scores_rank_fast_wins_first_and_fast_losses_last() {
    let losses = [0, 2, u16::MAX].map(|plies| Score::Loss { plies });
    let wins = [u16::MAX, 3, 1].map(|plies| Score::Win { plies });
    let scores = [&losses[..], &[Score::Draw], &wins].concat();
    assert!(scores.is_sorted_by(|worse, better| worse < better));
    assert!(scores.iter().map(|score| score.value()).is_sorted());
    assert_eq!([-Value::Win, -Value::Draw, -Value::Loss], [Value::Loss, Value::Draw, Value::Win]);
}
