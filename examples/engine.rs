//! Lets the engine think about a renju opening, and shows its three best moves.

use tictactoe_core::gomoku::{Board, Rules};
use tictactoe_engine::{Engine, Limits, Report};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut board = Board::new(Rules::Renju);
    for cell in ["h8", "h7", "j6"] {
        board.play(cell.parse()?)?;
    }

    // Counting nodes gives the same answer everywhere. `Limits::time` and `clock` are for real games.
    let limits = Limits::new().nodes(300_000).lines(3);
    let show = |report: &Report| println!("depth {:2}: {}", report.depth, report.best_move);
    let report = Engine::new().search_with(&board, limits, |_| false, show).ok_or("it is over")?;

    for line in report.lines {
        let moves = Vec::from_iter(line.variation.iter().map(ToString::to_string));
        println!("{:3.0}% for {}: {}", 100.0 * line.win_chance, board.turn(), moves.join(" "));
    }
    Ok(())
}
