//! A certificate that is read and checked, and the player `proof:PATH` that follows it.

use std::path::Path;
use std::time::{Duration, Instant};

use clap::Args;
use tictactoe_checker::{Claim, Error, MAX_BYTES};
use tictactoe_games::{Board, Game, Mark, Move, Variant};
use tictactoe_prover::{NoMove, ProofPlayer};

use crate::args::{self, Setup};
use crate::failure::{Failure, Result};
use crate::watch::Watch;

/// What a player's name begins with, before the path of its certificate.
pub const PROOF: &str = "proof:";

#[derive(Debug, Args)]
pub struct CheckLimits {
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = args::seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,

    /// The most memory to take, the certificate included
    #[arg(long, value_name = "MB", default_value = "1000", value_parser = args::megabytes)]
    #[arg(allow_negative_numbers = true)]
    memory: u64,
}

impl CheckLimits {
    /// For a player, whose check a person can stop.
    pub const NONE: Self = Self { time: Duration::MAX, memory: u64::MAX };
}

/// A certificate that the checker has accepted.
pub struct Certificate {
    name: String,
    player: ProofPlayer,
}

impl Certificate {
    pub fn check(path: &Path, CheckLimits { time, memory }: &CheckLimits) -> Result<Self> {
        let (name, input) = args::open(path)?;
        if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES as u64) {
            return Err(Failure::Refused(format!("{name}: {}", Error::TooLarge)));
        }
        let (watch, start, bytes) =
            (Watch::new("positions")?, Instant::now(), args::bytes(*memory));
        let no_verdict = |why: String| Err(Failure::Refused(format!("{name}: no verdict: {why}")));
        let is_late = || start.elapsed() > *time;
        match watch.over(|stop| ProofPlayer::new(input, bytes, |count| stop(count) || is_late())) {
            Ok(player) => Ok(Self { name, player }),
            Err(Error::Stopped) if is_late() => no_verdict(format!(
                "the check takes over {} s; allow more with --time",
                time.as_secs_f64()
            )),
            Err(error @ Error::Memory) if *memory != CheckLimits::NONE.memory => {
                no_verdict(format!("{error}; --memory allows {memory} MB"))
            }
            Err(Error::Stopped) => Err(Failure::Interrupted),
            Err(error) => Err(Failure::Refused(format!("{name}: {error}"))),
        }
    }

    pub const fn claim(&self) -> &Claim {
        self.player.claim()
    }

    /// The side that is proved to lose, unless it is a draw.
    pub fn loser(&self) -> Option<Mark> {
        let mover = self.mover();
        [Some(mover), None, Some(mover.opponent())][self.claim().value() as usize]
    }

    pub fn variant(&self) -> Result<Variant> {
        self.claim().game().parse().map_err(|why| self.refusal(why))
    }

    /// A game of `variant` that begins at the certificate's position.
    pub fn start(&self, variant: Variant) -> Result<Game> {
        self.require(variant)?;
        let letters = self.claim().board().replace('/', "");
        let marks = letters.chars().map(|letter| letter.to_string().parse().ok());
        let board = Board::from_marks(variant, &Vec::from_iter(marks), Some(self.mover()));
        Ok(Game::new(board.map_err(|why| self.refusal(why))?))
    }

    /// The game that the flags set up. What they leave open is the certificate's.
    pub fn opening(&self, setup: &Setup, position: Option<&str>) -> Result<Game> {
        let setup = setup.or_game(self.variant()?);
        let (mover, stones) = (self.mover(), self.claim().board().matches(['X', 'O']).count());
        match position {
            Some(_) => setup.game(position),
            None if setup.turn_with(stones) == Some(mover.opponent()) => Err(self.refusal(
                format!("its position has {mover} to move, which --first and --turn cannot change"),
            )),
            None => Ok(setup.played_on(self.start(setup.variant()?)?)?),
        }
    }

    /// The strategy's move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game) -> Result<Option<Move>> {
        let variant = game.variant();
        self.require(variant)?;
        let start = game.start().mnk().ok_or_else(|| self.refusal(NoMove::OtherPosition))?;
        let cells = || variant.cells().zip(start.shape().cells());
        let name = |cell| cells().find(|pair| pair.1 == cell).map(|pair| pair.0);
        let mut plain = tictactoe_core::Game::new(start);
        for (_, cell) in game.moves().into_iter().filter_map(|mv| cells().find(|pair| pair.0 == mv))
        {
            plain.play(cell).map_err(|why| self.refusal(why))?;
        }
        match self.player.choose(&plain) {
            Ok(cell) => Ok(name(cell)),
            Err(NoMove::GameOver) => Ok(None),
            // The game may have other names for its cells.
            Err(NoMove::LeftTheProof { played, expected, .. }) => {
                let [played, expected] =
                    [played, expected].map(|cell| crate::english::joined(name(cell), ""));
                Err(self.refusal(format!(
                    "the game has left the proof, which plays {expected} and not {played}"
                )))
            }
            Err(why) => Err(self.refusal(why)),
        }
    }

    /// Fails if the strategy could answer none of the moves that keep `game` going.
    pub fn require_an_answer(&mut self, game: &Game) -> Result {
        let mut result = Ok(());
        for mv in game.legal_moves() {
            let mut next = game.clone();
            next.play(mv).map_err(|why| self.refusal(why))?;
            match self.choose(&next) {
                Ok(Some(_)) => return Ok(()),
                Ok(None) => {}
                Err(why) => result = Err(why),
            }
        }
        result
    }

    fn mover(&self) -> Mark {
        if self.claim().turn() == 'X' { Mark::X } else { Mark::O }
    }

    fn require(&self, variant: Variant) -> Result {
        match self.variant()?.is_same_game(&variant) {
            true => Ok(()),
            false => {
                Err(self
                    .refusal(format!("it is a proof of {}, not of {variant}", self.claim().game())))
            }
        }
    }

    pub fn refusal(&self, why: impl std::fmt::Display) -> Failure {
        Failure::Refused(format!("{}: {why}", self.name))
    }
}
