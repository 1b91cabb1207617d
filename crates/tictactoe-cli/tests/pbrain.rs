//! `pbrain-tictactoe`, as a manager sees it.

mod common;

use std::process::{Command, Stdio};

use common::*;

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-tictactoe");

/// The replies to a script whose lines are split by `;`, without the messages.
fn replies(script: impl AsRef<[u8]>) -> Vec<String> {
    let output = output(script);
    output
        .lines()
        .filter(|line| !line.starts_with("MESSAGE") && !line.starts_with("INFO"))
        .map(String::from)
        .collect()
}

fn output(script: impl AsRef<[u8]>) -> String {
    let mut brain = Command::new(BRAIN);
    brain.arg("--force-utf8").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let script =
        script.as_ref().split(|&byte| byte == b';').flat_map(|line| [line, b"\r\n"].concat());
    finish(&mut brain, [b"INFO max_node 2000\n".to_vec(), script.collect()].concat()).success()
}

/// Each reply's first word, or for points, how many there are.
fn kinds(script: &str) -> String {
    let kind = |reply: &String| match reply.starts_with(|x: char| x.is_ascii_digit()) {
        true => reply.split(' ').count().to_string(),
        false => reply.split([' ', '=']).next().unwrap().into(),
    };
    Vec::from_iter(replies(script).iter().map(kind)).join(" ")
}

#[test]
fn each_command_gets_its_reply() {
    assert_eq!(
        kinds("about;start 15;begin;turn 0,0;takeback 0,0;restart;board;done"),
        "name OK 1 1 OK OK 1"
    );
    assert_eq!(
        kinds("START 9 9;RECTSTART 20,20;INFO colour blue;yxshowinfo;yxhashclear;END;BEGIN"),
        "OK OK"
    );
    assert_eq!(kinds("START 15;SWAP2BOARD;DONE"), "OK 3");
    assert_eq!(kinds("START 15;SWAP2BOARD;7,7;0,0;8,8;DONE;TURN 1,1"), "OK SWAP 1");
    assert_eq!(kinds("START 15;SWAP2BOARD;0,0;7,7;14,0;8,8;0,14;DONE"), "OK 1");
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    let script = "BEGIN;START 4;RECTSTART 15,10;START 15;TURN 15,0;TURN x;TAKEBACK 1,1;DANCE;\
        BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,7;DONE;SWAP2BOARD;1,1;DONE;BEGIN";
    assert_eq!(kinds(script), "ERROR ERROR ERROR OK ERROR ERROR ERROR UNKNOWN ERROR ERROR ERROR 1");
    assert_eq!(replies(script).last().unwrap(), "7,7");
    assert_eq!(
        kinds(
            "START 15;INFO rule 16;BEGIN;INFO rule 1;INFO max_memory 9;BEGIN;INFO max_memory 0;BEGIN"
        ),
        "OK ERROR ERROR 1"
    );
}

#[test]
fn the_rule_and_the_colour_decide_whether_six_win() {
    let six = "0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,5,2;1,5,2;2,5,2;3,5,2;9,9,2";
    let choice = |rule, extra| {
        replies(format!("INFO rule {rule};START 15;BOARD;{six};{extra};DONE"))[1].clone()
    };
    assert_eq!(
        [choice(0, ""), choice(1, ""), choice(4, ""), choice(4, "12,9,2")],
        ["3,0", "4,5", "4,5", "3,0"]
    );
    assert_eq!(
        replies(format!("START 15;yxshowinfo;INFO rule 2;yxboard;{six};done;yxshowforbid"))[1],
        "FORBID 0300."
    );
}

#[test]
fn a_manager_is_not_left_waiting_when_only_forbidden_points_remain() {
    let rows = ["111.11", "221122", "112211", "221122", "112211", "221122"];
    let stones = rows.iter().enumerate().flat_map(|(y, row)| {
        let taken = row.char_indices().filter(|&(_, owner)| owner != '.');
        taken.map(move |(x, owner)| format!("{x},{y},{owner};"))
    });
    let script = format!("INFO rule 4;START 6;BOARD;{}DONE", String::from_iter(stones));
    assert_eq!(replies(script), ["OK", "3,0"]);
}

#[test]
fn yxstop_ends_a_search_that_has_no_other_end() {
    assert_eq!(
        kinds("INFO max_node -1;INFO timeout_turn 99999999;START 15;TURN 2,2;yxstop"),
        "OK 1"
    );
}

#[test]
fn no_input_makes_it_panic() {
    let pieces = "START 15;START 5;BOARD;DONE;SWAP2BOARD;yxboard;yxshowforbid;TURN ;TAKEBACK ;BEGIN;RESTART;INFO rule ;\
        INFO time_left ;INFO thread_num ;INFO timeout_match ;4;-1;0,0;1,1,1;2,1,2;19,19,1;3,4;99999999999999999999999;\u{0};é";
    let (pieces, mut state) = (Vec::from_iter(pieces.split(';')), 1_u64);
    let script = std::iter::repeat_with(|| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let piece = pieces[(state >> 33) as usize % pieces.len()];
        if piece.ends_with(' ') { piece.into() } else { format!("{piece};") }
    });
    let script = String::from_iter(script.take(3000))
        + &"x".repeat(100_000)
        + ";DONE;INFO rule 0;ABOUT;ABOUT";
    assert!(replies(script).last().unwrap().starts_with("name="));
}

#[test]
fn it_plays_a_match_as_an_outside_engine_from_both_sides() {
    let folder = tempfile::tempdir().unwrap();
    let [openings, saved] =
        ["openings.txt", "games.sgf"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&openings, "c3h8d5\nb2h8\n").unwrap();
    let (engine, flags) =
        (format!("engine:{BRAIN}"), words("--game renju --nodes 2000 --format json --openings"));
    let result =
        &run(&[&["match", &engine, "easy"], &flags[..], &[&openings, "--save", &saved]].concat())
            .json()[0];
    assert_eq!(
        (&result["rating"]["wins"], &result["counts"]["x"], &result["counts"]["o"]),
        (&4.into(), &2.into(), &2.into())
    );
    let games = run(&["solve", "--game", "renju", "--format", "json", "--file", &saved]).json();
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| game["outcome"].as_str().unwrap())),
        ["X", "O", "X", "O"]
    );
    run(&words("match engine:no-such-program easy --game renju --rounds 1"))
        .assert_failure(1, "cannot start");
}

#[test]
fn yixin_board_is_never_left_waiting() {
    let board = "yxshowinfo;start 15;yxboard;7,7,2;7,8,1;8,8,2;done";
    let asks = "yxnbest 3;yxsearchdefend;yxbalanceone 0;yxbalancetwo 0;yxsoosorvstep2";
    for (ask, points) in asks.split(';').zip([1, 1, 1, 2, 1]) {
        assert_eq!(kinds(&format!("{board};{ask}")), format!("OK {points}"), "{ask}");
    }
    let lines = output(format!("{board};yxnbest 3"));
    for part in ["INFO PV 2\nINFO NUMPV 3\nINFO DEPTH 1\nINFO WINRATE 0.", "MESSAGE REALTIME BEST "]
    {
        assert!(lines.contains(part), "{lines}");
    }
    let unknown = "yxquerydatabaseallt;7,7;7,8;done;yxhashdump;a file;about;7,7";
    assert_eq!(kinds(unknown), "UNKNOWN name UNKNOWN");
}

#[test]
fn each_step_of_its_swap2_gets_a_message() {
    for (script, reply) in [
        ("yxswap2step1", "MOVE3 "),
        ("yxboard;7,7,2;0,0,1;8,8,2;done;yxswap2step2", "SWAP1 YES"),
        ("yxboard;0,0,2;7,7,1;14,0,2;8,8,1;0,14,2;done;yxswap2step3", "SWAP2 NO"),
    ] {
        assert!(
            output(format!("start 15;{script}")).contains(&format!("MESSAGE SWAP2 {reply}")),
            "{script}"
        );
    }
}

#[test]
fn a_rule_that_is_not_played_is_refused() {
    assert_eq!(
        kinds("START 15;INFO rule 8;BEGIN;INFO rule 2;BEGIN;yxshowinfo;BEGIN"),
        "OK ERROR ERROR 1"
    );
}

#[cfg(unix)]
#[test]
fn an_outside_engine_may_suggest_and_end_its_lines_in_any_way() {
    use std::os::unix::fs::PermissionsExt;

    // It fills the top row, and answers only lines that end in CRLF.
    let script = "#!/bin/sh\ncr=$(printf '\\r'); n=0\nwhile read -r line; do case $line in\n\
        START*$cr) printf 'OK\\r';;\n DONE$cr) printf 'message hm\\rSUGGEST %s,0\\r' $n;;\n\
        PLAY*$cr) printf '%s,0\\r\\n' $n; n=$((n+1));;\n esac; done\n";
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("brain");
    std::fs::write(&path, script).unwrap();
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    let line = format!(
        "match engine:{} hard --game gomoku --moves h8,h9,o15,i9,a15,j9 --rounds 1",
        path.display()
    );
    assert_eq!(object(&line)["o"], 1.0);
}
