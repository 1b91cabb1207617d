//! The positions to learn from, each with its targets.

use std::collections::BTreeMap;

use tictactoe_core::gomoku::{Board, Rules};
use tictactoe_engine::training::{self, Point, Position};

use crate::record::Record;

/// The share of a value target that comes from the next position's: the λ of TD(λ).
const LAMBDA: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Sample {
    /// Where the moves that lead to it lie in [`Samples::moves`].
    moves: (u32, u32),
    side: u8,
    /// The mover's expected result.
    pub value: f32,
    /// The best move, unless every move loses.
    pub best: Option<Point>,
}

/// The samples of one rule set.
pub struct Samples {
    pub rules: Rules,
    /// Oldest first.
    pub all: Vec<Sample>,
    moves: Vec<Point>,
    /// One for each size of board so far.
    positions: BTreeMap<u8, Position>,
}

impl Samples {
    /// An empty set for each rule set, in the order of [`Rules::ALL`].
    pub fn for_all_rules() -> Vec<Self> {
        let new =
            |&rules| Self { rules, all: Vec::new(), moves: Vec::new(), positions: BTreeMap::new() };
        Rules::ALL.iter().map(new).collect()
    }

    /// Adds the positions of a game in which the search would consult the network.
    pub fn add(&mut self, record: &Record) {
        let start = self.moves.len();
        self.moves.extend(record.moves.iter().map(|mv| Point::from(mv.played)));
        let side = record.side as u8;
        let position = self.positions.entry(side).or_insert_with(|| {
            Position::new(&Board::with_side(record.rules, record.side).expect("it was played on"))
        });
        replay(position, &self.moves[start..]);
        let mut next_value = None;
        for (ply, mv) in record.moves.iter().enumerate().rev() {
            let Some((best, chance)) = mv.verdict else { break };
            position.undo();
            // What followed an exploring move says nothing of the best one.
            let searched = f32::from(chance) / 1000.0;
            let is_open = best == mv.played && 0 < chance && chance < 1000;
            let later = next_value.filter(|_| is_open).map_or(searched, |next: f32| 1.0 - next);
            let value = searched + LAMBDA * (later - searched);
            next_value = Some(value);
            if training::is_quiet(position) {
                let moves = (start as u32, (start + ply) as u32);
                self.all.push(Sample {
                    moves,
                    side,
                    value,
                    best: (chance > 0).then(|| best.into()),
                });
            }
        }
    }

    pub fn position(&mut self, sample: Sample) -> &Position {
        let position = self.positions.get_mut(&sample.side).expect("adding the sample made it");
        replay(position, &self.moves[sample.moves.0 as usize..sample.moves.1 as usize]);
        position
    }
}

fn replay(position: &mut Position, moves: &[Point]) {
    while !position.moves().is_empty() {
        position.undo();
    }
    moves.iter().for_each(|&point| position.play(point));
}
