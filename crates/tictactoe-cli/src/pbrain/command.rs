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
    /// Yixin-Board's step of swap2, for a board with so many stones.
    Swap2Step(usize),
    /// Show so many lines for the stones on the board, and then move.
    Lines(usize),
    /// Make so many moves that leave the chances even.
    Balance(usize),
    /// A step of an opening rule that is not played.
    OtherOpening,
    /// Yixin-Board's first command.
    ShowInfo,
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
pub struct Parser {
    block: Option<Block>,
    /// Whether the last command was an extension that is not known, whose data may follow.
    is_skipping: bool,
}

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
        match (name.as_str(), &mut self.block) {
            ("", _) => None,
            ("END", _) => Some(Ok(Command::End)),
            ("DONE", Some(_)) => self.block.take().map(Block::finish),
            (_, Some(block)) => {
                block.add(line);
                None
            }
            ("BOARD" | "YXBOARD" | "SWAP2BOARD", None) => {
                (self.block, self.is_skipping) =
                    (Some(Block { name, stones: Vec::new(), fault: None }), false);
                None
            }
            (_, None) => self.single(&name, rest),
        }
    }

    fn single(&mut self, name: &str, rest: &str) -> Option<Parsed> {
        let command = single(name, rest).transpose();
        let was_skipping = std::mem::take(&mut self.is_skipping);
        if command.is_some() {
            return command;
        }
        self.is_skipping = name.starts_with("YX") || (was_skipping && name != "DONE");
        // Yixin-Board sends these by itself, after each move.
        let is_routine = ["YXQUERYDATABASE", "YXBLOCKRESET", "YXBLOCKPATHRESET"]
            .iter()
            .any(|it| name.starts_with(it));
        let is_data = was_skipping && !name.starts_with("YX");
        (!is_routine && !is_data).then(|| Err(format!("UNKNOWN {} is not a command", quote(name))))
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

/// The command of one line, or `None` if it is not known.
fn single(name: &str, rest: &str) -> Result<Option<Command>, String> {
    let bad = |expected: &str| format!("ERROR {name} takes {expected}, not {}", quote(rest));
    let cell = || match numbers(rest).as_deref() {
        Some(&[x, y]) => Cell::new(x, y).ok_or_else(|| bad("a point on the board")),
        _ => Err(bad("column,row")),
    };
    Ok(Some(match name {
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
        "YXSTOP" | "STOP" => Command::Stop,
        "YXSHOWINFO" => Command::ShowInfo,
        "YXNBEST" => Command::Lines(rest.parse().unwrap_or(1).clamp(1, MAX_STONES)),
        "YXSEARCHDEFEND" => Command::Lines(MAX_STONES),
        "YXBALANCEONE" => Command::Balance(1),
        "YXBALANCETWO" => Command::Balance(2),
        "YXSWAP2STEP1" => Command::Swap2Step(0),
        "YXSWAP2STEP2" => Command::Swap2Step(3),
        "YXSWAP2STEP3" => Command::Swap2Step(5),
        "YXSOOSORVSTEP1" | "YXSOOSORVSTEP2" | "YXSOOSORVSTEP4" | "YXSOOSORVSTEP6" => {
            Command::OtherOpening
        }
        _ => return Ok(None),
    }))
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    text.split([',', ' ', '\t'])
        .filter(|word| !word.is_empty())
        .take(4)
        .map(|word| word.parse().ok())
        .collect()
}
