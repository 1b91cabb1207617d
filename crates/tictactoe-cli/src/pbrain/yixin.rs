//! What Yixin-Board draws while the engine thinks, and its messages for swap2.

use std::fmt::Write;

use tictactoe_core::gomoku::Cell;
use tictactoe_engine::Report;

use crate::brain::point;
use crate::swap2::Decision;

/// Lets its user choose more than one thread.
pub const GREETING: &str = "MESSAGE INFO MAX_THREAD_NUM 256";
/// Its log shows only so many lines of each depth.
const MOST_LOGGED: usize = 8;

/// The lines that show one finished depth, on a board of this `side`.
pub fn progress(report: &Report, side: usize) -> String {
    let Report { best_move, depth, nodes, lines, .. } = report;
    // It sends a row before a column, and counts the rows that it shows from the bottom.
    let label =
        |cell: &Cell| format!("{}{}", char::from(b'A' + cell.row() as u8), side - cell.column());
    let mut text = format!("MESSAGE REALTIME BEST {}", point(*best_move));
    for (index, line) in lines.iter().enumerate() {
        let points = Vec::from_iter(line.variation.iter().copied().map(point)).join(" ");
        // Writing to a string cannot fail.
        let _ = write!(
            text,
            "\nINFO PV {index}\nINFO NUMPV {}\nINFO DEPTH {depth}\nINFO WINRATE {:.4}\nINFO BESTLINE {points}\nINFO PV DONE",
            lines.len(),
            line.win_chance
        );
        if index == 0 {
            let _ = write!(text, "\nMESSAGE REALTIME PV {points}");
        }
        if index < MOST_LOGGED {
            let labels = Vec::from_iter(line.variation.iter().map(label)).join(" ");
            let _ = write!(
                text,
                "\nMESSAGE depth {depth} nodes {nodes} chance {:.1}% {labels}",
                100.0 * line.win_chance
            );
        }
    }
    text
}

/// The answer to a step of swap2, with `stones` on the board. Given white, it asks for the move itself.
pub fn swap2(decision: &Decision, stones: usize) -> String {
    let choice = if stones == 3 { 1 } else { 2 };
    let placed = |(number, cell): (usize, &Cell)| {
        format!("MESSAGE SWAP2 MOVE{number} {} {}", cell.column(), cell.row())
    };
    match decision {
        Decision::Black => format!("MESSAGE SWAP2 SWAP{choice} YES"),
        Decision::White => format!("MESSAGE SWAP2 SWAP{choice} NO"),
        Decision::Place(cells) => Vec::from_iter((stones + 1..).zip(cells).map(placed)).join("\n"),
    }
}
