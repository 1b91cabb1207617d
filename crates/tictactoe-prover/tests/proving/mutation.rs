//! Whatever the checker accepts is true, also after a certificate is changed at random.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_checker::{Error, verify};
use tictactoe_core::Value;
use tictactoe_core::mnk::{Board, Solver};

use crate::support::{Plain, board_of, prover, quiet};

const VALUE: usize = 13;
const MARKS: usize = 14;

/// Changes the claim, so that it may well be false, and often a step too.
pub fn mutate(certificate: &[u8], cells: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut bytes = certificate[..certificate.len() - 4].to_vec();
    for _ in 0..rng.random_range(1..4) {
        let [a, b] = [(); 2].map(|()| MARKS + rng.random_range(0..cells));
        let step = rng.random_range(MARKS + cells..bytes.len());
        match rng.random_range(0..10) {
            0 => bytes[VALUE] = rng.random_range(0..3),
            1 => bytes[step] = rng.random_range(0..cells) as u8,
            2 => bytes[step] ^= 1,
            3 | 4 if bytes[a] + bytes[b] == 0 => (bytes[a], bytes[b]) = (1, 2),
            _ => bytes.swap(a, b),
        }
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn check(boards: &[(&str, usize)], each: usize, mut truth: impl FnMut(&Board) -> Value) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let (mut accepted, mut refused) = ([0; 3], 0);
    for (round, &(shape, empty)) in boards.iter().cycle().take(each * boards.len()).enumerate() {
        let board = quiet(shape, empty - round / boards.len() % 2, &mut rng);
        let proof = prover().certificate(true).prove(&board, |_| false).unwrap();
        let certificate = proof.certificate.unwrap();
        for _ in 0..40 {
            match verify(&mutate(&certificate, board.shape().cell_count(), &mut rng)[..]) {
                Ok(claim) => {
                    let Some(changed) = board_of(&claim).filter(|at| *at != board) else {
                        continue;
                    };
                    assert_eq!(claim.value().to_string(), truth(&changed).to_string(), "{claim:?}");
                    accepted[claim.value() as usize] += 1;
                }
                Err(Error::Wrong(_)) => refused += 1,
                Err(error) => assert!(matches!(error, Error::Malformed(_)), "{error}"),
            }
        }
    }
    assert!(accepted.iter().all(|&count| count > each / 2), "losses, draws and wins: {accepted:?}");
    assert!(refused > 20 * each, "only {refused} were refused");
}

#[test]
fn accepted_mutants_agree_with_the_plain_search() {
    let mut plain = Plain::default();
    let boards =
        [("3,3,3", 8), ("4,3,3", 10), ("6,2,3", 10), ("4,4,3", 12), ("5,4,4", 10), ("4,4,4", 8)];
    check(&boards, 60, |board| plain.value(board));
}

/// These have room for threats on both sides, and so for zones that are nested.
const ROOMY: [(&str, usize); 6] =
    [("5,5,4", 19), ("6,6,4", 30), ("7,6,4", 36), ("8,8,5", 40), ("7,7,5", 26), ("6,6,5", 18)];

fn solved(board: &Board) -> Value {
    Solver::new(vec![0; 1 << 16]).solve(board, |_| false).value.unwrap()
}

#[test]
fn accepted_mutants_of_larger_boards_agree_with_the_solver() {
    check(&ROOMY, 40, solved);
}

#[test]
#[ignore = "takes minutes: run it after any change to the checker"]
fn many_more_accepted_mutants_agree_with_the_solver() {
    check(&ROOMY, 1500, solved);
}
