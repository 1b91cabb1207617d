//! A user's program, written against release 3975241.

use std::num::NonZeroUsize;

use tictactoe_core::Value;
use tictactoe_core::mnk::Board;
use tictactoe_prover::{Error, Progress, Proof, Prover};

type Result = std::result::Result<(), Box<dyn std::error::Error>>;

#[test]
fn certifies_a_win() -> Result {
    let threads = NonZeroUsize::new(2).ok_or("no threads")?;
    let prover = Prover::new().threads(threads).memory(1 << 20).certificate(true).variation(true);
    let Proof { value, best_move, variation, certificate, .. } =
        prover.prove(&Board::new("6,5,4".parse()?), |_| false)?;
    assert_eq!((value, best_move), (Some(Value::Win), variation.first().copied()));
    let certificate = certificate.ok_or("the proof was stopped")?;
    assert_eq!(tictactoe_checker::verify(&certificate[..])?.game(), "6,5,4");
    Ok(())
}

#[test]
fn resumes_from_a_checkpoint() -> Result {
    let (folder, board) = (tempfile::tempdir()?, Board::new("7,4,4".parse()?));
    let prover = Prover::new().checkpoint(folder.path().join("work"));
    assert_eq!(prover.clone().nodes(100).prove(&board, |_| false)?.value, None);
    let watch = |progress: &Progress| progress.torn_bytes > 0;
    assert_eq!(prover.prove(&board, watch)?.value, Some(Value::Draw));
    let other = prover.prove(&Board::new("4,4,4".parse()?), |_| false);
    assert!(matches!(other, Err(Error::OtherPosition { .. })));
    Ok(())
}
