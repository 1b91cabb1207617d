//! The words, and not only the values: whatever is said under a small budget must be borne out by a
//! plain search where the board is small, and never contradicted by a longer one where it is large.

use std::collections::HashMap;

use tictactoe_games::{Board, Bot, Game, Level, Limits, Move, Reason, Solver, Value};

use crate::{game, list, plies};

fn limits(nodes: u64) -> Limits<'static> {
    Limits::new().nodes(nodes).memory(1 << 22)
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).unwrap();
    next
}

/// A seeded game that begins after `opening` random moves.
fn played(name: &str, seed: u64, opening: usize, level: Level) -> Game {
    let (mut game, mut random) = (game(name, ""), Bot::new(Level::Random, seed));
    while game.moves().len() < opening {
        game.play(random.choose(&game, limits(0)).unwrap().unwrap()).unwrap();
        if game.outcome().is_some() {
            game.undo();
            game.undo();
        }
    }
    let (mut game, mut bot) = (Game::new(game.board()), Bot::new(level, seed));
    while let Some(mv) = bot.choose(&game, limits(300)).unwrap() {
        game.play(mv).unwrap();
    }
    game
}

/// Plain minimax, with the positions that it has seen.
#[derive(Default)]
struct Truth(HashMap<Board, Option<usize>>);

impl Truth {
    /// A move's value for the side that plays it, and its plies.
    fn of(&mut self, game: &Game, mv: Move) -> (Value, Option<usize>) {
        let plies = plies(&mut after(game, mv), &mut self.0).map(|plies| plies + 1);
        (plies.map_or(Value::Draw, |it| if it % 2 == 1 { Value::Win } else { Value::Loss }), plies)
    }

    fn best(&mut self, game: &Game) -> Value {
        game.legal_moves().into_iter().map(|mv| self.of(game, mv).0).max().unwrap()
    }
}

const SMALL: [(&str, usize); 5] =
    [("4,3,3", 2), ("4,4,3", 6), ("5,4,4", 10), ("5,3,3", 5), ("renju:5", 16)];

#[test]
fn on_a_small_board_every_analysis_and_hint_is_borne_out() {
    let (mut solver, mut partial) = (Solver::new(), 0);
    for (seed, (name, opening)) in (0..30).zip(SMALL.into_iter().cycle()) {
        let (mut game, mut truth) = (played(name, seed, opening, Level::Easy), Truth::default());
        while game.undo().is_some() {
            let best = truth.best(&game);
            for nodes in [0, 100, 100_000] {
                let (analysis, board) =
                    (solver.analyze(&game, limits(nodes)).unwrap(), game.board());
                assert!(analysis.verdict.value.is_none_or(|value| value == best), "{board}");
                partial += usize::from(!analysis.is_best_complete);
                for it in &analysis.moves {
                    let (value, plies) = truth.of(&game, it.mv);
                    let says = |reason| it.reasons.contains(reason);
                    assert!(it.verdict.value.is_none_or(|said| said == value), "{board} {it:?}");
                    assert_eq!(
                        it.verdict.plies.map(usize::from),
                        plies.filter(|&plies| plies <= 4)
                    );
                    assert_eq!(it.is_best, analysis.best.contains(&it.mv));
                    assert!(if it.is_best {
                        value == best
                    } else {
                        value < best || !analysis.is_best_complete
                    });
                    assert_eq!(
                        (says(Reason::Win), says(Reason::Fork)),
                        (plies == Some(1), plies == Some(3))
                    );
                    assert_eq!(says(Reason::AllowFork), plies == Some(4), "{board} {it:?}");
                    assert!(!says(Reason::MissBlock) || plies == Some(2));
                    assert!(!says(Reason::MissWin) || (best == Value::Win && value < best));
                }

                // A hint is never worse than the move that it replaces, nor wrongly called best.
                let hint = solver.hint(&game, seed, limits(nodes)).unwrap().unwrap();
                let choice = Bot::new(Level::Master, seed)
                    .choose(&game, limits(nodes / 2))
                    .unwrap()
                    .unwrap();
                let value = truth.of(&game, hint.mv).0;
                assert!(value >= truth.of(&game, choice).0, "{board}");
                assert!(!hint.is_best || value == best, "{board}");
                assert!(hint.is_best || nodes < 100_000, "{board}");
            }
        }
    }
    assert!(partial > 10, "only {partial} analyses were cut short");
}

#[test]
fn on_a_small_board_every_review_is_borne_out() {
    let (mut solver, mut proved) = (Solver::new(), 0);
    for (seed, (name, opening)) in (0..60).zip(SMALL.into_iter().cycle()) {
        let (whole, mut truth) = (played(name, seed, opening, Level::Easy), Truth::default());
        for nodes in [0, 2000, 1_000_000] {
            let mut game = Game::new(whole.start());
            for it in solver.review(&whole, limits(nodes), &mut |_, _| ()).unwrap().moves {
                let (value, best) = (truth.of(&game, it.mv).0, truth.best(&game));
                assert!(
                    it.verdict.value.is_none_or(|said| said == value)
                        && it.before.is_none_or(|said| said == best)
                );
                for &better in it.better.iter().filter(|_| it.is_better_proved) {
                    let instead = truth.of(&game, better).0;
                    assert!(instead > value && (it.before.is_none() || instead == best), "{it:?}");
                    proved += 1;
                }
                assert_eq!(it.better_line.first(), it.better.first());
                it.better_line.iter().fold(game.clone(), |game, &mv| after(&game, mv));
                game.play(it.mv).unwrap();
                let end = it.threat.iter().fold(game.clone(), |game, &mv| after(&game, mv));
                assert!(
                    it.threat.is_empty()
                        || end.outcome().unwrap().winner() == Some(it.mark.opponent())
                );
            }
        }
    }
    assert!(proved > 100, "only {proved} moves were proved better");
}

#[test]
fn on_a_large_board_a_longer_search_contradicts_nothing() {
    let (mut solver, mut checked) = (Solver::new(), 0);
    let mut value_of = |game: &Game, mv| {
        let next = after(game, mv);
        let ending = next.outcome().map(|outcome| outcome.value_for(game.turn()));
        let value =
            ending.or(solver.solve(&next, limits(100_000)).unwrap().verdict.value.map(|it| -it));
        checked += usize::from(value.is_some());
        value
    };
    for (seed, name) in
        (0..12).zip(["gomoku", "renju", "caro", "omok", "gomoku-standard", "9,9,4"].iter().cycle())
    {
        let whole = played(name, seed, 2, Level::Easy);
        let (mut game, mut quick) = (Game::new(whole.start()), Solver::new());
        for it in quick.review(&whole, limits(300_000), &mut |_, _| ()).unwrap().moves {
            for &better in it.better.iter().filter(|_| it.is_better_proved).take(3) {
                assert!(
                    value_of(&game, better).is_none_or(|value| Some(value) > it.verdict.value),
                    "{it:?}"
                );
            }
            if it.before.is_some() {
                let hint = quick.hint(&game, seed, limits(10_000)).unwrap().unwrap();
                let value = value_of(&game, hint.mv);
                assert!(value.zip(hint.verdict.value).is_none_or(|(long, short)| long == short));
                assert!(!hint.is_best || value.is_none() || value == it.before, "{name} {hint:?}");
            }
            game.play(it.mv).unwrap();
        }
    }
    assert!(checked > 50, "only {checked} claims were checked");
}

#[test]
fn a_proved_draw_does_not_displace_a_move_that_may_win() {
    let (game, mut solver) = (game("9,4,4", "a1 h3"), Solver::new());
    let analysis = solver.analyze(&game, limits(1_000_000)).unwrap();
    let ranks = |value| {
        Vec::from_iter(
            analysis.moves.iter().filter(|it| it.verdict.value == value).map(|it| it.rank),
        )
    };
    assert!(
        ranks(Some(Value::Draw))
            .iter()
            .all(|draw| ranks(None).iter().all(|unknown| unknown <= draw))
    );
    for nodes in [300_000, 2_000_000] {
        assert_eq!(list(solver.hint(&game, 0, limits(nodes)).unwrap().map(|it| it.mv)), "e3");
    }
}

fn reviewed(name: &str, moves: &str) -> Vec<tictactoe_games::MoveReview> {
    Solver::new().review(&game(name, moves), limits(2_000_000), &mut |_, _| ()).unwrap().moves
}

#[test]
fn a_move_that_loses_too_is_not_called_better() {
    let lost = &reviewed("gomoku", "h8 a1 i8 o1 j8 a15")[5];
    assert_eq!((lost.before, list(&lost.better)), (Some(Value::Loss), String::new()));
}

#[test]
fn a_block_on_a_forbidden_point_is_no_fork_and_no_oversight() {
    let moves = reviewed("renju", "i8 e5 j8 i9 h9 f6 h10 g7 a1 h8");
    let reasons = Vec::from_iter(moves[6..9].iter().map(|it| list(it.reasons)));
    assert_eq!(reasons[1..], ["four forbidden-block", "forbidden-block"]);
    assert!(!reasons[0].contains("fork"), "{reasons:?}");
    let slow = Solver::new().analyze(&game("6,5,4", ""), Limits::new()).unwrap().moves[0];
    assert_eq!((slow.verdict.value, list(slow.reasons)), (Some(Value::Loss), "miss-win".into()));
}

#[test]
fn a_line_is_as_long_as_the_search_was_deep() {
    for nodes in (1..=8).map(|n| 8_000 * n) {
        let estimate =
            Solver::new().estimate(&game("renju", "h8 h7 j6"), 1, limits(nodes)).unwrap().unwrap();
        assert!(estimate.best.variation.len() >= estimate.depth as usize, "{estimate:?}");
    }
    for it in
        reviewed("tictactoe", "5 2 1 9 7 3 4").iter().chain(&reviewed("gomoku", "h8 a1 i8 o1"))
    {
        assert!(it.better_line.len() != 1, "{it:?}");
    }
}
