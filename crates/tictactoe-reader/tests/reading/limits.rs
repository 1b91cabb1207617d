//! Input that is huge, endless, broken or slow to arrive.

use std::io::{self, Read, repeat};

use tictactoe_reader::Item;

use crate::support::*;

const MIB: u64 = 1 << 20;

/// Fails every read.
struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk is gone"))
    }
}

/// Gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Read::take(&mut self.0, 1).read(buffer)
    }
}

#[test]
fn a_long_line_is_refused_before_the_rest_of_it_is_read() {
    let reader = classic();
    let first = reader.file(repeat(b'x').take(2 * MIB).chain(Broken)).next().unwrap();
    assert!(first.unwrap_err().to_string().contains("1 MiB"));
}

#[test]
fn the_rows_round_a_long_line_are_read() {
    let (before, after) = (format!("{A}\r\n"), format!("\r\n{B}"));
    let file = before.as_bytes().chain(repeat(b'x').take(3 * MIB)).chain(after.as_bytes());
    assert_rows(&classic(), file, &[(1, A), (2, "!1 MiB"), (3, B)]);
    assert_file(format!("board,note\n{A},{}", "n".repeat(MIB as usize - 12)), &[(2, A)]);
}

#[test]
fn deep_brackets() {
    let deep = "[".repeat(100_000);
    let closed = deep.clone() + &"]".repeat(100_000);
    assert_all(&classic(), "!too long", &[&deep, &closed]);
    for file in [&deep, &closed, &deep.replace('[', "[\n"), &deep.replace('[', "{\"a\":")] {
        assert_file(file, &[(1, "!nested too deep")]);
    }
    assert_file(format!("{deep}\n{A}"), &[(1, "!nested too deep"), (2, A)]);
}

#[test]
fn an_object_past_the_limit() {
    let file = format!("{{\n{}\"end\": 0\n}}\n{A}", "\"key\": \"a long value\",\n".repeat(60_000));
    assert_file(file, &[(1, "!too long"), (60_004, A)]);
}

#[test]
fn binary() {
    assert_rows(&classic(), repeat(0), &[(0, "!not a text file")]);
    assert_file((0..=255).cycle().take(5000).collect::<Vec<u8>>(), &[(0, "!not a text file")]);
    assert_file(format!("board,note\n{A},fixed\0"), &[(2, A)]);
}

#[test]
fn a_failed_read_keeps_what_came_before() {
    assert_rows(&classic(), Broken, &[(0, "!the disk is gone")]);
    assert_rows(
        &classic(),
        b"X.O\n.O.\n..X\nX.".chain(Broken),
        &[(1, A), (0, "!the disk is gone")],
    );
}

#[test]
fn a_row_is_given_without_waiting_for_the_next() {
    /// Stands for a pipe whose writer waits for the answer.
    struct Stalled;

    impl Read for Stalled {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("this read would never return")
        }
    }

    for file in [
        "X.O/.O./..X\n",
        "id,board\r\n1,X.O/.O./..X\r",
        "{\"board\":\"X.O/.O./..X\"}\n",
        "X.O\n.O.\n..X\n\n",
    ] {
        let reader = classic();
        let first = reader.file(file.as_bytes().chain(Stalled)).next().unwrap();
        assert!(matches!(first, Ok(Item::Found(found)) if found.game.board().to_string() == A));
    }
}

#[test]
fn how_the_bytes_arrive_changes_nothing() {
    let text = "\u{feff}×·○/·○·/··×\r\n\r\n.../.X./...\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_rows(&classic(), Trickle(bytes), &[(1, A), (3, B)]);
    }
}
