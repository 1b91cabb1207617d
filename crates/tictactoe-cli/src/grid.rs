//! Drawing a board in characters.

use tictactoe_games::{Board, Mark, Variant};
use tictactoe_reader::Size;

use crate::english::joined;

/// A column and a line of characters, from 0 at the top left.
pub type Point = (usize, usize);

/// A drawn board, which knows where its cells are.
pub struct Grid {
    pub lines: Vec<String>,
    size: Size,
    first_cell: Point,
    step: Point,
    /// After each so many columns and rows, there is a gap of one step.
    block_side: usize,
}

/// The frame around nine cells.
struct Frame {
    bar: &'static str,
    rule: &'static str,
    cross: &'static str,
    padding: Point,
}

const PLAIN: Frame = Frame { bar: "|", rule: "-", cross: "+", padding: (1, 0) };
const ROOMY: Frame = Frame { bar: "│", rule: "─", cross: "┼", padding: (3, 1) };

/// The letter of a column, from 0.
pub fn letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl Grid {
    /// In ASCII, and as small as is clear.
    pub fn plain(position: &Board) -> Self {
        Self::new(position, &PLAIN)
    }

    /// For a screen with space to spare.
    pub fn roomy(position: &Board) -> Self {
        Self::new(position, &ROOMY)
    }

    /// Where the cell at `index` in reading order is drawn.
    pub fn place_of(&self, index: usize) -> Point {
        let (column, row) = (index % self.size.columns, index / self.size.columns);
        let [column, row] = [column, row].map(|place| place + place / self.block_side);
        (self.first_cell.0 + column * self.step.0, self.first_cell.1 + row * self.step.1)
    }

    /// The cell that is drawn at or around a point.
    pub fn cell_near(&self, (x, y): Point) -> Option<usize> {
        (0..self.size.columns * self.size.rows).find(|&index| {
            let (cell_x, cell_y) = self.place_of(index);
            cell_x.abs_diff(x) <= self.step.0 / 2 && cell_y.abs_diff(y) <= self.step.1 / 2
        })
    }

    /// The columns and lines that it takes, with room for a bracket after the last cell.
    pub fn extent(&self) -> Point {
        let widest = self.lines.iter().map(|line| line.chars().count()).max();
        (widest.unwrap_or(0) + 1, self.lines.len())
    }

    fn new(position: &Board, frame: &Frame) -> Self {
        let (marks, variant) = (position.marks(), position.variant());
        match variant.is_numbered() {
            true => Self::framed(&marks, variant, frame),
            false => Self::labelled(&marks, variant),
        }
    }

    /// Each empty cell shows its number.
    fn framed(marks: &[Option<Mark>], variant: Variant, frame: &Frame) -> Self {
        let size = Size::from(variant.size());
        let (width, height) = (2 * frame.padding.0 + 1, 2 * frame.padding.1 + 1);
        let symbols: Vec<_> = variant
            .cells()
            .zip(marks)
            .map(|(number, mark)| mark.map_or(format!("{number}"), |mark| mark.to_string()))
            .collect();
        let mut lines = Vec::new();
        for row in symbols.chunks(size.columns) {
            if !lines.is_empty() {
                lines.push(joined(row.iter().map(|_| frame.rule.repeat(width)), frame.cross));
            }
            for line in 0..height {
                let shown = row.iter().map(|text| if line == frame.padding.1 { text } else { "" });
                let cells = joined(shown.map(|text| format!("{text:^width$}")), frame.bar);
                lines.push(cells.trim_end().to_owned());
            }
        }
        Self {
            lines,
            size,
            first_cell: frame.padding,
            step: (width + 1, height + 1),
            block_side: usize::MAX,
        }
    }

    /// Letters run along the top and numbers down the side.
    fn labelled(marks: &[Option<Mark>], variant: Variant) -> Self {
        let size = Size::from(variant.size());
        let margin = size.rows.to_string().len();
        let block_side = variant.block_side().unwrap_or(usize::MAX);
        let spaced = |cells: Vec<String>| {
            joined(cells.chunks(block_side).map(|block| block.join(" ")), " | ")
        };
        let letters = spaced((0..size.columns).map(|column| letter(column).into()).collect());
        let mut lines = vec![format!("{:margin$} {}", "", letters.replace('|', " "))];
        for (index, (number, row)) in
            variant.row_numbers().zip(marks.chunks(size.columns)).enumerate()
        {
            if index > 0 && index % block_side == 0 {
                let rule = letters.replace(|it| it != '|', "-").replace('|', "+");
                lines.push(format!("{:margin$} {rule}", ""));
            }
            let cells =
                spaced(row.iter().map(|mark| mark.map_or(".", Mark::name).into()).collect());
            lines.push(format!("{number:>margin$} {cells}"));
        }
        Self { lines, size, first_cell: (margin + 1, 1), step: (2, 1), block_side }
    }
}
