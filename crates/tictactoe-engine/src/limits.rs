use std::time::Duration;

/// When a search ends, and how many lines it reports. It ends at the first limit that it meets.
///
/// A search also ends by itself soon after it sees a win or a loss, and when only one move is worth
/// playing. With no limit, it may otherwise run for hours.
///
/// ```
/// use std::time::Duration;
/// use tictactoe_engine::Limits;
///
/// let limits = Limits::new().time(Duration::from_millis(400)).lines(3);
/// assert_ne!(limits, Limits::new());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Limits {
    time: Option<Duration>,
    clock: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) extra_lines: usize,
}

impl Limits {
    /// No limit, and one line.
    pub fn new() -> Self {
        Self::default()
    }

    /// The time for this move. With none at all, the engine still makes and blocks a five.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// The time left for the rest of the game, of which the engine takes a share.
    pub fn clock(self, left: Duration) -> Self {
        Self { clock: Some(left), ..self }
    }

    /// The positions to visit, on all threads together. It may be passed by a few hundred.
    ///
    /// With one thread, no time limit and a new or [cleared](crate::Engine::clear) engine, the
    /// result is the same on every run and platform.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// The last iteration of iterative deepening, in plies. Forcing lines go further.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// How many of the best moves to report, each with its variation. More lines cost depth.
    pub fn lines(self, lines: usize) -> Self {
        Self { extra_lines: lines.saturating_sub(1), ..self }
    }

    /// The time at which the search stops, wherever it is.
    pub(crate) fn hard_time(self) -> Option<Duration> {
        self.time.into_iter().chain(self.clock.map(|left| left / 6)).min()
    }

    /// The time after which no new iteration begins. Only a clock makes time worth saving, and a
    /// best move that has just changed gets twice as much.
    pub(crate) fn soft_time(self, is_settled: bool) -> Option<Duration> {
        self.clock.map(|left| left / if is_settled { 32 } else { 16 })
    }
}
