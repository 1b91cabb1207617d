//! Tic-tac-toe.

use tictactoe_core::minimax::{self, Method};
use tictactoe_core::{Board, Bot, Cell, Difficulty, Line};

use super::{Analysis, Playable, Solution};
use crate::failure::Result;
use crate::watch::Stop;

impl Playable for Board {
    type Solver = Method;
    type Bot = Bot;

    fn title(&self) -> String {
        "Tic-tac-toe: three in a row wins".into()
    }

    fn winning_cells(&self) -> Vec<usize> {
        self.winning_lines().flat_map(Line::cells).map(Cell::index).collect()
    }

    fn all_moves(&self) -> impl Iterator<Item = Cell> {
        Cell::ALL.into_iter()
    }

    fn cells_of_move(&self, cell: Cell) -> (Option<usize>, usize) {
        (None, cell.index())
    }

    fn solver(_: Option<u64>) -> Result<Method> {
        Ok(Method::Tuned)
    }

    fn solve(&self, method: &mut Method, _: Stop<'_>) -> Solution<Cell> {
        let search = minimax::search(self, *method);
        Solution { verdict: search.score.into(), best_move: search.best_move, nodes: search.nodes }
    }

    fn analyze(&self, _: &mut Method, _: Stop<'_>) -> Analysis<Cell> {
        let (score, best) = (minimax::solve(self), minimax::best_moves(self));
        Analysis::exact(score, best, minimax::move_scores(self), |mv| minimax::reasons(self, mv))
    }

    fn bot(level: Difficulty, seed: u64) -> Result<Bot> {
        Ok(Bot::new(level, seed))
    }

    fn choices(&self, bot: &Bot) -> Vec<(Cell, f64)> {
        bot.choices(self).collect()
    }
}
