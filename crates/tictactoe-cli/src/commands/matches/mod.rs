//! `tictactoe match`.

mod brain;
mod player;

use std::path::PathBuf;

use clap::{ArgGroup, Args, value_parser};
use tictactoe_core::Odds;
use tictactoe_core::minimax::Tally;
use tictactoe_games::{Bot, Game, Mark, Outcome, Variant};
use tictactoe_reader::{Ending, GameResult};

use self::player::{Answer, Entrant, Player};
use crate::archive::Archive;
use crate::args::{self, Certificate, Effort, Seed, Setup};
use crate::failure::{Failure, Result, warn};
use crate::reports::{Format, OddsReport, Printer};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe match hard random
  tictactoe match easy normal --moves 5
  tictactoe match normal easy --game 5,5,4 --rounds 10 --seed 1
  tictactoe match proof:draw.proof normal --rounds 2
  tictactoe match master engine:./pbrain-other --game renju --openings openings.txt --time 0.4";

#[derive(Debug, Args)]
#[command(group = ArgGroup::new("played").args(["rounds", "openings"]).multiple(true))]
#[command(mut_arg("seed", |seed| seed.requires("played")))]
pub struct Match {
    /// The level that plays X, engine:PATH for a program that speaks the Gomocup protocol, or proof:PATH for a certificate
    #[arg(value_parser = player::Parser)]
    x_level: Entrant,

    /// The same for O
    #[arg(value_parser = player::Parser, hide_possible_values = true)]
    o_level: Entrant,

    /// Play this many games and count. Without it the odds are exact, on 3×3 only
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    rounds: Option<u64>,

    /// Play each opening in this file twice, the second time with the sides swapped
    #[arg(long, value_name = "PATH", conflicts_with = "from")]
    openings: Option<PathBuf>,

    #[command(flatten)]
    seed: Seed,

    /// Begin each game at this position
    #[arg(long, value_name = "POSITION", value_parser = args::text(), allow_hyphen_values = true)]
    from: Option<String>,

    /// Add the games to this file: .sgf, .psq, or else a list of moves
    #[arg(long, value_name = "PATH", requires = "played")]
    save: Option<PathBuf>,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    effort: Effort,
}

impl Match {
    pub fn start(&self) -> Result {
        let names = [&self.x_level, &self.o_level].map(Entrant::to_string);
        if self.openings.is_none() && self.rounds.is_none() {
            return self.exact(&names);
        }
        let certificates = [self.x_level.certificate()?, self.o_level.certificate()?];
        let proof = certificates.iter().flatten().next();
        match &self.openings {
            Some(path) => {
                let setup =
                    proof.map(Certificate::variant).transpose()?.map(|it| self.setup.or_game(it));
                let openings = Vec::from_iter(
                    args::read_games(path, setup.as_ref().unwrap_or(&self.setup))?
                        .into_iter()
                        .map(|it| it.game),
                );
                if let Some(index) =
                    openings.iter().position(|it| it.variant() != openings[0].variant())
                {
                    return Err(Failure::Refused(format!(
                        "opening {} is of another game than the first",
                        index + 1
                    )));
                }
                if let Some(index) = openings.iter().position(|game| game.outcome().is_some()) {
                    return Err(Failure::Refused(format!("opening {} is already over", index + 1)));
                }
                self.play(&names, certificates, &openings)
            }
            None => {
                let from = self.from.as_deref();
                let opening = proof
                    .map_or_else(|| self.setup.game(from), |it| it.opening(&self.setup, from))?;
                self.play(&names, certificates, &[opening])
            }
        }
    }

    fn exact(&self, names: &[String; 2]) -> Result {
        let (Entrant::Level(x), Entrant::Level(o)) = (&self.x_level, &self.o_level) else {
            return Err(Failure::Usage(
                "an engine or a proof has no exact odds: add --rounds N".into(),
            ));
        };
        let refusal = |_| Failure::Usage("exact odds are for 3×3 only: add --rounds N".into());
        let start = self.setup.game(self.from.as_deref())?.board().tictactoe().map_err(refusal)?;
        [x, o]
            .into_iter()
            .try_for_each(|&level| Bot::for_game(Variant::default(), level, 0).map(drop))?;
        let odds = Odds::between(&x.difficulty(), &o.difficulty(), &start);
        Ok(Printer::print_one(self.format, &OddsReport::exact(names, odds))?)
    }

    fn play(
        &self,
        names: &[String; 2],
        [x, o]: [Option<Certificate>; 2],
        openings: &[Game],
    ) -> Result {
        let rounds = self.rounds.unwrap_or(2 * openings.len() as u64);
        let (variant, seed, swaps) =
            (openings[0].variant(), self.seed.or_random()?, self.openings.is_some());
        // With one seed, the two sides would make the same draws.
        let mut players = [
            self.x_level.enter(x, variant, seed, &self.effort)?,
            self.o_level.enter(o, variant, !seed, &self.effort)?,
        ];
        let starts = Vec::from_iter(openings.iter().map(Game::start));
        let archive = self.save.as_deref().map(|path| Archive::open(path, &starts)).transpose()?;

        // The second tally counts as if the first player were always X.
        let (watch, mut by_side, mut by_player) =
            (Watch::new("games")?, Tally::default(), Tally::default());
        watch.over(|stop| {
            for round in (0..rounds).take_while(|&round| !stop(round)) {
                let is_swapped = swaps && round % 2 == 1;
                let seats = if is_swapped { [1, 0] } else { [0, 1] };
                let mut game = openings[(round / 2 % openings.len() as u64) as usize].clone();
                let Some(result @ GameResult { outcome, .. }) =
                    self.play_one(&mut game, &mut players, seats, &|_| stop(round))?
                else {
                    break;
                };
                by_side.record(outcome);
                by_player.record(
                    outcome
                        .winner()
                        .filter(|_| is_swapped)
                        .map_or(outcome, |it| Outcome::Win(it.opponent())),
                );
                if let Some(archive) = &archive {
                    archive.add(&game, seats.map(|seat| names[seat].as_str()), result)?;
                }
            }
            Result::<()>::Ok(())
        })?;
        if by_side.total() > 0 {
            Printer::print_one(
                self.format,
                &OddsReport::played(names, swaps, by_side, by_player, seed),
            )?;
        }
        watch.uninterrupted()
    }

    /// The result, unless `stop` cut the game short. `seats` gives the player of X, then of O.
    fn play_one(
        &self,
        game: &mut Game,
        players: &mut [Player; 2],
        seats: [usize; 2],
        stop: crate::watch::Stop<'_>,
    ) -> Result<Option<GameResult>> {
        players.iter_mut().try_for_each(Player::begin_game)?;
        let (limits, is_slow) = (self.effort.limits().stop(stop), !game.variant().is_solved());
        while game.outcome().is_none() {
            let turn = game.turn();
            let answer = players[seats[usize::from(turn == Mark::O)]].choose(game, limits, stop)?;
            let fault = match answer {
                _ if is_slow && stop(0) => return Ok(None),
                Answer::Move(mv) => {
                    game.play(mv).err().map(|why| format!("it played {mv}, but {why}"))
                }
                Answer::Forfeit(why) => Some(why),
            };
            if let Some(why) = fault {
                warn(format_args!("{turn} forfeits a game: {why}"));
                return Ok(Some(GameResult {
                    outcome: Outcome::Win(turn.opponent()),
                    ending: Ending::Forfeit,
                }));
            }
        }
        Ok(game.outcome().map(|outcome| GameResult { outcome, ending: Ending::Board }))
    }
}
