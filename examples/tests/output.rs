//! Runs each example as its reader would, and checks what it prints.

use std::io::Write;
use std::process::{Command, Stdio};

fn run(example: &str, input: &str) -> String {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--package", env!("CARGO_PKG_NAME"), "--example", example])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{example} failed");
    String::from_utf8(output.stdout).unwrap()
}

/// The words of each line.
fn rows(output: &str) -> Vec<Vec<&str>> {
    output.lines().map(|line| line.split_whitespace().collect()).collect()
}

#[test]
fn first_game_explains_bad_moves_and_plays_to_a_result() {
    let output = run("first_game", "five\n5\n5\n1\n2\n3\n4\n6\n7\n8\n9\n");
    assert!(output.contains("Try again: a move is 1 to 9"), "{output}");
    assert!(output.contains("Try again: the cell is taken"), "{output}");
    assert!(output.lines().last().unwrap().starts_with("Result: "), "{output}");
}

#[test]
fn openings_stars_the_replies_and_the_fork() {
    let output = run("openings", "");
    let grid = |figure: &str| figure.lines().skip(1).collect::<String>().replace(' ', "");
    assert_eq!(
        Vec::from_iter(output.trim_end().split("\n\n").map(grid)),
        ["X...*....", "*.*.X.*.*", "*X*.*..*.", "X*.*O*.*X", "X.O.O.*.X", "X.O*O.X*X"]
    );
}

#[test]
fn searches_agree_while_their_nodes_fall() {
    let output = run("searches", "");
    let rows = rows(&output);
    assert_eq!((rows.len(), &rows[1][..]), (15, &["plain", "549946", "nodes", "draw"][..]));
    for position in rows.chunks(5) {
        let nodes = |row: usize| position[row][1].parse::<u64>().unwrap();
        assert!(position[2..].iter().all(|row| row[3..] == position[1][3..]), "{output}");
        assert!((2..=3).all(|row| nodes(1) > nodes(row) && nodes(row) > nodes(4)), "{output}");
    }
}

#[test]
fn trapper_reaches_the_best_safe_odds() {
    let best = [191.0 / 192.0, 866.0 / 945.0, 0.0].map(|odds| format!("{odds:.6}"));
    assert_eq!(rows(&run("trapper", ""))[2][1..], best);
}

#[test]
fn menace_loses_less_at_every_grading() {
    let output = run("menace", "");
    let losses: Vec<f64> = rows(&output)[2..].iter().map(|row| row[3].parse().unwrap()).collect();
    assert!(losses.is_sorted_by(|before, after| before > after), "{output}");
    assert!(losses[0] > 0.5 && losses[5] < 0.05, "{output}");
}

#[test]
fn game_tree_is_a_graph_with_every_edge_between_drawn_nodes() {
    let output = run("game_tree", "");
    assert!(output.starts_with("digraph {\n") && output.ends_with("}\n"), "{output}");
    assert!(output.contains(r#""X.O/.O./X.X" [label="X.O\n.O.\nX.X\nO: loss in 2"]"#), "{output}");
    let rows = rows(&output);
    let edges: Vec<_> = rows.iter().filter(|row| row.contains(&"->")).collect();
    assert_eq!(edges.iter().filter(|edge| edge[0] == r#""X.O/.O./X.X""#).count(), 4);
    for edge in edges {
        assert_eq!(output.matches(&format!("  {} [label=\"", edge[2])).count(), 1, "{edge:?}");
    }
}

#[test]
fn small_boards_proves_the_published_values_or_says_that_it_could_not() {
    let output = run("small_boards", "");
    let tables: Vec<_> = output.split("\n\n").skip(1).map(rows).collect();
    assert_eq!(tables[0][1], ["3", "draw", "win", "win", "win", "win", "win"], "{output}");
    assert_eq!(tables[1][1][..3], ["4", "draw", "draw"], "{output}");
    assert_eq!(tables[1][2][..3], ["5", "draw", "win"], "{output}");
    assert_eq!(tables[2][2][..2], ["6", "draw"], "{output}");
    assert_eq!(tables[2][4], ["8", "?"], "{output}");
}

#[test]
fn engine_shows_its_depths_and_three_lines() {
    let output = run("engine", "");
    assert!(output.starts_with("depth  1: "), "{output}");
    assert_eq!(output.matches("% for O: ").count(), 3, "{output}");
}

#[test]
fn connect_four_gives_each_positions_value_and_plies() {
    // A four to make, an open three to make, the reply to that, and a finished game.
    assert_eq!(
        run("connect_four", "121212\n4455\n44553\n1212121\n"),
        "win 1\nwin 3\nloss 2\nloss 0\n"
    );
}
