use std::collections::BTreeSet;

use tictactoe_core::terni::{Board, Move, Rules};
use tictactoe_core::{Cell, PlayError};

use super::{all_positions, parse, positions};
use crate::support::{MARKS, Plain, fillings, reachable, read};

fn plain(board: &Board) -> Plain {
    Plain { columns: 3, k: 3, cells: board.marks().to_vec(), turn: board.turn() }
}

fn every_move() -> impl Iterator<Item = Move> {
    let shifts = |from| Cell::ALL.map(|to| Move::Shift { from, to });
    Cell::ALL.map(Move::Place).into_iter().chain(Cell::ALL.into_iter().flat_map(shifts))
}

/// The rules of movement, written the obvious way.
fn plain_moves(rules: Rules, plain: &Plain) -> Vec<Move> {
    let (open, lines) = (plain.moves(), plain.windows());
    let in_hand = plain.cells.iter().filter(|&&cell| cell == Some(plain.turn)).count() < 3;
    let is_barred = |to| rules == Rules::SlideNoCentre && open.len() == 9 && to == 4;
    let is_step = |a, b| {
        lines.iter().flat_map(|line| line.windows(2)).any(|pair| pair == [a, b] || pair == [b, a])
    };
    let is_legal = |mv: &Move| match (mv.origin().map(Cell::index), mv.target().index()) {
        (_, to) if !open.contains(&to) => false,
        (None, to) => in_hand && !is_barred(to),
        (Some(from), to) => {
            let reaches = rules == Rules::Free || is_step(from, to);
            !in_hand && plain.cells[from] == Some(plain.turn) && reaches
        }
    };
    every_move().filter(is_legal).collect()
}

#[test]
fn every_conceivable_move_matches_the_plain_rules() {
    for board in all_positions() {
        let (before, moves) = (plain(&board), board.legal_moves());
        let legal = plain_moves(board.rules(), &before);
        assert_eq!((Vec::from_iter(moves), moves.len()), (legal.clone(), legal.len()), "{board:?}");
        assert_eq!((moves.first(), moves.nth(2)), (legal.first().copied(), legal.get(2).copied()));
        assert_eq!(board.outcome(), before.outcome(), "{board:?}");
        assert_eq!(board.winning_lines().count(), usize::from(legal.is_empty()), "{board:?}");

        for mv in every_move() {
            let (mut next, mut expected) = (board, before.clone());
            if legal.contains(&mv) {
                expected = before.with(before.turn, mv.target().index());
                mv.origin().into_iter().for_each(|from| expected.cells[from.index()] = None);
            }
            assert_eq!([next.play(mv).is_ok(), moves.contains(mv)], [legal.contains(&mv); 2]);
            assert_eq!(plain(&next), expected, "{mv} in {board:?}");
        }
    }
}

#[test]
fn exactly_the_reachable_positions_are_accepted() {
    for &rules in Rules::ALL {
        let with_turns = |marks| MARKS.map(|turn| Board::from_marks_and_turn(rules, marks, turn));
        let accepted: BTreeSet<_> = fillings().flat_map(with_turns).flatten().collect();
        assert_eq!(accepted, positions(rules), "{rules}");

        let by_x = reachable(Board::new(rules));
        let accepted = fillings().flat_map(|marks| Board::from_marks(rules, marks));
        let grids = BTreeSet::from_iter(by_x.iter().map(Board::marks));
        assert_eq!(accepted.filter(|board| by_x.contains(board)).count(), grids.len(), "{rules}");
    }
}

#[test]
fn every_position_reads_back_from_its_text() {
    for board in all_positions() {
        assert_eq!(Board::parse(board.rules(), &board.to_string()), Ok(board));
    }
}

#[test]
fn a_refused_move_names_its_cause() {
    for (rules, position, mv, why) in [
        (Rules::Free, "XXX/OO./...", "9", PlayError::GameOver),
        (Rules::Free, "X../.../...", "1", PlayError::Taken),
        (Rules::Free, "XO./.../...", "1-3", PlayError::MustPlace),
        (Rules::Free, "XO./OX./X.O", "3", PlayError::MustShift),
        (Rules::Free, "XO./OX./X.O", "2-3", PlayError::NotOwnStone),
        (Rules::Free, "XO./OX./X.O", "1-1", PlayError::Taken),
        (Rules::Slide, "XO./OX./X.O", "1-3", PlayError::TooFar),
        (Rules::SlideNoCentre, ".../.../...", "5", PlayError::CentreBarred),
    ] {
        assert_eq!(parse(rules, position).after(read(mv)), Err(why), "{mv} in {position}");
    }
}
