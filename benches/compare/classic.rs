//! The contests on 3×3. Making one checks every side's answers.

use std::hint::black_box;

use tictactoe_bench::classic::{self, open_positions};
use tictactoe_core::minimax::{self, Method, Tally};
use tictactoe_core::{Board, Cell, Difficulty, Odds};

use crate::peers::game_solver::GameSolver;
use crate::peers::minimax::Minimax;
use crate::peers::norts::Norts;
use crate::peers::textbook::Textbook;
use crate::peers::{Engine, gamie, norts};
use crate::row::Contest;
use crate::timing::Side;

/// Enough that no processor can learn their branches by heart.
const GAMES: u64 = 100_000;

pub fn contests() -> Vec<Contest> {
    let (empty, open) = (&[Board::new()], &open_positions());
    let tuned = |board: &Board| minimax::search(board, Method::Tuned);
    let search = move |board: &Board| tuned(board).best_move;
    let nodes = |boards: &[Board]| Some(boards.iter().map(|board| tuned(board).nodes).sum());
    let contest = |work: &str, nodes, ours, peers| Contest {
        work: format!("3×3 {work}"),
        nodes,
        ours,
        peers,
    };
    let our_walk = || walk("ours", || classic::walk(black_box(Board::new())));
    let our_games = || games("ours", classic::our_random_games);
    let norts_board = || black_box(::norts::Board::new());

    vec![
        contest(
            "best move, table look-up",
            None,
            best_moves(Ours(minimax::best_move), open),
            engines(open),
        ),
        contest(
            "search, empty board",
            nodes(empty),
            best_moves(Ours(search), empty),
            engines(empty),
        ),
        contest(
            "search, mean open position",
            nodes(open),
            best_moves(Ours(search), open),
            engines(open),
        ),
        contest(
            "walk of the whole tree",
            Some(549_946),
            our_walk(),
            vec![
                walk("gamie", || gamie::walk(&black_box(gamie::new()))),
                walk("norts", move || norts::walk(&mut norts_board())),
                walk("norts, unchecked masks", move || norts::walk_unchecked(&mut norts_board())),
            ],
        ),
        contest(
            "random game",
            None,
            our_games(),
            vec![games("gamie", gamie::random_games), games("norts", norts::random_games)],
        ),
        contest(
            "random game, peer unchecked",
            None,
            our_games(),
            vec![games("norts, unchecked masks", norts::random_games_unchecked)],
        ),
    ]
}

struct Ours<F>(F);

impl<F: Fn(&Board) -> Option<Cell>> Engine for Ours<F> {
    const NAME: &str = "ours";
    type Position = Board;

    fn position(board: &Board) -> Board {
        *board
    }

    fn best_move(&mut self, board: &mut Board) -> usize {
        self.0(board).expect("the game is open").index()
    }
}

fn engines(boards: &[Board]) -> Vec<Side> {
    vec![
        best_moves(GameSolver, boards),
        best_moves(Minimax::new(), boards),
        best_moves(Norts, boards),
        best_moves(Textbook, boards),
    ]
}

fn best_moves<E: Engine + 'static>(mut engine: E, boards: &[Board]) -> Side {
    let mut positions: Vec<_> = boards.iter().map(E::position).collect();
    for (board, position) in boards.iter().zip(&mut positions) {
        let cell = Cell::ALL[engine.best_move(position)];
        assert!(minimax::best_moves(board).contains(cell), "{} plays {cell} in {board}", E::NAME);
    }
    Side::new(E::NAME, boards.len(), move || {
        black_box(&mut positions).iter_mut().map(|at| engine.best_move(at)).sum::<usize>()
    })
}

fn walk(name: &'static str, walk: impl Fn() -> u64 + 'static) -> Side {
    assert_eq!(walk(), 549_946, "{name} miscounts the tree");
    Side::new(name, 1, walk)
}

fn games(name: &'static str, play: fn(u64) -> Tally) -> Side {
    let tally = play(GAMES);
    let odds = Odds::between(&Difficulty::Random, &Difficulty::Random, &Board::new());
    assert_eq!(tally, classic::our_random_games(GAMES), "{name} ends the games differently");
    assert!((tally.x as f64 / GAMES as f64 - odds.x).abs() < 0.01, "the games are not uniform");
    Side::new(name, GAMES as usize, move || play(black_box(GAMES)))
}
