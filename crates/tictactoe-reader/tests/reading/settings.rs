//! The game, the codes and the side to move.

use tictactoe_games::Mark;
use tictactoe_reader::{Codes, Hint, Options, Reader, escape, quote};

use crate::support::*;

fn sided(game: &str, first: Option<Mark>, turn: Option<Mark>) -> Reader {
    Reader::new(game.parse().unwrap(), Options { first, turn, ..Options::default() })
}

#[test]
fn codes_are_three_and_differ() {
    for text in ["1,2", "1,2,3,4", "1,1.0,0", "x,X,.", "0,-0,1", ""] {
        assert!(text.parse::<Codes>().is_err(), "{text}");
    }
}

#[test]
fn who_started_and_whose_turn() {
    let (o_first, o_next) =
        (sided("tictactoe", Some(Mark::O), None), sided("tictactoe", None, Some(Mark::O)));
    assert_eq!(
        (o_first.empty().unwrap().turn(), o_next.empty().unwrap().turn()),
        (Mark::O, Mark::O)
    );
    assert_all(&o_first, "X.O/.O./..X o", &[A]);
    assert_all(&o_first, "O../.../... x", &["O../.../..."]);
    assert_all(&o_first, "!cannot be X's turn", &[B]);
    assert_all(&o_next, B, &[B]);
    assert_all(&o_next, A, &["X.O/.O./..X x"]);
}

#[test]
fn terni_with_six_stones_down() {
    let o_first = sided("terni", Some(Mark::O), None);
    assert_all(&o_first, "XO./OX./X.O o", &["XO./OX./X.O"]);
    assert_all(&o_first, "OOO/XX./..X", &["OOO/XX./..X"]);
}

#[test]
fn a_hint_is_given_only_where_it_would_help() {
    let hint = |text| classic().position(text).unwrap_err().hint();
    assert_eq!(hint("O../.O./..X"), Some(Hint::Turn(Mark::X)));
    assert_eq!(hint("O.O/XXX/.O."), Some(Hint::Turn(Mark::O)));
    assert_eq!(hint("102020001"), Some(Hint::Codes));
    assert_eq!(hint("..../..../..../...."), Some(Hint::Game));
    assert_eq!(hint("XXX/OOO/..."), None);
    assert_eq!(hint("X.Q/.../..."), None);
}

#[test]
fn quoted_text_is_short_and_inert() {
    assert_eq!(quote(&"가".repeat(1000)).as_str(), "가".repeat(40) + "…");
    assert_eq!(escape("a\n\x1b\u{9b}\u{202e}é"), "a\\n\\u{1b}\\u{9b}\\u{202e}é");
}

#[test]
fn uneven_counts_are_a_composed_problem_only_with_a_side_to_move() {
    let text = "XXX../...../...../...../.....";
    assert_all(&sided("renju:5", None, Some(Mark::X)), &format!("{text} x"), &[text]);
    assert_all(&sided("5,5,5", Some(Mark::O), None), "!O cannot have started", &[text]);
    assert!(sided("renju", Some(Mark::O), None).empty().is_err());
}
