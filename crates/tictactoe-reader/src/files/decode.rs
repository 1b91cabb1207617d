//! From the bytes of a file to text.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::Fault;

const BUFFER_BYTES: usize = 64 * 1024;

/// Turns UTF-16 into UTF-8 and passes other text through, without its byte-order mark.
pub(super) fn decode(mut input: impl Read) -> Result<impl BufRead, Fault> {
    let head = read_head(&mut input)?;
    let utf16 = utf16(&head);
    if is_binary(&utf16.unwrap_or(UTF_8).decode(&head).0) {
        return Err(Fault::Binary);
    }
    let text = DecodeReaderBytesBuilder::new()
        .encoding(utf16)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(Cursor::new(head).chain(input));
    Ok(BufReader::with_capacity(BUFFER_BYTES, text))
}

/// A line that is not UTF-8 is from an older Windows program. It is Korean (CP949) from the first
/// line that then has a word that the reader knows, which sets `is_korean`, and otherwise Western.
pub(super) fn into_text(line: Vec<u8>, is_korean: &mut bool) -> String {
    const KNOWN: [&str; 6] = ["차례", "보드", "국면", "문제", "흑", "백"];
    String::from_utf8(line).unwrap_or_else(|error| {
        let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(error.as_bytes());
        let korean =
            korean.filter(|text| *is_korean || KNOWN.iter().any(|word| text.contains(word)));
        *is_korean |= korean.is_some();
        korean
            .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0)
            .into()
    })
}

/// Takes what has arrived, and waits for no more than tells the encoding.
fn read_head(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut head, mut length) = (vec![0; BUFFER_BYTES], 0);
    while length < 2 {
        match input.read(&mut head[length..]) {
            Ok(0) => break,
            Ok(read) => length += read,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    Ok(head)
}

/// With no byte-order mark, UTF-16 shows in the zero that pads each ASCII character.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    if let Some((marked, _)) = Encoding::for_bom(head) {
        return (marked != UTF_8).then_some(marked);
    }
    let is_padded =
        |side: usize| head.chunks_exact(2).filter(|unit| unit[side] == 0).count() * 4 > head.len();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(side, _)| is_padded(side)).map(|(_, x)| x)
}

/// Whether over 1 character in 32 is a control character. In compressed data, 1 in 10 is.
fn is_binary(head: &str) -> bool {
    let is_odd = |symbol: &char| symbol.is_ascii_control() && !"\t\n\r\x0c\x1b".contains(*symbol);
    let odd = head.chars().filter(is_odd).count();
    odd > 2 && odd * 32 > head.chars().count()
}
