//! Reading version 1 of the format. `docs/proofs.md` describes it.

use std::io::{ErrorKind, Read};

use crate::cells::{Cell, Cells};
use crate::claim::{Claim, Value};
use crate::error::Error;
use crate::geometry::Geometry;

const MAGIC: &[u8] = b"mnkproof";
const VERSION: u8 = 1;
const MAX_SIDE: usize = 20;

/// The size of the largest certificate: 1 GiB. A longer stream is refused once that much is read.
pub const MAX_BYTES: usize = 1 << 30;

/// The number of a step, from 1. Step 0 is the end of a proof, and lists no reply.
pub type StepId = usize;

/// A move of the side that the proof is for, and the step that answers the replies to it.
#[derive(Clone, Copy)]
pub struct Plan {
    pub cell: Cell,
    pub step: StepId,
}

/// How to answer the opponent, who is to move.
pub struct Step {
    pub kind: Kind,
    /// Some of the opponent's moves, each with its answer.
    pub replies: Vec<(Cell, Plan)>,
}

pub enum Kind {
    /// Step 0.
    End,
    /// We win. `pass` answers a pass, and any reply that is not listed.
    Win { pass: Plan, uses_symmetry: bool },
    /// We do not lose.
    Hold,
    /// The opponent never completes a line, even if our own lines do not count.
    Block { pairs: Vec<[Cell; 2]> },
}

pub struct Certificate {
    pub claim: Claim,
    /// The strategy of the side to move.
    pub mover: Plan,
    /// The strategy of the other side.
    pub waiter: StepId,
    bytes: Vec<u8>,
    /// Where each step begins. Steps are decoded on use, so memory stays near the size of the file.
    offsets: Vec<u32>,
}

impl Certificate {
    pub fn read(input: impl Read, memory: usize) -> Result<Self, Error> {
        let bytes = read_checked(input, memory)?;
        let mut reader = Reader { rest: &bytes[MAGIC.len() + 1..], cell_count: 0 };
        let claim = reader.claim()?;
        let (count, mut offsets) = (reader.number()?, Vec::new());
        require(count <= reader.rest.len(), "it ends too soon")?;
        if (memory - bytes.len()) / size_of::<u32>() < count
            || offsets.try_reserve_exact(count).is_err()
        {
            return Err(Error::Memory);
        }
        for id in 1..=count {
            offsets.push((bytes.len() - reader.rest.len()) as u32);
            reader.step(id)?;
        }
        let after_last = offsets.len() + 1;
        let (mover, waiter) = (reader.plan(after_last)?, reader.reference(after_last)?);
        require(reader.rest.is_empty(), "there are bytes after its end")?;
        Ok(Self { claim, mover, waiter, bytes, offsets })
    }

    pub fn geometry(&self) -> Geometry {
        Geometry::new(self.claim.columns, self.claim.rows, self.claim.k)
    }

    /// The bytes of memory that it takes.
    pub fn size(&self) -> usize {
        self.bytes.len() + size_of_val(&self.offsets[..])
    }

    pub fn step(&self, id: StepId) -> Result<Step, Error> {
        if id == 0 {
            return Ok(Step { kind: Kind::End, replies: Vec::new() });
        }
        let rest = &self.bytes[self.offsets[id - 1] as usize..];
        Reader { rest, cell_count: self.claim.columns * self.claim.rows }.step(id)
    }
}

/// The whole file without its checksum, once the magic, version, size and checksum are right.
fn read_checked(input: impl Read, memory: usize) -> Result<Vec<u8>, Error> {
    let (mut input, mut bytes) =
        (input.take(MAX_BYTES.min(memory.max(MAGIC.len())) as u64 + 1), Vec::new());
    input.by_ref().take(MAGIC.len() as u64 + 1).read_to_end(&mut bytes).map_err(Error::Io)?;
    match bytes.strip_prefix(MAGIC) {
        Some([VERSION]) => {}
        Some(&[version]) => return Err(Error::Version(version)),
        _ => return Err(Error::NotACertificate),
    }
    let is_memory = |error: &std::io::Error| error.kind() == ErrorKind::OutOfMemory;
    input
        .read_to_end(&mut bytes)
        .map_err(|it| if is_memory(&it) { Error::Memory } else { Error::Io(it) })?;
    if bytes.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    } else if bytes.len() > memory {
        return Err(Error::Memory);
    }
    let checksum = bytes.split_off(bytes.len() - 4);
    let is_whole = bytes.len() > MAGIC.len() && checksum == crc32(&bytes).to_le_bytes();
    if is_whole { Ok(bytes) } else { Err(Error::Damaged) }
}

/// The CRC-32 of zlib. It only tells damage from a wrong proof: no claim rests on it.
fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, shift));
    !bytes.iter().fold(!0, |crc: u32, &byte| (crc >> 8) ^ table[usize::from(crc as u8 ^ byte)])
}

fn require(holds: bool, broken_rule: &'static str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::Malformed(broken_rule)) }
}

struct Reader<'a> {
    rest: &'a [u8],
    cell_count: usize,
}

impl Reader<'_> {
    fn byte(&mut self) -> Result<usize, Error> {
        let Some(byte) = self.rest.split_off_first() else {
            return Err(Error::Malformed("it ends too soon"));
        };
        Ok(usize::from(*byte))
    }

    /// Unsigned LEB128, of at most four bytes.
    fn number(&mut self) -> Result<usize, Error> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte()?;
            number |= (byte & 0x7F) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Error::Malformed("a number is longer than four bytes"))
    }

    fn cell(&mut self) -> Result<Cell, Error> {
        let cell = self.byte()? + if self.cell_count > 256 { 256 * self.byte()? } else { 0 };
        require(cell < self.cell_count, "a cell is off the board").map(|()| cell)
    }

    /// A step is named by how far it lies before the step `from`, so no step can lead to itself.
    fn reference(&mut self, from: StepId) -> Result<StepId, Error> {
        let distance = self.number()?;
        require(distance < from, "a step refers to one before the first")?;
        Ok(if distance == 0 { 0 } else { from - distance })
    }

    fn plan(&mut self, from: StepId) -> Result<Plan, Error> {
        Ok(Plan { cell: self.cell()?, step: self.reference(from)? })
    }

    fn list<T>(
        &mut self,
        len: usize,
        item: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        require(len <= self.cell_count, "a list is longer than the board has cells")?;
        let mut list = Vec::with_capacity(len);
        for _ in 0..len {
            list.push(item(self)?);
        }
        Ok(list)
    }

    fn step(&mut self, id: StepId) -> Result<Step, Error> {
        let header = self.number()?;
        let kind = match header % 4 {
            0 | 1 => Kind::Win { pass: self.plan(id)?, uses_symmetry: header % 4 == 1 },
            2 => Kind::Hold,
            _ => {
                let len = self.number()?;
                Kind::Block { pairs: self.list(len, |this| Ok([this.cell()?, this.cell()?]))? }
            }
        };
        let replies = self.list(header / 4, |this| Ok((this.cell()?, this.plan(id)?)))?;
        Ok(Step { kind, replies })
    }

    fn claim(&mut self) -> Result<Claim, Error> {
        let [columns, rows, k] = [self.byte()?, self.byte()?, self.byte()?];
        let is_shape = [columns, rows, k].iter().all(|size| (1..=MAX_SIDE).contains(size));
        require(is_shape, "the columns, the rows and k must each be 1 to 20")?;
        self.cell_count = columns * rows;

        let turn = self.byte()?;
        require(turn == 1 || turn == 2, "the side to move is neither X nor O")?;
        let value = [Value::Loss, Value::Draw, Value::Win].get(self.byte()?).copied();
        let value = value.ok_or(Error::Malformed("the value is not a loss, a draw or a win"))?;

        let marks = self.list(self.cell_count, Self::byte)?;
        require(marks.iter().all(|&mark| mark <= 2), "a cell is not empty, X or O")?;
        let cells_of = |mark| (0..marks.len()).filter(|&cell| marks[cell] == mark).collect();
        let stones: [Cells; 2] = [cells_of(turn), cells_of(3 - turn)];
        let lead = stones[1].len().checked_sub(stones[0].len());
        require(matches!(lead, Some(0 | 1)), "the sides have not moved in turn")?;
        Ok(Claim { columns, rows, k, x_moves: turn == 1, stones, value })
    }
}
