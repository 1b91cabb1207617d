//! What the topics share.

mod plain;

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::str::FromStr;

pub use plain::{Plain, fillings};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tictactoe_core::{Board, Game, Mark, Position};

pub const MARKS: [Mark; 2] = [Mark::X, Mark::O];

/// Parses text that the test knows to be good.
#[track_caller]
pub fn read<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// Writes moves or names with spaces between them.
pub fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// Every unfinished 3×3 position, with either starter.
pub fn open_boards() -> impl Iterator<Item = Board> {
    Board::all().filter(|board| board.outcome().is_none())
}

/// Every position that `start` leads to when `moves` gives the moves to follow.
pub fn explore<P: Position>(start: P, mut moves: impl FnMut(&P) -> Vec<P::Move>) -> BTreeSet<P> {
    let (mut seen, mut queue) = (BTreeSet::new(), vec![start]);
    while let Some(position) = queue.pop() {
        if seen.insert(position) {
            queue.extend(moves(&position).into_iter().map(|mv| position.after(mv).unwrap()));
        }
    }
    seen
}

/// Every position that legal play reaches from `start`.
pub fn reachable<P: Position>(start: P) -> BTreeSet<P> {
    explore(start, |position| Vec::from_iter(position.legal_moves()))
}

/// The same cases on every run, and no file written on a failure.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() }
}

/// Random games of up to `longest` moves from any of `starts`.
pub fn games<P: Position>(
    starts: impl Strategy<Value = P>,
    longest: usize,
) -> impl Strategy<Value = Game<P>> {
    (starts, prop::collection::vec(any::<Index>(), 0..=longest)).prop_map(|(start, picks)| {
        let mut game = Game::new(start);
        for pick in picks {
            if game.outcome().is_none() {
                game.play(*pick.get(&Vec::from_iter(game.position().legal_moves()))).unwrap();
            }
        }
        game
    })
}

pub fn classic_games() -> impl Strategy<Value = Game> {
    games(prop::sample::select(&MARKS).prop_map(Board::starting_with), 9)
}

pub fn terni_games() -> impl Strategy<Value = Game<tictactoe_core::terni::Board>> {
    use tictactoe_core::terni::{Board, Rules};
    let starts = (prop::sample::select(Rules::ALL), prop::sample::select(&MARKS));
    games(starts.prop_map(|(rules, starter)| Board::starting_with(rules, starter)), 40)
}

pub fn mnk_games() -> impl Strategy<Value = Game<tictactoe_core::mnk::Board>> {
    use tictactoe_core::mnk::{Board, Shape};
    let side = || prop_oneof![1..=7_usize, 1..=20_usize];
    let starts = (side(), side(), side(), prop::sample::select(&MARKS));
    let empty = |(m, n, k, starter)| Board::starting_with(Shape::new(m, n, k).unwrap(), starter);
    games(starts.prop_map(empty), 200)
}

/// Checks that `choose` gives each move as often as `choices` says, within five standard errors.
#[track_caller]
pub fn assert_plays_its_choices<M: PartialEq + Debug>(
    choices: Vec<(M, f64)>,
    choose: impl FnMut() -> Option<M>,
) {
    const ROUNDS: usize = 4_000;
    let played: Vec<_> = std::iter::from_fn(choose).take(ROUNDS).collect();
    let mut listed = 0;
    for (mv, chance) in choices {
        let count = played.iter().filter(|&played| *played == mv).count();
        let expected = chance * ROUNDS as f64;
        let allowed = 5.0 * (expected * (1.0 - chance)).sqrt();
        assert!((count as f64 - expected).abs() <= allowed, "{mv:?}: {count}, not {expected}");
        listed += count;
    }
    assert_eq!(listed, ROUNDS, "some moves were not among the choices");
}
