//! The numbered levels.

use tictactoe_games::{Board, Bot, Game, Level, Limits};

fn level(number: u8) -> Level {
    Level::numbered(number).unwrap()
}

#[test]
fn a_weak_level_plays_legal_moves_near_the_stones_and_among_its_choices() {
    for (seed, name) in (0..).zip(["gomoku", "renju", "caro:9", "omok:20"]) {
        let (mut game, mut bot) =
            (Game::new(Board::new(name.parse().unwrap())), Bot::new(level(1), seed));
        game.play_named("c3").unwrap();
        while let Some(mv) =
            bot.choose(&game, Limits::new()).unwrap().filter(|_| game.moves().len() < 24)
        {
            let choices = bot.choices(&game, Limits::new()).unwrap();
            assert!(
                choices.iter().any(|it| it.0 == mv)
                    && choices.iter().map(|it| it.1).sum::<f64>() == 1.0
            );
            let (column, row) = mv.column_and_row();
            let mut stones = game.moves().into_iter().map(|it| it.column_and_row());
            assert!(
                stones.any(|(x, y)| x.abs_diff(column) <= 4 && y.abs_diff(row) <= 4),
                "{name} {mv}"
            );
            game.play(mv).unwrap();
        }
    }
}

#[test]
fn a_higher_level_overlooks_a_four_less_often() {
    let mut game = Game::new(Board::new("gomoku".parse().unwrap()));
    "h8 g8 i8 a1 j8 o1 k8".split(' ').for_each(|name| game.play_named(name).unwrap());
    let blocks = [1, 3, 12].map(|number| {
        let choices = Bot::new(level(number), 0).choices(&game, Limits::new()).unwrap();
        choices.iter().find(|it| it.0.to_string() == "l8").map_or(0.0, |it| it.1)
    });
    assert!(blocks[0] <= blocks[1] && blocks[1] < 1.0 && blocks[2] == 1.0, "{blocks:?}");
}

#[test]
fn a_number_reads_back_and_has_bounds() {
    assert_eq!(
        serde_json::from_str::<Level>(&serde_json::to_string(&level(7)).unwrap()).unwrap(),
        level(7)
    );
    assert!(["0", "21", "-1"].iter().all(|text| text.parse::<Level>().is_err()));
}
