use std::collections::BTreeSet;

use proptest::prelude::*;
use tictactoe_core::mnk::{Cell, CellSet, Shape};

use crate::support::{read, seeded};

#[test]
fn every_cell_reads_back_from_its_text_in_either_case() {
    for cell in read::<Shape>("20,20,5").cells() {
        let text = cell.to_string();
        assert_eq!([text.parse(), text.to_uppercase().parse()], [Ok(cell); 2]);
    }
    assert_eq!(Cell::new(8, 9), Some(read("i10")), "no letter is skipped");
}

#[test]
fn nothing_else_is_a_cell() {
    for text in ["", "a", "5", "a0", "a01", "a21", "a99", "a100", "u1", "1a", "a1 ", "é1"] {
        assert!(text.parse::<Cell>().is_err(), "{text}");
    }
    assert_eq!([Cell::new(20, 0), Cell::new(0, 256)], [None; 2]);
}

#[test]
fn a_shape_numbers_its_cells_in_reading_order() {
    let shape: Shape = read("4,3,3");
    assert!(shape.cells().is_sorted());
    for (index, cell) in shape.cells().enumerate() {
        assert_eq!((shape.index_of(cell), shape.cell_at(index)), (Some(index), Some(cell)));
    }
    assert_eq!((shape.index_of(read("e1")), shape.cell_at(12)), (None, None));
}

fn cells() -> impl Strategy<Value = BTreeSet<Cell>> {
    let cell = (0..20_usize, 0..20_usize).prop_map(|(column, row)| Cell::new(column, row).unwrap());
    prop::collection::btree_set(cell, 0..80)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_set_behaves_as_a_sorted_set(a in cells(), b in cells(), n in 0..90_usize) {
        let [x, y] = [&a, &b].map(|cells| CellSet::from_iter(cells.iter().copied()));
        prop_assert!((x & y).iter().eq(&a & &b));
        prop_assert!((x | y).iter().eq(&a | &b));
        prop_assert!((x - y).iter().eq(&a - &b));
        prop_assert!(b.iter().all(|cell| x.contains(*cell) == a.contains(cell)));
        prop_assert_eq!((x.len(), x.first()), (a.len(), a.first().copied()));

        let (mut fast, mut plain) = (x.iter(), a.into_iter());
        prop_assert_eq!([x.nth(n), fast.nth(n)], [plain.nth(n); 2]);
        prop_assert_eq!(fast.len(), plain.len());
        prop_assert!(fast.eq(plain));
    }
}
