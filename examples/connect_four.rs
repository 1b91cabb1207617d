//! Solves Connect Four through the open trait. Each line of input is the columns played, from 1.
//!
//! ```sh
//! echo 4453 | cargo run --release --example connect_four
//! ```

use std::io;
use std::ops::RangeInclusive;

use tictactoe_core::custom::{History, Solver, State};
use tictactoe_core::{Mark, Outcome, Score};

const CELLS: u16 = 42;
/// A column takes 7 bits, from the bottom up. The top one stays clear, so no line wraps round.
const COLUMN: u64 = 0b11_1111;
const BOTTOM: u64 = 0x0000_0408_1020_4081;
const BOARD: u64 = BOTTOM * COLUMN;
const CENTRE_FIRST: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];

#[derive(Clone, Default, Hash)]
pub(crate) struct Position {
    /// The discs of the side to move.
    own: u64,
    all: u64,
    /// The empty cells that would give four to the side to move, and to the other.
    wins: u64,
    threats: u64,
    played: u16,
    is_lost: bool,
}

/// The cells of the board that would complete four with `discs`.
fn winning_cells(discs: u64) -> u64 {
    let across = [6, 7, 8].map(|step| {
        let (before, after) = (discs << step, discs >> step);
        (before & discs << (2 * step) & (discs << (3 * step) | after))
            | (after & discs >> (2 * step) & (discs >> (3 * step) | before))
    });
    (discs << 1 & discs << 2 & discs << 3 | across[0] | across[1] | across[2]) & BOARD
}

const fn cells_of(column: u8) -> u64 {
    COLUMN << (7 * column)
}

impl Position {
    const fn playable(&self) -> u64 {
        (self.all + BOTTOM) & BOARD
    }

    /// The moves after which the opponent cannot win at once.
    const fn safe(&self) -> u64 {
        let blocks = self.playable() & self.threats;
        let moves = if blocks == 0 { self.playable() } else { blocks };
        if blocks.count_ones() > 1 { 0 } else { moves & !(self.threats >> 1) }
    }
}

impl State for Position {
    /// A column, from 0.
    type Move = u8;

    fn turn(&self) -> Mark {
        if self.played.is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn outcome(&self) -> Option<Outcome> {
        let draw = (self.played == CELLS).then_some(Outcome::Draw);
        self.is_lost.then(|| Outcome::Win(self.turn().opponent())).or(draw)
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        (0..7).filter(|&column| self.playable() & cells_of(column) != 0)
    }

    fn after(&self, column: u8) -> Self {
        let disc = self.playable() & cells_of(column);
        let all = self.all | disc;
        Self {
            own: self.own ^ self.all,
            all,
            wins: self.threats & !all,
            threats: winning_cells(self.own | disc) & !all,
            played: self.played + 1,
            is_lost: self.wins & disc != 0,
        }
    }

    // The rest only adds speed.

    /// A win, or else the safe moves, with those that make the most winning cells first.
    fn good_moves(&self) -> impl Iterator<Item = u8> {
        let choices = [self.playable() & self.wins, self.safe(), self.playable()];
        let discs = choices.into_iter().find(|&discs| discs != 0).unwrap_or(0);
        let mut ranks = [0_u16; 7];
        for (place, column) in CENTRE_FIRST.into_iter().enumerate() {
            let disc = discs & cells_of(column);
            if disc != 0 {
                let made = (winning_cells(self.own | disc) & !self.all).count_ones() as u16;
                ranks[place] = 8 * made + 7 - place as u16;
            }
        }
        std::iter::from_fn(move || {
            let best = ranks.into_iter().max().filter(|&rank| rank > 0)?;
            let place = usize::from(7 - best % 8);
            ranks[place] = 0;
            Some(CENTRE_FIRST[place])
        })
    }

    /// In each column, the discs of the side to move under a bit that marks its height.
    fn key(&self) -> Option<u64> {
        Some(self.own + self.all)
    }

    fn bounds(&self) -> RangeInclusive<Score> {
        let left = CELLS - self.played;
        let win = |plies| if plies <= left { Score::Win { plies } } else { Score::Draw };
        let loss = |plies| if plies <= left { Score::Loss { plies } } else { Score::Draw };
        match (self.playable() & self.wins, self.safe()) {
            (1.., _) => win(1)..=win(1),
            (0, 0) => loss(2)..=loss(2),
            (0, _) => loss(4)..=win(3),
        }
    }

    fn most_plies(&self) -> u16 {
        CELLS - self.played
    }
}

pub(crate) fn read(columns: &str) -> Result<Position, String> {
    let mut game = History::<_, { CELLS as usize }>::new(Position::default());
    for (number, digit) in (1..).zip(columns.bytes()) {
        game.play(digit.wrapping_sub(b'1')).map_err(|why| format!("move {number}: {why}"))?;
    }
    Ok(game.state().clone())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut solver = Solver::new(vec![0; 1 << 22]);
    for line in io::stdin().lines() {
        // A test set has its answer after the columns.
        let position = read(line?.split_whitespace().next().unwrap_or_default())?;
        match solver.solve(&position, |_| false)? {
            Score::Win { plies } => println!("win {plies}"),
            Score::Draw => println!("draw"),
            Score::Loss { plies } => println!("loss {plies}"),
        }
    }
    Ok(())
}
