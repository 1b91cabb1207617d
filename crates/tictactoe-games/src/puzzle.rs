//! Puzzles from the bots' own games.

use std::collections::HashSet;

use crate::board::Board;
use crate::bot::Bot;
use crate::error::Error;
use crate::game::Game;
use crate::level::Level;
use crate::limits::{Budget, Limits};
use crate::notation::Move;
use crate::solver::Solver;
use crate::variant::Variant;

/// The lengths that puzzles take in turn.
const LENGTHS: [usize; 5] = [3, 5, 7, 9, 11];
/// A length is given up after this many games in a row without such a puzzle.
const PATIENCE: usize = 300;
/// The random moves that open a game, the most that it may have, and the nodes for each later one.
const OPENING: usize = 2;
const MAX_MOVES: usize = 80;
const NODES_A_MOVE: u64 = 2_000;
/// The nodes in which a position must show a win, to be looked at more closely.
const FIRST_LOOK: u64 = 10_000;

/// A position that is proved won, in which just one first move wins that fast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position. The side to move wins, and has no line to block.
    pub board: Board,
    /// The fastest win against the longest defence. Its length is the puzzle's plies.
    pub variation: Vec<Move>,
}

/// An endless supply of different puzzles, unless the game is too small to have more.
///
/// They take lengths of 3, 5, 7, 9 and 11 plies in turn, leaving out those that the game seems to
/// lack. One seed gives the same puzzles everywhere. On 15×15, one of 11 plies takes seconds.
///
/// ```
/// use tictactoe_games::{Limits, Puzzles, Variant};
///
/// let mut puzzles = Puzzles::new(Variant::default(), 1);
/// assert_eq!(puzzles.find(Limits::new())?.unwrap().variation.len(), 3);
/// assert_eq!(puzzles.find(Limits::new())?.unwrap().variation.len(), 5);
/// # Ok::<(), tictactoe_games::Error>(())
/// ```
#[derive(Debug)]
pub struct Puzzles {
    variant: Variant,
    /// The lengths still to be had, the next first.
    lengths: Vec<usize>,
    players: [Bot; 3],
    games: usize,
    solver: Solver,
    seen: HashSet<Board>,
}

impl Puzzles {
    /// The puzzles of this game and seed.
    pub fn new(variant: Variant, seed: u64) -> Self {
        let players =
            [Level::Random, Level::Easy, Level::Normal].map(|level| Bot::new(level, seed));
        let (lengths, solver, seen) = (LENGTHS.to_vec(), Solver::new(), HashSet::new());
        Self { variant, lengths, players, games: 0, solver, seen }
    }

    /// The next puzzle, or `None` if there are no more, or a limit comes first.
    ///
    /// # Errors
    /// If the solver cannot have its memory.
    pub fn find(&mut self, limits: Limits<'_>) -> Result<Option<Puzzle>, Error> {
        let budget = &mut Budget::start(limits);
        while let Some(&plies) = self.lengths.first() {
            for _ in 0..PATIENCE {
                let game = self.play(budget)?;
                if let Some(puzzle) = self.search(game, plies, budget)? {
                    self.lengths.rotate_left(1);
                    return Ok(Some(puzzle));
                } else if budget.spend(budget.share(1), |stop| stop(0)) {
                    return Ok(None);
                }
            }
            self.lengths.remove(0);
        }
        Ok(None)
    }

    /// On a small board the normal level makes too few mistakes, so the levels take turns there.
    fn play(&mut self, budget: &mut Budget<'_>) -> Result<Game, Error> {
        let mut game = Game::new(Board::new(self.variant)).for_threat_search();
        self.games += 1;
        let level = if self.variant.cells().len() > 36 { 2 } else { self.games % 3 };
        for number in 0..MAX_MOVES {
            let player = &mut self.players[if number < OPENING { level.min(1) } else { level }];
            let share = budget.share(1).at_most(NODES_A_MOVE);
            if player.choose_within(&game, budget, share)?.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        Ok(game)
    }

    fn wins_sooner(
        &mut self,
        game: &Game,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Result<bool, Error> {
        for sooner in (1..plies).step_by(2) {
            if !self.solver.wins_within(game, sooner, 1, budget, budget.share(1))?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The last position of `game` that makes a puzzle of this length.
    fn search(
        &mut self,
        mut game: Game,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Puzzle>, Error> {
        while game.undo().is_some() {
            let start = Game::new(game.board());
            let share = budget.share(1).at_most(FIRST_LOOK);
            let found = self.solver.solve_within(&start, budget, share)?.verdict;
            if found.winner(start.turn()) != Some(start.turn())
                || self.seen.contains(&start.board())
            {
                continue;
            }
            let tactics = self.solver.analyze_within(&start, budget, share.at_most(0))?;
            let must_block =
                tactics.moves.iter().any(|mv| mv.reasons.contains(crate::Reason::Block));
            if must_block || self.wins_sooner(&start, plies, budget)? {
                continue;
            }
            // Most positions fail here, and a second win shows much sooner than the lack of one.
            let second_look = budget.share(1).at_most(100 * FIRST_LOOK);
            if self.solver.wins_within(&start, plies, 2, budget, second_look)?.len() != 1
                || self.solver.wins_within(&start, plies, 2, budget, budget.share(1))?.len() != 1
                || budget.was_cut_short
            {
                continue;
            }
            let variation = self.solver.shortest_within(&start, plies, budget)?;
            if variation.len() == plies {
                self.seen.insert(start.board());
                return Ok(Some(Puzzle { board: start.board().in_usual_form(), variation }));
            }
        }
        Ok(None)
    }
}
