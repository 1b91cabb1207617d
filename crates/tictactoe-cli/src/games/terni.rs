//! Terni lapilli.

use tictactoe_core::terni::{Board, Bot, Move, Rules, Solver};
use tictactoe_core::{Cell, Difficulty, Line, Mark};

use super::{Analysis, MoveAnalysis, Playable, Solution};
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

    fn marks(&self) -> Vec<Option<Mark>> {
        self.marks().to_vec()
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
        let best_move = solver.best_moves(self).first();
        Solution { verdict: solver.solve(self).into(), best_move, nodes: 0 }
    }

    fn analyze(&self, solver: &mut Solver, _: Stop<'_>) -> Analysis<Move> {
        let moves = solver.move_scores(self).map(|(mv, score)| {
            let reasons = solver.reasons(self, mv).unwrap_or_default();
            MoveAnalysis { mv, verdict: score.into(), reasons }
        });
        Analysis {
            verdict: solver.solve(self).into(),
            best: Vec::from_iter(solver.best_moves(self)),
            moves: moves.collect(),
        }
    }

    fn bot(level: Difficulty, seed: u64) -> Result<Bot> {
        Ok(Bot::new(level, seed)?)
    }

    fn choices(&self, bot: &Bot) -> Vec<(Move, f64)> {
        bot.choices(self).collect()
    }
}
