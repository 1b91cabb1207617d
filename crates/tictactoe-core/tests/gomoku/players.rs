use tictactoe_core::gomoku::{Board, Bot, Rules};
use tictactoe_core::{Difficulty, Game, Mark, Outcome};

use crate::positions::{Random, composed, list};

const LEVELS: [Difficulty; 4] =
    [Difficulty::Random, Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

#[test]
fn no_level_would_play_a_forbidden_move() {
    let (mut random, mut forbidden) = (Random(1), 0);
    for rules in [Rules::Renju, Rules::Omok].repeat(20) {
        let board = random.board(rules, 11, Mark::X, [30, 15]);
        forbidden += board.forbidden_points().count();
        for level in LEVELS {
            let bot = Bot::new(level, 0).unwrap();
            let choices = Vec::from_iter(bot.choices_until(&board, |nodes| nodes > 300));
            assert!(choices.iter().all(|&(cell, _)| board.after(cell).is_ok()), "{board:?}");
            assert!((choices.iter().map(|choice| choice.1).sum::<f64>() - 1.0).abs() < 1e-9);
        }
    }
    assert!(forbidden > 40);
}

#[test]
fn a_bot_that_is_stopped_at_once_still_wins_and_blocks() {
    for level in [Difficulty::Normal, Difficulty::Hard] {
        let choices = |board| {
            list(Bot::new(level, 0).unwrap().choices_until(&board, |_| true).map(|choice| choice.0))
        };
        assert_eq!(choices(composed(Rules::Renju, "a1 b1 c1 d1", "a3 b3 c3 d3", Mark::X)), "e1");
        assert_eq!(choices(composed(Rules::Renju, "h8", "a3 b3 c3 d3", Mark::X)), "e3");
    }
}

#[test]
fn each_level_beats_the_one_below_under_every_rule_set() {
    for pair in LEVELS.windows(2) {
        let mut wins = 0;
        for (seed, &rules) in (0..).zip(Rules::ALL) {
            let [mut weak, mut strong] = [0, 1].map(|i| Bot::new(pair[i], seed).unwrap());
            let outcome = Game::new(Board::new(rules)).play_out(&mut strong, &mut weak).unwrap();
            wins += usize::from(outcome == Some(Outcome::Win(Mark::X)));
        }
        assert!(wins >= 4, "{} won {wins} of 5", pair[1]);
    }
}
