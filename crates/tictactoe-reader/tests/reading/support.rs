use std::io::Read;

use tictactoe_games::Variant;
use tictactoe_reader::{Item, Options, Reader};

/// The position that most examples spell.
pub const A: &str = "X.O/.O./..X";
pub const B: &str = ".../.X./...";
pub const WON: &str = "XXX/OO./...";
pub const EMPTY: &str = ".../.../...";

pub fn classic() -> Reader {
    Reader::new(Variant::default(), Options::default())
}

pub fn coded(codes: &str) -> Reader {
    Reader::new(
        Variant::default(),
        Options { codes: Some(codes.parse().unwrap()), ..Options::default() },
    )
}

pub fn shaped(shape: &str) -> Reader {
    Reader::new(shape.parse().unwrap(), Options::default())
}

/// A position as its text, or an error as `!` and its message.
pub fn position(reader: &Reader, text: &str) -> String {
    reader
        .position(text)
        .map_or_else(|error| format!("!{error}"), |found| found.game.board().to_string())
}

/// Each row's line and what [`position`] would give. An error of the whole file is on line 0.
pub fn rows(reader: &Reader, file: impl Read) -> Vec<(u64, String)> {
    let rows = reader.file(file).filter_map(|row| match row {
        Ok(Item::Found(found)) => Some((found.line, found.game.board().to_string())),
        Ok(Item::Note(..)) => None,
        Err(error) => Some((error.line().unwrap_or(0), format!("!{error}"))),
    });
    rows.collect()
}

/// The line and the kind of each note.
pub fn notes(reader: &Reader, file: &str) -> Vec<(u64, &'static str)> {
    let notes = reader.file(file.as_bytes()).flatten().flat_map(|item| match item {
        Item::Found(found) => Vec::from_iter(found.notes.iter().map(|it| (found.line, it.kind()))),
        Item::Note(line, note) => vec![(line, note.kind())],
    });
    notes.collect()
}

/// Whether `got` is this position, or, for `!cause`, an error that names the cause.
fn is(got: &str, expected: &str) -> bool {
    match expected.strip_prefix('!') {
        Some(cause) => got.starts_with('!') && got.contains(cause),
        None => got == expected,
    }
}

#[track_caller]
pub fn assert_all(reader: &Reader, expected: &str, texts: &[&str]) {
    let results = texts.iter().map(|text| (text, position(reader, text)));
    let wrong: Vec<_> = results.filter(|(_, got)| !is(got, expected)).collect();
    assert!(wrong.is_empty(), "expected {expected}, but got {wrong:#?}");
}

#[track_caller]
pub fn assert_rows(reader: &Reader, file: impl Read, expected: &[(u64, &str)]) {
    let got = rows(reader, file);
    let same = |(got, expected): (&(u64, String), &(u64, &str))| {
        got.0 == expected.0 && is(&got.1, expected.1)
    };
    assert!(
        got.len() == expected.len() && got.iter().zip(expected).all(same),
        "expected {expected:?}\n but got {got:?}"
    );
}

/// Checks a 3×3 file with no options.
#[track_caller]
pub fn assert_file(file: impl AsRef<[u8]>, expected: &[(u64, &str)]) {
    assert_rows(&classic(), file.as_ref(), expected);
}

/// Checks that each file holds [`A`] and then [`B`], on whichever lines.
#[track_caller]
pub fn assert_a_then_b(reader: &Reader, files: &[&str]) {
    let results = files.iter().map(|file| (file, rows(reader, file.as_bytes())));
    let wrong: Vec<_> =
        results.filter(|(_, got)| !got.iter().map(|row| &row.1).eq([A, B])).collect();
    assert!(wrong.is_empty(), "{}", wrong.iter().map(|x| format!("{x:?}\n")).collect::<String>());
}
