//! RenLib's `.lib`: a tree of variations in preorder, each node a byte for its place and one of flags.

use std::io::{self, BufRead};

use tictactoe_games::Mark;

use super::sheet::{Rules, Sheet};
use crate::files::Decoder;
use crate::records::error::RecordError::Damaged;
use crate::records::node::{self, Play};
use crate::records::rules;

pub(crate) const MAGIC: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
const MAX_TEXT_BYTES: usize = 64 << 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_COMMENT: u8 = 0x08 | 0x20;
const IS_EXTENDED: u8 = 0x01;
/// In the second byte of an extension.
const HAS_LABEL: u8 = 0x01;

pub(super) fn read(input: impl BufRead, decoder: &mut Decoder) -> io::Result<Sheet> {
    let mut sheet = Sheet::new(1, rules::named("renju").map_or(Rules::Unstated, Rules::Usually));
    sheet.size = Some((15, 15).into());
    let mut library = Library { input, sheet, texts: Vec::new(), text_bytes: 0 };
    match library.read_nodes() {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            library.sheet.fail(1, Damaged("the library is cut short"));
        }
        other => other?,
    }
    // One short comment does not show its encoding, but all of them together do.
    let Library { mut sheet, texts, .. } = library;
    texts.iter().for_each(|text| decoder.learn_from(&text.bytes));
    for Text { node, is_label, bytes } in texts {
        // A backspace parts a comment's heading from the rest.
        let text = decoder.decode(bytes).replace("\r\n", "\n").replace('\x08', "\n");
        match sheet.nodes[node].play {
            // A label is drawn on a move's point before it is played.
            Some((_, Play::At(point))) if is_label => {
                let label = format!("{}:{text}", node::letters(point));
                sheet.add_text(sheet.nodes[node].parent, "LB", &label);
            }
            _ => sheet.add_text(node, if is_label { "N" } else { "C" }, &text),
        }
    }
    Ok(sheet)
}

struct Library<R> {
    input: R,
    sheet: Sheet,
    texts: Vec<Text>,
    text_bytes: usize,
}

struct Text {
    node: usize,
    is_label: bool,
    bytes: Vec<u8>,
}

impl<R: BufRead> Library<R> {
    fn read_nodes(&mut self) -> io::Result<()> {
        self.input.read_exact(&mut [0; HEADER_BYTES])?;
        // Each node that has more children to come, with the side to move there.
        let (mut forks, mut is_first) = (Vec::<(usize, Mark)>::new(), true);
        while !self.input.fill_buf()?.is_empty() && !self.sheet.has_failed() {
            let ([place, flags], sheet) = (self.pair()?, &mut self.sheet);
            if flags & HAS_SIBLING != 0 {
                forks.push((sheet.at, sheet.turn));
            }
            match place.checked_sub(1) {
                Some(place) => sheet.play(1, Play::At((place % 16, place / 16))),
                None if is_first || flags & (HAS_COMMENT | IS_EXTENDED) == 0 => {}
                None => sheet.add_node(1, None),
            }
            is_first = false;
            let has_label = flags & IS_EXTENDED != 0 && self.pair()?[1] & HAS_LABEL != 0;
            if flags & HAS_COMMENT != 0 {
                self.read_text(false)?;
            }
            if has_label {
                self.read_text(true)?;
            }
            if flags & IS_LEAF != 0 {
                (self.sheet.at, self.sheet.turn) = forks.pop().unwrap_or((0, Mark::X));
            }
        }
        if forks.is_empty() && self.sheet.at == 0 {
            Ok(())
        } else {
            Err(io::ErrorKind::UnexpectedEof.into())
        }
    }

    /// Pairs of bytes, up to one that holds a zero.
    fn read_text(&mut self, is_label: bool) -> io::Result<()> {
        let mut bytes = Vec::new();
        while !self.sheet.has_failed() {
            let pair = self.pair()?;
            bytes.extend(pair.iter().take_while(|&&byte| byte != 0));
            self.text_bytes += 2;
            if self.text_bytes > MAX_TEXT_BYTES {
                self.sheet.fail(1, Damaged("its names and comments take over 64 MiB"));
            } else if pair.contains(&0) {
                self.texts.push(Text { node: self.sheet.at, is_label, bytes });
                break;
            }
        }
        Ok(())
    }

    fn pair(&mut self) -> io::Result<[u8; 2]> {
        let mut pair = [0; 2];
        self.input.read_exact(&mut pair).map(|()| pair)
    }
}
