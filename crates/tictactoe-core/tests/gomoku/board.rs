//! Setting a board up, its text, and its history.

use tictactoe_core::Mark::{O, X};
use tictactoe_core::gomoku::{Board, Rules};
use tictactoe_core::{BoardError, Game, PlayError, mnk};

use crate::positions::{Random, cell, composed};

fn refusal(rules: Rules, side: usize, text: &str) -> String {
    Board::parse(rules, side, text).unwrap_err().to_string()
}

#[test]
fn a_side_is_5_to_20() {
    for side in 0..300 {
        let expected = if (5..=20).contains(&side) { Ok(side) } else { Err(BoardError::Side) };
        assert_eq!(Board::with_side(Rules::Caro, side).map(|board| board.side()), expected);
    }
    assert_eq!(Board::new(Rules::Renju).after(cell("p1")), Err(PlayError::OffBoard));
}

#[test]
fn a_composed_problem_states_its_side_to_move() {
    let grid = "XXX../...../...../...../....O";
    assert!(refusal(Rules::Freestyle, 5, grid).ends_with("the side to move must be stated"));
    for turn in ["x", "o"] {
        let text = format!("{grid} {turn}");
        let board = Board::parse(Rules::Freestyle, 5, &text).unwrap();
        assert_eq!((board.to_string(), board.to_mnk()), (text, None));
    }
}

#[test]
fn play_does_not_go_on_after_a_win() {
    let refused = |text| refusal(Rules::Standard, 5, text);
    assert!(refused("XXXXX/OOOOO/...../...../..... x").contains("two winners"));
    assert!(refused("XXXXX/...../...../...../..... x").contains("O played on after X had won"));
    assert!(refused("XXXXX/...../XXXXX/...../..... o").contains("no single last move"));
    assert_eq!(composed(Rules::Standard, "a1 b1 c1 d1 e1 f1", "", X).outcome(), None);
}

#[test]
fn only_freestyle_squares_are_mnk_boards_too() {
    for shape in ["15,14,5", "15,15,4", "4,4,5"] {
        assert_eq!(Board::from_mnk(&mnk::Board::new(shape.parse().unwrap())), None);
    }
    assert_eq!(Board::new(Rules::Standard).to_mnk(), None);
    let o_starts = mnk::Board::starting_with(mnk::Shape::GOMOKU, O);
    assert_eq!(Board::from_mnk(&o_starts).unwrap().to_mnk(), Some(o_starts));
}

#[test]
fn random_games_survive_text_and_undo_and_match_mnk_in_freestyle() {
    let mut random = Random(2);
    for &rules in Rules::ALL.iter().cycle().take(40) {
        let side = 5 + random.below(8);
        let mut game = Game::new(Board::with_side(rules, side).unwrap());
        let mut twin = game.position().to_mnk();
        while game.outcome().is_none() {
            let (before, moves) = (*game.position(), game.legal_moves());
            let mv = moves.nth(random.below(moves.len())).unwrap();
            game.play(mv).unwrap();
            let board = *game.position();
            assert_eq!(Board::parse(rules, side, &board.to_string()), Ok(board));
            assert!(before.children().any(|child| child == (mv, board)));
            let mut undone = game.clone();
            assert_eq!((undone.undo(), *undone.position()), (Some(mv), before));

            twin = twin.map(|twin| twin.after(mv).unwrap());
            assert_eq!(board.to_mnk(), twin);
            assert!(twin.is_none_or(|twin| Board::from_mnk(&twin) == Some(board)));
        }
        assert!(game.legal_moves().is_empty());
    }
}
