//! Openings for games between engines.

use tictactoe_games::{Board, Bot, Error, Game, Level, Limits, Solver, Variant};

/// Four random stones, after which the engine finds the chances even. Black wins the empty board.
pub fn even_opening(variant: Variant, seed: u64) -> Result<Game, Error> {
    let (mut random, mut solver) = (Bot::new(Level::Random, seed), Solver::new());
    loop {
        let mut game = Game::new(Board::new(variant));
        for _ in 0..4 {
            let stone = random.choose(&game, Limits::new())?.expect("the game is open");
            game.play(stone).expect("a bot's move is legal");
        }
        let estimate = solver.estimate(&game, 1, Limits::new().nodes(10_000).memory(1 << 20))?;
        if estimate.is_some_and(|estimate| (estimate.best.win_chance - 0.5).abs() < 0.1) {
            return Ok(game);
        }
    }
}
