//! The cell that a player is pointing at, and how that becomes a move.

use tictactoe_games::{Game, Move, Variant};

use crate::commands::play::session::Action;
use crate::commands::play::typed;

/// Longer than any move or command, so what is cut short here is still refused.
const MOST_TYPED: usize = 12;

#[derive(Default)]
pub struct Cursor {
    pub cell: usize,
    /// The stone that has been picked up, in a game where stones move.
    pub lifted: Option<usize>,
    /// What has been typed, and awaits Enter.
    pub typed: String,
}

/// Whether the side to move must first pick up a stone.
pub fn must_lift(game: &Game) -> bool {
    game.legal_moves().iter().any(|mv| mv.origin().is_some())
}

impl Cursor {
    pub fn at_centre(variant: Variant) -> Self {
        let (columns, rows) = variant.size();
        Self { cell: (rows - 1) / 2 * columns + (columns - 1) / 2, ..Self::default() }
    }

    pub fn go_to(&mut self, cell: usize) {
        self.cell = cell;
        self.typed.clear();
    }

    /// Makes ready to play `mv`.
    pub fn point_out(&mut self, mv: Move) {
        *self = Self { cell: mv.target(), lifted: mv.origin(), typed: String::new() };
    }

    /// Forgets a move that was half made.
    pub fn cancel(&mut self) {
        self.lifted = None;
        self.typed.clear();
    }

    /// Moves, and stops at an edge.
    pub fn step(&mut self, variant: Variant, across: isize, down: isize) {
        let (columns, rows) = variant.size();
        let column = (self.cell % columns).saturating_add_signed(across).min(columns - 1);
        let row = (self.cell / columns).saturating_add_signed(down).min(rows - 1);
        self.go_to(row * columns + column);
    }

    pub fn type_symbol(&mut self, variant: Variant, symbol: char) {
        if self.typed.chars().count() < MOST_TYPED {
            self.typed.push(symbol);
        }
        self.follow_typing(variant);
    }

    /// Takes back the last thing typed, or else puts a stone back.
    pub fn erase(&mut self, variant: Variant) {
        match self.typed.pop() {
            Some(_) => self.follow_typing(variant),
            None => self.cancel(),
        }
    }

    fn follow_typing(&mut self, variant: Variant) {
        if let Ok(Action::Move(mv)) = typed::read(&self.typed, variant) {
            self.cell = if mv.origin().is_none() { mv.target() } else { self.cell };
        }
    }

    /// The move to the cursor's cell, legal or not, unless that only picks up or puts down a stone.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        if must_lift(game) && game.board().marks()[self.cell] == Some(game.turn()) {
            self.lifted = Some(self.cell).filter(|&cell| self.lifted != Some(cell));
            return None;
        }
        game.variant().all_moves().find(|mv| (mv.origin(), mv.target()) == (self.lifted, self.cell))
    }
}
