//! The cell that a player is pointing at, and how that becomes a move.

use tictactoe_core::Game;

use crate::games::Playable;
use crate::grid;

#[derive(Default)]
pub struct Cursor {
    pub cell: usize,
    /// The stone that has been picked up, in a game where stones move.
    pub lifted: Option<usize>,
    /// The row's number so far, after a column's letter.
    typed_row: Option<usize>,
}

/// Whether the side to move must first pick up a stone.
pub fn must_lift<P: Playable>(game: &Game<P>) -> bool {
    let position = game.position();
    let mut moves = position.legal_moves().into_iter();
    game.outcome().is_none() && moves.any(|mv| position.cells_of_move(mv).0.is_some())
}

impl Cursor {
    pub fn at_centre(position: &impl Playable) -> Self {
        let size = position.variant().size();
        Self {
            cell: (size.rows - 1) / 2 * size.columns + (size.columns - 1) / 2,
            ..Self::default()
        }
    }

    pub fn go_to(&mut self, cell: usize) {
        (self.cell, self.typed_row) = (cell, None);
    }

    /// Makes ready to play `mv`.
    pub fn point_out<P: Playable>(&mut self, position: &P, mv: P::Move) {
        let (lifted, cell) = position.cells_of_move(mv);
        *self = Self { cell, lifted, typed_row: None };
    }

    /// Forgets a move that was half made.
    pub fn cancel(&mut self) {
        (self.lifted, self.typed_row) = (None, None);
    }

    /// Moves, and stops at an edge.
    pub fn step(&mut self, position: &impl Playable, across: isize, down: isize) {
        let size = position.variant().size();
        let column = (self.cell % size.columns).saturating_add_signed(across).min(size.columns - 1);
        let row = (self.cell / size.columns).saturating_add_signed(down).min(size.rows - 1);
        self.go_to(row * size.columns + column);
    }

    pub fn type_column(&mut self, position: &impl Playable, column: usize) {
        self.cell = self.cell - self.cell % position.variant().size().columns + column;
        self.typed_row = Some(0);
    }

    /// Gives the cell that a digit names, if it does. Otherwise the digit is part of a row's number.
    pub fn type_digit(&mut self, position: &impl Playable, digit: usize) -> Option<usize> {
        if self.typed_row.is_none() && grid::is_numbered(position.variant()) {
            return digit.checked_sub(1);
        }
        let size = position.variant().size();
        let readings = [10 * self.typed_row.unwrap_or(0) + digit, digit];
        if let Some(row) = readings.into_iter().find(|row| (1..=size.rows).contains(row)) {
            self.cell = (row - 1) * size.columns + self.cell % size.columns;
            self.typed_row = Some(row);
        }
        None
    }

    /// The move to the cursor's cell, legal or not, unless that only picks up or puts down a stone.
    pub fn choose<P: Playable>(&mut self, game: &Game<P>) -> Option<P::Move> {
        let position = game.position();
        self.typed_row = None;
        if must_lift(game) && position.marks().nth(self.cell) == Some(Some(game.turn())) {
            self.lifted = Some(self.cell).filter(|&cell| self.lifted != Some(cell));
            return None;
        }
        position.all_moves().find(|&mv| position.cells_of_move(mv) == (self.lifted, self.cell))
    }
}
