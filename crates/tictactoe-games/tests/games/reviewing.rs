use tictactoe_games::{Limits, Review, Solver, Value};

use crate::{game, list};

fn review(name: &str, moves: &str) -> Review {
    let (game, mut shown) = (game(name, moves), Vec::new());
    let limits = Limits::new().nodes(600_000).memory(1 << 22);
    let review = Solver::new()
        .review(&game, limits, &mut |index, mv| shown.push((index, mv.clone())))
        .unwrap();
    for (index, mv) in review.moves.iter().enumerate() {
        assert_eq!(&shown.iter().rfind(|it| it.0 == index).unwrap().1, mv);
        // No move is worth more than its position, and each is worth what the next position is.
        assert!(mv.before.zip(mv.verdict.value).is_none_or(|(before, value)| value <= before));
        assert!(
            review
                .moves
                .get(index + 1)
                .is_none_or(|next| next.before == mv.verdict.value.map(|it| -it))
        );
    }
    review
}

fn turning_point(review: &Review) -> Option<(usize, bool)> {
    review.turning_point.map(|point| (point.number, point.is_proved))
}

#[test]
fn in_a_solved_game_the_turning_point_is_proved() {
    let lost = review("tictactoe", "5 2 1 9 7 3 4");
    assert_eq!(
        (turning_point(&lost), list(&lost.moves[1].better)),
        (Some((2, true)), "1 3 7 9".into())
    );
    assert_eq!((lost.moves[1].threat.len(), lost.moves[1].win_chance), (5, None));
    assert_eq!(turning_point(&review("tictactoe", "5 1 9 3 2 8 4 6 7")), None);
    assert_eq!(turning_point(&review("tictactoe", "5 2 8 1 3 7 4 6 9")), Some((3, true)));
    let repeated = review("terni-slide", "5 9 3 7 6 2 5-8 2-1 8-5 1-2 5-8 2-1 8-5 1-2");
    assert_eq!(repeated.moves[13].verdict.value, Some(Value::Draw));
}

#[test]
fn a_missed_block_names_the_only_block_and_does_not_say_that_it_holds() {
    let review = review("gomoku", "h8 h9 a1 i9 g9 j9 i7 k9 j6 l9");
    let missed = &review.moves[8];
    assert_eq!(
        (list(&missed.better), missed.is_better_proved, missed.win_chance),
        ("l9".into(), false, Some(0.0))
    );
    assert_eq!(turning_point(&review), Some((9, false)));
}

#[test]
fn one_game_gets_one_review_and_its_loser_made_the_turning_point() {
    let moves = "h8 g9 h9 h10 c3 g10 m3 g11 c13 g8 m13 g7";
    let first = review("gomoku", moves);
    assert_eq!(first, review("gomoku", moves));
    assert!(first.turning_point.is_some_and(|point| point.number % 2 == 1));
}

#[test]
fn a_move_of_unknown_value_is_never_a_proved_mistake() {
    let moves = "i8 f7 f8 e8 g6 i9 h7 f5 k10 j9 k9 k11 j10 l10 i11 h12 h10 j12 m9 d9 i13 i12 k12 h9 \
        g9 e7 e6 f12 g12 e12 g10 i10 g11 j8 g13";
    let limits = Limits::new().nodes(200_000);
    let review = Solver::new().review(&game("renju", moves), limits, &mut |_, _| ()).unwrap();
    let unknown = Vec::from_iter(review.moves.iter().filter(|it| it.verdict.value.is_none()));
    assert!(!unknown.is_empty());
    for it in unknown {
        assert!(!it.is_better_proved && it.win_chance.unwrap().fract() > 0.0, "{it:?}");
    }
}
