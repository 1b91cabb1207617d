//! Playing on a terminal.
#![cfg(unix)]

mod common;

use std::os::unix::process::ExitStatusExt;

use common::terminal::Terminal;
use rustix::process::Signal;
use vt100::Color;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CTRL_C: &str = "\x03";

/// Starts a game, and waits until it takes keys.
fn game(line: &str) -> Terminal {
    let mut terminal = Terminal::start(line);
    terminal.shows("quit");
    terminal
}

#[test]
fn digits_arrows_and_clicks_all_play() {
    let mut game = game("--two-players");
    game.press("1").shows("X played 1.");
    game.press(&format!("{UP}{LEFT}{DOWN}\r")).shows("O played 4.");
    game.press(&format!("{UP}{RIGHT} ")).shows("X played 2.");
    game.press("b2\r").shows("O played 5.");
    game.click("3   ").shows("X wins!").shows("*X*  │  *X*  │  *X*");
    assert!(game.cell("X*").inverse());
    assert!(game.press("q").ends().success());
    game.shows(" X | X | X").shows("Score: X 1, O 0, Draws 0").shows("Moves: 1 4 2 5 3");
}

#[test]
fn the_computer_answers_and_its_move_stands_out() {
    let mut game = game("--level hard");
    game.press("1").shows("O played 5.").shows("(O)").shows("[X]");
    game.press("5").shows("Cannot play 5: the cell is taken.");
    game.press("u").shows("Took back 1 and 5.");
    game.press("u").shows("There is no move to take back.");
    game.press("l").shows("Computer (rules)");
}

#[test]
fn a_hint_moves_the_cursor_and_the_score_runs_on() {
    let mut game = game("--from X.O/.O./..X --level hard");
    game.press("h").shows("Hint: 7 (blocks, forks)").shows("[7]");
    game.press("\rh\r").shows("X wins. Well played!").shows("You                 1");
    game.press("u").shows("You                 0");
    game.press("h\rn").shows("A new game.").shows("You                 1");
    game.press("2").shows("O wins.").shows("Computer (hard)     1");
}

#[test]
fn terni_stones_are_picked_up_and_put_down() {
    let mut game = game("--game terni-slide --two-players --from XO./OX./X.O");
    game.press("3").shows("all three stones are placed");
    game.press("1").shows("<X>");
    game.press("3").shows("Cannot play 1-3: a stone slides only one step");
    game.press("53").shows("X played 5-3.");
    game.press("h").shows("Hint: ").shows("<O>");
    game.press("\r").shows("O played ");
    game.press("uu5-3").shows("X played 5-3.");
}

#[test]
fn gomoku_fits_and_is_played_by_typing_cells() {
    let mut game = game("--game gomoku --two-players");
    game.shows("a b c d e f g h i j k l m n o").shows("15 . . .").shows("hint    then Enter: hint");
    game.press("h8\rn15\ri8\ra1\rj8\ra10\rk8\r").shows("X played k8.");
    game.press("hint\r").shows("Hint: ");
    game.press("a3\rl8\r").shows("X wins!").shows("*X*X*X*X*X*");
    assert!(game.press("q\r").ends().success());
    game.shows("Moves: h8 n15 i8 a1 j8 a10 k8 a3 l8");
}

#[test]
fn a_mistyped_move_gets_a_message_and_plays_nothing() {
    for (flags, slips) in [
        ("--game gomoku", "p3 z9 a16 a0 3,4 8 h n N q3 u3 h8h9 ㅗ8"),
        ("--game 4,4,3", "e1 a5 n2 h2 l2 Q1"),
        ("", "d1 a4 0 x5 n5 q1"),
    ] {
        let mut game = game(&format!("--two-players {flags}"));
        game.press("a1\r");
        for slip in slips.split(' ') {
            game.press(slip).shows("> ").press("\r").shows("Cannot ");
        }
        game.press("b22\x7f\r").shows("O played ").press(CTRL_C).ends();
        game.shows(if flags.is_empty() { "Moves: 1 5\n" } else { "Moves: a1 b2\n" });
    }
}

#[test]
fn a_capital_is_a_column_too() {
    let mut game = game("--game 20,20,5 --two-players");
    game.press("A3\rN5\rH6\rL7\rQ8\r").shows("X played q8.").press(CTRL_C).ends();
    game.shows("Moves: a3 n5 h6 l7 q8");
}

#[test]
fn one_key_does_not_end_a_game_under_way() {
    let mut game = game("--two-players");
    game.press("1n").shows("Enter gives up this game.").press("\x1b").shows("X played 1.");
    game.press("q").shows("Enter gives up this game.").press("\x7f2").shows("O played 2.");
    game.press("n\r").shows("A new game.");
    assert!(game.press("5q\r").ends().success());
    game.shows("Moves: 5");
}

#[test]
fn a_game_from_a_file_is_not_called_new() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.txt");
    std::fs::write(&path, "b2 a1 c3").unwrap();
    let mut game = game(&format!("--two-players --file {}", path.display()));
    game.shows("The game goes on.").press("n\r").shows("A new game.");
}

#[test]
fn the_largest_board_fits_too() {
    let mut game = game("--game 20,20,5 --two-players");
    game.press("t20\r").shows("X played t20.").shows(".[X]").shows("quit    then Enter");
    assert!(game.press("quit\r").ends().success());
}

#[test]
fn a_small_window_is_told_so_and_loses_nothing() {
    let mut game = game("--game 12,12,5 --two-players --moves f6");
    game.resize(40, 8).shows("Make this window larger");
    game.resize(40, 30).shows("[X]").shows("O to move.");
    game.resize(1, 1)
        .resize(80, 24)
        .shows("hint    then Enter")
        .press("a1\r")
        .shows("O played a1.");

    // Nothing is played on a board that cannot be seen.
    game.resize(40, 8).shows("Make this window larger");
    assert!(game.press("b1\r").press(CTRL_C).ends().success());
    assert!(game.shows("Moves: f6 a1").text().trim_end().ends_with("a1"));
}

#[test]
fn marks_have_colours_unless_no_color_is_set() {
    for (no_color, has_colour) in [("", true), ("1", false)] {
        let mut game = Terminal::start_with("--two-players --moves 1", &[("NO_COLOR", no_color)]);
        game.shows("(X)");
        assert_eq!(game.cell("X)").fgcolor() != Color::Default, has_colour);
        assert!(game.cell("X)").bold());
    }
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    for keys in ["q", CTRL_C, "\x04"] {
        assert!(game("play").press(keys).ends().success());
    }
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        assert_eq!(game("play").signal(signal).ends().signal(), Some(signal.as_raw()));
    }
}

#[test]
fn a_dumb_terminal_plays_in_lines() {
    let mut game = Terminal::start_with("--level hard", &[("TERM", "dumb")]);
    game.shows("Type a move").press("1\n").shows("O played 5.");
    assert!(game.press("quit\n").ends().success());
}

#[test]
fn long_work_shows_progress_and_stops_on_ctrl_c() {
    for (line, result) in [
        ("solve --game gomoku", "unknown"),
        ("analyze --game gomoku --time 600", "unknown"),
        ("match easy easy --rounds 1000000000000", "X wins"),
    ] {
        let mut terminal = Terminal::start(line);
        assert_eq!(terminal.shows("Ctrl-C stops.").press(CTRL_C).ends().code(), Some(130));
        assert!(!terminal.shows(result).text().contains("Ctrl-C stops."));
    }
}
