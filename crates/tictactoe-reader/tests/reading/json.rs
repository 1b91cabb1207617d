//! JSON, and what Python prints.

use crate::support::*;

#[test]
fn an_object_on_each_line() {
    assert_a_then_b(
        &classic(),
        &[
            r#"{"line":1,"board":"X.O/.O./..X","turn":"X","moves":[{"move":"2"}]}
           {"turn":null,"board":"...\/.X.\/...","next":"O../.X./..."},"#,
            r#"{"state":"open","grid":[["X","","O"],["","O",""],["","","X"]]} {"anything":"....X....","n":NaN,}"#,
            r#"{"BR":"x","BM":"b","BL":"b","MR":"b","MM":"o","ML":"b","TR":"o","TM":"b","TL":"x"}
           {"0":null,"1":null,"2":null,"3":null,"4":"X","5":null,"6":null,"7":null,"8":null}"#,
            "{'board': ['X', None, 'O', None, 'O', None, None, None, 'X'], 'ok': True, 'note': \"it's\"}\n{'board': '...\\n.X.\\n...'}",
        ],
    );
}

#[test]
fn one_long_list() {
    assert_a_then_b(
        &classic(),
        &[
            r#"[{"board":"X.O/.O./..X"},{"board":".../.X./..."}]"#,
            r#"["X.O/.O./..X", ".../.X./..."]"#,
            r#"[["X O"," O ","  X"],["   "," X ","   "]]"#,
            "[['X' '' 'O']\n ['' 'O' '']\n ['' '' 'X']]\n[['' '' '']\n ['' 'X' '']\n ['' '' '']]",
            "boards = [\n  'X.O/.O./..X',  # it's a fork\n  '.../.X./...',\n]",
        ],
    );
    assert_a_then_b(
        &coded("1,-1,0"),
        &[
            "[[ 1  0 -1  0 -1  0  0  0  1]\n [ 0  0  0  0  1  0  0  0  0]]",
            "array([[[ 1,  0, -1],\n  [ 0, -1,  0],\n  [ 0,  0,  1]],\n\n [[ 0,  0,  0],\n  [ 0,  1,  0],\n  [ 0,  0,  0]]], dtype=int8)",
            "[[ 1.  0. -1.]\n [ 0. -1.  0.]\n [ 0.  0.  1.]]\n[[0. 0. 0.]\n [0. 1. 0.]\n [0. 0. 0.]]",
        ],
    );
    assert_file("[[1,0,0,0,0,0,0,0,0],\n[1,2,0,0,0,0,0,0,0]]", &[(1, "!the cells are numbers")]);
}

#[test]
fn pretty_printed() {
    let object = |board| format!("{{\n  \"note\": \"}}\\\"[\",\n  \"board\": \"{board}\"\n}}");
    let (a, b) = (object(A), object(B));
    assert_file(format!("{a}\n{b}"), &[(1, A), (5, B)]);
    assert_file(format!("[\n{a},\n{b}\n]"), &[(2, A), (6, B)]);
    assert_file("[\n  \"X.O\",\n  \".O.\",\n  \"..X\"\n]", &[(1, A)]);
    let long = format!("[\n{}{b}]", format!("{a},\n").repeat(30_000));
    assert_eq!(classic().file(long.as_bytes()).map(Result::unwrap).count(), 30_001);
}

#[test]
fn a_turn_key_is_honoured() {
    assert_file(r#"{"board":"X.O/.O./..X","turn":"o"}"#, &[(1, "X.O/.O./..X o")]);
    assert_file(r#"{"board":"X.O/.O./..X o","turn":"X"}"#, &[(1, "!different sides")]);
}

#[test]
fn the_side_to_move_has_many_names() {
    let o = "X.O/.O./..X o";
    for (name, value, expected) in [
        ("currentPlayer", "\"O\"", o),
        ("current_player", "\"o\"", o),
        ("next", "\"O\"", o),
        ("next_player", "\"O\"", o),
        ("side_to_move", "\"O\"", o),
        ("xIsNext", "false", o),
        ("xIsNext", "True", A),
        ("o_to_move", "1", o),
        ("xIsNext", "7", "!not a side"),
        ("next", "7", A),
        ("player", "\"O\"", A),
    ] {
        assert_file(format!(r#"{{"board":"{A}","{name}":{value}}}"#), &[(1, expected)]);
        assert_file(format!("board,{name}\n{A},{value}"), &[(2, expected)]);
        assert_file(
            format!("{name},1,2,3,4,5,6,7,8,9\n{value},x,b,o,b,o,b,b,b,x"),
            &[(2, expected)],
        );
    }
    assert_file(format!("board,nextPlayer,currentPlayer\n{A},X,O"), &[(2, o)]);
}

#[test]
fn a_bad_value_does_not_swallow_the_next() {
    for (bad, cause) in [
        (r#"{"board":"X.O/.O."#, "!never closed"),
        (r#"{"board":"X.O/.O./..X","moves":[{"move":"2"},"#, "!never closed"),
        (r#"{"board" "X.O/.O./..X"}"#, "!cannot read this JSON"),
        (r#"{"board":"X.O/.Q./..X","next":"X.O/.O./..X"}"#, "!\"Q\""),
        (r#"{"board":null}"#, "!"),
        (r#"{"id":7}"#, "!no board"),
        (r#"{"a":"X.O/.O./..X","b":".../.X./..."}"#, "!more than one"),
        (r#"{"board":"X.O/.O./..X","board":".../.X./..."}"#, "!more than one"),
    ] {
        assert_file(format!("{bad}\n{{\"board\":\"{B}\"}}"), &[(1, cause), (2, B)]);
    }
    assert_file("[\"X\",null,\"O\n[\"...\",\".X.\",\"...\"]", &[(1, "!never closed"), (2, B)]);
    assert_file(
        format!("[\"X.Q/.../...\",\n\"{A}\",\n7,\n\"{B}\""),
        &[(1, "!Q"), (2, A), (3, "!"), (4, B), (4, "!never closed")],
    );
}
