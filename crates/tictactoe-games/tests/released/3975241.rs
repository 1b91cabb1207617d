//! A user's program, written against release 3975241.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tictactoe_games::{
    Analysis, Board, Bot, Error, Estimate, Forbidden, Game, Level, Limits, Mark, MoveAnalysis,
    MoveError, Outcome, PlayError, Proof, ProveError, Proving, Puzzles, Reason, Review, Rows, Save,
    Shortest, Solution, Solver, Study, TreeMethod, Value, Variant, tree,
};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn game(name: &str, moves: &str) -> Result<Game> {
    let mut game = Game::new(Board::new(name.parse()?));
    moves.split_whitespace().try_for_each(|name| game.play_named(name))?;
    Ok(game)
}

fn names(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn plays_a_game_chosen_by_name() -> Result {
    let variant: Variant = "4x3x3".parse()?;
    assert_eq!((variant.to_string(), variant.size(), variant.k()), ("4,3,3".into(), (4, 3), 3));
    assert_eq!(variant.with_rows(Rows::Bottom).parse_move("a1")?.target(), 8);
    assert_eq!(Board::parse("4,2,3".parse()?, "xo../.x..")?.turn(), Mark::O);
    assert!("9,9,5".parse::<Variant>()?.levels().contains(&Level::Master));

    let mut renju = game("renju", "h8 a1 i8 o1 j9 a15 j10 o15")?;
    let forbidden = vec![(renju.variant().parse_move("j8")?, Forbidden::DoubleThree)];
    assert_eq!(renju.board().forbidden_points(), Some(forbidden));
    assert_eq!(renju.play_named("h8"), Err(MoveError::Illegal(PlayError::Taken)));
    assert_eq!(names(renju.undo()), "o15");
    assert_eq!(renju.board().tictactoe(), Err(Error::OnlyTicTacToe));

    let (mut terni, mut bot) = (game("terni", "")?, Bot::new("hard".parse()?, 42));
    while let Some(mv) = bot.choose(&terni, Limits::new())? {
        terni.play(mv)?;
    }
    assert_eq!((terni.outcome(), bot.level(), bot.seed()), (Some(Outcome::Draw), Level::Hard, 42));
    Ok(())
}

#[test]
fn saves_and_loads() -> Result {
    let mut save = Save::default();
    (save.start, save.moves) = (Some("4,2,3 ..../....".into()), vec!["b1".into()]);
    let json = r#"{"game":"4,2,3","position":"..../....","moves":["b1"]}"#;
    assert_eq!(serde_json::from_str::<Game>(json)?, Game::load(&save)?);
    assert_eq!(serde_json::to_string(&Game::load(&save)?)?, json);
    assert_eq!(serde_json::to_string(&Game::load(&save)?.moves())?, r#"["b1"]"#);
    Ok(())
}

#[test]
fn solves_within_limits() -> Result {
    let (mut solver, small) = (Solver::new(), game("4,3,3", "")?);
    let limits = Limits::new().nodes(100_000).memory(1 << 20).threads(NonZeroUsize::MIN);
    let Solution { verdict, best_move, .. } = solver.solve(&small, limits)?;
    assert_eq!((verdict.winner(Mark::X), best_move.is_some()), (Some(Mark::X), true));
    let Shortest { verdict, variation, defence, .. } = solver.shortest(&small, 12, limits)?;
    assert_eq!((verdict.to_string(), variation.len(), defence), ("win in 7".into(), 7, None));
    assert!(solver.variation(&small, limits)?.len() >= 7);

    let fork = game("tictactoe", "1 3 9 5")?;
    let Analysis { verdict, best, moves, .. } = solver.analyze(&fork, Limits::new())?;
    assert_eq!((verdict.plies, names(&best), moves.len()), (Some(3), "7".into(), 5));
    let MoveAnalysis { mv, reasons, rank, .. } = solver.hint(&fork, 0, limits)?.ok_or("no hint")?;
    assert_eq!(
        (mv, Vec::from_iter(reasons), rank),
        (best[0], vec![Reason::Block, Reason::Fork], 0)
    );

    let cancelled = AtomicBool::new(true);
    let stop = |_nodes| cancelled.load(Ordering::Relaxed);
    let limits = Limits::new().time(Duration::from_secs(60)).stop(&stop);
    assert_eq!(solver.solve(&game("gomoku", "")?, limits)?.verdict.value, None);
    Ok(())
}

#[test]
fn estimates_reviews_and_sets_puzzles() -> Result {
    let (mut solver, limits) = (Solver::new(), Limits::new().nodes(5000).memory(1 << 20));
    let open = game("renju", "h8 h9")?;
    let Estimate { best, others, .. } = solver.estimate(&open, 2, limits)?.ok_or("no estimate")?;
    assert!(best.variation[0] == best.mv && best.win_chance >= others[0].win_chance);
    let Study { analysis, estimate, choices, .. } =
        solver.study(&open, Some(&mut Bot::new(Level::Normal, 0)), limits)?;
    assert!(analysis.verdict.value.is_none() && estimate.is_some() && !choices.is_empty());

    let lost = game("tictactoe", "5 2 1 9 7 3 4")?;
    let Review { turning_point, moves, .. } =
        solver.review(&lost, Limits::new(), &mut |_, _| ())?;
    assert_eq!(turning_point.map(|point| (point.number, point.is_proved)), Some((2, true)));
    assert_eq!((names(&moves[1].better), moves[1].is_better_proved), ("1 3 7 9".into(), true));

    let puzzle = Puzzles::new(Variant::default(), 1).find(Limits::new())?.ok_or("no puzzle")?;
    assert_eq!((puzzle.variation.len(), puzzle.board.outcome()), (3, None));
    assert_eq!(tree(&Board::new(Variant::default()), TreeMethod::AlphaBeta, 9)?.len(), 18_297);
    Ok(())
}

#[test]
fn writes_a_certificate() -> Result {
    let proving = Proving::new().certificate(true).checkpoint(None);
    let Proof { solution, variation, certificate, .. } =
        proving.prove(&game("4,3,3", "")?, Limits::new())?;
    assert_eq!((solution.verdict.value, variation.len() % 2), (Some(Value::Win), 1));
    assert!(certificate.is_some_and(|bytes| bytes.starts_with(b"mnkproof")));
    assert_eq!(proving.prove(&game("renju", "")?, Limits::new()), Err(ProveError::Unsupported));
    Ok(())
}
