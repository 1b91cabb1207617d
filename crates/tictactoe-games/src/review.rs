//! Going over a game, to find where it was decided.

use tictactoe_core::{Mark, Outcome, Reasons, Value};

use crate::analysis::{Analysis, Verdict};
use crate::error::Error;
use crate::estimate::Line;
use crate::game::Game;
use crate::limits::{Budget, Limits, Share};
use crate::notation::Move;
use crate::solver::Solver;

/// With no limits, the nodes for each move of the game.
const NODES_A_MOVE: u64 = 400_000;
/// A fall in the engine's chance that makes a move a mistake.
const MISTAKE: f64 = 0.15;
/// The engine's chance at which an unfinished game is taken to have a winner.
const WINNING: f64 = 0.85;
/// A side with this chance is still in the game, so a move that is proved to lose it is to blame.
const ALIVE: f64 = 0.05;
/// With more unrefuted moves than this, listing them teaches nothing.
const MOST_CHANCES: usize = 6;

/// What [`Solver::review`] says of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The move that lost the game, or in a draw the last that gave a win away, if there is one.
    pub turning_point: Option<TurningPoint>,
    /// Each move, first to last.
    pub moves: Vec<MoveReview>,
}

/// The move that decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its number, from 1.
    pub number: usize,
    /// Whether it is proved that the move changed the value. Otherwise this is an estimate.
    pub is_proved: bool,
}

/// One move of a [`Review`], as the side that played it sees it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveReview {
    /// The move.
    pub mv: Move,
    /// Who played it.
    pub mark: Mark,
    /// What the position before it is proved to be worth.
    pub before: Option<Value>,
    /// What the move is proved to be worth.
    pub verdict: Verdict,
    /// What it does, as far as the solver saw.
    pub reasons: Reasons,
    /// The expected result after it, from 0 to 1, where there is an engine. It follows any proof.
    pub win_chance: Option<f64>,
    /// If it was a mistake, moves to play instead.
    pub better: Vec<Move>,
    /// Whether those rest on proofs: they are worth more, or are all that is not proved to lose as
    /// fast. Otherwise it is the engine's opinion that they are better.
    pub is_better_proved: bool,
    /// The first of them, and how play might go on.
    pub better_line: Vec<Move>,
    /// If this is the move from which the loss is proved, the opponent's win.
    pub threat: Vec<Move>,
}

/// What is known of the position before a move, or after the last, for the side to move there.
#[derive(Default)]
struct Standing {
    value: Option<Value>,
    /// The move that keeps a proved value.
    proof: Option<Move>,
    engine: Option<Line>,
    /// The engine's chance, or what a proof makes of it.
    chance: Option<f64>,
}

impl Standing {
    fn settle(&mut self, value: Value, has_engine: bool) {
        self.value = Some(value);
        self.chance = has_engine.then_some(chance_of(value));
    }
}

fn chance_of(value: Value) -> f64 {
    f64::from(value as u8) / 2.0
}

impl Solver {
    /// Reviews each move of a game, from the last back to the first.
    ///
    /// The limits are for the whole game. With none on time or nodes, it takes a fixed number of
    /// nodes for each move, so that one game gets one review on every machine. `on_move` is shown
    /// each move's index and review as it is made, and again if a later proof changes it.
    ///
    /// ```
    /// use tictactoe_games::{Board, Game, Limits, Solver, Variant};
    ///
    /// let mut game = Game::new(Board::new(Variant::default()));
    /// for name in ["5", "2", "1", "9", "7", "3", "4"] {
    ///     game.play_named(name)?;
    /// }
    /// let review = Solver::new().review(&game, Limits::new(), &mut |_, _| ())?;
    /// assert_eq!(review.turning_point.unwrap().number, 2);
    /// assert_eq!(review.moves[1].better.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        on_move: &mut dyn FnMut(usize, &MoveReview),
    ) -> Result<Review, Error> {
        let length = game.moves().len();
        let nodes = NODES_A_MOVE * (length as u64 + 1);
        let budget = Budget::start(if limits.is_bounded() { limits } else { limits.nodes(nodes) });
        let has_engine =
            cfg!(feature = "engine") && game.variant().is_five_in_a_row() && !limits.is_zero();
        self.engine.forget();
        let mut reviewer = Reviewer { solver: self, budget, has_engine };

        let mut game = game.for_threat_search();
        let (outcome, last_turn) = (game.outcome(), game.turn());
        let mut after = reviewer.standing(&game, None, length + 1)?;
        let leader = match (after.value, after.chance) {
            (Some(value), _) => Verdict { value: Some(value), plies: None }.winner(last_turn),
            (_, Some(chance)) if chance >= WINNING => Some(last_turn),
            (_, chance) => {
                chance.filter(|&chance| chance <= 1.0 - WINNING).map(|_| last_turn.opponent())
            }
        };
        // Both of these run from the last move back to the first.
        let (mut moves, mut chances) = (Vec::<MoveReview>::new(), Vec::new());
        while let Some(mv) = game.undo() {
            let index = length - 1 - moves.len();
            let before =
                reviewer.standing(&game, after.value.map(|value| (mv, -value)), index + 1)?;
            if before.value == Some(Value::Loss) && after.value.is_none() {
                // Every move from a lost position loses, so the next one was played from a win.
                after.settle(Value::Win, has_engine);
                if let Some(next) = moves.last_mut() {
                    next.before = after.value;
                    on_move(index + 1, next);
                }
            }
            let review = reviewer.judge(&game, mv, &before, &after, index + 1)?;
            on_move(index, &review);
            moves.push(review);
            chances.push(before.chance);
            after = before;
        }
        let turning_point = turning_point(&moves, &chances, leader);
        moves.reverse();
        Ok(Review { outcome, turning_point, moves })
    }
}

struct Reviewer<'a> {
    solver: &'a mut Solver,
    budget: Budget<'a>,
    has_engine: bool,
}

impl Reviewer<'_> {
    /// One of `parts` of what one position may spend, where `positions` are still to come.
    fn share(&self, positions: usize, parts: u32) -> Share {
        // A position that is settled at once must not leave its share to make the next ones slow.
        let share = self.budget.share(parts * positions as u32);
        if self.budget.limits.time.is_some() { share } else { share.at_most(self.limit_a_move()) }
    }

    /// Whether the time has run out. Even a search with no budget takes a moment, and a game has many.
    fn is_late(&self, game: &Game) -> bool {
        let time = self.budget.limits.time.filter(|time| !time.is_zero());
        time.is_some_and(|time| self.budget.elapsed() >= time) && !game.variant().is_solved()
    }

    fn limit_a_move(&self) -> u64 {
        self.budget.limits.nodes.unwrap_or(u64::MAX) / 16
    }

    /// `played` is the move that was made here, with its value if that is known.
    fn standing(
        &mut self,
        game: &Game,
        played: Option<(Move, Value)>,
        positions: usize,
    ) -> Result<Standing, Error> {
        let mut standing = Standing::default();
        let value = match (game.outcome(), played) {
            (Some(outcome), _) => Some(outcome.value_for(game.turn())),
            (None, Some((_, Value::Win))) => Some(Value::Win),
            (None, _) if self.is_late(game) => None,
            (None, _) => {
                let share = self.share(positions, 2);
                let solution = self.solver.solve_within(game, &mut self.budget, share)?;
                standing.proof = solution.best_move;
                solution.verdict.value
            }
        };
        match value {
            Some(value) => standing.settle(value, self.has_engine),
            None if self.has_engine && !self.is_late(game) => {
                let share = self.share(positions, 2);
                let estimate = self.solver.engine.estimate(game, 1, &mut self.budget, share)?;
                standing.engine = estimate.map(|estimate| estimate.best);
                standing.chance = standing.engine.as_ref().map(|line| line.win_chance);
            }
            None => {}
        }
        Ok(standing)
    }

    fn judge(
        &mut self,
        game: &Game,
        mv: Move,
        before: &Standing,
        after: &Standing,
        positions: usize,
    ) -> Result<MoveReview, Error> {
        let value = after.value.map(|value| -value);
        let loses = value == Some(Value::Loss) && before.value != value;
        let may_miss = before.value.is_some_and(|best| best > value.unwrap_or(Value::Draw));
        let share = self.share(positions, 1);
        // Where the move kept the value, only what shows without a search is wanted.
        let depth = if loses || may_miss { share } else { share.at_most(0) };
        let analysis = match self.is_late(game) {
            true => Analysis::default(),
            false => self.solver.analyze_within(game, &mut self.budget, depth)?,
        };
        let played = analysis.of_move(mv).copied();
        let value = value.or(played.and_then(|it| it.verdict.value));
        // A move whose value is still unknown is not proved to be worse than any.
        let misses = value.is_some() && before.value > value;
        let mut review = MoveReview {
            mv,
            mark: game.turn(),
            before: before.value,
            verdict: played
                .map(|it| it.verdict)
                .filter(|it| it.value == value)
                .unwrap_or(Verdict { value, plies: None }),
            reasons: played.map(|played| played.reasons).unwrap_or_default(),
            win_chance: after.chance.map(|chance| value.map_or(1.0 - chance, chance_of)),
            better: Vec::new(),
            is_better_proved: false,
            better_line: Vec::new(),
            threat: Vec::new(),
        };

        let others = || analysis.moves.iter().filter(|other| other.mv != mv);
        let loses_at_once =
            |verdict: Verdict| verdict.value == Some(Value::Loss) && verdict.plies == Some(2);
        review.better = if loses && before.value.is_none() {
            others().filter(|other| other.verdict.value != value).map(|other| other.mv).collect()
        } else if loses || misses {
            let best =
                others().filter(|other| other.rank == 0 && other.verdict.value == before.value);
            best.map(|other| other.mv).collect()
        } else if loses_at_once(review.verdict) {
            others().filter(|other| !loses_at_once(other.verdict)).map(|other| other.mv).collect()
        } else {
            Vec::new()
        };
        if misses && review.better.is_empty() {
            review.better.extend(before.proof.filter(|&proof| proof != mv));
        } else if !misses && review.better.len() > MOST_CHANCES && !game.variant().is_solved() {
            review.better.clear();
        }
        review.is_better_proved = !review.better.is_empty();

        let fall =
            before.chance.zip(review.win_chance).map_or(0.0, |(before, after)| before - after);
        let is_refuted =
            |mv| analysis.of_move(mv).is_some_and(|it| it.verdict.value == Some(Value::Loss));
        match before.engine.as_ref().filter(|line| line.mv != mv && !is_refuted(line.mv)) {
            Some(line)
                if review.better.contains(&line.mv)
                    || (review.better.is_empty() && fall >= MISTAKE) =>
            {
                review.better.retain(|&other| other != line.mv);
                review.better.insert(0, line.mv);
                review.better_line.clone_from(&line.variation);
            }
            None if review.better.is_empty() && fall >= MISTAKE => {
                review.better.extend(before.proof.filter(|&proof| proof != mv));
                review.better_line.clone_from(&review.better);
            }
            _ => review.better_line.extend(review.better.first()),
        }
        if let (Some(&first), Some(Value::Win)) = (review.better.first(), before.value) {
            review.better_line.extend(self.ending(game, first, share)?);
        }
        if loses {
            review.threat = self.ending(game, mv, share)?;
        }
        Ok(review)
    }

    /// The proved ending that follows `mv`, if it can be found again.
    fn ending(&mut self, game: &Game, mv: Move, share: Share) -> Result<Vec<Move>, Error> {
        let mut next = game.clone();
        match next.play(mv) {
            Ok(()) => self.solver.variation_within(&next, &mut self.budget, share),
            Err(_) => Ok(Vec::new()),
        }
    }
}

/// `moves`, and the mover's `chances` before each, run from the last move back to the first.
fn turning_point(
    moves: &[MoveReview],
    chances: &[Option<f64>],
    winner: Option<Mark>,
) -> Option<TurningPoint> {
    let point = |back: usize, is_proved| TurningPoint { number: moves.len() - back, is_proved };
    let Some(winner) = winner else {
        let gives_away = |it: &MoveReview| {
            it.before == Some(Value::Win) && it.verdict.value == Some(Value::Draw)
        };
        return moves.iter().position(gives_away).map(|back| point(back, true));
    };
    let open = moves.iter().zip(chances).enumerate();
    let mut open = open.filter(|(_, (it, _))| it.mark != winner && it.before != Some(Value::Loss));
    let (last, (review, chance)) = open.clone().next()?;
    let is_blunder =
        review.verdict.value == Some(Value::Loss) && chance.is_none_or(|it| it >= ALIVE);
    if review.before.is_some() || is_blunder {
        let is_proved = review.before.is_some() && review.verdict.value == Some(Value::Loss);
        return Some(point(last, is_proved));
    }
    // The steepest fall since the loser last stood at least even.
    let (mut steepest, mut most) = (last, 0.0);
    open.any(|(back, (review, before))| {
        let (before, after) = (before.unwrap_or(0.0), review.win_chance.unwrap_or(0.0));
        if before - after > most {
            (steepest, most) = (back, before - after);
        }
        before >= 0.5
    });
    Some(point(steepest, false))
}
