//! Every position gets its true value, and a certificate of it that the checker accepts.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe_core::Value;
use tictactoe_core::mnk::{Board, Solver};
use tictactoe_prover::Prover;

use crate::support::{OPENING, Plain, after, board_of, prover, quiet};

/// Proves and checks a position, and gives its value and the position after the best move.
fn certify(prover: &Prover, board: &Board) -> (Value, Option<Board>) {
    let proof = prover.clone().certificate(true).variation(true).prove(board, |_| false);
    let proof = proof.unwrap_or_else(|error| panic!("{board:?}: {error}"));
    let claim = tictactoe_checker::verify(&proof.certificate.unwrap()[..]).unwrap();
    let value = proof.value.unwrap();
    assert_eq!((board_of(&claim), claim.value().to_string()), (Some(*board), value.to_string()));
    if value != Value::Draw {
        let end = proof.variation.iter().fold(*board, |board, &cell| board.after(cell).unwrap());
        assert_eq!(end.outcome().map(|outcome| outcome.value_for(board.turn())), Some(value));
    }
    assert_eq!(proof.best_move.is_none(), board.outcome().is_some());
    (value, proof.best_move.map(|cell| board.after(cell).unwrap()))
}

#[test]
fn small_positions_agree_with_the_plain_search() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut seen = [0; 3];
    for shape in ["1,1,1", "3,1,2", "2,2,3", "3,3,3", "4,3,3", "7,2,3", "4,4,4", "5,4,4", "6,5,4"] {
        let mut plain = Plain::default();
        for round in 0..110 {
            let board = quiet(shape, round % 11, &mut rng);
            let (value, next) = certify(&prover(), &board);
            assert_eq!(value, plain.value(&board), "{board:?}");
            assert!(next.is_none_or(|next| -plain.value(&next) == value), "{board:?}");
            seen[value as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 50), "losses, draws and wins: {seen:?}");
}

#[test]
fn larger_positions_agree_with_the_solver_on_any_number_of_threads() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut seen = [0; 3];
    for (shape, empty) in
        [("5,5,4", 21), ("6,5,4", 24), ("6,6,4", 30), ("7,7,5", 36), ("9,8,5", 40)]
    {
        for round in 0..30 {
            let board = quiet(shape, empty - round % 2, &mut rng);
            let threads = (1 + round % 3).try_into().unwrap();
            let (value, _) = certify(&prover().threads(threads), &board);
            let solution = Solver::new(vec![0; 1 << 16]).solve(&board, |_| false);
            assert_eq!(Some(value), solution.value, "{board:?}");
            seen[value as usize] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 5), "losses, draws and wins: {seen:?}");
}

#[test]
fn a_variation_with_no_certificate_ends_in_the_value() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut seen = [0; 3];
    for round in 0..60 {
        let board = quiet("6,5,4", 24 - round % 5, &mut rng);
        let prover = prover().threads((1 + round % 2).try_into().unwrap()).variation(true);
        let proof = prover.prove(&board, |_| false).unwrap();
        let end = proof.variation.iter().fold(board, |board, &cell| board.after(cell).unwrap());
        let result = end.outcome().map_or(Value::Draw, |outcome| outcome.value_for(board.turn()));
        assert_eq!((proof.value, proof.certificate), (Some(result), None), "{board:?}");
        seen[result as usize] += 1;
    }
    assert!(seen.iter().all(|&count| count > 0), "losses, draws and wins: {seen:?}");
}

#[test]
fn empty_boards_have_their_published_values() {
    let draws = ["3,3,3", "4,4,4", "5,5,4", "6,4,4", "7,7,5", "3,3,20", "20,20,12"];
    let wins = ["4,3,3", "6,5,4", "6,6,4", "20,20,1", "20,20,3"];
    for (shapes, value) in [(&draws[..], Value::Draw), (&wins[..], Value::Win)] {
        for (shape, threads) in shapes.iter().flat_map(|shape| [(shape, 1), (shape, 2)]) {
            let prover = prover().threads(threads.try_into().unwrap());
            assert_eq!(certify(&prover, &after(shape, "")).0, value, "{shape}");
        }
    }
}

#[test]
fn gomoku_wins_and_losses_that_begin_with_a_quiet_move() {
    for threads in [1, 2] {
        let prover = prover().threads(threads.try_into().unwrap());
        assert_eq!(certify(&prover, &after("gomoku", OPENING)).0, Value::Win);
        assert_eq!(certify(&prover, &after("gomoku", &format!("{OPENING} i7"))).0, Value::Loss);
    }
}
