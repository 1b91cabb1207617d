//! Stopping, progress and memory.

use tictactoe_prover::Error;

use crate::support::{OPENING, after, prover};

#[test]
fn a_stopped_proof_claims_nothing() {
    for shape in ["8,8,5", "gomoku"] {
        let prover = prover().threads(2.try_into().unwrap()).certificate(true);
        let proof = prover.prove(&after(shape, ""), |progress| progress.nodes > 1000).unwrap();
        assert_eq!((proof.value, proof.best_move, proof.certificate), (None, None, None));
        assert!(proof.nodes > 1000);
    }
}

#[test]
fn a_limit_on_nodes_is_kept_to_within_a_few_thousand() {
    for shape in ["8,8,5", "gomoku"] {
        let proof = prover().nodes(50_000).prove(&after(shape, ""), |_| false).unwrap();
        assert_eq!(proof.value, None);
        assert!((50_000..60_000).contains(&proof.nodes), "{} nodes", proof.nodes);
    }
}

#[test]
fn one_thread_gives_the_same_proof_every_time() {
    for board in [after("5,5,4", ""), after("gomoku", OPENING)] {
        let prove = || prover().certificate(true).prove(&board, |_| false).unwrap();
        assert_eq!(prove(), prove());
    }
}

#[test]
fn there_is_no_certificate_unless_it_is_asked_for() {
    for board in [after("3,3,3", ""), after("gomoku", OPENING), after("1,1,1", "a1")] {
        let proof = prover().prove(&board, |_| false).unwrap();
        assert!(proof.value.is_some() && proof.certificate.is_none());
    }
}

#[test]
fn no_table_is_enough_and_too_much_is_an_error() {
    let board = after("5,4,4", "");
    let proof = prover().memory(0).certificate(true).prove(&board, |_| false).unwrap();
    assert!(proof.certificate.is_some());
    let error = prover().memory(usize::MAX).prove(&board, |_| false).unwrap_err();
    assert!(matches!(error, Error::OutOfMemory { .. }), "{error}");
}
