//! A user's program, written against release 3975241.

use std::error::Error;
use std::num::NonZeroUsize;
use std::time::Duration;

use tictactoe_core::gomoku::{Board, Rules};
use tictactoe_core::{Game, Mark, Outcome};
use tictactoe_engine::{Engine, Limits, Line, Player, Report};

#[test]
fn searches_within_limits() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new(Rules::Freestyle);
    for cell in ["h8", "a1", "i8", "o1", "j9", "a15", "j10", "o15"] {
        board.play(cell.parse()?)?;
    }
    let mut engine = Engine::with_memory(Engine::DEFAULT_MEMORY)?;
    engine.set_threads(NonZeroUsize::MIN);
    let Report { best_move, win_chance, lines, .. } =
        engine.search(&board, Limits::new().nodes(10_000).lines(2)).ok_or("the game is over")?;
    let Line { variation, .. } = &lines[0];
    assert!(win_chance > 0.9 && lines.len() == 2 && variation[0] == best_move);

    engine.clear();
    let (minute, mut depths) = (Duration::from_secs(60), Vec::new());
    let limits = Limits::new().time(minute).clock(100 * minute).depth(2);
    let opening = Board::new(Rules::Caro).after("h8".parse()?)?;
    engine.search_with(&opening, limits, |_nodes| false, |report| depths.push(report.depth));
    assert_eq!(depths, [1, 2]);
    Ok(())
}

#[test]
fn plays_as_a_strategy() -> Result<(), Box<dyn Error>> {
    let mut engine = Player::new(Engine::new(), Limits::new().nodes(1000));
    let mut first_free = |board: &Board| board.legal_moves().first();
    let outcome = Game::new(Board::new(Rules::Renju)).play_out(&mut engine, &mut first_free)?;
    assert_eq!(outcome, Some(Outcome::Win(Mark::X)));
    Ok(())
}
