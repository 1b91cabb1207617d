//! `tictactoe analyze`.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use tictactoe_core::{Difficulty, Game};
use tictactoe_reader::{Found, MoveFault, escape, excerpt};

use crate::args::{self, Limits, Setup};
use crate::failure::{Failure, Result, warn, with_hint};
use crate::games::{OnAnyGame, Playable};
use crate::reports::{AnalysisReport, Format, Printer};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe analyze X.O/.O./..X
  tictactoe analyze --moves '5 1 9' --level normal
  tictactoe analyze --game 4,4,3 --moves b2
  tictactoe analyze --game terni-slide --format json
  tictactoe export | tictactoe analyze --file - --format csv";

const DEFAULT_TIME: Duration = Duration::from_secs(3);

/// A path that does not open may be any text at all, so its message repeats only this much.
const LONGEST_PATH: usize = 200;

#[derive(Debug, Args)]
pub struct Analyze {
    /// A position such as X.O/.O./..X, a drawn grid or a list [default: the empty board]
    #[arg(value_parser = args::text())]
    position: Option<String>,

    /// Analyse each position in this file, or with - in standard input
    #[arg(long, value_name = "PATH", conflicts_with = "position")]
    file: Option<PathBuf>,

    /// Add how this player would choose
    #[arg(long, value_parser = args::level(), ignore_case = true)]
    level: Option<Difficulty>,

    /// How to print the results
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    limits: Limits,
}

impl Analyze {
    pub fn start(&self) -> Result {
        self.run_on(self.setup.variant()?)
    }

    fn each_in_file<P: Playable>(&self, path: &Path, empty: P, mut analyst: Analyst<P>) -> Result {
        let (name, input) = open(path)?;
        let printer = RefCell::new(Printer::new(self.format));
        let mut result = Ok(());
        let mut refuse = |line: Option<u64>, message: String| {
            // A message follows the results before it, and a failed write ends the work unsaid.
            printer.borrow_mut().flush()?;
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            warn(format_args!("{name}{line}: {message}"));
            result = Err(Failure::BadRows);
            io::Result::Ok(())
        };
        for row in self.setup.reader(empty).file(Prompt { input, printer: &printer }) {
            match row.map(|Found { line, position }| (line, self.setup.played_on(position))) {
                Err(error) => refuse(error.line(), with_hint(&error, error.hint()))?,
                // No row could take such a move.
                Ok((_, Err(error))) if matches!(error.fault, MoveFault::Unreadable(_)) => {
                    return Err(error.into());
                }
                Ok((line, Err(error))) => refuse(Some(line), error.to_string())?,
                Ok((line, Ok(game))) => {
                    let mut report = analyst.report(&game);
                    report.add_line(line);
                    let mut printer = printer.borrow_mut();
                    printer.print(&report)?;
                    if P::IS_SLOW || analyst.watch.uninterrupted().is_err() {
                        printer.flush()?;
                        analyst.watch.uninterrupted()?;
                    }
                }
            }
        }
        printer.borrow_mut().flush()?;
        result
    }
}

impl OnAnyGame for &Analyze {
    fn run<P: Playable>(self, empty: P) -> Result {
        let mut analyst = Analyst::<P> {
            player: self.level.map(|level| P::bot(level, 0).map(|bot| (level, bot))).transpose()?,
            solver: P::solver(self.limits.memory)?,
            watch: Watch::new(self.limits.time.or(Some(DEFAULT_TIME)), "nodes")?,
        };
        if let Some(path) = &self.file {
            return self.each_in_file(path, empty, analyst);
        }
        let game = self.setup.game(empty, self.position.as_deref())?;
        Printer::print_one(self.format, &analyst.report(&game))?;
        analyst.watch.uninterrupted()
    }
}

/// What is kept from one position to the next.
struct Analyst<P: Playable> {
    player: Option<(Difficulty, P::Bot)>,
    solver: P::Solver,
    watch: Watch,
}

impl<P: Playable> Analyst<P> {
    fn report(&mut self, game: &Game<P>) -> AnalysisReport<P> {
        let mut report = AnalysisReport::new(game, |position| {
            self.watch.over(|stop| position.analyze(&mut self.solver, stop))
        });
        if let Some((level, bot)) = &self.player {
            report.add_choices(*level, bot);
        }
        report
    }
}

/// A file's name for messages, and its bytes.
fn open(path: &Path) -> Result<(String, Box<dyn Read>)> {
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
