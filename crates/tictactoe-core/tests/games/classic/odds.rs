use tictactoe_core::Difficulty::{Easy, Hard, Normal, Random};
use tictactoe_core::{Board, Bot, Difficulty, Mark, Odds, Outcome};

use crate::support::read;

const OUTCOMES: [Outcome; 3] = [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)];

#[track_caller]
fn assert_near(odds: Odds, expected: [f64; 3], within: f64) {
    let is_near = |(outcome, chance): (_, f64)| (odds.of(outcome) - chance).abs() < within;
    assert!(OUTCOMES.into_iter().zip(expected).all(is_near), "{odds:?} is not {expected:?}");
}

/// Sums the lines of play one by one.
fn plain_odds(x: Difficulty, o: Difficulty, board: &Board) -> [f64; 3] {
    let mut odds = OUTCOMES.map(|outcome| f64::from(board.outcome() == Some(outcome)));
    for (cell, chance) in Bot::new(if board.turn() == Mark::X { x } else { o }, 0).choices(board) {
        let below = plain_odds(x, o, &board.after(cell).unwrap());
        odds = std::array::from_fn(|outcome| odds[outcome] + chance * below[outcome]);
    }
    odds
}

#[test]
fn the_known_odds() {
    let odds = |x, o| Odds::between(&x, &o, &Board::new());
    assert_near(odds(Random, Random), [737.0 / 1260.0, 8.0 / 63.0, 121.0 / 420.0], 1e-12);
    assert_near(odds(Hard, Random), [127.0 / 128.0, 1.0 / 128.0, 0.0], 1e-12);
    assert_near(odds(Easy, Normal), [0.039667, 0.376849, 0.583484], 5e-7);
    assert_near(odds(Normal, Easy), [0.877869, 0.109920, 0.012211], 5e-7);
    assert_near(odds(Normal, Hard), [0.0, 0.983284, 0.016716], 5e-7);
}

#[test]
fn certain_and_impossible_outcomes_are_exact() {
    let odds = Odds::between(&Hard, &Hard, &Board::new());
    assert_eq!([odds.x, odds.draw, odds.o], [0.0, 1.0, 0.0]);
    assert_eq!(Odds::between(&Random, &Random, &read("XXX/OO./...")).x, 1.0);
}

#[test]
fn odds_from_any_position_match_the_plain_sum() {
    let levels = Difficulty::ALL;
    let starts = Board::all().step_by(61).chain(Board::all().next_back());
    for (n, start) in starts.filter(|board| board.mark_count() >= 2).enumerate() {
        let (x, o) = (levels[n % levels.len()], levels[n / levels.len() % levels.len()]);
        assert_near(Odds::between(&x, &o, &start), plain_odds(x, o, &start), 1e-12);
    }
}
