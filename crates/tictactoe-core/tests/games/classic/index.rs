use std::collections::BTreeSet;

use tictactoe_core::{Board, Mark};

use crate::support::{MARKS, reachable};

#[test]
fn all_lists_each_reachable_position_once() {
    let played = MARKS.into_iter().flat_map(|starter| reachable(Board::starting_with(starter)));
    assert_eq!(BTreeSet::from_iter(Board::all()), BTreeSet::from_iter(played));
    assert_eq!([Board::all().len(), Board::COUNT], [10_956; 2]);
    assert_eq!(Board::COUNT_PER_STARTER, 5_478);
}

#[test]
fn the_index_is_dense_with_x_first_and_rises_with_each_move() {
    for (index, board) in Board::all().enumerate() {
        assert_eq!((board.index(), Board::from_index(index)), (index, Some(board)));
        assert_eq!(board.starter() == Mark::X, index < Board::COUNT_PER_STARTER);
        assert!(board.children().all(|(_, child)| child.index() > index), "{board}");
    }
    assert_eq!([Board::COUNT, usize::MAX].map(Board::from_index), [None; 2]);
}

/// Users save tables by index, so this checksum must never change.
#[test]
fn the_numbering_is_fixed() {
    let text: String = Board::all().map(|board| format!("{board}\n")).collect();
    let fnv_1a = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    assert_eq!(text.bytes().fold(0xcbf2_9ce4_8422_2325, fnv_1a), 0xd268_b063_6595_0323);
}
