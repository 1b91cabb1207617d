//! Each kind of step in a win, right and then wrong.

use tictactoe_checker::Value::{Draw, Loss, Win};

use crate::build::{Builder, END, UNUSED, assert_refused};

const NO_WIN: &str = "the loser can still move, and no win is given";

#[test]
fn a_move_must_be_legal_and_must_win() {
    let (proof, stones) = (Builder::new([7, 7, 4]), ["b4 c4", "a7 g6"]);
    assert_eq!(proof.check(stones, Win, ("d4", END), END), Ok(()));
    assert_refused(proof.check(stones, Win, ("e4", END), END), &format!("0 [e4] {NO_WIN}"));
    assert_refused(proof.check(stones, Win, ("c4", END), END), "0 [c4] the winner's cell is taken");
    assert_refused(proof.check(stones, Win, ("a7", END), END), "0 [a7] the winner's cell is taken");
}

#[test]
fn a_threat_of_the_loser_comes_first() {
    let check = |o| Builder::new([7, 7, 4]).check(["b4 c4 g1", o], Win, ("d4", END), END);
    assert_refused(check("a7 b7 c7"), &format!("0 [d7] {NO_WIN}"));
    assert_refused(check("b7 c7 d7"), "0 [a7 e7] the loser completes a line");
}

#[test]
fn a_forced_block_can_make_a_threat() {
    let mut proof = Builder::new([7, 7, 4]);
    let fork = proof.win(("d5", END), &[]);
    let check = |o| proof.check(["a1 b1 b5 c5", o], Win, ("c1", fork), END);
    assert_eq!(check("a7 g6 g2 f7"), Ok(()));
    // Here d1 makes a threat. X blocks it, and O is then free to spoil the fork.
    assert_refused(check("a7 g6 e1 f1"), &format!("0 [c1 d1 g1 a5 d5] {NO_WIN}"));
}

/// X has two open twos, and answers a move against one with the other.
fn two_twos(replies: &[&str], o: &str) -> Result<(), String> {
    let mut proof = Builder::new([7, 7, 4]);
    let replies: Vec<_> = replies.iter().map(|&reply| (reply, ("d3", END))).collect();
    let step = proof.win(("d1", END), &replies);
    proof.check(["b1 c1 b3 c3", o], Loss, UNUSED, step)
}

#[test]
fn every_reply_in_the_zone_needs_an_answer() {
    assert_eq!(two_twos(&["a1"], "a7 g6 d5"), Ok(()));
    assert_refused(two_twos(&[], "a7 g6 d5"), &format!("0 [a1 d1] {NO_WIN}"));
}

#[test]
fn a_counter_threat_far_away_is_played_out() {
    // O can only make single threats. Each is blocked, and the same step applies again.
    assert_eq!(two_twos(&["a1"], "a7 b7 g5"), Ok(()));
    assert_refused(two_twos(&["a1"], "b7 c7 g5"), "1 [d7 a7 e7] the loser completes a line");
}

#[test]
fn symmetry_covers_only_the_images_in_a_symmetric_position() {
    // After a pass, X forks with c2, c1 and c4. The answers to c1 and c2 use c4 as well, so c4
    // needs an answer of its own, unless it is the mirror image of c2.
    let check = |uses_symmetry: bool, rows| {
        let mut proof = Builder::new([5, rows, 3]);
        let answer = proof.win(("b3", END), &[]);
        let (pass, replies) = (("c2", END), [("c1", ("c4", answer)), ("c2", ("c4", answer))]);
        let step = match uses_symmetry {
            true => proof.symmetric_win(pass, &replies),
            false => proof.win(pass, &replies),
        };
        proof.check(["c3", ""], Loss, UNUSED, step)
    };
    assert_eq!(check(true, 5), Ok(()));
    assert_refused(check(false, 5), &format!("0 [c4 c2] {NO_WIN}"));
    assert_refused(check(true, 6), &format!("0 [c4 c2] {NO_WIN}"));
}

#[test]
fn a_symmetry_must_keep_the_losers_stones_too() {
    // The proof above, for O, where a far-away stone of X's has no mirror image.
    let mut proof = Builder::new([9, 9, 3]);
    let answer = proof.win(("d5", END), &[]);
    let step = proof.symmetric_win(("e4", END), &[("e3", ("e6", answer)), ("e4", ("e6", answer))]);
    let refusal = format!("0 [e6 e4] {NO_WIN}");
    assert_refused(proof.check(["b1", "e5"], Loss, UNUSED, step), &refusal);
}

#[test]
fn a_win_by_symmetry_covers_no_far_away_reply() {
    // After a pass, d6 gives X two open twos. The answer to a1 is illegal, if it is ever needed.
    let check = |uses_symmetry: bool| {
        let mut proof = Builder::new([7, 7, 4]);
        let (pass, replies) = (("e2", END), [("b2", ("e6", END))]);
        let twos = match uses_symmetry {
            true => proof.symmetric_win(pass, &replies),
            false => proof.win(pass, &replies),
        };
        let step = proof.win(("d6", twos), &[("a1", ("c2", END))]);
        proof.check(["c2 d2 c6", "g1 g7"], Loss, UNUSED, step)
    };
    assert_refused(check(true), "2 [a1 c2] the winner's cell is taken");
    assert_refused(check(false), &format!("0 [b2 d6 pass e2] {NO_WIN}"));
}

#[test]
fn a_step_of_a_draw_proves_no_win() {
    let mut proof = Builder::new([3, 3, 3]);
    for step in [proof.hold(&[]), proof.block("a1 b1", &[])] {
        assert_refused(
            proof.check(["", ""], Win, ("b2", step), END),
            &format!("{step} [b2] {NO_WIN}"),
        );
    }
}

#[test]
fn a_finished_game_has_its_own_result() {
    let proof = Builder::new([3, 3, 3]);
    for (stones, result) in
        [(["a1 b1 c1", "a2 b2"], Loss), (["a1 c1 a2 b3 c3", "b1 b2 c2 a3"], Draw)]
    {
        for value in [Loss, Draw, Win] {
            assert_eq!(proof.check(stones, value, UNUSED, END).is_ok(), value == result);
        }
    }
}
