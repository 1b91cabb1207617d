//! The game, the codes and the side to move.

use tictactoe_core::terni::{self, Rules};
use tictactoe_core::{Board, Mark};
use tictactoe_reader::{Codes, Hint, Options, Readable, Reader, Variant, escape, quote};

use crate::support::*;

fn sided<P: Readable>(game: P, first: Option<Mark>, turn: Option<Mark>) -> Reader<P> {
    Reader::new(game, Options { first, turn, codes: None })
}

#[test]
fn games_by_name() {
    let name =
        |text: &str| text.parse::<Variant>().map(|x| x.to_string()).map_err(|x| x.to_string());
    assert_eq!("3x3x3".parse(), Ok(Variant::Classic));
    assert_eq!(name(" Gomoku").unwrap(), "15,15,5");
    assert_eq!(name("terni-slide").unwrap(), "terni-slide");
    assert!(name("21,3,3").unwrap_err().contains("1 to 20"));
    let unknown = name("chess").unwrap_err();
    assert!(Rules::ALL.iter().all(|rules| unknown.contains(rules.name())));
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
        (sided(Board::new(), Some(Mark::O), None), sided(Board::new(), None, Some(Mark::O)));
    assert_eq!((o_first.empty().turn(), o_next.empty().turn()), (Mark::O, Mark::O));
    assert_all(&o_first, "X.O/.O./..X o", &[A]);
    assert_all(&o_first, "O../.../... x", &["O../.../..."]);
    assert_all(&o_first, "!cannot be X's turn", &[B]);
    assert_all(&o_next, B, &[B]);
    assert_all(&o_next, A, &["X.O/.O./..X x"]);
}

#[test]
fn terni_with_six_stones_down() {
    let o_first = sided(terni::Board::new(Rules::Free), Some(Mark::O), None);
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
