//! Five in a row under club rules. Freestyle is an m,n,k-game, but for its composed problems.

use tictactoe_core::gomoku::{Board, Bot, Cell, Forbidden, Rules};
use tictactoe_core::{BoardError, Game, Mark, ParseBoardError, UnsupportedDifficulty};

use super::{AnyBoard, Playable};
use crate::error::VariantError;
use crate::level::Level;
use crate::limits::Stop;
use crate::notation::{Grid, Move};

impl Playable for Board {
    const NAMES: &[&str] = &["gomoku-standard", "renju", "caro", "omok"];
    const EITHER_STARTS: bool = false;

    type Bot = Bot;

    fn named(name: &str) -> Result<AnyBoard, VariantError> {
        let (rules, side) = name.split_once(':').unwrap_or((name, "15"));
        let rules = rules.parse().map_err(|_| VariantError::Unknown)?;
        let board = side.parse().ok().and_then(|side| Self::with_side(rules, side).ok());
        Ok(board.ok_or(VariantError::Side)?.empty(Mark::X))
    }

    fn name(&self) -> String {
        match (self.rules(), self.side()) {
            (Rules::Freestyle, side) => format!("{side},{side},5"),
            (rules, Self::USUAL_SIDE) => rules.to_string(),
            (rules, side) => format!("{rules}:{side}"),
        }
    }

    fn title(&self) -> String {
        String::from(match self.rules() {
            Rules::Standard => "Standard gomoku: exactly five in a row wins",
            Rules::Caro => "Caro: exactly five in a row wins, unless blocked at both ends",
            Rules::Renju => "Renju: five wins; X may make no overline, double four or double three",
            Rules::Omok => "Omok: exactly five in a row wins; nobody may make a double three",
            _ => "Gomoku: five in a row wins",
        })
    }

    fn k(&self) -> usize {
        5
    }

    fn empty(&self, _: Mark) -> AnyBoard {
        let empty = Self::with_side(self.rules(), self.side()).expect("a board has this side");
        empty.to_mnk().map_or(empty.into(), AnyBoard::from)
    }

    fn with_marks(
        &self,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<AnyBoard, BoardError> {
        let (rules, side, marks) = (self.rules(), self.side(), marks.iter().copied());
        let board = match turn {
            Some(turn) => Self::from_marks_and_turn(rules, side, marks, turn),
            None => Self::from_marks(rules, side, marks),
        };
        board.map(AnyBoard::from)
    }

    fn parse(&self, text: &str) -> Result<AnyBoard, ParseBoardError> {
        Self::parse(self.rules(), self.side(), text).map(AnyBoard::from)
    }

    fn lines(&self, grid: Grid) -> Vec<Vec<Move>> {
        self.winning_lines().map(|line| Self::each_from_core(line.cells(), grid)).collect()
    }

    fn forbidden(&self, grid: Grid) -> Option<Vec<(Move, Forbidden)>> {
        let points = self.forbidden_points().map(|(cell, why)| (Self::from_core(cell, grid), why));
        (self.rules() != Rules::Freestyle).then(|| points.collect())
    }

    fn five_in_a_row(&self) -> Option<Self> {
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
