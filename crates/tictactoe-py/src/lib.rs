//! The native half of the Python package: a view of `tictactoe-games`. The other half, and the
//! types of this one, are in `python/tictactoe`.

mod analysis;
mod arguments;
mod arrays;
mod batch;
mod bot;
mod game;
mod output;
mod record;
mod search;
mod teacher;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::analysis::{analyze, estimate, review, solve};
    #[pymodule_export]
    use super::batch::Batch;
    #[pymodule_export]
    use super::bot::Bot;
    #[pymodule_export]
    use super::game::{Game, symmetries};
    #[pymodule_export]
    use super::record::{Record, read_records};
    #[pymodule_export]
    use super::teacher::{analyze_batch, estimate_batch, exploitability, odds, positions};
}
