use std::time::Duration;

use tictactoe_core::{Difficulty, Strategy, mnk};
use tictactoe_games::{Bot, Level, Limits, Solver, Variant};

use crate::{game, list};

#[test]
fn every_level_finishes_every_game_however_few_its_nodes() {
    for name in Variant::names().chain(["20,20,8"]) {
        let mut played = game(name, "");
        for level in played.variant().levels().into_iter().chain([Level::Master]).cycle().take(40) {
            let choice =
                Bot::new(level, 1).choose(&played, Limits::new().nodes(0).memory(1 << 16)).unwrap();
            assert_eq!(choice.is_none(), played.outcome().is_some());
            choice.inspect(|&mv| played.play(mv).unwrap());
        }
    }
    assert!(Bot::for_game("renju".parse().unwrap(), Level::Rules, 0).is_err());
}

#[test]
fn a_seed_gives_the_move_that_the_cores_bot_plays() {
    for seed in 0..10 {
        let ours = Bot::new(Level::Easy, seed).choose(&game("5,5,4", ""), Limits::new()).unwrap();
        let cores = mnk::Bot::new(Difficulty::Easy, seed)
            .unwrap()
            .choose(&mnk::Board::new("5,5,4".parse().unwrap()));
        assert_eq!(list(ours), list(cores));
    }
}

#[test]
fn with_no_time_a_player_still_blocks_and_there_is_no_estimate() {
    let (game, limits) = (game("omok", "a1 a3 b1 b3 c1 c3 d1"), Limits::new().time(Duration::ZERO));
    for level in [Level::Normal, Level::Hard, Level::Master] {
        let study = Solver::new().study(&game, Some(&mut Bot::new(level, 0)), limits).unwrap();
        assert_eq!(
            (list(study.choices.iter().map(|it| it.0)), study.estimate),
            ("e1".into(), None)
        );
    }
}

#[test]
fn players_hints_and_analysis_see_a_third_repetition() {
    let game = game("terni-slide", "5 9 3 7 6 2 5-8 2-1 8-5 1-2 5-8 2-1 8-5");
    let (repeating, mut solver) = (game.repeating_moves(), Solver::new());
    assert_eq!(list(&repeating), "1-2");
    assert_eq!(
        solver.analyze(&game, Limits::new()).unwrap().of_move(repeating[0]).unwrap().verdict.name(),
        "draw"
    );
    let hint = solver.hint(&game, 0, Limits::new()).unwrap().unwrap();
    let choices = Bot::new(Level::Hard, 0).choices(&game, Limits::new()).unwrap();
    assert!(hint.rank == 0 && choices.iter().any(|&(mv, _)| mv == hint.mv));
}
