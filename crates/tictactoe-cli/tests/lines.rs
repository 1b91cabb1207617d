//! Playing through a pipe.

mod common;

use common::{Run, run_with_input, words};

fn play(flags: &str, input: impl AsRef<[u8]>) -> Run {
    run_with_input(&words(flags), input)
}

#[test]
fn a_bad_move_gets_a_message_and_the_game_goes_on() {
    let run = play("--two-players", b"1\n1\nten\n\xff\x1b[2J\n\n a2 \r\n2\n5\n3\n9");
    assert_eq!(run.code, Some(0));
    assert!(run.stdout.ends_with("X wins!\nScore: X 1, O 0, Draws 0\nMoves: 1 4 2 5 3\n"));
    let messages = Vec::from_iter(run.stderr.lines());
    assert_eq!(messages.len(), 4);
    for (message, cause) in messages.iter().zip(["taken", "\"ten\"", "\\u{1b}", "is over"]) {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_end_of_the_input_or_quit_ends_the_game() {
    assert!(play("play", "").success().ends_with("Your move, as X.\n"));
    assert!(play("--two-players", "5\nquit\n1\n").success().ends_with("Moves: 5\n"));
}

#[test]
fn one_seed_is_one_game() {
    for game in ["3,3,3", "terni", "5,5,4"] {
        let opening = |seed| {
            let flags = format!("--game {game} --level random --mark o --seed {seed}");
            play(&flags, "new\n".repeat(8)).success()
        };
        assert_eq!(opening(1), opening(1));
        assert_ne!(opening(1), opening(2));
    }
}

#[test]
fn a_coin_is_tossed_for_each_game() {
    let output = play("--mark coin --seed 1", "new\n".repeat(20)).success();
    assert!(output.contains("Your move, as X.") && output.contains("Your move, as O."));
}

#[test]
fn undo_never_takes_back_only_the_computers_move() {
    let run = play("--mark o", "undo\n");
    assert_eq!(run.stderr, "There is no move to take back.\n");
}

#[test]
fn the_score_follows_the_person_and_not_the_mark() {
    let output = play("--mark o --from XX./OO./X..", "6\nnew\n8\n").success();
    assert!(output.contains("Score: You 1, Computer (normal) 1, Draws 0"), "{output}");
}

#[test]
fn terni_is_drawn_at_the_third_repetition() {
    let input = "5-3\n9-8\n3-5\n8-9\n".repeat(2) + "hint\n";
    let run = play("--game terni --two-players --from XO./OX./X.O", input);
    assert!(run.stdout.contains("A draw: the same position three times."));
    assert_eq!(run.stderr, "No hint: the game is over.\n");
}

#[test]
fn the_levels_go_round_and_skip_those_that_a_game_lacks() {
    assert!(play("--game terni --level hard", "level\n").success().contains("now random"));
}

#[test]
fn a_hint_says_when_it_is_not_proved() {
    assert!(play("--game gomoku", "hint\n").success().contains("not proved"));
}

#[test]
fn an_endless_line_is_refused() {
    let run = play("play", "5".repeat(3 << 20));
    assert_eq!(run.code, Some(1));
    assert!(run.stderr.contains("1 MiB"));
}
