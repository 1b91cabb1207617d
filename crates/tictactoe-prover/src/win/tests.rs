//! The board against a plain count, a zone's claim against the core's solver, and the choice of moves.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::mnk::{Board, Shape};
use tictactoe_core::prover::{Marks, with_team};

use super::board::Board as FastBoard;
use super::{EngineAdviser, SolverAdviser, WinProver};
use crate::checkpoint::Checkpoint;
use crate::grid::{Cells, Grid};
use crate::shared::Shared;
use crate::step::{Answers, Plan};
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

#[test]
fn gaps_and_threats_are_those_of_a_plain_count() {
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(0), 0);
    for shape in ["3,3,1", "4,3,2", "5,5,3", "6,5,4", "8,8,5"] {
        let grid = Grid::new(shape.parse().unwrap());
        let (mut board, mut played) = (FastBoard::new(&grid, [Cells::NONE; 2]), Vec::new());
        for _ in 0..3_000 {
            let (side, cell) = (rng.random_range(0..2), rng.random_range(0..grid.all.len()));
            if board.empty().has(cell) {
                board.place(side, cell);
                played.push((side, cell));
            } else if let Some((side, cell)) = played.pop() {
                board.remove(side, cell);
            }
            let live = grid.lines.iter().filter(|&&it| (it & board.stones[1 - side]).is_empty());
            let needed = live.map(|&line| line - board.stones[side]);
            let cells = |need| needed.clone().filter(|it| it.len() == need).collect::<Cells>();
            let mut threats = cells(1).iter();
            assert_eq!(board.threats(side), threats.next().map(|first| (first, threats.next())));
            assert_eq!(board.forcing_moves(side), cells(2));
            seen += cells(1).len().min(cells(2).len());
        }
    }
    assert!(seen > 1000, "only {seen} were seen");
}

/// Gomoku after h8 a1 i9 a15, where the first player needs a quiet move.
fn opening(grid: &Grid) -> [Cells; 2] {
    let cell = |name: &str| grid.number(name.parse().unwrap());
    [["h8", "i9"], ["a1", "a15"]].map(|names| names.into_iter().map(cell).collect())
}

#[test]
fn a_borrowed_move_that_drags_on_is_dropped() {
    let grid = Grid::new("gomoku".parse().unwrap());
    let shared = Shared::new(1, 0, 1_000_000).unwrap();
    let adviser = &mut EngineAdviser::new(1 << 20, &shared).unwrap();
    let mut prover = WinProver::new(&grid, opening(&grid), &shared, adviser);
    let answers = Answers { pass: Plan::NONE, uses_symmetry: false, replies: [].into() };
    let idle = grid.number("o1".parse().unwrap());
    let plan = Plan { cell: idle, step: shared.steps.intern(answers, 300) };
    prover.library.add(&prover.board, &plan, Cells::only(idle));
    assert!(prover.library.alike_nearby(&prover.board).is_some());
    assert_ne!(prover.attack(None).unwrap().plan.cell, idle);
}

#[test]
fn a_resumed_proof_goes_on_with_the_move_that_was_on_trial() {
    let root = Board::new("gomoku".parse().unwrap());
    let grid = Grid::new(root.shape());
    // Both win, and the adviser would give only one.
    for name in ["g9", "i7"] {
        let (cell, shared) =
            (grid.number(name.parse().unwrap()), Shared::new(1, 0, u64::MAX).unwrap());
        let adviser = &mut EngineAdviser::new(1 << 20, &shared).unwrap();
        let mut prover = WinProver::new(&grid, opening(&grid), &shared, adviser);
        let file = tempfile::NamedTempFile::new().unwrap();
        let open = || {
            Checkpoint::open(file.path(), &root, &grid, &shared.steps, 0, |it| shared.restore(it))
        };
        open().unwrap().save_trial(prover.board.key(), cell, 1);
        open().unwrap();
        assert_eq!(prover.attack(None).unwrap().plan.cell, cell);
    }
}
