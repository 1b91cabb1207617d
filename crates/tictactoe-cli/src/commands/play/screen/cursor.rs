//! The cell that a player is pointing at, and how that becomes a move.

use tictactoe_core::Game;

use crate::commands::play::session::Action;
use crate::commands::play::typed;
use crate::games::Playable;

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
pub fn must_lift<P: Playable>(game: &Game<P>) -> bool {
    let position = game.position();
    let mut moves = position.legal_moves().into_iter();
    game.outcome().is_none() && moves.any(|mv| position.cells_of_move(mv).0.is_some())
}

/// The cell that `mv` marks, if it is on the board and moves no stone.
pub fn cell_marked_by<P: Playable>(position: &P, mv: P::Move) -> Option<usize> {
    position.all_moves().take(position.marks().len()).position(|known| known == mv)
}

impl Cursor {
    pub fn at_centre(position: &impl Playable) -> Self {
        let (columns, rows) = position.size();
        Self { cell: (rows - 1) / 2 * columns + (columns - 1) / 2, ..Self::default() }
    }

    pub fn go_to(&mut self, cell: usize) {
        self.cell = cell;
        self.typed.clear();
    }

    /// Makes ready to play `mv`.
    pub fn point_out<P: Playable>(&mut self, position: &P, mv: P::Move) {
        let (lifted, cell) = position.cells_of_move(mv);
        *self = Self { cell, lifted, typed: String::new() };
    }

    /// Forgets a move that was half made.
    pub fn cancel(&mut self) {
        self.lifted = None;
        self.typed.clear();
    }

    /// Moves, and stops at an edge.
    pub fn step(&mut self, position: &impl Playable, across: isize, down: isize) {
        let (columns, rows) = position.size();
        let column = (self.cell % columns).saturating_add_signed(across).min(columns - 1);
        let row = (self.cell / columns).saturating_add_signed(down).min(rows - 1);
        self.go_to(row * columns + column);
    }

    pub fn type_symbol(&mut self, position: &impl Playable, symbol: char) {
        if self.typed.chars().count() < MOST_TYPED {
            self.typed.push(symbol);
        }
        self.follow_typing(position);
    }

    /// Takes back the last thing typed, or else puts a stone back.
    pub fn erase(&mut self, position: &impl Playable) {
        match self.typed.pop() {
            Some(_) => self.follow_typing(position),
            None => self.cancel(),
        }
    }

    fn follow_typing(&mut self, position: &impl Playable) {
        if let Ok(Action::Move(mv)) = typed::read(&self.typed, position) {
            self.cell = cell_marked_by(position, mv).unwrap_or(self.cell);
        }
    }

    /// The move to the cursor's cell, legal or not, unless that only picks up or puts down a stone.
    pub fn choose<P: Playable>(&mut self, game: &Game<P>) -> Option<P::Move> {
        let position = game.position();
        if must_lift(game) && position.marks().nth(self.cell) == Some(Some(game.turn())) {
            self.lifted = Some(self.cell).filter(|&cell| self.lifted != Some(cell));
            return None;
        }
        position.all_moves().find(|&mv| position.cells_of_move(mv) == (self.lifted, self.cell))
    }
}
