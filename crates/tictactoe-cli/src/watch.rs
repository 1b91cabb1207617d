//! Watching over long work: its progress line and Ctrl-C.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::english::Grouped;
use crate::failure::{Failure, Result};

/// Work shorter than this shows no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// Is told how much work is done, and says whether to stop.
pub type Stop<'a> = &'a (dyn Fn(u64) -> bool + Sync);

pub struct Watch {
    unit: &'static str,
    shows_progress: bool,
    /// With no work to stop, Ctrl-C ends the program as usual.
    idle: Arc<AtomicBool>,
    interrupted: Arc<AtomicBool>,
}

impl Watch {
    /// A watch over work that is counted in `unit`s.
    pub fn new(unit: &'static str) -> Result<Self> {
        let (idle, interrupted) = (Arc::new(AtomicBool::new(true)), Arc::default());
        flag::register_conditional_default(SIGINT, Arc::clone(&idle))
            .and_then(|_| flag::register(SIGINT, Arc::clone(&interrupted)))
            .map_err(|cause| Failure::cannot("listen for Ctrl-C", cause))?;
        Ok(Self { unit, shows_progress: io::stderr().is_terminal(), idle, interrupted })
    }

    /// Runs one piece of work. That often says how much it has done, and is told whether to stop.
    pub fn over<T>(&self, work: impl FnOnce(Stop<'_>) -> T) -> T {
        let (start, progress) =
            (self.shows_progress.then(Instant::now), Mutex::<Progress>::default());
        let progress = || progress.lock().unwrap_or_else(PoisonError::into_inner);
        self.idle.store(false, SeqCst);
        let result = work(&|done| {
            if let Some(start) = start {
                progress().show(done, self.unit, start.elapsed());
            }
            self.interrupted.load(SeqCst)
        });
        self.idle.store(true, SeqCst);
        progress().erase();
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
            self.shown_at = elapsed;
            self.width = line.len().max(self.width);
            let _ = write!(io::stderr(), "\r{line:0$}", self.width);
        }
    }

    fn erase(&self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width + "^C".len());
        }
    }
}
