//! The relatives, in what the command writes and reads.

mod common;

use common::{run, run_with_input, words};

const GAMES: [(&str, &str, &str); 4] = [
    ("misere", "1 4 2 5", "makes a line, and so loses"),
    ("vanishing", "1 3 9 5 2 8", "X's 1, then O's 3"),
    ("ultimate", "b1 d1 c1 g1 a1 e5", "a1-c3 (X)"),
    ("qubic", "a1 f2", "X . . . | . . . . | . . . ."),
];

#[test]
fn a_report_shows_what_the_rules_depend_on_and_reads_back_as_its_position() {
    for (game, moves, shown) in GAMES {
        let analyze = |more: &[&str]| {
            run(&[&words(&format!("analyze --time 0 --game {game}"))[..], more].concat())
        };
        let report = analyze(&["--moves", moves]).stdout;
        assert!(report.contains(shown), "{report}");
        let board = analyze(&["--moves", moves, "--format", "json"]).json()[0]["board"].clone();
        for text in [&report, board.as_str().unwrap()] {
            assert_eq!(analyze(&[text, "--format", "json"]).json()[0]["board"], board, "{text}");
        }
    }
}

#[test]
fn a_record_reads_back_or_is_refused() {
    for (game, moves, _) in GAMES {
        let sgf = run(&["convert", "--game", game, "--moves", moves, "--to", "sgf"]).success();
        assert_eq!(run_with_input(&words("convert --file - --to sgf"), &sgf).success(), sgf);
    }
    let refused = run(&["convert", "--game", "vanishing", "X.O/.O./..X @1395", "--to", "sgf"]);
    assert!(refused.stdout.is_empty() && refused.stderr.contains("from the empty board"));
}
