//! What wins, and what is forbidden.

use tictactoe_core::Mark::{O, X};
use tictactoe_core::gomoku::{Board, Forbidden, Rules};
use tictactoe_core::{Outcome, PlayError};

use crate::plain::Plain;
use crate::positions::{Random, cell, composed, list};

fn forbidden_at_h8(rules: Rules, x: &str, o: &str) -> Option<Forbidden> {
    composed(rules, x, o, X).forbidden(cell("h8"))
}

#[test]
fn six_in_a_row_wins_only_in_freestyle_and_for_white_in_renju() {
    let five = "e8 f8 g8 i8 j8";
    for &rules in Rules::ALL {
        let wins = |board: Board| board.threats(board.turn()).contains(cell("h8"));
        assert_eq!(wins(composed(rules, five, "", X)), rules == Rules::Freestyle);
        let white_wins = matches!(rules, Rules::Freestyle | Rules::Renju);
        assert_eq!(wins(composed(rules, "", five, O)), white_wins);
    }
    assert_eq!(forbidden_at_h8(Rules::Renju, five, ""), Some(Forbidden::Overline));
    assert_eq!(forbidden_at_h8(Rules::Omok, five, ""), None);
}

#[test]
fn in_caro_two_stones_close_a_five_and_the_edge_does_not() {
    let threats = |x, o| list(composed(Rules::Caro, x, o, X).threats(X));
    assert_eq!(threats("d8 e8 f8 g8", "c8"), "h8");
    assert_eq!(threats("d8 e8 f8 g8", "c8 i8"), "");
    assert_eq!(threats("a8 b8 c8 d8", "f8"), "e8");
}

#[test]
fn two_fours_may_lie_on_one_line() {
    for x in ["e8 g8 i8 k8", "e8 f8 i8 k8 l8", "d8 e8 f8 j8 k8 l8"] {
        assert_eq!(forbidden_at_h8(Rules::Renju, x, ""), Some(Forbidden::DoubleFour), "{x}");
    }
    assert_eq!(forbidden_at_h8(Rules::Renju, "e8 f8 g8", ""), None);
}

#[test]
fn four_three_is_legal_and_four_three_three_is_not() {
    assert_eq!(forbidden_at_h8(Rules::Renju, "e8 f8 g8 h6 h7", ""), None);
    let three_ways = forbidden_at_h8(Rules::Renju, "e8 f8 g8 h6 h7 i9 j10", "");
    assert_eq!(three_ways, Some(Forbidden::DoubleThree));
}

#[test]
fn a_five_wins_whatever_else_it_makes() {
    let board = composed(Rules::Renju, "d8 e8 f8 g8 h5 h6 h7 h9 h10", "", X);
    let won = board.after(cell("h8")).unwrap();
    assert_eq!(won.outcome(), Some(Outcome::Win(X)));
    let lines = won.winning_lines().map(|line| list(line.ends()));
    assert_eq!(Vec::from_iter(lines), ["d8 h8"]);
}

#[test]
fn a_three_is_none_if_its_straight_four_would_be_forbidden() {
    let threes = "e8 f8 h6 h7";
    assert_eq!(forbidden_at_h8(Rules::Renju, threes, ""), Some(Forbidden::DoubleThree));
    // The row's only straight four is at g8, which now also makes a four in its column.
    assert_eq!(forbidden_at_h8(Rules::Renju, &format!("{threes} g10 g11 g12"), ""), None);
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    let mut board = composed(Rules::Omok, "", "f8 g8 h6 h7", O);
    let before = board;
    let error = board.play(cell("h8")).unwrap_err();
    assert_eq!((error, board), (PlayError::DoubleThree, before));
    assert_eq!(error.to_string(), "the move is forbidden: double-three");
}

#[test]
fn a_side_with_only_forbidden_cells_left_draws() {
    let grid = "XXX.XX/OOXXOO/XXOOXX/OOXXOO/XXOOXX/OOXXOO";
    let board = |turn| Board::parse(Rules::Renju, 6, &format!("{grid} {turn}")).unwrap();
    assert_eq!(board(X).outcome(), Some(Outcome::Draw));
    assert_eq!(Vec::from_iter(board(X).forbidden_points()), [(cell("d1"), Forbidden::Overline)]);
    assert_eq!(list(board(O).legal_moves()), "d1");
}

#[test]
fn crowded_boards_agree_with_the_plain_rules() {
    let mut random = Random(1);
    let (mut reasons, mut false_threes) = (Vec::new(), 0);
    for round in 0..600 {
        let rules =
            [Rules::ALL[round / 2 % 5], [Rules::Renju, Rules::Omok][round / 2 % 2]][round % 2];
        let turn = if rules == Rules::Renju && round % 2 == 1 { X } else { random.mark() };
        let (side, shares) = (5 + random.below(16), [15 + random.below(25), random.below(25)]);
        let board = random.board(rules, side, turn, shares);
        let mut plain = Plain::of(&board);
        let (legal, threats) = (board.legal_moves(), board.threats(turn));
        let mut points = Vec::new();
        for cell in plain.empty_cells() {
            let (wins, forbidden) = (plain.wins(turn, cell), plain.forbidden(turn, cell));
            let won = board.after(cell).map(|next| next.outcome() == Some(Outcome::Win(turn)));
            assert_eq!(won, forbidden.map_or(Ok(wins), |why| Err(why.into())), "{cell} {board:?}");
            assert_eq!((threats.contains(cell), legal.contains(cell)), (wins, forbidden.is_none()));
            points.extend(forbidden.map(|why| (cell, why)));
        }
        assert_eq!(Vec::from_iter(board.forbidden_points()), points, "{board:?}");
        reasons.extend(points.into_iter().map(|(_, why)| why));
        false_threes += plain.false_threes;
    }
    for reason in [Forbidden::Overline, Forbidden::DoubleFour, Forbidden::DoubleThree] {
        assert!(reasons.iter().filter(|&&seen| seen == reason).count() > 100, "{reason}");
    }
    assert!(false_threes > 1_000, "the recursive case came up only {false_threes} times");
}
