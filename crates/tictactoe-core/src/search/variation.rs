//! Lines of play to the end of a game: one that follows a proof, and the shortest.

use core::ops::Deref;

use super::{Answer, Bounds, Player, Question, Search};
use crate::Value;
use crate::grid::shape::MAX_CELLS;
use crate::grid::{Cell, CellSet};

/// What the loser of a variation spends on each depth, when it looks for its longest defence.
const LOSERS_NODES: u64 = 500;

/// Moves from a search's root.
#[derive(Clone, Copy, Debug)]
pub struct Variation {
    moves: [Cell; MAX_CELLS],
    len: usize,
}

impl Variation {
    const EMPTY: Self = Self { moves: [Cell::at(0, 0); MAX_CELLS], len: 0 };

    const fn push(&mut self, cell: Cell) {
        self.moves[self.len] = cell;
        self.len += 1;
    }
}

impl Deref for Variation {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.moves[..self.len]
    }
}

/// The moves to the end of an unfinished game that is proved to have this `value`, and in which
/// `first` keeps it. `None` for a draw, or if the search is stopped first.
pub fn variation(search: &mut dyn Search, value: Value, first: Cell) -> Option<Variation> {
    let mut line = Variation::EMPTY;
    match value {
        Value::Win => {}
        Value::Draw => return None,
        Value::Loss => line.push(longest_defence(search, &line).unwrap_or(first)),
    }
    loop {
        if let Answer::Wins { by } = search.ask(Question::within(&line, 1), LOSERS_NODES) {
            line.push(by?);
            return Some(line);
        }
        let mut position = Bounds::between(Value::Draw, Value::Win);
        if line.is_empty() {
            position.best_move = Some(first);
        } else {
            position.narrow(search, &line, u64::MAX);
        }
        line.push(position.best_move?);
        let defence = longest_defence(search, &line).or_else(|| {
            match search.ask(Question::ever(&line, Player::Opponent), LOSERS_NODES) {
                Answer::Wins { by } => by,
                _ => None,
            }
        });
        line.push(defence.or_else(|| search.favourite(&line, CellSet::ALL))?);
    }
}

/// In a lost position, a move that holds out longest, if a short search can tell which that is.
fn longest_defence(search: &mut dyn Search, after: &[Cell]) -> Option<Cell> {
    let mut longest = None;
    for plies in (2..MAX_CELLS).step_by(2) {
        match search.ask(Question::within(after, plies), LOSERS_NODES) {
            Answer::CannotWin { defence } => longest = defence,
            Answer::Wins { .. } => {
                return longest.or_else(|| search.favourite(after, CellSet::ALL));
            }
            Answer::Unknown => break,
        }
    }
    None
}

/// What [`shortest`] found.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no allocator")]
pub enum Shortest {
    /// The fastest win, by either side, against the longest defence.
    Win(Variation),
    /// Neither side can force a win so soon. This move is proved not to lose so soon.
    #[cfg_attr(not(feature = "prover"), expect(dead_code))]
    Holds(Cell),
    /// The search was stopped first.
    Unknown,
}

/// The fastest win within `most` plies of an unfinished root, by iterative deepening.
pub fn shortest(search: &mut dyn Search, most: usize) -> Shortest {
    let mut last_defence = None;
    for plies in 1..=most {
        match search.ask(Question::within(&[], plies), u64::MAX) {
            Answer::Wins { .. } => {
                return play_out(search, plies).map_or(Shortest::Unknown, Shortest::Win);
            }
            Answer::CannotWin { defence } if plies % 2 == 0 => last_defence = defence,
            Answer::CannotWin { .. } => {}
            Answer::Unknown => return Shortest::Unknown,
        }
    }
    // Where the move that a player would make holds too, that one is clearer.
    let favourite = search.favourite(&[], CellSet::ALL).filter(|&cell| {
        let replies = Question::within(core::slice::from_ref(&cell), (most / 2 * 2).max(2) - 1);
        last_defence.is_none() || matches!(search.ask(replies, u64::MAX), Answer::CannotWin { .. })
    });
    favourite.or(last_defence).map_or(Shortest::Unknown, Shortest::Holds)
}

/// The moves of a game that is proved to last exactly `plies` under best play.
fn play_out(search: &mut dyn Search, plies: usize) -> Option<Variation> {
    let mut line = Variation::EMPTY;
    for left in (1..=plies).rev() {
        // The longest defence is one that holds against any faster win.
        let asked = if left % 2 == 1 { left } else { left - 2 };
        let best = match search.ask(Question::within(&line, asked), u64::MAX) {
            Answer::Wins { by: best } | Answer::CannotWin { defence: best } => best,
            Answer::Unknown => return None,
        };
        line.push(best.or_else(|| search.favourite(&line, CellSet::ALL))?);
    }
    Some(line)
}

/// The next of the `untried` moves of the root that forces a win within `plies`, counting itself.
///
/// The likeliest are tried first, and each is taken out of `untried`. `None` means that no such move
/// is left, unless the search has been stopped.
pub fn wins_within(search: &mut dyn Search, untried: &mut CellSet, plies: usize) -> Option<Cell> {
    let mut wins_at_once = CellSet::EMPTY;
    search.tactics(&mut |cell, facts| {
        if facts.wins {
            wins_at_once.insert(cell);
        }
    });
    while plies > 0 && !search.is_stopped() {
        let cell = search.favourite(&[], *untried)?;
        *untried = *untried - cell.into();
        let rest = Question::within(core::slice::from_ref(&cell), (plies - 1) / 2 * 2);
        if wins_at_once.contains(cell) || matches!(search.ask(rest, u64::MAX), Answer::Wins { .. })
        {
            return Some(cell);
        }
    }
    None
}
