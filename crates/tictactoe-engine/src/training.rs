//! What `tictactoe-train` needs. None of it is promised.

use std::sync::Arc;

pub use crate::board::{Point, Position, shape, threat};
pub use crate::network::head::{LOOK_GAP, nearness};
pub use crate::network::weights::{Head, Layer, WEIGHT_BITS};
pub use crate::network::{
    BLOCK, CHANNELS, Evaluation, FEATURES, HIDDEN, LOOK, NAT, Network, POOLED, REACH, ROUNDS,
    SECOND, embedding,
};
use crate::network::{Evaluator, Ranked};
pub use crate::search::tuning::Tuning;
use crate::search::vcf;
use crate::{Engine, OutOfMemory};

/// An engine with a network and constants of the caller's.
pub fn engine(network: Arc<Network>, tuning: Tuning, bytes: usize) -> Result<Engine, OutOfMemory> {
    let mut engine = Engine::with_network(network, bytes)?;
    engine.tuning = tuning;
    Ok(engine)
}

/// Whether the search would ask the network about `position`: no five threatens, and no win shows.
pub fn is_quiet(position: &mut Position) -> bool {
    position.quick_win().is_none()
        && !position.has(position.turn().opponent(), threat::FIVE)
        && vcf::attack(position, Point::NONE, &mut Tuning::default().vcf_budget).is_none()
}

/// What the network says of `position`, and its logit for each of `moves`.
pub fn evaluate(
    network: Arc<Network>,
    position: &Position,
    moves: &[Point],
) -> (Evaluation, Vec<i32>) {
    let mut evaluator = Evaluator::new(network, fearless_simd::Level::new(), 0);
    let mut ranked = Vec::from_iter(moves.iter().map(|&point| Ranked::new(0, point)));
    let evaluation = evaluator.evaluate(position);
    evaluator.rank(position, &mut ranked);
    (evaluation, ranked.iter().map(|ranked| ranked.logit()).collect())
}
