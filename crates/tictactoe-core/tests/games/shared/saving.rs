//! serde. Users store these forms, so the samples here must never change.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_str, to_string};
use tictactoe_core::{
    Board, Cell, Difficulty, Game, Mark, Outcome, Position, Reason, Score, Value, gomoku, mnk,
    terni,
};

use crate::support::{classic_games, mnk_games, read, seeded, terni_games};

#[track_caller]
fn assert_saved_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(to_string(&value).unwrap(), json);
    assert_eq!(from_str::<T>(json).unwrap(), value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let message = from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

fn game<P: Position>(start: P, moves: &str) -> Game<P> {
    let mut game = Game::new(start);
    moves.split(' ').for_each(|mv| game.play(read(mv)).unwrap());
    game
}

#[test]
fn words() {
    assert_saved_as((Mark::O, Outcome::Win(Mark::X), Outcome::Draw), r#"["O","X","draw"]"#);
    assert_saved_as(
        (Value::Loss, Difficulty::Hard, Reason::StopFork),
        r#"["loss","hard","stop-fork"]"#,
    );
    assert_saved_as(
        [Score::Win { plies: 3 }, Score::Draw, Score::Loss { plies: 2 }],
        r#"[{"win":{"plies":3}},"draw",{"loss":{"plies":2}}]"#,
    );
    assert_saved_as((read::<Cell>("5"), mnk::Shape::GOMOKU), r#"["5","15,15,5"]"#);
}

#[test]
fn games() {
    assert_saved_as(
        game(Board::starting_with(Mark::O), "5 1"),
        r#"{"start":".../.../... o","moves":["5","1"]}"#,
    );
    assert_saved_as(
        game(mnk::Board::new(read("4,2,3")), "b1 d2"),
        r#"{"start":"4,2,3 ..../....","moves":["b1","d2"]}"#,
    );
    assert_saved_as(
        game(terni::Board::parse(terni::Rules::Slide, "XO./OX./X.. o").unwrap(), "9 7-8"),
        r#"{"start":"terni-slide XO./OX./X..","moves":["9","7-8"]}"#,
    );
}

#[test]
fn five_in_a_row() {
    use gomoku::{Board, Forbidden, Rules};
    assert_saved_as(Rules::ALL.to_vec(), r#"["gomoku","gomoku-standard","caro","renju","omok"]"#);
    assert_saved_as(
        [Forbidden::Overline, Forbidden::DoubleFour, Forbidden::DoubleThree],
        r#"["overline","double-four","double-three"]"#,
    );
    assert_saved_as(
        game(Board::with_side(Rules::Renju, 5).unwrap(), "c3 d2"),
        r#"{"start":"renju ...../...../...../...../.....","moves":["c3","d2"]}"#,
    );
    assert_saved_as(
        Board::parse(Rules::Freestyle, 5, "XXX../...../...../...../....O o").unwrap(),
        r#""gomoku XXX../...../...../...../....O o""#,
    );
    assert_refused::<Board>(r#""renju .../.../...""#, "5×5 to 20×20");
    assert_refused::<Board>(r#""go ...../...../...../...../.....""#, "expected one of gomoku");
    assert_refused::<Game<Board>>(
        r#"{"start":"renju XXX.XX/....../....../....../....../...... x","moves":["d1"]}"#,
        "move 1, d1, cannot be played: the move is forbidden: overline",
    );
}

#[test]
fn fields_load_in_any_order() {
    let loaded: Game = from_str(r#"{"moves":["5"],"start":".../.../..."}"#).unwrap();
    assert_eq!(loaded, game(Board::new(), "5"));
}

#[test]
fn loading_validates() {
    assert_refused::<Board>(r#""XXX/OOO/...""#, "two winners");
    assert_refused::<Board>("17", "a position such as");
    assert_refused::<Cell>(r#""0""#, "1 to 9");
    assert_refused::<mnk::Board>(r#""21,1,3 ...""#, "1 to 20 columns");
    assert_refused::<mnk::Board>(r#""4,2,3""#, "expected 4×2 cells");
    assert_refused::<terni::Board>(r#""terni-slide-no-centre .../.X./...""#, "centre");

    let with_moves = |moves: &[&str]| format!(r#"{{"start":".../.../...","moves":{moves:?}}}"#);
    assert_refused::<Game>(&with_moves(&["5", "5"]), "move 2, 5, cannot be played: the cell is");
    assert_refused::<Game>(&with_moves(&["5"; 10]), "more moves than any game has");
}

fn assert_survives<P>(game: Game<P>)
where
    P: Position<Move: Serialize + DeserializeOwned> + Serialize + DeserializeOwned,
{
    let saved = (*game.position(), game);
    let loaded: (P, Game<P>) = from_str(&to_string(&saved).unwrap()).unwrap();
    assert_eq!((&loaded, loaded.1.outcome()), (&saved, saved.1.outcome()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_game_survives_saving(a in classic_games(), b in mnk_games(), c in terni_games()) {
        assert_survives(a);
        assert_survives(b);
        assert_survives(c);
    }
}
