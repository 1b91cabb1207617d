//! Files with a position on each line.

use crate::support::*;

#[test]
fn each_line_may_have_its_own_form() {
    let file = "X.O/.O./..X\n\n[['','',''],['','X',''],['','','']]\nx o o   x\n---------\n,,,,X,,,,\n123456789";
    assert_file(file, &[(1, A), (3, B), (4, A), (5, EMPTY), (6, B), (7, EMPTY)]);
    assert_file(
        "---------\n---------\n---------\nx-o-o---x\n",
        &[(1, EMPTY), (2, EMPTY), (3, EMPTY), (4, A)],
    );
}

#[test]
fn what_surrounds_them_changes_nothing() {
    assert_a_then_b(
        &classic(),
        &[
            "X.O/.O./..X\r\n.../.X./...\r\n",
            "X.O/.O./..X\r.../.X./...\r",
            "\u{feff}X.O/.O./..X\n\u{feff}.../.X./...\x1a",
            "  X.O/.O./..X \n         \n,,,,,,,,\n\t.../.X./...\n\n",
            "# a comment\nX.O/.O./..X  # a fork\n// XXX/OO./...\n% more\n.../.X./...",
            "My 3x3 games, 2024-01-31\n=======\n\nX.O/.O./..X\n.../.X./...",
            "Positions with X to move and O to lose\nX.O/.O./..X\n.../.X./...",
            "board\n\"X.O/.O./..X\"\n\".../.X./...\"",
            "board\nx,b,o,b,o,b,b,b,x\nb,b,b,b,x,b,b,b,b",
            "```\nX.O/.O./..X\n.../.X./...\n```",
            ",0\n0,X.O/.O./..X\n1,.../.X./...",
            "1. X.O/.O./..X\n2. .../.X./...",
            "- X.O/.O./..X\n- .../.X./...",
            "X.O/.O./..X a quiet trap\n.../.X./... centre",
            "Board: X.O/.O./..X\nBoard: .../.X./...",
        ],
    );
}

#[test]
fn a_suffix_is_not_taken_for_a_label() {
    let o = "X.O/.O./..X o";
    assert_file("Board games\nX.O/.O./..X o\nX . O . O . . . X", &[(2, o), (3, A)]);
    assert_file("X.O/.O./..X one\nX.O/.O./..X o two", &[(1, A), (2, o)]);
    assert_file("board winner\nX.O/.O./..X o", &[(2, A)]);
}

#[test]
fn encodings() {
    let text = "×·O/·O·/··×\r\n.../.X./...\r\n";
    for (mark, rows) in [("\u{feff}", &[(1, A), (2, B)][..]), ("", &[(0, "!no byte-order mark")])] {
        let units = || mark.encode_utf16().chain(text.encode_utf16());
        assert_file(units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), rows);
        assert_file(units().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), rows);
    }
    assert_file(b"Caf\xe9\n\xd7\xb7O/\xb7O\xb7/\xb7\xb7\xd7\n", &[(2, A)]);
}

#[test]
fn a_bad_row_is_reported_wherever_it_is() {
    for bad in [
        "X.O/.Q./..X",
        "X.O/.O./..",
        "XXX/OOO/...",
        "QQQ/QQQ/QQQ",
        "X.O.O",
        "X.O,.O.,..X,win",
        "XO",
        "102020001",
        "x,b,o,b,?,b,b,b,x",
    ] {
        assert_file(format!("{bad}\n{A}\n{B}"), &[(1, "!"), (2, A), (3, B)]);
        assert_file(format!("{A}\n{bad}\n{B}"), &[(1, A), (2, "!"), (3, B)]);
        assert_file(format!("{A}\n{B}\n{bad}"), &[(1, A), (2, B), (3, "!")]);
    }
    assert_file(
        format!("{A}\nhello\n--------\n{B}"),
        &[(1, A), (2, "!\"hello\""), (3, "!3×3"), (4, B)],
    );
    assert_file("XO\nx o o   x", &[(1, "!3×3"), (2, A)]);
    assert_file(format!("{A}\nO to move"), &[(1, A), (2, "!touches no grid")]);
}

#[test]
fn a_file_in_which_nothing_works_gets_one_message() {
    for file in ["", "\n\n", "# nothing\n", "Just a title\n", "id,board\n"] {
        assert_file(file, &[(0, "!no position")]);
    }
    assert_file("102020001\n".repeat(12_000), &[(1, "!all 12000 rows from here to line 12000")]);
    assert_file("Some prose, at length.\n".repeat(500), &[(1, "!all 500 rows")]);
    assert_file("XXX/OOO/...\nXXXXXXXXX", &[(1, "!two winners"), (2, "!counts")]);
}

#[test]
fn errors_that_were_held_back_all_appear() {
    let got = rows(&classic(), ("XXX/OOO/...\n".repeat(10_005) + A).as_bytes());
    assert!(got.iter().map(|row| row.0).eq((1..=10_001).chain([10_006])));
    assert!(got[10_000].1.contains("all 5 rows from here to line 10005"));
}
