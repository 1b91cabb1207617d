//! Monte Carlo search of ultimate on one thread. Every side gets our board, and its playout.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use minimax::strategies::mcts::RolloutPolicy;
use minimax::{MCTSOptions, MonteCarloTreeSearch, Strategy, Winner};
use minimax_rand::rngs::SmallRng;
use minimax_rand::{Rng, SeedableRng};
use tictactoe_core::custom::{MonteCarlo, Node, State};
use tictactoe_core::mnk::Cell;
use tictactoe_core::relatives::Ultimate;
use tictactoe_core::{Mark, Outcome};
use treant::tree_policy::UCTPolicy;
use treant::{MCTSManager, ProvenValue, SearchHandle};

const PLAYOUTS: u32 = 50_000;
const SAMPLES: usize = 15;
const GAMES: u32 = 100;
const MOVE_TIME: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
enum Effort {
    Playouts(u32),
    Time(Duration),
}

type Player = Box<dyn FnMut(&Ultimate, Effort) -> Cell>;

pub fn compare() {
    let mut sides =
        [("`custom::MonteCarlo`", ours()), ("`minimax`", by_minimax()), ("`treant`", by_treant())];
    let mut rates = [0.0_f64; 3];
    for _ in 0..SAMPLES {
        for ((_, player), rate) in sides.iter_mut().zip(&mut rates) {
            let start = Instant::now();
            player(&Ultimate::new(), Effort::Playouts(PLAYOUTS));
            *rate = rate.max(f64::from(PLAYOUTS) / start.elapsed().as_secs_f64());
        }
    }
    println!(
        "| Ultimate | Playouts a second | Ours against that | Our points in {GAMES} games |\n|---|--:|--:|--:|"
    );
    let [(name, ours), peers @ ..] = &mut sides;
    println!("| {name} | {:.2} million | | |", rates[0] / 1e6);
    for ((name, peer), rate) in peers.iter_mut().zip(&rates[1..]) {
        let points: f64 = (0..GAMES)
            .map(|game| points_in_game(ours, peer, [Mark::X, Mark::O][game as usize % 2]))
            .sum();
        let share = 100.0 * points / f64::from(GAMES);
        println!("| {name} | {:.2} million | {:.2}× | {share:.0}% |", rate / 1e6, rates[0] / rate);
    }
}

fn points_in_game(ours: &mut Player, peer: &mut Player, our_mark: Mark) -> f64 {
    let mut board = Ultimate::new();
    loop {
        if let Some(outcome) = board.outcome() {
            return f64::from(outcome.value_for(our_mark) as u8) / 2.0;
        }
        let player = if board.turn() == our_mark { &mut *ours } else { &mut *peer };
        board.play(player(&board, Effort::Time(MOVE_TIME))).expect("a player's move is legal");
    }
}

fn is_spent(effort: Effort) -> impl Fn(u64) -> bool {
    let start = Instant::now();
    move |playouts| match effort {
        Effort::Playouts(most) => playouts >= most.into(),
        Effort::Time(time) => start.elapsed() >= time,
    }
}

fn ours() -> Player {
    let mut search = MonteCarlo::new(vec![Node::BLANK; 1 << 20], 1);
    Box::new(move |board, effort| {
        search.choose(board, is_spent(effort)).expect("the game is open").best_move
    })
}

fn by_minimax() -> Player {
    let options = MCTSOptions::default().with_num_threads(1).with_rollouts_before_expanding(1);
    let mut search = MonteCarloTreeSearch::new_with_policy(options, Box::new(Peer::default()));
    Box::new(move |board, effort| {
        match effort {
            Effort::Playouts(most) => search.set_max_rollouts(most),
            Effort::Time(time) => search.set_timeout(time),
        }
        search.choose_move(board).expect("the game is open")
    })
}

fn by_treant() -> Player {
    Box::new(|board, effort| {
        let is_spent = is_spent(effort);
        // Its results run from -1 to 1, so this is the usual constant for that range.
        let mut search = MCTSManager::new(
            Peer(*board),
            Peer::default(),
            Peer::default(),
            UCTPolicy::new(1.4),
            (),
        );
        (0..)
            .step_by(16)
            .take_while(|&done| done == 0 || !is_spent(done))
            .for_each(|_| search.playout_n(16));
        search.best_move().expect("the game is open")
    })
}

/// Our board, with the traits of the peers.
#[derive(Clone, Default)]
struct Peer(Ultimate);

impl minimax::Game for Peer {
    type S = Ultimate;
    type M = Cell;

    fn generate_moves(board: &Ultimate, moves: &mut Vec<Cell>) -> Option<Winner> {
        moves.extend(board.moves());
        Self::get_winner(board)
    }

    fn apply(board: &mut Ultimate, cell: Cell) -> Option<Ultimate> {
        Some(State::after(board, cell))
    }

    fn get_winner(board: &Ultimate) -> Option<Winner> {
        board
            .outcome()
            .map(|it| if it == Outcome::Draw { Winner::Draw } else { Winner::PlayerJustMoved })
    }
}

impl RolloutPolicy for Peer {
    type G = Self;

    fn random_move(
        &self,
        _: &mut Ultimate,
        _: &mut Vec<Cell>,
        _: &mut SmallRng,
    ) -> Result<Cell, Winner> {
        unreachable!("only the `rollout` that is replaced below calls it")
    }

    /// For the side that has just moved. Its largest number stands for a win that is proved.
    fn rollout(&self, _: &MCTSOptions, board: &Ultimate) -> i32 {
        let points = play_out(board).value_for(board.turn().opponent()) as i32 - 1;
        points * if board.outcome().is_some() { i32::MAX } else { 1 }
    }
}

fn play_out(board: &Ultimate) -> Outcome {
    thread_local!(static RNG: RefCell<SmallRng> = RefCell::new(SmallRng::from_os_rng()));
    RNG.with_borrow_mut(|rng| board.play_out(|| rng.random()))
}

impl treant::GameState for Peer {
    type Move = Cell;
    type Player = Mark;
    type MoveList = Vec<Cell>;

    fn current_player(&self) -> Mark {
        self.0.turn()
    }

    fn available_moves(&self) -> Vec<Cell> {
        self.0.moves().collect()
    }

    fn make_move(&mut self, &cell: &Cell) {
        self.0 = State::after(&self.0, cell);
    }

    fn terminal_value(&self) -> Option<ProvenValue> {
        self.0
            .outcome()
            .map(|it| if it == Outcome::Draw { ProvenValue::Draw } else { ProvenValue::Loss })
    }
}

impl treant::MCTS for Peer {
    type State = Self;
    type Eval = Self;
    type TreePolicy = UCTPolicy;
    type NodeData = ();
    type TranspositionTable = ();
    type ExtraThreadData = ();

    fn solver_enabled(&self) -> bool {
        true
    }
}

impl treant::Evaluator<Self> for Peer {
    type StateEvaluation = Outcome;

    fn evaluate_new_state(
        &self,
        state: &Self,
        moves: &Vec<Cell>,
        _: Option<SearchHandle<'_, Self>>,
    ) -> (Vec<()>, Outcome) {
        (vec![(); moves.len()], play_out(&state.0))
    }

    fn evaluate_existing_state(
        &self,
        _: &Self,
        outcome: &Outcome,
        _: SearchHandle<'_, Self>,
    ) -> Outcome {
        *outcome
    }

    fn interpret_evaluation_for_player(&self, outcome: &Outcome, &mark: &Mark) -> i64 {
        outcome.value_for(mark) as i64 - 1
    }
}
