//! Every way to end early, with its message and its exit code.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use tictactoe_games::{Error, Rows};
use tictactoe_reader::{Hint, MovesError, ReadError};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Failure {
    /// clap refused the command line, or has help to show.
    Arguments(clap::Error),
    /// The flags do not go together.
    Usage(String),
    /// The input is bad, or something that the command needs cannot be had.
    Refused(String),
    /// One game cannot be worked on. In a file, that is a bad row.
    BadGame(String),
    /// Some rows of a file were bad, and each has had its message.
    BadRows,
    /// Standard output failed.
    Write(io::Error),
    /// Ctrl-C stopped a search, and what it had found is printed.
    Interrupted,
}

const BAD_INPUT: u8 = 1;
const WRONG_USAGE: u8 = 2;
/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

impl Failure {
    /// Says what went wrong, and gives the exit code.
    pub fn report(self) -> ExitCode {
        let error = |message: &str, code| {
            warn(format_args!("error: {message}"));
            code
        };
        ExitCode::from(match self {
            Self::Arguments(refusal) => match refusal.print() {
                _ if refusal.use_stderr() => WRONG_USAGE,
                Ok(()) => 0,
                Err(cause) => return Self::Write(cause).report(),
            },
            Self::Usage(message) => error(&message, WRONG_USAGE),
            Self::Refused(message) | Self::BadGame(message) => error(&message, BAD_INPUT),
            Self::BadRows => BAD_INPUT,
            Self::Write(cause) if cause.kind() == ErrorKind::BrokenPipe => 0,
            Self::Write(cause) => error(&format!("cannot write the output: {cause}"), BAD_INPUT),
            Self::Interrupted => INTERRUPTED,
        })
    }

    /// A failure of something other than standard output.
    pub fn cannot(what: &str, cause: impl Display) -> Self {
        Self::Refused(format!("cannot {what}: {cause}"))
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it survives a stream that is closed or full.
pub fn warn(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// A reader's error or note, with the flag that may settle it.
pub fn with_hint(error: &impl Display, hint: Option<Hint>) -> String {
    let advice = match hint {
        None => return error.to_string(),
        Some(Hint::Codes) => "name them with --codes X,O,EMPTY, such as --codes 1,-1,0".into(),
        Some(Hint::Game) => "for another size of board, use --game".into(),
        Some(Hint::ThisGame(game)) => {
            let is_it = |name: &&str| name.parse().is_ok_and(|named| game.is_same_game(&named));
            let name = tictactoe_games::Variant::names().find(is_it);
            format!("use --game {}", name.map_or_else(|| game.to_string(), String::from))
        }
        Some(Hint::Rules) => "for others, use --game".into(),
        Some(Hint::AnyTurn) => "to say who is to move, use --turn".into(),
        Some(Hint::BoardColumn) => "or choose one with --board-column".into(),
        Some(Hint::TurnColumn) => "if it is that, name it with --turn-column".into(),
        Some(Hint::Rows(Rows::Top)) => "to use the diagram's names, add --rows top".into(),
        Some(Hint::Rows(Rows::Bottom)) => "to use the diagram's names, add --rows bottom".into(),
        Some(Hint::Turn(mark)) => {
            let side = mark.name().to_lowercase();
            format!("if {mark} is next, add --turn {side}, or say who started with --first")
        }
    };
    format!("{error}; {advice}")
}

/// Only writes pass an `io::Error` up bare. Reads say what they were reading.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Write(cause)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self::Refused(with_hint(&error, error.hint()))
    }
}

impl From<MovesError> for Failure {
    fn from(error: MovesError) -> Self {
        Self::Refused(error.to_string())
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Memory => Self::Refused("--memory: this machine cannot give that much".into()),
            Error::BlackStarts => Self::Refused(error.to_string()),
            _ => Self::Usage(error.to_string()),
        }
    }
}
