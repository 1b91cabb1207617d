use proptest::prelude::*;
use tictactoe_core::{Board, Cell, Symmetry, minimax};

use crate::support::{classic_games, list, seeded};

#[test]
fn each_symmetry_does_what_its_name_says() {
    for (symmetry, images) in Symmetry::ALL.into_iter().zip([
        (Symmetry::Identity, "1 2 3 4 5 6 7 8 9"),
        (Symmetry::Rotate90, "3 6 9 2 5 8 1 4 7"),
        (Symmetry::Rotate180, "9 8 7 6 5 4 3 2 1"),
        (Symmetry::Rotate270, "7 4 1 8 5 2 9 6 3"),
        (Symmetry::FlipLeftRight, "3 2 1 6 5 4 9 8 7"),
        (Symmetry::FlipTopBottom, "7 8 9 4 5 6 1 2 3"),
        (Symmetry::FlipDiagonal, "1 4 7 2 5 8 3 6 9"),
        (Symmetry::FlipAntiDiagonal, "9 6 3 8 5 2 7 4 1"),
    ]) {
        assert_eq!((symmetry, &*list(Cell::ALL.map(|cell| cell.transformed(symmetry)))), images);
    }
}

#[test]
fn the_canonical_board_is_the_image_with_the_lowest_index() {
    for board in Board::all() {
        let images = Symmetry::ALL.map(|symmetry| board.transformed(symmetry));
        assert_eq!(images.into_iter().min_by_key(Board::index), Some(board.canonical()));
        assert_eq!(board.transformed(board.canonical_symmetry()), board.canonical());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_turned_game_reaches_the_turned_position(
        game in classic_games(),
        symmetry in prop::sample::select(&Symmetry::ALL),
    ) {
        let (board, mut turned) = (*game.position(), *game.start());
        for cell in game.moves() {
            turned.play(cell.transformed(symmetry))?;
        }
        prop_assert_eq!(board.transformed(symmetry), turned);
        prop_assert_eq!(turned.transformed(symmetry.inverse()), board);
        prop_assert_eq!(turned.canonical(), board.canonical());
        prop_assert_eq!(minimax::best_moves(&turned), minimax::best_moves(&board).transformed(symmetry));
    }
}
