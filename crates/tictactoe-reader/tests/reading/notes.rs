//! Whatever could change a position is used, or else named in a note.

use tictactoe_games::{Rows, Variant};
use tictactoe_reader::{Column, Options, Reader};

use crate::support::*;

const X_NEXT: &str = "XO./.../...";
const O_NEXT: &str = "XO./.../... o";

fn with_columns(board: Option<&str>, turn: Option<&str>) -> Reader {
    let [board_column, turn_column] =
        [board, turn].map(|name| name.map(|name| Column(name.into())));
    Reader::new(Variant::default(), Options { board_column, turn_column, ..Options::default() })
}

fn boards(reader: &Reader, file: impl AsRef<[u8]>) -> Vec<String> {
    rows(reader, file.as_ref()).into_iter().map(|row| row.1).collect()
}

#[test]
fn a_side_that_is_stated_is_used_without_a_note() {
    for file in [
        "board,player_turn\nXO.......,O",
        "board,Side to play\nXO.......,white",
        "board,remark\nXO.......,O to move",
        "Puzzle 2 (O to move): XO./.../...",
        "XO./.../..., O to move",
        "XO./.../... (O to move)",
        "It is O's move\nXO.\n...\n...",
        "XO.\n...\n...\nWhite to play",
        "O to move\nXO.\n\n...\n\n...",
        r#"{"board":"XO.......","title":"O to play and draw"}"#,
    ] {
        assert_eq!(boards(&classic(), file), [O_NEXT], "{file}");
        assert_eq!(notes(&classic(), file), [], "{file}");
    }
}

#[test]
fn what_is_not_used_gets_one_note_and_changes_nothing() {
    for (file, line, kind) in [
        ("board,colour\nXO.......,O\nXO.......,X", 2, "side-column"),
        ("XO.......,O\nXO.......,X", 1, "side-column"),
        ("X,O,,,,,,,,7,black", 1, "side-column"),
        (r#"{"board":"XO.......","player":"O"}"#, 1, "side-column"),
        ("# O to move\nXO.\n...\n...\n\n# O again to play\nXO.......", 1, "side-in-comment"),
        ("# O to move\nXO.\n...\n...", 1, "side-in-comment"),
        ("XO....... # O's turn", 1, "side-in-comment"),
        ("id,board\n1,XO.......\n// white plays next", 3, "side-in-comment"),
        ("O starts in all of these\nXO.......", 1, "side-words"),
        ("O to move in each\nid,board\n1,XO.......", 1, "side-words"),
        ("XO.\n...\n...\n\nO goes first\nXO.\n...\n...", 5, "side-words"),
        ("id,board\n#1,X.O/.O./..X\n#2,X../.../...\n3,XO./.../...", 2, "skipped-row"),
        ("id,board\n3,XO./.../...\n#1,X.O/.O./..X", 3, "skipped-row"),
        (r#"{"board":"XO.......","moves":[5]}"#, 1, "moves"),
        ("position,moves\nXO.......,5 9", 2, "moves"),
    ] {
        assert!(boards(&classic(), file).iter().all(|board| board == X_NEXT), "{file}");
        assert_eq!(notes(&classic(), file), [(line, kind)], "{file}");
    }
}

#[test]
fn an_ordinary_file_gets_no_note() {
    for file in [
        "# Openings\nX........\nXO.......",
        "board,x_is_next,note\nXO.......,true,the corner",
        "board,turn,winner\nXO.......,X,O",
        "board,winner\nXXXOO....,X",
        "x,o,b,b,b,b,b,b,b,positive",
        r#"{"board":"XO.......","turn":"X","moves":[{"move":"3"}]}"#,
    ] {
        assert_eq!(notes(&classic(), file), [], "{file}");
    }
}

#[test]
fn a_column_can_be_chosen_by_name_or_by_number() {
    for (board, turn, file, expected) in [
        (None, Some("Colour"), "board,colour\nXO.......,O", O_NEXT),
        (None, Some("2"), "XO.......,O", O_NEXT),
        (None, Some("2"), "XO....... O", O_NEXT),
        (None, Some("1"), "O,X,O,.,.,.,.,.,.,.", O_NEXT),
        (Some("after"), None, "before,after\nX........,XO.......", X_NEXT),
        (Some("2"), Some("3"), "X........;XO.......;o", O_NEXT),
        (Some("b"), Some("c"), r#"{"board":"X........","b":"XO.......","c":"O"}"#, O_NEXT),
        (Some("later"), None, "before,after\nX........,XO.......", "!there is no column \"later\""),
        (None, Some("3"), "board,colour\nXO.......,O", "!there is no column 3"),
    ] {
        assert_eq!(boards(&with_columns(board, turn), file), [expected], "{file}");
    }
}

#[test]
fn both_saves_are_replayed_and_one_of_another_game_names_it() {
    let saves = r#"{"start":".../.../...","moves":["1","2"]}
{"game":"3,3,3","position":"X../.../...","moves":[2]}
{"start":"4,2,3 ..../....","moves":["b1"]}
{"start":".../.../...","moves":["1","1"]}"#;
    assert_file(saves, &[(1, X_NEXT), (2, X_NEXT), (3, "!a game of 4,2,3"), (4, "!move 2")]);
}

#[test]
fn ordinary_forms_are_read() {
    assert_all(
        &classic(),
        "X../.O./...",
        &["['X',1,2,3,'O',5,6,7,8]", "b'x',b'b',b'b',b'b',b'o',b'b',b'b',b'b',b'b'"],
    );
    assert_all(
        &coded("1,-1,0"),
        "!\"(1)\" is not",
        &["1,(1),0,0,0,0,0,0,0", "1 (1) 0 0 0 0 0 0 0"],
    );
    assert_all(&shaped("4,4,3"), "!\"b\" is not a cell", &["..../.b../..../...."]);
    assert_file("X,,O\n,,\n,,X\n,,\nX,,\n,O,\n,,X", &[(1, "X.O/.../..X"), (5, "X../.O./..X")]);
    assert_file(b"O \xc2\xf7\xb7\xca\nX\xa1\xdb.\n...\n...", &[(1, O_NEXT)]);
    let arff = "@relation t\n@attribute note string\n@attribute 'board' string\n@data\n";
    assert_a_then_b(
        &classic(),
        &[
            "X . O\n\n. O .\n\n. . X\n\n. . .\n. X .\n. . .",
            "1.\nX . O\n. O .\n. . X\n\n2.\n. . .\n. X .\n. . .",
            r#"{"name":"two","boards":["X.O/.O./..X",".../.X./..."]}"#,
            r#"{"X.O.O...X":0.5,"....X....":0.25}"#,
            &format!("{arff}'a, b','X.O/.O./..X' % the fork\n{{1 '.../.X./...'}}"),
        ],
    );
}

#[test]
fn a_list_on_one_long_line_streams() {
    for item in [
        r#""X.O/.O./..X""#,
        r#"[["X","","O"],["","O",""],["","","X"]]"#,
        r#"{"board": "X,,O,,O,,,,X"}"#,
    ] {
        let count = 1_200_000 / item.len();
        let found = boards(&classic(), format!("[{}]\n{B}", vec![item; count].join(",")));
        assert_eq!(
            (found.len(), found.iter().filter(|&board| board == A).count()),
            (count + 1, count)
        );
    }
}

#[test]
fn a_diagram_has_stones_and_its_labels_may_disagree() {
    let diagram = "5 ┌ ┬ ┬ ┬ ┐\n4 ├ ● ┼ ┼ ┤\n3 ├ ┼ ○ ┼ ┤\n2 ├ ┼ ┼ ┼ ┤\n1 └ ┴ ┴ ┴ ┘\n  a b c d e";
    let board = "...../.X.../..O../...../.....";
    assert_all(&shaped("renju:5"), board, &[diagram, "+++++\n+⚫+++\n++⚪++\n+++++\n+++++"]);
    assert_eq!(notes(&shaped("renju:5"), diagram), [(1, "row-labels")]);
    let from_bottom = "renju:5".parse::<Variant>().unwrap().with_rows(Rows::Bottom);
    assert_eq!(notes(&Reader::new(from_bottom, Options::default()), diagram), []);
    assert_eq!(
        notes(&shaped("9,2,3"), "A B C D E F G H J\n. . . . . . . . .\n. . . . . . . . X"),
        [(1, "skips-i")]
    );
}
