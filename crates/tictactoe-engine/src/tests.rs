//! The board against the core's rules, and the network against a plain version.

use std::sync::Arc;

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::Mark;
use tictactoe_core::gomoku::{Board, Cell, Rules};

use crate::board::threat::FIVE;
use crate::board::{Point, Position};
use crate::network::embedding::{Embedding, role};
use crate::network::head::nearness;
use crate::network::{Evaluator, FEATURES, GROUP, HIDDEN, Network, REACH, SECOND};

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

/// The score and the logits, from nothing, one number at a time and in 64 bits.
fn plain(network: &Network, position: &Position, moves: &[Point]) -> (i64, Vec<i64>) {
    let (head, mover) = (&network.head, position.turn());
    let (role, embeddings) = (role(position.rules(), mover), network.embeddings(position.rules()));
    let stones = |point: Point| {
        let (column, row) = point.coordinates();
        let near = |at: usize| at.saturating_sub(2)..position.side().min(at + 3);
        near(column)
            .flat_map(move |x| near(row).map(move |y| Point::new(x, y)))
            .any(|at| !position.is_empty(at))
    };
    let in_view = Vec::from_iter(
        (0..1024).map(Point::from_index).filter(|&point| position.is_empty(point) && stones(point)),
    );
    let byte = |number: i64| number.clamp(-128, 127);
    let clipped = |[a, b, c, d]: [i64; 4]| byte(byte(a + b) + byte(c + d)).max(0);
    let lines = |point: Point, number: &dyn Fn(usize, &Embedding) -> i64| {
        let sum =
            clipped([0, 1, 2, 3].map(|way| number(way, &embeddings[position.shapes(point)[way]])));
        if in_view.binary_search(&point).is_ok() { sum } else { 0 }
    };
    let feature = |point: Point, index: usize| {
        let i = (index + mover as usize * GROUP) % (2 * GROUP);
        let signal = |point| lines(point, &|_, line| line.signal[i].into());
        let relayed = |way: usize, line: &Embedding| {
            let distances = (1..=REACH as isize).flat_map(|distance| [distance, -distance]);
            let heard: i64 = distances.map(|distance| signal(point.step(way, distance))).sum();
            heard.min(line.gate[i].into()) + i64::from(line.base[i])
        };
        match index / (2 * GROUP) {
            0 => signal(point),
            1 => lines(point, &|_, line| line.plain[i].into()),
            _ => lines(point, &relayed),
        }
    };
    let layer = |weights: &[i16], inputs: &[i64]| {
        weights.iter().zip(inputs).map(|(&w, x)| i64::from(w) * x).sum::<i64>()
    };
    let total = |index| in_view.iter().map(|&point| feature(point, index)).sum::<i64>().min(8191);
    let inputs = Vec::from_iter((0..FEATURES).map(total));
    let unit = |i: usize| {
        (layer(&head.hidden[i], &inputs) + 512 * i64::from(head.hidden_bias[role][i])) >> 11
    };
    let hidden = Vec::from_iter((0..HIDDEN).map(|i| unit(i).clamp(0, 8191)));
    let weight =
        |i: usize| (layer(&head.policy[i], &hidden) + 256 * i64::from(head.policy_bias[i])) >> 10;
    let weights = Vec::from_iter((0..FEATURES).map(|i| weight(i).clamp(-8191, 8191)));
    let logit = |&point: &Point| {
        let bias = |i: usize| {
            let threats = position.threats([mover, mover.opponent()][i], point);
            let offset = nearness(position.last_moves()[i], point);
            i64::from(head.threat_bias[i][usize::from(threats)])
                + i64::from(head.offset_bias[i][offset])
        };
        ((0..FEATURES).map(|i| weights[i] * feature(point, i)).sum::<i64>()
            + 8 * (bias(0) + bias(1)))
            >> 8
    };
    let second =
        |i: usize| (layer(&head.second[i], &hidden) + 256 * i64::from(head.second_bias[i])) >> 10;
    let second = Vec::from_iter((0..SECOND).map(|i| second(i).clamp(0, 8191)));
    let value = layer(&head.value, &hidden) + layer(&head.second_value, &second);
    let score = ((value + 256 * i64::from(head.value_bias[role])) / 1024).clamp(-6000, 6000);
    (score, moves.iter().map(logit).collect())
}

#[test]
fn every_simd_level_gives_the_plain_integers_through_moves_and_undos() {
    let (network, mut random) = (Network::built_in(), Xoshiro256PlusPlus::seed_from_u64(0));
    for (&rules, level) in
        Rules::ALL.iter().flat_map(|rules| [(rules, Level::new()), (rules, Level::fallback())])
    {
        for (board, moves) in games(rules).take(4) {
            let (mut position, mut evaluator) =
                (Position::new(&board), Evaluator::new(Arc::clone(&network), level));
            for _ in 0..80 {
                match moves.get(position.moves().len()).filter(|_| random.random_bool(0.7)) {
                    Some(&cell) => position.play(cell.into()),
                    None => position.undo(),
                }
                if random.random_bool(0.15) {
                    let (score, mut listed, mut ranked) =
                        (evaluator.evaluate(&position), Vec::new(), Vec::new());
                    position.list_moves(&mut listed);
                    evaluator.rank(&position, &listed, &mut ranked);
                    let logits =
                        Vec::from_iter(ranked.iter().map(|ranked| i64::from(ranked.logit())));
                    assert_eq!((score.into(), logits), plain(&network, &position, &listed));
                }
            }
        }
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
