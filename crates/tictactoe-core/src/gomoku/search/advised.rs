//! Wins whose moves an adviser suggests. No proof rests on its word.
//!
//! The attacker needs only one move in each position, so a guess will do. The defender's moves are
//! all covered: a pass is refuted first, and then each reply in the relevance zone of that proof.
//!
//! A proof's zone promises that it stands if the defender first gets one more stone on any cell
//! outside. With the defender to move, that holds for the cells of these zones together:
//!
//! - The zone of the proof after each reply that was searched.
//! - Against a four, the cells that bear on it, and those where the defender would make its own.
//! - Against a forcing move, the zone for a second stone of the [win by fours](super::fours) that
//!   follows a pass. A reply that was not searched is the first stone.
//! - Against a quiet move, or if a reply was passed over as forbidden, every cell.
//!
//! Most replies change little. So before the adviser is asked, the proof of a *twin*, a position that
//! differs by a few idle stones, is played through (Kawano's simulation). The table has the twin's
//! moves, and as the same moves are played in both, their hashes keep the same difference.

use super::adviser::{Advice, Adviser};
use super::deepening::{Depth, MOST_FORCING_MOVES};
use super::fours::Fours;
use super::lines::{Lines, heaviest_first};
use super::proof::Proof;
use super::state::{ClubSearch, Zone};
use crate::gomoku::{Board, Cell, CellSet};
use crate::search::{Answer, Halted, Player, Question};

/// Playing a twin's proof through may take this many times its size, and this many nodes more.
const SIMULATION_FACTOR: u64 = 3;
const SIMULATION_NODES: u64 = 500;
/// The nodes for a win by forcing moves, before a quiet move is played. Its proof is far smaller.
const SECOND_LOOK_NODES: u64 = 3000;
/// How many of the adviser's moves are tried in one position.
const ADVICE_TRIES: usize = 3;
/// A defender to whom the adviser gives more than this chance is not worth attacking.
const HOPEFUL: f64 = 0.6;
/// The adviser's patience grows with the square root of a question's nodes, in units of this many.
const NODES_FOR_PATIENCE: u64 = 4_000_000;

/// The XOR of a position's hash with that of its twin, or 0 for no twin.
type Twin = u128;

/// The twins of a position in which the defender has just replied.
#[derive(Clone, Copy, Default)]
struct Twins {
    /// The twin of the position before, after the same reply.
    inherited: Twin,
    /// The position in which the defender passed instead.
    passed: Twin,
    /// The position in which it made the last reply that needed a move of its own.
    sibling: Twin,
}

impl Twins {
    fn each(self) -> impl Iterator<Item = Twin> {
        [self.inherited, self.passed, self.sibling].into_iter().filter(|&twin| twin != 0)
    }
}

impl ClubSearch<'_> {
    /// The opinion of `adviser` on the root, after a short search.
    pub fn consult(&mut self, adviser: &mut dyn Adviser) -> Option<Advice> {
        self.budget.allow(u64::MAX);
        let mut advised = Advised { search: self, adviser, patience: 1 };
        advised.consult(|adviser, board, spend| adviser.defence(board, spend)).ok()?
    }

    /// Looks for a win with the help of `adviser`. It never answers that there is no win.
    pub fn ask_adviser(
        &mut self,
        question: Question<'_>,
        nodes: u64,
        adviser: &mut dyn Adviser,
    ) -> Answer {
        self.budget.allow(nodes);
        let proof = self.along(question.after, |search| {
            let mut advised =
                Advised { search, adviser, patience: 1 + (nodes / NODES_FOR_PATIENCE).isqrt() };
            match (question.attacker, question.after.last()) {
                (Player::Mover, None) => advised.attack(Twins::default()),
                (Player::Mover, Some(&reply)) => advised.attack_after(reply),
                (Player::Opponent, _) => advised.defend_root(),
            }
        });
        proof.ok().flatten().map_or(Answer::Unknown, |proof| Answer::Wins { by: proof.first })
    }
}

struct Advised<'a, 'b> {
    search: &'a mut ClubSearch<'b>,
    adviser: &'a mut dyn Adviser,
    patience: u64,
}

type Found = Result<Option<Proof>, Halted>;

impl Advised<'_, '_> {
    /// The attacker's win after a `reply` that is on the board. If a pass in its place is refuted,
    /// that proof is a twin, or even covers the reply.
    fn attack_after(&mut self, reply: Cell) -> Found {
        let passed = Lines::hash_of(self.search.lines.turn.opponent(), reply);
        match self.recall(passed) {
            Some(proof) if !proof.zone.contains(reply) => Ok(Some(proof)),
            _ => self.attack(Twins { passed, ..Twins::default() }),
        }
    }

    /// The defender may well be the side that wins, so the adviser's move is tried before any other.
    fn defend_root(&mut self) -> Found {
        let likeliest = self.consult(|adviser, board, spend| adviser.defence(board, spend))?;
        if likeliest.is_some_and(|advice| advice.chance > HOPEFUL) {
            return Ok(None);
        }
        self.defend(0, likeliest.map(|advice| advice.cell))
    }

    /// Proves that the side to move wins, where nobody has five yet. `None` proves nothing.
    fn attack(&mut self, twins: Twins) -> Found {
        self.search.budget.spend()?;
        let attacker = self.search.lines.turn;
        if let Some(five) = self.search.lines.gaps(attacker, 4).first() {
            return Ok(Some(Proof {
                first: Some(five),
                zone: CellSet::ALL,
                played: five.into(),
                size: 1,
            }));
        } else if let Some(proof) = self.recall(0) {
            return Ok(Some(proof));
        }
        let proof = if self.search.lines.has_span(attacker.opponent(), 4) {
            self.block(twins)?
        } else if let Some((proof, _)) = self.win_by_fours()? {
            return Ok(Some(proof));
        } else if let Some(proof) = self.simulate(twins)? {
            Some(proof)
        } else {
            self.follow_advice(twins)?
        };
        let ClubSearch { lines, budget, proofs, .. } = self.search;
        Ok(proof.inspect(|proof| proofs.put(lines.hash, proof, budget)))
    }

    /// After the defender's four and its block, the position is much as it was before them.
    fn block(&mut self, twins: Twins) -> Found {
        for block in self.search.lines.blocks() {
            let before = twins.passed ^ Lines::hash_of(self.search.lines.turn, block);
            let is_known = twins.inherited != 0 && self.recall(twins.inherited).is_some();
            if let Some(proof) =
                self.play(block, if is_known { twins.inherited } else { before }, None)?
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    /// A short win by fours, since that has a small zone. It comes with its zone for a second stone.
    fn win_by_fours(&mut self) -> Result<Option<(Proof, CellSet)>, Halted> {
        let (mut best, mut stones) = (None, Fours::ANY);
        self.search.zone = Zone::default();
        while let Some(win) = self.search.win_by_fours(Fours { stones, jumps: 0 })? {
            let Zone { first, second, played } = core::mem::take(&mut self.search.zone);
            let proof =
                Proof { first: Some(win.first), zone: first, played, size: win.stones.into() };
            (best, stones) = (Some((proof, first | second)), win.stones - 1);
        }
        Ok(best)
    }

    /// Plays through the proof of each twin that fits, for as long as that is cheap.
    fn simulate(&mut self, twins: Twins) -> Found {
        let (mut tried, empty) = (None, self.search.lines.stones.empty_cells());
        for twin in twins.each() {
            let proof = self.recall(twin).filter(|proof| (proof.played - empty).is_empty());
            if let Some(Proof { first: Some(cell), size, .. }) = proof
                && tried.replace(cell) != Some(cell)
                && let Some(proof) = self
                    .within(SIMULATION_FACTOR * size + SIMULATION_NODES, |it| {
                        it.play(cell, twin, None)
                    })?
            {
                return Ok(Some(proof));
            }
        }
        Ok(None)
    }

    fn follow_advice(&mut self, twins: Twins) -> Found {
        let (mut refuted, patience) = (CellSet::EMPTY, self.patience);
        for _ in 0..ADVICE_TRIES {
            let advice = self
                .consult(|adviser, board, spend| adviser.attack(board, refuted, patience, spend))?;
            let Some(Advice { mut cell, mut reply, .. }) = advice else { break };
            if refuted.is_empty()
                && let Some(forcing) = self.instead_of_quiet(cell)?
            {
                (cell, reply) = (forcing, None);
            }
            // A twin that does not fit may still help with some of the replies.
            let begins_alike =
                |&twin: &Twin| self.recall(twin).is_some_and(|it| it.first == Some(cell));
            if let Some(proof) =
                self.play(cell, twins.each().find(begins_alike).unwrap_or(0), reply)?
            {
                return Ok(Some(proof));
            }
            refuted.insert(cell);
        }
        Ok(None)
    }

    /// If `cell` is a quiet move, the first move of a short win by forcing moves.
    fn instead_of_quiet(&mut self, cell: Cell) -> Result<Option<Cell>, Halted> {
        let fours = Fours { stones: Fours::ANY, jumps: 0 };
        if !self.search.lines.can_play(cell)
            || self.search.after(cell, |it| it.win_after_pass(fours))?.is_some()
        {
            return Ok(None);
        }
        self.within(SECOND_LOOK_NODES, |it| {
            let mut wins =
                (1..=MOST_FORCING_MOVES).map(|moves| it.search.attack(Depth::Forcing(moves)));
            wins.find_map(Result::transpose).transpose().map(|win| win.map(|win| win.first))
        })
    }

    /// Does `work` with at most `nodes` of the present share. Running out of those is only a failure.
    fn within<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> Result<Option<T>, Halted>,
    ) -> Result<Option<T>, Halted> {
        let (started, left) = (self.search.budget.nodes(), self.search.budget.left());
        self.search.budget.allow(left.min(nodes));
        let found = work(self).ok().flatten();
        self.search.budget.allow(left.saturating_sub(self.search.budget.nodes() - started));
        if found.is_none() {
            self.search.budget.spend()?;
        }
        Ok(found)
    }

    /// Proves that `cell` wins, if it is a legal move. It must not make five.
    fn play(&mut self, cell: Cell, twin: Twin, likeliest: Option<Cell>) -> Found {
        if !self.search.lines.can_play(cell) {
            return Ok(None);
        }
        self.search.lines.play(cell);
        let found = self.defend(twin, likeliest);
        self.search.lines.undo(cell);
        let own_zone = |proof: Proof| proof.zone | self.search.zone_of_move(cell);
        Ok(found?.map(|proof| Proof {
            first: Some(cell),
            zone: own_zone(proof),
            played: proof.played | cell.into(),
            ..proof
        }))
    }

    /// Proves that every move of the side to move loses. If one does not, `likeliest` is the guess.
    fn defend(&mut self, twin: Twin, likeliest: Option<Cell>) -> Found {
        self.search.budget.spend()?;
        let lines = &self.search.lines;
        let (defender, attacker) = (lines.turn, lines.turn.opponent());
        if lines.has_span(defender, 4) || !lines.can_move() {
            return Ok(None);
        }
        let (own_fours, empty) = (lines.gaps(defender, 3), lines.stones.empty_cells());
        if let Some(reply) = likeliest.filter(|&reply| lines.can_play(reply))
            && self.answer(reply, Twins::default())?.is_none()
        {
            return Ok(None);
        }
        let Some((replies, mut whole)) = self.refute_pass(twin)? else { return Ok(None) };

        // The defender's fours come last, since the other replies are then their twins.
        let weights = self.search.weights(attacker, [0, 0, 3, 12, 0], [0, 0, 1, 0, 0]);
        let ordinary = heaviest_first((replies & empty) - own_fours, &weights);
        let (mut sibling, mut largest, mut last_answer) = (0, 0, None);
        for reply in ordinary.chain(replies & own_fours) {
            if !self.search.lines.is_legal(reply) {
                whole.zone = CellSet::ALL;
                continue;
            }
            let passed = Lines::hash_of(defender, reply);
            let twins = Twins { inherited: twin, passed, sibling: passed ^ sibling };
            let Some(proof) = self.answer(reply, twins)? else { return Ok(None) };
            if !own_fours.contains(reply) {
                whole.played = whole.played | proof.played;
                if core::mem::replace(&mut last_answer, proof.first) != proof.first {
                    sibling = passed;
                }
            }
            if proof.size > largest {
                (whole.first, largest) = (Some(reply), proof.size);
            }
            (whole.zone, whole.size) =
                (whole.zone | proof.zone, whole.size.saturating_add(proof.size));
        }
        whole.zone = whole.zone | own_fours;
        Ok(Some(whole))
    }

    /// The replies that the refutation of a pass leaves to be searched, and the proof for the rest.
    fn refute_pass(&mut self, twin: Twin) -> Result<Option<(CellSet, Proof)>, Halted> {
        let rest = |zone, played, size| Proof { first: None, zone, played, size };
        if self.search.lines.has_span(self.search.lines.turn.opponent(), 4) {
            let blocks = self.search.lines.blocks();
            self.search.zone = Zone::default();
            self.search.add_zone_of_blocks(blocks);
            return Ok(Some((blocks, rest(self.search.zone.first, self.search.zone.played, 1))));
        }
        self.search.lines.pass();
        let found = self.win_by_fours().and_then(|fours| match fours {
            Some(_) => Ok(fours),
            None => Ok(self
                .attack(Twins { inherited: twin, ..Twins::default() })?
                .map(|proof| (proof, CellSet::ALL))),
        });
        self.search.lines.pass();
        Ok(found?.map(|(proof, zone)| (proof.zone, rest(zone, proof.played, proof.size))))
    }

    fn answer(&mut self, reply: Cell, twins: Twins) -> Found {
        self.search.lines.play(reply);
        let found = self.attack(twins);
        self.search.lines.undo(reply);
        found
    }

    /// Asks the adviser about the present position, and counts its nodes.
    fn consult<T>(
        &mut self,
        ask: impl FnOnce(&mut dyn Adviser, &Board, &mut dyn FnMut(u64) -> bool) -> Option<T>,
    ) -> Result<Option<T>, Halted> {
        let ClubSearch { lines, budget, .. } = self.search;
        budget.spend()?;
        let board = Board::of(lines.stones, lines.turn, false);
        let advice = ask(self.adviser, &board, &mut |nodes| {
            budget.add(nodes);
            budget.left() == 0
        });
        budget.spend().map(|()| advice)
    }

    /// The stored proof of the present position, or of its `twin`, with the attacker to move.
    fn recall(&self, twin: Twin) -> Option<Proof> {
        self.search.proofs.get(self.search.lines.hash ^ twin)
    }
}
