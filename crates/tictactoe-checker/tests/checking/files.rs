//! Saved samples, and files that are damaged or are not certificates.

use std::io::{self, Read};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_checker::{Error, Value, verify, verify_until, verify_within};

use crate::build::sealed;

/// Users keep such files. If one of these is refused, change the code and not the sample.
const SAMPLES: [(&[u8], &str, char, Value); 5] = [
    (include_bytes!("../samples/v1-3,3,3.proof"), "3,3,3", 'X', Value::Draw),
    (include_bytes!("../samples/v1-5,4,4.proof"), "5,4,4", 'X', Value::Draw),
    (include_bytes!("../samples/v1-6,5,4.proof"), "6,5,4", 'X', Value::Win),
    (include_bytes!("../samples/v1-6,6,4-c3.proof"), "6,6,4", 'O', Value::Loss),
    (include_bytes!("../samples/v1-20,20,3.proof"), "20,20,3", 'X', Value::Win),
];

fn body(sample: usize) -> Vec<u8> {
    SAMPLES[sample].0[..SAMPLES[sample].0.len() - 4].to_vec()
}

fn refusal(input: impl Read) -> String {
    verify(input).unwrap_err().to_string()
}

#[test]
fn the_samples_of_version_1_are_accepted() {
    for (bytes, game, turn, value) in SAMPLES {
        let claim = verify(bytes).unwrap();
        assert_eq!((claim.game(), claim.turn(), claim.value()), (game.to_owned(), turn, value));
    }
    assert_eq!(verify(SAMPLES[3].0).unwrap().board(), "....../....../..X.../....../....../......");
}

#[test]
fn any_cut_or_changed_byte_is_noticed() {
    let bytes = SAMPLES[0].0;
    for at in 9..bytes.len() {
        let mut changed = bytes.to_vec();
        changed[at] ^= 1;
        assert!(matches!(verify(&changed[..]), Err(Error::Damaged)));
        assert!(matches!(verify(&bytes[..at]), Err(Error::Damaged)));
    }
}

#[test]
fn other_files_are_refused_from_their_first_bytes() {
    assert_eq!(refusal(io::empty()), "this is not a certificate");
    assert_eq!(refusal(io::repeat(0)), "this is not a certificate");
    let later = b"mnkproof\x02".chain(io::repeat(0));
    assert_eq!(refusal(later), "the certificate has version 2, and this checker reads version 1");
}

#[test]
#[ignore = "reads 1 GiB"]
fn an_endless_file_is_refused() {
    let endless = b"mnkproof\x01".chain(io::repeat(0));
    assert_eq!(refusal(endless), "the certificate is larger than 1 GiB");
}

#[test]
fn each_rule_of_the_format_is_named() {
    // The claim of 3,3,3 ends at byte 23, where the count of steps begins.
    let edits: [(usize, &[u8], &str); 10] = [
        (9, &[21], "the columns, the rows and k must each be 1 to 20"),
        (12, &[0], "the side to move is neither X nor O"),
        (13, &[3], "the value is not a loss, a draw or a win"),
        (14, &[3], "a cell is not empty, X or O"),
        (14, &[1], "the sides have not moved in turn"),
        (23, &[0xFF; 4], "a number is longer than four bytes"),
        (23, &[1, 0, 9], "a cell is off the board"),
        (23, &[1, 0, 0, 1], "a step refers to one before the first"),
        (23, &[1, 3, 10], "a list is longer than the board has cells"),
        (23, &[0, 0, 0, 0], "there are bytes after its end"),
    ];
    for (at, bytes, rule) in edits {
        let mut edited = body(0);
        edited[at..][..bytes.len()].copy_from_slice(bytes);
        assert_eq!(refusal(&sealed(&edited)[..]), format!("the certificate is malformed: {rule}"));
    }
    let huge_count = [&body(0)[..23], &[0xFF, 0xFF, 0xFF, 0x7F]].concat();
    assert_eq!(refusal(&sealed(&huge_count)[..]), "the certificate is malformed: it ends too soon");
}

#[test]
fn a_check_can_be_stopped() {
    assert!(matches!(verify_until(SAMPLES[3].0, |_| true), Err(Error::Stopped)));
}

/// The checksum is made right after each mutation, so that the parser and the replay see it.
#[test]
fn short_memory_gives_the_same_verdict_or_none() {
    for (sample, ..) in SAMPLES {
        let verdicts = [10, 2_000, 20_000, 200_000, 20_000_000]
            .map(|bytes| verify_within(sample, bytes, |_| false));
        assert!(matches!(verdicts, [Err(Error::Memory), .., Ok(_)]));
        assert!(verdicts.iter().all(|it| matches!(it, Ok(_) | Err(Error::Memory))));
    }
}

#[test]
fn a_chain_of_passes_does_not_fill_the_stack() {
    // In each of 2¹⁴ steps of a draw on 4×1, both sides play a1, and the step before follows.
    let head = b"mnkproof\x01\x04\x01\x03\x01\x01\0\0\0\0\x80\x80\x01\x06\0\0\0";
    let file = [&head[..], &[6, 0, 0, 1].repeat((1 << 14) - 1), &[0, 1, 1]].concat();
    assert!(refusal(&sealed(&file)[..]).ends_with("a line of play has over 1,000 moves"));
}

#[test]
fn fuzzed_files_are_judged_without_a_panic() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut malformed, mut wrong) = (0, 0);
    for round in 0..10_000 {
        let mut bytes = body(round % SAMPLES.len());
        for _ in 0..rng.random_range(1..4) {
            let at = rng.random_range(9..bytes.len());
            match rng.random_range(0..8) {
                0 => drop(bytes.remove(at)),
                1 => bytes.insert(at, rng.random()),
                2 => bytes[at] = rng.random(),
                _ => bytes[at] = rng.random_range(0..6),
            }
        }
        match verify(&sealed(&bytes)[..]) {
            Ok(_) => {}
            Err(Error::Malformed(_)) => malformed += 1,
            Err(Error::Wrong(_)) => wrong += 1,
            Err(error) => panic!("{error}"),
        }
    }
    assert!(malformed > 1000 && wrong > 1000, "{malformed} malformed and {wrong} wrong");
}
