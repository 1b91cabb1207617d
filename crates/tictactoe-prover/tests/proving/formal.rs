//! The checker that is proved in Lean gives the verdicts of `tictactoe-checker`.
//!
//! `cargo xtask test formal` builds it, and runs these tests with its path.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_checker::{Error, verify};

use crate::mutation::mutate;
use crate::support::{OPENING, after, prover, quiet};

/// Compares the two checkers on each file, and counts those that are proved, wrong and malformed.
fn compare(files: &[Vec<u8>]) -> [usize; 3] {
    let checker = env::var_os("TICTACTOE_LEAN_CHECKER").expect("run `cargo xtask test formal`");
    let (folder, mut counts) = (tempfile::tempdir().unwrap(), [0; 3]);
    for files in files.chunks(1000) {
        let names = Vec::from_iter((0..files.len()).map(|number| number.to_string()));
        names
            .iter()
            .zip(files)
            .for_each(|(name, file)| fs::write(folder.path().join(name), file).unwrap());
        let output = Command::new(&checker).args(&names).current_dir(&folder).output().unwrap();
        let verdicts = String::from_utf8(output.stdout).unwrap();
        assert_eq!(verdicts.lines().count(), files.len());
        for (file, verdict) in files.iter().zip(verdicts.lines()) {
            let (kind, expected) = match verify(&file[..]) {
                Ok(claim) => {
                    let (game, board, value, turn) =
                        (claim.game(), claim.board(), claim.value(), claim.turn());
                    (0, format!("proved: {game} {board} is a {value} for {turn}, who is to move"))
                }
                Err(Error::Wrong(_)) => (1, "refused: the proof fails".to_owned()),
                Err(error) => (2, format!("refused: {error}")),
            };
            assert!(verdict.starts_with(&expected), "{verdict}\nis not\n{expected}\nfor {file:?}");
            counts[kind] += 1;
        }
    }
    counts
}

#[test]
#[ignore = "needs Lean"]
fn both_accept_the_samples_and_refuse_them_when_cut_short() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tictactoe-checker/tests/samples");
    let mut files = Vec::from_iter(
        fs::read_dir(samples).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()),
    );
    for board in [after("7,7,5", ""), after("15,15,5", OPENING)] {
        files.push(
            prover().certificate(true).prove(&board, |_| false).unwrap().certificate.unwrap(),
        );
    }
    assert_eq!(compare(&files), [files.len(), 0, 0]);

    let cuts = Vec::from_iter((0..files[0].len()).map(|len| files[0][..len].to_vec()));
    assert_eq!(compare(&cuts), [0, 0, cuts.len()]);
}

/// A draw of `X....O`, with four in a row, in which both sides may play a cell that is taken
/// for `rounds`. Only then does O pair two cells.
fn stalling(rounds: usize) -> Vec<u8> {
    let mut bytes = [&b"mnkproof"[..], &[1, 6, 1, 4, 1, 1], &[1, 0, 0, 0, 0, 2]].concat();
    let count = rounds + 1;
    bytes.extend([count as u8 | 0x80, (count >> 7) as u8]);
    bytes.extend([3, 1, 2, 3]);
    (0..rounds).for_each(|_| bytes.extend([2 * 4 + 3, 0, 5, 5, 1, 1, 2, 0]));
    bytes.extend([2, 0, 1]);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
#[ignore = "needs Lean"]
fn both_allow_a_thousand_moves_and_no_more() {
    assert_eq!(compare(&[500, 501, 502, 503, 1500].map(stalling)), [2, 3, 0]);
}

#[test]
#[ignore = "needs Lean"]
fn both_give_the_same_verdicts_on_changed_certificates() {
    let boards = [
        ("3,3,3", 9),
        ("4,3,3", 11),
        ("6,2,3", 10),
        ("4,4,3", 14),
        ("4,4,4", 16),
        ("5,4,4", 16),
        ("5,5,4", 19),
        ("6,6,4", 32),
        ("7,6,4", 36),
        ("8,8,5", 40),
        ("7,7,5", 30),
        ("6,6,5", 24),
        ("2,2,1", 4),
        ("5,1,2", 5),
        ("17,17,3", 287),
    ];
    let (mut rng, mut files) = (Xoshiro256PlusPlus::seed_from_u64(5), Vec::new());
    for (shape, empty) in boards.into_iter().cycle().take(12 * boards.len()) {
        let board = quiet(shape, empty - rng.random_range(0..2), &mut rng);
        let proof = prover().certificate(true).prove(&board, |_| false).unwrap();
        let (certificate, cells) = (proof.certificate.unwrap(), board.shape().cell_count());
        files.extend(
            (0..if cells > 64 { 5 } else { 60 }).map(|_| mutate(&certificate, cells, &mut rng)),
        );
        files.push(certificate);
    }
    let counts = compare(&files);
    println!("proved, wrong and malformed: {counts:?}");
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}
