//! What the screen shows: a title, the board, and a panel beside or below it.
//!
//! Whatever stands out does so by its characters as well as its colour: `[X]` is the cursor,
//! `(X)` the last move, `<X>` a stone picked up and `*X*` the winning line.

use crossterm::style::{ContentStyle, Stylize};
use tictactoe_games::Mark;

use super::canvas::{Canvas, plain};
use super::cursor::Cursor;
use super::panel;
use crate::commands::play::session::Session;
use crate::grid::{Grid, Point};

const TITLE_AT: Point = (1, 0);
const BOARD_AT: Point = (1, 2);
/// The columns between the board and the panel.
const GAP: usize = 4;
const NARROWEST_PANEL: usize = 28;

pub struct View<'a> {
    session: &'a Session,
    cursor: &'a Cursor,
    message: &'a str,
    screen: Point,
    grid: Grid,
}

impl<'a> View<'a> {
    pub fn new(session: &'a Session, cursor: &'a Cursor, message: &'a str, screen: Point) -> Self {
        let position = &session.game().board();
        let mut view = Self { session, cursor, message, screen, grid: Grid::roomy(position) };
        if !view.board_fits() || !view.panel_fits_beside() {
            view.grid = Grid::plain(position);
        }
        view
    }

    /// The cell under a point of the screen.
    pub fn cell_at(&self, (x, y): Point) -> Option<usize> {
        let on_board = (x.checked_sub(BOARD_AT.0)?, y.checked_sub(BOARD_AT.1)?);
        self.grid.cell_near(on_board).filter(|_| self.board_fits())
    }

    pub fn paint(&self) -> Canvas {
        let mut canvas = Canvas::new(self.screen);
        let (right, bottom) = self.board_end();
        if !self.board_fits() {
            let text = format!("Make this window larger than {right}×{bottom}. Ctrl-C quits.");
            canvas.paragraph((0, 0), &text, plain());
            return canvas;
        }
        canvas.write(TITLE_AT, &self.session.game().variant().title(), plain().bold());
        self.paint_board(&mut canvas);
        let beside = self.panel_fits_beside();
        let corner = if beside { (right + GAP, BOARD_AT.1) } else { (BOARD_AT.0, bottom + 1) };
        panel::paint(&mut canvas, corner, self.session, self.cursor, self.message);
        canvas
    }

    fn board_end(&self) -> Point {
        let (width, height) = self.grid.extent();
        (BOARD_AT.0 + width, BOARD_AT.1 + height)
    }

    pub fn board_fits(&self) -> bool {
        let (right, bottom) = self.board_end();
        right < self.screen.0 && bottom <= self.screen.1
    }

    fn panel_fits_beside(&self) -> bool {
        self.board_end().0 + GAP + NARROWEST_PANEL < self.screen.0
    }

    fn paint_board(&self, canvas: &mut Canvas) {
        for (y, line) in (BOARD_AT.1..).zip(&self.grid.lines) {
            canvas.write((BOARD_AT.0, y), line, plain().dim());
        }
        let game = self.session.game();
        let marks = game.board().marks();
        let mut paint = |cell: usize, sides: Option<[&str; 2]>, style: fn(_) -> ContentStyle| {
            let (x, y) = self.grid.place_of(cell);
            let (x, y) = (BOARD_AT.0 + x, BOARD_AT.1 + y);
            let style = style(marks[cell].map_or(plain().bold(), style_of));
            if let Some(mark) = marks[cell] {
                canvas.write((x, y), mark.name(), style);
            }
            for (x, side) in [x - 1, x + 1].into_iter().zip(sides.into_iter().flatten()) {
                canvas.write((x, y), side, style);
            }
        };
        (0..marks.len()).for_each(|cell| paint(cell, None, |style| style));
        if let Some(&last) = game.moves().last() {
            paint(last.target(), Some(["(", ")"]), Stylize::underlined);
        }
        for cell in game.board().winning_lines().into_iter().flatten() {
            paint(cell.target(), Some(["*", "*"]), Stylize::reverse);
        }
        if game.outcome().is_none() {
            paint(self.cursor.cell, Some(["[", "]"]), |style| style);
        }
        if let Some(cell) = self.cursor.lifted {
            paint(cell, Some(["<", ">"]), Stylize::reverse);
        }
    }
}

/// Blue and red stay apart for colour-blind eyes, on light screens and dark.
fn style_of(mark: Mark) -> ContentStyle {
    match mark {
        Mark::X => plain().bold().blue(),
        Mark::O => plain().bold().red(),
    }
}
