use tictactoe_core::terni::{Board, Rules};
use tictactoe_core::{Game, Outcome, PlayError};

use super::parse;
use crate::support::read;

/// Both sides step out and back twice, which shows the start a third time.
fn shuffle() -> Game<Board> {
    let mut game = Game::new(parse(Rules::Slide, "XO./OX./X.O"));
    for mv in ["7-8", "2-3", "8-7", "3-2"].repeat(2) {
        assert_eq!(game.outcome(), None);
        game.play(read(mv)).unwrap();
    }
    game
}

#[test]
fn the_third_occurrence_is_a_draw() {
    let mut game = shuffle();
    assert_eq!((game.outcome(), game.position().outcome()), (Some(Outcome::Draw), None));
    assert_eq!(game.play(read("7-8")), Err(PlayError::GameOver));
    assert!(game.legal_moves().is_empty() && !game.position().legal_moves().is_empty());
}

#[test]
fn undo_takes_the_draw_back() {
    let mut game = shuffle();
    let last = game.undo().unwrap();
    assert_eq!(game.outcome(), None);
    game.play(last).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
}

#[test]
fn the_same_stones_with_the_other_side_to_move_do_not_count() {
    let start = parse(Rules::Free, "XO./OX./X.O");
    let mut game = Game::new(start);
    // X goes round a triangle while O steps out and back, and then O does the same.
    for mv in "7-8 2-3 8-6 3-2 6-7 2-3 7-8 3-6 8-7 6-2".split(' ') {
        game.play(read(mv)).unwrap();
    }
    assert_eq!(game.positions().filter(|board| board.marks() == start.marks()).count(), 3);
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_game_of_thousands_of_moves_fits() {
    let mut game = Game::new(Board::new(Rules::Free));
    let mut seen = std::collections::HashMap::new();
    let mut stall = |board: &Board| {
        *seen.entry(*board).or_insert(0) += 1;
        board.legal_moves().iter().min_by_key(|&mv| {
            let next = board.after(mv).unwrap();
            (next.outcome().is_some(), seen.get(&next).copied())
        })
    };
    while game.outcome().is_none() {
        game.play(stall(game.position()).unwrap()).unwrap();
    }
    assert!(game.moves().len() > 3_000, "only {} moves", game.moves().len());
}
