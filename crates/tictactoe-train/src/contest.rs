//! A pair of games between two versions of the engine, from one opening, with the colours swapped.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use rand::SeedableRng;
use tictactoe_core::gomoku::{Board, Rules};
use tictactoe_engine::training::{self, Network, Tuning};
use tictactoe_engine::{Engine, Limits};

use crate::{Random, opening};

/// A game with this many stones is called a draw.
const MAX_STONES: usize = 140;

#[derive(clap::Args)]
pub struct Conditions {
    /// The rule set
    #[arg(long, default_value = "gomoku")]
    game: Rules,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    side: usize,
    /// The nodes of a move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The milliseconds of a move, in place of nodes. Keep the cores otherwise idle
    #[arg(long)]
    time: Option<u64>,
    /// The number of the first opening
    #[arg(long, default_value_t = 0)]
    pub seed: u32,
    /// The games to play at once [default: one for each core]
    #[arg(long)]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Clone)]
pub struct Contestant {
    pub network: Arc<Network>,
    pub tuning: Tuning,
}

impl Contestant {
    /// Reads changes to the built-in engine, such as `network=FILE,prune_base=90`.
    pub fn parse(changes: &str) -> Result<Self> {
        let mut contestant = Self { network: Network::built_in(), tuning: Tuning::default() };
        for change in changes.split(',').filter(|change| !change.is_empty()) {
            let (name, value) = change.split_once('=').context("a change is NAME=VALUE")?;
            if name == "network" {
                let network = Network::read(&std::fs::read(value)?);
                contestant.network = network.context("it is not a version 2 network")?.into();
            } else {
                let mut constants = contestant.tuning.constants().into_iter();
                let constant = constants.find(|constant| constant.0 == name);
                *constant.with_context(|| format!("no constant is called {name:?}"))?.1 =
                    value.parse()?;
            }
        }
        Ok(contestant)
    }

    fn engine(&self, bytes: usize) -> Result<Engine> {
        Ok(training::engine(self.network.clone(), self.tuning, bytes)?)
    }
}

impl Conditions {
    /// The first contestant's mean score in pair `number`, from 0 to 1.
    pub fn play_pair(&self, contestants: [&Contestant; 2], number: u64) -> Result<f64> {
        // Self-play has other seeds, so these are openings that it has not learnt from.
        let random = &mut Random::seed_from_u64(!(number + u64::from(self.seed)));
        let judge = &mut Contestant::parse("")?.engine(1 << 16)?;
        let (_, start) =
            opening::balanced(Board::with_side(self.game, self.side)?, judge, 0.08, 100, random);
        let [first, second] = contestants;
        Ok((self.play([first, second], start)? + 1.0 - self.play([second, first], start)?) / 2.0)
    }

    /// The score of the contestant who moves first. A side that sees its own loss resigns.
    fn play(&self, contestants: [&Contestant; 2], mut board: Board) -> Result<f64> {
        let (limits, nodes) = match self.time {
            Some(time) => {
                (Limits::new().time(Duration::from_millis(time)), time.saturating_mul(2000))
            }
            None => (Limits::new().nodes(self.nodes), self.nodes),
        };
        let bytes = 64 * nodes.min(1 << 20) as usize;
        let mut engines = [contestants[0].engine(bytes)?, contestants[1].engine(bytes)?];
        for mover in (0..2).cycle().take(MAX_STONES - board.mark_count()) {
            let Some(report) = engines[mover].search(&board, limits) else { break };
            board.play(report.best_move)?;
            if board.outcome().is_some_and(|outcome| outcome.winner().is_some()) {
                return Ok(1.0 - mover as f64);
            } else if report.win_chance == 0.0 {
                return Ok(mover as f64);
            }
        }
        Ok(0.5)
    }
}
