//! The engine, through its public interface.

use std::num::NonZeroUsize;

use tictactoe_core::gomoku::{Board, Bot, Rules, Solver};
use tictactoe_core::{Difficulty, Game, Mark, Outcome, Strategy};
use tictactoe_engine::{Engine, Limits, Player};

fn board(rules: Rules, moves: &str) -> Board {
    let mut board = Board::new(rules);
    moves.split_whitespace().for_each(|name| board.play(name.parse().unwrap()).unwrap());
    board
}

fn engine() -> Engine {
    Engine::with_memory(1 << 20).unwrap()
}

#[test]
fn with_no_nodes_at_all_it_wins_and_blocks() {
    let choice = |moves| {
        engine()
            .search(&board(Rules::Renju, moves), Limits::new().nodes(0))
            .map(|it| it.best_move.to_string())
    };
    assert_eq!(choice("a1 a3 b1 b3 c1 c3 d1 d3").unwrap(), "e1");
    assert_eq!(choice("h8 a3 b1 b3 c1 c3 o1 d3").unwrap(), "e3");
    assert_eq!(choice("a1 a3 b1 b3 c1 c3 d1 d3 e1"), None);
}

#[test]
fn a_budget_of_nodes_gives_one_result_and_is_kept() {
    let (board, limits) =
        (board(Rules::Freestyle, "c3 h8 d5"), Limits::new().nodes(20_000).lines(3));
    let [first, second] = [(); 2].map(|()| engine().search(&board, limits).unwrap());
    assert_eq!(
        (&first.lines, first.nodes, first.depth),
        (&second.lines, second.nodes, second.depth)
    );
    assert!((20_000..20_500).contains(&first.nodes));
    assert!(
        first.lines.len() == 3 && first.lines.is_sorted_by(|a, b| a.win_chance >= b.win_chance)
    );
    for line in first.lines {
        assert!(line.variation.iter().try_fold(board, |board, &cell| board.after(cell)).is_ok());
    }
}

#[test]
fn threads_stop_when_they_are_told_and_each_depth_is_reported() {
    let (mut engine, depths) = (engine(), std::cell::RefCell::new(Vec::new()));
    engine.set_threads(NonZeroUsize::new(3).unwrap());
    let (board, stop) = (board(Rules::Caro, "c3 h8 d5"), |_| depths.borrow().len() == 5);
    let report =
        engine.search_with(&board, Limits::new(), stop, |it| depths.borrow_mut().push(it.depth));
    assert_eq!((report.unwrap().depth, depths.into_inner()), (5, vec![1, 2, 3, 4, 5]));
}

#[test]
fn it_beats_hard_as_white_under_every_rule_set() {
    for &rules in Rules::ALL {
        let (mut hard, mut player) = (
            Bot::new(Difficulty::Hard, 1).unwrap(),
            Player::new(engine(), Limits::new().nodes(20_000)),
        );
        let outcome = Game::new(board(rules, "b2 h8")).play_out(&mut hard, &mut player).unwrap();
        assert_eq!(outcome, Some(Outcome::Win(Mark::O)), "{rules}");
    }
}

/// Random play fills small boards, and leaves many wins on large ones.
#[test]
fn its_moves_are_legal_to_the_end_and_it_sees_each_short_win_that_the_solver_proves() {
    let (mut wins, mut solver) = (0, Solver::new(vec![0; 1 << 12]));
    for (seed, (&rules, side)) in
        (0..).zip(Rules::ALL.iter().flat_map(|rules| [5, 6, 7, 9, 20].map(|side| (rules, side))))
    {
        let (mut board, mut easy) =
            (Board::with_side(rules, side).unwrap(), Bot::new(Difficulty::Easy, seed).unwrap());
        while let Some(report) = engine().search(&board, Limits::new().nodes(2000)) {
            assert!(board.after(report.best_move).is_ok(), "{board:?}");
            if solver.wins_within(&board, 3, &mut |_| false).next().is_some() {
                assert_eq!(report.win_chance, 1.0, "{board:?}");
                wins += 1;
            }
            board.play(easy.choose(&board).unwrap()).unwrap();
        }
    }
    assert!(wins > 20, "{wins}");
}
