use std::collections::HashSet;

use tictactoe_core::mnk::{Board, Shape, ShapeError};

use crate::support::{MARKS, Plain, fillings, read};

fn assert_accepts_exactly_the_reachable<const CELLS: usize>(shape: &str) {
    let shape: Shape = read(shape);
    let mut reachable = HashSet::new();
    for starter in MARKS {
        Plain::empty(shape.columns(), shape.rows(), shape.k(), starter).explore(&mut reachable);
    }
    let with_turns = |marks| MARKS.map(|turn| Board::from_marks_and_turn(shape, marks, turn));
    let accepted = fillings::<CELLS>().flat_map(with_turns).flatten().map(Plain::from);
    assert!(HashSet::from_iter(accepted) == reachable, "{shape}");
}

#[test]
fn exactly_the_reachable_positions_are_accepted() {
    assert_accepts_exactly_the_reachable::<4>("2,2,1");
    assert_accepts_exactly_the_reachable::<8>("4,2,2");
    assert_accepts_exactly_the_reachable::<9>("9,1,2");
    assert_accepts_exactly_the_reachable::<9>("3,3,3");
    assert_accepts_exactly_the_reachable::<10>("2,5,3");
}

#[test]
fn some_single_move_must_complete_every_line() {
    let parse = |text| Board::parse(read("6,3,3"), text).map_err(|error| error.to_string());
    let refusal = Err("no single last move completes all of X's winning lines".to_owned());
    assert!(parse("XXXXX./O.O.O./O.....").is_ok());
    assert_eq!(parse("XXXXXX/O.O.O./O.O..."), refusal);
    assert_eq!(parse("XXX.OO/OO..O./...XXX"), refusal);
}

#[test]
fn too_few_or_endless_marks_are_refused() {
    let shape = read("4,2,3");
    let short = Board::from_marks(shape, [None; 7]).unwrap_err();
    let endless = Board::from_marks(shape, std::iter::repeat(None)).unwrap_err();
    assert_eq!(short.to_string(), "the board has 8 cells, but 7 were given");
    assert_eq!(endless.to_string(), "the board has 8 cells, but more were given");
}

#[test]
fn a_shape_reads_in_each_of_its_forms() {
    for text in ["7,6,4", "7x6x4", "7X6X4", "7×6×4", "7, 6, 4"] {
        assert_eq!(text.parse(), Shape::new(7, 6, 4), "{text}");
    }
    assert_eq!(["gomoku", "15,15,5"].map(read::<Shape>), [Shape::GOMOKU; 2]);
}

#[test]
fn a_bad_shape_names_the_limit() {
    for (text, error) in [
        ("0,3,3", ShapeError::Columns),
        ("21,3,3", ShapeError::Columns),
        ("259,3,3", ShapeError::Columns),
        ("3,21,3", ShapeError::Rows),
        ("3,99999999999999999999999,3", ShapeError::Rows),
        ("3,3,0", ShapeError::K),
        ("3,3,21", ShapeError::K),
    ] {
        assert_eq!(text.parse::<Shape>(), Err(error), "{text}");
        assert!(error.to_string().contains("1 to 20"));
    }
    for text in ["", "3,3", "3,3,3,3", "3,,3", "-3,3,3", "+3,3,3", "go"] {
        assert_eq!(text.parse::<Shape>(), Err(ShapeError::Syntax), "{text}");
    }
}
