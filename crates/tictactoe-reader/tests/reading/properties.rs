//! Any position in any form reads back, and no input panics.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tictactoe_core::terni::{self, Rules};
use tictactoe_core::{Board, Mark, Position, mnk};
use tictactoe_reader::{ReadError, play_moves};

use crate::support::*;

/// A position's rows of cells, in one spelling.
type Rows = Vec<Vec<String>>;

fn join(rows: &Rows, [open, between, close]: [&str; 3], row_end: &str) -> String {
    let rows = rows.iter().map(|row| format!("{open}{}{close}", row.join(between)));
    rows.collect::<Vec<_>>().join(row_end)
}

fn labelled(rows: &Rows) -> String {
    let letters: String = ('a'..).take(rows[0].len()).flat_map(|letter| [' ', letter]).collect();
    let rows = rows.iter().zip(1..).map(|(row, number)| format!("\n{number:2} {}", row.join(" ")));
    format!("  {letters}{}", rows.collect::<String>())
}

const FORMS: [fn(&Rows) -> String; 14] = [
    |rows| join(rows, ["", "", ""], ""),
    |rows| join(rows, ["", "", ""], "/"),
    |rows| join(rows, ["", "", ""], ","),
    |rows| join(rows, ["", ",", ""], ","),
    |rows| join(rows, ["", " ", ""], " "),
    |rows| join(rows, ["", "\t", ""], "\t"),
    |rows| join(rows, ["", "", ""], "\n"),
    |rows| join(rows, ["", " ", ""], "\r\n"),
    |rows| join(rows, [" ", " | ", " "], "\n---+---+---\n"),
    |rows| join(rows, ["│ ", " │ ", " │"], "\n├───┤\n"),
    |rows| format!("[{}]", join(rows, ["\"", "\",\"", "\""], ",")),
    |rows| format!("[{}]", join(rows, ["['", "', '", "']"], ",\n ")),
    |rows| format!("[{}]", join(rows, ["\"", "", "\""], ", ")),
    labelled,
];

const SPELLINGS: [[&str; 3]; 6] = [
    ["X", "O", "."],
    ["x", "o", "b"],
    ["x", "o", "-"],
    ["X", "O", "_"],
    ["❌", "⭕", "⬜"],
    ["Ｘ", "Ｏ", "．"],
];

/// The rows of `board`, and its suffix.
fn spell(board: impl Position, [x, o, empty]: [&str; 3]) -> (Rows, String) {
    let text = board.to_string();
    let (grid, suffix) = text.split_at(text.find(' ').unwrap_or(text.len()));
    let cell = |symbol| match symbol {
        'X' => x.to_owned(),
        'O' => o.to_owned(),
        _ => empty.to_owned(),
    };
    (grid.split('/').map(|row| row.chars().map(cell).collect()).collect(), suffix.to_owned())
}

fn after<P: Position>(mut board: P, picks: &[Index]) -> P {
    for pick in picks {
        let moves: Vec<_> = board.legal_moves().into_iter().collect();
        if !moves.is_empty() {
            board.play(*pick.get(&moves)).unwrap();
        }
    }
    board
}

fn picks(most: usize) -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 0..=most)
}

fn marks() -> impl Strategy<Value = Mark> {
    select(&[Mark::X, Mark::O][..])
}

fn assert_reads_back<P: Position>(game: &str, board: P, spelling: [&str; 3]) {
    let reader = shaped(game);
    let (cells, suffix) = spell(board, spelling);
    for form in FORMS {
        let text = form(&cells) + &suffix;
        assert_eq!(position(&reader, &text), board.to_string(), "{text}");
        let got = rows(&reader, format!("{text}\n\n{text}\n").as_bytes());
        assert!(
            got.iter().map(|row| row.1.clone()).eq([0; 2].map(|_| board.to_string())),
            "{text}\n{got:?}"
        );
    }
}

#[test]
fn spaces_for_empty_cells_are_read_or_called_ambiguous() {
    let reader = classic();
    for board in
        (1..).map_while(|step| Board::from_index(step * 23)).filter(|x| x.starter() == Mark::X)
    {
        for text in FORMS.map(|form| form(&spell(board, ["X", "O", " "]).0)) {
            let read = reader.position(&text).map(|found| found.game.board());
            assert!(
                read == Ok(board.into()) || read == Err(ReadError::Ambiguous),
                "{text:?}: {read:?}"
            );

            // Spaced rows that lose their ends may become the unspaced rows of another board.
            let trimmed: Vec<&str> = text.lines().map(str::trim_end).collect();
            if trimmed.len() > 1 && trimmed.iter().any(|line| line.len() != 3) {
                let read = reader.position(&trimmed.join("\n")).map(|found| found.game.board());
                assert!(read == Ok(board.into()) || read.is_err(), "{trimmed:?}: {read:?}");
            }
        }
    }
}

/// Text made of the pieces that the readers care about.
fn noise() -> impl Strategy<Value = String> {
    const PIECES: &[&str] = &[
        "X",
        "o",
        ".",
        " ",
        "-",
        "b",
        "0",
        "1",
        "2",
        "12",
        "-1",
        "a",
        "c",
        ",",
        ";",
        "|",
        "/",
        "\t",
        "\n",
        "\n",
        "\r",
        "+",
        "_",
        "\"",
        "'",
        "`",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        ":",
        "#",
        "\\",
        "\\u",
        "×",
        "│",
        "é",
        "\u{1b}",
        "*",
        "=",
        "board",
        "turn",
        "Board:",
        "@data",
        "@attribute ",
        "null",
        "X.O/.O./..X",
        "x,b,o,b,o,b,b,b,x",
        "1,2,3,4,5,6,7,8,9",
        "X.O\n",
        "O to move",
    ];
    prop::collection::vec(select(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        cases: ProptestConfig::default().cases / 4,
        ..ProptestConfig::default()
    })]

    #[test]
    fn three_by_three_reads_back(first in marks(), picks in picks(12), spelling in select(&SPELLINGS[..])) {
        assert_reads_back("tictactoe", after(Board::starting_with(first), &picks), spelling);
        assert_reads_back("terni-slide", after(terni::Board::starting_with(Rules::Slide, first), &picks), spelling);
    }

    #[test]
    fn any_shape_reads_back(
        (columns, rows) in prop_oneof![9 => (3..7_usize, 2..7_usize), 1 => (3..21_usize, 2..21_usize)],
        (first, picks, spelling) in (marks(), picks(30), select(&SPELLINGS[..])),
    ) {
        let shape = mnk::Shape::new(columns, rows, 4).unwrap();
        assert_reads_back(&shape.to_string(), after(mnk::Board::starting_with(shape, first), &picks), spelling);
    }

    #[test]
    fn a_table_is_read_or_refused_but_never_misread(
        games in prop::collection::vec((picks(9), marks()), 1..12),
        separator in select(&[",", ";", "\t", "|"][..]),
        spelling in select(&[["x", "o", "b"], ["X", "O", ""], ["1", "-1", "0"]][..]),
        (has_header, has_index, has_label) in any::<(bool, bool, bool)>(),
    ) {
        let line = |index: String, cells: Vec<String>, label: &str| {
            let fields = has_index.then_some(index).into_iter().chain(cells);
            fields.chain(has_label.then(|| label.to_owned())).collect::<Vec<_>>().join(separator) + "\n"
        };
        let header = line(String::new(), (0..9).map(|x| x.to_string()).collect(), "y");
        let mut file = if has_header { header } else { String::new() };
        let mut expected = Vec::new();
        for (index, (picks, label)) in games.iter().enumerate() {
            let board = after(Board::new(), picks);
            let row = line(index.to_string(), spell(board, spelling).0.concat(), spelling[*label as usize]);
            if row.contains(char::is_alphanumeric) {
                expected.push(((index + 1 + usize::from(has_header)) as u64, board.to_string()));
            }
            file += &row;
        }
        let got = rows(&if spelling[0] == "1" { coded("1,-1,0") } else { classic() }, file.as_bytes());
        let may_refuse = expected.is_empty() || (!has_header && (has_label || has_index));
        let is_refused = got.len() == 1 && got[0].1.starts_with('!');
        prop_assert!(got == expected || (may_refuse && is_refused), "{}{:?}", file, got);
    }

    #[test]
    fn a_damaged_first_row_is_not_taken_for_a_title(
        (picks, spelling) in (picks(9), select(&SPELLINGS[..])),
        (place, slip) in (any::<Index>(), select(&["", "Q", "q", "?", "7", "XX", "N/A"][..])),
        label in select(&["", ",draw", " a note"][..]),
    ) {
        let mut cells = spell(after(Board::new(), &picks), spelling).0;
        cells[place.index(9) / 3][place.index(9) % 3] = slip.to_owned();
        // A line of dashes at the top of a file is a rule.
        let is_row = |text: &&String| !text.contains('\n') && text.contains(|x| !"-_ \t".contains(x));
        for text in FORMS.map(|form| form(&cells) + label).iter().filter(is_row) {
            let got = rows(&classic(), format!("{text}\n{A}\n{B}").as_bytes());
            prop_assert_eq!(got[0].0, 1, "{}", text);
        }
    }

    #[test]
    fn no_text_panics(texts in prop::collection::vec(noise(), 8), shape in (1..5, 1..5)) {
        let shaped = shaped(&format!("{},{},3", shape.0, shape.1));
        for text in texts {
            let mut results = vec![position(&classic(), &text), position(&shaped, &text)];
            for reader in [classic(), coded("1,-1,0")] {
                results.extend(rows(&reader, text.as_bytes()).into_iter().map(|row| row.1));
            }
            results.extend(rows(&shaped, text.as_bytes()).into_iter().map(|row| row.1));
            results.extend(play_moves(&mut tictactoe_games::Game::new(Board::new().into()), &text).err().map(|x| x.to_string()));
            prop_assert!(results.iter().all(|result| !result.contains(char::is_control)));
        }
    }

    #[test]
    fn any_bytes_get_an_answer(bytes: Vec<u8>) {
        prop_assert!(!rows(&classic(), &bytes[..]).is_empty());
    }
}
