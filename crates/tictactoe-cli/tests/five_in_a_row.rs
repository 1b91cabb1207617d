//! Rule sets, records, the engine and the coach, from the command line.

mod common;

use common::*;
use serde_json::json;

const DOUBLE_THREE: &str = "--game renju --moves h8a1i8a3j9a5j10a7";

#[test]
fn forbidden_points_are_named_with_the_rows_in_force_and_refused() {
    assert_eq!(
        object(&format!("analyze {DOUBLE_THREE} --time 0"))["forbidden"],
        json!({"j8": "double-three"})
    );
    let from_bottom = object("analyze --game renju --rows bottom --moves h1a15i1a13 --time 0");
    assert!(from_bottom["board"].as_str().unwrap().ends_with("/.......XX......"));
    run(&words(&format!("analyze {DOUBLE_THREE}j8"))).assert_failure(1, "forbidden");
    run(&words("analyze --game renju --first o")).assert_failure(1, "always starts");
}

#[test]
fn an_estimate_sets_no_value_and_nodes_make_it_repeatable() {
    let [first, second] =
        [(); 2].map(|()| object("analyze --game gomoku --moves c3h8 --nodes 3000 --level master"));
    assert_eq!((&first, &first["value"]), (&second, &json!("unknown")));
    assert_eq!(first["estimate"]["move"], first["estimate"]["variation"][0]);
    assert_eq!(object("analyze --game gomoku --time 0")["estimate"], json!(null));
}

#[test]
fn solve_gives_a_variation_and_the_shortest_win() {
    let found = object("solve --game caro --moves h8a1i8o1j9a15j10o15 --shortest");
    assert_eq!(
        (&found["value"], &found["plies"], &found["move"]),
        (&json!("win"), &json!(5), &found["variation"][0])
    );
    assert_eq!(object("solve --moves 52")["variation"].as_array().unwrap().len(), 5);
}

#[test]
fn a_played_game_is_saved_and_converts_through_each_format() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.psq").display().to_string();
    run_with_input(
        &["play", "--two-players", "--game", "omok", "--save", &path],
        "h8\na1\nundo\nb2\nnew\nc3\n",
    )
    .success();
    let mut record = std::fs::read_to_string(&path).unwrap();
    for format in ["sgf", "psq", "moves"] {
        record =
            run_with_input(&["convert", "--game", "omok", "--file", "-", "--to", format], record)
                .stdout;
    }
    assert_eq!(record, "h8 b2\nc3\n");
    run(&["play", "--from", "X........", "--save", &path]).assert_failure(2, "only SGF");
    run_with_input(&words("analyze --game caro --file -"), "(;SZ[15]RU[4];B[hh])")
        .assert_failure(1, "use --game renju");
}

#[test]
fn notes_go_to_standard_error_and_inline_errors_to_standard_output() {
    let noted = run_with_input(
        &words("analyze --file - --format json"),
        "board,colour\nXO.......,O\nXO.......,O",
    );
    assert_eq!((noted.code, noted.json().len(), noted.stderr.lines().count()), (Some(0), 2, 1));
    assert!(noted.stderr.contains("<stdin>:2: note:") && noted.stderr.contains("--turn-column"));
    let inline = run_with_input(
        &words("solve --file - --format json --errors inline"),
        "XXX......\nXXX......\nX........",
    );
    let rows = Vec::from_iter(
        inline.json().iter().map(|row| (row["line"].clone(), row["error"].is_string())),
    );
    assert_eq!(
        (inline.code, inline.stderr.as_str(), rows),
        (Some(1), "", vec![(json!(1), true), (json!(2), true), (json!(3), false)])
    );
}

#[test]
fn review_puzzles_and_tree_print_their_fields() {
    let review = object("review --moves 5219734");
    assert_eq!((&review["outcome"], &review["turning_point"]), (&json!("X"), &json!(2)));
    assert_eq!(
        (&review["moves"][1]["value"], &review["moves"][1]["better"]),
        (&json!("loss"), &json!(["1", "3", "7", "9"]))
    );
    let puzzle = object("puzzles --count 1 --seed 1");
    assert_eq!(
        run(&["analyze", "--format", "json", puzzle["board"].as_str().unwrap()]).json()[0]["best"],
        json!([puzzle["variation"][0]])
    );
    assert_eq!(run(&words("tree --depth 9 --format json")).json().len(), 18_297);
    assert!(run(&words("tree X.O/.O./..X --format dot")).success().contains("style=dashed"));
}

#[test]
fn a_value_with_a_dash_hides_no_mistyped_flag_and_completions_offer_games() {
    run(&words("analyze --codes -1,1,0 --formta json")).assert_failure(2, "--formta");
    assert!(run(&words("completions fish")).success().contains("renju"));
}

#[test]
fn lines_are_the_best_moves_in_order() {
    let report = object("analyze --game renju --moves h8,i9,j10 --nodes 40000 --lines 3");
    let (estimate, lines) = (&report["estimate"], report["estimate"]["lines"].as_array().unwrap());
    assert_eq!((lines.len(), &lines[0]["move"]), (3, &estimate["move"]));
    assert!(lines.is_sorted_by(|a, b| a["win_chance"].as_f64() >= b["win_chance"].as_f64()));
    assert!(lines.iter().all(|line| line["variation"][0] == line["move"]));
}

#[test]
fn a_level_may_be_a_number_in_five_in_a_row() {
    let line = "match 12 1 --game renju --rounds 4 --seed 1";
    assert_eq!((object(line)["x"].as_f64(), object(line)), (Some(1.0), object(line)));
    run(&words("play --level 7")).assert_failure(2, "five in a row");
    run(&words("match 21 1 --game renju --rounds 1")).assert_failure(2, "1 to 20");
}
