//! The published sizes of the game tree.

use tictactoe_core::minimax::{Tally, count};
use tictactoe_core::{Board, Mark};

use crate::support::read;

fn parts(tally: Tally) -> [u64; 3] {
    [tally.x, tally.draw, tally.o]
}

#[test]
fn games() {
    let counts = count(&Board::new());
    assert_eq!(counts.nodes, 549_946);
    assert_eq!((counts.games.total(), parts(counts.games)), (255_168, [131_184, 46_080, 77_904]));
    let by_length = counts.games_by_length.map(parts);
    assert_eq!(by_length[..5], [[0; 3]; 5]);
    assert_eq!(
        by_length[5..],
        [[1_440, 0, 0], [0, 0, 5_328], [47_952, 0, 0], [0, 0, 72_576], [81_792, 46_080, 0]]
    );
}

#[test]
fn positions() {
    let positions = count(&Board::new()).positions;
    assert_eq!(positions.total, 5_478);
    assert_eq!(positions.by_marks, [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78]);
    assert_eq!((positions.finished.total(), parts(positions.finished)), (958, [626, 16, 316]));
    assert_eq!([positions.won, positions.drawn, positions.lost], [2_836, 1_052, 632]);
}

#[test]
fn positions_up_to_symmetry() {
    let unique = count(&Board::new()).unique_positions;
    assert_eq!(unique.total, 765);
    assert_eq!(unique.by_marks, [1, 3, 12, 38, 108, 174, 204, 153, 57, 15]);
    assert_eq!((unique.finished.total(), parts(unique.finished)), (138, [91, 3, 44]));
}

#[test]
fn the_sides_swap_when_o_starts() {
    assert_eq!(parts(count(&Board::starting_with(Mark::O)).games), [77_904, 46_080, 131_184]);
}

#[test]
fn a_finished_game_is_a_tree_of_one_node() {
    let counts = count(&read("XXX/OO./..."));
    assert_eq!((counts.nodes, parts(counts.games), counts.positions.total), (1, [1, 0, 0], 1));
}
