//! The claim that a zone makes, against the core's solver.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::prover::{Marks, with_team};

use super::{SolverAdviser, WinProver};
use crate::grid::{Cells, Grid};
use crate::shared::Shared;
use crate::won::Zone;

/// As many extra stones as `zone` allows, dealt at random.
fn extra_stones(grid: &Grid, zone: &Zone, empty: Cells, rng: &mut Xoshiro256PlusPlus) -> Cells {
    let mut cells: Vec<_> = (empty - zone.cells).iter().collect();
    cells.sort_by_cached_key(|_| rng.random::<u32>());
    let allows = |extra: Cells| {
        grid.lines.iter().zip(&zone.slack).all(|(&line, &most)| (line & extra).len() <= most.into())
    };
    cells.iter().fold(Cells::NONE, |all, &at| if allows(all.with(at)) { all.with(at) } else { all })
}

#[test]
fn a_win_stands_with_any_extra_stones_that_its_zone_allows() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut given = 0;
    for (shape, stones) in [("7,7,4", 2), ("7,6,4", 3), ("8,8,5", 8)] {
        let shape: Shape = shape.parse().unwrap();
        let (grid, root) = (Grid::new(shape), Board::new(shape));
        let shared = Shared::new(1, 1 << 22, u64::MAX).unwrap();
        let winning_move = |[attacker, defender]: [Cells; 2]| {
            let (attacker, defender) = (grid.places(attacker), grid.places(defender));
            let marks = Marks { attacker, defender, attacker_starts: true };
            with_team(&root, &mut [], Some(&shared), &mut |n| n > 20_000, |it| {
                it.as_oracle().winning_move(marks)
            })
        };
        for _ in 0..100 {
            let mut cells: Vec<_> = grid.all.iter().collect();
            cells.sort_by_cached_key(|_| rng.random::<u32>());
            let [attacker, defender] =
                [0, stones].map(|at| cells[at..][..stones].iter().copied().collect::<Cells>());
            let is_open = |own: Cells| grid.lines.iter().all(|&line| !(line - own).is_empty());
            if !is_open(attacker)
                || !is_open(defender)
                || winning_move([attacker, defender]).is_none()
            {
                continue;
            }
            let won = with_team(&root, &mut [], Some(&shared), &mut |_| false, |search| {
                let adviser =
                    &mut SolverAdviser { oracle: search.as_oracle(), attacker_starts: true };
                WinProver::new(&grid, [attacker, defender], &shared, adviser).attack(None).unwrap()
            });
            for _ in 0..5 {
                let extra =
                    extra_stones(&grid, &won.zone, grid.all - attacker - defender, &mut rng);
                assert!(winning_move([attacker, defender | extra]).is_some());
                given += extra.len();
            }
        }
    }
    assert!(given > 3000, "only {given} stones were given");
}
