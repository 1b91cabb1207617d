//! Users store this text, so the samples here must never change.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use proptest::prelude::*;
use tictactoe_core::minimax::Method;
use tictactoe_core::{
    Board, Cell, Difficulty, Mark, Outcome, Reason, Rule, Score, Value, mnk, terni,
};

use crate::support::{MARKS, list, mnk_games, read, seeded};

#[track_caller]
fn assert_names<T>(values: &[T], names: &str)
where
    T: Display + FromStr<Err: Display + Debug> + PartialEq + Debug,
{
    assert_eq!(list(values), names);
    assert_eq!(Vec::from_iter(names.to_uppercase().split(' ').map(read::<T>)), values);
    let error = "?".parse::<T>().unwrap_err().to_string();
    assert_eq!(error, format!("expected one of {}", names.replace(' ', ", ")));
}

#[test]
fn names() {
    assert_names(&MARKS, "X O");
    assert_names(&[Outcome::Win(Mark::X), Outcome::Win(Mark::O), Outcome::Draw], "X O draw");
    assert_names(&[Value::Loss, Value::Draw, Value::Win], "loss draw win");
    assert_names(Difficulty::ALL, "random easy normal hard rules");
    assert_names(Method::ALL, "plain memoised alpha-beta tuned");
    assert_names(
        Reason::ALL,
        "win block fork stop-fork force miss-win miss-block allow-fork \
         open-three four four-three double-three forbidden-block allow-win own-line",
    );
    assert_names(Rule::ALL, "win block fork stop-fork centre opposite-corner corner edge");
    assert_names(terni::Rules::ALL, "terni terni-slide terni-slide-no-centre");
}

#[test]
fn a_board_names_the_turn_only_where_o_started() {
    for (text, written) in [
        ("x.o.o...x", "X.O/.O./..X"),
        ("X.O/.O./..X X", "X.O/.O./..X"),
        ("X.O/.O./..X o", "X.O/.O./..X o"),
        ("O../.../... x", "O../.../... x"),
        ("X../.../... o", "X../.../..."),
    ] {
        assert_eq!(read::<Board>(text).to_string(), written);
    }
    assert!(Board::all().all(|board| board.to_string().parse() == Ok(board)));
}

#[test]
fn a_refused_position_names_its_cause() {
    for (text, message) in [
        ("", "expected 3×3 cells, with / between the rows"),
        ("X../......", "expected 3×3 cells, with / between the rows"),
        ("X.../../...", "expected 3×3 cells, with / between the rows"),
        ("X../.0./...", "'0' is not a cell: write X, O or . for an empty one"),
        ("\u{1b}[2J", "'\\u{1b}' is not a cell: write X, O or . for an empty one"),
        ("X../.../... q", "only x or o, the side to move, may follow a space"),
        ("XX./.../...", "the sides take turns, so the counts cannot be 2 X and 0 O"),
        ("O../.../...", "with counts of 0 X and 1 O, it cannot be O's turn"),
        ("XXX/OOO/...", "there are two winners: X and O both have a line"),
        ("XXX/OO./O..", "O played on after X had won"),
    ] {
        assert_eq!(text.parse::<Board>().unwrap_err().to_string(), message, "{text}");
    }
    let crowded = terni::Board::parse(terni::Rules::Free, "XOX/OXO/.X.").unwrap_err();
    assert_eq!(crowded.to_string(), "X has 4 stones, but each side has only three");
}

#[test]
fn moves() {
    assert_eq!(list(["1", "a1", "C1", "b3"].map(read::<Cell>)), "1 1 3 8");
    assert_eq!(list(["5", "1-3", "a1-B2"].map(read::<terni::Move>)), "5 1-3 1-5");
    for text in ["", "0", "10", "d1", "a4", " 5", "５", "1-", "-1", "1-2-3"] {
        assert!(text.parse::<Cell>().is_err() && text.parse::<terni::Move>().is_err(), "{text}");
    }
}

#[test]
fn widths_are_honoured() {
    let (score, cell) = (Score::Loss { plies: 2 }, read::<mnk::Cell>("h8"));
    let padded = format!("{score:<10}|{cell:>4}|{:*^13}|{:2}|", Board::new(), Mark::X);
    assert_eq!(padded, "loss in 2 |  h8|*.../.../...*|X |");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mnk_position_reads_back(game in mnk_games()) {
        let board = *game.position();
        prop_assert_eq!(mnk::Board::parse(board.shape(), &board.to_string()), Ok(board));
    }

    #[test]
    fn any_text_is_refused_or_reads_back(
        text in "\\PC{0,14}|[XOxo./ ]{8,13}|([XO.]{3}/){2}[XO.]{3}( [xo])?|[a-u0-9,x-]{1,6}",
    ) {
        fn reads_back<T: Display + PartialEq, E>(text: &str, parse: impl Fn(&str) -> Result<T, E>) -> bool {
            parse(text).ok().is_none_or(|value| parse(&value.to_string()).ok() == Some(value))
        }
        let as_mnk = |text: &str| mnk::Board::parse(read("3,3,3"), text);
        prop_assert!(reads_back(&text, Board::from_str));
        prop_assert!(reads_back(&text, |text| terni::Board::parse(terni::Rules::Slide, text)));
        prop_assert!(reads_back(&text, terni::Move::from_str));
        prop_assert!(reads_back(&text, mnk::Cell::from_str));
        prop_assert!(reads_back(&text, mnk::Shape::from_str));
        prop_assert_eq!(as_mnk(&text).map(|b| b.to_string()), text.parse().map(|b: Board| b.to_string()));
    }
}
