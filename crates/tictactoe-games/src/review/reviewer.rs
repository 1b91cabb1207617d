//! Finding out what each position and move of a game is worth, within one budget.

use tictactoe_core::Value;

use super::MoveReview;
use crate::analysis::{Analysis, Verdict};
use crate::error::Error;
use crate::estimate::Line;
use crate::game::Game;
use crate::limits::{Budget, Limits, Share};
use crate::notation::Move;
use crate::solver::Solver;

/// With no limits, the nodes for each move of the game.
const NODES_A_MOVE: u64 = 400_000;
/// No one search gets more than one in so many of the whole game's nodes. Otherwise positions that
/// are settled at once would leave their shares to make the others slow.
const LEAST_PARTS: u64 = 16;
/// While the engine gives each side at least this chance, a win is unlikely to be proved, and the
/// solver gets only a few nodes to look for a draw.
const LEAST_EVEN_CHANCE: f64 = 0.2;
const NODES_WHEN_EVEN: u64 = 10_000;

/// What is known of a position, for the side to move there.
#[derive(Default)]
pub(super) struct Standing {
    pub value: Option<Value>,
    /// A move that keeps a proved value.
    pub proof: Option<Move>,
    pub engine: Option<Line>,
    /// The engine's chance, or what a proof makes of it.
    pub chance: Option<f64>,
}

pub(super) struct Reviewer<'a> {
    pub solver: &'a mut Solver,
    pub budget: Budget<'a>,
    has_engine: bool,
}

impl<'a> Reviewer<'a> {
    pub fn new(solver: &'a mut Solver, game: &Game, limits: Limits<'a>) -> Self {
        let nodes = NODES_A_MOVE * (game.moves().len() as u64 + 1);
        let budget = Budget::start(if limits.is_bounded() { limits } else { limits.nodes(nodes) });
        let has_engine =
            cfg!(feature = "engine") && game.variant().is_five_in_a_row() && !limits.is_zero();
        solver.engine.forget();
        Self { solver, budget, has_engine }
    }

    /// What the position of `game` is worth. `played` is what its next move is proved to be worth.
    pub fn standing(&mut self, game: &Game, played: Option<Value>) -> Result<Standing, Error> {
        let mut standing = Standing::default();
        let ending = game.outcome().map(|outcome| outcome.value_for(game.turn()));
        let mut value = ending.or(played.filter(|&value| value == Value::Win));
        if value.is_none() && !self.is_late(game) {
            standing.engine = self.estimate(game)?;
            standing.chance = standing.engine.as_ref().map(|line| line.win_chance);
            let is_even = standing.chance.is_some_and(|it| it.min(1.0 - it) >= LEAST_EVEN_CHANCE);
            let share =
                self.share(game, 1).at_most(if is_even { NODES_WHEN_EVEN } else { u64::MAX });
            let solution = self.solver.solve_within(game, &mut self.budget, share)?;
            (value, standing.proof) = (solution.verdict.value, solution.best_move);
        }
        self.settle(&mut standing, value);
        Ok(standing)
    }

    /// Reviews `mv`, which leads from the position of `game` to the one that stands as `after`.
    pub fn judge(
        &mut self,
        game: &Game,
        mv: Move,
        after: &Standing,
    ) -> Result<(Standing, MoveReview), Error> {
        let value = after.value.map(|value| -value);
        let mut before = self.standing(game, value)?;
        let may_be_mistake = match before.value {
            Some(best) => best > value.unwrap_or(Value::Draw),
            None => value == Some(Value::Loss),
        };
        let analysis = self.analysis(game, may_be_mistake)?;
        self.settle(&mut before, analysis.verdict.value);

        let played = analysis.of_move(mv);
        let all_lose = before.value.filter(|&best| best == Value::Loss);
        let value = value.or(played.and_then(|it| it.verdict.value)).or(all_lose);
        self.settle(&mut before, value.filter(|&value| value == Value::Win));
        let mut review = MoveReview {
            mv,
            mark: game.turn(),
            before: before.value,
            verdict: Verdict { value, plies: played.and_then(|it| it.verdict.plies) },
            reasons: played.map(|it| it.reasons).unwrap_or_default(),
            win_chance: after.chance.map(|chance| value.map_or(1.0 - chance, chance_of)),
            better: Vec::new(),
            is_better_proved: false,
            better_line: Vec::new(),
            threat: Vec::new(),
        };
        self.add_better(&mut review, game, &before, &analysis)?;
        if value == Some(Value::Loss) && before.value != value {
            review.threat = self.ending(game, mv)?;
        }
        Ok((before, review))
    }

    /// The proved ending that follows `mv`, if it can be found again.
    pub fn ending(&mut self, game: &Game, mv: Move) -> Result<Vec<Move>, Error> {
        // Few moves need one, so it may take the shares of several positions.
        let (mut next, share) = (game.clone(), self.capped(self.budget.share(4)));
        match next.play(mv) {
            Ok(()) => self.solver.variation_within(&next, &mut self.budget, share),
            Err(_) => Ok(Vec::new()),
        }
    }

    pub fn estimate(&mut self, game: &Game) -> Result<Option<Line>, Error> {
        if !self.has_engine {
            return Ok(None);
        }
        let share = self.share(game, 2);
        Ok(self
            .solver
            .engine
            .estimate(game, 1, &mut self.budget, share, &mut |_| ())?
            .map(|it| it.best))
    }

    /// One of `parts` of what the position of `game` may spend. Those before it are still to come.
    pub fn share(&self, game: &Game, parts: u32) -> Share {
        self.capped(self.budget.share(parts * (game.moves().len() as u32 + 1)))
    }

    fn capped(&self, share: Share) -> Share {
        self.budget.limits.nodes.map_or(share, |nodes| share.at_most(nodes / LEAST_PARTS))
    }

    /// The value of each move if `is_deep`, and otherwise only what shows without a search.
    fn analysis(&mut self, game: &Game, is_deep: bool) -> Result<Analysis, Error> {
        if self.is_late(game) {
            return Ok(Analysis::default());
        }
        let share = self.share(game, 1).at_most(if is_deep { u64::MAX } else { 0 });
        self.solver.analyze_within(game, &mut self.budget, share)
    }

    fn settle(&self, standing: &mut Standing, value: Option<Value>) {
        if let Some(value) = value {
            (standing.value, standing.chance) =
                (Some(value), self.has_engine.then_some(chance_of(value)));
        }
    }

    /// Whether the time has run out. Even a search with no budget takes a moment, and a game has many.
    fn is_late(&self, game: &Game) -> bool {
        let time = self.budget.limits.time.filter(|time| !time.is_zero());
        time.is_some_and(|time| self.budget.elapsed() >= time) && !game.variant().is_solved()
    }
}

fn chance_of(value: Value) -> f64 {
    f64::from(value as u8) / 2.0
}
