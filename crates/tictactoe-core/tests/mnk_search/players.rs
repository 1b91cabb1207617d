//! The m,n,k players.

use tictactoe_core::Difficulty::{self, Easy, Hard, Normal, Random, Rules};
use tictactoe_core::mnk::{Board, Bot, Shape};
use tictactoe_core::{Game, Mark, Strategy, Value};

use crate::plain::Plain;
use crate::positions::{after, every, quiet, shape};

fn bot(level: Difficulty, seed: u64) -> Bot {
    Bot::new(level, seed).unwrap()
}

/// Every move that a level might play.
fn choices(level: Difficulty, board: &Board) -> Vec<String> {
    bot(level, 0).choices(board).map(|(cell, _)| cell.to_string()).collect()
}

fn play(shape: Shape, x: Difficulty, o: Difficulty, seed: u64) -> Game<Board> {
    let mut game = Game::new(Board::new(shape));
    let outcome = game.play_out(&mut bot(x, 2 * seed), &mut bot(o, 2 * seed + 1));
    assert!(outcome.unwrap().is_some(), "a bot gave no move in {game:?}");
    game
}

#[test]
fn the_rules_level_is_refused() {
    assert_eq!(Bot::new(Rules, 0).unwrap_err().difficulty, Rules);
}

#[test]
fn normal_and_hard_finish_their_own_five_before_blocking() {
    let board = after("gomoku", "a1 a3 b1 b3 c1 c3 d1 d3");
    let gap = after("gomoku", "a1 a3 b1 b3 c1 c3 e1 a9 f1 d3");
    let must_block = after("gomoku", "a1 a3 b1 b3 c1 c3 d1");
    for level in [Normal, Hard] {
        assert_eq!(choices(level, &board), ["e1"]);
        assert_eq!(choices(level, &gap), ["d1"]);
        assert_eq!(choices(level, &must_block), ["e1"]);
    }
}

#[test]
fn normal_and_hard_stop_an_open_three() {
    let threes =
        [("h8 h9 i8 i10 j8", ["g8", "k8"].as_slice()), ("h8 h9 i8 i10 k8", &["g8", "j8", "l8"])];
    for (moves, stops) in threes {
        for level in [Normal, Hard] {
            let picks = choices(level, &after("gomoku", moves));
            assert!(
                !picks.is_empty() && picks.iter().all(|pick| stops.contains(&pick.as_str())),
                "{level} after {moves}: {picks:?}"
            );
        }
    }
}

#[test]
fn hard_never_gives_value_away_on_small_boards() {
    let larger = ["4,4,3", "5,4,4", "5,5,4", "6,5,4"].map(shape);
    let larger = larger.into_iter().flat_map(|shape| quiet(shape, 12, 2).take(30));
    for board in every(shape("3,3,3"), Mark::O).into_iter().chain(larger) {
        let mut plain = Plain::new(board.shape());
        for (cell, _) in bot(Hard, 0).choices(&board) {
            assert_eq!(plain.move_value(&board, cell), plain.value(&board), "{cell} in {board:?}");
        }
    }
}

#[test]
fn every_level_plays_every_kind_of_shape_to_the_end() {
    for text in ["1,1,1", "1,1,5", "20,1,3", "2,7,2", "3,3,4", "5,5,4", "20,20,2", "9,9,9"] {
        for (x, o) in [(Random, Hard), (Easy, Normal), (Hard, Easy), (Normal, Random)] {
            let game = play(shape(text), x, o, 1);
            assert_eq!(bot(x, 0).choose(game.position()), None);
            for board in game.positions().take(game.moves().len().min(3)) {
                let total: f64 = bot(x, 0).choices(&board).map(|(_, chance)| chance).sum();
                assert!((total - 1.0).abs() < 1e-9, "{x} in {board:?}");
            }
        }
    }
}

#[test]
fn a_seed_gives_one_game() {
    let game = |seed| play(Shape::GOMOKU, Normal, Easy, seed);
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

/// A short match. The benchmarks play the long one.
#[test]
fn on_gomoku_each_level_beats_the_one_below() {
    for (strong, weak, games) in [(Hard, Normal, 2), (Normal, Easy, 10), (Easy, Random, 10)] {
        for seed in 0..games {
            let (x, o, mark) =
                if seed % 2 == 0 { (strong, weak, Mark::X) } else { (weak, strong, Mark::O) };
            let outcome = play(Shape::GOMOKU, x, o, seed).outcome().unwrap();
            assert_eq!(outcome.value_for(mark), Value::Win, "{strong} v {weak}, game {seed}");
        }
    }
}

/// Every move that a level might play if it is stopped after `budget` nodes.
fn hurried(level: Difficulty, board: &Board, budget: u64) -> Vec<String> {
    let choices = bot(level, 0).choices_until(board, |nodes| nodes >= budget);
    choices.map(|(cell, _)| cell.to_string()).collect()
}

#[test]
fn a_hurried_bot_still_wins_blocks_and_minds_open_threes() {
    for (moves, sensible) in [
        ("a1 a3 b1 b3 c1 c3 d1 d3", ["e1"].as_slice()),
        ("a1 a3 b1 b3 c1 c3 d1", &["e1"]),
        ("h8 h9 i8 i10 j8", &["g8", "k8"]),
        ("h8 h9 i8 i10 j8 a1", &["g8", "k8"]),
    ] {
        for (level, budget) in [(Normal, 0), (Hard, 0), (Hard, 100), (Hard, 1000)] {
            let picks = hurried(level, &after("gomoku", moves), budget);
            let is_sensible = picks.iter().all(|pick| sensible.contains(&pick.as_str()));
            assert!(!picks.is_empty() && is_sensible, "{level} after {moves}: {picks:?}");
        }
    }
}

#[test]
fn a_bot_stops_when_told_and_a_budget_of_nodes_is_repeatable() {
    let board = after("20,20,8", "h8 h7");
    let mut asked = Vec::new();
    let cell = bot(Hard, 1).choose_until(&board, |nodes| {
        asked.push(nodes);
        nodes >= 1000
    });
    assert!(asked.into_iter().eq((64..=1000).step_by(4)));
    assert!(cell.is_some());
    assert_eq!(bot(Hard, 1).choose_until(&board, |nodes| nodes >= 1000), cell);
}

#[test]
fn hard_blocks_an_open_three_even_when_it_is_lost() {
    let board = after("gomoku", "h8 a1 i8 o1 j8 a15 c3 o15 c4 h1 c5");
    let picks = choices(Hard, &board);
    assert!(
        picks.iter().all(|pick| ["g8", "k8", "c2", "c6"].contains(&pick.as_str())),
        "{picks:?}"
    );
}
