//! What the commands find.

mod common;

use std::collections::HashSet;

use common::{object, run, words};
use serde_json::{Value, json};
use tictactoe_core::Board;

#[test]
fn export_lists_each_position_once() {
    let boards = |flags: &str| -> Vec<Board> {
        let rows = run(&words(&format!("export --format json {flags}"))).json();
        rows.iter().map(|row| row["board"].as_str().unwrap().parse().unwrap()).collect()
    };
    let mut both_starters = [boards(""), boards("--first o")].concat();
    both_starters.sort_by_key(Board::index);
    assert_eq!(both_starters, Vec::from_iter(Board::all()));

    let unique = boards("--unique");
    let classes: HashSet<_> = unique.iter().map(Board::canonical).collect();
    assert_eq!((unique.len(), classes.len()), (765, 765));
}

#[test]
fn every_method_finds_the_value_and_each_takes_fewer_nodes_than_plain() {
    assert_eq!(object("solve --method plain")["nodes"], 549_946);
    for method in ["memoised", "alpha-beta", "tuned"] {
        let found = object(&format!("solve --method {method}"));
        assert_eq!(found["value"], "draw");
        assert!(found["nodes"].as_u64().unwrap() < 549_946);
    }
}

#[test]
fn played_games_come_close_to_the_exact_odds() {
    let exact = object("match random random");
    assert!((exact["x"].as_f64().unwrap() - 737.0 / 1260.0).abs() < 1e-12);
    let played = object("match random random --rounds 20000 --seed 1");
    for key in ["x", "draw", "o"] {
        let share = played[key].as_f64().unwrap();
        assert_eq!(share, played["counts"][key].as_f64().unwrap() / 20000.0);
        assert!((share - exact[key].as_f64().unwrap()).abs() < 0.015);
    }
}

#[test]
fn matches_are_played_in_every_game_and_from_any_start() {
    for (flags, end) in [
        ("--game terni", "draw"),
        ("--game terni-slide", "x"),
        ("--game 4,3,3 --first o", "o"),
        ("--moves 1,2", "x"),
    ] {
        assert_eq!(object(&format!("match hard hard --rounds 3 {flags}"))["counts"][end], 3);
    }
}

#[test]
fn a_search_that_runs_out_of_time_says_unknown() {
    let solved = object("solve --game gomoku --time 0.05");
    assert_eq!((&solved["value"], &solved["move"]), (&json!("unknown"), &Value::Null));
    let analysed = object("analyze --game gomoku --time 0");
    assert_eq!((&analysed["value"], &analysed["best"]), (&json!("unknown"), &json!([])));
    assert_eq!(analysed["moves"].as_array().unwrap().len(), 225);
}

#[test]
fn a_win_in_one_needs_no_time() {
    let found = object("analyze --game gomoku --time 0 --moves h8,a1,i8,a2,j8,a3,l8,a5");
    assert_eq!((&found["value"], &found["plies"]), (&json!("win"), &json!(1)));
    assert!(found["best"].as_array().unwrap().contains(&json!("k8")));
}

#[test]
fn limits_change_no_proof() {
    for limit in ["--memory 1", "--time 1e300"] {
        assert_eq!(object(&format!("solve --game 5,4,4 {limit}"))["value"], "draw");
    }
}

#[test]
fn moves_that_repeat_a_terni_position_end_in_a_draw() {
    let moves = ["5-3,9-8,3-5,8-9"; 2].join(",");
    let found = object(&format!("analyze --game terni XO./OX./X.O --moves {moves} --level hard"));
    assert_eq!((&found["outcome"], &found["moves"]), (&json!("draw"), &json!([])));
    assert_eq!(found["choices"], json!({}));
}
