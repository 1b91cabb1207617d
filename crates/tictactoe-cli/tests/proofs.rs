//! `solve --certificate`, `--checkpoint` and `--threads`, and `verify`.

mod common;

use std::fs;
use std::path::Path;

use common::{Run, command};
use serde_json::json;

fn run(folder: &Path, line: &str) -> Run {
    command(&line.split(' ').collect::<Vec<_>>()).current_dir(folder).output().unwrap().into()
}

#[test]
fn a_certificate_is_written_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    for (position, game, board, turn, value) in [
        ("X.O/.O./..X", "3,3,3", "X.O/.O./..X", "X", "win"),
        ("XXX/OO./...", "3,3,3", "XXX/OO./...", "O", "loss"),
        ("--game 4,3,3 --moves b2 --threads 2", "4,3,3", "..../.X../....", "O", "loss"),
        ("--game 4,2,3 --first o", "4,2,3", "..../....", "O", "draw"),
    ] {
        run(folder.path(), &format!("solve {position} --certificate proof")).success();
        let claim = json!({"game": game, "board": board, "turn": turn, "value": value});
        assert_eq!(run(folder.path(), "verify proof --format json").json(), [claim]);
    }
    let csv = run(folder.path(), "verify proof --format csv").success();
    assert_eq!(csv, "game,board,turn,value\n4x2x3,..../....,O,draw\n");
}

#[test]
fn a_win_on_two_threads_comes_with_its_variation() {
    let report =
        run(Path::new("."), "solve --game 6,5,4 --threads 2 --format json").json().remove(0);
    assert_eq!((&report["value"], &report["move"]), (&json!("win"), &report["variation"][0]));
    assert!(report["variation"].as_array().unwrap().len() >= 7);
}

#[test]
fn a_stopped_proof_writes_no_certificate_and_resumes_from_a_torn_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let solve = "solve --game 7,4,4 --certificate proof --checkpoint saved --format json";
    let stopped = run(folder.path(), &format!("{solve} --nodes 20000"));
    assert!(stopped.stderr.contains("no certificate") && !folder.path().join("proof").exists());

    let saved = fs::read(folder.path().join("saved")).unwrap();
    fs::write(folder.path().join("saved"), &saved[..saved.len() - 1]).unwrap();
    let resumed = run(folder.path(), solve);
    assert!(resumed.stderr.contains("torn"), "{resumed:?}");
    assert!(run(folder.path(), "verify proof").success().contains("a draw for X"));
}

#[test]
fn bad_files_and_other_games_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes"), "a shopping list").unwrap();
    fs::write(folder.path().join("cut"), b"mnkproof\x01\x03\x03\x03\x01\x01").unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    for (line, code, cause) in [
        ("verify huge", 1, "huge: the certificate is larger than 1 GiB"),
        ("verify notes", 1, "notes: this is not a certificate"),
        ("verify cut", 1, "cut short or damaged"),
        ("verify missing", 1, "cannot open missing"),
        ("solve --game gomoku --certificate missing/proof", 1, "cannot write missing/proof"),
        ("solve --checkpoint notes", 1, "notes is not a checkpoint"),
        ("solve --certificate same --checkpoint same", 2, "one file"),
        ("solve --certificate same --checkpoint ./same", 2, "one file"),
        ("solve --game renju --certificate proof", 2, "m,n,k-games"),
        ("solve --file notes --certificate proof", 2, "cannot be used with"),
    ] {
        run(folder.path(), line).assert_failure(code, cause);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn each_shipped_proof_passes_under_the_default_limits_and_past_a_limit_has_no_verdict() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../proofs");
    let files =
        folder.read_dir().unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let games =
        Vec::from_iter(files.filter_map(|name| Some(name.strip_suffix(".proof")?.to_owned())));
    assert!(games.contains(&"15x15x5".into()));
    for game in games {
        let claim = &run(&folder, &format!("verify {game}.proof --format json")).json()[0];
        assert_eq!([&claim["game"], &claim["value"]], [&game.replace('x', ","), "win"]);
        assert!(!claim["board"].as_str().unwrap().contains(['X', 'O']));
        for limit in ["--time 0", "--memory 1"] {
            run(&folder, &format!("verify {game}.proof {limit}")).assert_failure(1, "no verdict");
        }
    }
}
