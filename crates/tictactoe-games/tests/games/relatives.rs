//! The relatives' answers and players, against plain searches.

use std::collections::HashMap;

use tictactoe_games::learning::{board_of, key, observe, plane_count, symmetries};
use tictactoe_games::{
    Board, Bot, Game, Level, Limits, Mark, Outcome, Puzzles, Reason, Solver, Value,
};

use crate::{game, list, plies};

const NAMES: [&str; 4] = ["misere", "vanishing", "ultimate", "qubic"];

/// Plays on to the end, with these levels for X and O.
fn play_out(mut game: Game, levels: [Level; 2], seed: u64) -> Game {
    let mut bots = levels.map(|level| Bot::new(level, seed));
    while let Some(mv) =
        bots[game.turn() as usize].choose(&game, Limits::new().nodes(20_000)).unwrap()
    {
        game.play(mv).unwrap();
    }
    game
}

/// The value by plain minimax over the game's own history, where a line longer than `depth` is a draw.
fn value_within(game: &mut Game, depth: u16) -> Value {
    if let Some(outcome) = game.outcome() {
        return outcome.value_for(game.turn());
    }
    let moves = if depth == 0 { Vec::new() } else { game.legal_moves() };
    let values = moves.into_iter().map(|mv| {
        game.play(mv).unwrap();
        let value = -value_within(game, depth - 1);
        game.undo();
        value
    });
    values.max().unwrap_or(Value::Draw)
}

#[test]
fn the_small_games_have_their_known_values() {
    for (name, verdict, best) in [("misere", "draw", "5"), ("vanishing", "win in 13", "2 4 6 8")] {
        let analysis = Solver::new().analyze(&game(name, ""), Limits::new()).unwrap();
        assert_eq!(
            (analysis.verdict.to_string(), list(analysis.best)),
            (verdict.into(), best.into())
        );
    }
    let shortest = Solver::new().shortest(&game("misere", "8"), 9, Limits::new()).unwrap();
    assert_eq!((shortest.verdict.to_string(), shortest.variation.len()), ("win in 8".into(), 8));
    let analysis = Solver::new().analyze(&game("misere", "1 4 2 5"), Limits::new()).unwrap();
    assert!(analysis.moves[0].reasons.contains(Reason::OwnLine));
}

#[test]
fn tables_agree_with_plain_minimax_over_the_history() {
    let cycle = "1 2 3 5 4 7 6 9 ".repeat(3);
    let mut games = vec![game("vanishing", &cycle[..44])];
    games.extend((0..8).flat_map(|seed| {
        ["misere", "vanishing"].map(|name| play_out(game(name, ""), [Level::Easy; 2], seed))
    }));
    for mut game in games {
        while game.undo().is_some() && game.moves().len() > 3 {
            let verdict = Solver::new().analyze(&game, Limits::new()).unwrap().verdict;
            let near = verdict.plies.filter(|&plies| plies <= 6);
            assert_eq!(value_within(&mut game, 6), near.and(verdict.value).unwrap_or(Value::Draw));
            assert_eq!(value_within(&mut game, near.unwrap_or(1) - 1), Value::Draw);
        }
    }
    assert_eq!(list(game("vanishing", &cycle[..42]).repeating_moves()), "7");
}

#[test]
fn hard_gets_all_that_the_small_games_allow() {
    for seed in 0..20 {
        let winner =
            |name, levels| play_out(game(name, ""), levels, seed).outcome().unwrap().winner();
        assert_ne!(winner("misere", [Level::Hard, Level::Normal]), Some(Mark::O));
        assert_ne!(winner("misere", [Level::Normal, Level::Hard]), Some(Mark::X));
        assert_eq!(play_out(game("vanishing", ""), [Level::Hard; 2], seed).moves().len(), 13);
    }
}

#[test]
fn searches_agree_with_plain_minimax_near_the_end() {
    let mut values = Vec::new();
    for seed in 0..25 {
        for (name, level) in [("ultimate", Level::Random), ("qubic", Level::Normal)] {
            // Qubic fills up only if neither side is allowed to win.
            let mut game = if name == "qubic" {
                crowded_qubic(seed)
            } else {
                play_out(game(name, ""), [level; 2], seed)
            };
            while name == "ultimate" && open_cells(&game.board()) < 7 {
                game.undo();
            }
            if game.outcome().is_some() || open_cells(&game.board()) > 11 {
                continue;
            }
            let (mut known, mut solver) = (HashMap::new(), Solver::new());
            let value = |plies: Option<usize>| {
                plies.map_or(Value::Draw, |n| if n % 2 == 1 { Value::Win } else { Value::Loss })
            };
            let expected = plies(&mut game, &mut known);
            let shortest = solver.shortest(&game, 20, Limits::new()).unwrap();
            assert_eq!(shortest.verdict.plies.map(usize::from), expected, "{}", game.board());
            for mv in solver.analyze(&game, Limits::new().memory(100_000)).unwrap().moves {
                game.play(mv.mv).unwrap();
                assert_eq!(
                    mv.verdict.value,
                    Some(-value(plies(&mut game, &mut known))),
                    "{}",
                    game.board()
                );
                values.push((name, mv.verdict.value));
                game.undo();
            }
        }
    }
    values.sort();
    values.dedup();
    assert_eq!(values.len(), 6, "each value occurs in each game");
}

fn open_cells(board: &Board) -> usize {
    let (small, marks) = (board.small_boards(), board.marks());
    let is_open =
        |cell: usize| small.get(cell / 27 * 3 + cell % 9 / 3).is_none_or(|it| it.outcome.is_none());
    (0..marks.len()).filter(|&cell| marks[cell].is_none() && is_open(cell)).count()
}

/// A game with ten cells left, in which neither side has made three of an open line, if it could help it.
fn crowded_qubic(seed: u64) -> Game {
    let (mut game, mut solver) = (game("qubic", ""), Solver::new());
    while game.moves().len() < 54 && game.outcome().is_none() {
        let mut moves = solver.analyze(&game, Limits::new().nodes(0).memory(1000)).unwrap().moves;
        let turns = (seed as usize * 7 + 3) * (game.moves().len() + 11) % moves.len();
        moves.rotate_left(turns);
        let harm = |reasons: tictactoe_games::Reasons| {
            [Reason::Win, Reason::Fork, Reason::MissBlock, Reason::Force]
                .map(|it| reasons.contains(it))
        };
        game.play(moves.iter().min_by_key(|mv| harm(mv.reasons)).unwrap().mv).unwrap();
    }
    game
}

#[test]
fn a_proved_win_at_qubic_is_carried_out() {
    for seed in 0..6 {
        let mut game = play_out(game("qubic", ""), [Level::Normal; 2], seed);
        while game.moves().len() > 10 {
            game.undo();
        }
        let mut solver = Solver::new();
        let winner = solver.solve(&game, Limits::new()).unwrap().verdict.winner(game.turn());
        let mut defender = Bot::new(Level::Hard, seed);
        while game.outcome().is_none() {
            let mv = match winner == Some(game.turn()) {
                true => solver.solve(&game, Limits::new()).unwrap().best_move,
                false => defender.choose(&game, Limits::new()).unwrap(),
            };
            game.play(mv.unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), winner.map(Outcome::Win));
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_first_player_wins_qubic() {
    let solution = Solver::new().solve(&game("qubic", ""), Limits::new()).unwrap();
    assert_eq!(solution.verdict.value, Some(Value::Win));
}

#[test]
fn each_level_plays_what_it_says_that_it_might() {
    for name in NAMES {
        let start = game(name, "");
        for level in start.variant().levels() {
            let (mut game, mut bot, limits) =
                (start.clone(), Bot::new(level, 3), Limits::new().nodes(300));
            while game.outcome().is_none() && game.moves().len() < 30 {
                let choices = bot.choices(&game, limits).unwrap();
                assert!((choices.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-9);
                let mv = bot.choose(&game, limits).unwrap().unwrap();
                assert!(choices.iter().any(|it| it.0 == mv), "{name} {level}");
                game.play(mv).unwrap();
            }
        }
        assert!(Bot::for_game(start.variant(), Level::Rules, 0).is_err());
    }
}

#[test]
fn games_are_saved_reviewed_and_observed_whole() {
    for name in NAMES {
        let mut game = play_out(game(name, ""), [Level::Easy; 2], 5);
        let (variant, limits) = (game.variant(), Limits::new().nodes(50_000).memory(100_000));
        assert_eq!(Game::load(&game.save()).as_ref(), Ok(&game));
        let review = Solver::new().review(&game, limits, &mut |_, _| ()).unwrap();
        assert!(review.turning_point.is_some() || game.outcome() == Some(Outcome::Draw), "{name}");

        let (cells, identity) = (variant.cells().len(), &symmetries(variant)[..1]);
        while game.undo().is_some() {
            let (mut planes, mut mask) =
                (vec![0; cells * plane_count(variant)], vec![false; cells]);
            observe(&game, game.turn(), &mut planes, &mut mask);
            let seen = Game::new(board_of(variant, &planes).unwrap());
            let mut again = planes.clone();
            observe(&seen, seen.turn(), &mut again, &mut mask);
            assert_eq!((again, seen.legal_moves()), (planes, game.legal_moves()));
            assert_eq!(
                key(&seen.board(), identity) == key(&game.board(), identity),
                seen.board() == game.board()
            );
        }
    }
}

#[test]
fn a_symmetry_takes_a_game_to_a_game() {
    for (name, count) in NAMES.into_iter().zip([8, 8, 8, 192]) {
        let played = play_out(game(name, ""), [Level::Random; 2], 1);
        let (all, cells) = (symmetries(played.variant()), Vec::from_iter(played.variant().cells()));
        assert_eq!(all.len(), count);
        for symmetry in &all {
            let image =
                game(name, &list(played.moves().iter().map(|mv| cells[symmetry[mv.target()]])));
            assert_eq!(
                (image.outcome(), key(&image.board(), &all)),
                (played.outcome(), key(&played.board(), &all))
            );
        }
    }
}

#[test]
fn misere_has_puzzles_though_the_loser_moves_last() {
    let puzzle = Puzzles::new("misere".parse().unwrap(), 1).find(Limits::new()).unwrap();
    assert_eq!(puzzle.unwrap().variation.len(), 2);
}
