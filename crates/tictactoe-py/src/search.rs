//! Running a search within limits, without the GIL, and so that Ctrl-C stops it.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::exceptions::{PyRuntimeError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tictactoe_games::{Limits, Variant};

use crate::arguments::{whole, wrong_type};
use crate::output::invalid;

const DEFAULT_TIME: Duration = Duration::from_secs(3);
/// A deep proof needs more stack than a caller's thread may have.
const STACK_BYTES: usize = 16 << 20;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// The keyword arguments that bound a search. Unlike `Limits`, it can go to another thread.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bounds {
    time: Option<Duration>,
    nodes: Option<u64>,
    bytes: Option<usize>,
    threads: Option<NonZeroUsize>,
}

impl Bounds {
    pub fn new(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let mut bounds = Self::default();
        for (key, value) in keywords.into_iter().flatten() {
            match key.extract()? {
                "seconds" | "nodes" | "megabytes" | "threads" if value.is_none() => {}
                "seconds" => bounds.time = Some(seconds(&value)?),
                "nodes" => bounds.nodes = Some(whole("nodes", &value, 0..=u64::MAX)?),
                "megabytes" => {
                    let bytes = whole("megabytes", &value, 1..=1 << 20)? << 20;
                    bounds.bytes = Some(bytes.try_into().unwrap_or(usize::MAX));
                }
                "threads" => {
                    bounds.threads = NonZeroUsize::new(whole("threads", &value, 1..=256)? as usize);
                }
                _ => {
                    return Err(PyTypeError::new_err(format!(
                        "unexpected keyword argument {key:?}: \
                         the limits are seconds, nodes, megabytes and threads"
                    )));
                }
            }
        }
        Ok(bounds)
    }

    /// The same, with 3 seconds if nothing else ends the search.
    pub fn or_default_time(self) -> Self {
        Self { time: self.time.or(self.nodes.is_none().then_some(DEFAULT_TIME)), ..self }
    }

    /// Does `work` on a game. A solved one answers at once, and so needs no thread.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        variant: Variant,
        work: impl FnOnce(Limits<'_>) -> T + Send,
    ) -> PyResult<T> {
        if variant.is_solved() {
            return Ok(work(self.limits()));
        }
        self.run_apart(py, |limits, _| work(limits))
    }

    /// Does `work` on a thread of its own, while this one watches for signals. Its flag says
    /// that one has come, as its limits do.
    pub fn run_apart<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(Limits<'_>, &AtomicBool) -> T + Send,
    ) -> PyResult<T> {
        let is_interrupted = &AtomicBool::new(false);
        py.detach(|| {
            thread::scope(|scope| {
                let (alive, watch) = mpsc::channel::<()>();
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                let worker = builder.spawn_scoped(scope, move || {
                    let _alive = alive;
                    work(self.limits().stop(&|_| is_interrupted.load(Relaxed)), is_interrupted)
                })?;
                let mut signals = Ok(());
                while signals.is_ok()
                    && watch.recv_timeout(SIGNAL_INTERVAL) == Err(RecvTimeoutError::Timeout)
                {
                    signals = Python::attach(|py| py.check_signals());
                }
                is_interrupted.store(true, Relaxed);
                let result = worker.join();
                signals?;
                result.map_err(|_| PyRuntimeError::new_err("the search failed, which is a bug"))
            })
        })
    }

    fn limits(self) -> Limits<'static> {
        let limits = Limits::new().time(self.time).nodes(self.nodes).memory(self.bytes);
        limits.threads(self.threads.unwrap_or(NonZeroUsize::MIN))
    }
}

fn seconds(value: &Bound<'_, PyAny>) -> PyResult<Duration> {
    match value.extract::<f64>() {
        // Infinity becomes the longest time, which is half a million years.
        Ok(seconds @ 0.0..) => Ok(Duration::from_micros((seconds * 1e6) as u64)),
        Ok(_) => Err(invalid("seconds must be 0 or more")),
        Err(_) => Err(wrong_type("seconds", "a number", value)),
    }
}
