//! The answers in a solved game, which all follow from the exact score of each move.

use tictactoe_core::Value;

use super::Shortest;
use crate::analysis::{Analysis, Solution};
use crate::game::Game;
use crate::notation::Move;
use crate::rules::{Playable, dispatch};

/// `None` unless the game is a solved one.
pub fn analyze(game: &Game) -> Option<Analysis> {
    dispatch!(AnyGame, &game.history, |history: P| P::exact_analysis(history, game.grid))
}

pub fn solve(Analysis { verdict, best, .. }: Analysis) -> Solution {
    Solution { verdict, best_move: best.first().copied(), nodes: 0 }
}

/// The best moves to the end of a won or lost game.
pub fn variation(game: &Game) -> Vec<Move> {
    let (mut rest, mut moves) = (game.clone(), Vec::new());
    while let Some(analysis) = analyze(&rest).filter(|analysis| analysis.verdict.is_decisive())
        && rest.play(analysis.best[0]).is_ok()
    {
        moves.push(analysis.best[0]);
    }
    moves
}

pub fn shortest(game: &Game, analysis: &Analysis, plies: usize) -> Shortest {
    match analysis.verdict.plies {
        Some(needed) if usize::from(needed) <= plies => {
            Shortest { verdict: analysis.verdict, variation: variation(game), defence: None }
        }
        _ => Shortest { defence: analysis.best.first().copied(), ..Shortest::default() },
    }
}

/// How many moves win within `plies`.
pub fn count_wins(analysis: &Analysis, plies: usize) -> usize {
    let wins = analysis.moves.iter().filter(|mv| mv.verdict.value == Some(Value::Win));
    wins.filter(|mv| mv.verdict.plies.is_some_and(|needed| usize::from(needed) <= plies)).count()
}
