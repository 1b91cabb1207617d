use std::collections::HashMap;

use tictactoe_games::{
    Board, Bot, Game, Level, Limits, Outcome, Proving, Puzzles, Solver, Value, Variant, tree,
};

use crate::{game, list, plies};

fn limits() -> Limits<'static> {
    Limits::new().memory(1 << 20)
}

#[test]
fn the_shortest_win_is_that_of_plain_minimax_and_each_variation_plays_out() {
    let (mut solver, mut decided) = (Solver::new(), 0);
    for (seed, (name, opening)) in (0..60).zip(
        [("tictactoe", 2), ("4,3,3", 3), ("4,4,3", 7), ("4,4,4", 8), ("6,2,2", 1), ("5,5,4", 15)]
            .into_iter()
            .cycle(),
    ) {
        let (mut game, mut random) = (game(name, ""), Bot::new(Level::Random, seed));
        (0..opening)
            .for_each(|_| _ = random.choose(&game, limits()).unwrap().map(|mv| game.play(mv)));
        let expected = plies(&mut game, &mut HashMap::new()).filter(|&plies| plies > 0);
        let shortest = solver.shortest(&game, 16, limits()).unwrap();
        assert_eq!(shortest.verdict.plies.map(usize::from), expected, "{}", game.board());
        assert_eq!(shortest.defence.is_some(), expected.is_none() && game.outcome().is_none());
        for variation in [shortest.variation, solver.variation(&game, limits()).unwrap()] {
            let mut rest = game.clone();
            variation.iter().for_each(|&mv| rest.play(mv).unwrap());
            let winner = rest.outcome().and_then(Outcome::winner).filter(|_| !variation.is_empty());
            assert_eq!(winner, shortest.verdict.winner(game.turn()));
        }
        decided += usize::from(expected.is_some());
    }
    assert!(decided > 20);
}

#[test]
fn moves_are_ranked_and_nodes_give_one_result() {
    let analysis = Solver::new().analyze(&game("tictactoe", "1 2 5"), limits()).unwrap();
    assert_eq!(list(analysis.moves.iter().map(|it| it.rank)), "1 1 1 1 1 0");
    let (open, mut solver) = (game("renju", "h8 h9 c3"), Solver::new());
    let [first, second] =
        [(); 2].map(|()| solver.study(&open, None, limits().nodes(9000)).unwrap());
    assert!(first == second && first.estimate.is_some() && first.analysis.verdict.value.is_none());
}

#[test]
fn a_puzzle_has_one_fastest_move() {
    for (name, count) in [("tictactoe", 6), ("4,4,3", 2), ("renju", 3)] {
        let (mut puzzles, mut solver) = (Puzzles::new(name.parse().unwrap(), 1), Solver::new());
        for _ in 0..count {
            let puzzle = puzzles.find(limits()).unwrap().unwrap();
            let (start, plies) = (Game::new(puzzle.board), puzzle.variation.len());
            let wins = start.legal_moves().into_iter().filter(|&mv| {
                let mut next = start.clone();
                next.play(mv).unwrap();
                solver.shortest(&next, plies - 1, limits()).unwrap().verdict.value
                    == Some(Value::Loss)
            });
            assert_eq!(list(wins), list(&puzzle.variation[..1]));
            assert_eq!(solver.shortest(&start, plies, limits()).unwrap().variation.len(), plies);
        }
    }
}

#[test]
fn the_trace_has_the_textbooks_counts_and_accounts_for_every_move() {
    let root = Board::new(Variant::default());
    assert_eq!(tree(&root, tictactoe_games::TreeMethod::Plain, 9).unwrap().len(), 549_946);
    let nodes = tree(&root, tictactoe_games::TreeMethod::AlphaBeta, 3).unwrap();
    for (index, node) in nodes.iter().enumerate().filter(|(_, node)| node.depth < 3) {
        let children = nodes.iter().filter(|child| child.parent.is_some_and(|it| it.0 == index));
        assert_eq!(children.count() + node.cut.len(), 9 - node.depth);
    }
    assert_eq!((nodes[0].value, [nodes[0].alpha, nodes[0].beta]), (0, [None, None]));
}

/// The first positions of three games between engines in which the winner's win can be seen.
const WON: [(&str, &str); 3] = [
    ("gomoku", "a9 b4 h6 c6 e6 d4 d7 c5 f5 c8 c4 e3 b6 d5 h5 c7 c9 f2"),
    ("renju", "j3 k7 h10 m3 j6 l6 m5 j5 l5 k4 k5 h8 i6 i8 k8 h6 f8 h5 h7 g5 f5 f4 i7 g7 f6 f9 i10"),
    (
        "gomoku-standard",
        "k1 k14 e15 a14 k11 h11 i12 f11 j12 h12 h10 h13 g12 i11 g11 g13 f14 f9 f12 e13 f13 l10 j10 i9 j9 j11 g10 i10 g8 g9 e9 m11 l13 l12 k13 k9 j8 j7 m13 j13 i8 h8 f10 o13 n12 k7",
    ),
];

#[test]
fn a_win_that_needs_the_engines_advice_is_proved_and_stands_against_every_reply() {
    for (name, moves) in WON {
        let (mut won, mut solver) = (game(name, moves), Solver::new());
        let limits = Limits::new().nodes(3_000_000).memory(1 << 24);
        let [first, again] = [(); 2].map(|()| solver.solve(&won, limits).unwrap());
        assert!(first == again && first.verdict.value == Some(Value::Win), "{name}");
        let analysis = solver.analyze(&won, limits.nodes(10 * first.nodes)).unwrap();
        assert_eq!(analysis.verdict.value, Some(Value::Win), "{name} in {}", first.nodes);

        // Each reply is searched by itself, so no zone vouches for it.
        won.play(first.best_move.unwrap()).unwrap();
        for reply in won.legal_moves() {
            won.play(reply).unwrap();
            assert_eq!(
                solver.solve(&won, limits).unwrap().verdict.value,
                Some(Value::Win),
                "{name} {reply}"
            );
            won.undo();
        }
    }
}

#[test]
fn a_result_that_a_limit_cut_short_says_so() {
    let (game, mut solver) = (game("9,4,4", "e2 a1"), Solver::new());
    let mut prove = |proving, nodes| solver.prove(&game, &proving, limits().nodes(nodes)).unwrap();
    let (whole, cut) = (prove(Proving::new(), 100_000), prove(Proving::new().shortest(true), 1));
    assert!(whole.is_complete && !whole.variation.is_empty());
    assert!(!cut.is_complete && cut.variation.is_empty() && cut.solution.verdict.plies.is_none());
}
