//! What every check shares: the certificate, the rules, and the moves that led here.

use crate::cells::Cell;
use crate::error::{Error, Flaw};
use crate::format::{Certificate, StepId};
use crate::geometry::Geometry;

const POLL_INTERVAL: u64 = 32;
/// More memory than this would make no check much faster.
const MOST_ROOM: usize = 1 << 30;

pub struct Replay<'a> {
    pub certificate: &'a Certificate,
    pub geometry: &'a Geometry,
    /// The moves from the claim's position. `None` is a pass.
    pub moves: Vec<Option<Cell>>,
    /// The positions checked so far.
    pub visits: u64,
    /// The bytes that a check may take: half for its memo, and half for the positions on its way.
    pub room: usize,
    stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Replay<'a> {
    pub fn new(
        certificate: &'a Certificate,
        geometry: &'a Geometry,
        memory: usize,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let mut room = memory.saturating_sub(certificate.size()).min(MOST_ROOM);
        // An allocation that fails later would abort, so ask now how much the system will give.
        while !can_allocate(room) {
            room /= 2;
        }
        Self { certificate, geometry, moves: Vec::new(), visits: 0, room, stop }
    }

    /// Counts a position, unless the caller asks to stop.
    pub fn visit(&mut self) -> Result<(), Error> {
        self.visits += 1;
        let is_stopped = self.visits.is_multiple_of(POLL_INTERVAL) && (self.stop)(self.visits);
        if is_stopped { Err(Error::Stopped) } else { Ok(()) }
    }

    /// The error for a proof that fails here.
    pub fn flaw(&self, step: StepId, reason: &'static str) -> Error {
        let columns = self.certificate.claim.columns;
        let name = |mv: &Option<Cell>| match mv {
            Some(at) => format!("{}{}", char::from(b'a' + (at % columns) as u8), at / columns + 1),
            None => "pass".to_owned(),
        };
        Error::Wrong(Flaw { step, moves: self.moves.iter().map(name).collect(), reason })
    }

    /// The error for a proof that fails after one more move.
    pub fn flaw_after(&mut self, cell: Cell, step: StepId, reason: &'static str) -> Error {
        self.moves.push(Some(cell));
        self.flaw(step, reason)
    }
}

fn can_allocate(bytes: usize) -> bool {
    let mut block = Vec::<u8>::new();
    let is_given = block.try_reserve_exact(bytes).is_ok();
    std::hint::black_box(block);
    is_given
}
