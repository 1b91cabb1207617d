//! Learns how the m,n,k solver orders its moves in a draw, from what its own proofs cost.
//!
//! It proves a part of a draw twice, with every weight a step up or down, and the weights drift
//! towards those of the shorter proof (SPSA). Judging single replies by their own cost does worse,
//! since it cannot see which replies lead to positions that the table already has.

use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use rand::{RngExt, SeedableRng};
use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::prover::{
    AnyWidth, Bits, LineSearch, MustPlay, Node, Tuning, Weights, refute_at_once, with_width,
};

use crate::{Random, parallel};

/// A part of a proof is learnt from if its nodes are within this range.
const NODES: std::ops::Range<u64> = 1_000..30_000;
const TABLE_SLOTS: usize = 1 << 18;
/// The pairs of proofs between two updates.
const ROUND: u64 = 20;
/// A step multiplies or divides a weight by e to this power.
const STEP: f32 = 0.15;
/// The drift, in steps, if one proof of a pair is e times as long. It falls to 0 by the end.
const RATE: f32 = 0.12;

#[derive(clap::Args)]
pub struct Options {
    /// The drawn games to learn from, with the same k
    #[arg(default_values = ["8,8,5", "9,7,5", "10,6,5", "9,8,5"])]
    games: Vec<Shape>,
    /// The lines of play to look for parts of proofs on. A fifth of them are held out
    #[arg(long, default_value_t = 600)]
    lines: u64,
    /// The pairs of proofs to make
    #[arg(long, default_value_t = 4000)]
    pairs: u64,
    /// The proofs to make at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

pub fn run(options: &Options) -> Result<()> {
    let k = options.games[0].k();
    ensure!(options.games.iter().all(|game| game.k() == k), "the games must have the same k");
    let (weights, ratio) = learn(options, Tuning::of(k).weights)?;
    println!("held-out proofs take {ratio:.3} times the nodes with\n{weights:.3?}");
    Ok(())
}

/// New weights, and the geometric mean of their nodes as a share of those of the `start`.
fn learn(
    Options { games, lines, pairs, threads }: &Options,
    start: Weights,
) -> Result<(Weights, f32)> {
    let shape = |number: u64| games[number as usize % games.len()];
    let parts = parallel::map(0..*lines, *threads, |seed| Ok(Part::find(shape(seed), seed)))?;
    let (held_out, parts) = parts.split_at(parts.len() / 5);
    let [held_out, parts] = [held_out, parts].map(|all| Vec::from_iter(all.iter().flatten()));
    ensure!(
        !held_out.is_empty() && !parts.is_empty(),
        "too few lines of these games need a search"
    );

    let mut weights = start;
    for first in (0..*pairs).step_by(ROUND as usize) {
        let results = parallel::map(first..first + ROUND, *threads, |number| {
            let part = parts[number as usize % parts.len()];
            let [up, down] = [1.0, -1.0].map(|steps| part.cost(stepped(weights, number, steps)));
            Ok((number, down - up))
        })?;
        let rate = RATE * (1.0 - first as f32 / *pairs as f32);
        for (number, lead) in results {
            weights = stepped(weights, number, rate * lead);
        }
    }
    let gains = parallel::map(0..held_out.len() as u64, *threads, |index| {
        let part = held_out[index as usize];
        Ok(part.cost(weights) - part.cost(start))
    })?;
    Ok((weights, (gains.iter().sum::<f32>() / gains.len() as f32).exp()))
}

/// Moves each weight by so many `steps`, up or down as `seed` has it.
fn stepped(mut weights: Weights, seed: u64, steps: f32) -> Weights {
    let Weights { guess, factor, along, base, midpoint, ceiling, difficulty } = &mut weights;
    let random = &mut Random::seed_from_u64(seed);
    for weight in
        guess.iter_mut().chain(factor).chain([along, base, midpoint, ceiling]).chain(difficulty)
    {
        *weight *= (if random.random() { steps } else { -steps } * STEP).exp();
    }
    weights
}

/// A position in the Maker–Breaker game that the defender holds, with the attacker to move.
struct Part {
    shape: Shape,
    /// Each attack with its reply, as the search numbers cells.
    moves: Vec<[usize; 2]>,
}

impl Part {
    /// The largest part that is small enough, on one random line of the proof of `shape`.
    fn find(shape: Shape, seed: u64) -> Option<Self> {
        let walk = Walk(Random::seed_from_u64(seed));
        let line = with_width(&Board::new(shape), &mut [], None, &mut |_| false, walk);
        let weights = Tuning::of(shape.k()).weights;
        let parts = (0..=line.len()).rev().map(|len| Self { shape, moves: line[..len].into() });
        let costed = parts.map_while(|part| Some((part.nodes(weights, NODES.end)?, part)));
        costed.last().filter(|(nodes, _)| NODES.contains(nodes)).map(|(_, part)| part)
    }

    /// The logarithm of its proof's nodes.
    fn cost(&self, weights: Weights) -> f32 {
        let limit = 3 * NODES.end;
        (self.nodes(weights, limit).unwrap_or(limit) as f32).ln()
    }

    /// The nodes of its proof, unless they pass `limit` or the attacker wins.
    fn nodes(&self, weights: Weights, limit: u64) -> Option<u64> {
        let (table, stop) = (&mut vec![0; TABLE_SLOTS], &mut |nodes| nodes > limit);
        with_width(&Board::new(self.shape), table, None, stop, Proving(self, weights))
    }
}

struct Proving<'a>(&'a Part, Weights);

impl AnyWidth<Option<u64>> for Proving<'_> {
    fn run<const C: usize, const L: usize>(self, mut search: LineSearch<'_, C, L>) -> Option<u64> {
        let layout = search.layout;
        let node = self.0.moves.iter().fold(layout.start, |node, &[attack, reply]| {
            layout.defended(&layout.attacked(&node, attack), reply)
        });
        search.weights = self.1;
        let proof = search.maker_to_move(&node, Bits::NONE).ok()?;
        (!proof.wins).then(|| search.budget.nodes())
    }
}

/// Follows a random line of a proof, for as long as it needs a search.
struct Walk(Random);

impl AnyWidth<Vec<[usize; 2]>> for Walk {
    fn run<const C: usize, const L: usize>(
        mut self,
        mut search: LineSearch<'_, C, L>,
    ) -> Vec<[usize; 2]> {
        let mut node = search.layout.start.without_defender();
        std::iter::from_fn(|| self.play(&mut search, &mut node)).collect()
    }
}

impl Walk {
    /// Plays an attack that no pairing refutes, and the reply that the solver would search first.
    fn play<const C: usize, const L: usize>(
        &mut self,
        search: &mut LineSearch<C, L>,
        node: &mut Node<C, L>,
    ) -> Option<[usize; 2]> {
        let (layout, scores) = (search.layout, search.scores(node));
        let mut moves = MustPlay::without_symmetry(layout, node);
        search.refute_by_pairings(node, &scores, &mut moves, &mut refute_at_once).ok()?;
        // Most of a proof lies under the strongest attacks.
        let share = self.0.random::<f64>() * self.0.random::<f64>();
        let attack =
            scores.descending(moves.left()).nth((share * moves.left().len() as f64) as usize)?;
        let attacked = layout.attacked(node, attack);

        let reply = match layout.threats(&attacked.attacker, attacked.open).ends() {
            Some((block, other)) => (block == other).then_some(block)?,
            None => {
                let mut replies = search.replies(&attacked);
                let holds =
                    search.probe_replies(&attacked, Bits::NONE, &mut replies, &mut |_| ()).ok()?;
                replies.scores.highest(replies.moves.left()).filter(|_| holds.is_none())?
            }
        };
        *node = layout.defended(&attacked, reply);
        Some([attack, reply])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_that_are_spoilt_get_better() {
        let games = vec!["8,7,5".parse().unwrap()];
        let options = Options { games, lines: 15, pairs: 60, threads: None };
        let spoilt = Weights { along: 2.0, ..Tuning::of(5).weights };
        let (weights, ratio) = learn(&options, spoilt).unwrap();
        assert!(weights.along < spoilt.along && ratio < 1.0, "{ratio} with {weights:?}");
    }
}
