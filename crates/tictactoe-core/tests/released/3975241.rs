//! A user's program, written against release 3975241.

use std::error::Error;

use tictactoe_core::gomoku::{Analysis, Board, Bot, Cell, Forbidden, Rules, Solver};
use tictactoe_core::{
    Difficulty, Game, Mark, Outcome, PlayError, Position, Reason, Strategy, Value, mnk,
};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn after(rules: Rules, moves: &str) -> Result<Board> {
    moves.split(' ').try_fold(Board::new(rules), |board, name| Ok(board.after(name.parse()?)?))
}

#[test]
fn knows_the_rules_of_five_in_a_row() -> Result {
    let (mut board, j8) = (after(Rules::Renju, "h8 a1 i8 o1 j9 a15 j10 o15")?, "j8".parse()?);
    assert_eq!(Vec::from_iter(board.forbidden_points()), [(j8, Forbidden::DoubleThree)]);
    assert_eq!(board.play(j8), Err(PlayError::DoubleThree));
    assert_eq!((board.side(), board.mark_count(), board.legal_moves().len()), (15, 8, 216));
    assert_eq!(("gomoku-standard".parse(), Rules::ALL.len() >= 5), (Ok(Rules::Standard), true));

    let text = "XXX.XX/....../....../....../....../OO.... x";
    let six = |rules| -> Result<_> { Ok(Board::parse(rules, 6, text)?.after("d1".parse()?)?) };
    assert_eq!(six(Rules::Freestyle)?.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(six(Rules::Standard)?.outcome(), None);

    let freestyle = mnk::Board::new(mnk::Shape::GOMOKU).after("h8".parse()?)?;
    assert_eq!(Board::from_mnk(&freestyle).and_then(|board| board.to_mnk()), Some(freestyle));
    assert_eq!(Position::size(&Board::with_side(Rules::Caro, 19)?), (19, 19));
    Ok(())
}

#[test]
fn proves_five_in_a_row() -> Result {
    let (board, mut solver) = (after(Rules::Renju, "h8 a1 i8 a3 j8 a5")?, Solver::new([0; 4096]));
    let solution: mnk::Solution = solver.solve(&board, |nodes| nodes > 1_000_000);
    assert_eq!((solution.value, solution.best_move.is_some()), (Some(Value::Win), true));

    let analysis: Analysis = solver.analyze(&board, |nodes| nodes > 1000);
    let k8: Cell = "k8".parse()?;
    let report: mnk::MoveAnalysis = analysis.moves().find(|it| it.cell == k8).ok_or("no k8")?;
    assert_eq!((analysis.value(), analysis.plies()), (Some(Value::Win), Some(3)));
    assert!(analysis.best_moves().contains(k8) && report.reasons.contains(Reason::Fork));

    assert_eq!(solver.shortest(&board, 9, |_| false).map(|rest| rest.moves().len()), Some(3));
    let rest = solver.variation(&board, |_| false).ok_or("no variation")?;
    assert_eq!(rest.outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(solver.wins_within(&board, 3, &mut |_| false).count(), 2);
    Ok(())
}

#[test]
fn hurries_its_players() -> Result {
    let board = after(Rules::Omok, "a1 a3 b1 b3 c1 c3 d1")?;
    let mut bot = Bot::new(Difficulty::Hard, 1)?;
    assert_eq!(bot.choose_until(&board, |_| true), Some("e1".parse()?));
    assert_eq!(Vec::from_iter(bot.choices_until(&board, |_| true)), [("e1".parse()?, 1.0)]);
    let mut game = Game::new(board);
    game.play(bot.choose(game.position()).ok_or("no move")?)?;

    let wide = mnk::Board::new("20,20,8".parse()?);
    assert!(mnk::Bot::new(Difficulty::Hard, 1)?.choose_until(&wide, |n| n >= 100).is_some());
    Ok(())
}
