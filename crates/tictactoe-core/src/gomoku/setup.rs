//! Boards from marks, from text and from m,n,k boards, and back.

use core::fmt;

use super::stones::Stones;
use super::{Board, Cell, Rules};
use crate::mnk::{self, Shape};
use crate::text::{self, serde_as_text};
use crate::{BoardError, Mark, Outcome, ParseBoardError};

impl Board {
    /// The position with these stones, in reading order, in a game that X started.
    ///
    /// # Errors
    /// If the side is not one of [`SIDES`](Self::SIDES), there is not exactly one entry for each
    /// cell, the counts do not say who is to move, or play went on after a win.
    pub fn from_marks(
        rules: Rules,
        side: usize,
        marks: impl IntoIterator<Item = Option<Mark>>,
    ) -> Result<Self, BoardError> {
        Self::with_side(rules, side)?.set_up(&mut marks.into_iter(), None)
    }

    /// The position with these stones and `turn` to move. The counts may be uneven.
    ///
    /// # Errors
    /// If the side is not one of [`SIDES`](Self::SIDES), there is not exactly one entry for each
    /// cell, or play went on after a win.
    pub fn from_marks_and_turn(
        rules: Rules,
        side: usize,
        marks: impl IntoIterator<Item = Option<Mark>>,
        turn: Mark,
    ) -> Result<Self, BoardError> {
        Self::with_side(rules, side)?.set_up(&mut marks.into_iter(), Some(turn))
    }

    /// Reads the text that `Display` writes. After a composed problem, ` x` or ` o` must name the
    /// side to move.
    ///
    /// # Errors
    /// If the text is malformed or of another size, or as [`from_marks`](Self::from_marks).
    pub fn parse(rules: Rules, side: usize, text: &str) -> Result<Self, ParseBoardError> {
        let empty = Self::with_side(rules, side)?;
        let (mut marks, turn) = text::read_grid(text, side, side)?;
        Ok(empty.set_up(&mut marks, turn)?)
    }

    /// The same position under [`Rules::Freestyle`], if `board` is square, at least 5×5, and won by
    /// five in a row.
    ///
    /// ```
    /// use tictactoe_core::{gomoku, mnk};
    ///
    /// let board = mnk::Board::new(mnk::Shape::GOMOKU).after("h8".parse()?)?;
    /// let freestyle = gomoku::Board::from_mnk(&board).unwrap();
    /// assert_eq!(freestyle.to_mnk(), Some(board));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_mnk(board: &mnk::Board) -> Option<Self> {
        let side = board.shape().columns();
        (Shape::new(side, side, 5) == Ok(board.shape())).then_some(())?;
        let rows = [Mark::X, Mark::O].map(|mark| board.cells_of(mark).0);
        let stones = Stones { rows, ..Self::with_side(Rules::Freestyle, side).ok()?.stones };
        Some(Self::of(stones, board.turn(), matches!(board.outcome(), Some(Outcome::Win(_)))))
    }

    /// The same position as an m,n,k board, if the rules are [`Rules::Freestyle`] and sides that
    /// take turns can reach it.
    pub fn to_mnk(&self) -> Option<mnk::Board> {
        let [own, opposing] = [self.turn(), self.turn().opponent()].map(|mark| self.count(mark));
        let is_reachable = opposing == own || opposing == own + 1;
        (self.rules() == Rules::Freestyle && is_reachable).then_some(mnk::Board {
            shape: Shape::new(self.side(), self.side(), 5).ok()?,
            cells: self.stones.rows,
            mark_count: (own + opposing) as u16,
            turn: self.turn(),
            is_won: matches!(self.outcome(), Some(Outcome::Win(_))),
        })
    }

    fn count(&self, mark: Mark) -> usize {
        self.cells_of(mark).len()
    }

    /// Fills this empty board.
    fn set_up(
        self,
        marks: &mut dyn Iterator<Item = Option<Mark>>,
        turn: Option<Mark>,
    ) -> Result<Self, BoardError> {
        let (mut stones, side) = (self.stones, self.side());
        let (mut found, expected) = (0, side * side);
        for mark in marks.take(expected + 1) {
            if let Some(mark) = mark.filter(|_| found < expected) {
                stones.toggle(mark, Cell::at(found % side, found / side));
            }
            found += 1;
        }
        if found != expected {
            return Err(BoardError::CellCount { expected, found });
        }
        let [x, o] = [Mark::X, Mark::O].map(|mark| stones.of(mark).len());
        let turn = turn.or(implied_turn(x, o)).ok_or(BoardError::UnstatedTurn { x, o })?;
        Ok(Self::of(stones, turn, check_win(&stones, turn)?))
    }
}

/// The side to move, if a game that X started has these counts.
fn implied_turn(x: usize, o: usize) -> Option<Mark> {
    (x == o || x == o + 1).then(|| text::default_turn(x, o))
}

/// Whether the game is won, after checking that the last move alone can have won it.
fn check_win(stones: &Stones, turn: Mark) -> Result<bool, BoardError> {
    let winner = turn.opponent();
    let won_without = |last| {
        let mut before = *stones;
        before.toggle(winner, last);
        before.winning_lines(winner).next().is_some()
    };
    match [turn, winner].map(|mark| stones.winning_lines(mark).next()) {
        [Some(_), Some(_)] => Err(BoardError::TwoWinners),
        [Some(_), None] => Err(BoardError::PlayAfterWin { winner: turn }),
        [None, Some(line)] if line.cells().iter().all(won_without) => {
            Err(BoardError::NoLastMove { winner })
        }
        [None, line] => Ok(line.is_some()),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let implied = implied_turn(self.count(Mark::X), self.count(Mark::O));
        let stated = Some(self.turn()).filter(|&turn| Some(turn) != implied);
        text::write_grid_stating(f, self.marks(), self.side(), stated)
    }
}

// The side is not written: it is the number of rows.
serde_as_text!(
    Board,
    "rules and a position, such as \"renju ...../...../..X../...../.....\"",
    |board| &format_args!("{} {board}", board.rules()),
    |text| {
        let (rules, grid) = text.split_once(' ').unwrap_or((text, ""));
        Board::parse(rules.parse().map_err(E::custom)?, grid.split('/').count(), grid)
    }
);
