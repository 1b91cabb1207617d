//! A learner that improves by playing, graded by exact odds: `cargo run --example menace`.
//!
//! Donald Michie's MENACE (1961) kept a matchbox of beads for each position and drew a bead to
//! move. A good result adds beads for the moves that were drawn, and a loss takes some away.

use tictactoe_core::{
    Board, Bot, Cell, Difficulty, Game, Odds, Outcome, PlayError, Policy, Weights,
};

struct Menace {
    /// A box for each canonical position, by [`Board::index`], so that turns and flips share one.
    boxes: Vec<Weights>,
}

/// The box for a position, and the colour of bead that stands for `cell` there.
fn bead(board: &Board, cell: Cell) -> (usize, Cell) {
    let symmetry = board.canonical_symmetry();
    (board.transformed(symmetry).index(), cell.transformed(symmetry))
}

impl Policy for Menace {
    fn weights(&self, board: &Board) -> Weights {
        Weights::from_fn(|cell| {
            let (matchbox, colour) = bead(board, cell);
            self.boxes[matchbox][colour]
        })
    }
}

impl Menace {
    /// Rewards or punishes X's moves in a finished game.
    fn learn(&mut self, game: &Game) {
        let reward = match game.outcome() {
            Some(Outcome::Win(winner)) if winner == game.start().turn() => 3,
            Some(Outcome::Draw) => 1,
            _ => -2,
        };
        for (board, &cell) in game.positions().zip(game.moves()).step_by(2) {
            let (matchbox, colour) = bead(&board, cell);
            let beads = &mut self.boxes[matchbox][colour];
            *beads = beads.saturating_add_signed(reward);
        }
    }
}

fn main() -> Result<(), PlayError> {
    let boxes = vec![Weights::from([4; 9]); Board::COUNT_PER_STARTER];
    let mut learner = Bot::with_policy(Menace { boxes }, 1);
    let mut teacher = Bot::new(Difficulty::Normal, 2);

    println!("Exact odds against normal\n games   wins  draws losses");
    for played in 0..=10_000 {
        if [0, 100, 300, 1_000, 3_000, 10_000].contains(&played) {
            let odds = Odds::between(learner.policy(), teacher.policy(), &Board::new());
            println!("{played:>6} {:>6.3} {:>6.3} {:>6.3}", odds.x, odds.draw, odds.o);
        }
        let mut game = Game::new(Board::new());
        game.play_out(&mut learner, &mut teacher)?;
        learner.policy_mut().learn(&game);
    }
    Ok(())
}
