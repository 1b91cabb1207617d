//! The top of the proof of a draw, which is worked out again from the results in each round.
//!
//! A position with the holder to move is a job. If that job is too hard, the holder plays the
//! likeliest defence that has not failed, and each attack after it leads to a job of its own.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use tictactoe_core::mnk::Board;
use tictactoe_core::prover::{Defence, Oracle, with_team};

use super::files::{self, Held, Job};
use crate::Error;
use crate::grid::{Cell, Cells, Grid};
use crate::hold::{Attacks, Position};

/// A job with this many tries and no result is split. One that passes a limit counts two at once.
const MOST_TRIES: u64 = 2;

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

pub enum State<T> {
    /// With the zone.
    Holds(T, Cells),
    Fails,
    Waits,
}

pub struct Tree<'a> {
    pub grid: &'a Grid,
    pub folder: &'a Path,
    /// The jobs that have to be run.
    pub jobs: BTreeSet<PathBuf>,
}

impl Tree<'_> {
    /// The state of `job`, in which the holder is to move.
    pub fn defend(&mut self, job: &Job) -> Result<State<Plan>, Error> {
        let path = job.path_in(self.folder);
        match job.verdict(&path)? {
            Some(Some(held)) => {
                return Ok(State::Holds(Plan::Job(Box::new(*job), held), held.zone));
            }
            Some(None) => return Ok(State::Fails),
            None if files::tries(&path) >= MOST_TRIES => {}
            None => {
                job.write(&path)?;
                self.jobs.insert(path);
                return Ok(State::Waits);
            }
        }
        for (cell, only_blocks) in self.defences(job) {
            let Ok(next) = job.board.after(self.place(cell)) else { continue };
            match self.attack(&next, only_blocks)? {
                State::Holds(step, zone) => {
                    return Ok(State::Holds(Plan::Split(cell, step), zone.with(cell)));
                }
                State::Waits => return Ok(State::Waits),
                State::Fails => {}
            }
        }
        Ok(State::Fails)
    }

    /// The state of `board`, on which the attacker is to move.
    pub fn attack(&mut self, board: &Board, only_blocks: bool) -> Result<State<Step>, Error> {
        let (grid, holder) = (self.grid, board.turn().opponent());
        let (mut at, mut step) = (
            Position::of(grid, board, holder, only_blocks),
            Step { only_blocks, replies: Vec::new() },
        );
        if at.lines.holder.contains(&Cells::NONE) {
            return Ok(State::Holds(step, grid.all));
        } else if at.lines.attacker.is_empty() {
            return Ok(State::Holds(step, Cells::NONE));
        } else if board.outcome().is_some() || !board.threats(board.turn()).is_empty() {
            return Ok(State::Fails);
        }

        at.lines.keep_minimal();
        let (mut attacks, marks) = (Attacks::new(grid, &at.lines), at.marks(grid, true));
        let (mut awaited, mut waiting) = (Cells::NONE, 0);
        // An answer covers other attacks, so few are begun at first, and more as the answers come.
        while waiting <= step.replies.len() {
            let among = grid.places(attacks.left() - awaited);
            let Some(place) = ask(board, |oracle| oracle.strongest_attack(marks, among)) else {
                break;
            };
            let (attack, next) = (
                grid.number(place),
                board.after(place).map_err(|why| Error::Bug(why.to_string()))?,
            );
            match self.defend(&Job { board: next, only_blocks, spare: attacks.left() })? {
                State::Holds(plan, zone) => {
                    attacks.answer(attack, zone);
                    step.replies.push((attack, plan));
                }
                State::Fails => return Ok(State::Fails),
                State::Waits => {
                    (awaited, waiting) = (awaited | attacks.images(attack), waiting + 1);
                }
            }
        }
        let zone = attacks.zone().filter(|_| attacks.left().is_empty());
        let whole = |zone| if at.lines.holder.is_empty() { zone } else { grid.all };
        Ok(zone.map_or(State::Waits, |zone| State::Holds(step, whole(zone))))
    }

    /// Every defence, the likeliest first, and whether the holder only blocks after it.
    fn defences(&self, job: &Job) -> Vec<(Cell, bool)> {
        let (board, mut likely) = (&job.board, Vec::new());
        let at = Position::of(self.grid, board, board.turn(), job.only_blocks);
        let mut note = |Defence { cell, only_blocks }| {
            likely.extend(cell.map(|cell| (self.grid.number(cell), only_blocks)));
        };
        ask(board, |oracle| {
            oracle.likely_defences(at.marks(self.grid, false), job.only_blocks, &mut note);
        });
        let rest = at.lines.live().iter().map(|cell| (cell, job.only_blocks));
        let rest = Vec::from_iter(rest.filter(|defence| !likely.contains(defence)));
        [likely, rest].concat()
    }

    fn place(&self, cell: Cell) -> tictactoe_core::mnk::Cell {
        self.grid.shape.cell_at(cell).expect("a cell of the grid is on the board")
    }
}

/// Puts a question that needs no search, and so no table.
fn ask<T>(board: &Board, question: impl FnOnce(&mut dyn Oracle) -> T) -> T {
    with_team(board, &mut [], None, &mut |_| false, |search| question(search.as_oracle()))
}
