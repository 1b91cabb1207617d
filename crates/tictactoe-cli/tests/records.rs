//! Records through the commands: their rules, players and results.

mod common;

use common::{run_with_input, words};
use serde_json::json;

/// Black had a won game, and lost it by a double three.
const FOUL: &str = "(;SZ[15]RU[Renju]PB[One\x1b]PW[Two]C[Kept];B[hh];W[aa];B[ih];W[ac];B[jf];W[ae];B[jg];W[ag];B[jh])";

#[test]
fn a_review_names_the_players_and_never_blames_the_winner() {
    let review = |format| {
        run_with_input(&words(&format!("review --nodes 200000 --file - --format {format}")), FOUL)
    };
    let report = &review("json").json()[0];
    let fields = ["outcome", "result", "ending", "turning_point"].map(|key| &report[key]);
    assert_eq!(json!(fields), json!([null, "O", "forbidden-move", null]));
    assert_eq!(report["players"], json!({"X": "One\x1b", "O": "Two"}));
    let text = review("text").stdout;
    assert!(
        text.contains("One\\u{1b}") && text.contains("O has won: X played a forbidden move"),
        "{text}"
    );
}

#[test]
fn a_review_as_sgf_adds_comments_and_better_lines_to_the_record() {
    let game = "(;SZ[3]RU[3,3,3]XY[z];B[bb];W[ba]C[Mine];B[aa];W[cc];B[ac];W[ca];B[ab])";
    let sgf = run_with_input(&words("review --file - --format sgf"), game).success();
    for part in
        ["XY[z]", "\n(;W[ba]C[Mine\nThe turning point (proved).\nProved for O: loss", "\n(;W[aa]"]
    {
        assert!(sgf.contains(part), "{sgf}");
    }
    assert_eq!(
        run_with_input(&words("convert --file - --to moves"), sgf).stdout,
        "b2 b1 a1 c3 a3 c1 a2\n"
    );
}

#[test]
fn one_note_says_what_a_conversion_left_out() {
    let run = run_with_input(
        &words("convert --file - --to moves"),
        "(;RU[4]PB[A]RE[W+];B[hh]C[!])".repeat(2),
    );
    assert_eq!(run.stdout, "h8 0-1 # game=renju\n".repeat(2));
    assert_eq!(run.stderr, "note: left out, since only SGF holds everything: players, comments\n");
}

#[test]
fn each_game_of_a_file_is_played_by_its_own_rules() {
    let file = "(;RU[renju];B[hh])(;RU[caro]SZ[9];B[aa])";
    let reports = run_with_input(&words("analyze --time 0 --file - --format json"), file).json();
    assert_eq!([&reports[0]["game"], &reports[1]["game"]], ["renju", "caro:9"]);
    let table = run_with_input(&words("analyze --time 0 --file - --format csv"), file);
    assert!(table.code == Some(1) && table.stderr.contains("a table holds one game"));
}

#[test]
fn a_saved_game_keeps_its_seats() {
    let run = run_with_input(&words("play --file - --seed 1"), "(;SZ[3]PB[easy]PW[human];B[bb])")
        .success();
    assert!(run.contains("Your move, as O."), "{run}");
}
