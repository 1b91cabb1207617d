//! Self-play games, and the file that keeps them.
//!
//! Version 2 is the line `tictactoe self-play 2`, then a game a line: its rules, the side of its
//! board, then its moves. A move that was searched is `played:best:chance`, with the mover's chance
//! in thousandths.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::{fmt, str};

use anyhow::{Context, Result, bail};
use tictactoe_core::gomoku::{Board, Cell, Rules};

pub const HEADER: &str = "tictactoe self-play 2\n";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub rules: Rules,
    pub side: usize,
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub played: Cell,
    /// The search's best move, and the mover's chance in thousandths. An opening move has none.
    pub verdict: Option<(Cell, u16)>,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules, self.side)?;
        self.moves.iter().try_for_each(|&Move { played, verdict }| match verdict {
            Some((best, chance)) => write!(f, " {played}:{best}:{chance}"),
            None => write!(f, " {played}"),
        })
    }
}

impl Record {
    pub fn parse(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let rules = words.next().unwrap_or_default().parse()?;
        let side = words.next().unwrap_or_default().parse()?;
        let (mut board, mut moves) = (Board::with_side(rules, side)?, Vec::new());
        for word in words {
            let (played, verdict) = match Vec::from_iter(word.split(':'))[..] {
                [played] => (played.parse()?, None),
                [played, best, chance] => (played.parse()?, Some((best.parse()?, chance.parse()?))),
                _ => bail!("{word:?} is not a move"),
            };
            board.play(played)?;
            moves.push(Move { played, verdict });
        }
        Ok(Self { rules, side, moves })
    }
}

/// The file of games, open for adding more.
pub struct Archive(File);

impl Archive {
    /// Opens or starts the file, and gives each game in it to `take`. A torn last line is cut off.
    pub fn open(path: &Path, mut take: impl FnMut(Record)) -> Result<Self> {
        let mut file = File::options().append(true).create(true).open(path)?;
        let mut bytes = fs::read(path)?;
        if HEADER.as_bytes().starts_with(&bytes) {
            file.write_all(&HEADER.as_bytes()[bytes.len()..])?;
            bytes = HEADER.into();
        }
        let whole = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
        let games = str::from_utf8(&bytes[..whole])?.strip_prefix(HEADER);
        for (line, number) in games.context("it is not a version 2 file of games")?.lines().zip(2..)
        {
            take(Record::parse(line).with_context(|| format!("line {number}"))?);
        }
        if whole < bytes.len() {
            File::options().write(true).open(path)?.set_len(whole as u64)?;
        }
        Ok(Self(file))
    }

    pub fn add(&mut self, records: &[Record]) -> Result<()> {
        let lines = String::from_iter(records.iter().map(|record| format!("{record}\n")));
        Ok(self.0.write_all(lines.as_bytes())?)
    }
}
