//! The searches for users' own games, against plain minimax on seeded random game graphs.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use tictactoe_core::custom::{self, Bot, MonteCarlo, Node, SolveError, Solver, State};
use tictactoe_core::{Board, Difficulty, Mark, Outcome, Score, minimax, terni};

const NODES: u64 = 60;

/// A node of a graph. Either side may move or win anywhere, and many paths meet.
#[derive(Clone, Copy, Hash, PartialEq, Eq, Debug)]
struct Graph {
    seed: u64,
    node: u64,
    has_circles: bool,
}

impl Graph {
    fn roll(&self, salt: u64, sides: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self, salt).hash(&mut hasher);
        hasher.finish() % sides
    }
}

impl State for Graph {
    type Move = u64;

    fn turn(&self) -> Mark {
        [Mark::X, Mark::O][self.roll(10, 2) as usize]
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcomes = [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)];
        outcomes.get(self.roll(11, if self.node < NODES { 25 } else { 3 }) as usize).copied()
    }

    fn moves(&self) -> impl Iterator<Item = u64> {
        0..=self.roll(12, 3)
    }

    fn after(&self, mv: u64) -> Self {
        let back = if self.has_circles { 3 } else { 0 };
        Self { node: (self.node + 1 + self.roll(mv, 12)).saturating_sub(back), ..*self }
    }

    fn most_plies(&self) -> u16 {
        self.roll(13, 40) as u16
    }
}

/// The score if the game is called a draw after `depth` plies.
fn plain(state: &Graph, depth: u16, known: &mut HashMap<(Graph, u16), Score>) -> Score {
    if let Some(&score) = known.get(&(*state, depth)) {
        return score;
    }
    let score = match state.outcome().map(Outcome::winner) {
        Some(Some(winner)) if winner == state.turn() => Score::Win { plies: 0 },
        Some(Some(_)) => Score::Loss { plies: 0 },
        None if depth > 0 => {
            state.moves().map(|mv| plain_move(state, mv, depth, known)).max().unwrap()
        }
        _ => Score::Draw,
    };
    known.insert((*state, depth), score);
    score
}

fn plain_move(
    state: &Graph,
    mv: u64,
    depth: u16,
    known: &mut HashMap<(Graph, u16), Score>,
) -> Score {
    let next = state.after(mv);
    match (plain(&next, depth - 1, known), next.turn() == state.turn()) {
        (Score::Draw, _) => Score::Draw,
        (Score::Win { plies }, true) | (Score::Loss { plies }, false) => {
            Score::Win { plies: plies + 1 }
        }
        (Score::Win { plies } | Score::Loss { plies }, _) => Score::Loss { plies: plies + 1 },
    }
}

/// No forced win is longer than the graph has nodes.
const DEPTH: u16 = NODES as u16 + 2;

fn graphs(count: u64, has_circles: bool) -> impl Iterator<Item = Graph> {
    (0..count)
        .map(move |seed| Graph { seed, node: 0, has_circles })
        .filter(|it| it.outcome().is_none())
}

#[test]
fn every_score_is_that_of_minimax_whatever_the_table() {
    for root in graphs(200, false) {
        let (known, mut solver) =
            (&mut HashMap::new(), Solver::new(vec![!0; [0, 7, 500][root.seed as usize % 3]]));
        let score = plain(&root, DEPTH, known);
        assert_eq!(solver.solve(&root, |_| false), Ok(score), "{root:?}");
        for mv in root.moves() {
            assert_eq!(
                solver.solve_move(&root, mv, |_| false),
                Ok(plain_move(&root, mv, DEPTH, known))
            );
        }
        let best = solver.best_move(&root, |_| false).unwrap().unwrap();
        assert_eq!(plain_move(&root, best, DEPTH, known), score);
    }
}

#[test]
fn a_game_with_circles_is_solved_rightly_or_refused() {
    let mut counts = [0; 2];
    for root in graphs(150, true) {
        let solved = Solver::new([0; 500]).solve(&root, |_| false);
        assert!(
            [Ok(plain(&root, DEPTH, &mut HashMap::new())), Err(SolveError::Repeats)]
                .contains(&solved),
            "{root:?}"
        );
        counts[usize::from(solved.is_ok())] += 1;
    }
    assert!(counts.iter().all(|&count| count > 5), "{counts:?}");
    let terni = terni::Board::new(terni::Rules::Free);
    assert_eq!(Solver::new([0; 500]).solve(&terni, |_| false), Err(SolveError::Repeats));
}

#[test]
fn what_the_two_players_prove_is_true_and_their_move_keeps_it() {
    let mut counts = [0; 2];
    for root in graphs(100, false).chain(graphs(40, true)) {
        let known = &mut HashMap::new();
        let score = plain(&root, DEPTH, known);
        let choice =
            custom::look_ahead(&root, |it| it.roll(14, 1 << 16) as i16, |nodes| nodes > 3000)
                .unwrap();
        if let Some(proved) = choice.score {
            assert_eq!(
                [proved, plain_move(&root, choice.best_move, DEPTH, known)],
                [score; 2],
                "{root:?}"
            );
            counts[0] += 1;
        }
        let sample = MonteCarlo::new([Node::BLANK; 800], 1)
            .choose(&root, |playouts| playouts > 1000)
            .unwrap();
        if let Some(proved) = sample.value {
            assert_eq!(
                [proved, plain_move(&root, sample.best_move, DEPTH, known).value()],
                [score.value(); 2],
                "{root:?}"
            );
            counts[1] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 15), "{counts:?}");
}

#[test]
fn our_own_board_has_the_trait() {
    let mut solver = Solver::new([0; 4096]);
    for (_, board) in Board::new().children().flat_map(|(_, board)| board.children()) {
        assert_eq!(solver.solve(&board, |_| false), Ok(minimax::solve(&board)));
    }
    assert_eq!(Solver::new([]).solve(&Board::new(), |_| true), Err(SolveError::Stopped));
}

#[test]
fn hard_and_monte_carlo_never_lose_tic_tac_toe_to_a_lower_level() {
    for (seed, level) in
        (0..).zip([Difficulty::Random, Difficulty::Easy, Difficulty::Normal].repeat(2))
    {
        let (mut weak, mut hard) =
            (Bot::new(level, seed).unwrap(), Bot::new(Difficulty::Hard, seed).unwrap());
        let (mut sampler, mut board) =
            (MonteCarlo::new(vec![Node::BLANK; 5000], seed), Board::new());
        while board.outcome().is_none() {
            let mv = match board.turn() {
                Mark::X => weak.choose(&board),
                Mark::O if seed < 3 => hard.choose(&board),
                Mark::O => {
                    sampler.choose(&board, |playouts| playouts > 5000).map(|it| it.best_move)
                }
            };
            board.play(mv.unwrap()).unwrap();
        }
        assert_ne!(board.outcome(), Some(Outcome::Win(Mark::X)), "{level} {seed}");
    }
}
