//! What `INFO` has said.

use std::num::NonZeroUsize;
use std::time::Duration;

use tictactoe_core::gomoku::Rules;
use tictactoe_engine::Limits;
use tictactoe_games::Board;
use tictactoe_reader::{gomocup, quote};

const DEFAULT_TURN: Duration = Duration::from_secs(1);
const LONGEST_OPENING_SEARCH: Duration = Duration::from_secs(2);
/// Kept back from each time limit, for the reply to reach the manager.
const MARGIN: Duration = Duration::from_millis(25);
/// What the process needs beside its table, and what each thread adds.
const OVERHEAD_BYTES: usize = 16 << 20;
const THREAD_BYTES: usize = 2 << 20;
const MAX_TABLE_BYTES: usize = 256 << 20;
/// A search visits about a million positions a second, and this holds them with room to spare.
const TABLE_BYTES_A_SECOND: usize = 32 << 20;
const NO_CLOCK: i64 = i32::MAX as i64;

#[derive(Default)]
pub struct Settings {
    /// Whether the manager is Yixin-Board.
    pub is_yixin: bool,
    rule: i64,
    turn: Option<Duration>,
    game: Option<Duration>,
    /// What is left of the game's time, where the manager has said so or moves have used some.
    left: Option<Duration>,
    memory: Option<usize>,
    threads: Option<NonZeroUsize>,
    depth: Option<u32>,
    nodes: Option<u64>,
    /// A value that could not be read, and has not been reported yet.
    unreadable: Option<String>,
}

impl Settings {
    pub fn set(&mut self, key: &str, value: &str) {
        const KEYS: [&str; 8] = [
            "rule",
            "timeout_turn",
            "timeout_match",
            "time_left",
            "max_memory",
            "thread_num",
            "max_depth",
            "max_node",
        ];
        let Ok(number) =
            value.parse::<i128>().map(|number| number.clamp(-1, i64::MAX.into()) as i64)
        else {
            if KEYS.contains(&key) {
                self.unreadable =
                    Some(format!("{key} must be a whole number, not {}", quote(value)));
            }
            return;
        };
        let (time, positive) = (
            Duration::from_millis(number.max(0) as u64),
            u64::try_from(number).ok().filter(|&n| n > 0),
        );
        let size = positive.map(|number| usize::try_from(number).unwrap_or(usize::MAX));
        match key {
            "rule" => self.rule = number,
            "timeout_turn" => self.turn = Some(time),
            "timeout_match" => self.game = positive.map(|_| time),
            "time_left" => self.left = Some(if number < NO_CLOCK { time } else { Duration::MAX }),
            "max_memory" => self.memory = size,
            "thread_num" => self.threads = size.and_then(|count| NonZeroUsize::new(count.min(256))),
            "max_depth" => {
                self.depth = positive.map(|depth| u32::try_from(depth).unwrap_or(u32::MAX));
            }
            "max_node" => self.nodes = positive,
            _ => {}
        }
    }

    /// Why the settings cannot be met, if they cannot.
    pub fn check(&mut self) -> Result<(), String> {
        self.unreadable.take().map_or(Ok(()), Err)?;
        self.rules().and(self.table_bytes()).map(drop)
    }

    pub fn rules(&self) -> Result<Rules, String> {
        match self.rule {
            2 if !self.is_yixin => {
                return Err("rule 2, the continuous game, is not played: renju is 4".into());
            }
            8 => {
                return Err(
                    "rule 8, caro in which six win, is not played: with exactly five it is 9"
                        .into(),
                );
            }
            _ => {}
        }
        let board =
            gomocup::game_numbered(self.rule).and_then(|game| Board::new(game).five_in_a_row());
        let unknown = || format!("rule {} is not known: use 0, 1, 4 or 9", self.rule);
        board.map(|board| board.rules()).ok_or_else(unknown)
    }

    /// As many of the threads that were asked for as the memory allows.
    pub fn threads(&self) -> NonZeroUsize {
        let room = self
            .memory
            .map_or(usize::MAX, |bytes| bytes.saturating_sub(OVERHEAD_BYTES) / (2 * THREAD_BYTES));
        NonZeroUsize::new(self.threads.map_or(1, usize::from).min(room))
            .unwrap_or(NonZeroUsize::MIN)
    }

    pub fn table_bytes(&self) -> Result<usize, String> {
        let needed = OVERHEAD_BYTES + THREAD_BYTES * self.threads().get();
        let room = self.memory.unwrap_or(usize::MAX).checked_sub(needed);
        let room = room.ok_or_else(|| format!("max_memory must be at least {needed} bytes"))?;
        let seconds =
            self.turn.unwrap_or(DEFAULT_TURN).as_secs_f64().max(0.25) * self.threads().get() as f64;
        Ok(((seconds * TABLE_BYTES_A_SECOND as f64) as usize).min(MAX_TABLE_BYTES).min(room))
    }

    /// The limits for a turn, of which `spent` has gone already.
    pub fn limits(&self, spent: Duration) -> Limits {
        let usable = |time: Duration| time.saturating_sub(spent + MARGIN.min(time / 3));
        let clock = self.left.or(self.game).filter(|&left| left != Duration::MAX);
        let is_bounded = clock.is_some() || self.nodes.is_some() || self.depth.is_some();
        let turn = self.turn.or((!is_bounded).then_some(DEFAULT_TURN));
        let limits = Limits::new()
            .nodes(self.nodes.unwrap_or(u64::MAX))
            .depth(self.depth.unwrap_or(u32::MAX));
        let limits = turn.map_or(limits, |time| limits.time(usable(time)));
        clock.map_or(limits, |left| limits.clock(usable(left.saturating_sub(8 * MARGIN))))
    }

    /// The time for one of the several searches that choose an opening.
    pub fn opening_time(&self) -> Duration {
        let clock = self.left.or(self.game).map_or(Duration::MAX, |left| left / 30);
        (self.turn.unwrap_or(DEFAULT_TURN) / 4).min(clock).min(LONGEST_OPENING_SEARCH)
    }

    /// Keeps the game's clock, for a manager that does not send `time_left`.
    pub fn charge(&mut self, spent: Duration) {
        let left = self.left.or(self.game).filter(|&left| left != Duration::MAX);
        self.left = left.map(|left| left.saturating_sub(spent)).or(self.left);
    }

    pub fn begin_game(&mut self) {
        self.left = self.left.filter(|_| self.game.is_none());
    }
}
