//! The engine gives one result on every platform. The JavaScript tests read the same file.

use serde_json::{Value, json};
use tictactoe_games::{Limits, Solver};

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
