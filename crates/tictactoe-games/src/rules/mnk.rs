//! The m,n,k-games, freestyle gomoku among them.

use tictactoe_core::mnk::{Board, Bot, Cell, Shape, ShapeError};
use tictactoe_core::{BoardError, Game, Mark, ParseBoardError, UnsupportedDifficulty, gomoku};

use super::AnyBoard;
use super::playable::Playable;
use crate::error::VariantError;
use crate::level::Level;
use crate::limits::Stop;
use crate::notation::{Grid, Move};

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
            shape if (shape.columns(), shape.rows(), shape.k()) == (4, 4, 4) => {
                "The 4,4,4-game: 4 in a row wins, on a flat board (the cube is qubic)".into()
            }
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

    fn mnk(&self) -> Option<Self> {
        Some(*self)
    }

    fn bot(level: Level, seed: u64) -> Result<Bot, UnsupportedDifficulty> {
        Bot::new(level.difficulty(), seed)
    }

    fn choose(bot: &mut Bot, game: &Game<Self>, stop: Stop<'_>) -> Option<Cell> {
        bot.choose_until(game.position(), stop)
    }

    fn choices(bot: &Bot, game: &Game<Self>, stop: Stop<'_>) -> Vec<(Cell, f64)> {
        bot.choices_until(game.position(), stop).collect()
    }

    fn from_core(cell: Cell, grid: Grid) -> Move {
        grid.marking(cell)
    }

    fn to_core(mv: Move) -> Option<Cell> {
        mv.cell()
    }
}
