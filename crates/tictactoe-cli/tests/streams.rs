//! Pipes, and streams that fail.

mod common;

use std::io::{BufRead, BufReader, PipeWriter, Write};

use common::{command, finish, run_with_input, words};

/// One for each way of writing to standard output.
const WRITERS: [&str; 9] = [
    "play",
    "analyze",
    "analyze --file - --format json",
    "solve",
    "count",
    "match easy easy",
    "export",
    "completions bash",
    "--help",
];

fn closed_pipe() -> PipeWriter {
    std::io::pipe().unwrap().1
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for line in WRITERS {
        finish(command(&words(line)).stdout(closed_pipe()), "X........\n").success();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gets_one_message() {
    for line in WRITERS {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = finish(command(&words(line)).stdout(full), "X........\n");
        run.assert_failure(1, "cannot write");
        assert_eq!(run.stderr.lines().count(), 1);
    }
}

#[test]
fn a_closed_stderr_changes_no_exit_code() {
    for (line, code) in [("analyze Q", 1), ("--bad", 2), ("analyze --file -", 1), ("play", 0)] {
        let run = finish(command(&words(line)).stderr(closed_pipe()), "X........\nXXX......\n");
        assert_eq!(run.code, Some(code), "{line}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = command(&words("analyze --file - --format json")).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let (sender, answers) = std::sync::mpsc::channel();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || output.try_for_each(|line| sender.send(line.unwrap())));
    for board in ["X../.../...", "XO./.../...", "XOX/.../..."] {
        writeln!(input, "{board}").unwrap();
        assert!(answers.recv_timeout(std::time::Duration::from_secs(60)).unwrap().contains(board));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn moves_are_played_on_each_row_and_a_row_that_cannot_take_them_is_reported() {
    let args = words("analyze --file - --moves 5 --format json");
    let run = run_with_input(&args, "X........\n....X....\n.........\n");
    assert_eq!(run.code, Some(1));
    assert_eq!(run.stderr, "<stdin>:2: move 1, \"5\": the cell is taken\n");
    let boards = Vec::from_iter(run.json().iter().map(|row| row["board"].clone()));
    assert_eq!(boards, ["X../.O./...", ".../.X./..."]);

    let run = run_with_input(&words("analyze --file - --moves z"), "X........\n".repeat(3));
    run.assert_failure(1, "\"z\"");
    assert_eq!(run.stderr.lines().count(), 1);
}
