//! Writing steps and certificates in version 1 of the format. `docs/proofs.md` describes it.

use rustc_hash::FxHashMap;
use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::{Mark, Value};

use crate::grid::Cell;
use crate::step::{Kind, Plan, Step};

/// The value of a position, with the strategies that prove it. An unused one is a bare end.
pub struct Strategies {
    pub value: Value,
    /// For the side to move, unless it loses.
    pub mover: Plan,
    /// For the other side, unless it loses.
    pub waiter: Step,
    /// A game that the winner wins. It is no part of the certificate.
    pub variation: Vec<Cell>,
}

impl Strategies {
    /// With no strategy for either side, which is all that a finished game needs.
    pub const fn bare(value: Value) -> Self {
        Self {
            value,
            mover: Plan { cell: 0, step: Step::END },
            waiter: Step::END,
            variation: Vec::new(),
        }
    }
}

pub fn certificate(board: &Board, strategies: &Strategies) -> Vec<u8> {
    let mut encoder = Encoder::new(board.shape());
    encoder.add(&strategies.mover.step);
    encoder.add(&strategies.waiter);
    encoder.plan(&strategies.mover);
    encoder.reference(&strategies.waiter);
    let count = encoder.order.len();
    encoder.seal(board, strategies.value, count)
}

/// The shape, the side to move, `value` and the marks.
pub fn position(board: &Board, value: u8) -> impl Iterator<Item = u8> {
    let code = |mark| if mark == Mark::X { 1 } else { 2 };
    let sizes = [board.shape().columns(), board.shape().rows(), board.shape().k()];
    let head = sizes.map(|size| size as u8).into_iter().chain([code(board.turn()), value]);
    head.chain(board.marks().map(move |mark| mark.map_or(0, code)))
}

/// Writes each step once, after the steps that it leads to.
pub struct Encoder {
    pub bytes: Vec<u8>,
    /// The steps so far.
    pub order: Vec<Step>,
    indices: FxHashMap<Step, usize>,
    has_wide_cells: bool,
}

impl Encoder {
    pub fn new(shape: Shape) -> Self {
        let has_wide_cells = shape.cell_count() > 256;
        Self { bytes: Vec::new(), order: Vec::new(), indices: FxHashMap::default(), has_wide_cells }
    }

    /// Writes `step` and all that it leads to, except what is written already.
    pub fn add(&mut self, step: &Step) {
        let Some(answers) = step.answers().filter(|_| !self.indices.contains_key(step)) else {
            return;
        };
        for plan in answers.pass().into_iter().chain(answers.replies.iter().map(|(_, plan)| plan)) {
            self.add(&plan.step);
        }
        let replies = answers.replies.len();
        match &answers.kind {
            Kind::Win { pass, uses_symmetry } => {
                self.number(4 * replies + usize::from(*uses_symmetry));
                self.plan(pass);
            }
            Kind::Hold => self.hold(None, replies),
            Kind::Block { pairs } => self.hold(Some(pairs), replies),
        }
        for (reply, plan) in &answers.replies {
            self.cell(*reply);
            self.plan(plan);
        }
        self.note(step.clone());
    }

    /// Begins a step of a draw. With `pairs`, even none, the holder only blocks.
    pub fn hold(&mut self, pairs: Option<&[[u16; 2]]>, replies: usize) {
        self.number(4 * replies + 2 + usize::from(pairs.is_some()));
        if let Some(pairs) = pairs {
            self.number(pairs.len());
            pairs.iter().flatten().for_each(|&cell| self.cell(cell.into()));
        }
    }

    /// The certificate, once `count` steps and then both strategies are written.
    pub fn seal(mut self, board: &Board, value: Value, count: usize) -> Vec<u8> {
        let mut file = std::mem::replace(&mut self.bytes, b"mnkproof\x01".into());
        let value = match value {
            Value::Loss => 0,
            Value::Draw => 1,
            Value::Win => 2,
        };
        self.bytes.extend(position(board, value));
        self.number(count);
        file.splice(..0, self.bytes);
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    /// Counts `step` as the next one written.
    pub fn note(&mut self, step: Step) {
        self.indices.insert(step.clone(), self.order.len());
        self.order.push(step);
    }

    /// Unsigned LEB128.
    pub fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    /// A plan whose step is written already.
    pub fn plan(&mut self, plan: &Plan) {
        self.cell(plan.cell);
        self.reference(&plan.step);
    }

    pub fn cell(&mut self, cell: Cell) {
        self.bytes.push(cell as u8);
        self.bytes.extend(self.has_wide_cells.then_some((cell >> 8) as u8));
    }

    fn reference(&mut self, step: &Step) {
        self.number(self.indices.get(step).map_or(0, |index| self.order.len() - index));
    }
}
