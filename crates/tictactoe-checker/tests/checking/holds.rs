//! Each kind of step in a draw, right and then wrong.

use tictactoe_checker::Value::Draw;

use crate::build::{Builder, END, Plan, UNUSED, assert_refused};

const UNANSWERED: &str = "this move is not answered";
/// The pairing of 5,5,5 in `docs/solver.md`, less the pair of the first row.
const PAIRS: &str = "b2 c2 a3 e3 b4 d4 b5 d5 a2 a4 b1 b3 c4 c5 d2 d3 e2 e4 a1 e5 e1 a5";

#[test]
fn a_pairing_needs_two_free_cells_of_its_own_on_every_line() {
    let check = |first_move, more: &str| {
        let mut proof = Builder::new([5, 5, 5]);
        let step = proof.block(&format!("{PAIRS} {more}"), &[]);
        proof.check(["", ""], Draw, (first_move, step), step)
    };
    assert_eq!(check("c3", "c1 d1"), Ok(()));
    assert_refused(check("c3", ""), &format!("1 [c3 c1] {UNANSWERED}"));
    assert_refused(check("c3", "c1 c1"), "1 [c3] a pair is not two cells");
    // A cell that is in a pair already stops no second line.
    assert!(check("c3", "b1 c1").is_err());
}

#[test]
fn the_cells_of_a_pair_count_against_the_holder_on_other_lines() {
    let mut proof = Builder::new([3, 1, 2]);
    let step = proof.block("a1 b1", &[]);
    let refusal = "1 [] the attacker can complete a line";
    assert_refused(proof.check(["", ""], Draw, ("b1", END), step), refusal);
}

#[test]
fn only_a_dominated_move_may_go_unanswered() {
    // On 4,1,3 the middle cells dominate the ends.
    let mut proof = Builder::new([4, 1, 3]);
    let middle = proof.hold(&[("b1", ("c1", END))]);
    let end = proof.hold(&[("a1", ("c1", END))]);
    assert_eq!(proof.check(["", ""], Draw, ("b1", END), middle), Ok(()));
    // The zone of the answer to a1 is c1, so b1 is covered, and c1 mirrors b1.
    assert_eq!(proof.check(["", ""], Draw, ("b1", END), end), Ok(()));

    // On 3,1,2 the ends do not dominate the middle, which wins.
    let mut proof = Builder::new([3, 1, 2]);
    let end = proof.hold(&[("a1", ("b1", END))]);
    let refusal = format!("1 [b1] {UNANSWERED}");
    assert_refused(proof.check(["", ""], Draw, ("b1", END), end), &refusal);
}

#[test]
fn a_move_on_a_taken_cell_is_a_pass_and_the_defence_must_hold() {
    let check = |attack, defence| {
        let mut proof = Builder::new([3, 1, 2]);
        let step = proof.hold(&[(attack, (defence, END))]);
        proof.check(["", ""], Draw, ("b1", END), step)
    };
    assert_refused(check("b1", "b1"), "0 [b1 b1] the attacker can complete a line");
    assert_refused(check("b1", "a1"), "0 [b1 a1] the attacker can complete a line");

    let mut proof = Builder::new([3, 3, 3]);
    let step = proof.hold(&[("b2", ("a1", END))]);
    let refusal = &format!("0 [b2 b2 a1 c3] {UNANSWERED}");
    assert_refused(proof.check(["", ""], Draw, ("b2", step), END), refusal);
}

#[test]
fn a_threat_of_the_holder_counts_only_until_it_just_blocks() {
    // O holds by b1, which forces b3. Then a3 blocks X's last line but one.
    let check = |only_blocks: bool| {
        let mut proof = Builder::new([3, 3, 3]);
        let last = proof.hold(&[("c1", ("c2", END))]);
        let forced = [("b3", ("a3", last))];
        let step = if only_blocks { proof.block("", &forced) } else { proof.hold(&forced) };
        let x_holds = proof.block("b1 b3 a2 c2 c1 a3", &[]);
        proof.check(["a1 c3", "b2"], Draw, ("b1", step), x_holds)
    };
    assert_eq!(check(false), Ok(()));
    assert_refused(check(true), &format!("2 [b1 c1] {UNANSWERED}"));
}

#[test]
fn a_draw_needs_both_halves() {
    let mut proof = Builder::new([3, 1, 3]);
    let pair = proof.block("a1 b1", &[]);
    assert_eq!(proof.check(["", ""], Draw, UNUSED, pair), Ok(()));
    assert_refused(proof.check(["", ""], Draw, UNUSED, END), &format!("0 [a1] {UNANSWERED}"));

    // X has a fork, so O's half fails. X's own is right.
    let mut proof = Builder::new([4, 1, 2]);
    let step = proof.block("c1 d1", &[]);
    let refusal = "0 [a1] the attacker can complete a line";
    assert_refused(proof.check(["b1", ""], Draw, ("a1", END), step), refusal);
}

#[test]
fn a_step_of_a_win_is_no_part_of_a_draw() {
    let mut proof = Builder::new([3, 3, 3]);
    let step = proof.win(UNUSED, &[]);
    let refusal = "1 [b2] a step of a win is in a draw";
    assert_refused(proof.check(["", ""], Draw, ("b2", step), END), refusal);
}

/// X follows the plan `first`, and its step must fail for want of an answer to `attack`.
#[track_caller]
fn assert_open(proof: &Builder, stones: [&str; 2], first: Plan, attack: &str) {
    let refusal = format!("{} [{} {attack}] {UNANSWERED}", first.1, first.0);
    assert_refused(proof.check(stones, Draw, first, END), &refusal);
}

#[test]
fn the_cells_of_a_pair_are_in_the_zone() {
    let mut proof = Builder::new([7, 1, 3]);
    let pairing = proof.block("b1 c1", &[]);
    let step = proof.block("", &[("a1", ("d1", pairing))]);
    assert_open(&proof, ["", ""], ("g1", step), "b1");

    // The same where the pair leaves other lines to be played out.
    let mut proof = Builder::new([10, 1, 3]);
    let last = proof.block("h1 i1", &[]);
    let partial = proof.block("b1 c1", &[("g1", ("f1", last))]);
    let step = proof.block("", &[("a1", ("d1", partial))]);
    assert_open(&proof, ["", ""], ("j1", step), "b1");
}

#[test]
fn a_defence_that_needs_the_holders_lines_covers_no_other_attack() {
    // X answers f1 by winning.
    let mut proof = Builder::new([6, 1, 2]);
    let step = proof.hold(&[("f1", ("b1", END))]);
    assert_open(&proof, ["", ""], ("a1", step), "b1");

    // X answers h1 with a threat.
    let mut proof = Builder::new([8, 1, 3]);
    let pairing = proof.block("f1 g1", &[]);
    let forced = proof.hold(&[("c1", ("d1", pairing))]);
    let step = proof.hold(&[("h1", ("b1", forced))]);
    assert_open(&proof, ["", ""], ("a1", step), "b1");
}

#[test]
fn the_holders_lines_count_for_liveness_and_dominance() {
    // Only a line of X's passes through a1.
    let mut proof = Builder::new([10, 1, 4]);
    assert_open(&proof, ["b1", "j1"], ("d1", END), "a1");

    // On O's lines f1 dominates e1, but e1 also blocks a line of X's.
    let pairing = proof.block("g1 h1", &[]);
    let step = proof.hold(&[("f1", ("e1", pairing))]);
    assert_open(&proof, ["b1", "j1"], ("d1", step), "e1");
}

#[test]
fn a_symmetry_must_keep_the_holders_lines_too() {
    // O's one line, d1 to f1, is its own mirror image. X's lines are not.
    let mut proof = Builder::new([9, 1, 3]);
    let step = proof.hold(&[("e1", ("d1", END))]);
    assert_open(&proof, ["c1", "i1"], ("g1", step), "d1");
}

#[test]
fn a_verdict_does_not_depend_on_the_memo() {
    // O's one line is a1 to d1. Both answers lead to one position, and the second takes h1, which
    // the next step plays. With many repeats, that step costs enough to be remembered.
    for repeats in [1, 17] {
        let mut proof = Builder::new([20, 1, 4]);
        let pair = proof.block("a1 b1", &[]);
        let inner = proof.block("", &vec![("g1", ("h1", pair)); repeats]);
        let outer = proof.block("", &[("k1", ("l1", inner)), ("k1", ("h1", inner))]);
        let other_half = proof.block("c1 d1 q1 r1", &[]);
        assert_eq!(proof.check(["e1 i1 m1", "f1 j1 n1"], Draw, ("q1", outer), other_half), Ok(()));
    }
}
