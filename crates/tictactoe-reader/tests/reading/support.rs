use std::io::Read;

use tictactoe_core::{Board, mnk};
use tictactoe_reader::{Options, Readable, Reader};

/// The position that most examples spell.
pub const A: &str = "X.O/.O./..X";
pub const B: &str = ".../.X./...";
pub const WON: &str = "XXX/OO./...";
pub const EMPTY: &str = ".../.../...";

pub fn classic() -> Reader<Board> {
    Reader::new(Board::new(), Options::default())
}

pub fn coded(codes: &str) -> Reader<Board> {
    Reader::new(Board::new(), Options { codes: Some(codes.parse().unwrap()), ..Options::default() })
}

pub fn shaped(shape: &str) -> Reader<mnk::Board> {
    Reader::new(mnk::Board::new(shape.parse().unwrap()), Options::default())
}

/// A position as its text, or an error as `!` and its message.
pub fn position<P: Readable>(reader: &Reader<P>, text: &str) -> String {
    reader.position(text).map_or_else(|error| format!("!{error}"), |board| board.to_string())
}

/// Each row's line and what [`position`] would give. An error of the whole file is on line 0.
pub fn rows<P: Readable>(reader: &Reader<P>, file: impl Read) -> Vec<(u64, String)> {
    let rows = reader.file(file).map(|row| match row {
        Ok(found) => (found.line, found.position.to_string()),
        Err(error) => (error.line().unwrap_or(0), format!("!{error}")),
    });
    rows.collect()
}

/// Whether `got` is this position, or, for `!cause`, an error that names the cause.
fn is(got: &str, expected: &str) -> bool {
    match expected.strip_prefix('!') {
        Some(cause) => got.starts_with('!') && got.contains(cause),
        None => got == expected,
    }
}

#[track_caller]
pub fn assert_all<P: Readable>(reader: &Reader<P>, expected: &str, texts: &[&str]) {
    let results = texts.iter().map(|text| (text, position(reader, text)));
    let wrong: Vec<_> = results.filter(|(_, got)| !is(got, expected)).collect();
    assert!(wrong.is_empty(), "expected {expected}, but got {wrong:#?}");
}

#[track_caller]
pub fn assert_rows<P: Readable>(reader: &Reader<P>, file: impl Read, expected: &[(u64, &str)]) {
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
pub fn assert_a_then_b<P: Readable>(reader: &Reader<P>, files: &[&str]) {
    let results = files.iter().map(|file| (file, rows(reader, file.as_bytes())));
    let wrong: Vec<_> =
        results.filter(|(_, got)| !got.iter().map(|row| &row.1).eq([A, B])).collect();
    assert!(wrong.is_empty(), "{}", wrong.iter().map(|x| format!("{x:?}\n")).collect::<String>());
}
