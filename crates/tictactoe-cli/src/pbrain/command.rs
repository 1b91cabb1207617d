//! The protocol's commands, from lines of text.

use tictactoe_core::gomoku::Cell;
use tictactoe_reader::quote;

/// More stones than any board holds.
const MAX_STONES: usize = 400;

#[derive(Debug, PartialEq)]
pub enum Command {
    /// With the board's columns and rows.
    Start(usize, usize),
    Restart,
    Begin,
    Turn(Cell),
    TakeBack(Cell),
    /// The stones, each with whether it is the engine's.
    Board {
        stones: Vec<(Cell, bool)>,
        wants_move: bool,
    },
    Swap2(Vec<Cell>),
    Info(String, String),
    About,
    ShowForbidden,
    ClearTable,
    Stop,
    End,
}

/// A command, or the reply that refuses it.
pub type Parsed = Result<Command, String>;

/// Holds a command that runs over several lines, up to its `DONE`.
#[derive(Default)]
pub struct Parser(Option<Block>);

struct Block {
    name: String,
    stones: Vec<(Cell, bool)>,
    fault: Option<String>,
}

impl Parser {
    /// The command that this line completes, if it does.
    pub fn feed(&mut self, line: &str) -> Option<Parsed> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (name, rest) = line.split_once([' ', '\t']).unwrap_or((line, ""));
        let (name, rest) = (name.to_ascii_uppercase(), rest.trim());
        match (name.as_str(), &mut self.0) {
            ("" | "YXSHOWINFO", _) => None,
            ("END", _) => Some(Ok(Command::End)),
            ("DONE", Some(_)) => self.0.take().map(Block::finish),
            (_, Some(block)) => {
                block.add(line);
                None
            }
            ("BOARD" | "YXBOARD" | "SWAP2BOARD", None) => {
                self.0 = Some(Block { name, stones: Vec::new(), fault: None });
                None
            }
            (_, None) => Some(single(&name, rest)),
        }
    }
}

impl Block {
    fn add(&mut self, line: &str) {
        let stone = match (numbers(line).as_deref(), self.name == "SWAP2BOARD") {
            (Some(&[x, y, owner @ (1 | 2)]), _) => Cell::new(x, y).map(|cell| (cell, owner == 1)),
            (Some(&[x, y]), true) => Cell::new(x, y).map(|cell| (cell, false)),
            _ => None,
        };
        match stone.filter(|_| self.stones.len() < MAX_STONES) {
            Some(stone) => self.stones.push(stone),
            None => {
                let fault = || format!("ERROR {} is not a stone on the board", quote(line));
                self.fault.get_or_insert_with(fault);
            }
        }
    }

    fn finish(self) -> Parsed {
        self.fault.map_or(Ok(()), Err)?;
        Ok(match self.name.as_str() {
            "SWAP2BOARD" => Command::Swap2(self.stones.into_iter().map(|(cell, _)| cell).collect()),
            name => Command::Board { stones: self.stones, wants_move: name == "BOARD" },
        })
    }
}

fn single(name: &str, rest: &str) -> Parsed {
    let bad = |expected: &str| format!("ERROR {name} takes {expected}, not {}", quote(rest));
    let cell = || match numbers(rest).as_deref() {
        Some(&[x, y]) => Cell::new(x, y).ok_or_else(|| bad("a point on the board")),
        _ => Err(bad("column,row")),
    };
    Ok(match name {
        "START" | "RECTSTART" => match numbers(rest).as_deref() {
            Some(&[side]) => Command::Start(side, side),
            Some(&[columns, rows]) => Command::Start(columns, rows),
            _ => return Err(bad("the size of the board")),
        },
        "RESTART" => Command::Restart,
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(cell()?),
        "TAKEBACK" => Command::TakeBack(cell()?),
        "INFO" => {
            let (key, value) = rest.split_once([' ', '\t']).unwrap_or((rest, ""));
            Command::Info(key.to_ascii_lowercase(), value.trim().into())
        }
        "ABOUT" => Command::About,
        "YXSHOWFORBID" => Command::ShowForbidden,
        "YXHASHCLEAR" => Command::ClearTable,
        "YXSTOP" => Command::Stop,
        _ => return Err(format!("UNKNOWN {} is not a command", quote(name))),
    })
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split([',', ' ', '\t'])
        .filter(|word| !word.is_empty())
        .take(4)
        .map(|word| word.parse().ok())
        .collect()
}
