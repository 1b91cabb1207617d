//! Records as documents: what each format gives, and what survives a conversion.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_games::{Mark, Outcome, Rows};
use tictactoe_reader::RecordFormat::{Moves, Psq, Sgf};
use tictactoe_reader::{EditError, Ending, GameResult, Reading, Record, RecordReader};

const ANNOTATED: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[RIF]PB[흑 \\] 😀]PW[Two]DT[2020-01-01]RE[W+R]\
    AP[a\\:b:1]XY[1][2]C[one\ntwo];B[hh]C[good];W[ih]\n(;B[ii]TR[aa];W[];B[aa])\n(;N[bare];B[hh]))\n";
const QUEST: &str = "(;GM[4]SZ[15]\n;QPR[hh,hg,ig];QSLW[ii];B[gg])";
const SERVER: &str =
    "(;GM[5]5A[gi][ii]SZ[15]RU[Taraguchi-10];B[hh];W[hg];B[ig];W[ii];B[gg];)\n\n---\n";
const PLAYOK: &str = "[Black \"One\"]\r\n[White \"Two\"]\r\n[Date \"2020.01.02\"]\r\n\r\n\
    1. h8 -- 2. h9 -- 3. i9 black 4. -- i7 5.\r\ng7 -- 6. g9 g9 1-0\r\n";
const RIF: &str = "<?xml version=\"1.0\"?>\n<database><rules><rule id=\"1\" name=\"RIF\"/>\
    <rule id=\"2\" name=\"Gomoku - Swap 2\"/></rules>\n<players><player id=\"7\" name=\"A\" surname=\"B &amp; C\"/>\
    </players><tournaments><tournament id=\"3\" name=\"Open\" start=\"2020-01-02\"/></tournaments><games>\n\
    <game black=\"7\" tournament=\"3\" rule=\"1\" bresult=\"0\"><move>h8 h9 i9\ni7 g9</move><info>1 &lt; 2</info></game>\n\
    <game rule=\"2\" bresult=\"0.5\"><move/></game></games></database>";
const YIXIN: &str = "15\r\n15\r\n5\r\n7 7\r\n6 7\r\n6 8\r\n8 8\r\n6 6\r\n";
const OFFSETS: &str = "0,0, 0,-1, 1,-1, 1,1, -1,-1\n";
/// The moves of each of those.
const MOVES: &str = "h8 h7 i7 i9 g7";

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x00", &[0xff; 10][..], nodes].concat()
}

fn all(reader: &RecordReader, file: impl AsRef<[u8]>) -> Vec<Result<Reading, String>> {
    reader.read(file.as_ref()).map(|it| it.map_err(|error| error.to_string())).collect()
}

#[track_caller]
fn reading(file: impl AsRef<[u8]>) -> Reading {
    all(&RecordReader::new(), file).remove(0).unwrap()
}

#[track_caller]
fn record(file: impl AsRef<[u8]>) -> Record {
    reading(file).record
}

fn moves(record: &Record) -> String {
    Vec::from_iter(record.game().moves().iter().map(ToString::to_string)).join(" ")
}

#[test]
fn sgf_to_sgf_keeps_everything() {
    let annotated = record(ANNOTATED);
    assert_eq!(annotated.write(Sgf).unwrap(), ANNOTATED);
    assert_eq!(annotated.player(Mark::X).unwrap(), "흑 ] 😀");
    assert_eq!(
        (annotated.comment(0).unwrap(), annotated.values(0, "XY")),
        ("one\ntwo".into(), vec!["1".into(), "2".into()])
    );
    assert_eq!(annotated.children(2).len(), 2);
    assert_eq!(annotated.game_at(4), Err(EditError::NotAGame));
}

#[test]
fn a_format_says_what_it_leaves_out() {
    let mut parts = record(ANNOTATED).left_out(Psq);
    parts.sort_unstable();
    assert_eq!(
        parts,
        ["comments", "date", "later moves", "other properties", "result", "variations"]
    );
    assert!(record(ANNOTATED).left_out(Moves).contains(&"players"));

    let psq = "Piskvorky 20x20, 11:11, 0\r\n8,8,31\r\n9,9,0\r\nA.zip\r\nB.zip\r\n-1\r\n0,Caro\r\n";
    let through_sgf = record(record(psq).write(Sgf).unwrap());
    assert_eq!((through_sgf.write(Psq).unwrap(), through_sgf.left_out(Psq)), (psq.into(), vec![]));
}

#[test]
fn each_format_gives_the_same_game() {
    let renju = RecordReader::new().game("renju".parse().unwrap());
    let tree = library(&[0, 0, 0x78, 0, 0x68, 0, 0x69, 0, 0x89, 0, 0x67, 0x40]);
    for file in [QUEST, SERVER, PLAYOK, RIF, YIXIN, OFFSETS]
        .map(str::as_bytes)
        .into_iter()
        .chain([&tree[..]])
    {
        let reading = all(&renju, file).remove(0).unwrap();
        assert_eq!(
            (moves(&reading.record), reading.notes),
            (MOVES.into(), vec![]),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn a_records_own_rules_decide_and_a_guess_is_noted() {
    for (file, game, is_assumed) in [
        (QUEST, "renju", false),
        (SERVER, "renju", false),
        (PLAYOK, "renju", false),
        (RIF, "renju", false),
        ("[GameType \"60,19\"]\n1. c3 m12 2. d3 white 3. -- m11", "gomoku-standard:19", false),
        ("Piskvorky 15x15\n8,8,0\nA\nB\n-1\n1,Renju", "renju", false),
        ("Piskvorky 20x20\n8,8,0\n-1\n2,Freestyle20", "20,20,5", false),
        ("h8 i9 # game=caro", "caro", false),
        ("a1 b2", "3,3,3", false),
        ("h8 i9", "15,15,5", true),
        ("(;B[hh])", "15,15,5", true),
        (YIXIN, "15,15,5", true),
    ] {
        let Reading { record, notes, .. } = reading(file);
        assert_eq!(
            (record.variant().to_string(), notes.len()),
            (game.into(), is_assumed.into()),
            "{file}"
        );
        for format in [Sgf, Psq, Moves] {
            assert_eq!(
                reading(record.write(format).unwrap()).notes,
                notes,
                "a guess stays one: {file}"
            );
        }
        if !is_assumed && game != "3,3,3" {
            let refusal = all(&RecordReader::new().game("omok".parse().unwrap()), file).remove(0);
            assert_eq!(refusal, Err(format!("this is a game of {game}")));
        }
    }
    assert!(reading("(;GM[1]SZ[19]KM[6.5];B[pd])").notes[0].contains("Go"));
}

#[test]
fn a_damaged_first_opening_is_no_title() {
    let reader = RecordReader::new().game("gomoku".parse().unwrap());
    assert!(all(&reader, "n/a,0, 1,-1\n2,2, 3,3\n")[0].is_err());
}

#[test]
fn tt_is_a_pass_only_where_it_is_no_point() {
    for (game, played) in [("renju:20", "j10 t20 a1"), ("renju:19", "j10")] {
        let reader = RecordReader::new().game(game.parse().unwrap());
        assert_eq!(moves(&all(&reader, "(;B[jj];W[tt];B[aa])").remove(0).unwrap().record), played);
    }
}

#[test]
fn a_game_that_ends_off_the_board_has_its_winner() {
    for (file, winner, ending) in [
        ("(;RU[4]RE[W+Resign];B[hh])", Mark::O, Ending::Resignation),
        ("(;RU[4]RE[B+T];B[hh])", Mark::X, Ending::Time),
        ("(;RU[4]RE[B+F];B[hh])", Mark::X, Ending::Forfeit),
        ("h8 h8 # game=renju", Mark::X, Ending::Forfeit),
        ("h8 a1 i8 a3 j9 a5 j10 a7 j8 # game=renju", Mark::O, Ending::ForbiddenMove),
        ("h8 i9 0-1", Mark::O, Ending::Unstated),
        ("a1 a2 b1 b2 c1 0-1", Mark::X, Ending::Board),
    ] {
        let (record, outcome) = (record(file), Outcome::Win(winner));
        assert_eq!(record.result(), Some(GameResult { outcome, ending }), "{file}");
        assert_eq!(record.game().outcome().is_some(), ending == Ending::Board);
        assert_eq!(self::record(record.write(Sgf).unwrap()).result(), record.result());
        assert_eq!(self::record(record.write(Moves).unwrap()).result().unwrap().outcome, outcome);
    }
}

#[test]
fn a_list_says_which_way_its_rows_count() {
    let bottom =
        all(&RecordReader::new().rows(Rows::Bottom), "(;RU[renju];B[aa])").remove(0).unwrap();
    let list = bottom.record.write(Moves).unwrap();
    assert_eq!(
        (list.as_str(), moves(&record(&list))),
        ("a15 # game=renju rows=bottom\n", "a1".into())
    );
}

#[test]
fn a_database_names_players_and_rules_by_their_ids() {
    for file in [RIF.to_owned(), RIF.replace('\n', " ")] {
        let [first, second] = &all(&RecordReader::new(), file)[..] else { panic!() };
        let (first, second) = (&first.as_ref().unwrap().record, &second.as_ref().unwrap().record);
        let facts = [first.player(Mark::X), first.date(), first.comment(0)].map(Option::unwrap);
        assert_eq!(facts, ["A B & C", "2020-01-02", "1 < 2"]);
        assert_eq!(first.result().unwrap().outcome, Outcome::Win(Mark::O));
        assert_eq!(second.variant().to_string(), "gomoku-standard");
    }
    let cut = all(&RecordReader::new(), &RIF[..RIF.len() - 30]);
    assert!(matches!(cut[..], [Ok(_), Err(_)]), "{cut:?}");
}

#[test]
fn a_library_keeps_its_variations_comments_and_labels() {
    let file = library(b"\x78\x08hi\0\0\x69\x81\0\x01A\0\x9b\x40\x68\x40");
    let sgf = record(&file).write(Sgf).unwrap();
    assert!(
        sgf.ends_with("SZ[15]RU[renju];B[hh]C[hi]LB[ig:A]\n(;W[ig];B[kj])\n(;W[hg]))\n"),
        "{sgf}"
    );
    for length in [25, 29, file.len() - 2, file.len() - 1] {
        assert_eq!(
            all(&RecordReader::new(), &file[..length]),
            [Err("the library is cut short".into())]
        );
    }
    let endless = library(&[0x78, 0xc0].repeat(1_000_001));
    assert_eq!(all(&RecordReader::new(), endless), [Err("it has over 1,000,000 nodes".into())]);
}

#[test]
fn an_older_encoding_is_read_as_declared_or_else_with_a_note() {
    // In Shift_JIS, the second byte of this character is a backslash.
    let declared = reading(b"(;RU[4]CA[Shift_JIS]PB[\x95\x5c];B[hh])");
    assert_eq!((declared.record.player(Mark::X).unwrap(), declared.notes), ("表".into(), vec![]));

    let guessed =
        reading(b"(;RU[4]C[\xc8\xe6\xc0\xcc \xb8\xd5\xc0\xfa \xb5\xd3\xb4\xcf\xb4\xd9];B[hh])");
    assert_eq!(guessed.record.comment(0).unwrap(), "흑이 먼저 둡니다");
    assert!(guessed.notes[0].contains("EUC-KR"));
}

#[test]
fn playing_on_makes_the_main_line_and_loses_no_node() {
    let mut record = record("(;RU[4]RE[B+R];B[hh];W[];B[aa])");
    record.play(record.variant().parse_move("a2").unwrap()).unwrap();
    assert!(record.write(Sgf).unwrap().ends_with("RU[4];B[hh]\n(;W[ab])\n(;W[];B[aa]))\n"));
    assert_eq!(record.set_comment(9, "?"), Err(EditError::NoNode(9)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each format is fuzzed with a good file whose bytes are changed, copied and dropped.
    #[test]
    fn a_damaged_file_is_refused_or_is_a_record_that_sgf_keeps(
        edits in prop::collection::vec((0..3, any::<usize>(), any::<u8>()), 1..5),
    ) {
        let tree = library(b"\x78\x08hi\0\0\x69\x81\0\x01A\0\x9b\x40\x68\x40");
        let reader = RecordReader::new().game("renju".parse().unwrap());
        for file in [ANNOTATED, QUEST, SERVER, PLAYOK, RIF, YIXIN, OFFSETS].map(str::as_bytes).into_iter().chain([&tree[..]]) {
            let mut bytes = file.to_vec();
            for &(kind, place, byte) in &edits {
                let place = place % bytes.len();
                match kind {
                    0 => bytes[place] = byte,
                    1 => bytes.insert(place, bytes[usize::from(byte) % bytes.len()]),
                    _ => _ = bytes.remove(place),
                }
            }
            let games = all(&reader, &bytes);
            prop_assert!(!games.is_empty());
            for Reading { record, .. } in games.into_iter().flatten() {
                let sgf = record.write(Sgf).unwrap();
                let again = all(&reader, &sgf).remove(0).map(|it| it.record);
                prop_assert_eq!(again.as_ref().map(Record::game), Ok(record.game()), "{}", sgf);
                // A node that has nothing in it is dropped.
                let parts = |text: &str| text.replace([';', '(', ')', '\n'], "");
                prop_assert_eq!(parts(&again.unwrap().write(Sgf).unwrap()), parts(&sgf));
            }
        }
    }
}
