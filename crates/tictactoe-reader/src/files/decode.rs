//! From the bytes of a file to text.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::rc::Rc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

const BUFFER_BYTES: usize = 64 * 1024;

/// The input without its byte-order mark, as UTF-8 if that says UTF-16, and its first bytes.
pub(super) fn open(input: impl Read) -> io::Result<(Vec<u8>, impl BufRead)> {
    let mut input =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    // It takes what has arrived, and waits for no more than a line or a format's magic number.
    let (mut head, mut length) = (vec![0; BUFFER_BYTES], 0);
    while length < 8 && !head[..length].contains(&b'\n') {
        match input.read(&mut head[length..]) {
            Ok(0) => break,
            Ok(read) => length += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok((head.clone(), BufReader::with_capacity(BUFFER_BYTES, Cursor::new(head).chain(input))))
}

/// Whether over 1 byte in 32 is a control character. In compressed data, 1 in 10 is.
pub(super) fn is_binary(head: &[u8]) -> bool {
    let odd = head
        .iter()
        .filter(|byte| byte.is_ascii_control() && !b"\t\n\r\x0c\x1b".contains(byte))
        .count();
    odd > 2 && odd * 32 > head.len()
}

/// Decodes text that is not UTF-8, by the encoding that the file declares or else the likeliest.
pub(crate) struct Decoder {
    detector: Box<EncodingDetector>,
    /// The detector is slow, so it is shown only so many more bytes.
    patience: usize,
    declared: Option<&'static Encoding>,
    /// The encoding that was last guessed, for a note.
    pub(super) guess: Rc<Cell<Option<&'static Encoding>>>,
}

impl Decoder {
    pub(super) fn new() -> Self {
        let detector = EncodingDetector::new(Iso2022JpDetection::Deny).into();
        Self { detector, patience: BUFFER_BYTES, declared: None, guess: Rc::default() }
    }

    pub(crate) fn learn_from(&mut self, bytes: &[u8]) {
        if self.patience > 0 && str::from_utf8(bytes).is_err() {
            self.patience = self.patience.saturating_sub(bytes.len());
            self.detector.feed(bytes, false);
            self.detector.feed(b"\n", false);
        }
    }

    pub(crate) fn decode(&mut self, bytes: Vec<u8>) -> String {
        self.declared = declared_in(&bytes).unwrap_or(self.declared);
        String::from_utf8(bytes).unwrap_or_else(|error| {
            let encoding = self.declared.unwrap_or_else(|| {
                self.learn_from(error.as_bytes());
                let guess = self.detector.guess(None, Utf8Detection::Deny);
                self.guess.set(Some(guess));
                guess
            });
            encoding.decode_without_bom_handling(error.as_bytes()).0.into()
        })
    }
}

/// If a line has SGF's `CA` or XML's `encoding`, the older encoding that this names, if any.
fn declared_in(line: &[u8]) -> Option<Option<&'static Encoding>> {
    let marker: &[u8] = if line.starts_with(b"<?xml") { b"encoding=" } else { b"CA[" };
    let mut starts = memchr::memchr_iter(marker[0], line);
    let rest = starts.find_map(|start| line[start..].strip_prefix(marker))?;
    let label = rest.split(|byte| b"]\"'".contains(byte)).find(|label| !label.is_empty())?;
    Some(Encoding::for_label_no_replacement(label).filter(|it| it.output_encoding() != UTF_8))
}
