//! Proves an empty board, writes its certificate, and checks that file.
//!
//! `cargo run --release -p tictactoe-prover --example certify -- 7,7,5 draw.proof`
//!
//! If it is interrupted, the same command carries on from `draw.proof.checkpoint`.

use std::error::Error;
use std::fs::{self, File};
use std::time::{Duration, Instant};

use tictactoe_core::mnk::Board;
use tictactoe_prover::Prover;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, shape, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give a shape, such as 7,7,5, and a file to write".into());
    };
    let checkpoint = format!("{path}.checkpoint");
    let prover = Prover::new()
        .threads(std::thread::available_parallelism()?)
        .checkpoint(&checkpoint)
        .certificate(true);

    let mut last_report = Instant::now();
    let proof = prover.prove(&Board::new(shape.parse()?), |progress| {
        if last_report.elapsed() > Duration::from_secs(10) {
            eprintln!("{} positions so far", progress.nodes);
            last_report = Instant::now();
        }
        false
    })?;
    fs::write(path, proof.certificate.ok_or("the proof was stopped")?)?;
    fs::remove_file(checkpoint)?;

    let claim = tictactoe_checker::verify(File::open(path)?)?;
    println!("{} is a {} for the first player, and {path} proves it", claim.game(), claim.value());
    Ok(())
}
