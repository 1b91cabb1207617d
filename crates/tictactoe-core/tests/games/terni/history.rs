//! Scores and players that see a game's history.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::terni::{Board, Bot, Rules, Solver};
use tictactoe_core::{Difficulty, Game, Outcome, PlayError, Reason, Score, Strategy, Value};

use crate::support::read;

/// Seeded unfinished games whose players like to go back to earlier positions.
fn repetitive_games(count: usize) -> Vec<Game<Board>> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut wander = |rules| {
        let mut game = Game::new(Board::new(rules));
        for _ in 0..rng.random_range(10..40) {
            let goes_on = |next: &Board| {
                next.outcome().is_none() && game.positions().filter(|seen| seen == next).count() < 2
            };
            let mut moves: Vec<_> = game.position().children().filter(|c| goes_on(&c.1)).collect();
            let is_known = |next: &Board| game.positions().any(|seen| seen == *next);
            if moves.iter().any(|(_, next)| is_known(next)) && rng.random_ratio(3, 4) {
                moves.retain(|(_, next)| is_known(next));
            }
            if moves.is_empty() {
                break;
            }
            game.play(moves[rng.random_range(0..moves.len())].0).unwrap();
        }
        game
    };
    Rules::ALL.iter().cycle().take(count).map(|&rules| wander(rules)).collect()
}

/// The score of the last of `history` by the rules alone. Games longer than `plies` are draws.
fn plain_score(history: &mut Vec<Board>, plies: u16) -> Score {
    let board = *history.last().unwrap();
    if board.outcome().is_some() {
        return Score::Loss { plies: 0 };
    }
    if plies == 0 || history.iter().filter(|&&seen| seen == board).count() == 3 {
        return Score::Draw;
    }
    let scores = board.children().map(|(_, next)| {
        history.push(next);
        let score = plain_score(history, plies - 1);
        history.pop();
        one_ply_earlier(score)
    });
    scores.max().unwrap()
}

fn one_ply_earlier(score: Score) -> Score {
    match score {
        Score::Win { plies } => Score::Loss { plies: plies + 1 },
        Score::Draw => Score::Draw,
        Score::Loss { plies } => Score::Win { plies: plies + 1 },
    }
}

#[test]
fn scores_in_a_game_match_a_plain_search_of_its_history() {
    let (solver, mut changed) = (Solver::new(), 0);
    for game in repetitive_games(150) {
        let depth = if game.position().rules() == Rules::Free { 3 } else { 6 };
        let (analysis, fresh) = (solver.analyze(&game), solver.move_scores(game.position()));
        for ((mv, score), (_, fresh)) in analysis.move_scores().zip(fresh) {
            let mut history = Vec::from_iter(game.positions().chain(game.position().after(mv)));
            let in_sight = if score.plies() <= Some(depth + 1) { score } else { Score::Draw };
            assert_eq!(
                one_ply_earlier(plain_score(&mut history, depth)),
                in_sight,
                "{mv} in {game:?}"
            );
            changed += usize::from(score != fresh && !analysis.draws_by_repetition(mv));
        }
    }
    assert!(changed >= 5, "a later repetition changed only {changed} scores");
}

#[test]
fn hard_gets_what_the_score_promises_from_any_history() {
    let solver = Solver::new();
    let [mut x, mut o] = [1, 2].map(|seed| Bot::new(Difficulty::Hard, seed).unwrap());
    for mut game in repetitive_games(60) {
        let (score, turn, before) =
            (solver.analyze(&game).score(), game.turn(), game.moves().len());
        let outcome = game.play_out(&mut x, &mut o).unwrap().unwrap();
        assert_eq!(outcome.value_for(turn), score.value(), "{game:?}");
        if score.value() != Value::Draw {
            assert_eq!(Some((game.moves().len() - before) as u16), score.plies(), "{game:?}");
        }
    }
}

#[test]
fn a_third_repetition_is_no_win() {
    let mut game = Game::new(Board::new(Rules::Slide));
    for mv in "5 9 3 7 6 2 5-8 2-1 8-5 1-2 5-8 2-1 8-5".split(' ') {
        game.play(read(mv)).unwrap();
    }
    let (solver, back) = (Solver::new(), read("1-2"));
    let analysis = solver.analyze(&game);
    assert!(analysis.move_scores().any(|scored| scored == (back, Score::Draw)));
    let misses_win = analysis.reasons(back).unwrap().contains(Reason::MissWin);
    assert_eq!(misses_win, analysis.score().value() == Value::Win);

    game.play(back).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    let analysis = solver.analyze(&game);
    assert_eq!((analysis.score(), analysis.best_move()), (Score::Draw, None));
    assert_eq!(analysis.reasons(read("5-8")), Err(PlayError::GameOver));
    for level in [Difficulty::Random, Difficulty::Hard] {
        let mut bot = Bot::new(level, 0).unwrap();
        assert_eq!((bot.choices_in(&game).count(), bot.choose_in(&game)), (0, None));
    }
}
