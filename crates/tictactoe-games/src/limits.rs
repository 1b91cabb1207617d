//! What a search may spend, and the keeping of that account.

use std::fmt;
use std::num::NonZeroUsize;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(3);

/// Is told a search's nodes so far, and says whether to stop.
pub(crate) type Stop<'a> = &'a mut dyn FnMut(u64) -> bool;

/// What one call may spend. It ends at the first limit that it meets, with what it has by then.
///
/// The games on 3×3 answer from tables, and need no limits. Limits can be sent to
/// another thread.
///
/// ```
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use std::time::Duration;
/// use tictactoe_games::{Board, Game, Limits, Solver};
///
/// let cancelled = AtomicBool::new(true);
/// let stop = |_nodes| cancelled.load(Ordering::Relaxed);
/// let limits = Limits::new().time(Duration::from_secs(60)).stop(&stop);
/// let gomoku = Game::new(Board::new("gomoku".parse()?));
/// assert_eq!(Solver::new().solve(&gomoku, limits)?.verdict.value, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default)]
#[must_use]
pub struct Limits<'a> {
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: Option<u64>,
    pub(crate) memory: Option<usize>,
    pub(crate) threads: Option<NonZeroUsize>,
    stop: Option<&'a (dyn Fn(u64) -> bool + Sync)>,
}

impl<'a> Limits<'a> {
    /// No limit, one thread, and the default memory.
    pub fn new() -> Self {
        Self::default()
    }

    /// The time. With none at all, a player still wins and blocks, and there is no estimate.
    pub fn time(self, time: impl Into<Option<Duration>>) -> Self {
        Self { time: time.into(), ..self }
    }

    /// The positions to visit. On one thread, and with no time limit, every run gives one result.
    pub fn nodes(self, nodes: impl Into<Option<u64>>) -> Self {
        Self { nodes: nodes.into(), ..self }
    }

    /// The bytes of a solver's table. A small one is slower, never wrong.
    ///
    /// The default is 1,000 million, or less if the system refuses that. Only the part that a
    /// search touches is used. The engine's table takes as much again, up to 64 MiB.
    pub fn memory(self, bytes: impl Into<Option<usize>>) -> Self {
        Self { memory: bytes.into(), ..self }
    }

    /// The threads of the engine, and with the feature `prover` those of a long proof of an m,n,k-game.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// A function that is often given the nodes so far, and ends the call by returning `true`.
    pub fn stop<'b>(self, stop: &'b (dyn Fn(u64) -> bool + Sync)) -> Limits<'b> {
        let Self { time, nodes, memory, threads, .. } = self;
        Limits { time, nodes, memory, threads, stop: Some(stop) }
    }

    /// Whether the time or the nodes are limited.
    pub fn is_bounded(&self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    /// The same, with 3 seconds if neither the time nor the nodes are limited.
    pub fn or_default_time(self) -> Self {
        self.or_time(DEFAULT_TIME)
    }

    pub(crate) fn or_time(self, time: Duration) -> Self {
        if self.is_bounded() { self } else { self.time(time) }
    }

    /// Whether they allow no search at all.
    pub(crate) fn is_zero(&self) -> bool {
        self.time == Some(Duration::ZERO) || self.nodes == Some(0)
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Limits");
        fields.field("time", &self.time).field("nodes", &self.nodes);
        fields.field("memory", &self.memory).field("threads", &self.threads).finish_non_exhaustive()
    }
}

/// Limits that have begun to run, and that several searches in a row may share.
pub(crate) struct Budget<'a> {
    pub limits: Limits<'a>,
    #[cfg(feature = "bigger")]
    start: web_time::Instant,
    pub spent: u64,
    /// Whether the last search was told to stop.
    pub was_cut_short: bool,
}

impl<'a> Budget<'a> {
    pub fn start(limits: Limits<'a>) -> Self {
        Self {
            limits,
            #[cfg(feature = "bigger")]
            start: web_time::Instant::now(),
            spent: 0,
            was_cut_short: false,
        }
    }

    /// One of `parts` equal parts of what is left.
    pub fn share(&self, parts: u32) -> Share {
        let until = |time: Duration| {
            let now = self.elapsed();
            now + time.saturating_sub(now) / parts
        };
        Share {
            until: self.limits.time.map(until),
            nodes: self
                .limits
                .nodes
                .map(|nodes| nodes.saturating_sub(self.spent) / u64::from(parts)),
        }
    }

    /// The nodes of `share`, where a microsecond counts as one.
    pub fn about_nodes(&self, share: Share) -> u64 {
        let by_time =
            share.until.map(|until| until.saturating_sub(self.elapsed()).as_micros() as u64);
        by_time.into_iter().chain(share.nodes).min().unwrap_or(u64::MAX)
    }

    /// Gives `work` a stop closure for `share`.
    pub fn spend<T>(&mut self, share: Share, work: impl FnOnce(Stop<'_>) -> T) -> T {
        let before = self.spent;
        self.was_cut_short = false;
        work(&mut |nodes| {
            self.spent = before + nodes;
            self.was_cut_short |= share.nodes.is_some_and(|limit| nodes >= limit)
                || share.until.is_some_and(|until| self.elapsed() >= until)
                || self.is_cancelled();
            self.was_cut_short
        })
    }

    /// Whether a limit has been reached, or the caller has asked to stop.
    pub fn is_spent(&mut self) -> bool {
        self.spend(self.share(1), |stop| stop(0))
    }

    /// Whether the caller's own function says to stop.
    pub fn is_cancelled(&self) -> bool {
        self.limits.stop.is_some_and(|stop| stop(self.spent))
    }

    #[cfg(feature = "bigger")]
    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Nothing on 3×3 takes any time, so that build needs no clock.
    #[cfg(not(feature = "bigger"))]
    pub fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

/// A part of a [`Budget`].
#[derive(Clone, Copy)]
pub(crate) struct Share {
    /// Counted from the budget's start.
    pub until: Option<Duration>,
    pub nodes: Option<u64>,
}

impl Share {
    /// The same, but with at most this many nodes.
    pub fn at_most(self, nodes: u64) -> Self {
        Self { nodes: Some(self.nodes.map_or(nodes, |limit| limit.min(nodes))), ..self }
    }
}
