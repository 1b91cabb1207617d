//! Numbered jobs on several threads.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use anyhow::Result;

/// The results of `job` for each number, in order. `threads` defaults to the cores.
pub fn map<T: Send>(
    numbers: Range<u64>,
    threads: Option<NonZeroUsize>,
    job: impl Fn(u64) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let threads = threads.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let next = AtomicU64::new(numbers.start);
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        Vec::from_iter(taken.take_while(|&number| number < numbers.end).map(|n| (n, job(n))))
    };
    let mut results = thread::scope(|scope| {
        let workers = Vec::from_iter((0..threads).map(|_| scope.spawn(work)));
        let join = |worker: thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        Vec::from_iter(workers.into_iter().flat_map(join))
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
