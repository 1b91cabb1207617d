//! Play through a pipe, or on a terminal that cannot draw: one move or word a line.

use std::io::{self, BufRead, Read, Write};

use super::Frontend;
use super::session::{Action, Event, Session};
use super::typed::{self, WORDS};
use crate::english::joined;
use crate::failure::{Failure, Result, warn};
use crate::grid::Grid;

const LONGEST_LINE: u64 = 1 << 20;

pub struct Lines;

impl Frontend for Lines {
    fn tell(&mut self, session: &Session, event: &Event) -> Result {
        let mut out = io::stdout();
        match event {
            Event::Refused(why) => warn(why),
            Event::Began => {
                let variant = session.game().variant();
                let example = joined(session.game().legal_moves().into_iter().take(1), "");
                writeln!(out, "{}.", variant.title())?;
                writeln!(out, "Type a move such as {example}, or {WORDS}.")?;
            }
            _ => writeln!(out, "{event}")?,
        }
        let changes_board = matches!(event, Event::Began | Event::Moved(..) | Event::Undid(_));
        if changes_board && !session.awaits_computer() {
            show_board(session)?;
        }
        Ok(())
    }

    fn ask(&mut self, session: &Session) -> Result<Action> {
        while let Some(line) = read_line()? {
            let line = line.trim_start_matches('\u{feff}').trim();
            match typed::read(line, session.game().variant()) {
                Ok(action) => return Ok(action),
                Err(_) if line.is_empty() => {}
                Err(why) => warn(format_args!("{why} Or type {WORDS}.")),
            }
        }
        Ok(Action::Quit)
    }
}

/// The board, whose move it is, and the score once there is one.
pub fn show_board(session: &Session) -> io::Result<()> {
    let mut out = io::stdout();
    let grid = Grid::plain(&session.game().board()).lines.join("\n");
    writeln!(out, "\n{grid}\n\n{}", session.status())?;
    if let Some(reminder) = session.reminder() {
        writeln!(out, "{reminder}")?;
    }
    let scores = session.scoreboard();
    if scores.iter().any(|&(_, count)| count > 0) {
        let scores = scores.map(|(name, count)| format!("{name} {count}"));
        writeln!(out, "Score: {}", joined(scores, ", "))?;
    }
    Ok(())
}

/// The next line of standard input, or `None` at its end.
fn read_line() -> Result<Option<String>> {
    let mut line = Vec::new();
    let read = io::stdin().lock().take(LONGEST_LINE + 1).read_until(b'\n', &mut line);
    match read.map_err(|cause| Failure::cannot("read a move", cause))? as u64 {
        0 => Ok(None),
        1..=LONGEST_LINE => Ok(Some(String::from_utf8_lossy(&line).into_owned())),
        _ => Err(Failure::cannot("read a move", "the line is over 1 MiB")),
    }
}
