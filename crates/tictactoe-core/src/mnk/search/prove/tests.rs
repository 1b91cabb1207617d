//! Each piece of the search against a plain version. `tests/mnk_search` checks the whole.

use std::collections::{BTreeSet, HashMap};
use std::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::matching::{Matching, Needs};
use super::must_play::MustPlay;
use super::pairing::refute_at_once;
use super::proof::{Attacks, Proof};
use super::state::Search;
use super::table::{Key, Question, Table};
use super::tuning::Tuning;
use crate::mnk::search::position::{Bits, Census, Layout, Node, Side, Symmetries};
use crate::mnk::{Board, Bot, Shape};
use crate::search::Budget;
use crate::{Difficulty, Mark, Strategy};

/// The Maker–Breaker game on lines given as masks of cells, by its rules alone.
#[derive(Default)]
struct PlainMakerBreaker(HashMap<(Vec<u64>, bool), bool>);

impl PlainMakerBreaker {
    fn maker_wins(&mut self, lines: Vec<u64>, maker_moves: bool) -> bool {
        if lines.contains(&0) {
            return true;
        }
        let key = (lines, maker_moves);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let lines = &key.0;
        let urgent = lines.iter().copied().find(|line| line.is_power_of_two());
        let cells = urgent.unwrap_or(lines.iter().fold(0, |all, line| all | line));
        let mut moves = Bits([cells]).iter().map(|cell| 1 << cell);
        let wins = if maker_moves {
            moves.any(|cell| self.maker_wins(made(lines, cell), false))
        } else {
            cells != 0 && moves.all(|cell| self.maker_wins(broken(lines, cell), true))
        };
        self.0.insert(key, wins);
        wins
    }
}

fn made(lines: &[u64], cells: u64) -> Vec<u64> {
    lines.iter().map(|line| line & !cells).collect()
}

fn broken(lines: &[u64], cells: u64) -> Vec<u64> {
    lines.iter().copied().filter(|line| line & cells == 0).collect()
}

/// Calls `check` on seeded positions whose attacker has no threat and about `live` live cells.
///
/// The marks are not dealt in turn, which gives more varied lines than games do.
fn for_maker_breaker_positions(
    count: usize,
    live: usize,
    mut check: impl FnMut(&mut Search<1, 2>, &Node<1, 2>),
) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(live as u64);
    for shape in ["4,4,3", "5,5,4", "8,4,4", "7,7,5", "8,8,5", "8,8,6"] {
        let board = Board::starting_with(shape.parse().unwrap(), Mark::O);
        let mut layout = Layout::BLANK;
        layout.fill(&board, &Census::of(&board));
        let (mut memory, mut stop) = ([0; 4096], |_| false);
        let mut search = Search::new(board.shape(), &layout, &mut memory, None, &mut stop);
        search.budget.allow(u64::MAX);
        for _ in 0..count {
            let mut node = Node { defender: Side::NONE, ..layout.start };
            while layout.cells_on(node.attacker.lines, node.open).len() > live {
                let cell = node.open.iter().nth(rng.random_range(0..node.open.len())).unwrap();
                let attacked = layout.attacked(&node, cell);
                let is_quiet = layout.threats(&attacked.attacker, attacked.open).is_empty();
                node = if is_quiet && rng.random_ratio(3, 5) {
                    attacked
                } else {
                    layout.defended(&node, cell)
                };
            }
            check(&mut search, &node);
        }
    }
}

fn masks(search: &Search<1, 2>, node: &Node<1, 2>) -> Vec<u64> {
    search.layout.needs(node.attacker.lines, node.open).map(|needs| needs.0[0]).collect()
}

fn check_maker_breaker_proofs(count: usize, live: usize) {
    let mut results = [0; 2];
    for_maker_breaker_positions(count, live, |search, node| {
        let (lines, mut plain) = (masks(search, node), PlainMakerBreaker::default());
        let attack = search.maker_to_move(node, Bits::NONE).unwrap();
        let defence = search.breaker_to_move(node, Bits::NONE, &mut |_| ()).unwrap();
        for (proof, maker_moves) in [(attack, true), (defence, false)] {
            // The loser gets every cell outside the zone, which only makes the claim stronger.
            let gifts = !proof.zone.0[0];
            let lines = if proof.wins { broken(&lines, gifts) } else { made(&lines, gifts) };
            assert_eq!(plain.maker_wins(lines, maker_moves), proof.wins);
            results[usize::from(proof.wins)] += 1;
        }
    });
    assert!(results.iter().all(|&seen| seen > count), "holds and wins: {results:?}");
}

#[test]
fn a_maker_breaker_proof_stands_with_every_cell_outside_its_zone_given_away() {
    check_maker_breaker_proofs(150, 13);
}

#[test]
#[ignore = "takes many minutes: run it after any change to the search"]
fn deep_maker_breaker_proofs_stand() {
    check_maker_breaker_proofs(3000, 14);
    check_maker_breaker_proofs(300, 18);
}

/// Whether each line can be given two cells of its own, trying every way.
fn can_pair(lines: &[u64], free: u64) -> bool {
    let Some(&tightest) = lines.iter().min_by_key(|&line| (line & free).count_ones()) else {
        return true;
    };
    let cells = Bits([tightest & free]).iter();
    let mut pairs = cells
        .clone()
        .flat_map(|a| cells.clone().filter(move |&b| b > a).map(move |b| 1 << a | 1 << b));
    pairs.any(|pair| {
        let rest: Vec<_> = lines.iter().copied().filter(|line| line & pair != pair).collect();
        can_pair(&rest, free & !pair)
    })
}

#[test]
fn a_pairing_that_is_claimed_exists() {
    let mut found = 0;
    for live in [15, 25, 35] {
        for_maker_breaker_positions(200, live, |search, node| {
            if let Some(cells) = search.layout.pairing(node.attacker.lines, node.open, Bits::NONE) {
                assert!(can_pair(&masks(search, node), cells.0[0]));
                found += 1;
            }
        });
    }
    assert!(found > 300, "only {found} pairings were found");
}

/// Checks that `matching` pairs `lines` within `open`, and needs no more than it says.
fn check_pairing(matching: &Matching<1, 2>, lines: &[u64], open: Bits<1>) {
    let pairs: Vec<u64> = matching.pairs().map(|[a, b]| 1 << a | 1 << b).collect();
    let cells: Bits<1> = pairs.iter().map(|&pair| Bits([pair])).collect();
    assert_eq!((cells.len(), cells & open), (2 * pairs.len(), matching.cells()));
    assert!(lines.iter().all(|line| pairs.iter().any(|pair| line & pair == *pair)));
    let Needs { essential, used } = matching.needs();
    assert_eq!((essential - cells, used - open), (Bits::NONE, Bits::NONE));
    assert!((used - essential).iter().all(|cell| can_pair(lines, used.without(cell).0[0])));
}

#[test]
fn a_matching_that_is_repaired_after_moves_is_a_pairing() {
    let mut found = 0;
    for_maker_breaker_positions(15, 28, |search, node| {
        let mut before = Matching::new(search.layout, node.open, Bits::NONE);
        let Some(()) = before.add_lines(node.attacker.lines) else { return };
        before.fill();
        for (reply, attack) in node.open.iter().zip(node.open.iter().cycle().skip(5)) {
            let (mut matching, open) = (before.clone(), node.open.without(reply));
            let Some(()) = matching.defend(reply).and_then(|()| matching.complete().ok()) else {
                continue;
            };
            let lines = broken(&masks(search, node), 1 << reply);
            check_pairing(&matching, &lines, open);
            if open.has(attack)
                && matching.attack(attack).and_then(|()| matching.complete().ok()).is_some()
            {
                check_pairing(&matching, &lines, open.without(attack));
                matching.take_back(attack);
                check_pairing(&matching, &lines, open);
                found += 1;
            }
        }
    });
    assert!(found > 300, "only {found} pairings were repaired");
}

#[test]
fn a_pairing_vacates_any_cell_that_is_not_essential() {
    let mut vacated = 0;
    for_maker_breaker_positions(200, 32, |search, node| {
        let found = search.layout.matching(node.attacker.lines, node.open, Bits::NONE);
        let Some(pairing) = found else { return };
        let mut cells = node.open;
        while let Some(first) = (cells - pairing.needs().essential).lowest() {
            let mut moved = pairing.clone();
            moved.vacate(cells);
            check_pairing(&moved, &masks(search, node), node.open);
            assert!(!moved.cells().has(first));
            (cells, vacated) = (cells & moved.cells(), vacated + 1);
        }
    });
    assert!(vacated > 100, "only {vacated} cells were vacated");
}

#[test]
fn an_attack_that_pairings_rule_out_has_a_reply_that_leaves_one_within_the_zone() {
    let mut refuted = 0;
    for live in [20, 32] {
        for_maker_breaker_positions(30, live, |search, node| {
            let (layout, lines) = (search.layout, masks(search, node));
            let mut moves = MustPlay::new(layout, &search.symmetries, node);
            let (attacks, scores) = (moves.left(), search.scores(node));
            search.refute_by_pairings(node, &scores, &mut moves, &mut refute_at_once).unwrap();
            for attack in (attacks - moves.left()).iter() {
                let zone = moves.zone(layout, node).without(attack);
                let holds = |reply: usize| can_pair(&broken(&lines, 1 << reply), zone.0[0]);
                assert!(scores.descending(zone).any(holds));
                refuted += 1;
            }
        });
    }
    assert!(refuted > 1000, "only {refuted} attacks were ruled out");
}

#[test]
fn no_line_contains_another_and_dominators_lie_on_every_line() {
    for_maker_breaker_positions(100, 24, |search, node| {
        let lines = masks(search, node);
        for &line in &lines {
            assert_eq!(lines.iter().filter(|&other| other & line == line).count(), 1);
        }
        for cell in node.open.iter() {
            let through = lines.iter().copied().filter(|line| line >> cell & 1 == 1);
            let shared = Bits([through.reduce(|a, b| a & b).unwrap_or(0)]).without(cell);
            assert_eq!(search.layout.dominators(cell, node.attacker.lines, node.open), shared);
        }
    });
}

/// The same layout with its numbers spread over every word of a wider one, in the same order.
fn spread<const C: usize, const L: usize>(narrow: &Layout<1, 2>) -> Layout<C, L> {
    let cells = |set: Bits<1>| set.iter().map(|cell| cell * C).collect();
    let lines = |set: Bits<2>| set.iter().map(|line| line * (L / 2)).collect();
    let side = |side: Side<2>| Side { lines: lines(side.lines), short: lines(side.short) };
    let Node { open, attacker, defender } = narrow.start;
    let mut wide = Layout::BLANK;
    wide.start = Node { open: cells(open), attacker: side(attacker), defender: side(defender) };
    for cell in open.iter() {
        wide.through[cell * C] = lines(narrow.through[cell]);
        wide.centrality[cell * C] = narrow.centrality[cell];
    }
    for line in 0..128 {
        wide.cells[line * (L / 2)] = cells(narrow.cells[line]);
        wide.direction[line * (L / 2)] = narrow.direction[line];
    }
    wide
}

/// Whether the attacker wins and the move, unless the nodes ran out.
type Answer = Option<(bool, Option<usize>)>;

/// Each side's answer and the nodes, with no table and no symmetry.
fn trace<const C: usize, const L: usize>(layout: &Layout<C, L>) -> ([Answer; 2], u64) {
    let mut stop = |_| false;
    let symmetries = Symmetries::new(Shape::GOMOKU, &Layout::<C, L>::BLANK);
    let (table, budget) = (Table::new(&mut [], None), Budget::new(64, &mut stop));
    let mut search =
        Search { layout, symmetries, table, budget, weights: Tuning::of(layout.k).weights };
    search.budget.allow(2000);
    let defence = search.defend(&layout.start.swapped(), Attacks::All, Bits::NONE);
    let proofs = [defence, search.attack(&layout.start, Attacks::All)];
    let results =
        proofs.map(|proof| proof.ok().map(|proof| (proof.wins, proof.cell.map(|cell| cell / C))));
    (results, search.budget.nodes())
}

#[test]
fn the_wider_searches_retrace_the_narrow_one() {
    for (seed, shape) in (0..60).zip(["5,5,4", "7,4,4", "7,7,5", "8,8,5"].iter().cycle()) {
        let mut board = Board::new(shape.parse().unwrap());
        let mut bot = Bot::new(Difficulty::Random, seed).unwrap();
        for _ in 0..seed % 7 {
            board.play(bot.choose(&board).unwrap()).unwrap();
        }
        let mut narrow = Layout::BLANK;
        narrow.fill(&board, &Census::of(&board));
        assert_eq!(trace(&spread::<2, 2>(&narrow)), trace(&narrow), "{board:?}");
        assert_eq!(trace(&spread::<2, 4>(&narrow)), trace(&narrow), "{board:?}");
        assert_eq!(trace(&spread::<4, 9>(&narrow)), trace(&narrow), "{board:?}");
        assert_eq!(trace(&spread::<7, 25>(&narrow)), trace(&narrow), "{board:?}");
    }
}

#[test]
fn bits_behave_as_a_set() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for size in (0..500).map(|round| round % 10) {
        let [a, b]: [BTreeSet<usize>; 2] =
            [(); 2].map(|()| (0..size).map(|_| rng.random_range(0..192)).collect());
        let [x, y]: [Bits<3>; 2] = [&a, &b].map(|set| set.iter().copied().collect());
        for (bits, set) in [(x | y, &a | &b), (x & y, &a & &b), (x - y, &a - &b)] {
            assert!(bits.iter().eq(set.iter().copied()));
            assert!((0..192).all(|bit| bits.has(bit) == set.contains(&bit)));
            assert_eq!(
                (bits.len(), bits.len_up_to(2), bits.is_empty()),
                (set.len(), set.len().min(2), set.is_empty())
            );
            assert!(
                bits.filter(|bit| bit % 3 > 0).iter().eq(bits.iter().filter(|bit| bit % 3 > 0))
            );
            let word = Bits([bits.0[0]]);
            assert!((0..5).all(|most| word.len_up_to(most) == word.len().min(most)));
            assert_eq!(bits.ends(), set.first().copied().zip(set.last().copied()));
        }
    }
}

#[test]
fn the_table_gives_back_what_was_stored_as_it_grows() {
    let mut memory = std::vec![u64::MAX; 30_001];
    let table = Table::<2>::new(&mut memory, None);
    let key = |n: u64| Key::new(Question::MakerBreaker, &[&[n]]);
    let mut stop = |_| false;
    let mut budget = Budget::new(2, &mut stop);
    budget.allow(u64::MAX);
    for n in 0..2000 {
        let proof = Proof {
            wins: n % 3 == 0,
            cell: (n % 5 > 0).then_some(n as usize % 400),
            zone: Bits([n, !n]),
        };
        table.put(key(n), &proof, n - n % 7, &mut budget);
        budget.spend().unwrap();
    }
    let mut kept = 0;
    for (n, proof) in (0..4000).filter_map(|n| Some((n, table.get(key(n))?))) {
        assert_eq!((proof.wins, proof.zone), (n % 3 == 0, Bits([n, !n])));
        assert_eq!(proof.cell, (n % 5 > 0).then_some(n as usize % 400));
        assert!(table.get(Key::new(Question::Real(Attacks::All), &[&[n]])).is_none());
        kept += 1;
    }
    assert!((1700..=2000).contains(&kept), "{kept} entries were kept");
}
