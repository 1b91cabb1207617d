//! No advice, however bad, gives a false proof, and wins by fours are found at any length.

use std::collections::{HashMap, HashSet};

use tictactoe_core::gomoku::{Board, Cell, CellSet, Rules, Solver};
use tictactoe_core::prover::{Advice, Adviser, Answer, ClubSearch, Player, Question, Search};
use tictactoe_core::{Outcome, Value};

use crate::positions::Random;
use crate::solver::{minimax, quiet_boards};

/// Suggests a move where many lines cross, or now and then any cell at all, legal or not.
struct Careless(Random);

impl Adviser for Careless {
    fn attack(
        &mut self,
        board: &Board,
        refuted: CellSet,
        _: u64,
        spend: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Advice> {
        spend(10);
        let mut any = || Cell::new(self.0.below(board.side() + 1), self.0.below(board.side() + 1));
        let (wild, reply) = (any(), any());
        let sensible = ClubSearch::new(board, &mut [], &mut [], &mut |_| false)
            .favourite(&[], board.legal_moves() - refuted);
        let cell = if self.0.below(8) == 0 { wild } else { sensible }?;
        Some(Advice { cell, reply, chance: 0.5 })
    }

    fn defence(&mut self, board: &Board, spend: &mut dyn FnMut(u64) -> bool) -> Option<Advice> {
        self.attack(board, CellSet::EMPTY, 1, spend)
    }
}

/// The moves after which the advised search proves that the opponent wins, and whether the side to
/// move is proved to win, by which move, or to lose. One search answers them all, so that the proof
/// after a pass is there to cover moves and to be their twin.
fn claims(board: &Board, nodes: u64) -> (CellSet, Option<Cell>, bool) {
    let (mut results, mut proofs, mut stop) = ([0; 1 << 12], vec![0; 1 << 16], |_| false);
    let mut search = ClubSearch::new(board, &mut results, &mut proofs, &mut stop);
    let mut adviser = Careless(Random(nodes));
    let mut ask = |after: &[Cell], attacker, nodes| {
        search.ask_adviser(Question::ever(after, attacker), nodes, &mut adviser)
    };
    let is_lost = ask(&[], Player::Opponent, nodes) != Answer::Unknown;
    let win = if let Answer::Wins { by } = ask(&[], Player::Mover, nodes) { by } else { None };
    let moves = board.children().filter(|(_, next)| next.outcome().is_none()).map(|(cell, _)| cell);
    (
        moves.filter(|&cell| ask(&[cell], Player::Mover, nodes / 100) != Answer::Unknown).collect(),
        win,
        is_lost,
    )
}

fn is_lost(board: &Board) -> bool {
    Solver::new([0; 1 << 10]).solve(board, |nodes| nodes > 300).value == Some(Value::Loss)
}

#[test]
fn every_claim_about_an_endgame_is_that_of_minimax() {
    let mut counts = [0; 3];
    for &rules in Rules::ALL {
        for board in quiet_boards(rules, 7, 8..11)
            .take(25)
            .chain(quiet_boards(rules, 7, 8..11).filter(is_lost).take(2))
        {
            let known = &mut HashMap::new();
            let mut value_after = |cell| -minimax(&board.after(cell).unwrap(), known).value();
            let (losing, win, is_lost) = claims(&board, 20_000);
            assert!(losing.iter().all(|cell| value_after(cell) == Value::Loss), "{board:?}");
            assert!(win.is_none_or(|cell| value_after(cell) == Value::Win), "{board:?}");
            assert!(!is_lost || minimax(&board, known).value() == Value::Loss, "{board:?}");
            counts = [
                counts[0] + losing.len(),
                counts[1] + win.iter().count(),
                counts[2] + usize::from(is_lost),
            ];
        }
    }
    assert!(counts.iter().all(|&count| count > 3), "{counts:?}");
}

/// Plays every move of the loser, who is to move, with no zone and no table. The winner's moves come
/// from the solver, and nothing rests on them being right.
fn loses(board: &Board, seen: &mut HashSet<Board>) -> bool {
    board.outcome().is_none()
        && board.children().all(|(_, next)| {
            let wins_by = |cell, seen: &mut _| {
                let last = next.after(cell).unwrap();
                last.outcome() == Some(Outcome::Win(next.turn())) || loses(&last, seen)
            };
            !next.threats(next.turn()).is_empty()
                || !seen.insert(next)
                || Solver::new([0; 1 << 12])
                    .solve(&next, |_| false)
                    .best_move
                    .is_some_and(|cell| wins_by(cell, seen))
        })
}

#[test]
fn every_win_of_a_middlegame_stands_against_every_defence() {
    let mut count = 0;
    for &rules in Rules::ALL {
        let is_won = |board: &Board| {
            Solver::new([0; 1 << 10]).solve(board, |nodes| nodes > 1000).value == Some(Value::Win)
        };
        let is_slow =
            |board: &Board| is_won(board) && !has_win_by_fours(board, &mut HashSet::new());
        for board in quiet_boards(rules, 8, 20..26).filter(is_slow).take(2) {
            if let (_, Some(cell), _) = claims(&board, 3000) {
                assert!(loses(&board.after(cell).unwrap(), &mut HashSet::new()), "{board:?}");
                count += 1;
            }
        }
    }
    assert!(count >= 3, "only {count} wins were proved");
}

/// Only on a large board does a side with forbidden points have a zone short of the whole board.
#[test]
fn every_move_that_a_zone_covers_loses_when_it_is_searched_by_itself() {
    let mut count = 0;
    for &rules in Rules::ALL {
        for board in quiet_boards(rules, 13, 125..145).take(25) {
            for cell in claims(&board, 3000).0 {
                let value = Solver::new([0; 1 << 14])
                    .solve(&board.after(cell).unwrap(), |nodes| nodes > 3_000_000)
                    .value;
                assert_eq!(value, Some(Value::Win), "{board:?} {cell}");
                count += 1;
            }
        }
    }
    assert!(count > 1000, "only {count} moves were proved to lose");
}

/// A plain depth-first search, by the rules alone.
fn has_win_by_fours(board: &Board, seen: &mut HashSet<Board>) -> bool {
    let attacker = board.turn();
    let mut fours = board.children().filter(|(_, next)| !next.threats(attacker).is_empty());
    !board.threats(attacker).is_empty()
        || seen.insert(*board)
            && fours.any(|(_, next)| {
                next.threats(next.turn()).is_empty()
                    && next.children().all(|(_, last)| has_win_by_fours(&last, seen))
            })
}

#[test]
fn a_win_by_fours_is_found_just_where_a_plain_search_finds_one() {
    let mut counts = [0; 2];
    for &rules in Rules::ALL {
        for board in quiet_boards(rules, 9, 35..45).take(20) {
            let (mut results, mut stop) = ([0; 1 << 12], |_| false);
            let mut search = ClubSearch::new(&board, &mut results, &mut [], &mut stop);
            let is_found =
                search.ask_by_fours(Question::ever(&[], Player::Mover), 1 << 30) != Answer::Unknown;
            assert_eq!(is_found, has_win_by_fours(&board, &mut HashSet::new()), "{board:?}");
            counts[usize::from(is_found)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}
