//! A screenful of styled characters.

use std::io::{self, Write};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::{ContentStyle, PrintStyledContent};
use crossterm::terminal::{Clear, ClearType};

use crate::grid::Point;

pub fn plain() -> ContentStyle {
    ContentStyle::new()
}

pub struct Canvas {
    /// Each ends at its last character.
    lines: Vec<Vec<(char, ContentStyle)>>,
    width: usize,
    has_colour: bool,
}

impl Canvas {
    pub fn new((width, height): Point) -> Self {
        let has_colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        // Terminals differ on what follows a character in the last column, so it stays empty.
        Self { lines: vec![Vec::new(); height], width: width.saturating_sub(1), has_colour }
    }

    /// Writes over whatever is there. What falls off the screen is lost.
    pub fn write(&mut self, (x, y): Point, text: &str, mut style: ContentStyle) {
        style.foreground_color = style.foreground_color.filter(|_| self.has_colour);
        let Some(line) = self.lines.get_mut(y) else { return };
        for (x, symbol) in (x..self.width).zip(text.chars()) {
            line.resize(line.len().max(x + 1), (' ', plain()));
            line[x] = (symbol, style);
        }
    }

    /// Writes text that wraps at the edge of the screen, and gives the line after it.
    pub fn paragraph(&mut self, (x, top): Point, text: &str, style: ContentStyle) -> usize {
        let lines = textwrap::wrap(text, self.width.saturating_sub(x).max(1));
        for (y, line) in (top..).zip(&lines) {
            self.write((x, y), line, style);
        }
        top + lines.len()
    }

    /// Replaces the whole screen in one write, so that it does not flicker.
    pub fn show(&self) -> io::Result<()> {
        let mut frame = Vec::new();
        for (y, line) in (0..).zip(&self.lines) {
            queue!(frame, MoveTo(0, y))?;
            for run in line.chunk_by(|a, b| a.1 == b.1) {
                let text: String = run.iter().map(|&(symbol, _)| symbol).collect();
                queue!(frame, PrintStyledContent(run[0].1.apply(text)))?;
            }
            queue!(frame, Clear(ClearType::UntilNewLine))?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }
}
