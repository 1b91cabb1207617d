//! Help, wrong usage and bad input.

mod common;

use common::{object, run, words};

const COMMANDS: [&str; 13] = [
    "play",
    "analyze",
    "solve",
    "verify",
    "split",
    "review",
    "puzzles",
    "tree",
    "convert",
    "count",
    "match",
    "export",
    "completions",
];

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    for (line, cause) in [
        ("dance", "dance"),
        ("analyze --fromat json", "--format"),
        ("analyze -x--o---- --verbose", "--verbose"),
        ("--game terni analyze", "after the command: tictactoe analyze"),
        ("--format json count", "after the command: tictactoe count"),
        ("analyze --format xml", "json"),
        ("analyze X........ --file -", "--file"),
        ("analyze --first o --turn o", "--turn"),
        ("analyze --game chess", "gomoku"),
        ("analyze --game terni --level rules", "3×3"),
        ("solve --game 4,4,3 --method plain", "3×3"),
        ("solve --time -1", "seconds"),
        ("solve --time nan", "seconds"),
        ("solve --memory 0", "megabytes"),
        ("count --game gomoku", "3×3"),
        ("export --game terni", "3×3"),
        ("match hard", "O_LEVEL"),
        ("match hard easy --seed 1", "--rounds"),
        ("match hard easy --rounds 0", "--rounds"),
        ("match hard easy --game terni", "--rounds"),
        ("play --two-players --level hard", "--level"),
        ("play --game gomoku --level rules", "3×3"),
    ] {
        run(&words(line)).assert_failure(2, cause);
    }
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    for (line, cause) in [
        ("analyze X.O/.Q./..X", "\"Q\""),
        ("analyze XXXXXXXXX", "counts"),
        ("analyze O../.O./..X", "--turn x"),
        ("analyze O../.O./..X", "--first"),
        ("analyze 1,0,-1,0,-1,0,0,0,1", "--codes"),
        ("analyze X.../..../....", "--game"),
        ("analyze XOXOXOXOXO", "found 10, not 9"),
        ("analyze 5,1,9", "--moves"),
        ("analyze b2", "--moves"),
        ("solve h8h7 --game gomoku", "--moves"),
        ("analyze 5,5", "--game"),
        ("analyze Cargo.toml", "--file"),
        ("analyze --moves 5,5", "move 2"),
        ("analyze --file no-such-file", "no-such-file"),
        ("solve --game 21,3,3", "1 to 20"),
        ("solve --game gomoku --moves p1", "off the board"),
        ("solve --game 4,4,4 --memory 9000000000000", "--memory"),
        ("solve --game 4,4,4 --memory 18446744073709551615", "--memory"),
        ("play --from XXX/OO./...", "already over"),
    ] {
        run(&words(line)).assert_failure(1, cause);
    }
}

#[cfg(unix)]
#[test]
fn a_position_that_is_not_utf8_is_bad_input() {
    use std::os::unix::ffi::OsStrExt;

    let position = std::ffi::OsStr::from_bytes(b"X\xffO......");
    common::finish(common::command(&["analyze"]).arg(position), "").assert_failure(1, "not a cell");
}

#[test]
fn the_default_game_has_a_name() {
    for name in ["tictactoe", "Tic-Tac-Toe"] {
        assert_eq!(object(&format!("analyze --game {name}")), object("analyze"));
    }
}

#[test]
fn a_position_may_begin_with_dashes() {
    for (position, board) in [
        ("-x--o----", ".X./.O./..."),
        ("--x-o----", "..X/.O./..."),
        ("--xobbbbb", "..X/O../..."),
        ("---------", ".../.../..."),
        ("--x/-o-/---", "..X/.O./..."),
    ] {
        assert_eq!(object(&format!("analyze {position}"))["board"], board);
        assert_eq!(object(&format!("solve --method plain {position}"))["board"], board);
    }
}

#[test]
fn arguments_are_shortened_and_escaped_in_messages() {
    let text = "\x1b[2J\r\u{202e}".to_owned() + &"long ".repeat(1000);
    let flag = format!("--{text}");
    let flags = ["--game", "--moves", "--level", "--time", "--codes", "--file", "--turn"];
    let mut lines = Vec::from(flags.map(|flag| vec!["analyze", flag, &text]));
    lines.extend([vec![&*text], vec![&flag], vec!["analyze", &text], vec!["analyze", &flag]]);
    for line in lines {
        let message = run(&line).stderr;
        assert!((1..500).contains(&message.len()), "{message}");
        assert!(!message.contains(['\x1b', '\r', '\u{202e}']), "{message:?}");
    }
}

#[cfg(unix)]
#[test]
fn every_example_in_the_help_runs() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("game.psq", "Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\n1,Renju\n"),
        ("match.sgf", "(;GM[4]SZ[15]RU[0];B[hh])"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for command in COMMANDS.map(Some).into_iter().chain([None]) {
        let help = run(&Vec::from_iter(command.into_iter().chain(["--help"]))).success();
        let examples = help.split_once("Examples:\n").unwrap().1.lines();
        // `five_in_a_row.rs` plays against another engine, and Graphviz is not needed here.
        let examples =
            examples.take_while(|line| !line.is_empty()).filter(|line| !line.contains("engine:"));
        for line in examples {
            let example = line.trim().split("  ").next().unwrap().split(" | dot").next().unwrap();
            let script = format!("tictactoe() {{ \"$PROGRAM\" \"$@\"; }}; {example}");
            let mut shell = std::process::Command::new("bash");
            shell.args(["-o", "pipefail", "-c", &script]).env("PROGRAM", common::PROGRAM);
            common::Run::from(shell.current_dir(&folder).output().unwrap()).success();
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&["completions", shell]).success();
        assert!(COMMANDS.iter().chain(&["alpha-beta"]).all(|word| script.contains(word)));
    }
}

#[test]
fn the_version_is_the_packages() {
    assert_eq!(
        run(&["--version"]).success(),
        concat!("tictactoe ", env!("CARGO_PKG_VERSION"), "\n")
    );
}
