//! The positions to learn from, each with its targets.

use rand::RngExt;
use tictactoe_core::gomoku::{Board, Rules};
use tictactoe_engine::training::{self, Point, Position};

use crate::Random;
use crate::record::Record;

/// The share of a value target that comes from the next position's: the λ of TD(λ).
const LAMBDA: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Sample {
    /// Where the moves that lead to it lie in [`Samples::moves`].
    moves: (u32, u32),
    /// The mover's expected result.
    pub value: f32,
    /// The best move, unless every move loses.
    pub best: Option<Point>,
}

/// The samples of one rule set, oldest first.
pub struct Samples {
    position: Position,
    moves: Vec<Point>,
    samples: Vec<Sample>,
}

impl Samples {
    pub fn new(rules: Rules) -> Self {
        Self { position: Position::new(&Board::new(rules)), moves: Vec::new(), samples: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.samples.len()
    }

    /// Adds the positions of a game in which the search would consult the network.
    pub fn add(&mut self, record: &Record) {
        let start = self.moves.len();
        self.moves.extend(record.moves.iter().map(|mv| Point::from(mv.played)));
        self.go_to((start as u32, self.moves.len() as u32));
        let mut next_value = None;
        for (ply, mv) in record.moves.iter().enumerate().rev() {
            let Some((best, chance)) = mv.verdict else { break };
            self.position.undo();
            // What followed an exploring move says nothing of the best one.
            let searched = f32::from(chance) / 1000.0;
            let is_open = best == mv.played && 0 < chance && chance < 1000;
            let later = next_value.filter(|_| is_open).map_or(searched, |next: f32| 1.0 - next);
            let value = searched + LAMBDA * (later - searched);
            next_value = Some(value);
            if training::is_quiet(&mut self.position) {
                let moves = (start as u32, (start + ply) as u32);
                self.samples.push(Sample { moves, value, best: (chance > 0).then(|| best.into()) });
            }
        }
    }

    /// A random one of the newest `count` samples, with its position.
    pub fn draw(&mut self, count: usize, random: &mut Random) -> (Sample, &Position) {
        let sample =
            self.samples[self.len() - 1 - random.random_range(0..count.clamp(1, self.len()))];
        self.go_to(sample.moves);
        (sample, &self.position)
    }

    fn go_to(&mut self, (start, end): (u32, u32)) {
        while !self.position.moves().is_empty() {
            self.position.undo();
        }
        for &point in &self.moves[start as usize..end as usize] {
            self.position.play(point);
        }
    }
}
