//! The engine's lines on a terminal, drawn again as its search deepens.

use std::io::{self, IsTerminal};

use crossterm::cursor::{MoveToColumn, MoveUp};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{QueueableCommand, execute};
use tictactoe_games::Estimate;

use crate::english;

/// Some rows of standard error, which are erased when this is dropped.
pub struct LiveLines {
    is_shown: bool,
    rows: u16,
}

impl LiveLines {
    pub fn new(is_wanted: bool) -> Self {
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self { is_shown: is_wanted && io::stderr().is_terminal() && !is_dumb, rows: 0 }
    }

    pub fn show(&mut self, estimate: &Estimate) {
        if !self.is_shown {
            return;
        }
        // A row that wrapped, or scrolled away, could not be erased.
        let (width, height) = terminal::size().ok().filter(|size| size.0 > 0).unwrap_or((80, 24));
        let lines = [&estimate.best].into_iter().chain(&estimate.others).map(english::line);
        let rows = [format!("Estimates at depth {}:", estimate.depth)].into_iter().chain(lines);
        let cut = |row: String| String::from_iter(row.chars().take(usize::from(width) - 1)) + "\n";
        self.draw(&Vec::from_iter(rows.take(usize::from(height.saturating_sub(1))).map(cut)));
    }

    /// A terminal that cannot be written to loses only this view.
    fn draw(&mut self, rows: &[String]) {
        let mut out = io::stderr().lock();
        if self.rows > 0 {
            let _ = out.queue(MoveUp(self.rows));
        }
        let _ =
            execute!(out, MoveToColumn(0), Clear(ClearType::FromCursorDown), Print(rows.concat()));
        self.rows = rows.len() as u16;
    }
}

impl Drop for LiveLines {
    fn drop(&mut self) {
        if self.rows > 0 {
            self.draw(&[]);
        }
    }
}
