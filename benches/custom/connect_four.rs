//! Exact scores of Connect Four. The general solvers all get the example's board and its order of moves.

#[expect(dead_code, reason = "its `main` is not run")]
#[path = "../../examples/connect_four.rs"]
mod example;

use std::hash::{Hash, Hasher};
use std::time::{Duration, Instant};

use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe_core::custom::{Slot, Solver, State};
use tictactoe_core::{Outcome, Score};

use self::example::Position;

const TABLE_BYTES: usize = 64 << 20;
/// A peer is stopped once it has taken so many times as long as we did.
const PATIENCE: u32 = 10;

/// The columns played, and the score: 22 less the winner's discs at the end, or 0 for a draw.
type Case<'a> = (&'a str, i32);

pub fn compare(text: &str) {
    let cases = Vec::from_iter(text.lines().filter_map(|line| {
        let (columns, score) = line.split_once(' ')?;
        Some((columns, score.trim().parse().ok()?))
    }));
    let mut solver = Solver::new(vec![0; TABLE_BYTES / size_of::<Slot>()]);
    let ours = time(&cases, Duration::MAX, |(columns, score)| {
        let position = read(columns);
        let points = |plies| i32::from(position.most_plies() + 2 - plies) / 2;
        score
            == match solver.solve(&position, |_| false).expect("nothing stops it") {
                Score::Win { plies } => points(plies),
                Score::Draw => 0,
                Score::Loss { plies } => -points(plies),
            }
    });
    let ours = ours.expect("it has no limit");
    println!("| {} positions of Connect Four | Time | Against ours |\n|---|--:|--:|", cases.len());
    println!("| `custom::Solver` | {ours:.1?} | |");
    let report = |name: &str, is_right: &mut dyn FnMut(Case<'_>) -> bool| match time(
        &cases,
        PATIENCE * ours,
        is_right,
    ) {
        Some(theirs) => {
            println!("| {name} | {theirs:.1?} | {:.2}× |", theirs.div_duration_f64(ours));
        }
        None => println!("| {name} | stopped | over {PATIENCE}× |"),
    };

    let mut dedicated = connect_four_ai::Solver::empty();
    report("`connect-four-ai`, with no book", &mut |(columns, score)| {
        let position = connect_four_ai::Position::from_moves(columns).expect("the moves are legal");
        i32::from(dedicated.solve(&position)) == score
    });
    // Its default search takes about twice as long as this one.
    let options = IterativeOptions::new()
        .with_table_byte_size(TABLE_BYTES)
        .with_mtdf()
        .with_double_step_increment();
    let mut search = IterativeSearch::new(Peer::default(), options);
    report("`minimax`, MTD(f) in double steps", &mut |(columns, score)| {
        let position = read(columns);
        search.set_max_depth(position.most_plies() as u8);
        search.choose_move(&position);
        i32::from(search.root_value().signum()) == score.signum()
    });
    report("`game-solver`", &mut |(columns, score)| {
        game_solver::solve(&Peer(read(columns))) == score
    });
    println!();
}

fn read(columns: &str) -> Position {
    example::read(columns).expect("the moves are legal")
}

/// How long all the cases take, unless that is over `most`.
fn time<'a>(
    cases: &[Case<'a>],
    most: Duration,
    mut is_right: impl FnMut(Case<'a>) -> bool,
) -> Option<Duration> {
    let start = Instant::now();
    for &case in cases {
        assert!(is_right(case), "a solver is wrong about {case:?}");
        (start.elapsed() <= most).then_some(())?;
    }
    Some(start.elapsed())
}

/// The example's board, with the traits of the peers.
#[derive(Clone, Default)]
struct Peer(Position);

impl minimax::Game for Peer {
    type S = Position;
    type M = u8;

    fn generate_moves(position: &Position, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(position);
        if winner.is_none() {
            moves.extend(position.good_moves());
        }
        winner
    }

    fn apply(position: &mut Position, column: u8) -> Option<Position> {
        Some(position.after(column))
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        position
            .outcome()
            .map(|it| if it == Outcome::Draw { Winner::Draw } else { Winner::PlayerJustMoved })
    }

    fn zobrist_hash(position: &Position) -> u64 {
        let spread = position.key().unwrap_or(0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        spread ^ spread >> 32
    }
}

impl minimax::Evaluator for Peer {
    type G = Self;

    fn evaluate(&self, _: &Position) -> minimax::Evaluation {
        0
    }
}

impl Peer {
    fn wins_at_once(&self) -> bool {
        *self.0.bounds().start() == Score::Win { plies: 1 }
    }
}

/// It knows no draws, so a last move that only draws is told to it as a win worth nothing.
impl game_solver::Game for Peer {
    type Move = u8;
    type Iter = std::iter::Flatten<std::array::IntoIter<Option<u8>, 7>>;

    fn player(&self) -> game_solver::Player {
        if self.0.most_plies().is_multiple_of(2) {
            game_solver::Player::P1
        } else {
            game_solver::Player::P2
        }
    }

    fn score(&self) -> u32 {
        1 + if self.wins_at_once() { u32::from(self.0.most_plies()).div_ceil(2) } else { 0 }
    }

    fn max_score(&self) -> u32 {
        u32::from(self.0.most_plies() - 1) / 2
    }

    fn min_score(&self) -> i32 {
        -i32::from(self.0.most_plies() / 2)
    }

    fn make_move(&mut self, column: u8) -> bool {
        self.0 = self.0.after(column);
        true
    }

    fn possible_moves(&self) -> Self::Iter {
        let mut moves = self.0.good_moves();
        std::array::from_fn(|_| moves.next()).into_iter().flatten()
    }

    fn is_winning_move(&self, _: u8) -> bool {
        self.wins_at_once() || self.0.most_plies() == 1
    }
}

impl PartialEq for Peer {
    fn eq(&self, other: &Self) -> bool {
        self.0.key() == other.0.key()
    }
}

impl Eq for Peer {}

impl Hash for Peer {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.key().unwrap_or(0));
    }
}
