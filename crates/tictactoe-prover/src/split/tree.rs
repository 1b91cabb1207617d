//! The top of the proof of a draw, which is worked out again from the results in each round.
//!
//! A position with the holder to move is a job. If that job is too hard, the holder plays the
//! likeliest defence that has not failed, and each attack after it leads to a job of its own.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tictactoe_core::mnk::Board;
use tictactoe_core::prover::{Bits, LineSearch, MustPlay, Node};

use super::files::{self, Held, Job};
use crate::Error;
use crate::grid::{self, Cell};
use crate::hold::Numbering;

/// A job with this many tries and no result is split. One that passes a limit counts two at once.
const MOST_TRIES: u64 = 2;
/// Where this many defences fail by blocking alone, the holder's own lines are the better hope.
const BLOCKS: usize = 3;

/// How the holder, to move, keeps from losing.
pub enum Plan {
    Job(Box<Job>, Held),
    Split(Cell, Step),
}

/// How the holder answers each attack.
pub struct Step {
    pub only_blocks: bool,
    pub replies: Vec<(Cell, Plan)>,
}

pub enum State<T, const C: usize> {
    /// With the zone.
    Holds(T, Bits<C>),
    Fails,
    Waits,
}

/// Each method takes a position both as a board and as a [`Node`], whose defender is the holder.
pub struct Tree<'a, 's, const C: usize, const L: usize> {
    /// It only ranks moves, and so has no table.
    pub search: LineSearch<'s, C, L>,
    pub folder: &'a Path,
    /// The jobs that have to be run.
    pub jobs: BTreeSet<PathBuf>,
}

impl<const C: usize, const L: usize> Tree<'_, '_, C, L> {
    /// The state of a position with the holder to move. Its proof should avoid `spare`.
    pub fn defend(
        &mut self,
        board: &Board,
        node: &Node<C, L>,
        spare: Bits<C>,
    ) -> Result<State<Plan, C>, Error> {
        let (layout, shape) = (self.search.layout, board.shape());
        let (numbering, only_blocks) = (Numbering { shape, layout }, node.only_blocks());
        let job = Job { board: *board, only_blocks, spare: numbering.set(spare) };
        let path = job.path_in(self.folder);
        match job.verdict(&path)? {
            Some(Some(held)) => {
                let zone = numbering.in_search(held.zone);
                return Ok(State::Holds(Plan::Job(Box::new(job), held), zone));
            }
            Some(None) => return Ok(State::Fails),
            None if files::tries(&path) >= MOST_TRIES => {}
            None => {
                job.write(&path)?;
                self.jobs.insert(path);
                return Ok(State::Waits);
            }
        }
        for (cell, only_blocks) in self.defences(node) {
            let (place, next) = (layout.places[cell], layout.defended(node, cell));
            let next = if only_blocks { next.without_defender() } else { next };
            match self.attack(&after(board, place)?, &next)? {
                State::Holds(step, zone) => {
                    let plan = Plan::Split(grid::number(shape, place), step);
                    return Ok(State::Holds(plan, zone.with(cell)));
                }
                State::Waits => return Ok(State::Waits),
                State::Fails => {}
            }
        }
        Ok(State::Fails)
    }

    /// The state of a position with the attacker to move.
    pub fn attack(&mut self, board: &Board, node: &Node<C, L>) -> Result<State<Step, C>, Error> {
        let (layout, only_blocks) = (self.search.layout, node.only_blocks());
        let mut step = Step { only_blocks, replies: Vec::new() };
        if board.outcome().is_some() && !only_blocks {
            return Ok(State::Holds(step, Bits::ALL));
        } else if node.attacker.lines.is_empty() {
            return Ok(State::Holds(step, Bits::NONE));
        } else if board.outcome().is_some() || !board.threats(board.turn()).is_empty() {
            return Ok(State::Fails);
        }

        let scores = self.search.scores(node);
        let mut moves = MustPlay::new(layout, &self.search.symmetries, node);
        moves.heed_threats(layout.threats(&node.defender, node.open));
        let mut awaited = Bits::NONE;
        // An answer covers other attacks, so few are begun at first, and more as the answers come.
        while awaited.len() <= step.replies.len()
            && let Some(attack) = scores.highest(moves.distinct(&self.search.symmetries) - awaited)
        {
            let (place, next) = (layout.places[attack], layout.attacked(node, attack));
            match self.defend(&after(board, place)?, &next, moves.left())? {
                State::Holds(plan, zone) => {
                    moves.refute(&self.search.symmetries, attack, zone);
                    step.replies.push((grid::number(board.shape(), place), plan));
                }
                State::Fails => return Ok(State::Fails),
                State::Waits => awaited = awaited.with(attack),
            }
        }
        Ok(match moves.left().is_empty() {
            true if only_blocks => State::Holds(step, moves.zone(layout, node)),
            true => State::Holds(step, Bits::ALL),
            false => State::Waits,
        })
    }

    /// Every defence, the likeliest first, and whether the holder only blocks after it.
    fn defences(&mut self, node: &Node<C, L>) -> Vec<(usize, bool)> {
        let (layout, only_blocks) = (self.search.layout, node.only_blocks());
        let (mut blocks, alone) = (Vec::new(), node.without_defender());
        if only_blocks || self.search.suits_maker_breaker(node) {
            let threats = layout.threats(&node.attacker, node.open);
            blocks.extend(threats.iter());
            if threats.is_empty() {
                let mut replies = self.search.replies(&alone);
                let holds =
                    self.search.probe_replies(&alone, Bits::NONE, &mut replies, &mut |_| ());
                blocks.extend(holds.ok().flatten().and_then(|proof| proof.cell));
                blocks.extend(replies.scores.descending(replies.moves.left()));
            }
        }
        let count = if only_blocks { usize::MAX } else { BLOCKS };
        let mut defences = Vec::from_iter(blocks.into_iter().take(count).map(|cell| (cell, true)));
        if !only_blocks {
            defences.extend(layout.gains(node, 1).descending(node.open).map(|cell| (cell, false)));
        }
        defences
    }
}

fn after(board: &Board, place: tictactoe_core::mnk::Cell) -> Result<Board, Error> {
    board.after(place).map_err(|why| Error::Bug(why.to_string()))
}
