//! `tictactoe export`.

use std::collections::HashSet;

use clap::Args;
use tictactoe_core::Board;
use tictactoe_games::{Game, Limits, Solver};

use crate::args::{self, Entry, Setup};
use crate::failure::Result;
use crate::reports::{AnalysisReport, Format, Printer};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe export > positions.csv
  tictactoe export --unique --format json
  tictactoe export --moves '5 1'";

#[derive(Debug, Args)]
pub struct Export {
    /// Write only what play can reach from this position [default: the empty board]
    #[arg(value_parser = args::text())]
    position: Option<String>,

    /// Keep one of each set of positions that are turns or flips of one another
    #[arg(long)]
    unique: bool,

    /// How to print the positions
    #[arg(long, default_value = "csv", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,
}

impl Export {
    pub fn start(&self) -> Result {
        let root = self.setup.classic_board("export", self.position.as_deref())?;
        let mut boards = reachable(root.tictactoe()?);
        if self.unique {
            let mut classes = HashSet::new();
            boards.retain(|board| classes.insert(board.canonical()));
        }
        let (mut printer, mut solver) = (Printer::new(self.format), Solver::new());
        for board in boards {
            let game = Game::new(board.into()).with_rows(root.variant().rows());
            let study = solver.study(&game, None, Limits::new())?;
            printer.print(&AnalysisReport::new(
                &Entry { line: None, game, record: None },
                study,
                None,
            ))?;
        }
        Ok(printer.flush()?)
    }
}

/// Each position that play can reach, once, with the fewest marks first.
fn reachable(root: Board) -> Vec<Board> {
    let (mut boards, mut seen, mut next) = (vec![root], HashSet::new(), 0);
    while let Some(board) = boards.get(next) {
        let children = board.children().map(|(_, child)| child);
        boards.extend(children.filter(|&child| seen.insert(child)));
        next += 1;
    }
    boards
}
