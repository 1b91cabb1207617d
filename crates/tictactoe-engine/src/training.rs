//! What `tictactoe-train` needs. None of it is promised.

use std::sync::Arc;

pub use crate::board::{Point, Position, shape, threat};
use crate::network::Evaluator;
pub use crate::network::head::nearness;
pub use crate::network::weights::{HEAD_SCALE, Head};
pub use crate::network::{
    CHANNELS, FEATURES, GROUP, HIDDEN, NAT, Network, REACH, SECOND, embedding,
};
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

/// The network's score for `position`, and its logit for each of `moves`.
pub fn evaluate(network: Arc<Network>, position: &Position, moves: &[Point]) -> (i32, Vec<i32>) {
    let (mut evaluator, mut ranked) =
        (Evaluator::new(network, fearless_simd::Level::new()), Vec::new());
    evaluator.rank(position, moves, &mut ranked);
    (evaluator.evaluate(position).into(), ranked.iter().map(|ranked| ranked.logit()).collect())
}
