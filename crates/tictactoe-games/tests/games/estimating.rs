//! The engine gives one result on every platform. The JavaScript tests read the same file.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use tictactoe_games::{Bot, Level, Limits, Solver};

use crate::{game, list};

/// After a change to the weights or the search, put what this prints into the file.
#[test]
fn estimates_are_those_on_record() {
    let recorded: Vec<Value> = serde_json::from_str(include_str!("estimates.json")).unwrap();
    let found = Vec::from_iter(recorded.iter().map(|case| {
        let [name, moves] = ["game", "moves"].map(|key| case[key].as_str().unwrap());
        let limits = Limits::new().nodes(30_000).memory(1 << 20);
        let estimate = Solver::new().estimate(&game(name, moves), 1, limits).unwrap().unwrap();
        json!({
            "game": name,
            "moves": moves,
            "depth": estimate.depth,
            "variation": list(estimate.best.variation),
            "millionths": (estimate.best.win_chance * 1e6).round() as u32,
        })
    }));
    assert!(!found.is_empty() && found == recorded, "{:#}", json!(found));
}

#[test]
fn an_estimate_is_never_certain() {
    let won = game("renju", "h8 a1 i8 a3 j8 a5");
    let estimate = Solver::new().estimate(&won, 1, Limits::new().nodes(1000)).unwrap().unwrap();
    assert_eq!(estimate.best.win_chance, 0.999);
}

#[test]
fn the_seed_varies_the_engines_opening_among_its_choices() {
    let opening = game("gomoku", "h8");
    let choices = Bot::new(Level::Expert, 0).choices(&opening, Limits::new()).unwrap();
    let choose = |seed| Bot::new(Level::Expert, seed).choose(&opening, Limits::new()).unwrap();
    let played = BTreeSet::from_iter((0..12).filter_map(choose));
    assert!(played.len() > 1 && played == choices.iter().map(|choice| choice.0).collect());
}
