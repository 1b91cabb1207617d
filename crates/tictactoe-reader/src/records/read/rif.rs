//! renju.net's database: XML in which each `<game>` names its players and its rule by their ids.

use std::collections::HashMap;
use std::io::{self, BufRead, Read};

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::playok::place;
use super::sheet::{Rules, Sheet};
use crate::files::{FileError, LineResult};
use crate::records::error::RecordError::{self, Value};
use crate::records::node::Play;
use crate::records::rules;
use crate::{excerpt, quote};

const SIDE: usize = 15;
/// The most that one tag or one element's text may take.
const MAX_EVENT_BYTES: usize = 2 << 20;
/// The most that the players, tournaments and rules may take together.
const MAX_TABLE_BYTES: usize = 64 << 20;
const ENTRY_BYTES: usize = 128;

pub(super) fn is_start(line: &str) -> bool {
    ["<?xml", "<!DOCTYPE database", "<database"]
        .iter()
        .any(|start| line.trim_start().starts_with(start))
}

pub(super) struct Rif<I> {
    xml: quick_xml::Reader<Text<I>>,
    /// The name of each player, tournament and rule, and each tournament's date, by kind and id.
    names: HashMap<(&'static str, String), String>,
    table_bytes: usize,
    game: Option<Sheet>,
    /// The text of the element that is open, with XML's escapes.
    text: String,
}

impl<I: Iterator<Item = LineResult>> Rif<I> {
    pub(super) fn new(lines: I) -> Self {
        let text = Text { lines, line: 0, rest: io::Cursor::default(), taken: 0, error: None };
        let mut xml = quick_xml::Reader::from_reader(text);
        let config = xml.config_mut();
        (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
        Self { xml, names: HashMap::new(), table_bytes: 0, game: None, text: String::new() }
    }

    fn next_game(&mut self) -> Result<Option<Sheet>, RecordError> {
        let (mut buffer, mut depth) = (Vec::new(), 0_usize);
        loop {
            buffer.clear();
            self.xml.get_mut().taken = 0;
            let event = self.xml.read_event_into(&mut buffer);
            match event.map_err(|error| RecordError::Xml(excerpt(&error.to_string(), 120)))? {
                _ if self.text.len() > MAX_EVENT_BYTES || depth > 64 => {
                    return Err(RecordError::Damaged(
                        "an element is too long, or is nested too deep",
                    ));
                }
                Event::Start(tag) => {
                    depth += 1;
                    self.open(&tag)?;
                }
                Event::Text(text) => self.text.push_str(&text),
                Event::CData(text) => self.text.push_str(&text.replace('&', "&amp;")),
                Event::GeneralRef(name) => self.text.extend(["&", &name, ";"]),
                Event::End(tag) if &*tag == "game" && self.game.is_some() => {
                    return Ok(self.game.take());
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    self.close(&tag);
                }
                Event::Eof if self.game.is_some() => {
                    return Err(RecordError::Damaged("the game is cut short"));
                }
                Event::Eof => return Ok(None),
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), RecordError> {
        self.text.clear();
        let attribute = |key| {
            tag.try_get_attribute(key).ok().flatten().map(|it| plain(&it.value)).unwrap_or_default()
        };
        let entries = match tag.name().0 {
            "player" => vec![("player", format!("{} {}", attribute("name"), attribute("surname")))],
            "tournament" => vec![("tournament", attribute("name")), ("date", attribute("start"))],
            "rule" => vec![("rule", attribute("name"))],
            "game" => {
                self.game = Some(self.sheet(attribute));
                Vec::new()
            }
            _ => Vec::new(),
        };
        for (kind, name) in entries {
            let id = attribute("id");
            self.table_bytes += id.len() + name.len() + ENTRY_BYTES;
            self.names.insert((kind, id), name);
        }
        let is_too_large = self.table_bytes > MAX_TABLE_BYTES;
        if is_too_large {
            Err(RecordError::Damaged("its players and tournaments take over 64 MiB"))
        } else {
            Ok(())
        }
    }

    fn sheet(&self, attribute: impl Fn(&'static str) -> String) -> Sheet {
        let name = |kind, key| self.names.get(&(kind, attribute(key))).map_or("", String::as_str);
        // The database has renju under many opening rules, and a little gomoku.
        let rule = name("rule", "rule");
        let rules =
            rules::named(if rule.to_lowercase().contains("gomoku") { "standard" } else { "renju" });
        let rules = rules
            .map_or(Rules::Unstated, if rule.is_empty() { Rules::Usually } else { Rules::Stated });
        let mut sheet = Sheet::new(self.xml.get_ref().line, rules);
        sheet.size = Some((SIDE, SIDE).into());
        let result = match attribute("bresult").parse() {
            Ok(1.0) => "B+",
            Ok(0.5) => "0",
            Ok(0.0_f32) => "W+",
            _ => "",
        };
        for (property, text) in [
            ("PB", name("player", "black")),
            ("PW", name("player", "white")),
            ("DT", name("date", "tournament")),
            ("EV", name("tournament", "tournament")),
            ("RO", &attribute("round")),
            ("GN", &attribute("id")),
            ("ON", rule),
            ("RE", result),
        ] {
            sheet.add_text(0, property, text);
        }
        for cell in attribute("alt").split([',', ' ']) {
            if let Some(Play::At(point)) = place(cell, SIDE).and_then(Play::at) {
                sheet.add_text(0, "5A", &crate::records::node::letters(point));
            }
        }
        sheet
    }

    fn close(&mut self, element: &str) {
        let (line, text) = (self.xml.get_ref().line, plain(&std::mem::take(&mut self.text)));
        match (element, &mut self.game) {
            ("info", Some(sheet)) => sheet.add_text(0, "C", &text),
            ("move", Some(sheet)) => {
                for cell in text.split_whitespace() {
                    match place(cell, SIDE) {
                        Some(place) => sheet.play_at(line, place, cell),
                        None if ["--", "pass"].contains(&cell) => sheet.play(line, Play::Pass),
                        None => sheet.fail(line, Value(quote(cell), "a move")),
                    }
                }
            }
            _ => {}
        }
    }
}

fn plain(text: &str) -> String {
    unescape(text).map_or_else(|_| text.into(), String::from)
}

/// Broken XML has no next game to find, so the caller stops at the first error.
impl<I: Iterator<Item = LineResult>> Iterator for Rif<I> {
    type Item = Result<Sheet, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let game = self.next_game().transpose()?;
        let text = self.xml.get_mut();
        Some(
            game.map_err(|error| {
                text.error.take().unwrap_or(FileError::in_record((text.line, error)))
            }),
        )
    }
}

/// Decoded lines as one stream.
struct Text<I> {
    lines: I,
    line: u64,
    rest: io::Cursor<String>,
    /// The bytes that the present event has taken.
    taken: usize,
    error: Option<FileError>,
}

impl<I: Iterator<Item = LineResult>> BufRead for Text<I> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.taken > MAX_EVENT_BYTES {
            return Err(io::Error::other("a tag is too long"));
        } else if self.rest.fill_buf()?.is_empty() {
            match self.lines.next() {
                Some(Ok(line)) => {
                    (self.line, self.rest) = (line.number, io::Cursor::new(line.text + "\n"));
                }
                Some(Err(error)) => return Err(io::Error::other(self.error.insert(error).clone())),
                None => {}
            }
        }
        self.rest.fill_buf()
    }

    fn consume(&mut self, bytes: usize) {
        self.taken += bytes;
        self.rest.consume(bytes);
    }
}

impl<I: Iterator<Item = LineResult>> Read for Text<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.fill_buf()?.read(buffer)?;
        self.consume(bytes);
        Ok(bytes)
    }
}
