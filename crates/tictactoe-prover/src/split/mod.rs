//! The proof of a draw as jobs that run apart. It serves the command, and promises nothing.

mod files;
mod merge;
mod tree;
mod work;

use std::fs;
use std::path::{Path, PathBuf};

use tictactoe_core::Mark;
use tictactoe_core::mnk::Board;
use tictactoe_core::prover::{AnyWidth, Bits, LineSearch, with_width};

use crate::Error;
use tree::{State, Tree};
pub use work::{Ending, run_job};

/// What the results in a folder come to.
#[derive(Debug)]
pub enum Round {
    /// These jobs have to be run, in any order or all at once.
    Jobs(Vec<PathBuf>),
    /// The certificate of the draw, which has not been checked.
    Draw(Vec<u8>),
    /// The results say that this side wins.
    Won(Mark),
}

/// Reads the results in `folder` for the unfinished `board`, and writes the jobs that come next.
///
/// # Errors
/// If a file cannot be read or written, or a result is damaged.
pub fn split(board: &Board, folder: &Path) -> Result<Round, Error> {
    fs::create_dir_all(folder).map_err(files::failure(folder))?;
    with_width(board, &mut [], None, &mut |_| false, Split { board, folder })
}

struct Split<'a> {
    board: &'a Board,
    folder: &'a Path,
}

impl AnyWidth<Result<Round, Error>> for Split<'_> {
    fn run<const C: usize, const L: usize>(
        self,
        search: LineSearch<'_, C, L>,
    ) -> Result<Round, Error> {
        let (Self { board, folder }, start) = (self, search.layout.start);
        let mut tree = Tree { search, folder, jobs: [].into() };
        let mover = tree.defend(board, &start.swapped(), Bits::NONE)?;
        Ok(match (mover, tree.attack(board, &start)?) {
            (State::Fails, _) => Round::Won(board.turn().opponent()),
            (_, State::Fails) => Round::Won(board.turn()),
            (State::Holds(mover, _), State::Holds(waiter, _)) => {
                Round::Draw(merge::certificate(board, folder, &mover, &waiter)?)
            }
            _ => Round::Jobs(tree.jobs.into_iter().collect()),
        })
    }
}
