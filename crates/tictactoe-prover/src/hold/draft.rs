//! The steps of one draw so far, which all threads add to.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use tictactoe_core::mnk::Shape;
use tictactoe_core::prover::{Bits, Layout, Node};

use super::pairings::{Leaf, Pairs, Written};
use crate::grid::{self, Cells};
use crate::writer::{END, Pair, Reply, StepId, Writer};

/// The answers to every attack in a position, and the zone of them all.
pub type Answers<const C: usize> = (Arc<[Reply]>, Bits<C>);

/// A step's pairs, if the holder only blocks, and its replies.
type Contents = (Option<Box<[Pair]>>, Arc<[Reply]>);

/// Turns the cells of a search into those of a certificate, and back.
#[derive(Clone, Copy)]
pub struct Numbering<'a, const C: usize, const L: usize> {
    pub shape: Shape,
    pub layout: &'a Layout<C, L>,
}

impl<const C: usize, const L: usize> Numbering<'_, C, L> {
    pub fn cell(self, cell: usize) -> u16 {
        grid::number(self.shape, self.layout.places[cell]) as u16
    }

    pub fn reply(self, attack: usize, defence: usize, step: StepId) -> Reply {
        Reply { attack: self.cell(attack), defence: self.cell(defence), step }
    }

    fn pairs(self, pairs: &Pairs) -> Box<[Pair]> {
        pairs.iter().map(|pair| pair.map(|cell| self.cell(cell))).collect()
    }

    /// All of a search's cells stand for the whole board.
    pub fn set(self, cells: Bits<C>) -> Cells {
        match cells == Bits::ALL {
            true => Cells::ALL,
            false => cells.iter().map(|cell| usize::from(self.cell(cell))).collect(),
        }
    }

    /// Those of a certificate's `cells` that the search has.
    pub fn in_search(self, cells: Cells) -> Bits<C> {
        cells.iter().filter_map(|cell| self.layout.cell_at(self.shape.cell_at(cell)?)).collect()
    }
}

pub struct Draft<'a, const C: usize, const L: usize> {
    pub writer: Writer,
    numbering: Numbering<'a, C, L>,
    answered: FxHashMap<Node<C, L>, Answers<C>>,
    /// The steps that list replies, so that each is written once.
    steps: FxHashMap<Contents, StepId>,
    /// The pairings, by the holder's moves before each. After the same moves one often fits again.
    pairings: FxHashMap<Bits<C>, Vec<Written<C, L>>>,
}

impl<'a, const C: usize, const L: usize> Draft<'a, C, L> {
    pub fn new(numbering: Numbering<'a, C, L>) -> Self {
        let (answered, steps, pairings) = Default::default();
        Self { writer: Writer::new(numbering.shape), numbering, answered, steps, pairings }
    }

    pub fn answers(&self, node: &Node<C, L>) -> Option<Answers<C>> {
        self.answered.get(node).cloned()
    }

    /// The pairings that follow the holder's `defences`, oldest first.
    pub fn pairings(&self, defences: Bits<C>) -> &[Written<C, L>] {
        self.pairings.get(&defences).map_or(&[], Vec::as_slice)
    }

    /// Writes the step in which `pairs` stop every line, after the holder's `defences`.
    pub fn add_pairing(&mut self, defences: Bits<C>, pairs: &Pairs) -> StepId {
        if pairs.is_empty() {
            return END;
        }
        let step = self.writer.hold(Some(&self.numbering.pairs(pairs)), &[]);
        let written = Written::new(self.numbering.layout, pairs, step);
        self.pairings.entry(defences).or_default().push(written);
        step
    }

    /// Keeps the answers in `node`, unless another thread was first, and gives those that stand.
    /// The `leaves` are written only now, so that the references to them are short.
    pub fn add_answers(
        &mut self,
        node: &Node<C, L>,
        defences: Bits<C>,
        (mut replies, leaves): (Vec<Reply>, Vec<Leaf>),
        zone: Bits<C>,
    ) -> Answers<C> {
        self.answers(node).unwrap_or_else(|| {
            for Leaf { attack, reply, pairs } in leaves {
                let step = self.add_pairing(defences.with(reply), &pairs);
                replies.push(self.numbering.reply(attack, reply, step));
            }
            self.answered.entry(*node).or_insert((replies.into(), zone)).clone()
        })
    }

    /// The step with these `replies`. With `pairs`, even none, the holder only blocks.
    pub fn step(&mut self, pairs: Option<&Pairs>, replies: Arc<[Reply]>) -> StepId {
        let entry = self.steps.entry((pairs.map(|pairs| self.numbering.pairs(pairs)), replies));
        *entry.or_insert_with_key(|(pairs, replies)| self.writer.hold(pairs.as_deref(), replies))
    }
}
