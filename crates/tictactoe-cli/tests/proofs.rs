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

#[test]
fn a_certificate_gives_its_moves_and_plays_them() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run(folder.path(), line);
    run("solve X.O/.O./..X --certificate win").success();
    run("solve --game 6,5,4 --certificate long").success();
    run("solve --game 5,4,4 --certificate draw").success();
    let asked = |line: &str| run(&format!("verify {line} --format json")).json()[0]["move"].clone();
    assert_eq!(asked("win --moves="), "7");
    assert_eq!(asked("win --moves 7,4"), "8");
    assert_eq!(asked("win --moves 7,8,4"), json!(null));
    assert!(run("verify win --moves 7,4 --format csv").success().ends_with("X,win,8\n"));
    assert!(asked("draw --moves a1").is_string());

    let won = run("match proof:long hard --rounds 3 --format json").json().remove(0);
    assert_eq!(won["x"], 1.0, "{won}");
    let drawn = run("match proof:draw proof:draw --rounds 2 --format json").json().remove(0);
    assert_eq!(drawn["draw"], 1.0, "{drawn}");
    let mut play = command(&["play", "--level", "proof:win"]);
    let played = common::finish(play.current_dir(&folder), "level\n4\n");
    assert!(
        played.stdout.contains("X played 7.") && played.stdout.contains("X wins"),
        "{played:?}"
    );
    assert!(played.stderr.contains("A proof has no levels."));

    for (line, cause) in [
        ("verify win --moves 7", "proves that O loses"),
        ("verify win --moves 2,4", "plays 7 and not 2"),
        ("verify win --moves 1", "taken"),
        ("match hard proof:long --rounds 1", "proves that O loses"),
        ("match proof:long hard --rounds 1 --game 5,5,4", "a proof of 6,5,4, not of 5,5,4"),
        ("play --level proof:win --mark x", "--mark must be O"),
        ("play --level proof:win --from .../.../... ", "has not been through"),
        ("play --level proof:win --moves 2", "plays 7 and not 2"),
        ("play --level proof:long --first o", "has X to move"),
        ("match proof:win hard --rounds 1 --turn o", "has X to move"),
        ("play --level proof:missing", "missing"),
    ] {
        let refused = run(line.trim());
        assert!(refused.code == Some(1) && refused.stderr.contains(cause), "{line}: {refused:?}");
    }
}

#[test]
fn a_saved_game_against_a_proof_goes_on_only_with_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags, input| {
        common::finish(command(&["play"]).args(common::words(flags)).current_dir(&folder), input)
    };
    run(folder.path(), "solve --certificate draw").success();
    run(folder.path(), "match proof:draw random").assert_failure(2, "a proof has no exact odds");
    play("--level proof:draw --first x --save game.sgf", "1\n").success();
    play("--file game.sgf", "").assert_failure(1, "add --level proof:PATH");
    assert!(play("--file game.sgf --level proof:draw", "9\n").success().contains("O played"));
}

/// Runs rounds of `split` and its jobs to the end, and gives the count of jobs and the last run.
fn run_jobs(folder: &Path, position: &str, limit: &str) -> (usize, Run) {
    let work = |job: &str| assert_eq!(run(folder, &format!("job {job} {limit}")).code, Some(0));
    let mut count = 0;
    loop {
        let round = run(folder, &format!("split {position} --jobs work --certificate proof"));
        if round.stdout.is_empty() {
            return (count, round);
        }
        for job in round.stdout.lines() {
            count += 1;
            match count % 5 {
                // It was killed before it began, or after.
                0 => {}
                1 if count < 10 => {
                    fs::write(folder.join(job).with_extension("tries"), "..").unwrap();
                }
                2 => (0..2).for_each(|_| work(job)),
                _ => work(job),
            }
        }
    }
}

#[test]
fn jobs_that_are_lost_repeated_or_too_hard_still_come_to_a_certificate() {
    for (position, limit) in [
        ("--game 3,3,3", "--nodes 0"),
        ("--game 4,4,4 --first o", "--nodes 1"),
        ("--game 5,5,4", "--nodes 1000"),
        ("--game 7,6,5", "--nodes 50"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let (jobs, last) = run_jobs(folder.path(), position, limit);
        assert!(jobs > 3 && last.success().is_empty(), "{position}: {jobs} jobs");
        assert!(run(folder.path(), "verify proof").success().contains("a draw"));
    }
}

#[test]
fn a_split_refuses_a_win_and_names_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    run_jobs(folder.path(), "--game 4,3,3", "--nodes 1000").1.assert_failure(1, "X wins");
    run(folder.path(), "split --game renju --jobs work --certificate proof")
        .assert_failure(2, "m,n,k");

    let split = "split --game 4,4,4 --jobs other --certificate proof";
    let job = run(folder.path(), split).success().lines().next().unwrap().to_owned();
    fs::write(folder.path().join(&job).with_extension("result"), "torn").unwrap();
    run(folder.path(), split).assert_failure(1, "delete it to run the job again");
    fs::write(folder.path().join(&job), "a shopping list").unwrap();
    run(folder.path(), &format!("job {job}")).assert_failure(1, "it is no job");
}

#[test]
fn a_job_is_mended_and_one_that_cannot_begin_is_no_try() {
    let folder = tempfile::tempdir().unwrap();
    let split = || run(folder.path(), "split --game 4,4,4 --jobs work --certificate proof");
    let jobs = split().success();
    let name = jobs.lines().next().unwrap();
    let (file, job) =
        (folder.path().join(name), |flag| run(folder.path(), &format!("job {name} {flag}")));
    job("--memory=999999999").assert_failure(1, "not enough memory");
    assert!(!file.with_extension("tries").exists());

    fs::write(&file, "torn").unwrap();
    assert_eq!(split().success(), jobs);
    job("--memory=1").success();
    let mut result = fs::read(file.with_extension("result")).unwrap();
    *result.last_mut().unwrap() ^= 1;
    fs::write(file.with_extension("result"), result).unwrap();
    job("--memory=1").assert_failure(1, "delete it to run the job again");
}

#[test]
fn the_saved_jobs_of_version_1_are_run_and_merged() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("work")).unwrap();
    for file in fs::read_dir("tests/samples/jobs-1").unwrap().map(Result::unwrap) {
        fs::copy(file.path(), folder.path().join("work").join(file.file_name())).unwrap();
    }
    // Every job but one has its result.
    let split = "split --game 3,3,3 --jobs work --certificate proof";
    let jobs = run(folder.path(), split).success();
    assert_eq!(jobs.lines().count(), 1);
    run(folder.path(), &format!("job {}", jobs.trim())).success();
    assert_eq!(run(folder.path(), split).success(), "");
    assert!(run(folder.path(), "verify proof").success().contains("a draw"));
}

#[test]
#[ignore = "needs GNU parallel: run `cargo xtask test jobs`"]
fn the_script_for_gnu_parallel_proves_a_draw() {
    let folder = tempfile::tempdir().unwrap();
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../proofs/scripts/parallel.sh");
    let programs = Path::new(common::PROGRAM).parent().unwrap().display();
    let mut shell = std::process::Command::new("bash");
    shell.arg(script).args(["7,7,5", "some jobs", "proof", "--nodes", "200"]).current_dir(&folder);
    shell.env("PATH", format!("{programs}:{}", std::env::var("PATH").unwrap()));
    let ran = Run::from(shell.output().unwrap());
    assert!(ran.code == Some(0) && ran.stderr.contains("will be split"), "{ran:?}");
    assert!(fs::read_dir(folder.path().join("some jobs")).unwrap().count() > 30);
    assert!(run(folder.path(), "verify proof").success().contains("a draw"));
}
