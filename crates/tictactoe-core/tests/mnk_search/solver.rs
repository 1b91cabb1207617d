//! `solve` gives the true value, and a move that keeps it.

use tictactoe_core::mnk::{Board, Bot, Shape, Slot, Solver};
use tictactoe_core::{Difficulty, Game, Mark, Outcome, Value};

use crate::plain::Plain;
use crate::positions::{after, every, quiet, shape};

/// Checks one position and gives its value.
fn check(board: &Board, table: &mut [Slot], plain: &mut Plain) -> Value {
    let solution = Solver::new(table).solve(board, |_| false);
    let value = plain.value(board);
    assert_eq!(solution.value, Some(value), "{board:?}");
    assert_eq!(solution.best_move.is_none(), board.outcome().is_some(), "{board:?}");
    if let Some(cell) = solution.best_move {
        assert_eq!(plain.move_value(board, cell), value, "{cell} in {board:?}");
    }
    value
}

#[test]
fn agrees_with_the_plain_search_on_every_position_of_the_small_shapes() {
    let mut table = [0; 1024];
    let sides = (1..=10).flat_map(|columns| (1..=10 / columns).map(move |rows| (columns, rows)));
    let tiny = sides.flat_map(|(columns, rows)| (1..=4).map(move |k| Shape::new(columns, rows, k)));
    for shape in tiny.flatten().chain(["4,3,3", "3,4,4"].map(shape)) {
        let mut plain = Plain::new(shape);
        let starter = if shape.k() % 2 == 0 { Mark::O } else { Mark::X };
        for board in every(shape, starter) {
            check(&board, &mut table, &mut plain);
        }
    }
}

/// Checks seeded positions of larger shapes, and that every value was well represented.
fn check_quiet_positions(table: &mut [Slot], each: usize, most_empty: usize) {
    let mut seen = [0; 3];
    let shapes = ["4,4,3", "4,4,4", "5,4,4", "5,5,4", "6,5,4", "8,4,4", "4,9,4", "6,6,4", "6,6,5"];
    for shape in shapes.into_iter().chain(["7,7,5", "8,8,5", "12,2,3", "11,9,6"]).map(shape) {
        for empty in most_empty - 3..=most_empty {
            for board in quiet(shape, empty, (table.len() + empty) as u64).take(each) {
                seen[check(&board, table, &mut Plain::new(shape)) as usize] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= each), "losses, draws and wins: {seen:?}");
}

#[test]
fn agrees_with_the_plain_search_on_thousands_of_larger_positions() {
    check_quiet_positions(&mut vec![0; 1 << 16], 60, 13);
}

#[test]
fn a_tiny_table_or_none_is_never_wrong() {
    for slots in [0, 7, 8, 50] {
        check_quiet_positions(&mut vec![u64::MAX; slots], 10, 13);
    }
}

#[test]
#[ignore = "takes many minutes: run it after any change to the search"]
fn agrees_with_the_plain_search_on_deep_positions() {
    check_quiet_positions(&mut vec![0; 1 << 20], 4000, 12);
    check_quiet_positions(&mut vec![0; 1 << 20], 500, 16);
    check_quiet_positions(&mut vec![0; 1 << 20], 10, 19);
}

#[test]
fn proves_the_published_values_for_either_starter() {
    let draws = "3,3,3 3,2,3 7,2,3 20,2,3 4,4,4 5,4,4 5,5,4 6,4,4 7,4,4 8,4,4 5,5,5 6,6,5 7,7,5";
    let wins = "4,3,3 3,4,3 4,4,3 9,9,3 20,20,3 6,5,4 5,6,4 6,6,4 9,4,4";
    let mut solver = Solver::new(vec![0; 1 << 20]);
    for (shapes, value) in [(draws, Value::Draw), (wins, Value::Win)] {
        for shape in shapes.split(' ').map(shape) {
            for starter in [Mark::X, Mark::O] {
                let solution = solver.solve(&Board::starting_with(shape, starter), |_| false);
                assert_eq!(solution.value, Some(value), "{shape}");
            }
        }
    }
}

#[test]
#[ignore = "takes half a minute: run it after any change to the search"]
fn proves_the_published_draw_on_8_8_5() {
    let solution = Solver::new(vec![0; 1 << 24]).solve(&after("8,8,5", ""), |_| false);
    assert_eq!(solution.value, Some(Value::Draw));
}

#[test]
fn proves_the_extreme_shapes() {
    let wins = ["1,1,1", "20,20,1", "20,20,2", "1,3,2"].map(|text| (text, Value::Win));
    let draws = ["1,1,2", "2,1,2", "3,3,20", "1,20,3", "20,20,20", "20,20,12", "9,9,6"];
    for (text, value) in wins.into_iter().chain(draws.map(|text| (text, Value::Draw))) {
        let solution = Solver::new(vec![0; 1 << 16]).solve(&after(text, ""), |_| false);
        assert_eq!(solution.value, Some(value), "{text}");
    }
}

/// No plain search reaches these boards, so the proof is put to the test of play.
#[test]
fn on_large_boards_a_proved_win_is_won() {
    let mut solver = Solver::new(vec![0; 1 << 16]);
    let mut proved = 0;
    for shape in ["10,10,5", "15,15,5", "20,20,5"].map(shape) {
        for seed in 0..6 {
            let [mut x, mut o] = [0, 1].map(|n| Bot::new(Difficulty::Easy, 2 * seed + n).unwrap());
            let mut game = Game::new(Board::new(shape));
            game.play_out(&mut x, &mut o).unwrap();
            let mut is_won = |board: &Board| solver.solve(board, |nodes| nodes > 300).value;
            let start = game.positions().skip(6).find(|board| is_won(board) == Some(Value::Win));
            let Some(start) = start else { continue };

            let mut winner = |board: &Board| solver.solve(board, |_| false).best_move;
            let mut loser = Bot::new(Difficulty::Normal, seed).unwrap();
            let outcome = match start.turn() {
                Mark::X => Game::new(start).play_out(&mut winner, &mut loser),
                Mark::O => Game::new(start).play_out(&mut loser, &mut winner),
            };
            assert_eq!(outcome, Ok(Some(Outcome::Win(start.turn()))), "{start:?}");
            proved += 1;
        }
    }
    assert!(proved >= 15, "only {proved} wins were proved");
}

#[test]
fn a_lost_position_still_gets_the_block() {
    let board = after("5,5,3", "a2 e5 b2");
    let solution = Solver::new([0; 64]).solve(&board, |_| false);
    assert_eq!((solution.value, solution.best_move), (Some(Value::Loss), "c2".parse().ok()));
}
