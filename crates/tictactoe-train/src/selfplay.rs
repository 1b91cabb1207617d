//! One game of the engine against itself.

use std::sync::Arc;

use anyhow::Result;
use rand::{RngExt, SeedableRng};
use tictactoe_core::gomoku::{Board, Cell, Rules};
use tictactoe_engine::training::{self, NAT, Network, Position, Tuning, threat};
use tictactoe_engine::{Engine, Limits};

use crate::record::{Move, Record};
use crate::{Random, opening};

/// A game this long is nearly always drawn, and teaches little.
const MAX_MOVES: usize = 100;
/// How often a move is drawn from the policy, so that the network also sees second-best play.
const EXPLORATION: f64 = 0.08;
/// Games that share their start explore more in their first plies, so that they soon differ.
const EARLY_EXPLORATION: f64 = 0.35;
const EARLY_PLIES: usize = 16;
/// Such games are often drawn long before they end, so only this share of them is played out.
const PLAYED_OUT: f64 = 0.1;

/// A game with `nodes` a move. Unless it has a `start`, `seed` chooses its rules and opening.
pub fn play(
    network: &Arc<Network>,
    start: Option<&Record>,
    seed: u64,
    nodes: u64,
) -> Result<Record> {
    let random = &mut Random::seed_from_u64(seed);
    let mut engine = training::engine(network.clone(), Tuning::default(), 128 * nodes as usize)?;
    let Record { rules, side, mut moves } = match start {
        Some(start) => start.clone(),
        None => random_start(&mut engine, random)?,
    };
    let early = start.map_or(0, |_| moves.len() + EARLY_PLIES);
    let mut board = Board::with_side(rules, side)?;
    for mv in &moves {
        board.play(mv.played)?;
    }
    let mut position = Position::new(&board);
    let is_played_out = start.is_none() || random.random_bool(PLAYED_OUT);
    while moves.len() < MAX_MOVES
        && (is_played_out || !looks_drawn(&moves[early.min(moves.len())..]))
    {
        let is_forced = position.has(board.turn().opponent(), threat::FIVE);
        let limits = Limits::new().nodes(if is_forced { nodes / 8 } else { nodes });
        let Some(report) = engine.search(&board, limits) else { break };
        let exploration = if moves.len() < early { EARLY_EXPLORATION } else { EXPLORATION };
        let explores = !is_forced && random.random_bool(exploration);
        let explored = explores.then(|| draw_move(network, &board, &position, random)).flatten();
        let played = explored.unwrap_or(report.best_move);
        let chance = (report.win_chance * 1000.0).round() as u16;
        moves.push(Move { played, verdict: Some((report.best_move, chance)) });
        if report.win_chance == 1.0 && !is_forced && !training::is_quiet(&mut position) {
            break;
        }
        board.play(played)?;
        position.play(played.into());
    }
    Ok(Record { rules, side, moves })
}

/// Whether the chances have stayed even for the last six of `moves`.
fn looks_drawn(moves: &[Move]) -> bool {
    let is_even = |mv: &Move| mv.verdict.is_some_and(|(_, chance)| chance.abs_diff(500) < 70);
    moves.last_chunk::<6>().is_some_and(|last| last.iter().all(is_even))
}

fn random_start(engine: &mut Engine, random: &mut Random) -> Result<Record> {
    let (rules, side) = match random.random_range(0..100) {
        0..50 => (Rules::Freestyle, 15),
        50..63 => (Rules::Freestyle, 20),
        63..68 => (Rules::Freestyle, random.random_range(11..=13)),
        68..91 => (Rules::Renju, 15),
        91..94 => (Rules::Standard, 15),
        94..97 => (Rules::Omok, 15),
        _ => (Rules::Caro, 15),
    };
    let (opening, _) = opening::balanced(Board::with_side(rules, side)?, engine, 0.25, 8, random);
    let moves = opening.into_iter().map(|played| Move { played, verdict: None }).collect();
    Ok(Record { rules, side, moves })
}

/// A legal move, drawn from a flattened policy by the Gumbel-max trick.
fn draw_move(
    network: &Arc<Network>,
    board: &Board,
    position: &Position,
    random: &mut Random,
) -> Option<Cell> {
    const TEMPERATURE: f64 = 1.2;
    let mut moves = Vec::new();
    position.list_moves(&mut moves);
    let (_, logits) = training::evaluate(network.clone(), position, &moves);
    let drawn = moves.iter().zip(logits).map(|(point, logit)| {
        let noise = -(-random.random::<f64>().ln()).ln();
        (f64::from(logit) / f64::from(NAT) / TEMPERATURE + noise, point)
    });
    let (_, point) = drawn.max_by(|a, b| a.0.total_cmp(&b.0))?;
    point.cell().filter(|&cell| board.forbidden(cell).is_none())
}
