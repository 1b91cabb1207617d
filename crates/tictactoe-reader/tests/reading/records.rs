//! Move lists, psq and SGF.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_games::{Board, Game, Mark, Rows, Variant};
use tictactoe_reader::{Item, Options, Reader, Record, RecordFormat, WriteError};

use crate::support::*;

/// Each game's line, with its moves or its error.
fn games(game: &str, file: &str) -> Vec<(u64, String)> {
    let reader = shaped(game);
    let games = reader.file_row_by_row(file.as_bytes()).map(|item| match item {
        Ok(Item::Found(found)) => (
            found.line,
            Vec::from_iter(found.game.moves().iter().map(ToString::to_string)).join(" "),
        ),
        Ok(Item::Note(..)) => unreachable!(),
        Err(error) => (error.line().unwrap_or(0), format!("!{error}")),
    });
    games.collect()
}

#[track_caller]
fn assert_games(game: &str, file: &str, expected: &[(u64, &str)]) {
    let got = games(game, file);
    let same = |(got, expected): (&(u64, String), &(u64, &str))| {
        got.0 == expected.0 && got.1.starts_with(expected.1)
    };
    assert!(got.len() == expected.len() && got.iter().zip(expected).all(same), "{got:?}");
}

#[test]
fn a_title_is_passed_over_and_a_doubtful_record_is_not() {
    assert_games("renju", "Kim vs Lee\n\n결승\nh8 i9\n", &[(4, "h8 i9")]);
    assert_games("renju", "1. h8 i9\n2. j10 h9\n", &[(1, "h8 i9"), (2, "!it goes on")]);
    assert_games("renju", "1. h8 i9 a1\n2. j10 h9 a1\n", &[(1, "h8"), (2, "j10")]);
    for (file, cause) in [
        ("(;PL[W];B[hh])", "other side's turn"),
        ("(;AB[aa]AW[aa]PL[B])", "both colours"),
        ("(;RU[9];B[hh])", "caro"),
    ] {
        assert!(
            matches!(&games("renju", file)[..], [(_, error)] if error.contains(cause)),
            "{file}"
        );
    }
    for (file, kind) in
        [("(;RU[classic];B[hh])", "rules"), ("Piskvorky 15x15\n9,x,0", "more-moves")]
    {
        assert_eq!(shaped("renju").pasted(file).unwrap().notes[0].kind(), kind);
    }
}

#[test]
fn pasted_text_may_be_moves_a_sentence_an_object_or_a_captioned_grid() {
    let grid = "X . O\n. O .\n. . X";
    for text in [
        "1 3 9 5",
        "X.O/.O./..X.",
        r#"{"board":["X.O",".O.","..X"]}"#,
        &format!("No. 1\n{grid}"),
        &format!("Problem 7\n{grid}"),
    ] {
        assert_eq!(
            classic().pasted(text).map(|it| it.game.board().to_string()),
            Ok(A.into()),
            "{text}"
        );
    }
    assert_file(format!("No. 1\n{grid}\n\nNo. 2\n{grid}"), &[(2, A), (7, A)]);
}

#[test]
fn each_format_is_told_by_its_content() {
    for file in [
        "h8i9",
        "1. H8, i9",
        "h8_i9 # a comment",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9\r\nA.zip\r\nB.zip\r\n-1\r\n1,Renju\r\n",
        "(;GM[4]SZ[15]C[a \\] and a (];B[hh](;W[ii])(;W[aa];B[bb]))",
        "(\n;GM[1]RU[4]\n;B[hh]\n;W[ii])",
    ] {
        assert_eq!(games("renju", file), [(1, "h8 i9".into())], "{file}");
    }
    assert_rows(&shaped("2,2,2"), &b"a1,b1,a2,b2\nX,.,.,O"[..], &[(2, "X./.O")]);
}

#[test]
fn a_damaged_game_gets_its_line_and_cause_and_the_others_are_read() {
    assert_games("gomoku", "h8\nh8 z9 a1\n\ni9", &[(1, "h8"), (2, "!move 2, \"z9\""), (4, "i9")]);
    let sgf = "(;FF[4];B[hh]\n(;FF[4];B[aa]\n;B[bb])\n(;B[a1])\n(;B[cc]?)\n(;B[dd])\n(;B[ee";
    let expected = [
        (1, "!the game is cut short"),
        (3, "!cannot read \"B[bb]\" as the next move"),
        (4, "!cannot read \"B[a1]\""),
        (5, "!cannot read \"?\""),
        (6, "d4"),
        (7, "!the game is cut short"),
    ];
    assert_games("gomoku", sgf, &expected);
    let psq = "Piskvorky 15x15\n8,8,0\n0,9,0\n1,1,0\nPiskvorky fifteen\nPiskvorky 15x15\n1,1";
    assert_games("gomoku", psq, &[(3, "!move 2, \"0,9\""), (5, "!cannot read"), (6, "a1")]);
}

#[test]
fn a_game_that_stops_short_is_read_that_far_with_a_note() {
    for (file, moves, kind) in [
        ("h8 h8", "h8", "last-move"),
        ("h8 a1 i8 a3 j9 a5 j10 a7 j8", "h8 a1 i8 a3 j9 a5 j10 a7", "last-move"),
        ("(;B[hh];W[];B[aa])", "h8", "pass"),
        ("Piskvorky 15x15\n8,8,0\n9;9,0\n1,1,0", "h8", "more-moves"),
    ] {
        assert_eq!(games("renju", file), [(1, moves.into())]);
        assert_eq!(notes(&shaped("renju"), file), [(1, kind)]);
    }
}

#[test]
fn a_record_of_another_game_names_it() {
    for (game, file, name) in [
        ("gomoku", "(;SZ[15]RU[Renju])", "renju"),
        ("renju", "(;SZ[19]RU[1])", "gomoku-standard:19"),
        ("renju", "Piskvorky 20x20, 11:11, 0", "renju:20"),
        ("tictactoe", "Piskvorky 15x15, 11:11, 0", "15,15,5"),
        ("tictactoe", "(;SZ[4:3]RU[4,3,3])", "4,3,3"),
    ] {
        assert_eq!(games(game, file), [(1, format!("!this is a game of {name}"))]);
    }
}

#[test]
fn size_and_nesting_have_limits() {
    assert_games(
        "gomoku",
        &format!("(;B[hh]{}{}", "(;".repeat(2000), ")".repeat(2001)),
        &[(1, "!its variations")],
    );
    assert_games("gomoku", &format!("(;{})", "B[aa];W[bb];".repeat(6000)), &[(1, "!it has over")]);
    assert_games("gomoku", "(;SZ[21])", &[(1, "!a board of 21×21")]);
    assert_eq!(
        games("gomoku", &"(;GM[4]C[a long (line)];B[hh])".repeat(40_000)),
        vec![(1, "h8".into()); 40_000]
    );
}

#[test]
fn names_stay_text_and_a_format_refuses_what_it_cannot_hold() {
    let variant: Variant = "renju:5".parse().unwrap();
    let problem = Game::new(Board::parse(variant, "XXX../...../...../...../....O x").unwrap());
    let mut record = Record::new(&problem);
    record.set_player(Mark::X, "a];B[ee\\");
    record.set_player(Mark::O, "\x1b[2J");
    let sgf = record.write(RecordFormat::Sgf).unwrap();
    assert!(!sgf.contains('\x1b'));
    assert_eq!(shaped("renju:5").pasted(&sgf).unwrap().game, problem);
    assert_eq!(record.write(RecordFormat::Psq), Err(WriteError::Start));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(
        name in prop::sample::select(&["tictactoe", "terni", "4,3,4", "gomoku", "renju", "caro:6", "omok:20", "gomoku-standard"][..]),
        rows in prop::sample::select(&[Rows::Top, Rows::Bottom][..]),
        picks in prop::collection::vec(any::<usize>(), 1..60),
    ) {
        let variant = name.parse::<Variant>().unwrap().with_rows(rows);
        let mut game = Game::new(Board::new(variant));
        for pick in picks {
            let moves = game.legal_moves();
            moves.get(pick % moves.len().max(1)).inspect(|&&mv| game.play(mv).unwrap());
        }
        let reader = Reader::new(variant, Options::default());
        for format in [RecordFormat::Sgf, RecordFormat::Psq, RecordFormat::Moves] {
            let Ok(text) = Record::new(&game).write(format) else { continue };
            let twice = text.repeat(2);
            let found = reader.file(twice.as_bytes()).map(|item| match item.unwrap() {
                Item::Found(found) => (found.game, found.notes),
                Item::Note(..) => unreachable!(),
            });
            prop_assert_eq!(Vec::from_iter(found), vec![(game.clone(), vec![]); 2], "{}", text);
        }
    }

    #[test]
    fn no_text_makes_a_parser_panic(
        start in prop::sample::select(&["(;B[hh]", "Piskvorky 15x15\n", "h8 "][..]),
        pieces in prop::collection::vec(prop::sample::select(&[
            "(", ")", ";", "[", "]", "\\", "B", "W", "AB", "AW", "SZ", "RU", "PL", "FF", "hh", "aa", "zz", ":", "15", "0", "-1",
            "99999999999999999999", ",", "\n", " ", "Piskvorky ", "x", "h8", "t20", "1.", "é", "#", "-",
        ][..]), 0..60),
    ) {
        prop_assert!(!games("renju", &(start.to_owned() + &pieces.concat())).is_empty());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each parser is fuzzed with a good record whose bytes are changed, copied and dropped.
    #[test]
    fn a_damaged_record_is_refused_or_is_a_game_that_reads_back(
        name in prop::sample::select(&["renju", "gomoku", "caro:20", "3,3,3", "terni"][..]),
        edits in prop::collection::vec((0..3, any::<usize>(), any::<u8>()), 1..6),
    ) {
        let reader = shaped(name);
        for (format, record) in [
            (RecordFormat::Moves, "1. a1 b2 2. c1_a3,b1c3 # one\nb2 a1\n"),
            (RecordFormat::Psq, "Piskvorky 15x15, 11:11, 0\r\n1,1,20\r\n2,3\r\nA.zip\r\n-1\r\n"),
            (RecordFormat::Sgf, "(;GM[4]SZ[15]RU[4]AB[ca:cb]AW[bc]PL[W]C[\\]](;W[aa];B[bb])(;W[]))"),
        ] {
            let mut bytes = record.as_bytes().to_vec();
            for &(kind, place, byte) in &edits {
                let place = place % bytes.len();
                match kind {
                    0 => bytes[place] = byte,
                    1 => bytes.insert(place, bytes[usize::from(byte) % bytes.len()]),
                    _ => _ = bytes.remove(place),
                }
            }
            prop_assert!(reader.file(&bytes[..]).count() > 0);
            let found = reader.pasted(&String::from_utf8_lossy(&bytes)).ok();
            if let Some((Ok(text), game)) = found.map(|it| (Record::new(&it.game).write(format), it.game)) {
                prop_assert_eq!(reader.pasted(&text).map(|it| it.game), Ok(game));
            }
        }
    }
}
