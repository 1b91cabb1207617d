//! Puzzles from the bots' own games.

use std::collections::HashSet;

use tictactoe_core::{Outcome, Reason, Value};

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
const FIRST_LOOK: u64 = 4_000;
/// The nodes in which a second win must show, and those for proving that there is none.
const SECOND_LOOK: u64 = 1_000_000;
const LAST_LOOK: u64 = 50_000_000;

/// A position that is proved won, in which just one first move wins that fast.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
    solver: Solver,
    seen: HashSet<Board>,
}

impl Puzzles {
    /// The puzzles of this game and seed.
    pub fn new(variant: Variant, seed: u64) -> Self {
        let players =
            [Level::Normal, Level::Easy, Level::Random].map(|level| Bot::new(level, seed));
        let (lengths, solver, seen) = (LENGTHS.to_vec(), Solver::unadvised(), HashSet::new());
        Self { variant, lengths, players, solver, seen }
    }

    /// The next puzzle, or `None` if there are no more, or a limit comes first.
    ///
    /// # Errors
    /// If the solver cannot have its memory.
    pub fn find(&mut self, limits: Limits<'_>) -> Result<Option<Puzzle>, Error> {
        let budget = &mut Budget::start(limits);
        while let Some(&plies) = self.lengths.first() {
            let mut player = 0;
            for games in 1..=PATIENCE {
                let game = self.play(player, budget)?;
                // The best players' games look most natural. But on a small board they only draw,
                // or are all alike, and then the levels take turns.
                let is_promising =
                    games < PATIENCE / 3 && game.outcome().is_some_and(|it| it != Outcome::Draw);
                player = if is_promising { 0 } else { (player + 1) % self.players.len() };
                if let Some(puzzle) = self.search(game, plies, budget)? {
                    self.lengths.rotate_left(1);
                    return Ok(Some(puzzle));
                } else if budget.is_spent() {
                    return Ok(None);
                }
            }
            self.lengths.remove(0);
        }
        Ok(None)
    }

    /// A game of one of the players against itself.
    fn play(&mut self, player: usize, budget: &mut Budget<'_>) -> Result<Game, Error> {
        let mut game = Game::new(Board::new(self.variant));
        for number in 0..MAX_MOVES {
            let player = &mut self.players[player.max(usize::from(number < OPENING))];
            let share = budget.share(1).at_most(NODES_A_MOVE);
            if player.choose_within(&game, budget, share)?.is_none_or(|mv| game.play(mv).is_err()) {
                break;
            }
        }
        Ok(game)
    }

    /// The last position of `game` that makes a new puzzle of this length.
    fn search(
        &mut self,
        mut game: Game,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Puzzle>, Error> {
        while game.undo().is_some() && !budget.is_spent() {
            let board = game.board();
            if !self.seen.contains(&board)
                && let Some(variation) = self.solution(&Game::new(board), plies, budget)?
            {
                self.seen.insert(board);
                return Ok(Some(Puzzle { board, variation }));
            }
        }
        Ok(None)
    }

    /// The fastest win, if `start` is a puzzle of this length. The cheapest tests come first.
    fn solution(
        &mut self,
        start: &Game,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Option<Vec<Move>>, Error> {
        let (solver, at_most) =
            (&mut self.solver, |budget: &Budget<'_>, nodes| budget.share(1).at_most(nodes));
        let verdict = solver.solve_within(start, budget, at_most(budget, FIRST_LOOK))?.verdict;
        if verdict.value != Some(Value::Win) {
            return Ok(None);
        }
        let tactics = solver.analyze_within(start, budget, at_most(budget, 0))?;
        let mut is_puzzle = !tactics.moves.iter().any(|mv| mv.reasons.contains(Reason::Block))
            && solver
                .shortest_within(start, plies - 2, budget, at_most(budget, LAST_LOOK))?
                .defence
                .is_some()
            && solver.has_one_win_within(start, plies, budget, at_most(budget, SECOND_LOOK))?;
        if is_puzzle && budget.was_cut_short {
            is_puzzle =
                solver.has_one_win_within(start, plies, budget, at_most(budget, LAST_LOOK))?;
        }
        let is_puzzle = is_puzzle && !budget.was_cut_short;
        if !is_puzzle {
            return Ok(None);
        }
        let shortest = solver.shortest_within(start, plies, budget, at_most(budget, LAST_LOOK))?;
        // In misère the loser moves last, so a win is one ply shorter.
        Ok(Some(shortest.variation).filter(|variation| variation.len() + 1 >= plies))
    }
}
