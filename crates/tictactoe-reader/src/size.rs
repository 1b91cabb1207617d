use std::fmt;

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The cells in each row.
    pub columns: usize,
    /// The cells in each column.
    pub rows: usize,
}

impl Size {
    pub(crate) const fn cells(self) -> usize {
        self.columns * self.rows
    }
}

impl From<(usize, usize)> for Size {
    fn from((columns, rows): (usize, usize)) -> Self {
        Self { columns, rows }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}
