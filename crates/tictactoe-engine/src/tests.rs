//! The board against the core's rules, and the network against a plain version.

use std::collections::BTreeMap;
use std::sync::Arc;

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::Mark;
use tictactoe_core::gomoku::{Board, Cell, Rules};

use crate::board::threat::FIVE;
use crate::board::{Point, Position};
use crate::network::embedding::{Embedding, role};
use crate::network::head::{LOOK_GAP, nearness};
use crate::network::weights::Layer;
use crate::network::{BLOCK, Evaluator, FEATURES, LOOK, Network, POOLED, REACH, ROUNDS, Ranked};

/// Crowded games in which X's stones cluster, and nobody makes five.
fn games(rules: Rules) -> impl Iterator<Item = (Board, Vec<Cell>)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(rules as u64);
    [5, 9, 15, 20].into_iter().cycle().map(move |side| {
        let start = Board::with_side(rules, side).unwrap();
        let (mut board, mut moves, width) = (start, Vec::new(), side.min(8));
        let corner = random.random_range(0..=side - width);
        for _ in 0..120 {
            let range = if board.turn() == Mark::X { corner..corner + width } else { 0..side };
            let cell =
                Cell::new(random.random_range(range.clone()), random.random_range(range)).unwrap();
            if let Some(next) = board.after(cell).ok().filter(|next| next.outcome().is_none()) {
                board = next;
                moves.push(cell);
            }
        }
        (start, moves)
    })
}

fn cells(points: impl Iterator<Item = Point>) -> Vec<Cell> {
    points.map(|point| point.cell().unwrap()).collect()
}

#[test]
fn fives_forbidden_points_and_blocks_are_those_of_the_core() {
    let mut forbidden = 0;
    for &rules in Rules::ALL {
        for (mut board, moves) in games(rules).take(60) {
            let mut position = Position::new(&board);
            for cell in moves {
                board.play(cell).unwrap();
                position.play(cell.into());
                for mark in [Mark::X, Mark::O] {
                    assert_eq!(
                        cells(position.points_with(mark, FIVE)),
                        Vec::from_iter(board.threats(mark)),
                        "{board:?}"
                    );
                }
                let empty =
                    (0..1024).map(Point::from_index).filter(|&point| position.is_empty(point));
                let fouls =
                    Vec::from_iter(empty).into_iter().filter(|&point| position.is_forbidden(point));
                let expected = Vec::from_iter(board.forbidden_points().map(|(cell, _)| cell));
                assert_eq!(cells(fouls), expected, "{board:?}");
                forbidden += expected.len();

                let opponent = board.turn().opponent();
                if !board.threats(opponent).is_empty() && board.threats(board.turn()).is_empty() {
                    let mut blocks = cells(position.blocks().into_iter().flatten());
                    blocks.retain(|&cell| board.forbidden(cell).is_none());
                    blocks.sort();
                    let stops =
                        board.children().filter(|(_, next)| next.threats(opponent).is_empty());
                    assert_eq!(blocks, Vec::from_iter(stops.map(|(cell, _)| cell)), "{board:?}");
                }
            }
            assert_eq!(position.hash(), Position::new(&board).hash());
        }
    }
    assert!(forbidden > 2000, "{forbidden}");
}

/// The features of each cell in view, from nothing, one number at a time and in 64 bits.
fn plain_features(network: &Network, position: &Position) -> BTreeMap<Point, Vec<i64>> {
    let is_near_a_stone = |point: Point| {
        let (column, row) = point.coordinates();
        let near = |at: usize| at.saturating_sub(2)..position.side().min(at + 3);
        near(column)
            .flat_map(move |x| near(row).map(move |y| Point::new(x, y)))
            .any(|at| !position.is_empty(at))
    };
    let embeddings = network.embeddings(position.rules());
    let byte = |number: i64| number.clamp(-128, 127);
    let block = |point: Point, number: &dyn Fn(usize, &Embedding, usize) -> i64| {
        let lines = position
            .shapes(point)
            .map(|shape| embeddings.get(embeddings.number(position.turn(), shape)));
        Vec::from_iter((0..BLOCK).map(|i| {
            let [a, b, c, d] = [0, 1, 2, 3].map(|way| number(way, lines[way], i));
            byte(byte(a + b) + byte(c + d)).max(0)
        }))
    };
    let points = (0..1024).map(Point::from_index);
    let in_view = points.filter(|&point| position.is_empty(point) && is_near_a_stone(point));
    let mut cells = BTreeMap::from_iter(in_view.map(|point| {
        let plain = block(point, &|_, line, i| line.own[0][i].into());
        (point, [plain, block(point, &|_, line, i| line.own[1][i].into())].concat())
    }));
    for round in 0..ROUNDS {
        let senders = cells.clone();
        for (&point, features) in &mut cells {
            features.extend(block(point, &|way, line, i| {
                let distances = (1..=REACH as isize).flat_map(|distance| [distance, -distance]);
                let neighbours = distances.filter_map(|by| senders.get(&point.step(way, by)));
                let heard: i64 = neighbours.map(|sent| sent[(1 + round) * BLOCK + i]).sum();
                let [gate, base] = line.relays[round];
                heard.min(gate[i].into()) + i64::from(base[i])
            }));
        }
    }
    cells
}

fn dot(a: &[i64], b: &[i64]) -> i64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn layer<const I: usize, const O: usize>(
    layer: &Layer<i16, I, O>,
    inputs: &[i64],
    least: i64,
) -> Vec<i64> {
    let output =
        |i: usize| dot(&layer.weights[i].map(i64::from), inputs) + 256 * i64::from(layer.bias[i]);
    (0..O).map(|i| (output(i) >> 10).clamp(least, 8191)).collect()
}

/// The score, the doubt and the logits, in the same way.
fn plain(network: &Network, position: &Position, moves: &[Point]) -> ([i64; 2], Vec<i64>) {
    let (head, mover, cells) = (&network.head, position.turn(), plain_features(network, position));
    let mut pooled = vec![0; POOLED];
    for i in 0..FEATURES {
        let column = || cells.values().map(|features| features[i]);
        pooled[i] = (column().sum::<i64>() / 2).min(8191);
        pooled[FEATURES + i] = 4 * column().max().unwrap_or(0);
    }
    pooled[2 * FEATURES + role(position.rules(), mover)] = 256;
    let hidden = layer(&head.hidden, &pooled, 0);
    let units = [hidden.clone(), layer(&head.second, &hidden, 0)].concat();
    let outputs = layer(&head.outputs, &units, -6000);

    let policy = layer(&head.policy, &hidden, -8191);
    let features = |point: Point| cells.get(&point).cloned().unwrap_or(vec![0; FEATURES]);
    let first_logit = |&point: &Point| {
        let bias = |i: usize| {
            let threats = position.threats([mover, mover.opponent()][i], point);
            let offset = nearness(position.last_moves()[i], point);
            i64::from(head.threat_bias[i][usize::from(threats)])
                + i64::from(head.offset_bias[i][offset])
        };
        (dot(&policy, &features(point)) + 8 * (bias(0) + bias(1))) >> 8
    };
    let mut logits = Vec::from_iter(moves.iter().map(first_logit));
    let least = logits.iter().max().map_or(0, |top| top - i64::from(LOOK_GAP));
    for (logit, &point) in logits.iter_mut().zip(moves).filter(|(logit, _)| **logit >= least) {
        let inputs = Vec::from_iter(features(point).iter().map(|feature| 8 * feature));
        let sums = layer(&head.look, &inputs, -8191);
        let units =
            Vec::from_iter((0..LOOK).map(|i| (sums[i] + policy[FEATURES + i]).clamp(0, 8191)));
        *logit += dot(&units, &policy[FEATURES + LOOK..]) >> 11;
    }
    ([outputs[0].min(6000), outputs[1].clamp(0, 6000)], logits)
}

/// Each instruction set that this processor has.
fn simd_levels() -> impl Iterator<Item = Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [
        best.as_avx512().and(best.as_avx2()).map(Level::Avx2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_sse2().map(Level::Sse2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best, Level::fallback()])
}

#[test]
fn every_simd_level_gives_the_plain_integers_through_moves_and_undos() {
    let (network, mut random) = (Network::built_in(), Xoshiro256PlusPlus::seed_from_u64(0));
    for (&rules, level) in
        Rules::ALL.iter().flat_map(|rules| simd_levels().map(move |level| (rules, level)))
    {
        for (board, moves) in games(rules).take(4) {
            let (mut position, mut evaluator) =
                (Position::new(&board), Evaluator::new(Arc::clone(&network), level, 0));
            for _ in 0..80 {
                match moves.get(position.moves().len()).filter(|_| random.random_bool(0.7)) {
                    Some(&cell) => position.play(cell.into()),
                    None => position.undo(),
                }
                if random.random_bool(0.15) {
                    let (found, mut listed, mut ranked) =
                        (evaluator.evaluate(&position), Vec::new(), Vec::new());
                    position.list_moves(&mut listed);
                    evaluator.rank_moves(&position, &mut ranked);
                    let logits =
                        Vec::from_iter(ranked.iter().map(|ranked| i64::from(ranked.logit())));
                    let outputs = [found.score, found.doubt].map(i64::from);
                    assert_eq!((outputs, logits), plain(&network, &position, &listed));
                }
            }
        }
    }
}

/// Few cells make many ways to one position, and the walk goes round the cache's ring many times.
#[test]
fn the_cache_says_what_the_network_would() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut evaluator = Evaluator::new(Network::built_in(), Level::new(), 0);
    let (mut position, mut ranked) = (Position::new(&Board::new(Rules::Freestyle)), Vec::new());
    for _ in 0..5000 {
        let point = Point::new(4 + 3 * random.random_range(0..3), 6 + random.random_range(0..3));
        if position.is_empty(point) && position.moves().len() < 4 {
            position.play(point);
        } else {
            position.undo();
        }
        let found = evaluator.evaluate(&position);
        evaluator.rank_moves(&position, &mut ranked);
        let (mut fresh, mut expected) =
            (Evaluator::new(Network::built_in(), Level::new(), 0), Vec::<Ranked>::new());
        fresh.rank_moves(&position, &mut expected);
        assert_eq!((found, &ranked), (fresh.evaluate(&position), &expected));
    }
}

#[test]
fn an_offset_is_numbered_by_its_columns_and_rows() {
    let points = || (0..400).map(|index| Point::new(index % 20, index / 20));
    for (from, to) in points().flat_map(|from| points().map(move |to| (from, to))) {
        let ((a, b), (c, d)) = (from.coordinates(), to.coordinates());
        let (across, down) = (a.abs_diff(c), b.abs_diff(d));
        assert_eq!(nearness(from, to), if across.max(down) < 5 { 5 * across + down } else { 25 });
        assert_eq!(nearness(Point::NONE, to), 25);
    }
}

/// The crate's own weights are the saved sample of version 2.
#[test]
fn only_a_whole_file_of_weights_is_read() {
    let bytes = include_bytes!("../network.bin");
    assert!(
        bytes.starts_with(b"TTTN\x02") && bytes.len() < 3_000_000 && Network::read(bytes).is_some()
    );
    for damaged in [&bytes[..bytes.len() - 1], &bytes[1..], &[bytes.as_slice(), b"x"].concat(), &[]]
    {
        assert!(Network::read(damaged).is_none());
    }
}
