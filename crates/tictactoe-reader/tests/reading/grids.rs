//! Files of drawn grids.

use crate::support::*;

const REPORT: &str = "\
Line:     3
Board:    X.O/.O./..X o

 X | 2 | O
---+---+---
 4 | O | 6
---+---+---
 7 | 8 | X

Turn:     O
Best:     1 2 3 4 5 6 7 8 9
Move 7:   win in 1   wins

";

#[test]
fn grids_between_blank_lines() {
    assert_a_then_b(
        &classic(),
        &[
            "X.O\n.O.\n..X\n\n...\n.X.\n...",
            "X-O\n-O-\n--X\n \n---\n-X-\n---\n",
            " X |   | O \n---+---+---\n   | O |   \n---+---+---\n   |   | X \n\n   |   |\n---+---+---\n   | X |\n---+---+---\n   |   |\n",
            "X| |O\n-+-+-\n |O|\n-+-+-\n | |X\n\n | |\n-+-+-\n |X|\n-+-+-\n | |",
            "+-------+\n| X   O |\n|   O   |\n|     X |\n+-------+\n\n---------\n|       |\n|   X   |\n|       |\n---------",
            "_X_|___|_O_\n___|_O_|___\n   |   | X\n\n___|___|___\n___|_X_|___\n   |   |",
            "  a b c\n1 X . O\n2 . O .\n3 . . X\n\n1 2 3\n4 X 6\n7 8 9",
            "['X', ' ', 'O']\n[' ', 'O', ' ']\n[' ', ' ', 'X']\n\n[' ', ' ', ' ']\n[' ', 'X', ' ']\n[' ', ' ', ' ']",
            "Puzzles\n\nGame 1\nX.O\n.O.\n..X\nX wins\n\n-----\n\nGame 2:\n...\n.X.\n...",
            "```\nX.O\n.O.\n..X\n```\n```\n...\n.X.\n...\n```",
            "X.O/.O./..X\n---------\n|       |\n|   X   |\n|       |\n---------",
        ],
    );
}

#[test]
fn a_grid_starts_on_its_first_line() {
    assert_file("\nX.O\n.O.\n..X\n\n\n  a b c\n1 . . .\n2 . X .\n3 . . .", &[(2, A), (7, B)]);
}

#[test]
fn the_side_to_move_touches_its_grid() {
    let o = "X.O/.O./..X o";
    assert_file("O to move\nX.O\n.O.\n..X\n\nX.O\n.O.\n..X\nTurn: O", &[(1, o), (6, o)]);
    assert_file("X.O\n.O.\n..X\n\nO to move", &[(1, A), (5, "!touches no grid")]);
}

#[test]
fn a_caption_may_state_the_side_to_move() {
    let (grid, o) = ("X.O\n.O.\n..X", "X.O/.O./..X o");
    for caption in [
        "Puzzle 1 (O to move)",
        "Puzzle 2: O to play and win",
        "Move 5: it is o's turn",
        "Game 3, next player: O",
        "O 차례",
        "문제 1: O의 차례입니다",
        "O차례",
    ] {
        assert_file(format!("{caption}\n{grid}\n\n{caption}\n{grid}"), &[(1, o), (6, o)]);
        assert_file(
            format!("{grid}\n{caption}\n\n{grid}\n\n{grid}\n{caption}"),
            &[(1, o), (6, A), (10, o)],
        );
    }
    assert_file(format!("No. 1: X to play\n{grid}\nNo. 2: O to play\n{grid}"), &[(1, A), (5, o)]);
    assert_file(format!("Puzzle (O to move)\nFind the win\n{grid}"), &[(1, o)]);
    assert_file(format!("Puzzle (O to move)\n{grid}\nTurn: X"), &[(1, "!different sides")]);
    for caption in ["After O's turn", "Two to play", "O to move or X to move?", "How to play O"] {
        assert_file(format!("{caption}\n{grid}"), &[(2, A)]);
    }
}

#[test]
fn a_report_is_one_position() {
    assert_file(REPORT.repeat(2), &[(2, "X.O/.O./..X o"), (15, "X.O/.O./..X o")]);
    let edited = REPORT.replace(" 4 | O | 6", " X | O | 6");
    assert_file(edited.replace("Turn:     O\n", ""), &[(2, "X.O/.O./..X o"), (4, "X.O/XO./..X")]);
}

#[test]
fn a_bad_grid_is_reported() {
    let good = "\n\n...\n.X.\n...";
    assert_file(format!("X.Q\n.O.\n..X{good}"), &[(1, "!\"Q\""), (5, B)]);
    assert_file(format!("X.O\n.O.{good}"), &[(1, "!to line 2"), (4, B)]);
    assert_file(format!("X.O\n.O.\n..X\n...{good}"), &[(1, "!to line 4"), (6, B)]);
    assert_file(format!("X.O\n.O.\n..X\n\nhello{good}"), &[(1, A), (5, "!hello"), (7, B)]);
    // The last three lines of a long run must not pass for a grid.
    for count in 4..60 {
        assert_file("...\n".repeat(count), &[(1, "!3×3")]);
    }
}
