//! The four relatives: their rules against published counts and plain versions, and their text.

use std::collections::HashSet;
use std::str::FromStr;

use tictactoe_core::custom::{self, Bot, SolveError, Solver, State};
use tictactoe_core::relatives::{Misere, Qubic, Ultimate, Vanishing};
use tictactoe_core::{
    Difficulty, Game, Mark, Outcome, ParseBoardError, PlayError, Position, Score,
};

fn after<P: Position + Default>(moves: &str) -> P {
    moves.split(' ').fold(P::default(), |board, mv| board.after(mv.parse().unwrap()).unwrap())
}

/// Every position of some random games.
fn sample<P: Position + State<Move = <P as Position>::Move>>(start: P, games: u64) -> Vec<P> {
    let game = |seed| {
        let mut bot = Bot::new(Difficulty::Random, seed).unwrap();
        std::iter::successors(Some(start), move |board| {
            Some(State::after(board, bot.choose(board)?))
        })
    };
    (0..games).flat_map(|seed| game(seed).take(100)).collect()
}

fn check_forms<P>(starts: [P; 2])
where
    P: Position + State<Move = <P as Position>::Move> + FromStr<Err = ParseBoardError>,
{
    for board in starts.into_iter().flat_map(|start| sample(start, 40)) {
        assert_eq!(board.to_string().parse(), Ok(board));
        if State::outcome(&board).is_none() {
            let mut moves = Vec::from_iter(board.moves());
            moves.sort();
            assert_eq!(moves, Vec::from_iter(board.legal_moves()));
        }
    }
}

#[test]
fn text_comes_back_whole_and_every_way_to_the_moves_agrees() {
    let sides = [Mark::X, Mark::O];
    check_forms(sides.map(Misere::starting_with));
    check_forms(sides.map(Vanishing::starting_with));
    check_forms(sides.map(Ultimate::starting_with));
    check_forms(sides.map(Qubic::starting_with));
}

#[cfg(feature = "serde")]
#[test]
fn saved_samples_open() {
    fn check<P: Position + Default + serde::Serialize + serde::de::DeserializeOwned>(
        moves: &str,
        saved: &str,
    ) {
        assert_eq!(serde_json::to_value(after::<P>(moves)).unwrap(), saved);
        assert_eq!(serde_json::from_value::<P>(saved.into()).unwrap(), after(moves));
    }
    check::<Misere>("5 1", "misere O../.X./...");
    check::<Vanishing>("1 3 9 5", "vanishing X.O/.O./..X @1395");
    let empty = "/.........".repeat(7);
    check::<Ultimate>("b1", &format!("ultimate .X......./.........{empty} @2"));
    let empty = "/................".repeat(3);
    check::<Qubic>("a1 p1", &format!("qubic X..............O{empty}"));
    assert!(serde_json::from_value::<Misere>("O../.X./...".into()).is_err());
}

#[test]
fn text_that_leaves_out_what_the_rules_need_is_refused() {
    let why = |error: ParseBoardError| error.to_string();
    assert!(why("X.O/.O./..X".parse::<Vanishing>().unwrap_err()).contains("order of the marks"));
    for order in ["139", "1935", "13955", "139x", ""] {
        assert!(format!("X.O/.O./..X @{order}").parse::<Vanishing>().is_err(), "{order}");
    }
    let text = after::<Ultimate>("b1").to_string().replace(" @2", "");
    assert!(why(text.parse::<Ultimate>().unwrap_err()).contains("small board to play in"));
}

#[test]
fn only_the_centre_holds_misere() {
    let (board, mut solver) = (Misere::new(), Solver::new(vec![0; 4096]));
    for cell in board.legal_moves() {
        let expected = if cell.number() == 5 { Score::Draw } else { Score::Loss { plies: 9 } };
        assert_eq!(solver.solve_move(&board, cell, |_| false), Ok(expected));
    }
    assert_eq!(after::<Misere>("1 4 2 5 3").outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn vanishing_has_its_published_positions_and_judges_a_line_after_the_removal() {
    let (mut seen, mut waiting) = (HashSet::from([Vanishing::new()]), vec![Vanishing::new()]);
    while let Some(board) = waiting.pop() {
        waiting.extend(board.children().map(|(_, next)| next).filter(|&next| seen.insert(next)));
    }
    assert_eq!(seen.len(), 128_170);
    assert_eq!(after::<Vanishing>("1 4 2 5 9 7 3").outcome(), None);
    assert_eq!(
        after::<Vanishing>("1 4 2 5 9 7").after("1".parse().unwrap()),
        Err(PlayError::Taken)
    );
}

#[test]
fn vanishing_is_drawn_by_repetition_and_never_gets_a_wrong_value() {
    let mut game = Game::new(Vanishing::new());
    for mv in "1 2 3 5 4 7 6 9".split(' ').cycle() {
        if game.play(mv.parse().unwrap()).is_err() {
            break;
        }
    }
    assert_eq!((game.outcome(), game.moves().len()), (Some(Outcome::Draw), 22));
    let drawn = Solver::new(vec![0; 1 << 16]).solve(&after::<Vanishing>("5"), |_| false);
    assert!(matches!(drawn, Ok(Score::Draw) | Err(SolveError::Repeats | SolveError::TooLong)));
}

#[test]
fn ultimate_has_its_published_counts() {
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|plies| custom::count(&Ultimate::new(), plies));
    assert_eq!(counts, [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544]);
    assert_eq!(after::<Ultimate>("b1").after("a2".parse().unwrap()), Err(PlayError::OtherBoard));
}

#[test]
fn a_playout_of_ultimate_is_the_plain_one() {
    let rolls = |mut bits: u32| {
        move || {
            bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            bits
        }
    };
    for (seed, start) in (0..).zip(sample(Ultimate::new(), 30)) {
        let (mut board, mut roll) = (start, rolls(seed));
        while board.outcome().is_none() {
            let moves = Vec::from_iter(board.moves());
            board.play(moves[((u64::from(roll()) * moves.len() as u64) >> 32) as usize]).unwrap();
        }
        assert_eq!(Some(start.play_out(rolls(seed))), board.outcome(), "{start}");
    }
}

#[test]
fn qubic_ends_just_when_a_plain_scan_of_the_cube_finds_a_line() {
    let steps = || (-1..2).flat_map(|x| (-1..2).flat_map(move |y| (-1..2).map(move |z| [x, y, z])));
    let line = |cell: i32, step: [i32; 3]| {
        let point =
            |n: i32| [cell % 4 + n * step[0], cell / 4 % 4 + n * step[1], cell / 16 + n * step[2]];
        let fits = point(3).iter().all(|it| (0..4).contains(it)) && step > [0; 3];
        fits.then(|| [0, 1, 2, 3].map(point).map(|[x, y, z]| (x + 4 * y + 16 * z) as usize))
    };
    let lines =
        Vec::from_iter((0..64).flat_map(|cell| steps().filter_map(move |step| line(cell, step))));
    assert_eq!(lines.len(), 76);
    for board in sample(Qubic::new(), 200) {
        let marks = board.marks();
        let owner = |line: &[usize; 4]| {
            marks[line[0]].filter(|_| line.iter().all(|&it| marks[it] == marks[line[0]]))
        };
        assert_eq!(board.outcome().and_then(Outcome::winner), lines.iter().find_map(owner));
    }
}
