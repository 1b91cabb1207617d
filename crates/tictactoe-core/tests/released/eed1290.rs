//! A user's program, written against release eed1290.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;

use tictactoe_core::minimax::{self, Method};
use tictactoe_core::{
    Board, BoardError, Bot, Cell, CellSet, Difficulty, Game, Line, Mark, Odds, Outcome,
    ParseBoardError, PlayError, Policy, Position, Reason, Rule, Score, Strategy, Symmetry, Value,
    Weights, mnk, terni,
};

type Result = std::result::Result<(), Box<dyn Error>>;

fn names(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn solves_and_plays_tic_tac_toe() -> Result {
    let mut board: Board = "X.O/.O./..X".parse()?;
    assert_eq!((size_of::<Board>(), board.turn(), board.mark_count()), (4, Mark::X, 4));
    assert_eq!(minimax::solve(&board), Score::Win { plies: 3 });
    let best = Cell::from_number(7).unwrap();
    assert_eq!(minimax::best_moves(&board), CellSet::from(best));
    assert_eq!(Vec::from_iter(minimax::reasons(&board, best)?), [Reason::Block, Reason::Fork]);
    assert_eq!(minimax::move_scores(&board).len(), 5);
    assert_eq!(Rule::first_for(&board).map(|(_, cells)| cells), Some(best.into()));
    for &method in Method::ALL {
        let search = minimax::search(&board, method);
        assert_eq!((search.score, search.best_move), (Score::Win { plies: 3 }, Some(best)));
    }

    let mut bot = Bot::new(Difficulty::Hard, 42);
    while let Some(cell) = bot.choose(&board) {
        board.play(cell)?;
    }
    assert!(board.winning_lines().all(|line| Line::ALL.contains(&line)));
    // These enums are exhaustive, so a new variant would break this program.
    let value = match board.outcome().unwrap() {
        Outcome::Win(Mark::X) => Value::Win,
        Outcome::Win(Mark::O) => Value::Loss,
        Outcome::Draw => Value::Draw,
    };
    assert_eq!(value, Value::Win);
    Ok(())
}

#[test]
fn counts_and_indexes() -> Result {
    let counts = minimax::count(&Board::new());
    assert_eq!((counts.nodes, counts.games.total(), counts.games.x), (549_946, 255_168, 131_184));
    assert_eq!((counts.positions.total, counts.unique_positions.total), (5478, 765));
    assert_eq!((Board::COUNT, Board::COUNT_PER_STARTER), (10_956, 5478));
    assert!(Board::all().all(|board| Board::from_index(board.index()) == Some(board)));
    let classes: HashSet<_> = Board::all().map(|board| board.canonical()).collect();
    assert_eq!(classes.len(), 2 * 765);

    let board: Board = "XO./.../...".parse()?;
    assert_eq!(board.legal_moves().bits(), 0b111_111_100);
    assert_eq!(BTreeSet::from(Symmetry::ALL.map(|turn| board.transformed(turn))).len(), 8);
    Ok(())
}

#[test]
fn brings_its_own_players() -> Result {
    struct Anywhere;
    impl Policy for Anywhere {
        fn weights(&self, board: &Board) -> Weights {
            Weights::uniform(board.legal_moves())
        }
    }
    let odds = Odds::between(&Anywhere, &Difficulty::Random, &Board::new());
    assert!((odds.of(Outcome::Win(Mark::X)) - 737.0 / 1260.0).abs() < 1e-12);

    struct FirstFree;
    impl<P: Position> Strategy<P> for FirstFree {
        fn choose(&mut self, position: &P) -> Option<P::Move> {
            position.legal_moves().into_iter().next()
        }
    }
    let mut boxed: Box<dyn Strategy> = Box::new(FirstFree);
    let mut closure = |board: &Board| board.legal_moves().first();
    let mut game = Game::new(Board::new());
    assert_eq!(game.play_out(boxed.as_mut(), &mut closure)?, Some(Outcome::Win(Mark::X)));
    assert_eq!(names(game.moves()), "1 2 3 4 5 6 7");
    assert_eq!((game.undo(), game.positions().count()), (Cell::from_number(7), 7));

    let mut wide = Game::new(mnk::Board::new("4,4,3".parse()?));
    wide.play_out(&mut FirstFree, &mut FirstFree)?;
    assert_eq!(wide.position().to_string(), "XOXO/XOXO/X.../....");
    Ok(())
}

#[test]
fn tells_errors_apart() -> Result {
    let mut board: Board = "X../.../...".parse()?;
    assert_eq!(board.play("1".parse()?), Err(PlayError::Taken));
    let error = |text: &str| text.parse::<Board>().unwrap_err();
    assert!(matches!(error("X?./.../..."), ParseBoardError::Symbol { found: '?', .. }));
    assert!(matches!(
        error("XXX/.../..."),
        ParseBoardError::Impossible(BoardError::Counts { x: 3, o: 0, .. })
    ));
    assert_eq!(mnk::Bot::new(Difficulty::Rules, 1).unwrap_err().difficulty, Difficulty::Rules);
    assert!(mnk::Shape::new(21, 3, 3).is_err());
    Ok(())
}

#[test]
fn proves_m_n_k_games() -> Result {
    let mut solver = mnk::Solver::new(vec![0 as mnk::Slot; 1 << 16]);
    for (shape, value) in [("4,3,3", Value::Win), ("4,4,4", Value::Draw), ("6,5,4", Value::Win)] {
        let solution: mnk::Solution = solver.solve(&mnk::Board::new(shape.parse()?), |_| false);
        let copy = solution;
        assert_eq!((solution.value, copy.best_move.is_some()), (Some(value), true));
    }
    assert_eq!("gomoku".parse(), Ok(mnk::Shape::GOMOKU));

    let board = mnk::Board::parse("4,4,3".parse()?, "XX../OO../..../....")?;
    let analysis = mnk::Solver::new([0; 64]).analyze(&board, |_| false);
    assert_eq!((analysis.value(), analysis.plies()), (Some(Value::Win), Some(1)));
    let win: mnk::Cell = "c1".parse()?;
    assert!(analysis.moves().any(|mv| mv.cell == win && mv.reasons.contains(Reason::Win)));
    assert_eq!(board.threats(Mark::X), mnk::CellSet::from(win));
    let mut bot = mnk::Bot::new(Difficulty::Normal, 7)?;
    assert_eq!(Vec::from_iter(bot.choices(&board)), [(win, 1.0)]);
    assert_eq!(bot.choose(&board), Some(win));
    assert_eq!(names(board.after(win)?.winning_lines().flat_map(mnk::Line::cells)), "a1 b1 c1");
    Ok(())
}

#[test]
fn plays_terni_lapilli() -> Result {
    let (solver, board) = (terni::Solver::new(), terni::Board::new(terni::Rules::Slide));
    assert_eq!(solver.solve(&board), Score::Win { plies: 9 });
    assert_eq!(names(solver.best_moves(&board)), "5");

    let mut game = Game::new(board);
    for mv in "5 9 3 7 6 2 5-8 2-1 8-5 1-2 5-8 2-1 8-5 1-2".split(' ') {
        game.play(mv.parse::<terni::Move>()?)?;
    }
    assert_eq!((game.outcome(), game.position().outcome()), (Some(Outcome::Draw), None));

    let mut x = terni::Bot::new(Difficulty::Hard, 1)?;
    let mut o = terni::Bot::new(Difficulty::Hard, 2)?;
    assert_eq!(Game::new(board).play_out(&mut x, &mut o)?, Some(Outcome::Win(Mark::X)));
    Ok(())
}

#[cfg(feature = "serde")]
#[test]
fn opens_what_it_saved() -> Result {
    fn reopens<T: serde::Serialize + serde::de::DeserializeOwned>(json: &str) -> Result {
        assert_eq!(serde_json::to_string(&serde_json::from_str::<T>(json)?)?, json);
        Ok(())
    }
    reopens::<Game>(r#"{"start":".../.../... o","moves":["5","1"]}"#)?;
    reopens::<Game<mnk::Board>>(r#"{"start":"4,2,3 ..../....","moves":["b1","d2"]}"#)?;
    reopens::<Game<terni::Board>>(r#"{"start":"terni-slide XO./OX./XO.","moves":["5-6"]}"#)?;
    reopens::<[Score; 2]>(r#"[{"win":{"plies":3}},"draw"]"#)?;
    reopens::<(Mark, Outcome, Difficulty, Reason)>(r#"["O","draw","hard","stop-fork"]"#)
}
