//! Reading back what a checkpoint wrote. Each method gives `None` for bytes that it did not write.

use crate::grid::Cell;
use crate::step::{Answers, Plan, Step};
use crate::won::Key;

pub struct Decoder<'a> {
    pub rest: &'a [u8],
    pub cell_count: usize,
}

impl<'a> Decoder<'a> {
    pub fn bytes(&mut self, len: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..len)
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    pub fn word(&mut self) -> Option<u64> {
        Some(u64::from_le_bytes(self.bytes(8)?.try_into().ok()?))
    }

    pub fn key(&mut self) -> Option<Key> {
        Some(Key::from_le_bytes(self.bytes(16)?.try_into().ok()?))
    }

    pub fn number(&mut self) -> Option<usize> {
        let mut number = 0_u64;
        for shift in (0..35).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return number.try_into().ok();
            }
        }
        None
    }

    /// A plan that leads to one of the `earlier` steps.
    pub fn plan(&mut self, earlier: &[Step]) -> Option<Plan> {
        let cell = self.cell()?;
        let step = match self.number()? {
            0 => Step::END,
            distance => earlier[earlier.len().checked_sub(distance)?].clone(),
        };
        Some(Plan { cell, step })
    }

    /// A step of a win. Checkpoints hold no others.
    pub fn answers(&mut self, earlier: &[Step]) -> Option<Answers> {
        let header = self.number().filter(|header| header % 4 < 2)?;
        let (pass, uses_symmetry) = (self.plan(earlier)?, header % 4 == 1);
        let replies = (0..header / 4).map(|_| Some((self.cell()?, self.plan(earlier)?)));
        Some(Answers { pass, uses_symmetry, replies: replies.collect::<Option<_>>()? })
    }

    fn cell(&mut self) -> Option<Cell> {
        let low = self.byte()?;
        let high = if self.cell_count > 256 { self.byte()? } else { 0 };
        Some(u16::from_le_bytes([low, high]).into()).filter(|&cell| cell < self.cell_count)
    }
}
