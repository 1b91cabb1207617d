//! One line of the comparison.

use serde::Serialize;

use crate::timing::{Side, race};

/// A piece of work whose answers have been checked, ready to time.
pub struct Contest {
    pub work: String,
    pub nodes: Option<u64>,
    pub ours: Side,
    pub peers: Vec<Side>,
}

#[derive(Clone, Serialize)]
pub struct Row {
    pub work: String,
    pub ours_ns: f64,
    /// `None` where no peer can do the work.
    #[serde(flatten)]
    pub fastest: Option<PeerTime>,
    pub ratio: Option<f64>,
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
    /// Times every side.
    pub fn run(self) -> Row {
        let Self { work, nodes, ours, peers: mut sides } = self;
        sides.insert(0, ours);
        let times = race(&mut sides);
        let time = |(side, &peer_ns): (&Side, _)| PeerTime { peer: side.name.into(), peer_ns };
        let mut others: Vec<_> = sides.iter().zip(&times).skip(1).map(time).collect();
        others.sort_by(|a, b| a.peer_ns.total_cmp(&b.peer_ns));
        let (ours_ns, fastest) = (times[0], (!others.is_empty()).then(|| others.remove(0)));
        let ratio = fastest.as_ref().map(|fastest| fastest.peer_ns / ours_ns);
        Row { work, ours_ns, ratio, fastest, nodes, others }
    }
}
