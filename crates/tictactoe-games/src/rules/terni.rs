//! Terni lapilli.

use std::sync::LazyLock;

use tictactoe_core::terni::{self, Board, Bot, Rules, Solver};
use tictactoe_core::{
    BoardError, Cell, Game, Line, Mark, ParseBoardError, Strategy, UnsupportedDifficulty,
};

use super::AnyBoard;
use super::playable::{Playable, nine};
use crate::analysis::Analysis;
use crate::error::VariantError;
use crate::level::Level;
use crate::limits::Stop;
use crate::notation::{Grid, Move};

static SOLVER: LazyLock<Box<Solver>> = LazyLock::new(Box::default);

impl Playable for Board {
    const NAMES: &[&str] = &["terni", "terni-slide", "terni-slide-no-centre"];
    const IS_NUMBERED: bool = true;
    const HAS_SHIFTS: bool = true;
    const IS_SOLVED: bool = true;

    type Bot = Bot;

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

    fn bot(level: Level, seed: u64) -> Result<Bot, UnsupportedDifficulty> {
        Bot::new(level.difficulty(), seed)
    }

    fn choose(bot: &mut Bot, game: &Game<Self>, _: Stop<'_>) -> Option<terni::Move> {
        bot.choose_in(game)
    }

    fn choices(bot: &Bot, game: &Game<Self>, _: Stop<'_>) -> Vec<(terni::Move, f64)> {
        bot.choices_in(game).collect()
    }

    fn exact_analysis(game: &Game<Self>, grid: Grid) -> Option<Analysis> {
        let found = SOLVER.analyze(game);
        Some(Analysis::exact(found.move_scores().map(|(mv, score)| {
            (Self::from_core(mv, grid), score, found.reasons(mv).unwrap_or_default())
        })))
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
