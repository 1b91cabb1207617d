//! Tic-tac-toe.

use tictactoe_core::minimax::{self, Method};
use tictactoe_core::{
    Board, BoardError, Bot, Cell, Game, Mark, ParseBoardError, Strategy, UnsupportedDifficulty,
};

use super::AnyBoard;
use super::playable::{Playable, nine};
use crate::analysis::{Analysis, Solution};
use crate::error::VariantError;
use crate::level::Level;
use crate::limits::Stop;
use crate::notation::{Grid, Move};

impl Playable for Board {
    const NAMES: &[&str] = &["tictactoe"];
    const IS_NUMBERED: bool = true;
    const IS_SOLVED: bool = true;

    type Bot = Bot;

    fn named(name: &str) -> Result<AnyBoard, VariantError> {
        let is_it =
            ["3,3,3", "tictactoe", "tic-tac-toe"].iter().any(|it| it.eq_ignore_ascii_case(name));
        // Only a build that has other shapes pays for the parser of shapes.
        #[cfg(feature = "bigger")]
        let is_it = is_it || name.parse() == tictactoe_core::mnk::Shape::new(3, 3, 3);
        is_it.then(|| Self::new().into()).ok_or(VariantError::Unknown)
    }

    fn name(&self) -> String {
        "3,3,3".into()
    }

    fn title(&self) -> String {
        "Tic-tac-toe: three in a row wins".into()
    }

    fn empty(&self, first: Mark) -> AnyBoard {
        Self::starting_with(first).into()
    }

    fn with_marks(
        &self,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<AnyBoard, BoardError> {
        let board = match turn {
            Some(turn) => Self::from_marks_and_turn(nine(marks)?, turn),
            None => Self::from_marks(nine(marks)?),
        };
        board.map(AnyBoard::from)
    }

    fn parse(&self, text: &str) -> Result<AnyBoard, ParseBoardError> {
        text.parse::<Self>().map(AnyBoard::from)
    }

    fn lines(&self, grid: Grid) -> Vec<Vec<Move>> {
        self.winning_lines().map(|line| Self::each_from_core(line.cells(), grid)).collect()
    }

    #[cfg(feature = "bigger")]
    fn mnk(&self) -> Option<tictactoe_core::mnk::Board> {
        use tictactoe_core::mnk::{Board, Shape};

        Board::from_marks_and_turn(Shape::new(3, 3, 3).ok()?, self.marks(), self.turn()).ok()
    }

    fn bot(level: Level, seed: u64) -> Result<Bot, UnsupportedDifficulty> {
        Ok(Bot::new(level.difficulty(), seed))
    }

    fn choose(bot: &mut Bot, game: &Game, _: Stop<'_>) -> Option<Cell> {
        bot.choose(game.position())
    }

    fn choices(bot: &Bot, game: &Game, _: Stop<'_>) -> Vec<(Cell, f64)> {
        bot.choices(game.position()).collect()
    }

    fn exact_analysis(game: &Game, grid: Grid) -> Option<Analysis> {
        let board = game.position();
        Some(Analysis::exact(minimax::move_scores(board).map(|(cell, score)| {
            let reasons = minimax::reasons(board, cell).unwrap_or_default();
            (Self::from_core(cell, grid), score, reasons)
        })))
    }

    fn from_core(cell: Cell, grid: Grid) -> Move {
        grid.between(None, cell.index())
    }

    fn to_core(mv: Move) -> Option<Cell> {
        Cell::from_index(mv.target()).filter(|_| mv.origin().is_none())
    }
}

/// Solves by one of the textbook's searches or the tuned one, so that there are nodes to count.
pub(crate) fn search(board: &Board, method: Method, grid: Grid) -> Solution {
    let found = minimax::search(board, method);
    let best_move = found.best_move.map(|cell| Board::from_core(cell, grid));
    Solution { verdict: found.score.into(), best_move, nodes: found.nodes }
}
