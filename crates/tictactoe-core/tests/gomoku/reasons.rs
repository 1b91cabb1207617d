//! What an analysis says of each move with no search, against the rules alone.

use std::collections::HashSet;

use tictactoe_core::Reason;
use tictactoe_core::gomoku::{Board, Rules, Solver};

use crate::plain::Plain;
use crate::positions::Random;
use crate::solver::is_decided;

/// Whether the side to move faces several fours, and loses to them.
fn is_forked(board: &Board) -> bool {
    board.threats(board.turn().opponent()).len() > 1 && is_decided(board, 2)
}

#[test]
fn every_reason_and_every_short_length_follows_from_the_rules() {
    let mut seen = HashSet::new();
    for &rules in Rules::ALL {
        let mut random = Random(rules as u64);
        for round in 0..60 {
            let turn = random.mark();
            let board = random.board(rules, 8, turn, [[34, 26], [22, 38]][round % 2]);
            let (dangers, mut plain) = (board.threats(turn.opponent()), Plain::of(&board));
            for mv in Solver::new([0; 0]).analyze(&board, |_| true).moves() {
                let (next, says) = (board.after(mv.cell).unwrap(), |it| mv.reasons.contains(it));
                let plies = (1..=4).find(|plies| is_decided(&next, plies - 1));
                let context = format!("{board:?} {mv:?}");
                assert_eq!(mv.plies.map(usize::from), plies, "{context}");
                seen.extend(mv.reasons);
                if plies == Some(1) {
                    continue;
                }

                let allows_fork = plies == Some(4) && next.children().any(|(_, it)| is_forked(&it));
                assert_eq!(
                    (says(Reason::Fork), says(Reason::AllowFork)),
                    (is_forked(&next), allows_fork),
                    "{context}"
                );
                let cannot_block = dangers.len() == 1 && (dangers & board.legal_moves()).is_empty();
                let forbids_block = plies == Some(3) && !is_forked(&next);
                assert_eq!(
                    says(Reason::ForbiddenBlock),
                    cannot_block || forbids_block,
                    "{context}"
                );
                assert!(
                    !says(Reason::MissBlock) || (plies == Some(2) && !cannot_block),
                    "{context}"
                );

                // The plain threes are those of the rules that have forbidden points.
                if rules.restricts(turn) {
                    let expected = match plain.shapes(turn, mv.cell) {
                        (0, 0) => None,
                        (0, _) => Some(Reason::OpenThree),
                        (_, 0) => Some(Reason::Four),
                        _ => Some(Reason::FourThree),
                    };
                    let terms =
                        [Reason::OpenThree, Reason::Four, Reason::FourThree, Reason::DoubleThree];
                    assert_eq!(terms.into_iter().find(|&it| says(it)), expected, "{context}");
                }
            }
        }
    }
    let missing = Vec::from_iter(Reason::ALL.iter().filter(|reason| !seen.contains(reason)));
    assert_eq!(missing, [&Reason::StopFork, &Reason::AllowWin, &Reason::OwnLine]);
}

#[test]
fn a_three_is_open_only_if_it_can_become_a_four_that_nothing_stops() {
    use crate::positions::{cell, composed, list};

    let reasons = |rules, x, o| {
        let analysis =
            Solver::new([0; 0]).analyze(&composed(rules, x, o, tictactoe_core::Mark::X), |_| true);
        list(analysis.moves().find(|mv| mv.cell == cell("h8")).unwrap().reasons)
    };
    assert_eq!(reasons(Rules::Freestyle, "f8 g8 h6 h7", ""), "double-three");
    assert_eq!(reasons(Rules::Freestyle, "f8 g8", "e8"), "");
    assert_eq!(reasons(Rules::Freestyle, "f8 g8", "d8 k8"), "open-three");
    assert_eq!(reasons(Rules::Caro, "f8 g8", "d8 k8"), "");
}
