use std::any::Any;
use std::time::Duration;

use crate::error::Error;
use crate::estimate::{Estimate, Estimator};
use crate::game::Game;
use crate::level::Level;
use crate::limits::{Budget, Limits, Share};
use crate::notation::Move;
use crate::rules::{Playable, dispatch};
use crate::strength::{Strength, VIEWS, below, scramble};
use crate::variant::Variant;

const MASTER_TIME: Duration = Duration::from_secs(1);
/// With fewer stones than this on the board, the engine varies its play: it takes any of so many
/// best moves whose chance is so close to the best one's.
const OPENING_STONES: usize = 4;
const OPENING_MOVES: usize = 4;
const OPENING_SLACK: f64 = 0.03;

/// A computer player, for any game. It sees the game's history.
///
/// With no limits, each level has a budget of its own. Below `Master` that counts nodes, so one seed
/// gives one game on every platform, the same as the core's bots play.
///
/// ```
/// use tictactoe_games::{Board, Bot, Game, Level, Limits, Outcome};
///
/// let mut game = Game::new(Board::new("terni".parse()?));
/// let mut bot = Bot::new(Level::Hard, 42);
/// while let Some(mv) = bot.choose(&game, Limits::new())? {
///     game.play(mv)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Bot {
    level: Level,
    seed: u64,
    /// The core's bot for each kind of game that it has met.
    players: Vec<Box<dyn Any + Send>>,
    engine: Estimator,
    /// How often it has picked one of the engine's moves at random.
    picks: u64,
}

impl Bot {
    /// A player of this level.
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, players: Vec::new(), engine: Estimator::default(), picks: 0 }
    }

    /// A player that is known to play `variant`, so that a wrong level shows before the game begins.
    ///
    /// # Errors
    /// If that game has no such level.
    pub fn for_game(variant: Variant, level: Level, seed: u64) -> Result<Self, Error> {
        let mut bot = Self::new(level, seed);
        bot.uses_engine(variant)?;
        dispatch!(AnyBoard, variant.empty, |_: P| bot.player::<P>().map(|_| ()))?;
        Ok(bot)
    }

    /// How well it plays.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// The seed that it began with.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// A legal move, or `None` if the game is over. However soon it is stopped, the move is sensible.
    ///
    /// # Errors
    /// If the game has no such level, or the engine cannot have its memory.
    pub fn choose(&mut self, game: &Game, limits: Limits<'_>) -> Result<Option<Move>, Error> {
        let budget = &mut Budget::start(limits);
        self.choose_within(game, budget, budget.share(1))
    }

    /// Each move that [`choose`](Self::choose) might give, with its probability.
    ///
    /// # Errors
    /// As `choose`.
    pub fn choices(&mut self, game: &Game, limits: Limits<'_>) -> Result<Vec<(Move, f64)>, Error> {
        let budget = &mut Budget::start(limits);
        self.choices_within(game, budget, budget.share(1))
    }

    pub(crate) fn choose_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Option<Move>, Error> {
        if game.outcome().is_some() {
            return Ok(None);
        } else if self.uses_engine(game.variant())? {
            self.picks += 1;
            if let Some((strength, share)) = self.overlooker(share) {
                return strength.move_in_view(
                    game,
                    scramble(scramble(self.seed) ^ self.picks) % VIEWS,
                    budget,
                    share,
                );
            }
            let moves = self.engine_moves(game, budget, share)?;
            // The next number of a Weyl sequence, whose high bits are well spread.
            let roll = self.seed.wrapping_add(self.picks << 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            return Ok(moves.get(below(roll, moves.len())).copied());
        }
        dispatch!(AnyGame, &game.history, |history: P| {
            let (player, share) = self.ready_player::<P>(budget, share)?;
            let choice = budget.spend(share, |stop| P::choose(player, history, stop));
            Ok(choice.map(|mv| P::from_core(mv, game.grid)))
        })
    }

    pub(crate) fn choices_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Vec<(Move, f64)>, Error> {
        if game.outcome().is_some() {
            return Ok(Vec::new());
        } else if self.uses_engine(game.variant())? {
            let moves = match self.overlooker(share) {
                None => self.engine_moves(game, budget, share)?,
                Some((strength, share)) => {
                    let views =
                        (0..VIEWS).map(|view| strength.move_in_view(game, view, budget, share));
                    views.filter_map(Result::transpose).collect::<Result<_, _>>()?
                }
            };
            let chance =
                |mv| moves.iter().filter(|&&it| it == mv).count() as f64 / moves.len() as f64;
            let firsts =
                moves.iter().enumerate().filter(|&(index, mv)| !moves[..index].contains(mv));
            return Ok(firsts.map(|(_, &mv)| (mv, chance(mv))).collect());
        }
        dispatch!(AnyGame, &game.history, |history: P| {
            let (player, share) = self.ready_player::<P>(budget, share)?;
            let choices = budget.spend(share, |stop| P::choices(player, history, stop));
            Ok(choices
                .into_iter()
                .map(|(mv, chance)| (P::from_core(mv, game.grid), chance))
                .collect())
        })
    }

    /// Its strength and its part of `share`, if it is a level that overlooks stones.
    fn overlooker(&self, share: Share) -> Option<(Strength, Share)> {
        let Level::Numbered(strength) = self.level else { return None };
        strength
            .nodes()
            .filter(|_| cfg!(feature = "engine") && strength.overlooks())
            .map(|nodes| (strength, share.at_most(nodes)))
    }

    /// `share`, with the strongest level's own time if the caller has set no limit.
    fn timed(&self, budget: &Budget<'_>, share: Share) -> Share {
        let is_open_ended =
            matches!(self.level, Level::Master | Level::Numbered(_)) && !budget.limits.is_bounded();
        Share {
            until: is_open_ended.then(|| budget.elapsed() + MASTER_TIME).or(share.until),
            ..share
        }
    }

    /// The moves of which the engine plays one.
    fn engine_moves(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Vec<Move>, Error> {
        let nodes = self.level.engine_nodes();
        let share = nodes.map_or_else(|| self.timed(budget, share), |nodes| share.at_most(nodes));
        let is_opening = game.board().marks().iter().flatten().count() < OPENING_STONES;
        let lines = if is_opening { OPENING_MOVES } else { 1 };
        let found = self.engine.estimate(game, lines, budget, share, &mut |_| ())?;
        Ok(found.map_or_else(Vec::new, |Estimate { best, others, .. }| {
            let close = others.iter().filter(|it| best.win_chance - it.win_chance <= OPENING_SLACK);
            [&best].into_iter().chain(close).map(|line| line.mv).collect()
        }))
    }

    pub(crate) fn forget(&mut self) {
        self.engine.forget();
    }

    fn uses_engine(&self, variant: Variant) -> Result<bool, Error> {
        if matches!(self.level, Level::Numbered(_)) && !variant.is_five_in_a_row() {
            return Err(Error::NoNumberedLevels);
        }
        let is_wanted = matches!(self.level, Level::Expert | Level::Master | Level::Numbered(_))
            && variant.is_five_in_a_row();
        if is_wanted && !cfg!(feature = "engine") { Err(Error::NoEngine) } else { Ok(is_wanted) }
    }

    /// The game's own player, ready for a search, and the share that it gets.
    fn ready_player<P: Playable>(
        &mut self,
        budget: &Budget<'_>,
        share: Share,
    ) -> Result<(&mut P::Bot, Share), Error> {
        if !P::HAS_MASTER {
            return Ok((self.player::<P>()?, share));
        }
        let share = self.timed(budget, share);
        let player = self.player::<P>()?;
        P::expect_nodes(player, budget.about_nodes(share));
        Ok((player, share))
    }

    fn player<P: Playable>(&mut self) -> Result<&mut P::Bot, Error> {
        if !self.players.iter().any(|player| player.is::<P::Bot>()) {
            self.players.push(Box::new(P::bot(self.level, self.seed)?));
        }
        let mut players = self.players.iter_mut();
        Ok(players.find_map(|player| player.downcast_mut()).expect("it has just been added"))
    }
}
