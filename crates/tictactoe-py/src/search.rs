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

/// A deep proof needs more stack than a caller's thread may have.
const STACK_BYTES: usize = 16 << 20;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// The limits that these keyword arguments give.
pub fn limits(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Limits<'static>> {
    keywords.into_iter().flatten().try_fold(Limits::new(), |limits, (key, value)| {
        Ok(match key.extract()? {
            "seconds" | "nodes" | "megabytes" | "threads" if value.is_none() => limits,
            "seconds" => limits.time(seconds(&value)?),
            "nodes" => limits.nodes(whole("nodes", &value, 0..=u64::MAX)?),
            "megabytes" => {
                let bytes = whole("megabytes", &value, 1..=1 << 20)? << 20;
                limits.memory(bytes.try_into().unwrap_or(usize::MAX))
            }
            "threads" => {
                let threads = whole("threads", &value, 1..=256)? as usize;
                limits.threads(NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN))
            }
            _ => {
                return Err(PyTypeError::new_err(format!(
                    "unexpected keyword argument {key:?}: \
                     the limits are seconds, nodes, megabytes and threads"
                )));
            }
        })
    })
}

/// Does `work` on a game. A solved one answers at once, and so needs no thread.
pub fn run<T: Send>(
    py: Python<'_>,
    variant: Variant,
    limits: Limits<'static>,
    work: impl FnOnce(Limits<'_>) -> T + Send,
) -> PyResult<T> {
    if variant.is_solved() {
        return Ok(work(limits));
    }
    run_apart(py, limits, |limits, _| work(limits))
}

/// Does `work` on a thread of its own, while this one watches for signals. Its flag says that one
/// has come, as its limits do.
pub fn run_apart<T: Send>(
    py: Python<'_>,
    limits: Limits<'static>,
    work: impl FnOnce(Limits<'_>, &AtomicBool) -> T + Send,
) -> PyResult<T> {
    let is_interrupted = &AtomicBool::new(false);
    py.detach(|| {
        thread::scope(|scope| {
            let (alive, watch) = mpsc::channel::<()>();
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            let worker = builder.spawn_scoped(scope, move || {
                let _alive = alive;
                work(limits.stop(&|_| is_interrupted.load(Relaxed)), is_interrupted)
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

fn seconds(value: &Bound<'_, PyAny>) -> PyResult<Duration> {
    match value.extract::<f64>() {
        // Infinity becomes the longest time, which is half a million years.
        Ok(seconds @ 0.0..) => Ok(Duration::from_micros((seconds * 1e6) as u64)),
        Ok(_) => Err(invalid("seconds must be 0 or more")),
        Err(_) => Err(wrong_type("seconds", "a number", value)),
    }
}
