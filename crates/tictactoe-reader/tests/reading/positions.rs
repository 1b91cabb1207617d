//! One position at a time.

use crate::support::*;

#[test]
fn strings() {
    assert_all(
        &classic(),
        A,
        &[
            "X.O.O...X",
            "x-o-o---x",
            "X_O_O___X",
            "x+o+o+++x",
            "xbobobbbx",
            "XEOEOEEEX",
            "x o o   x",
            "x o o   x ",
            "X2O4O678X",
            "X.0/.0./..X",
            "  X.O/.O./..X  ",
            "'X.O.O...X'",
            "`X.O/.O./..X`",
            "X.O/.O./..X\n",
            "X.O\\n.O.\\n..X",
        ],
    );
}

#[test]
fn rows_and_cells_on_one_line() {
    assert_all(
        &classic(),
        A,
        &[
            "x.o/.o./..x",
            "X O/ O /  X",
            "X.O / .O. / ..X",
            "X.O,.O.,..X",
            "X.O, .O., ..X",
            "X.O|.O.|..X",
            "X.O .O. ..X",
            "X,.,O;.,O,.;.,.,X",
            "X . O | . O . | . . X",
            "X,,O/,O,/,,X",
            "x,b,o,b,o,b,b,b,x",
            "x,b,o,b,o,b,b,b,x,",
            "X,,O,,O,,,,X",
            "X;;O;;O;;;;X",
            "X\t\tO\t\tO\t\t\t\tX",
            "|X| |O| |O| | | |X|",
            "X . O . O . . . X",
            "X, , O, , O, , , , X",
            "x,blank,o,blank,o,blank,blank,blank,x",
        ],
    );
}

#[test]
fn other_scripts_and_what_editors_add() {
    assert_all(
        &classic(),
        A,
        &[
            "×·○/·○·/··×",
            "❌⬜⭕/⬜⭕⬜/⬜⬜❌",
            "✖\u{fe0f}⬜\u{fe0f}⭕\u{fe0f}/⬜⭕⬜/⬜⬜✖\u{fe0f}",
            "Ｘ．Ｏ／．Ｏ．／．．Ｘ",
            "Х.О/.О./..Х",
            "\u{feff}X.O/.O./..X\u{200b}",
            "“X.O.O…X”",
            "x\u{a0}o\u{a0}o\u{a0}\u{a0}\u{a0}x",
            "\x1b[1;31mX\x1b[0m.O/.O./..X",
        ],
    );
}

#[test]
fn drawn_grids() {
    assert_all(
        &classic(),
        A,
        &[
            "X.O\r\n.O.\r\n..X",
            "X O\n O \n  X",
            "X O\n O\n  X",
            "X   O\n  O\n    X",
            "X-O\n---\n-O-\n---\n--X",
            "X,,O\n,O,\n,,X",
            " X |   | O \n---+---+---\n   | O |   \n---+---+---\n   |   | X ",
            " X |   | O\n---|---|---\n   | O |\n---|---|---\n   |   | X",
            "X| |O\n-+-+-\n |O|\n-+-+-\n | |X",
            "X | - | O\n---------\n- | O | -\n---------\n- | - | X\n---------",
            "_X_|___|_O_\n___|_O_|___\n   |   | X",
            "+---+---+---+\n| X |   | O |\n+---+---+---+\n|   | O |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+",
            "┌───┬───┬───┐\n│ X │   │ O │\n├───┼───┼───┤\n│   │ O │   │\n├───┼───┼───┤\n│   │   │ X │\n└───┴───┴───┘",
            "---------\n| X   O |\n|   O   |\n|     X |\n---------",
            "     |     |\n  X  |     |  O\n_____|_____|_____\n     |     |\n     |  O  |\n_____|_____|_____\n     |     |\n     |     |  X\n     |     |",
            " X | 2 | O\n---+---+---\n 4 |(O)| 6\n---+---+---\n[7]| 8 | X",
            "[X][ ][O]\n[ ][O][ ]\n[ ][ ][X]",
            "|   |   |   |\n|---|---|---|\n| X |   | O |\n|   | **O** |   |\n|   |   | X |",
            "```text\nX . O\n. O .\n. . X\n```",
        ],
    );
}

#[test]
fn labelled_grids() {
    assert_all(
        &classic(),
        A,
        &[
            "  a b c\n1 X . O\n2 . O .\n3 . . X",
            "  a b c\n1 X   O\n2   O\n3     X",
            "3 X . O\n2 . O .\n1 . . X\n  A B C",
            "  1 2 3\nA X . O A\nB . O . B\nC . . X C\n  1 2 3",
            "   0  1  2\n0  X  .  O\n1  .  O  .\n2  .  .  X",
            ",0,1,2\n0,X,,O\n1,,O,\n2,,,X",
            "    1   2   3\n  +---+---+---+\n1 | X |   | O |\n  +---+---+---+\n2 |   | O |   |\n  +---+---+---+\n3 |   |   | X |\n  +---+---+---+",
            "|   | a | b | c |\n|:-:|:-:|:-:|:-:|\n| 1 | X |   | O |\n| 2 |   | O |   |\n| 3 |   |   | X |",
        ],
    );
    assert_all(
        &classic(),
        B,
        &["1 2 3\n4 X 6\n7 8 9", "   \n X \n   ", "---\n-X-\n---", "||\n|X|\n||"],
    );
}

#[test]
fn lists() {
    assert_all(
        &classic(),
        A,
        &[
            r#"["X",null,"O",null,"O",null,null,null,"X"]"#,
            r#"["X O"," O ","  X"]"#,
            r#"["\u00d7.\u25cb", ".o.", "..x",]"#,
            "[['X','','O'],['','O',''],['','','X']]",
            "[['X', None, 'O'],\n [None, 'O', None],\n [None, None, 'X'],\n]",
            "(('X', ' ', 'O'), (' ', 'O', ' '), (' ', ' ', 'X'))",
            "['X', ' ', 'O']\n[' ', 'O', ' ']\n[' ', ' ', 'X']",
            "[['X' ' ' 'O']\n [' ' 'O' ' ']\n [' ' ' ' 'X']]",
            "array([['X', '', 'O'],\n       ['', 'O', ''],\n       ['', '', 'X']], dtype='<U1')",
            "const board = ['X', 2, 'O', 4, 'O', 6, 7, 8, 'X'];",
            "[[X,  , O], [ , O,  ], [ ,  , X]]",
        ],
    );
}

#[test]
fn the_empty_board() {
    assert_all(
        &classic(),
        EMPTY,
        &[
            "1,2,3,4,5,6,7,8,9",
            "123456789",
            ",,,,,,,,",
            "         ",
            "---------",
            "-+-+-+-+-",
            "---+---+---",
            "---\n---\n---",
            " | | \n-+-+-\n | | \n-+-+-\n | | ",
        ],
    );
    assert_all(&classic(), "!no position", &["", " ", "\n", "''"]);
}

#[test]
fn the_side_to_move() {
    assert_all(
        &classic(),
        "X.O/.O./..X o",
        &[
            "X.O/.O./..X o",
            "X.O.O...X O ",
            "x o o   x o",
            "X . O . O . . . X o",
            "X,,O,,O,,,,X o",
            "['X.O', '.O.', '..X'] o",
            "X.O\n.O.\n..X o",
            "X.O\n.O.\n..X\nO to move",
            "Turn: O\nX.O\n.O.\n..X",
            "Board: X.O/.O./..X o",
            "Board:    X.O/.O./..X o\n\n X | 2 | O\n---+---+---\n 4 | O | 6\n---+---+---\n 7 | 8 | X\n\nTurn:     O\nBest:     7\nMove 7:   win in 1",
        ],
    );
}

#[test]
fn codes() {
    assert_all(
        &coded("1,-1,0"),
        A,
        &[
            "1,0,-1,0,-1,0,0,0,1",
            "1.0;0.0;-1.0;0;-1;0;-0;0;+1",
            "1,0;0,0;-1,0;0,0;-1,0;0,0;0,0;0,0;1,0",
            "[[ 1.  0. -1.]\n [ 0. -1.  0.]\n [ 0.  0.  1.]]",
            "[1 0 −1; 0 −1 0; 0 0 1]",
            "1.000000000000000000e+00 0 -10e-1 0.000000000000000000e+00 -1 0 0 0 1",
            "tensor([[1, 0, -1], [0, -1, 0], [0, 0, 1]])",
            A,
        ],
    );
    assert_all(&coded("1,2,0"), A, &["102020001", "102/020/001"]);
    assert_all(&coded("B,W,."), A, &["B.W/.W./..B"]);
    assert_all(&coded("1,2,0"), ".XO/X../O..", &["0 1 2\n1 0 0\n2 0 0"]);
    assert_all(
        &coded("1,-1,0"),
        "!not one of the three codes",
        &["1,0,2,0,2,0,0,0,1", "1,,-1,0,-1,0,0,0,1", "10,0,0,0,0,0,0,0,0", "1.5,0,0,0,0,0,0,0,0"],
    );
}

#[test]
fn numbers_are_never_guessed() {
    assert_all(
        &classic(),
        "!the cells are numbers",
        &[
            "1,0,-1,0,-1,0,0,0,1",
            "000000000",
            "100000000",
            "1,2,,,,,,,",
            "1........",
            "X0O0O000X",
            "0,1,2,3,X,6,7,8,9",
            "789456123",
            "0........",
            "[[1,0,2],[0,2,0],[0,0,1]]",
        ],
    );
}

#[test]
fn two_readings_are_refused() {
    assert_all(
        &classic(),
        "!more than one way",
        &["X O\nO X\nX", "  x o      ", "  x o o   x", "X,,,,,,,, o"],
    );
}

#[test]
fn the_cells_are_counted_where_that_is_plain() {
    let ten = ["XOXOXOXOXO", "X.O/.O./..XX", "X.O\n.O.\n..XX", "x, b, o, b, o, b, b, b, x, b"];
    assert_all(&classic(), "!found 10, not 9", &ten);
    assert_all(&classic(), "!found 2, not 9", &["X O", "[\"X\", null]"]);
    for text in ["b2", "X.OO/.O/..X", "X.O.O...  ", "X,,O", "X|O\n-+-\nO|X", "[]"] {
        assert!(position(&classic(), text).ends_with("3×3 board"), "{text}");
    }
}

#[test]
fn a_cell_too_few_or_many_is_refused() {
    assert_all(
        &classic(),
        "!do not make a 3×3 board",
        &[
            "X.O/.O./..",
            "X.O/.O./..XX",
            "X.O.O...",
            "X.O.O...  ",
            "X.O.O...X.",
            "x o o",
            "X.O/.O.",
            "X.OO/.O/..X",
            "x,b,o,b,o,b,b,b,",
            "X,,O,,O,,,,X,",
            "X.O\n.O\n..X",
            "X-O\n---\n-O-\n--X",
            " X | O | X ",
            "X   .   O",
            "X \t . \t O",
            "X \t O \t X",
            "['X','','O','','O','','','',]",
            "[['X','','O'],['','O','']]",
            "[[],[],[],[],[],[],[],[],[]]",
            "[['X','','O'],['','O',''],['','','X']",
            "[]",
        ],
    );
}

#[test]
fn what_is_no_cell_is_quoted() {
    assert_all(
        &classic(),
        "!\"Q\" is not a cell",
        &["X.O/.Q./..X", "X,,O,,Q,,,,X", "X O\n Q\n  X"],
    );
    assert_all(&classic(), "!\"hello\" is not a cell", &["hello"]);
    assert_all(&classic(), "!\"B\" is not a cell", &["....B...."]);
    assert_all(&classic(), "!\"\\u{7}\"", &["X.O/.\x07./..X"]);
    assert_all(&classic(), "!", &["np.array([['X','','O'],['','O',''],['','','X']]).T"]);
}

#[test]
fn bigger_boards() {
    assert_all(
        &shaped("4,3,3"),
        "XO../.X../....",
        &[
            "XO...X......",
            "X O . .\n. X . .\n. . . .",
            "X,O,3,4,5,X,7,8,9,10,11,12",
            "  a b c d\n1 X[O]. .\n2 .(X). .\n3 . . . .",
        ],
    );
    assert_all(&shaped("4,3,3"), "!4×3", &["XO./.X./.../...", A]);
}
