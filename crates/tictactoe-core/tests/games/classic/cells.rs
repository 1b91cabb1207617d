use tictactoe_core::{Cell, CellSet};

fn members(bits: u16) -> Vec<Cell> {
    Cell::ALL.into_iter().filter(|cell| bits >> cell.index() & 1 == 1).collect()
}

#[test]
fn numbers_indices_and_coordinates_name_the_same_cell() {
    for (index, cell) in Cell::ALL.into_iter().enumerate() {
        assert_eq!((cell.index(), usize::from(cell.number())), (index, index + 1));
        assert_eq!(Cell::from_index(index), Some(cell));
        assert_eq!(Cell::from_number(cell.number()), Some(cell));
        assert_eq!(Cell::new(index % 3, index / 3), Some(cell));
        assert_eq!((cell.column(), cell.row()), (index % 3, index / 3));
    }
}

#[test]
fn nothing_off_the_board_is_a_cell() {
    assert_eq!((0..=u8::MAX).filter_map(Cell::from_number).count(), 9);
    for outside in [9, 256, usize::MAX] {
        assert_eq!(Cell::from_index(outside), None);
    }
    for (column, row) in [(3, 0), (0, 3), (usize::MAX, usize::MAX)] {
        assert_eq!(Cell::new(column, row), None);
    }
}

#[test]
fn every_set_behaves_as_a_list_of_its_cells() {
    for bits in 0..512 {
        let cells = members(bits);
        let set = CellSet::from_iter(cells.clone());
        assert_eq!((set.bits(), set.len(), set.is_empty()), (bits, cells.len(), cells.is_empty()));
        assert_eq!((Vec::from_iter(set), set.iter().len()), (cells.clone(), cells.len()));
        assert_eq!(set.first(), cells.first().copied());
        assert!(Cell::ALL.iter().all(|cell| set.contains(*cell) == cells.contains(cell)));
        for n in (0..=10).chain([usize::MAX]) {
            let (mut fast, mut plain) = (set.iter(), cells.iter().copied());
            assert_eq!(set.nth(n), cells.get(n).copied());
            assert_eq!(fast.nth(n), plain.nth(n));
            assert!(fast.eq(plain), "what follows place {n} of {set:?}");
        }
    }
}

#[test]
fn operators_are_intersection_union_and_difference() {
    let [a, b] = [0b1100, 0b1010].map(|bits| CellSet::from_iter(members(bits)));
    assert_eq!([a & b, a | b, a - b].map(CellSet::bits), [0b1000, 0b1110, 0b0100]);
}
