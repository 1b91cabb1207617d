use tictactoe_core::{gomoku, mnk, terni};
use tictactoe_games::{Board, Game, Level, Limits, Mark, Rows, Solver, Variant, Verdict};

use crate::{game, list};

#[test]
fn each_name_gives_a_game_whose_own_name_gives_it_again() {
    for name in Variant::names().chain(["3x3x3", " Gomoku", "4,3,3", "renju:19", "gomoku:9"]) {
        let variant: Variant = name.parse().unwrap();
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
    assert_eq!("gomoku:9".parse::<Variant>().unwrap().to_string(), "9,9,5");
    for (name, cause) in [("21,3,3", "1 to 20"), ("renju:4", "5 to 20"), ("chess", "terni-slide")] {
        assert!(name.parse::<Variant>().unwrap_err().to_string().contains(cause));
    }
    assert!(Board::starting_with("renju".parse().unwrap(), Mark::O).is_err());
}

#[test]
fn the_cores_save_and_ours_load_as_the_same_game() {
    fn saved<P: tictactoe_core::Position>(start: P, moves: &str) -> tictactoe_core::Game<P> {
        let mut game = tictactoe_core::Game::new(start);
        moves.split(' ').for_each(|name| game.play(name.parse().ok().unwrap()).unwrap());
        game
    }
    let renju = gomoku::Board::with_side(gomoku::Rules::Renju, 9).unwrap();
    for (name, moves, json) in [
        ("tictactoe", "5 1", serde_json::to_string(&saved(tictactoe_core::Board::new(), "5 1"))),
        (
            "gomoku",
            "h8 a1",
            serde_json::to_string(&saved(mnk::Board::new(mnk::Shape::GOMOKU), "h8 a1")),
        ),
        ("renju:9", "e5", serde_json::to_string(&saved(renju, "e5"))),
        ("terni", "5", serde_json::to_string(&saved(terni::Board::new(terni::Rules::Free), "5"))),
    ] {
        let expected = game(name, moves);
        assert_eq!(serde_json::from_str::<Game>(&json.unwrap()).unwrap(), expected);
        assert_eq!(Game::load(&expected.save()), Ok(expected));
    }
}

#[test]
fn rows_from_the_bottom_change_names_and_nothing_that_is_saved() {
    let mut game = game("renju", "").with_rows(Rows::Bottom);
    game.play_named("a1").unwrap();
    assert_eq!((list(game.moves()), list(game.save().moves)), ("a1".into(), "a15".into()));
}

#[test]
fn freestyle_takes_a_composed_problem() {
    let variant: Variant = "5,5,5".parse().unwrap();
    let text = "XXX../...../...../...../.....";
    assert!(Board::parse(variant, text).is_err());
    let problem = Game::new(Board::parse(variant, &format!("{text} x")).unwrap());
    assert_eq!((problem.variant(), Game::load(&problem.save())), (variant, Ok(problem.clone())));
}

#[test]
fn a_server_can_read_a_request_and_answer_it_from_another_thread() {
    let request =
        r#"["renju bottom","master",{"game":"3,3,3","position":"XX./OO./X.O","moves":[]}]"#;
    let (variant, level, board): (Variant, Level, Board) = serde_json::from_str(request).unwrap();
    assert_eq!((variant.rows(), level), (Rows::Bottom, Level::Master));
    assert_eq!(serde_json::to_string(&(variant, level, board)).unwrap(), request);
    assert!(serde_json::from_str::<Variant>(r#""chess""#).is_err());

    let limits = Limits::new().nodes(1000).stop(&|_| false);
    let work = std::thread::spawn(move || Solver::new().hint(&Game::new(board), 0, limits));
    let hint = work.join().unwrap().unwrap().unwrap();
    let json = r#"{"move":"3","verdict":{"value":"win","plies":1},"reasons":["win"],"rank":0,"is_best":true}"#;
    assert_eq!(serde_json::to_string(&hint).unwrap(), json);
    assert_eq!(
        serde_json::from_str::<Verdict>(r#"{"value":"win","plies":1}"#).unwrap(),
        hint.verdict
    );
}

#[test]
fn a_key_that_is_not_known_is_refused_and_rows_survive() {
    for json in [r#"{"variant":"renju","history":["h8"]}"#, r#"{"game":"renju","move":["h8"]}"#] {
        assert!(
            serde_json::from_str::<Game>(json).unwrap_err().to_string().contains("unknown field")
        );
    }
    let from_javascript = r#"{"game":"renju","moves":["a1"],"notes":[],"noteKinds":[]}"#;
    let game = serde_json::from_str::<Game>(from_javascript).unwrap().with_rows(Rows::Bottom);
    let json = serde_json::to_string(&game).unwrap();
    assert!(json.ends_with(r#""moves":["a15"],"rows":"bottom"}"#), "{json}");
    assert_eq!(serde_json::from_str::<Game>(&json).unwrap(), game);
}
