//! Gomocup's numbers for the rule sets, which its protocol and some SGF files use.

use tictactoe_games::Variant;

/// Each game's own number comes before those that some programs use instead.
const NUMBERS: [(i64, &str); 7] = [
    (0, "gomoku"),
    (1, "gomoku-standard"),
    (4, "renju"),
    (9, "caro"),
    (2, "renju"),
    (5, "renju"),
    (8, "caro"),
];

/// The 15×15 game with this number.
pub fn game_numbered(number: i64) -> Option<Variant> {
    NUMBERS.iter().find(|known| known.0 == number)?.1.parse().ok()
}

/// The number of a game's rules, whatever the size of its board.
pub fn number_of(game: Variant) -> Option<i64> {
    let is_it = |name: &str| {
        let resized = format!("{name}:{}", game.size().0).parse::<Variant>();
        resized.is_ok_and(|resized| resized.is_same_game(&game))
    };
    NUMBERS.iter().find(|known| is_it(known.1)).map(|known| known.0)
}
