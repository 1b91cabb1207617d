//! The strategy that is drawn from a certificate keeps the value that the certificate proves.

use std::fs::File;
use std::path::Path;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tictactoe_core::mnk::{Board, Cell};
use tictactoe_core::{Game, Mark, Outcome, Value, gomoku};
use tictactoe_engine::{Engine, Limits};
use tictactoe_prover::{NoMove, ProofPlayer};

use crate::support::{after, prover, quiet};

/// A player of the proof of `board`, and the sides that it plays, each with its value.
fn player_of(board: &Board) -> (ProofPlayer, Vec<(Mark, Value)>) {
    let proof = prover().certificate(true).prove(board, |_| false).unwrap();
    let player = ProofPlayer::new(&proof.certificate.unwrap()[..], usize::MAX, |_| false).unwrap();
    let value = proof.value.unwrap();
    let sides = [(board.turn(), value), (board.turn().opponent(), -value)];
    (player, sides.into_iter().filter(|&(_, value)| value != Value::Loss).collect())
}

/// Plays against every sequence of replies, and counts the games.
fn meet_all(player: &mut ProofPlayer, game: &mut Game<Board>, side: Mark, value: Value) -> usize {
    if let Some(outcome) = game.outcome() {
        assert!(outcome.value_for(side) >= value, "{game:?}");
        return 1;
    }
    let moves = match game.turn() == side {
        true => vec![player.choose(game).unwrap()],
        false => game.legal_moves().iter().collect(),
    };
    let play = |cell| {
        game.play(cell).unwrap();
        let games = meet_all(player, game, side, value);
        game.undo();
        games
    };
    moves.into_iter().map(play).sum()
}

#[test]
fn on_small_boards_it_keeps_the_value_against_every_reply() {
    let (mut rng, mut games) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    let boards =
        [("3,3,3", 9), ("4,3,3", 12), ("5,2,3", 10), ("4,4,4", 9), ("5,4,4", 9), ("4,4,3", 13)];
    for (round, (shape, empty)) in boards.into_iter().cycle().take(36).enumerate() {
        let board = quiet(shape, empty - round / boards.len() % 3, &mut rng);
        let (mut player, sides) = player_of(&board);
        for (side, value) in sides {
            games += meet_all(&mut player, &mut Game::new(board), side, value);
        }
    }
    assert!(games > 10_000, "{games}");
}

/// An opponent that blocks threats, and otherwise mostly builds lines of its own, wherever it can.
///
/// Far from the play, those lines use up the slack of a zone, which random replies never do.
fn builder(board: &Board, threats_first: bool, rng: &mut Xoshiro256PlusPlus) -> Cell {
    let (turn, legal) = (board.turn(), board.legal_moves());
    let makes_threat = |&cell: &Cell| !board.after(cell).unwrap().threats(turn).is_empty();
    // The most stones that it has on a line through the cell that is not blocked.
    let worth = |cell: &Cell| {
        let k = board.shape().k() as isize;
        let lines = [(1, 0), (0, 1), (1, 1), (-1, 1)]
            .into_iter()
            .flat_map(|way| (0..k).map(move |back| (way, back)));
        let count = |((right, down), back): ((isize, isize), isize)| {
            (-back..k - back).try_fold(0, |count, n| {
                let at = Cell::new(
                    cell.column().checked_add_signed(n * right)?,
                    cell.row().checked_add_signed(n * down)?,
                )?;
                board.shape().index_of(at)?;
                (board.get(at) != Some(turn.opponent()))
                    .then(|| count + usize::from(board.get(at).is_some()))
            })
        };
        lines.filter_map(count).max()
    };
    let best = legal.iter().map(|cell| worth(&cell)).max().flatten();
    let urgent = board.threats(turn).first().or(board.threats(turn.opponent()).first());
    let threat = legal.iter().filter(|cell| threats_first && makes_threat(cell)).choose(rng);
    let built = legal
        .iter()
        .filter(|cell| worth(cell) == best)
        .choose(rng)
        .filter(|_| rng.random_bool(0.8));
    urgent.or(threat).or(built).or(legal.iter().choose(rng)).unwrap()
}

fn play_out(
    player: &mut ProofPlayer,
    start: Board,
    side: Mark,
    mut reply: impl FnMut(&Board) -> Cell,
) -> Outcome {
    let mut game = Game::new(start);
    while game.outcome().is_none() {
        let cell = match game.turn() == side {
            true => player.choose(&game).unwrap_or_else(|why| panic!("{why}: {game:?}")),
            false => reply(game.position()),
        };
        game.play(cell).unwrap();
    }
    game.outcome().unwrap()
}

#[test]
fn on_larger_boards_it_keeps_the_value_against_an_opponent_that_builds_lines() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let boards = [
        ("4,4,4", 16),
        ("5,5,4", 25),
        ("6,5,4", 30),
        ("7,7,4", 46),
        ("6,6,5", 36),
        ("7,7,5", 49),
        ("8,8,5", 40),
    ];
    for (shape, empty) in boards {
        let board = quiet(shape, empty, &mut rng);
        let (mut player, sides) = player_of(&board);
        for (side, value) in sides.into_iter().flat_map(|side| [side; 40]) {
            let threats_first = rng.random();
            let outcome =
                play_out(&mut player, board, side, |at| builder(at, threats_first, &mut rng));
            assert!(outcome.value_for(side) >= value, "{shape}");
        }
    }
}

fn beat_gomokus_defenders(builders: usize, engines: u64) {
    let file = File::open(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../proofs/15x15x5.proof"));
    let mut player = ProofPlayer::new(file.unwrap(), usize::MAX, |_| false).unwrap();
    let (start, mut rng) = (after("15,15,5", ""), Xoshiro256PlusPlus::seed_from_u64(3));
    let mut engine = Engine::with_memory(1 << 20).unwrap();
    let mut search = |board: &Board, nodes| {
        let board = gomoku::Board::from_mnk(board).unwrap();
        engine.search(&board, Limits::new().nodes(nodes)).unwrap().best_move
    };
    for round in 0..builders {
        // The engine's share of the moves keeps the game going while the lines grow.
        let reply = |board: &Board| match rng.random_bool((round % 4) as f64 / 5.0) {
            true => search(board, 300),
            false => builder(board, round % 3 == 0, &mut rng),
        };
        assert_eq!(play_out(&mut player, start, Mark::X, reply), Outcome::Win(Mark::X));
    }
    for round in 1..=engines {
        let reply = |board: &Board| search(board, 500 * round);
        assert_eq!(play_out(&mut player, start, Mark::X, reply), Outcome::Win(Mark::X));
    }
}

#[test]
fn the_proof_of_gomoku_beats_the_engine_and_defenders_that_make_fours() {
    beat_gomokus_defenders(120, 10);
}

#[test]
#[ignore = "takes minutes: run it after any change to the player"]
fn the_proof_of_gomoku_beats_many_more_defenders() {
    beat_gomokus_defenders(10_000, 100);
}

#[test]
fn it_says_why_it_has_no_move() {
    let start = after("6,5,4", "");
    let (mut player, _) = player_of(&start);
    let mut game = Game::new(start);
    let (first, corners) =
        (player.choose(&game).unwrap(), ["a1", "f5"].map(|it| it.parse().unwrap()));
    game.play(corners[0]).unwrap();
    assert_eq!(player.choose(&game), Err(NoMove::Loser(Mark::O)));
    game.play(corners[1]).unwrap();
    let why = player.choose(&game).unwrap_err().to_string();
    assert_eq!(why, format!("the game has left the proof, which plays {first} and not a1"));
    assert_eq!(player.choose(&Game::new(*game.position())), Err(NoMove::OtherPosition));
    assert_eq!(player.choose(&Game::new(after("5,6,4", ""))), Err(NoMove::OtherPosition));
    assert_eq!(player.choose(&Game::new(after("3,3,3", "a1 a2 b1 b2 c1"))), Err(NoMove::GameOver));
}
