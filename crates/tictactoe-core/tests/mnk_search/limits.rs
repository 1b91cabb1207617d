//! Stopping, memory and stack.

use tictactoe_core::Value;
use tictactoe_core::mnk::Solver;

use crate::positions::after;

#[test]
fn a_stopped_search_says_unknown_and_stops_at_once() {
    let mut asked = Vec::new();
    let solution = Solver::new(vec![0; 4096]).solve(&after("gomoku", ""), |nodes| {
        asked.push(nodes);
        nodes >= 640
    });
    assert_eq!((solution.value, solution.best_move, solution.nodes), (None, None, 640));
    assert!(asked.into_iter().eq((1..=40).map(|ask| ask * 16)));
}

#[test]
fn the_same_call_visits_the_same_nodes_whatever_the_table_held() {
    let board = after("5,5,4", "");
    let mut used = Solver::new(vec![u64::MAX; 1 << 16]);
    used.solve(&after("6,5,4", ""), |_| false);
    let fresh = Solver::new(vec![0; 1 << 16]).solve(&board, |_| false);
    assert_eq!(used.solve(&board, |_| false), fresh);
}

#[test]
fn a_small_solve_leaves_most_of_a_large_table_untouched() {
    const UNTOUCHED: u64 = 0x5555;
    let mut table = vec![UNTOUCHED; 1 << 20];
    let solution = Solver::new(&mut table).solve(&after("5,4,4", ""), |_| false);
    assert_eq!(solution.value, Some(Value::Draw));
    assert!(table[4096..].iter().all(|&slot| slot == UNTOUCHED));
}

/// Solves and analyses on a thread with `stack` bytes, and gives the most that a poll found in use.
fn stack_used(shape: &str, nodes: u64, stack: usize) -> usize {
    let (board, mut solver) = (after(shape, ""), Solver::new(vec![0; 1 << 16]));
    let work = move || {
        let (top, mut most) = (0_u8, 0);
        let mut stop = |count| {
            let here = 0_u8;
            most = most.max((&raw const top).addr().abs_diff((&raw const here).addr()));
            count >= nodes
        };
        solver.solve(&board, &mut stop);
        solver.analyze(&board, &mut stop);
        most
    };
    std::thread::Builder::new().stack_size(stack).spawn(work).unwrap().join().unwrap()
}

/// The sizes are those in `docs/solver.md`. A long k gives the longest games, and so the most frames.
#[test]
fn each_width_fits_its_documented_stack() {
    let widths = [
        (["8,8,5", "9,4,4"], 50_000, 64 << 10),
        (["10,7,5", "11,11,8"], 20_000, 256 << 10),
        (["9,9,5", "11,11,6"], 10_000, 256 << 10),
        (["15,15,5", "15,15,7"], 5_000, 1 << 20),
        (["20,20,5", "20,20,8"], 2_000, 3 << 20),
    ];
    for (shapes, nodes, stack) in widths {
        for shape in shapes {
            let used = stack_used(shape, nodes, stack);
            assert!((1024..stack).contains(&used), "{shape} took {used} bytes");
        }
    }
}
