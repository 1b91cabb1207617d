//! What a move does, as far as shows without a search.

use super::lines::{Lines, Weights, heaviest_first};
use crate::common::MoveFacts;
use crate::gomoku::forbidden::Verdict;
use crate::gomoku::rules::Five;
use crate::gomoku::stones::{THROUGH_MIDDLE, cells_along};
use crate::gomoku::{Cell, CellSet};
use crate::grid::cell::DIRECTIONS;

/// What a span is worth to a cell in it, by its stones: the mover's spans, then the opponent's.
const ATTACK: [u16; 5] = [1, 5, 24, 70, 0];
const DEFENCE: [u16; 5] = [1, 4, 18, 60, 0];

/// How a four wins, where nothing can block it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unstoppable {
    Fork,
    ForbiddenBlock,
}

impl Lines {
    /// What the legal move on `cell` does.
    pub(super) fn facts(&mut self, cell: Cell) -> MoveFacts {
        let (mover, opponent) = (self.turn, self.turn.opponent());
        if self.gaps(mover, 4).contains(cell) {
            return MoveFacts { wins: true, ..MoveFacts::default() };
        }
        let blocks = self.gaps(opponent, 4).contains(cell) || self.blocks().contains(cell);
        let could_not_block = self.unstoppable() == Some(Unstoppable::ForbiddenBlock);
        let (fours, open_threes) = self.fours_and_open_threes(cell);
        self.play(cell);
        let (own, replies) = (self.unstoppable(), self.wins_in_three());
        let facts = MoveFacts {
            draws: !self.can_move(),
            blocks,
            threatens: self.has_span(mover, 4) && self.can_move(),
            forks: own == Some(Unstoppable::Fork),
            forbids_block: own == Some(Unstoppable::ForbiddenBlock),
            could_not_block,
            loses_at_once: self.has_span(opponent, 4),
            loses_in_four: replies.is_some(),
            allows_fork: replies == Some(Unstoppable::Fork),
            fours,
            open_threes,
            ..MoveFacts::default()
        };
        self.undo(cell);
        facts
    }

    /// Whether the side to move has a move, and faces a four that no move of its own can stop.
    fn unstoppable(&mut self) -> Option<Unstoppable> {
        let fives = self.gaps(self.turn.opponent(), 4).len();
        let kind = if fives > 1 { Unstoppable::Fork } else { Unstoppable::ForbiddenBlock };
        (fives > 0 && self.blocks().is_empty() && self.can_move()).then_some(kind)
    }

    /// Whether the side to move can make an unstoppable four. A fork is named if there is one.
    fn wins_in_three(&mut self) -> Option<Unstoppable> {
        let (mover, mut found) = (self.turn, None);
        let (fours, doubles) = self.gaps_and_crossings(mover, 3);
        for four in if self.stones.rules.restricts(mover.opponent()) { fours } else { doubles } {
            if found != Some(Unstoppable::Fork) && self.is_legal(four) {
                self.play(four);
                found = self.unstoppable().filter(|_| !self.has_span(self.turn, 4)).or(found);
                self.undo(four);
            }
        }
        found
    }

    /// How many lines a stone on `cell` makes a four on, and how many others an open three.
    fn fours_and_open_threes(&self, cell: Cell) -> (u8, u8) {
        let (mover, five, mut next) = (self.turn, self.stones.rules.five(self.turn), self.stones);
        next.toggle(mover, cell);
        let (mut fours, mut threes) = (0, 0);
        for (direction, strip) in DIRECTIONS.into_iter().zip(self.stones.strips(mover, cell)) {
            let spans = strip.spans(five).map(|spans| spans & THROUGH_MIDDLE);
            // In caro, one stone stops a four that already has an opposing stone beside its span.
            let flanked = if five == Five::ExactAndOpen {
                strip.opposing << 1 | strip.opposing >> 5
            } else {
                0
            };
            let mut straight_fours =
                cells_along(cell, direction, strip.shared_gaps(spans[3] & !flanked));
            if spans[4] != 0 {
                fours += 1;
            } else if straight_fours.any(|point| next.judge(mover, point) == Verdict::Ordinary) {
                threes += 1;
            }
        }
        (fours, threes)
    }

    /// The moves that make five, or else those that stop every four, or else those that stop one.
    pub(in crate::gomoku) fn urgent_moves(&mut self) -> CellSet {
        let partial_blocks = self.gaps(self.turn.opponent(), 4).filter(|cell| self.is_legal(cell));
        self.gaps(self.turn, 4).or_else(self.blocks()).or_else(partial_blocks)
    }

    /// Each cell's worth, from the live spans of both sides that cross there.
    pub(in crate::gomoku) fn worth(&self) -> Weights {
        let mut weights = Weights::default();
        self.weigh(self.turn, ATTACK, &mut weights);
        self.weigh(self.turn.opponent(), DEFENCE, &mut weights);
        weights
    }

    /// The legal move `among` these that a player would make at a glance.
    pub(super) fn favourite(&mut self, among: CellSet) -> Option<Cell> {
        let moves = (self.urgent_moves() & among).or_else(self.stones.empty_cells() & among);
        heaviest_first(moves, &self.worth()).find(|&cell| self.is_legal(cell))
    }
}
