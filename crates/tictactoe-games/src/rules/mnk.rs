//! The m,n,k-games, freestyle gomoku among them.

use tictactoe_core::mnk::{self, Board, Bot, Cell, CellSet, Shape, ShapeError, Solver};
use tictactoe_core::{
    BoardError, Difficulty, Game, Mark, ParseBoardError, UnsupportedDifficulty, gomoku,
};

use super::AnyBoard;
use super::mnk_shortest::Race;
use super::playable::{Playable, Search};
use crate::analysis::{Analysis, Solution, Verdict};
use crate::error::VariantError;
use crate::limits::Stop;
use crate::notation::{Grid, Move};

/// What the loser of a variation may spend on each move.
const LOSERS_NODES: u64 = 2000;

impl Playable for Board {
    const NAMES: &[&str] = &["gomoku"];

    type Bot = Bot;

    fn named(name: &str) -> Result<AnyBoard, VariantError> {
        name.parse().map(|shape| Self::new(shape).into()).map_err(|error| match error {
            ShapeError::Syntax => VariantError::Unknown,
            limit => VariantError::Shape(limit),
        })
    }

    fn name(&self) -> String {
        self.shape().to_string()
    }

    fn title(&self) -> String {
        match self.shape() {
            Shape::GOMOKU => "Gomoku: five in a row wins".into(),
            shape => format!("The {shape}-game: {} in a row wins", shape.k()),
        }
    }

    fn k(&self) -> usize {
        self.shape().k()
    }

    fn empty(&self, first: Mark) -> AnyBoard {
        Self::starting_with(self.shape(), first).into()
    }

    fn with_marks(
        &self,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<AnyBoard, BoardError> {
        let board = match turn {
            Some(turn) => Self::from_marks_and_turn(self.shape(), marks.iter().copied(), turn),
            None => Self::from_marks(self.shape(), marks.iter().copied()),
        };
        // Freestyle also takes a composed problem, whose counts no m,n,k-game reaches.
        let composed = || self.five_in_a_row()?.with_marks(marks, turn).ok();
        board.map(AnyBoard::from).or_else(|error| composed().ok_or(error))
    }

    fn parse(&self, text: &str) -> Result<AnyBoard, ParseBoardError> {
        let composed = || Playable::parse(&self.five_in_a_row()?, text).ok();
        Self::parse(self.shape(), text).map(AnyBoard::from).or_else(|error| composed().ok_or(error))
    }

    fn lines(&self, grid: Grid) -> Vec<Vec<Move>> {
        self.winning_lines().map(|line| Self::each_from_core(line.cells(), grid)).collect()
    }

    fn five_in_a_row(&self) -> Option<gomoku::Board> {
        gomoku::Board::from_mnk(self)
    }

    #[cfg(feature = "prover")]
    fn as_mnk(&self) -> Option<Self> {
        Some(*self)
    }

    fn bot(difficulty: Difficulty, seed: u64) -> Result<Bot, UnsupportedDifficulty> {
        Bot::new(difficulty, seed)
    }

    fn choose(bot: &mut Bot, game: &Game<Self>, stop: Stop<'_>) -> Option<Cell> {
        bot.choose_until(game.position(), stop)
    }

    fn choices(bot: &Bot, game: &Game<Self>, stop: Stop<'_>) -> Vec<(Cell, f64)> {
        bot.choices_until(game.position(), stop).collect()
    }

    fn analyze(game: &Game<Self>, Search { table, stop, grid }: Search<'_>) -> Analysis {
        let found = Solver::new(table).analyze(game.position(), stop);
        let verdict = Verdict { value: found.value(), plies: found.plies() };
        analysis(verdict, found.best_moves(), found.moves(), grid)
    }

    fn solve(game: &Game<Self>, Search { table, stop, grid }: Search<'_>) -> Solution {
        solution(Solver::new(table).solve(game.position(), stop), grid)
    }

    /// The solver forgets each proof, so only the winner's moves are worth proving again.
    fn variation(game: &Game<Self>, mut search: Search<'_>) -> Option<Vec<Cell>> {
        let mut rest = Game::new(*game.position());
        let mut loser = Bot::new(Difficulty::Hard, 0).ok()?;
        let mut winner = None;
        while rest.outcome().is_none() {
            let mv = if winner == Some(rest.turn().opponent()) {
                loser.choose_until(rest.position(), |nodes| nodes >= LOSERS_NODES)?
            } else {
                let Solution { verdict, best_move, .. } = Self::solve(&rest, search.again());
                winner = Some(verdict.winner(rest.turn())?);
                Self::to_core(best_move?)?
            };
            rest.play(mv).ok()?;
        }
        Some(rest.moves().to_vec())
    }

    fn shortest(game: &Game<Self>, plies: usize, search: Search<'_>) -> Option<Vec<Cell>> {
        match game.position().five_in_a_row() {
            Some(board) => Playable::shortest(&Game::new(board), plies, search),
            None => Race::new(game.position(), search).shortest(plies),
        }
    }

    fn wins_within(game: &Game<Self>, plies: usize, most: usize, search: Search<'_>) -> Vec<Move> {
        if let Some(board) = game.position().five_in_a_row() {
            return Playable::wins_within(&Game::new(board), plies, most, search);
        }
        let grid = search.grid;
        Self::each_from_core(Race::new(game.position(), search).wins_within(plies).take(most), grid)
    }

    fn from_core(cell: Cell, grid: Grid) -> Move {
        grid.between(None, cell.row() * usize::from(grid.columns) + cell.column())
    }

    fn to_core(mv: Move) -> Option<Cell> {
        let (column, row) = mv.column_and_row();
        Cell::new(column, row).filter(|_| mv.origin().is_none())
    }
}

/// The core's findings in this crate's form. Five in a row shares these types.
pub(super) fn analysis(
    verdict: Verdict,
    best: CellSet,
    moves: impl Iterator<Item = mnk::MoveAnalysis>,
    grid: Grid,
) -> Analysis {
    let moves = moves.map(|mv| {
        (Board::from_core(mv.cell, grid), Verdict { value: mv.value, plies: mv.plies }, mv.reasons)
    });
    Analysis::new(verdict, Board::each_from_core(best, grid), moves)
}

pub(super) fn solution(found: mnk::Solution, grid: Grid) -> Solution {
    let best_move = found.best_move.map(|cell| Board::from_core(cell, grid));
    Solution { verdict: Verdict { value: found.value, plies: None }, best_move, nodes: found.nodes }
}
