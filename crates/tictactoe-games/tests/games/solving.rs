use std::collections::HashMap;

use tictactoe_games::{
    Board, Bot, Game, Level, Limits, Outcome, Puzzles, Solver, Value, Variant, tree,
};

use crate::{game, list};

fn limits() -> Limits<'static> {
    Limits::new().memory(1 << 20)
}

/// The plies left under best play, by plain minimax: odd for a win, even for a loss.
fn plies(game: &mut Game, known: &mut HashMap<Board, Option<usize>>) -> Option<usize> {
    if let Some(outcome) = game.outcome() {
        return (outcome != Outcome::Draw).then_some(0);
    } else if let Some(&plies) = known.get(&game.board()) {
        return plies;
    }
    let after = game.legal_moves().into_iter().map(|mv| {
        game.play(mv).unwrap();
        let plies = plies(game, known);
        game.undo();
        plies.map(|plies| plies + 1)
    });
    let best = after.max_by_key(|plies| {
        plies.map_or(0, |n| (100 - n as i32) * if n % 2 == 1 { 1 } else { -1 })
    });
    *known.entry(game.board()).or_insert(best.unwrap())
}

#[test]
fn the_shortest_win_is_that_of_plain_minimax_and_each_variation_plays_out() {
    let (mut solver, mut decided) = (Solver::new(), 0);
    for (seed, (name, opening)) in (0..60).zip(
        [("tictactoe", 2), ("4,3,3", 3), ("4,4,3", 7), ("4,4,4", 8), ("6,2,2", 1)]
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
