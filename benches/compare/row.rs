//! One line of the comparison.

use serde::Serialize;

use crate::timing::{Side, race};

/// A piece of work whose answers have been checked, ready to time.
pub struct Contest {
    pub work: String,
    /// How many times faster than the fastest peer we aim to be.
    pub target: Option<f64>,
    pub nodes: Option<u64>,
    pub ours: Side,
    pub peers: Vec<Side>,
}

#[derive(Clone, Serialize)]
pub struct Row {
    pub work: String,
    pub ours_ns: f64,
    #[serde(flatten)]
    pub fastest: PeerTime,
    pub ratio: f64,
    pub target: Option<f64>,
    pub nodes: Option<u64>,
    /// The slower peers.
    pub others: Vec<PeerTime>,
}

#[derive(Clone, Serialize)]
pub struct PeerTime {
    pub peer: String,
    pub peer_ns: f64,
}

impl Contest {
    /// Times every side. `yardstick` stands in where no peer can do the work.
    pub fn run(self, yardstick: Option<PeerTime>) -> Row {
        let Self { work, target, nodes, ours, peers: mut sides } = self;
        sides.insert(0, ours);
        let times = race(&mut sides);
        let time = |(side, &peer_ns): (&Side, _)| PeerTime { peer: side.name.into(), peer_ns };
        let mut others: Vec<_> =
            sides.iter().zip(&times).skip(1).map(time).chain(yardstick).collect();
        others.sort_by(|a, b| a.peer_ns.total_cmp(&b.peer_ns));
        let (ours_ns, fastest) = (times[0], others.remove(0));
        Row { work, ours_ns, ratio: fastest.peer_ns / ours_ns, fastest, target, nodes, others }
    }
}
