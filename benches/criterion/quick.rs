//! 3×3, terni lapilli and the quick m,n,k proofs. `cargo test` runs each of them once.

mod proofs;

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use tictactoe_bench::classic;
use tictactoe_core::minimax::{self, Method};
use tictactoe_core::{Board, Difficulty, Odds, terni};

/// Times `solve` on each open position, and reports positions a second.
fn on_open_positions<R>(c: &mut Criterion, group: &str, name: &str, solve: impl Fn(&Board) -> R) {
    let boards = classic::open_positions();
    let mut group = c.benchmark_group(group);
    group.throughput(Throughput::Elements(boards.len() as u64)).sample_size(30);
    group.bench_function(name, |b| {
        b.iter(|| black_box(&boards).iter().for_each(|board| drop(black_box(solve(board)))));
    });
}

fn table(c: &mut Criterion) {
    on_open_positions(c, "table", "solve", minimax::solve);
    on_open_positions(c, "table", "best-move", minimax::best_move);
    on_open_positions(c, "table", "best-moves", minimax::best_moves);
}

fn searches(c: &mut Criterion) {
    for &method in Method::ALL {
        let search = |board: &Board| minimax::search(board, method).best_move;
        let on_empty = format!("search-empty/{method}");
        c.bench_function(&on_empty, |b| b.iter(|| search(&black_box(Board::new()))));
        on_open_positions(c, "search-all", method.name(), search);
    }
}

fn play(c: &mut Criterion) {
    const GAMES: u64 = 100_000;
    let empty = || black_box(Board::new());
    c.bench_function("walk", |b| b.iter(|| assert_eq!(classic::walk(empty()), 549_946)));
    let (x, o) = (Difficulty::Normal, Difficulty::Easy);
    c.bench_function("odds", |b| b.iter(|| Odds::between(&x, &o, &empty())));
    c.bench_function("terni-solver", |b| b.iter(terni::Solver::new));
    c.benchmark_group("games")
        .throughput(Throughput::Elements(GAMES))
        .bench_function("random", |b| b.iter(|| classic::our_random_games(black_box(GAMES))));
}

fn main() {
    let mut c = Criterion::default().configure_from_args();
    table(&mut c);
    searches(&mut c);
    play(&mut c);
    proofs::bench(&mut c, tictactoe_bench::proofs::QUICK);
    c.final_summary();
}
