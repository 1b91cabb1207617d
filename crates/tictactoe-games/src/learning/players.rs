//! Bots and the engine, for a whole batch.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::{Batch, action_of};
use crate::limits::Budget;
use crate::strength::{below, scramble};
use crate::{Bot, Error, Level, Limits, Solver};

/// The action for a game that is over.
pub const NO_ACTION: i64 = -1;
const BYTES_A_NODE: usize = 64;
const STACK_BYTES: usize = 16 << 20;

/// An action for each game. The threads of `limits` share out the games, and change no choice.
pub fn choose(
    batch: &dyn Batch,
    level: Level,
    seed: u64,
    limits: Limits<'_>,
) -> Result<Vec<i64>, Error> {
    let mut actions = vec![NO_ACTION; batch.count()];
    if level == Level::Random {
        batch.choose_at_random(seed, &mut actions);
        return Ok(actions);
    }
    let limits = with_fitting_table(limits, level.engine_nodes());
    // A part has a bot of its own. In a solved game, making one costs many moves.
    let part =
        if batch.position(0).is_some_and(|game| game.variant().is_solved()) { 256 } else { 1 };
    share_out(&mut actions, part, limits, |first, actions, limits| {
        let mut bot = Bot::new(level, scramble(seed ^ scramble(first as u64)));
        for (action, game) in
            actions.iter_mut().zip((first..).map_while(|index| batch.position(index)))
        {
            *action = bot.choose(&game, limits)?.map_or(NO_ACTION, |mv| action_of(mv) as i64);
        }
        Ok(())
    })?;
    Ok(actions)
}

/// For each game, the engine's action and its chance for the side to move, if it has an estimate.
pub fn estimate(batch: &dyn Batch, limits: Limits<'_>) -> Result<Vec<Option<(usize, f64)>>, Error> {
    let limits = with_fitting_table(limits, None);
    let mut estimates = vec![None; batch.count()];
    share_out(&mut estimates, 1, limits, |index, place, limits| {
        let estimate = batch.position(index).map(|game| Solver::new().estimate(&game, 1, limits));
        place[0] =
            estimate.transpose()?.flatten().map(|it| (action_of(it.best.mv), it.best.win_chance));
        Ok(())
    })?;
    Ok(estimates)
}

/// Each game's search begins with a new table, and one far larger than its nodes would cost more than they do.
fn with_fitting_table(limits: Limits<'_>, own_nodes: Option<u64>) -> Limits<'_> {
    let nodes = own_nodes.into_iter().chain(limits.nodes).min();
    limits.memory(
        limits.memory.or(nodes.map(|nodes| BYTES_A_NODE * nodes.clamp(1 << 10, 1 << 20) as usize)),
    )
}

/// Gives `work` each `part` of `results`, with its first index, until the caller says to stop.
fn share_out<T: Send>(
    results: &mut [T],
    part: usize,
    limits: Limits<'_>,
    work: impl Fn(usize, &mut [T], Limits<'_>) -> Result<(), Error> + Sync,
) -> Result<(), Error> {
    let parts = Mutex::new(results.chunks_mut(part).enumerate());
    let next = || parts.lock().unwrap_or_else(PoisonError::into_inner).next();
    let run = || {
        let mut parts =
            std::iter::from_fn(next).take_while(|_| !Budget::start(limits).is_cancelled());
        parts.try_for_each(|(number, results)| {
            work(number * part, results, limits.threads(NonZeroUsize::MIN))
        })
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its work.
        let spawn =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run).ok();
        let helpers = Vec::from_iter((1..limits.threads.map_or(1, usize::from)).filter_map(spawn));
        let own = run();
        helpers
            .into_iter()
            .map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .fold(own, Result::and)
    })
}

/// A number from 0 up to `count`, for the game with this `index`.
#[inline]
pub(super) const fn roll(seed: u64, index: usize, count: usize) -> usize {
    let bits = scramble(seed.wrapping_add((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)));
    below(bits, count)
}
