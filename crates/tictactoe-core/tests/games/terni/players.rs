use tictactoe_core::terni::{Board, Bot, Move, Rules, Solver};
use tictactoe_core::{Difficulty, Game, Mark, Outcome, Reason, Score, Strategy};

use super::{all_positions, parse};
use crate::support::assert_plays_its_choices;

const LEVELS: [Difficulty; 4] =
    [Difficulty::Random, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

fn bot(level: Difficulty, seed: u64) -> Bot {
    Bot::new(level, seed).unwrap()
}

fn moves(bot: &Bot, board: &Board) -> Vec<Move> {
    bot.choices(board).map(|(mv, _)| mv).collect()
}

#[test]
fn hard_plays_only_best_moves() {
    let (solver, hard) = (Solver::new(), bot(Difficulty::Hard, 0));
    for board in all_positions() {
        let (played, best) = (moves(&hard, &board), solver.best_moves(&board));
        assert_eq!(played.is_empty(), board.outcome().is_some(), "{board:?}");
        assert!(played.iter().all(|&mv| best.contains(mv)), "{board:?}");
    }
}

#[test]
fn normal_always_wins_and_blocks_when_it_can() {
    let (solver, normal) = (Solver::new(), bot(Difficulty::Normal, 0));
    for board in all_positions().filter(|board| board.outcome().is_none()) {
        let (played, best) = (moves(&normal, &board), solver.solve(&board));
        let scores = solver.move_scores(&board).filter(|(mv, _)| played.contains(mv));
        let worst = scores.map(|(_, score)| score).min().unwrap();
        if best == (Score::Win { plies: 1 }) {
            assert_eq!(worst, best, "{board:?}");
        } else if is_threatened(&board) && best != (Score::Loss { plies: 2 }) {
            assert_ne!(worst, Score::Loss { plies: 2 }, "{board:?}");
        }
    }
}

/// Whether the opponent would win at once on a pass, where a pass leaves a possible position.
fn is_threatened(board: &Board) -> bool {
    Board::from_marks_and_turn(board.rules(), board.marks(), board.turn().opponent()).is_ok_and(
        |passed| {
            passed.legal_moves().iter().any(|mv| passed.after(mv).unwrap().outcome().is_some())
        },
    )
}

#[test]
fn easy_takes_a_win_half_of_the_time_and_by_luck() {
    let board = parse(Rules::Free, "XX./OO./...");
    let chances = bot(Difficulty::Easy, 0).choices(&board).map(|(_, chance)| chance);
    assert_eq!(Vec::from_iter(chances), [0.6, 0.1, 0.1, 0.1, 0.1]);
}

#[test]
fn bots_play_by_their_weights() {
    for level in LEVELS {
        let mut bot = bot(level, 1);
        for board in all_positions().filter(|board| board.outcome().is_none()).step_by(2_999) {
            assert_plays_its_choices(bot.choices(&board).collect(), || bot.choose(&board));
        }
    }
}

#[test]
fn hard_wins_the_sliding_game_in_nine_plies_against_anyone() {
    let mut hard = bot(Difficulty::Hard, 2);
    for level in LEVELS {
        let mut game = Game::new(Board::new(Rules::Slide));
        assert_eq!(game.play_out(&mut hard, &mut bot(level, 3)), Ok(Some(Outcome::Win(Mark::X))));
        assert!(game.moves().len() <= 9, "{game:?}");
    }
}

#[test]
fn there_is_no_rules_level() {
    let error = Bot::new(Difficulty::Rules, 0).unwrap_err();
    assert_eq!(error.to_string(), "the rules level plays only 3×3 tic-tac-toe");
}

#[test]
fn hard_blocks_even_when_every_move_loses_at_once() {
    let (solver, hard) = (Solver::new(), bot(Difficulty::Hard, 0));
    for board in all_positions().filter(|board| solver.solve(board) == Score::Loss { plies: 2 }) {
        let blocks = |mv| solver.reasons(&board, mv).unwrap().contains(Reason::Block);
        if board.legal_moves().iter().any(blocks) {
            assert!(moves(&hard, &board).into_iter().all(blocks), "{board:?}");
        }
    }
}
