//! Terni lapilli.

use tictactoe_core::terni::{self, Board, Rules};
use tictactoe_core::{BoardError, Cell, Line, Mark, ParseBoardError};

use super::AnyBoard;
use super::playable::{Playable, nine};
use crate::error::VariantError;
use crate::notation::{Grid, Move};

impl Playable for Board {
    const NAMES: &[&str] = &["terni", "terni-slide", "terni-slide-no-centre"];
    const IS_NUMBERED: bool = true;
    const HAS_SHIFTS: bool = true;
    const IS_SOLVED: bool = true;

    fn named(name: &str) -> Result<AnyBoard, VariantError> {
        name.parse().map(|rules| Self::new(rules).into()).map_err(|_| VariantError::Unknown)
    }

    fn name(&self) -> String {
        self.rules().to_string()
    }

    fn title(&self) -> String {
        let rules = match self.rules() {
            Rules::Slide => ", then slide one a step along a line",
            Rules::SlideNoCentre => ", not the centre first, then slide one",
            _ => ", then move one to any empty cell",
        };
        format!("Terni lapilli: place three stones{rules}")
    }

    fn empty(&self, first: Mark) -> AnyBoard {
        Self::starting_with(self.rules(), first).into()
    }

    fn with_marks(
        &self,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<AnyBoard, BoardError> {
        let board = match turn {
            Some(turn) => Self::from_marks_and_turn(self.rules(), nine(marks)?, turn),
            None => Self::from_marks(self.rules(), nine(marks)?),
        };
        board.map(AnyBoard::from)
    }

    fn parse(&self, text: &str) -> Result<AnyBoard, ParseBoardError> {
        Self::parse(self.rules(), text).map(AnyBoard::from)
    }

    fn lines(&self, grid: Grid) -> Vec<Vec<Move>> {
        let places = |line: Line| line.cells().iter().map(terni::Move::Place);
        self.winning_lines().map(|line| Self::each_from_core(places(line), grid)).collect()
    }

    fn from_core(mv: terni::Move, grid: Grid) -> Move {
        grid.between(mv.origin().map(Cell::index), mv.target().index())
    }

    fn to_core(mv: Move) -> Option<terni::Move> {
        let to = Cell::from_index(mv.target())?;
        Some(match mv.origin() {
            Some(from) => terni::Move::Shift { from: Cell::from_index(from)?, to },
            None => terni::Move::Place(to),
        })
    }
}
