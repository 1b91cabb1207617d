use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use tictactoe_core::{Board, Cell, Game, Mark, PlayError, Position};

use crate::support::{classic_games, list, mnk_games, read, seeded, terni_games};

fn assert_undo_retraces<P: Position>(mut game: Game<P>) {
    let mut replay = Game::new(*game.start());
    let mut history = vec![replay.clone()];
    for &mv in game.moves() {
        replay.play(mv).unwrap();
        history.push(replay.clone());
    }
    assert!(game.positions().eq(history.iter().map(|past| *past.position())));

    let hasher = RandomState::new();
    for past in history.iter().rev() {
        assert_eq!((&game, hasher.hash_one(&game)), (past, hasher.hash_one(past)));
        assert_eq!((game.position(), game.outcome()), (past.position(), past.outcome()));
        assert_eq!(game.undo(), past.moves().last().copied());
    }
}

fn assert_generic_view<P: Position>(game: &Game<P>) {
    let position = game.position();
    let played = position.legal_moves().into_iter().map(|mv| (mv, position.after(mv).unwrap()));
    assert!(position.children().eq(played));
    assert_eq!(game.legal_moves().into_iter().len() == 0, game.outcome().is_some());

    let symbols = Vec::from_iter(position.marks().map(|mark| mark.map_or(".", Mark::name)));
    let (columns, rows) = position.size();
    let drawn = Vec::from_iter(symbols.chunks(columns).map(<[_]>::concat));
    assert_eq!(drawn.len(), rows);
    assert!(position.to_string().starts_with(&drawn.join("/")));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn undo_retraces_any_game(a in classic_games(), b in mnk_games(), c in terni_games()) {
        assert_undo_retraces(a);
        assert_undo_retraces(b);
        assert_undo_retraces(c);
    }

    #[test]
    fn generic_code_sees_any_game(a in classic_games(), b in mnk_games(), c in terni_games()) {
        assert_generic_view(&a);
        assert_generic_view(&b);
        assert_generic_view(&c);
    }
}

#[test]
fn a_refused_move_is_not_recorded() {
    let mut game = Game::new(read::<Board>("X../.../..."));
    assert_eq!(game.play(read("1")), Err(PlayError::Taken));
    assert_eq!((game.moves().len(), game.undo()), (0, None));
}

#[test]
fn play_out_stops_at_a_pass_or_an_illegal_move_and_keeps_the_rest() {
    let mut centre = |_: &Board| Cell::from_number(5);
    let mut game = Game::new(Board::new());
    assert_eq!(game.play_out(&mut centre, &mut |_: &Board| None), Ok(None));
    assert_eq!(game.play_out(&mut centre.clone(), &mut centre), Err(PlayError::Taken));
    assert_eq!(list(game.moves()), "5");
}
