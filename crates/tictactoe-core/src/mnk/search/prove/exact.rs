//! The real game, in which the defender's threats must be answered.

use super::must_play::MustPlay;
use super::proof::{Attacks, Proof};
use super::state::Search;
use super::table::{Key, Question};
use crate::mnk::search::position::{Bits, Node, PerBit};
use crate::search::Halted;

/// The longest run of threats that is tried at the root before the full search.
const MOST_THREATS: u8 = 8;
/// Before any quiet move, the attacker looks for a win by this many threats.
const SHORT_WIN: u8 = 2;
/// That is skipped up to this potential, where there seldom is one.
const LOW_POTENTIAL: f32 = 2.1;
/// The Maker–Breaker game is searched if the attacker's potential is at most this much for each of
/// its live cells, but always if it is low and never if it is high. Where the lines are denser,
/// Maker wins or is slow to refute, so that search would be wasted.
const HIGH_DENSITY: f32 = 0.075;
const HIGH_POTENTIAL: f32 = 5.0;
/// Moves are ordered by lines whose worth doubles with each mark.
const ORDER_SHIFT: u32 = 1;
/// To the attacker, spoiling a line is worth this much of building one.
const SPOILING: f32 = 0.5;
/// Among this many of its best replies, the defender prefers those that threaten something.
const COUNTERATTACKS: usize = 8;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Whether the attacker wins `node`, from two searches of up to `nodes` each.
    pub fn settle(
        &mut self,
        node: &Node<C, L>,
        attacker_moves: bool,
        nodes: u64,
    ) -> Result<Proof<C>, Halted> {
        let ask = |search: &mut Self, attacks| match attacker_moves {
            true => search.attack(node, attacks),
            false => search.defend(node, attacks, Bits::NONE),
        };
        // The full search can sink into one hard move, so short wins get a share of their own.
        self.budget.allow(nodes);
        let mut tries = (0..=MOST_THREATS).map_while(|n| ask(self, Attacks::Threats(n)).ok());
        if let Some(win) = tries.find(|proof| proof.wins) {
            return Ok(win);
        }
        self.budget.allow(nodes);
        ask(self, Attacks::All)
    }

    /// Whether the attacker, who is to move, can force a win with the given `attacks`.
    ///
    /// Nobody may have won yet. A win comes with its first move, and has a zone only if it is a
    /// forcing win. A failure is a proof only under [`Attacks::All`].
    pub fn attack(&mut self, node: &Node<C, L>, attacks: Attacks) -> Result<Proof<C>, Halted> {
        self.budget.spend()?;
        let layout = self.layout;

        // 1. A win at once, or by threats alone.
        if let Some(cell) = layout.threats(&node.attacker, node.open).lowest() {
            return Ok(Proof::without_zone(true).after(cell));
        }
        if let Some(proof) = self.forcing_win(node)? {
            return Ok(proof);
        }

        // 2. A threat of the defender's must be blocked, and two cannot be.
        match layout.threats(&node.defender, node.open).ends() {
            Some((block, other)) if block != other => return Ok(Proof::without_zone(false)),
            Some((block, _)) => {
                let wins = self.defend(&layout.attacked(node, block), attacks, Bits::NONE)?.wins;
                return Ok(Proof::without_zone(wins).after(block));
            }
            None if attacks == Attacks::Threats(0) => return Ok(Proof::without_zone(false)),
            None => {}
        }

        // 3. The transposition table.
        let key = self.key(node, Question::Real(attacks));
        if let Some(proof) = self.table.get(key) {
            return Ok(proof);
        }

        // 4. A short win, and only then every move.
        let started = self.budget.nodes();
        let mut proof = Proof::without_zone(false);
        if attacks == Attacks::All
            && layout.potential(node.attacker.lines, node.open, 1) > LOW_POTENTIAL
        {
            proof = self.attack(node, Attacks::Threats(SHORT_WIN))?;
        }
        if !proof.wins {
            proof = self.try_attacks(node, attacks, key)?;
        }
        self.table.put(key, &proof, started, &mut self.budget);
        Ok(proof)
    }

    /// Tries each allowed move that is neither dominated nor refuted by an earlier move's zone.
    fn try_attacks(
        &mut self,
        node: &Node<C, L>,
        attacks: Attacks,
        key: Key,
    ) -> Result<Proof<C>, Halted> {
        let layout = self.layout;
        let (allowed, attacks) = match attacks {
            Attacks::All => (Bits::ALL, attacks),
            Attacks::Threats(left) => {
                // Only a line that needs at most three cells can lead to a threat after this move.
                let lines = layout.needs(node.attacker.lines, node.open);
                (lines.filter(|needs| needs.len() <= 3).collect(), Attacks::Threats(left - 1))
            }
        };
        if allowed.is_empty() {
            return Ok(Proof::without_zone(false));
        }
        let mut moves = MustPlay::new(layout, &self.symmetries, node);
        // Null move: if a pass loses to a forcing win, an attack must lie in that win's zone.
        if let Some(loss) = self.forcing_win(&node.swapped())? {
            moves.confine(&self.symmetries, loss.zone);
        }
        let gains = layout.weighted_gains(node, ORDER_SHIFT, SPOILING);
        // Threads search the best move together, since it often wins, and share out the rest.
        // Threats nearly all fail, so even the first is shared out.
        let mut is_first = attacks == Attacks::All;
        while let Some(cell) = match core::mem::take(&mut is_first) {
            true => gains.highest(moves.left()),
            false => self.table.claim(key, &gains, moves.distinct(&self.symmetries) & allowed),
        } {
            let reply = self.defend(&layout.attacked(node, cell), attacks, moves.left());
            self.table.release(key, cell);
            let reply = reply?;
            if reply.wins {
                return Ok(Proof::without_zone(true).after(cell));
            }
            moves.refute(&self.symmetries, cell, reply.zone);
        }
        Ok(Proof::without_zone(false))
    }

    /// Whether the attacker can force a win with the defender to move.
    ///
    /// Nobody may have won yet. A defence comes with its move, unless the defender can afford to
    /// pass, and has a zone only if it holds in the Maker–Breaker game. `spare` holds the attacks
    /// that the caller has yet to refute, which that zone avoids if it can.
    pub fn defend(
        &mut self,
        node: &Node<C, L>,
        attacks: Attacks,
        spare: Bits<C>,
    ) -> Result<Proof<C>, Halted> {
        self.budget.spend()?;
        let layout = self.layout;

        // 1. The defender wins at once, or faces two threats.
        if let Some(cell) = layout.threats(&node.defender, node.open).lowest() {
            return Ok(Proof::without_zone(false).after(cell));
        }
        let threats = layout.threats(&node.attacker, node.open);
        if threats.len_up_to(2) == 2 {
            return Ok(Proof::without_zone(true));
        }

        // 2. The defender has a forcing win of its own.
        if threats.is_empty()
            && let Some(win) = self.forcing_win(&node.swapped())?
        {
            return Ok(Proof { cell: win.cell, ..Proof::without_zone(false) });
        }

        // 3. The easier Maker–Breaker game may settle it.
        if attacks == Attacks::All
            && let Some(proof) = self.by_maker_breaker(node, spare)?
        {
            return Ok(proof);
        }

        // 4. One threat leaves one move.
        if let Some(block) = threats.lowest() {
            let wins = self.attack(&layout.defended(node, block), attacks)?.wins;
            return Ok(Proof::without_zone(wins).after(block));
        }

        // 5. Null move: if a pass loses to a forcing win, a reply must lie in that win's zone.
        let threatened = self.forcing_win(node)?;
        if threatened.is_none() && attacks != Attacks::All {
            return Ok(Proof::without_zone(false));
        }

        // 6. The replies.
        let mut moves = MustPlay::new(layout, &self.symmetries, node);
        moves.confine(&self.symmetries, threatened.map_or(Bits::ALL, |proof| proof.zone));
        let mut gains = layout.gains(node, ORDER_SHIFT);
        if attacks == Attacks::All {
            self.favour_counterattacks(node, moves.left(), &mut gains)?;
        }
        while let Some(cell) = gains.highest(moves.left()) {
            let proof = self.attack(&layout.defended(node, cell), attacks)?;
            if !proof.wins {
                return Ok(Proof::without_zone(false).after(cell));
            }
            moves.refute(&self.symmetries, cell, proof.zone);
        }
        Ok(Proof::without_zone(true))
    }

    /// Raises the `gains` of the best `replies`, most for those that confine the attacker most.
    fn favour_counterattacks(
        &mut self,
        node: &Node<C, L>,
        replies: Bits<C>,
        gains: &mut PerBit<f32, C>,
    ) -> Result<(), Halted> {
        let layout = self.layout;
        let most = gains.highest(replies).map_or(0.0, |cell| gains[cell]);
        let best: Bits<C> = gains.descending(replies).take(COUNTERATTACKS).collect();
        for cell in best.iter() {
            let next = layout.defended(node, cell);
            let zone_len = match layout.threats(&next.defender, next.open).is_empty() {
                true => self.forcing_win(&next.swapped())?.map(|win| win.zone.len()),
                // A threat counts as a zone of two cells: itself and its block.
                false => Some(2),
            };
            // So a threat adds half of the best gain, and a zone of eight cells a fifth.
            gains[cell] += zone_len.map_or(0.0, |len| most * 2.0 / (2 + len) as f32);
        }
        Ok(())
    }

    /// Whether the attacker's lines are few enough that the Maker–Breaker game is worth a search.
    pub fn suits_maker_breaker(&self, node: &Node<C, L>) -> bool {
        let (layout, lines) = (self.layout, node.attacker.lines);
        let by_density = HIGH_DENSITY * layout.cells_on(lines, node.open).len() as f32;
        layout.potential(lines, node.open, 1) <= by_density.clamp(LOW_POTENTIAL, HIGH_POTENTIAL)
    }

    /// The answer with the defender to move, where the Maker–Breaker game gives it: if the defender
    /// holds there, or loses there and has no line of its own.
    fn by_maker_breaker(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
    ) -> Result<Option<Proof<C>>, Halted> {
        let (layout, lines) = (self.layout, node.attacker.lines);
        if !self.suits_maker_breaker(node) {
            return Ok(layout
                .pairing(lines, node.open, spare)
                .map(|zone| Proof::within(false, zone)));
        }
        let proof = self.breaker_to_move(node, spare, &mut |_| ())?;
        Ok(match proof.wins {
            false => Some(proof),
            true => node.only_blocks().then_some(Proof::without_zone(true)),
        })
    }
}
