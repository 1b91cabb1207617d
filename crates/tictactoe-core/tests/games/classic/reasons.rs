use tictactoe_core::{Board, PlayError, Reason, Reasons, Score, Value, minimax};

use crate::support::{list, open_boards, read};

/// Every legal move of every position: the boards around it, its score and its reasons.
fn moves() -> impl Iterator<Item = (Board, Board, Score, Reasons)> {
    open_boards().flat_map(|board| {
        minimax::move_scores(&board).map(move |(cell, score)| {
            (board, board.after(cell).unwrap(), score, minimax::reasons(&board, cell).unwrap())
        })
    })
}

#[test]
fn no_reason_contradicts_the_solver() {
    for (board, next, score, reasons) in moves() {
        let (mover, opponent) = (board.turn(), next.turn());
        let was_won = minimax::solve(&board).value() == Value::Win;
        let loses_at_once = score == Score::Loss { plies: 2 };
        let blocks = next.threats(opponent).len() < board.threats(opponent).len();
        let could_be_forked =
            board.threats(opponent).is_empty() && !board.forks(opponent).is_empty();
        for &reason in Reason::ALL {
            let applies = match reason {
                _ if score == (Score::Win { plies: 1 }) => reason == Reason::Win,
                Reason::Block => blocks,
                Reason::Fork => score == Score::Win { plies: 3 },
                Reason::StopFork => could_be_forked && score >= Score::Draw,
                Reason::Force => next.threats(mover).len() == 1 && !loses_at_once,
                Reason::MissWin => was_won && score.value() != Value::Win,
                Reason::MissBlock => loses_at_once && !blocks,
                Reason::AllowFork => score.value() == Value::Loss && !loses_at_once,
                _ => false,
            };
            assert_eq!(reasons.contains(reason), applies, "{reason} from {board} to {next}");
        }
    }
}

#[test]
fn a_move_that_gives_value_away_says_how() {
    let faults = [Reason::MissWin, Reason::MissBlock, Reason::AllowFork];
    for (board, next, score, reasons) in moves() {
        if score.value() < minimax::solve(&board).value() {
            assert!(reasons.iter().any(|why| faults.contains(&why)), "from {board} to {next}");
        }
    }
}

#[test]
fn well_known_moves() {
    for (position, cell, expected) in [
        (".../.../...", "1", ""),
        ("XX./OO./...", "3", "win"),
        ("XX./OO./...", "9", "miss-win miss-block"),
        ("X../.O./..X", "2", "stop-fork force"),
        ("X../.O./..X", "3", "force allow-fork"),
        ("X.O/.O./..X", "7", "block fork"),
        (".../.../O.X", "5", "force miss-win"),
    ] {
        let reasons = minimax::reasons(&read(position), read(cell)).unwrap();
        assert_eq!(list(reasons), expected, "{cell} in {position}");
    }
}

#[test]
fn an_illegal_move_has_an_error_instead() {
    assert_eq!(minimax::reasons(&read("X../.../..."), read("1")), Err(PlayError::Taken));
    assert_eq!(minimax::reasons(&read("XXX/OO./..."), read("9")), Err(PlayError::GameOver));
}
