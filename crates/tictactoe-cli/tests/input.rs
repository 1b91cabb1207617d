//! Reading through the real binary: flags, messages, exit codes and the program's own output.

mod common;

use std::fs;

use common::{Run, run, run_with_input, words};

fn analyze_file(flags: &str, input: impl AsRef<[u8]>) -> Run {
    run_with_input(&words(&format!("analyze --file - --format json {flags}")), input)
}

fn boards(run: &Run) -> Vec<String> {
    run.json().iter().map(|row| row["board"].as_str().unwrap().to_owned()).collect()
}

/// Checks that what `command` prints in each format reads back as the positions in its JSON.
#[track_caller]
fn assert_reads_back(command: &str, game: &str, input: &str) {
    let print =
        |format| run_with_input(&words(&format!("{command} {game} --format {format}")), input);
    let expected = boards(&print("json"));
    assert!(!expected.is_empty());
    for format in ["text", "csv", "json"] {
        let read = analyze_file(game, print(format).success());
        assert_eq!((read.code, read.stderr.as_str()), (Some(0), ""), "{command} as {format}");
        assert_eq!(boards(&read), expected, "{command} as {format}");
    }
}

#[test]
fn the_whole_export_reads_back() {
    assert_reads_back("export", "", "");
}

#[test]
fn reports_read_back_with_their_side_to_move() {
    let positions = ".........\nX.O/.O./..X o\nO../.../... x\nO.O/XXX/.O. o\nXOX/XOO/OXX\n";
    assert_reads_back("analyze --file - --level easy", "", positions);
    assert_reads_back("solve X.O/.O./..X --first o", "", "");
    assert_reads_back(
        "analyze --file -",
        "--game terni",
        ".........\nXO./OX./X.O o\nXXX/OO./..O\n",
    );
}

#[test]
fn reports_of_any_shape_read_back() {
    for (game, moves) in [
        ("1,1,1", ""),
        ("2,1,2", "a1"),
        ("1,3,2", "a2"),
        ("2,2,2", "a1b2"),
        ("5,1,3", "c1"),
        ("4,3,3", "b2"),
        ("2,11,1", "b11"),
        ("20,20,1", "t20"),
    ] {
        let moves = if moves.is_empty() { String::new() } else { format!("--moves {moves}") };
        for command in ["analyze", "solve"] {
            assert_reads_back(&format!("{command} {moves}"), &format!("--game {game}"), "");
        }
    }
}

#[test]
fn a_whole_report_is_a_position() {
    let report = run(&["analyze", "X.O/.O./..X o"]).success();
    assert_eq!(run(&["analyze", &report]).success(), report);
}

#[test]
fn a_message_names_the_flag_that_settles_it() {
    for (position, flag, settled) in [
        ("1,0,-1,0,-1,0,0,0,1", "--codes", "1,-1,0"),
        ("O../.O./..X", "--turn", "x"),
        ("O../.O./..X", "--first", "o"),
        ("X.../..../....", "--game", "4,3,3"),
    ] {
        run(&["analyze", position]).assert_failure(1, flag);
        run(&["analyze", position, flag, settled]).success();
        let file = format!("{position}\n").repeat(300);
        let refused = analyze_file("", &file);
        refused.assert_failure(1, flag);
        assert_eq!(refused.stderr.lines().count(), 1);
        assert_eq!(analyze_file(&format!("{flag} {settled}"), position).json().len(), 1);
    }
}

#[test]
fn a_bad_row_is_named_and_the_rest_are_analysed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games (copy 2).csv");
    fs::write(&path, "id;board\r\n1;X.O/.O./..X\r\n2;X.O/.\x07./..X\r\n3;....X....").unwrap();
    let run = run(&["analyze", "--format", "json", "--file", path.to_str().unwrap()]);
    let lines: Vec<_> = run.json().iter().map(|row| row["line"].as_u64().unwrap()).collect();
    assert_eq!((run.code, lines), (Some(1), vec![2, 4]));
    assert!(run.stderr.starts_with(&format!("{}:3: \"\\u{{7}}\" is not a cell", path.display())));
}

#[test]
fn what_is_no_file_of_positions_gets_one_message() {
    let folder = tempfile::tempdir().unwrap();
    let missing = folder.path().join("missing.csv");
    let open = |path: &std::path::Path| run(&["analyze", "--file", path.to_str().unwrap()]);
    for (run, cause) in [
        (open(folder.path()), folder.path().to_str().unwrap()),
        (open(&missing), "missing.csv"),
        (open(common::PROGRAM.as_ref()), "not a text file"),
        (analyze_file("", ""), "no position"),
        (analyze_file("", vec![b'x'; 100_000_000]), "1 MiB"),
        (analyze_file("", "[".repeat(100_000) + &"]".repeat(100_000)), "nested too deep"),
    ] {
        run.assert_failure(1, cause);
        assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
    }
}
