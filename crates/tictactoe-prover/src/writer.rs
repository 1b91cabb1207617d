//! The bytes of a certificate, in version 1 of the format. `docs/proofs.md` describes it.

use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::{Mark, Value};

use crate::grid::Cell;

/// The number of a step that is written, from 1.
pub type StepId = u32;
/// The step that lists no reply, and is never written.
pub const END: StepId = 0;

/// Two cells, each of which the holder answers with the other.
pub type Pair = [u16; 2];

/// An attack in a draw, the holder's answer, and the step that follows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reply {
    pub attack: u16,
    pub defence: u16,
    pub step: StepId,
}

/// A value, with what proves it.
pub struct Certified {
    pub value: Value,
    /// It has not been checked.
    pub certificate: Vec<u8>,
    /// The first move of the side to move's strategy. It means nothing if that side loses.
    pub first_move: Cell,
    /// A game that the winner wins.
    pub variation: Vec<Cell>,
}

/// The shape, the side to move, `value` and the marks.
pub fn position(board: &Board, value: u8) -> impl Iterator<Item = u8> {
    let code = |mark| if mark == Mark::X { 1 } else { 2 };
    let sizes = [board.shape().columns(), board.shape().rows(), board.shape().k()];
    let head = sizes.map(|size| size as u8).into_iter().chain([code(board.turn()), value]);
    head.chain(board.marks().map(move |mark| mark.map_or(0, code)))
}

/// Steps, each after those that it leads to.
pub struct Writer {
    pub bytes: Vec<u8>,
    /// The steps so far, which is also the number of the last.
    pub count: StepId,
    has_wide_cells: bool,
}

impl Writer {
    pub fn new(shape: Shape) -> Self {
        Self { bytes: Vec::new(), count: 0, has_wide_cells: shape.cell_count() > 256 }
    }

    /// Whether no checker would read it.
    pub fn is_too_large(&self) -> bool {
        self.bytes.len().max(self.count as usize) > tictactoe_checker::MAX_BYTES
    }

    /// Writes a step of a draw. With `pairs`, even none, the holder only blocks.
    pub fn hold(&mut self, pairs: Option<&[Pair]>, replies: &[Reply]) -> StepId {
        self.number(4 * replies.len() + 2 + usize::from(pairs.is_some()));
        if let Some(pairs) = pairs {
            self.number(pairs.len());
            pairs.as_flattened().iter().for_each(|&cell| self.cell(cell.into()));
        }
        for &Reply { attack, defence, step } in replies {
            self.cell(attack.into());
            self.cell(defence.into());
            self.reference(step);
        }
        self.count += 1;
        self.count
    }

    /// The certificate, with the strategies of the side to move and of the other.
    pub fn seal(
        mut self,
        board: &Board,
        value: Value,
        (cell, mover): (Cell, StepId),
        waiter: StepId,
    ) -> Vec<u8> {
        self.cell(cell);
        self.reference(mover);
        self.reference(waiter);
        let mut file = std::mem::replace(&mut self.bytes, b"mnkproof\x01".into());
        let value = match value {
            Value::Loss => 0,
            Value::Draw => 1,
            Value::Win => 2,
        };
        self.bytes.extend(position(board, value));
        self.number(self.count as usize);
        file.splice(..0, self.bytes);
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    /// Unsigned LEB128.
    pub fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    pub fn cell(&mut self, cell: Cell) {
        self.bytes.push(cell as u8);
        if self.has_wide_cells {
            self.bytes.push((cell >> 8) as u8);
        }
    }

    /// Refers to `step` from the one after the last.
    pub fn reference(&mut self, step: StepId) {
        self.number(if step == END { 0 } else { (self.count + 1 - step) as usize });
    }
}
