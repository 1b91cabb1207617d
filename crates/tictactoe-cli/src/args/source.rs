//! Where a command's positions come from: its argument, or a file.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use tictactoe_games::{Game, MoveError};
use tictactoe_reader::{
    Column, FileError, Found, Item, MovesError, Note, Options, Reader, Record, escape, excerpt,
};

use super::setup::Setup;
use super::values;
use crate::failure::{Failure, Result, warn, with_hint};
use crate::reports::{Format, Printer};
use crate::storage;

/// A path that does not open may be any text at all, so its message repeats only this much.
const LONGEST_PATH: usize = 200;

#[derive(Debug, Args)]
pub struct Source {
    /// A position such as X.O/.O./..X, a drawn grid or a list [default: the empty board]
    #[arg(value_parser = values::text())]
    position: Option<String>,

    /// Take each position or game record in this file, or with - in standard input
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    file: Option<PathBuf>,

    /// The file's column of positions, by name or by number from 1
    #[arg(long, value_name = "COLUMN", requires = "file", value_parser = values::text())]
    board_column: Option<String>,

    /// The file's column that gives the side to move, by name or by number from 1
    #[arg(long, value_name = "COLUMN", requires = "file", value_parser = values::text())]
    turn_column: Option<String>,

    /// Where a bad row's message goes. Inline is a JSON object on standard output
    #[arg(long, value_name = "WHERE", default_value = "stderr", ignore_case = true)]
    errors: Errors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Errors {
    Stderr,
    Inline,
}

/// A game to work on.
pub struct Entry {
    /// The line of the file that it came from.
    pub line: Option<u64>,
    pub game: Game,
    /// The record that it came from.
    pub record: Option<Box<Record>>,
}

impl Entry {
    /// What was found in a file, after any `--moves`.
    fn new(found: Found, setup: &Setup) -> Result<Self, MovesError> {
        let Found { line, game, mut record, .. } = found;
        let before = record.as_ref().filter(|_| setup.has_moves()).map(|_| game.moves().len());
        let game = setup.played_on(game)?;
        if let Some((record, before)) = record.as_mut().zip(before) {
            // The game has just taken these moves, so its record does too.
            game.moves().into_iter().skip(before).for_each(|mv| _ = record.play(mv));
        }
        Ok(Self { line: Some(line), game, record })
    }

    pub fn into_record(self) -> Record {
        self.record.map_or_else(|| Record::new(&self.game), |record| *record)
    }
}

impl Source {
    /// Whether the games may be of another kind than `--game` gives.
    pub fn has_own_games(&self, setup: &Setup) -> bool {
        self.file.is_some() && setup.options().is_game_open
    }

    /// Gives `work` each game, and a printer for its results.
    ///
    /// If `work` refuses one game of a file, that is a bad row like any other.
    pub fn for_each(
        &self,
        setup: &Setup,
        format: Format,
        mut work: impl FnMut(Entry, &mut Printer) -> Result,
    ) -> Result {
        if self.errors == Errors::Inline && format != Format::Json {
            return Err(Failure::Usage("--errors inline needs --format json".into()));
        }
        let printer = RefCell::new(Printer::new(format));
        let result = match &self.file {
            Some(path) => self.for_each_in(path, setup, &printer, work),
            None => {
                let game = setup.game(self.position.as_deref())?;
                work(Entry { line: None, game, record: None }, &mut printer.borrow_mut())
            }
        };
        printer.borrow_mut().flush()?;
        result
    }

    fn for_each_in(
        &self,
        path: &Path,
        setup: &Setup,
        printer: &RefCell<Printer>,
        mut work: impl FnMut(Entry, &mut Printer) -> Result,
    ) -> Result {
        let [board_column, turn_column] =
            [&self.board_column, &self.turn_column].map(|name| name.clone().map(Column));
        let reader =
            Reader::new(setup.variant()?, Options { board_column, turn_column, ..setup.options() });
        let (name, input) = open(path)?;
        if storage::is_output(path) {
            return Err(Failure::Usage(format!("{name} is both the input and the output")));
        }
        let input = Prompt { input, printer };
        let items: Box<dyn Iterator<Item = Result<Item, FileError>>> = match self.errors {
            Errors::Stderr => Box::new(reader.file(input)),
            Errors::Inline => Box::new(reader.file_row_by_row(input)),
        };
        // A message follows the results before it, and a failed write ends the work unsaid.
        let say = |line: Option<u64>, message: &str| {
            printer.borrow_mut().flush().map(|()| warn(located(&name, line, message)))
        };
        let note =
            |line, note: &Note| say(Some(line), &format!("note: {}", with_hint(note, note.hint())));
        let mut result = Ok(());
        for item in items {
            let (line, message) = match item {
                Err(error) => (error.line(), with_hint(&error, error.hint())),
                Ok(Item::Note(line, text)) => {
                    note(line, &text)?;
                    continue;
                }
                Ok(Item::Found(found)) => {
                    found.notes.iter().try_for_each(|text| note(found.line, text))?;
                    let line = found.line;
                    let done = match Entry::new(found, setup) {
                        // No row could take such a move.
                        Err(error) if matches!(error.fault, MoveError::Unreadable(_)) => {
                            return Err(error.into());
                        }
                        Err(error) => Err(Failure::BadGame(error.to_string())),
                        Ok(entry) => work(entry, &mut printer.borrow_mut()),
                    };
                    match done {
                        Ok(()) => continue,
                        Err(Failure::BadGame(message)) => (Some(line), message),
                        Err(failure) => return Err(failure),
                    }
                }
            };
            result = Err(Failure::BadRows);
            match self.errors {
                Errors::Stderr => say(line, &message)?,
                Errors::Inline => printer.borrow_mut().print_error(line, &message)?,
            }
        }
        result
    }
}

/// Every position or game in a file, after any `--moves`. One bad row refuses them all.
pub fn read_games(path: &Path, setup: &Setup) -> Result<Vec<Entry>> {
    const MAX_GAMES: usize = 100_000;
    let (reader, (name, input)) = (Reader::new(setup.variant()?, setup.options()), open(path)?);
    let refusal = |line, message: &str| Failure::Refused(located(&name, line, message));
    let mut games = Vec::new();
    for item in reader.file(input) {
        let (line, notes) =
            match item.map_err(|error| refusal(error.line(), &with_hint(&error, error.hint())))? {
                Item::Note(line, note) => (line, vec![note]),
                Item::Found(_) if games.len() == MAX_GAMES => {
                    return Err(refusal(None, "it has over 100,000 games"));
                }
                Item::Found(mut found) => {
                    let (line, notes) = (found.line, std::mem::take(&mut found.notes));
                    games.push(
                        Entry::new(found, setup)
                            .map_err(|error| refusal(Some(line), &error.to_string()))?,
                    );
                    (line, notes)
                }
            };
        for note in notes {
            warn(located(&name, Some(line), &format!("note: {}", with_hint(&note, note.hint()))));
        }
    }
    Ok(games)
}

fn located(name: &str, line: Option<u64>, message: &str) -> String {
    format!("{name}{}: {message}", line.map(|line| format!(":{line}")).unwrap_or_default())
}

/// A file's name for messages, and its bytes.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>)> {
    if path == Path::new("-") {
        return Ok(("<stdin>".into(), Box::new(io::stdin())));
    }
    let name = path.to_string_lossy();
    match File::open(path) {
        Ok(file) => Ok((escape(&name), Box::new(file))),
        Err(cause) => {
            Err(Failure::cannot(&format!("open {}", excerpt(&name, LONGEST_PATH)), cause))
        }
    }
}

/// Input that writes out the results so far before it waits for more.
///
/// So a file is written in large blocks, and a program that sends one line gets its answer at once.
struct Prompt<'a> {
    input: Box<dyn Read>,
    printer: &'a RefCell<Printer>,
}

impl Read for Prompt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.printer.borrow_mut().flush()?;
        self.input.read(buffer)
    }
}
