//! Depth-first search for a forced win: by forcing moves alone, or by any moves at all.

use super::fours::Fours;
use super::lines::{Weights, heaviest_first};
use super::state::{ClubSearch, Known, Source, Win, Zone};
use crate::Mark;
use crate::gomoku::{Cell, CellSet};
use crate::search::Halted;

/// A win that needs more forcing moves in a row than this is left to the exhaustive search.
pub(super) const MOST_FORCING_MOVES: u8 = 24;

/// How far a search for a win may go.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// The attacker may make this many forcing moves, and must then win by fours.
    Forcing(u8),
    /// The attacker may make any moves, up to this many with the five.
    Exhaustive(u8),
}

impl Depth {
    /// The most moves that the attacker may make.
    const fn stones(self) -> u8 {
        if let Self::Exhaustive(stones) = self { stones } else { Fours::ANY }
    }

    const fn fours(self) -> Fours {
        Fours { stones: self.stones(), jumps: 1 }
    }

    /// The depth after a move of the attacker's. A forced block does not count as a forcing move.
    fn after_move(self, is_forced: bool) -> Option<Self> {
        match self {
            Self::Forcing(_) if is_forced => Some(self),
            Self::Forcing(moves) => moves.checked_sub(1).map(Self::Forcing),
            Self::Exhaustive(stones) => stones.checked_sub(1).map(Self::Exhaustive),
        }
    }
}

/// What a search found for the side that is under attack, and to move.
#[derive(Clone, Copy)]
pub(super) enum Defence {
    /// Every move is proved to lose to at most `stones` more of the attacker's.
    Fails { stubbornest: Option<Cell>, stones: u8 },
    /// No win was found after this move. With `None`, a five holds, or else any move does.
    Holds(Option<Cell>),
}

impl ClubSearch<'_> {
    /// A win for the side to move, within `depth`, where nobody has five yet.
    ///
    /// `None` proves that there is none only at an exhaustive depth.
    pub(super) fn attack(&mut self, depth: Depth) -> Result<Option<Win>, Halted> {
        let (attacker, stones) = (self.lines.turn, depth.stones());
        if !self.lines.can_fill_a_span(attacker, stones.into()) {
            return Ok(None);
        } else if stones <= 2 || self.lines.has_span(attacker, 4) {
            return self.win_by_fours(depth.fours());
        }

        let (source, level) = match depth {
            Depth::Forcing(moves) => (Source::Forcing, moves),
            Depth::Exhaustive(stones) => (Source::Exhaustive, stones),
        };
        match self.recall(source) {
            Some(Known::Wins(win)) if win.stones <= stones => return Ok(Some(win)),
            Some(Known::FailsAt(tried)) if tried >= level => return Ok(None),
            _ => {}
        }
        let started = self.budget.nodes();
        let win = self.try_attacks(depth)?;
        self.remember(source, win.map_or(Known::FailsAt(level), Known::Wins), started);
        Ok(win)
    }

    fn try_attacks(&mut self, depth: Depth) -> Result<Option<Win>, Halted> {
        let attacker = self.lines.turn;
        let must_block = self.lines.has_span(attacker.opponent(), 4);
        if !must_block && let Some(win) = self.win_by_fours(depth.fours())? {
            return Ok(Some(win));
        }
        let Some(rest) = depth.after_move(must_block) else { return Ok(None) };
        let moves = if must_block { self.lines.blocks() } else { self.attacking_moves(depth) };
        let weights = self.weights(attacker, [0, 0, 4, 5, 0], [0, 0, 1, 2, 0]);
        for cell in heaviest_first(moves, &weights) {
            self.budget.spend()?;
            if self.lines.is_legal(cell)
                && let Defence::Fails { stones, .. } =
                    self.after(cell, |search| search.defend(rest))?
            {
                return Ok(Some(Win { first: cell, stones: stones + 1 }));
            }
        }
        Ok(None)
    }

    /// The moves to try when there is no win by fours.
    fn attacking_moves(&self, depth: Depth) -> CellSet {
        let (lines, attacker) = (&self.lines, self.lines.turn);
        let (fours, doubles) = lines.gaps_and_crossings(attacker, 3);
        // With three stones left, the second must be a four that cannot be blocked. There is none
        // now, so the first must add to a span that holds two stones or three, unless it is the
        // rules that stand in the way, or that may forbid the block.
        let rules = lines.stones.rules;
        let needs_any_move = depth.stones() > 3
            || (rules.restricts(attacker) && !doubles.is_empty())
            || (rules.restricts(attacker.opponent()) && !fours.is_empty());
        match depth {
            Depth::Exhaustive(_) if needs_any_move => lines.stones.empty_cells(),
            _ => fours | lines.gaps(attacker, 2),
        }
    }

    /// Whether every move of the side to move loses within `depth`, where nobody has five yet.
    pub(super) fn defend(&mut self, depth: Depth) -> Result<Defence, Halted> {
        let (defender, attacker) = (self.lines.turn, self.lines.turn.opponent());
        if self.lines.has_span(defender, 4)
            || !self.lines.can_fill_a_span(attacker, depth.stones().into())
        {
            return Ok(Defence::Holds(None));
        }

        // The moves that need a search, and the stones that beat all the others.
        let (moves, mut longest) = if self.lines.has_span(attacker, 4) {
            (self.lines.blocks(), 1)
        } else if let Some(win) = self.win_after_pass(depth.fours())? {
            (self.zone.first & self.lines.stones.empty_cells(), win.stones)
        } else if self.needs_no_defence(depth) {
            return Ok(Defence::Holds(None));
        } else {
            (self.lines.stones.empty_cells(), 1)
        };

        // A four of the defender's costs the attacker a stone, which is the quickest way to hold
        // when stones are counted, and otherwise only a delay.
        let counter = if matches!(depth, Depth::Exhaustive(_)) { 200 } else { 0 };
        let weights = self.weights(attacker, [0, 0, 3, 12, 0], [0, 0, 1, counter, 0]);
        let mut stubbornest = None;
        for cell in heaviest_first(moves, &weights) {
            self.budget.spend()?;
            if !self.lines.is_legal(cell) {
                continue;
            }
            let win = self.after(cell, |search| search.attack(depth))?;
            let Some(Win { stones, .. }) = win else { return Ok(Defence::Holds(Some(cell))) };
            if stubbornest.is_none_or(|(_, most)| stones > most) {
                stubbornest = Some((cell, stones));
            }
            longest = longest.max(stones);
        }
        if stubbornest.is_none() && !self.lines.can_move() {
            return Ok(Defence::Holds(None));
        }
        Ok(Defence::Fails { stubbornest: stubbornest.map(|(cell, _)| cell), stones: longest })
    }

    /// The win by fours that a pass would allow. The zone is then that of this win alone.
    pub(super) fn win_after_pass(&mut self, fours: Fours) -> Result<Option<Win>, Halted> {
        self.zone = Zone::default();
        self.after_pass(|search| search.win_by_fours(fours))
    }

    /// Whether the attack has failed, given that a pass would not lose to fours.
    ///
    /// Two stones win only by a four that cannot be blocked, and where nothing is forbidden, no
    /// stone of the defender's can make room for one.
    fn needs_no_defence(&self, depth: Depth) -> bool {
        match depth {
            Depth::Forcing(_) => true,
            Depth::Exhaustive(stones) => stones <= 2 && !self.lines.stones.rules.restricts(Mark::X),
        }
    }

    /// Each cell's worth, from the attacker's spans through it and the defender's.
    pub(super) fn weights(
        &self,
        attacker: Mark,
        attacking: [u16; 5],
        defending: [u16; 5],
    ) -> Weights {
        let mut weights = Weights::default();
        self.lines.weigh(attacker, attacking, &mut weights);
        self.lines.weigh(attacker.opponent(), defending, &mut weights);
        weights
    }
}
