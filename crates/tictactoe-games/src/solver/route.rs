//! The one place that chooses a search, from the position and the limits.
//!
//! | Position | Search |
//! |---|---|
//! | an m,n,k-game | the m,n,k search |
//! | five in a row, with little room left | the same, or under club rules the club search |
//! | five in a row, with room | a win by fours; a win that the engine advises; then as above |
//! | ultimate | alpha-beta, as for a user's own game |
//! | Qubic | proof numbers, over wins by threes |

use std::cell::{Cell as Counter, RefCell};

use tictactoe_core::gomoku::{self, Cell, CellSet};
use tictactoe_core::mnk::Slot;
use tictactoe_core::prover::{
    Adviser, Answer, Bounds, ClubSearch, MoveFacts, QubicSearch, Question, Search, StateSearch,
    with_team,
};

use crate::board::Board;
use crate::limits::Stop;
use crate::rules::AnyBoard;

/// A question with fewer nodes than this is not worth asking the engine about.
const LEAST_ADVISED_NODES: u64 = 2048;
/// While the engine's chance for each side is at least this, it sees no winner.
const LEAST_EVEN_CHANCE: f64 = 0.25;
/// Where it sees one, trying every move gets only one node in so many.
const EXACT_PART: u64 = 64;
/// The relatives' searches begin with an empty table of their own, of at most so many bytes.
const MOST_OWN_BYTES: usize = 64 << 20;

/// Does `work` with the search that suits `board`, an unfinished position of a game with no table.
pub fn with_search<T>(
    board: &Board,
    table: &mut [Slot],
    adviser: Option<&mut dyn Adviser>,
    stop: Stop<'_>,
    work: impl FnOnce(&mut dyn Search) -> T,
) -> Option<T> {
    let own_table = || vec![0_u128; size_of_val(table).min(MOST_OWN_BYTES) / size_of::<u128>()];
    match &board.position {
        AnyBoard::Ultimate(root) => {
            return Some(work(&mut StateSearch::new(root, &mut own_table(), stop)));
        }
        AnyBoard::Qubic(root) => {
            return Some(work(&mut QubicSearch::new(root, &mut own_table(), stop)));
        }
        _ => {}
    }
    let Some(root) = board.five_in_a_row() else {
        return Some(with_team(&board.mnk()?, table, None, stop, |search| work(search)));
    };
    // Each search counts its own nodes, and the caller hears of their sum.
    let (stop, counts) = (RefCell::new(stop), [Counter::new(0), Counter::new(0)]);
    let [mut stop_club, mut stop_mnk] = [0, 1].map(|which| {
        let (stop, counts) = (&stop, &counts);
        move |nodes| {
            counts[which].set(nodes);
            stop.borrow_mut()(counts[0].get() + counts[1].get())
        }
    });

    let (freestyle, part) = (root.to_mnk(), table.len() / if root.is_roomy() { 4 } else { 32 });
    let (proofs, table) = table.split_at_mut(part);
    let (results, table) = table.split_at_mut(if freestyle.is_some() { part } else { table.len() });
    let club = ClubSearch::new(&root, results, proofs, &mut stop_club);
    let run = |mnk: Option<&mut dyn Search>| {
        let (mnk, adviser) = (mnk.map(|it| it as _), adviser.map(|it| it as _));
        work(&mut FiveInARow { root, club, mnk, adviser, looks_even: false })
    };
    Some(match freestyle {
        Some(board) => with_team(&board, table, None, &mut stop_mnk, |search| run(Some(search))),
        None => run(None),
    })
}

/// The searches of five in a row, which take turns at each question.
struct FiveInARow<'a, 'b> {
    root: gomoku::Board,
    club: ClubSearch<'a>,
    /// In freestyle, where it proves draws far sooner than the club search does.
    mnk: Option<&'b mut dyn Search>,
    adviser: Option<&'b mut dyn Adviser>,
    /// Whether the engine saw no winner at its last look at the root.
    looks_even: bool,
}

impl FiveInARow<'_, '_> {
    /// Looks for a win among a few likely moves of the attacker's.
    fn seek_win(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        let adviser = self.adviser.as_deref_mut().filter(|_| nodes >= LEAST_ADVISED_NODES);
        let Some(adviser) = adviser.filter(|_| !self.club.is_stopped()) else {
            return self.club.ask_by_forcing_moves(question, nodes);
        };
        if question.after.is_empty() {
            let chance = self.club.consult(adviser).map_or(0.5, |advice| advice.chance);
            self.looks_even = chance.min(1.0 - chance) >= LEAST_EVEN_CHANCE;
        }
        self.club.ask_adviser(question, nodes, adviser)
    }

    /// The search that tries every move, and so can also prove that there is no win.
    fn exact(&mut self) -> &mut dyn Search {
        match &mut self.mnk {
            Some(mnk) => *mnk,
            None => &mut self.club,
        }
    }
}

impl Search for FiveInARow<'_, '_> {
    fn ask(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        if question.within.is_some() {
            return self.club.ask(question, nodes);
        }
        // The m,n,k search misses some wins by fours until it has tried every move.
        let by_fours = self.club.ask_by_fours(question, nodes / 4);
        if !self.root.is_roomy() {
            return by_fours.or_else(|| self.exact().ask(question, nodes));
        }
        by_fours.or_else(|| self.seek_win(question, nodes)).or_else(|| {
            let part = if self.looks_even || self.adviser.is_none() { 2 } else { EXACT_PART };
            self.exact().ask(question, nodes / part)
        })
    }

    fn first_share(&self) -> u64 {
        self.mnk
            .as_ref()
            .filter(|_| !self.root.is_roomy())
            .map_or(self.club.first_share(), |mnk| mnk.first_share())
    }

    fn known(&self) -> Bounds {
        let is_empty = self.root.mark_count() == 0;
        self.mnk.as_ref().filter(|_| is_empty).map_or(self.club.known(), |mnk| mnk.known())
    }

    fn tactics(&mut self, visit: &mut dyn FnMut(Cell, MoveFacts)) {
        self.club.tactics(visit);
    }

    fn favourite(&mut self, after: &[Cell], among: CellSet) -> Option<Cell> {
        self.club.favourite(after, among)
    }

    fn nodes(&self) -> u64 {
        self.club.nodes() + self.mnk.as_ref().map_or(0, |mnk| mnk.nodes())
    }

    fn is_stopped(&self) -> bool {
        self.club.is_stopped() || self.mnk.as_ref().is_some_and(|mnk| mnk.is_stopped())
    }
}
