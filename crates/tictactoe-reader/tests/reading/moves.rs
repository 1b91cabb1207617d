use tictactoe_games::{Board, Game, Variant};
use tictactoe_reader::{play_moves, read_move};

/// The moves that were played, or the error, which must leave the game alone.
fn played(game: &str, text: &str) -> String {
    let start = Board::new(game.parse().unwrap());
    let mut game = Game::new(start);
    match play_moves(&mut game, text) {
        Ok(()) => game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
        Err(error) => {
            assert_eq!(game, Game::new(start));
            error.to_string()
        }
    }
}

#[test]
fn any_separator_or_none() {
    for text in [
        "5 1 9",
        "5,1,9",
        "519",
        " 5, 1,\n9 ",
        "[5, 1, 9]",
        "B2A1C3",
        "b2 1 c3",
        "５１９",
        "1. 5 1 2. 9",
        "1.b2 2.a1 3.c3",
        "5_1_9",
        "['b2','a1','c3']",
    ] {
        assert_eq!(played("tictactoe", text), "5 1 9", "{text}");
    }
    assert_eq!(played("tictactoe", " "), "");
    assert_eq!(played("gomoku", "h8h10I7"), "h8 h10 i7");
    assert_eq!(played("terni", "1254791-82-3"), "1 2 5 4 7 9 1-8 2-3");
    assert_eq!(read_move(Variant::default(), " ５\r\n").unwrap().target(), 4);
}

#[test]
fn the_first_bad_move_is_named() {
    for (text, error) in [
        ("5 5", "move 2, \"5\": the cell is taken"),
        ("142536", "move 6, \"6\": the game is over"),
        ("5 12", "move 2, \"12\": a move is 1 to 9"),
        ("50", "move 2, \"0\": a move is"),
        ("²", "move 1, \"²\": a move is"),
        ("5centre", "move 2, \"centre\": a move is"),
        ("5-", "move 1, \"5-\": a move is"),
    ] {
        assert!(played("tictactoe", text).starts_with(error), "{text}");
    }
}
