use std::collections::BTreeSet;

use tictactoe_core::{
    Board, Bot, Cell, CellSet, Difficulty, Mark, Outcome, Rule, Strategy, Value, Weights, minimax,
};

use crate::support::{MARKS, assert_plays_its_choices, explore, list, open_boards, read};

fn choices(level: Difficulty, board: &Board) -> Vec<(Cell, f64)> {
    Bot::new(level, 0).choices(board).collect()
}

fn cells(level: Difficulty, board: &Board) -> CellSet {
    choices(level, board).into_iter().map(|(cell, _)| cell).collect()
}

/// Every position that can follow `start` when `level` plays `side`, whatever the replies.
fn lines_from(start: Board, level: Difficulty, side: Mark) -> BTreeSet<Board> {
    explore(start, |board| {
        Vec::from_iter(if board.turn() == side { cells(level, board) } else { board.legal_moves() })
    })
}

/// The same from the empty board, with either starter.
fn lines_of_play(level: Difficulty, side: Mark) -> Vec<Board> {
    MARKS.into_iter().flat_map(|mark| lines_from(Board::starting_with(mark), level, side)).collect()
}

#[test]
fn hard_and_rules_never_lose() {
    for level in [Difficulty::Hard, Difficulty::Rules] {
        for side in MARKS {
            let ends: Vec<_> = lines_of_play(level, side).iter().flat_map(Board::outcome).collect();
            assert!(ends.contains(&Outcome::Draw) && ends.contains(&Outcome::Win(side)));
            assert!(!ends.contains(&Outcome::Win(side.opponent())), "{level} as {side}");
        }
    }
}

#[test]
fn hard_wins_every_game_that_becomes_winnable() {
    for side in MARKS {
        let is_winnable =
            |board: &Board| board.turn() == side && minimax::solve(board).value() == Value::Win;
        let mut winnable = lines_of_play(Difficulty::Hard, side);
        winnable.retain(is_winnable);
        assert!(!winnable.is_empty());
        for start in winnable {
            let lines = lines_from(start, Difficulty::Hard, side);
            assert!(
                lines.iter().flat_map(Board::outcome).all(|end| end == Outcome::Win(side)),
                "{start}"
            );
        }
    }
}

#[test]
fn hard_opens_in_a_corner_and_gives_the_trickiest_replies() {
    for (position, expected) in [
        (".../.../...", "1 3 7 9"),
        ("X../.../...", "5"),
        (".../.X./...", "1 3 7 9"),
        (".X./.../...", "1 3"),
    ] {
        assert_eq!(list(cells(Difficulty::Hard, &read(position))), expected);
    }
}

#[test]
fn each_level_mixes_its_moves_as_documented() {
    for board in open_boards() {
        let (any, hard) = (board.legal_moves(), cells(Difficulty::Hard, &board));
        let threats = [board.turn(), board.turn().opponent()].map(|mark| board.threats(mark));
        let urgent = threats.into_iter().find(|cells| !cells.is_empty());
        assert!((hard - minimax::best_moves(&board)).is_empty(), "{board}");

        for (level, favoured, share) in [
            (Difficulty::Random, any, 1.0),
            (Difficulty::Easy, urgent.unwrap_or(any), 0.5),
            (Difficulty::Normal, urgent.unwrap_or(hard), if urgent.is_some() { 1.0 } else { 0.75 }),
            (Difficulty::Hard, hard, 1.0),
            (Difficulty::Rules, Rule::first_for(&board).unwrap().1, 1.0),
        ] {
            let choices = choices(level, &board);
            for cell in Cell::ALL {
                let within = |set: CellSet| f64::from(set.contains(cell)) / set.len() as f64;
                let expected = share * within(favoured) + (1.0 - share) * within(any);
                let found = choices.iter().find(|choice| choice.0 == cell).map_or(0.0, |c| c.1);
                assert!((found - expected).abs() < 1e-12, "{level} plays {cell} in {board}");
            }
        }
    }
}

#[test]
fn the_first_rule_that_applies_decides() {
    for (position, expected) in [
        ("XX./OO./...", "win: 3"),
        ("X.O/.O./..X", "block: 7"),
        ("XO./.X./..O", "fork: 4 7"),
        (".X./XO./...", "stop-fork: 1"),
        ("X../.O./..X", "stop-fork: 2 4 6 8"),
        (".../.../...", "centre: 5"),
        ("O../.X./...", "opposite-corner: 9"),
        (".../.X./...", "corner: 1 3 7 9"),
        ("XOX/.O./OXX", "block: 6"),
        ("XOX/.X./OXO", "edge: 4 6"),
    ] {
        let (rule, cells) = Rule::first_for(&read(position)).unwrap();
        assert_eq!(format!("{rule}: {}", list(cells)), expected, "{position}");
    }
}

#[test]
fn rules_may_give_value_away_in_48_positions() {
    let slips = |board: &Board| {
        let (allowed, value) = (cells(Difficulty::Rules, board), minimax::solve(board).value());
        minimax::move_scores(board).any(|(cell, s)| allowed.contains(cell) && s.value() < value)
    };
    let slips: Vec<_> = open_boards().filter(|b| b.starter() == Mark::X && slips(b)).collect();
    let count = |value| slips.iter().filter(|b| minimax::solve(b).value() == value).count();
    assert_eq!([slips.len(), count(Value::Win), count(Value::Draw)], [48, 40, 8]);
    assert!(slips.contains(&read(".../.../O.X")));
}

#[test]
fn bots_play_by_their_weights() {
    for (seed, board) in (0..).zip(open_boards().step_by(499)) {
        for &level in Difficulty::ALL {
            let mut bot = Bot::new(level, seed);
            assert_plays_its_choices(choices(level, &board), || bot.choose(&board));
        }
    }
}

#[test]
fn a_bot_passes_only_when_the_game_is_over() {
    for &level in Difficulty::ALL {
        let mut bot = Bot::new(level, 1);
        for board in Board::all() {
            assert_eq!(bot.choose(&board).is_none(), board.outcome().is_some(), "{board}");
        }
    }
}

#[test]
fn a_policy_cannot_play_a_taken_cell_or_overflow() {
    let board: Board = read("XOX/OX./O..");
    let chances = |weights: [u32; 9]| {
        let mut bot = Bot::with_policy(move |_: &Board| Weights::from(weights), 5);
        let choices = Vec::from_iter(bot.choices(&board));
        assert_plays_its_choices(choices.clone(), || bot.choose(&board));
        list(choices.iter().map(|(cell, chance)| format!("{cell}:{chance:.2}")))
    };
    assert_eq!(chances([9, 0, 0, 0, 0, 1, 0, 0, 3]), "6:0.25 9:0.75");
    assert_eq!(chances([9, 0, 0, 0, 0, 0, 0, 0, 0]), "6:0.33 8:0.33 9:0.33");
    assert_eq!(chances([u32::MAX; 9]), "6:0.33 8:0.33 9:0.33");
}

#[test]
fn a_seed_decides_the_play() {
    let picks = |seed| {
        let mut bot = Bot::new(Difficulty::Random, seed);
        Vec::from_iter((0..20).map(|_| bot.choose(&Board::new())))
    };
    assert_eq!(picks(7), picks(7));
    assert_ne!(picks(7), picks(8));
}

#[test]
fn hard_blocks_even_when_it_is_lost() {
    assert_eq!(list(cells(Difficulty::Hard, &read("X.X/.O./X.O"))), "2 4");
    for board in open_boards().filter(|board| board.threats(board.turn()).is_empty()) {
        let threats = board.threats(board.turn().opponent());
        assert!(threats.is_empty() || (cells(Difficulty::Hard, &board) - threats).is_empty());
    }
}
