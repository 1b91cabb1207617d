//! Resuming a proof, also from a file that is torn or is not its own.

use std::fs;
use std::path::Path;

use tictactoe_core::Value;
use tictactoe_core::mnk::Board;
use tictactoe_prover::{Error, Progress, Proof};

use crate::support::{OPENING, after, prover};

/// Proves with a checkpoint, and gives the first report of progress too.
fn resume(board: &Board, path: &Path, nodes: u64) -> (Proof, Progress) {
    let mut first = None;
    let proof = prover().checkpoint(path).nodes(nodes).prove(board, |&progress| {
        first.get_or_insert(progress);
        false
    });
    (proof.unwrap(), first.unwrap())
}

/// Users keep such files. If one of these no longer works, change the code and not the sample.
fn samples() -> [(Board, Value, &'static [u8]); 3] {
    [
        (after("7,4,4", ""), Value::Draw, include_bytes!("../samples/v1-7,4,4.checkpoint")),
        (after("gomoku", OPENING), Value::Win, include_bytes!("../samples/v1-gomoku.checkpoint")),
        (
            after("gomoku", "h8 h9 i9 a1"),
            Value::Win,
            include_bytes!("../samples/v2-gomoku.checkpoint"),
        ),
    ]
}

#[test]
fn the_samples_resume() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (board, value, bytes) in samples() {
        fs::write(&file, bytes).unwrap();
        let (proof, start) = resume(&board, file.path(), 5_000);
        assert_eq!((proof.value, start.torn_bytes), (Some(value), 0));
    }
}

#[test]
fn a_sample_from_a_search_of_another_width_opens_whole() {
    let (file, bytes) = (
        tempfile::NamedTempFile::new().unwrap(),
        include_bytes!("../samples/v1-10,7,5.checkpoint"),
    );
    fs::write(&file, bytes).unwrap();
    let (proof, start) = resume(&after("10,7,5", ""), file.path(), 5_000);
    assert_eq!((proof.value, start.torn_bytes, start.restored), (None, 0, 24));
    let upgraded = [b"mnkcheckpoint\x02", &bytes[14..]].concat();
    assert!(fs::read(&file).unwrap().starts_with(&upgraded));
}

#[test]
fn a_stopped_proof_resumes_with_less_to_do() {
    for board in [after("7,4,4", ""), after("gomoku", "h8 a1 i9")] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let whole = prover().prove(&board, |_| false).unwrap();
        assert_eq!(resume(&board, file.path(), whole.nodes * 3 / 4).0.value, None);
        let (rest, start) = resume(&board, file.path(), u64::MAX);
        assert_eq!(rest.value, whole.value);
        assert!(start.restored > 0 && rest.nodes < whole.nodes, "{rest:?} after {whole:?}");
    }
}

#[test]
fn a_torn_or_damaged_end_is_noticed_and_cut_off() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (board, value, bytes) in samples() {
        let mut damaged = bytes.to_vec();
        damaged[bytes.len() - 9] ^= 1;
        for bytes in [&bytes[..bytes.len() - 1], &damaged] {
            fs::write(&file, bytes).unwrap();
            let (proof, start) = resume(&board, file.path(), u64::MAX);
            assert!(proof.value == Some(value) && start.torn_bytes > 0);
            let (proof, start) = resume(&board, file.path(), u64::MAX);
            assert_eq!((proof.value, start.torn_bytes), (Some(value), 0));
        }
    }
}

#[test]
fn a_file_that_was_torn_in_its_head_starts_again() {
    let ([(board, value, bytes), ..], file) = (samples(), tempfile::NamedTempFile::new().unwrap());
    for len in [0, 5, 20] {
        fs::write(&file, &bytes[..len]).unwrap();
        let (proof, start) = resume(&board, file.path(), u64::MAX);
        assert_eq!((proof.value, start.restored), (Some(value), 0));
    }
}

#[test]
fn another_file_is_refused_and_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let open = |path: &Path| prover().checkpoint(path).prove(&after("3,3,3", ""), |_| false);
    for (bytes, problem) in [
        (&b"a shopping list"[..], "is not a checkpoint, or is one of a later version"),
        (b"mnkcheckpoint\x03", "is not a checkpoint, or is one of a later version"),
        (samples()[0].2, "is the checkpoint of another position"),
    ] {
        fs::write(&file, bytes).unwrap();
        let error = open(file.path()).unwrap_err();
        assert_eq!(error.to_string(), format!("{} {problem}", file.path().display()));
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
    assert!(matches!(open(&file.path().join("below")), Err(Error::Checkpoint { .. })));
}
