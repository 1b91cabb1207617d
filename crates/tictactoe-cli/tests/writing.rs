//! Files that we write, under kills, races and a full disk. The processes are real.

#![cfg(unix)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use common::{PROGRAM, Run, command, run, run_with_input, words};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const NAMES: [&str; 3] = ["games.txt", "games.sgf", "games.psq"];
/// Nobody wins by these, since the sides take turns along each row.
const MOVES: [&str; 12] = ["a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1", "i1", "j1", "k1", "l1"];

fn start(line: &str, file: &Path) -> Child {
    command(&words(line)).arg("--save").arg(file).spawn().unwrap()
}

/// The moves of each game in the file, none of which may be damaged.
#[track_caller]
fn games(file: &Path) -> Vec<String> {
    let run =
        run(&["convert", "--game", "gomoku", "--to", "moves", "--file", file.to_str().unwrap()]);
    assert_eq!(run.code, Some(0), "{run:?}");
    run.stdout.lines().map(String::from).collect()
}

/// Runs a command line in `folder`, where no file may grow past `blocks` of 512 bytes.
fn on_full_disk(folder: &Path, blocks: u32, line: &str) -> Run {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {line}");
    Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(folder).output().unwrap().into()
}

#[test]
fn a_table_beside_a_match_loses_no_game() {
    let folder = tempfile::tempdir().unwrap();
    for file in NAMES.map(|name| folder.path().join(name)) {
        let mut matches = [1, 2].map(|seed| {
            start(&format!("match random random --game gomoku --rounds 150 --seed {seed}"), &file)
        });
        let mut table = start("play --two-players --game gomoku", &file);
        for mv in MOVES {
            writeln!(table.stdin.as_ref().unwrap(), "{mv}").unwrap();
            std::thread::sleep(Duration::from_millis(10));
        }
        drop(table.stdin.take());
        assert!(matches.iter_mut().chain([&mut table]).all(|it| it.wait().unwrap().success()));
        let games = games(&file);
        assert_eq!(
            (games.len(), games.iter().filter(|&it| *it == MOVES.join(" ")).count()),
            (301, 1)
        );
    }
}

#[test]
fn a_kill_loses_at_most_the_move_that_was_being_saved() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    for file in NAMES.map(|name| folder.path().join(name)) {
        let mut earlier = Vec::new();
        for _ in 0..15 {
            let (mut table, shown) = (
                start("play --two-players --game gomoku", &file),
                rng.random_range(2..MOVES.len()),
            );
            writeln!(table.stdin.as_ref().unwrap(), "{}", MOVES.join("\n")).unwrap();
            let mut lines =
                BufReader::new(table.stdout.take().unwrap()).lines().map(Result::unwrap);
            assert!(
                lines.by_ref().filter(|line| line.contains(" played ")).nth(shown - 1).is_some()
            );
            std::thread::sleep(Duration::from_micros(rng.random_range(0..1500)));
            table.kill().and_then(|()| table.wait()).unwrap();

            let games = games(&file);
            let (last, before) = games.split_last().unwrap();
            assert!(before == earlier && last.starts_with(&MOVES[..shown].join(" ")), "{games:?}");
            earlier = games;
        }
    }
}

#[test]
fn a_full_disk_leaves_whole_games_and_the_old_certificate() {
    let folder = tempfile::tempdir().unwrap();
    for name in NAMES {
        let line = format!("match random random --game gomoku --rounds 100 --seed 1 --save {name}");
        on_full_disk(folder.path(), 9, &line).assert_failure(1, "cannot save");
        let file = folder.path().join(name);
        let ends =
            run(&["analyze", "--time", "0", "--format", "json", "--file", file.to_str().unwrap()])
                .json();
        assert!(ends.len() > 1 && ends.iter().all(|end| end["outcome"].is_string()), "{name}");
    }

    on_full_disk(folder.path(), 100, "solve --certificate a.proof").success();
    let (file, line) = (folder.path().join("a.proof"), "solve --game 6,5,4 --certificate a.proof");
    let (old, run) = (fs::read(&file).unwrap(), on_full_disk(folder.path(), 0, line));
    assert!(run.code == Some(1) && run.stdout.contains("win for X"), "{run:?}");
    assert_eq!((fs::read(&file).unwrap(), folder.path().read_dir().unwrap().count()), (old, 4));
}

#[test]
fn a_file_of_another_kind_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    fs::write(folder.path().join("games.txt"), "h8 i9\n").unwrap();
    fs::write(folder.path().join("table.csv"), "id,name\n1,Kim\n").unwrap();
    for (line, code, cause) in [
        ("solve --certificate games.txt", 1, "not a certificate"),
        ("solve --checkpoint a --certificate sub/../a", 2, "one file"),
        ("match random random --rounds 1 --save table.csv", 2, "something other"),
        (
            "convert --game renju --to moves --file games.txt >> games.txt",
            2,
            "both the input and the output",
        ),
    ] {
        on_full_disk(folder.path(), 100, line).assert_failure(code, cause);
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("games.txt"), read("table.csv")], ["h8 i9\n", "id,name\n1,Kim\n"]);
}

#[test]
fn a_saved_game_goes_on_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    for file in NAMES.map(|name| folder.path().join(name)) {
        let path = file.to_str().unwrap();
        run_with_input(
            &["play", "--two-players", "--game", "gomoku", "--save", path],
            "a1\nnew\nh8\n",
        )
        .success();
        run_with_input(&["play", "--two-players", "--file", path, "--save", path], "i9\n")
            .success();
        assert_eq!(games(&file), ["a1", "h8 i9"]);
    }
}

#[test]
fn two_proofs_cannot_share_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.checkpoint");
    let mut first = command(&words("solve --game 9,9,5 --memory 10 --checkpoint"))
        .arg(&file)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while file.metadata().map_or(true, |it| it.len() == 0) {
        std::thread::sleep(Duration::from_millis(5));
    }
    let second =
        run(&["solve", "--game", "9,9,5", "--nodes", "9", "--checkpoint", file.to_str().unwrap()]);
    first.kill().and_then(|()| first.wait()).unwrap();
    second.assert_failure(1, "another proof is using it");
}
