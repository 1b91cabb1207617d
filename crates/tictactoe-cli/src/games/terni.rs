//! Terni lapilli.

use tictactoe_core::terni::{Board, Bot, Move, Rules, Solver};
use tictactoe_core::{Cell, Difficulty, Line};

use super::{Analysis, Playable, Solution};
use crate::failure::Result;
use crate::watch::Stop;

impl Playable for Board {
    type Solver = Solver;
    type Bot = Bot;

    fn title(&self) -> String {
        let rules = match self.rules() {
            Rules::Slide => ", then slide one a step along a line",
            Rules::SlideNoCentre => ", not the centre first, then slide one",
            _ => ", then move one to any empty cell",
        };
        format!("Terni lapilli: place three stones{rules}")
    }

    fn winning_cells(&self) -> Vec<usize> {
        self.winning_lines().flat_map(Line::cells).map(Cell::index).collect()
    }

    fn all_moves(&self) -> impl Iterator<Item = Move> {
        let shifts = Cell::ALL.into_iter().flat_map(|from| {
            let others = Cell::ALL.into_iter().filter(move |&to| to != from);
            others.map(move |to| Move::Shift { from, to })
        });
        Cell::ALL.into_iter().map(Move::Place).chain(shifts)
    }

    fn cells_of_move(&self, mv: Move) -> (Option<usize>, usize) {
        (mv.origin().map(Cell::index), mv.target().index())
    }

    fn solver(_: Option<u64>) -> Result<Solver> {
        Ok(Solver::new())
    }

    fn solve(&self, solver: &mut Solver, _: Stop<'_>) -> Solution<Move> {
        let best_move = solver.best_move(self);
        Solution { verdict: solver.solve(self).into(), best_move, nodes: 0 }
    }

    fn analyze(&self, solver: &mut Solver, _: Stop<'_>) -> Analysis<Move> {
        let (score, best) = (solver.solve(self), solver.best_moves(self));
        Analysis::exact(score, best, solver.move_scores(self), |mv| solver.reasons(self, mv))
    }

    fn bot(level: Difficulty, seed: u64) -> Result<Bot> {
        Ok(Bot::new(level, seed)?)
    }

    fn choices(&self, bot: &Bot) -> Vec<(Move, f64)> {
        bot.choices(self).collect()
    }
}
