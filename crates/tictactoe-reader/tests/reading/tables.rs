//! CSV and its relatives.

use crate::support::*;

const NAMES: &str = "TL,TM,TR,ML,MM,MR,BL,BM,BR";
const ROW_A: &str = "x,b,o,b,o,b,b,b,x";
const ROW_B: &str = "b,b,b,b,x,b,b,b,b";

/// Checks files in which `{N}`, `{A}` and `{B}` stand for the names and the two rows of cells.
#[track_caller]
fn assert_tables(files: &[&str]) {
    for separator in [",", ";", "\t", ", ", " | "] {
        let fill = |file: &&str| fill(file).replace(',', separator);
        let files: Vec<String> = files.iter().map(fill).collect();
        assert_a_then_b(&classic(), &files.iter().map(String::as_str).collect::<Vec<_>>());
    }
}

fn fill(file: &str) -> String {
    file.replace("{N}", NAMES).replace("{A}", ROW_A).replace("{B}", ROW_B)
}

#[test]
fn headers() {
    assert_tables(&[
        "{N},class\n{A},true\n{B},false",
        "{A},true\n{B},false",
        "1,2,3,4,5,6,7,8,9\n{A}\n{B}",
        "0,1,2,3,4,5,6,7,8,9\n{A},yes\n{B},no",
        "a,b,c,d,e,f,g,h,i\n{A}\n{B}",
        "x1,x2,x3,x4,x5,x6,x7,x8,x9,x10\n{A},yes\n{B},no",
        "pos_0,pos_1,pos_2,pos_3,pos_4,pos_5,pos_6,pos_7,pos_8\n{A}\n{B}",
        "box_1_1,box_1_2,box_1_3,box_2_1,box_2_2,box_2_3,box_3_1,box_3_2,box_3_3,move_1\n{A},5\n{B},6",
        "a1,a2,a3,b1,b2,b3,c1,c2,c3\n{A}\n{B}",
        "하나,둘,셋,넷,다섯,여섯,일곱,여덟,아홉,결과\n{A},승\n{B},패",
        "{N}\n{A}\n{N}\n{B}",
        "{N},class\n{A},true\n{N},class\n{B},false",
    ]);
}

#[test]
fn names_give_the_order() {
    let reversed = "\nx,b,b,b,o,b,o,b,x\nb,b,b,b,x,b,b,b,b";
    let transposed = "\nx,b,b,b,o,b,o,b,x\nb,b,b,b,x,b,b,b,b";
    assert_tables(&[
        &format!("BR,BM,BL,MR,MM,ML,TR,TM,TL{reversed}"),
        &format!("9,8,7,6,5,4,3,2,1{reversed}"),
        &format!("r2c2,r2c1,r2c0,r1c2,r1c1,r1c0,r0c2,r0c1,r0c0{reversed}"),
        &format!("c1,c4,c7,c2,c5,c8,c3,c6,c9{transposed}"),
        "BL,BM,BR,class,ML,MM,MR,TL,TM,TR\nb,b,x,x,b,o,b,x,b,o\nb,b,b,o,b,x,b,b,b,b",
    ]);
}

#[test]
fn an_index_or_a_label_is_not_a_cell() {
    assert_tables(&[
        ",{N}\n0,{A}\n1,{B}",
        ",0,1,2,3,4,5,6,7,8\n0,{A}\n1,{B}",
        "0,{A}\n1,{B}",
        "{N}\n1,{A}\n2,{B}",
        "#,{N}\n1,{A}\n2,{B}",
        "winner,{N},player\nx,{A},o\no,{B},x",
        "p,q,r,s,t,u,v,w,z,winner\n{A},x\n{B},o",
        "{A},x\n{B},draw",
        "{N}\n{A},yes\n{B},no",
        "{A},1\n{B},0",
    ]);
    assert_a_then_b(
        &coded("1,-1,0"),
        &[
            ",0,1,2,3,4,5,6,7,8,y\n0,1,0,-1,0,-1,0,0,0,1,1\n1,0,0,0,0,1,0,0,0,0,0",
            "# c1 c2 c3 c4 c5 c6 c7 c8 c9 y\n1 0 -1 0 -1 0 0 0 1 1\n0 0 0 0 1 0 0 0 0 0",
            "1,0;0,0;-1,0;0,0;-1,0;0,0;0,0;0,0;1,0;yes\n0,0;0,0;0,0;0,0;1,0;0,0;0,0;0,0;0,0;no",
            "id,state\n1,\"[1, 0, -1, 0, -1, 0, 0, 0, 1]\"\n2,\"[[0 0 0]\n [0 1 0]\n [0 0 0]]\"",
        ],
    );
}

#[test]
fn a_label_that_could_be_a_cell_takes_evidence() {
    assert_file(fill("{A},x\n{B},o"), &[(1, "!more than one choice of columns")]);
    assert_file(format!("{A},{B}\n{B},{A}"), &[(1, "!more than one choice of columns")]);
    let got = rows(&classic(), fill("{A},x\n{B},x\n").repeat(4).as_bytes());
    assert!(got.iter().map(|row| &row.1).eq([A, B].repeat(4)), "{got:?}");
}

#[test]
fn spreadsheets() {
    assert_tables(&[
        "My games,,,,,,,,,\nExported,2024-01-31,,,,,,,,\n,,,,,,,,,\n{N},class\n{A},1\n,,,,,,,,,\n{B},0",
        "My games,,,,,,,,,\n1,X,,O,,O,,,,X\n2,,,,,X,,,,",
        "sep=,\n{N},\n{A},\n{B},",
        "{N}\n{A},,,\n{B},,,",
        "{A},,,,,,,,,,,,\n{B},,,,,,,,,,,,",
        ",cells,,,,,,,,\nid,{N}\n#N/A,{A}\n2,{B}",
        "note,{N}\n\"one, or\n\"\"two\"\"\",{A}\n5\" nail,{B}",
        "{N},note\n{A},\"never closed\n{B},\"closed\"",
        "{N},note\n{A},one, two\n{B}",
        "\"id\",\"board\"\n\"1\",\"X.O\n.O.\n..X\"\n\"\",\"\"\n\"2\",\"b,b,b,b,x,b,b,b,b\"",
    ]);
}

#[test]
fn a_column_of_boards() {
    assert_file(format!("{EMPTY},1 2 3 4 5 6 7 8 9\n{A},7"), &[(1, EMPTY), (2, A)]);
    assert_tables(&[
        "line,board,outcome,turn,best,cell_1\n1,X.O/.O./..X,,X,2 4 6 8,X\n2,.../.X./...,,O,1,.",
        "before,board\nXXX/OO./...,X.O/.O./..X\nXXX/OO./...,.../.X./...",
        "position,state,layout\n1,won,X.O.O...X\n2,open,....X....",
        "123456789,X.O.O...X,0.5\n123456790,....X....,1",
    ]);
    assert_a_then_b(
        &classic(),
        &["1,x o o   x\n2,    x    ", "id,board\n1,x o o   x\n2,    x    "],
    );
}

#[test]
fn printed_tables() {
    let bars = |text: &str| format!("| {} |", fill(text).replace(',', " | "));
    let (names, a, b, rule) =
        (bars("{N},won"), bars("{A},x"), bars("{B},o"), "|-".repeat(10) + "|");
    assert_a_then_b(
        &classic(),
        &[
            &format!("# Games\n\n{names}\n{rule}\n{a}\n{b}"),
            &format!("+--+--+\n{names}\n+--+--+\n{a}\n{b}\n+--+--+"),
            "| id | board |\n|---:|:------|\n| 1 | `X.O/.O./..X` |\n| 2 | `.../.X./...` |",
            "┌────┬─────┐\n│ id ┆ board │\n╞════╪═════╡\n│ 1 ┆ X.O/.O./..X │\n│ 2 ┆ .../.X./... │\n└────┴─────┘",
            &fill("  {N},class\n0 {A},True\n1 {B},False").replace(',', "  "),
            &fill(
                "@relation t\n% about\n@attribute 'top left' {x,o,b}\n@attribute tm {x,o,b}\n@data\n{A},yes\n{B},no",
            ),
        ],
    );
}

#[test]
fn a_turn_column_is_honoured() {
    let o = "X.O/.O./..X o";
    assert_file(
        fill("Turn,{N}\nO,{A}\n,{A}\n3,{A}"),
        &[(2, o), (3, A), (4, "!\"3\" is not a side")],
    );
    assert_file(
        format!("board;to_move\n{A};o\n{o};x\n{WON};"),
        &[(2, o), (3, "!different sides"), (4, WON)],
    );
    let attributes: String =
        NAMES.split(',').map(|x| format!("@ATTRIBUTE {x} {{x,o,b}}\n")).collect();
    assert_file(format!("@attribute turn{{x,o}}\n{attributes}@DATA\n'o',{ROW_A}"), &[(12, o)]);
}

#[test]
fn a_row_of_blanks() {
    assert_file(fill("{N},time\n,,,,,,,,,(s)\n{A},3"), &[(2, "!all missing"), (3, A)]);
    let file = "id,{N},class\n0,,,,,,,,,,draw\n1,,,,,X,,,,,draw\nTotal,,,,,,,,,,2";
    assert_file(fill(file), &[(2, EMPTY), (3, B), (4, "!all missing")]);
    assert_file(fill("id,{N}\n1,{A}\n2,,,,,,,,,"), &[(2, A), (3, "!all missing")]);
    assert_file(fill("{N}\n1,2,3,4,5,6,7,8,9\n1,2,3,4,X,6,7,8,9"), &[(2, EMPTY), (3, B)]);
}

#[test]
fn a_bad_row_is_reported_wherever_it_is() {
    for bad in [
        "x,b,o,b,?,b,b,b,x,yes",
        "x,b,o,b,o,b,b,b,yes",
        "x,x,b,o,b,o,b,b,b,x,yes",
        "x,b,o",
        "x,x,x,o,o,o,b,b,b,no",
    ] {
        for (header, first) in [("", 1), ("{N},class\n", 2)] {
            let file = |rows: String| fill(&(header.to_owned() + &rows));
            let [one, two, three] = [first, first + 1, first + 2];
            assert_file(
                file(format!("{bad}\n{{A}},yes\n{{B}},no")),
                &[(one, "!"), (two, A), (three, B)],
            );
            assert_file(
                file(format!("{{A}},yes\n{bad}\n{{B}},no")),
                &[(one, A), (two, "!"), (three, B)],
            );
        }
    }
    assert_file(format!("id,board\n1,hello\n2,{A}"), &[(2, "!hello"), (3, A)]);
    assert_file(format!("1,hello,won\n2,{A},won"), &[(1, "!hello"), (2, A)]);
    assert_file(fill("{N},winner\n{A},x\nx,b,o,b,o,b,b,x,x"), &[(2, A), (3, "!10 columns")]);
}

#[test]
fn numbers_get_one_message() {
    let file = "-1.03,0.58,1.24,-1.03,0.58,1.24,-1.03,0.58,1.24,1\n".repeat(300);
    assert_file(
        &file,
        &[(1, "!all 300 rows from here to line 300 fail alike: the cells are numbers")],
    );
    assert_rows(&coded("1,-1,0"), file.as_bytes(), &[(1, "!not one of the three codes")]);
}

#[test]
fn bigger_boards() {
    assert_file("x,b,b,b,b,o,b,b,b,b,b,b,b,b,b,b,yes", &[(1, "!3×3")]);
    let expected = [(2, "XO../..../....")];
    assert_rows(
        &shaped("4,3,3"),
        &b"id,a1,a2,a3,b1,b2,b3,c1,c2,c3,d1,d2,d3\n1,x,,,o,,,,,,,,"[..],
        &expected,
    );
    assert_file(format!("board\n{}", expected[0].1), &[(2, "!3×3")]);
}
