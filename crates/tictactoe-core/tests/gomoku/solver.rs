//! The solver, against a plain minimax that knows only `Board::children`.

use std::collections::HashMap;

use tictactoe_core::gomoku::{Board, Rules, Solver};
use tictactoe_core::{Mark, Outcome, Score, Value};

use crate::positions::{Random, cell, composed, list};

fn solver() -> Solver<Vec<u64>> {
    Solver::new(vec![0x5555_5555_5555_5555; 1 << 14])
}

fn earlier(score: Score) -> Score {
    match score {
        Score::Win { plies } => Score::Loss { plies: plies + 1 },
        Score::Draw => Score::Draw,
        Score::Loss { plies } => Score::Win { plies: plies + 1 },
    }
}

pub fn minimax(board: &Board, known: &mut HashMap<Board, Score>) -> Score {
    match board.outcome() {
        Some(Outcome::Draw) => Score::Draw,
        Some(Outcome::Win(_)) => Score::Loss { plies: 0 },
        None if known.contains_key(board) => known[board],
        None => {
            let best = board.children().map(|(_, next)| earlier(minimax(&next, known))).max();
            *known.entry(*board).or_insert(best.unwrap())
        }
    }
}

/// Whether the side to move wins within these odd plies, or loses within these even ones.
pub fn is_decided(board: &Board, plies: usize) -> bool {
    match (board.outcome(), plies) {
        (Some(outcome), _) => outcome != Outcome::Draw && plies.is_multiple_of(2),
        (None, 0) => false,
        (None, 1) => !board.threats(board.turn()).is_empty(),
        (None, _) if plies % 2 == 1 => {
            board.children().any(|(_, next)| is_decided(&next, plies - 1))
        }
        (None, _) => board.children().all(|(_, next)| is_decided(&next, plies - 1)),
    }
}

/// Positions in which nobody can make five at once, with this many empty cells.
pub fn quiet_boards(
    rules: Rules,
    side: usize,
    empty: std::ops::Range<usize>,
) -> impl Iterator<Item = Board> {
    let mut random = Random(rules as u64 + 100 * side as u64);
    std::iter::repeat_with(move || {
        let (mut marks, mut board) = (vec![None; side * side], None);
        let (turn, wanted) = (random.mark(), empty.start + random.below(empty.len()));
        let share_of_x = 35 + random.below(30);
        for _ in 0..20 * side * side {
            let (index, before) = (random.below(side * side), marks.clone());
            marks[index] = Some(if random.below(100) < share_of_x { Mark::X } else { Mark::O });
            let is_quiet = |board: &Board| {
                board.outcome().is_none()
                    && (board.threats(Mark::X) | board.threats(Mark::O)).is_empty()
            };
            match Board::from_marks_and_turn(rules, side, marks.clone(), turn).ok().filter(is_quiet)
            {
                Some(next) if side * side - next.mark_count() == wanted => return Some(next),
                Some(next) => board = Some(next),
                None => marks = before,
            }
        }
        board.filter(|board| side * side - board.mark_count() < empty.end)
    })
    .flatten()
}

#[test]
fn every_value_and_length_of_an_endgame_is_that_of_minimax() {
    let mut values = HashMap::new();
    for &rules in Rules::ALL {
        let mut random = Random(rules as u64);
        let boards = std::iter::repeat_with(|| random.board(rules, 7, Mark::X, [46, 34]));
        let boards =
            boards.filter(|board| board.mark_count() > 40 && board.threats(Mark::X).is_empty());
        for board in boards.take(60).chain(quiet_boards(rules, 6, 7..10).take(15)) {
            let known = &mut HashMap::new();
            let score = minimax(&board, known);
            let mut of_move = |cell| earlier(minimax(&board.after(cell).unwrap(), known));
            *values.entry(score.value()).or_insert(0) += 1;

            let solution = solver().solve(&board, |_| false);
            assert_eq!(solution.value, Some(score.value()), "{board:?}");
            assert_eq!(of_move(solution.best_move.unwrap()).value(), score.value(), "{board:?}");
            for mv in solver().analyze(&board, |_| false).moves() {
                assert_eq!(mv.value, Some(of_move(mv.cell).value()), "{board:?} {}", mv.cell);
                assert!(mv.plies.is_none_or(|plies| of_move(mv.cell).plies() == Some(plies)));
            }
            let shortest = solver().shortest(&board, 49, |_| false);
            assert_eq!(shortest.map(|game| game.moves().len() as u16), score.plies(), "{board:?}");
            let ending = solver().variation(&board, |_| false).and_then(|game| game.outcome());
            assert_eq!(
                ending.map_or(Value::Draw, |end| end.value_for(board.turn())),
                score.value()
            );
        }
    }
    assert!(values.len() == 3 && values.values().all(|&count| count > 20), "{values:?}");
}

/// On these boards there is room outside a relevance zone, and the plain search tries it all.
#[test]
fn the_fastest_win_in_a_middlegame_is_that_of_a_plain_search() {
    let mut lengths = HashMap::new();
    for &rules in Rules::ALL {
        for board in quiet_boards(rules, 7, 22..28).take(12) {
            let plies = (1..=5).find(|&plies| is_decided(&board, plies));
            let shortest = solver().shortest(&board, 5, |_| false);
            assert_eq!(shortest.map(|game| game.moves().len()), plies, "{board:?}");
            let mut wins = Vec::from_iter(solver().wins_within(&board, 3, &mut |_| false));
            wins.sort();
            let plain = board.children().filter(|(_, next)| is_decided(next, 2));
            assert_eq!(list(wins), list(plain.map(|(cell, _)| cell)), "{board:?}");
            *lengths.entry(plies).or_insert(0) += 1;
        }
    }
    assert!(
        [None, Some(3), Some(5)].iter().all(|plies| lengths.contains_key(plies)),
        "{lengths:?}"
    );
}

/// A loss rests on a zone. So each move of the loser, inside it or not, must be shown to lose.
#[test]
fn every_move_of_a_lost_position_loses_when_it_is_searched_by_itself() {
    for &rules in Rules::ALL {
        let is_lost =
            |board: &Board| solver().solve(board, |nodes| nodes > 500).value == Some(Value::Loss);
        for board in quiet_boards(rules, 11, 75..90).filter(is_lost).take(12) {
            for (cell, next) in board.children() {
                let value = solver().solve(&next, |nodes| nodes > 5_000_000).value;
                assert_eq!(value, Some(Value::Win), "{board:?} {cell}");
            }
        }
    }
}

#[test]
fn white_wins_at_renju_by_a_four_whose_block_is_forbidden() {
    let board = |rules| composed(rules, "h8 i8 j9 j10 o3", "n4 m5 l6", Mark::O);
    let game = solver().shortest(&board(Rules::Renju), 3, |_| false).unwrap();
    assert_eq!(list([game.moves()[0], game.moves()[2]]), "k7 j8");
    assert!(solver().shortest(&board(Rules::Standard), 3, |_| false).is_none());
}

#[test]
fn two_points_for_five_do_not_win_at_caro_if_one_stone_closes_the_line() {
    let value = |rules| {
        let analysis = solver().analyze(&composed(rules, "e8 f8 g8", "j8", Mark::X), |_| true);
        analysis.moves().find(|mv| mv.cell == cell("h8")).unwrap().value
    };
    assert_eq!((value(Rules::Standard), value(Rules::Caro)), (Some(Value::Win), None));
}

#[test]
fn a_win_by_threats_is_proved_and_an_even_position_is_unknown() {
    for &rules in Rules::ALL {
        let board = composed(rules, "h8 i8 h9 j10 g10", "a1 a3 o1 o3 a15", Mark::X);
        let game = solver().variation(&board, |nodes| nodes > 5_000_000).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)), "{rules}");
        let even = solver().solve(&composed(rules, "h8", "h9", Mark::X), |nodes| nodes > 2000);
        assert_eq!((even.value, even.best_move), (None, None));
    }
}
