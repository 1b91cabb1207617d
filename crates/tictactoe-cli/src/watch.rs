//! Watching over long work: its time limit, its progress line and Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::failure::{Failure, Result};
use crate::words::Grouped;

/// Told how much work is done, it says whether to stop.
pub type Stop<'a> = &'a mut dyn FnMut(u64) -> bool;

/// Work shorter than this shows no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub struct Watch {
    limit: Duration,
    unit: &'static str,
    shows_progress: bool,
    /// With no work to stop, Ctrl-C ends the program as usual.
    idle: Arc<AtomicBool>,
    interrupted: Arc<AtomicBool>,
}

impl Watch {
    /// A watch over work that is counted in `unit`s.
    pub fn new(limit: Option<Duration>, unit: &'static str) -> Result<Self> {
        let (idle, interrupted) = (Arc::new(AtomicBool::new(true)), Arc::default());
        flag::register_conditional_default(SIGINT, Arc::clone(&idle))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&interrupted)))
            .map_err(|cause| Failure::cannot("listen for Ctrl-C", cause))?;
        let (limit, shows_progress) = (limit.unwrap_or(Duration::MAX), io::stderr().is_terminal());
        Ok(Self { limit, unit, shows_progress, idle, interrupted })
    }

    /// Runs one piece of work, which gets the whole time limit.
    pub fn over<T>(&self, work: impl FnOnce(Stop<'_>) -> T) -> T {
        let start = Instant::now();
        let mut progress = Progress::default();
        self.idle.store(false, SeqCst);
        let result = work(&mut |done| {
            let elapsed = start.elapsed();
            if self.shows_progress {
                progress.show(done, self.unit, elapsed);
            }
            elapsed >= self.limit || self.interrupted.load(SeqCst)
        });
        self.idle.store(true, SeqCst);
        progress.erase();
        result
    }

    /// Fails if Ctrl-C stopped the work. Call it once the partial result is printed.
    pub fn uninterrupted(&self) -> Result {
        if self.interrupted.load(SeqCst) { Err(Failure::Interrupted) } else { Ok(()) }
    }
}

/// One line of standard error, written over and over. It needs no escape codes.
#[derive(Default)]
struct Progress {
    shown_at: Duration,
    width: usize,
}

impl Progress {
    fn show(&mut self, done: u64, unit: &str, elapsed: Duration) {
        if elapsed >= self.shown_at + PROGRESS_INTERVAL {
            let seconds = elapsed.as_secs_f64();
            let line = format!("{} {unit} in {seconds:.1} s. Ctrl-C stops.", Grouped(done));
            *self = Self { shown_at: elapsed, width: line.len() };
            let _ = write!(io::stderr(), "\r{line}");
        }
    }

    fn erase(&self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width + "^C".len());
        }
    }
}
