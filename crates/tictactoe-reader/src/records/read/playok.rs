//! PlayOK's format: `[Key "value"]` lines, then numbered moves whose row 1 is the bottom.

use super::Parser;
use super::sheet::{Rules, Sheet};
use crate::quote;
use crate::records::error::RecordError::Value;
use crate::records::node::{self, Play};
use crate::records::result::stated_by_score;
use crate::records::rules;

/// The tags that SGF has a property for.
const PROPERTIES: [(&str, &str); 8] = [
    ("Black", "PB"),
    ("White", "PW"),
    ("BlackElo", "BR"),
    ("WhiteElo", "WR"),
    ("Event", "EV"),
    ("Site", "PC"),
    ("Round", "RO"),
    ("Date", "DT"),
];
/// In renju, black offers two fifth moves, and the one that white keeps is written again.
const OFFERS: std::ops::Range<usize> = 4..6;

pub(super) fn tag(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    (key.len() > 1 && key.bytes().all(|it| it.is_ascii_alphabetic())).then_some((key, value))
}

/// The column and row, from 0 at the top left, of a cell whose row counts from the bottom.
pub(super) fn place(cell: &str, rows: usize) -> Option<[i64; 2]> {
    let (&letter, _) = cell.as_bytes().split_first().filter(|it| it.0.is_ascii_alphabetic())?;
    let row: u8 = cell[1..].parse().ok()?;
    Some([(letter.to_ascii_lowercase() - b'a').into(), rows as i64 - i64::from(row)])
}

#[derive(Default)]
pub(super) struct PlayOk(Option<Game>);

struct Game {
    sheet: Sheet,
    side: usize,
    /// The cells so far, offers included.
    cells: usize,
    is_renju: bool,
    has_moves: bool,
}

impl Parser for PlayOk {
    fn feed(&mut self, line: u64, text: &str, games: &mut Vec<Sheet>) {
        let tag = tag(text);
        if tag.is_some() && self.0.as_ref().is_some_and(|game| game.has_moves) {
            games.extend(self.finish());
        }
        if let Some((key, value)) = tag {
            let new = || Game {
                sheet: Sheet::new(line, Rules::Unstated),
                side: 15,
                cells: 0,
                is_renju: false,
                has_moves: false,
            };
            return self.0.get_or_insert_with(new).read_tag(key, value);
        }
        for word in text.split_whitespace() {
            if self.0.as_mut().is_some_and(|game| game.read_word(line, word)) {
                games.extend(self.finish());
            }
        }
    }

    fn finish(&mut self) -> Option<Sheet> {
        let Game { mut sheet, side, cells, is_renju, .. } = self.0.take()?;
        let rules = rules::named(if is_renju { "renju" } else { "standard" })?;
        // The two games cannot be told apart before the second move.
        sheet.rules =
            if is_renju || cells > 1 { Rules::Stated(rules) } else { Rules::Usually(rules) };
        sheet.size = Some((side, side).into());
        Some(sheet)
    }
}

impl Game {
    fn read_tag(&mut self, key: &str, value: &str) {
        if key == "GameType" {
            let side = value.split(',').nth(1).and_then(|side| side.trim().parse::<u8>().ok());
            self.side = side.map_or(self.side, usize::from);
        }
        match PROPERTIES.iter().find(|it| it.0 == key) {
            _ if value == "?" => {}
            _ if key == "Result" => {
                self.sheet.add_text(0, "RE", stated_by_score(value).unwrap_or_default());
            }
            Some((_, "DT")) => self.sheet.add_text(0, "DT", &value.replace('.', "-")),
            Some((_, name)) => self.sheet.add_text(0, name, value),
            None => self.sheet.add_text(0, "GC", &format!("{key}: {value}")),
        }
    }

    /// Takes one word of the moves, and says whether it is the score that ends them.
    fn read_word(&mut self, line: u64, word: &str) -> bool {
        self.has_moves = true;
        let word =
            word.rsplit_once('.').filter(|it| it.0.parse::<u16>().is_ok()).map_or(word, |it| it.1);
        match (word, stated_by_score(word), place(word, self.side)) {
            ("" | "white" | "black", ..) => {}
            ("--", ..) => self.is_renju |= self.cells == 1,
            ("*", ..) => return true,
            (_, Some(result), _) => {
                self.sheet.nodes[0].set_text("RE", result);
                return true;
            }
            (_, _, Some(place)) => {
                let is_offer = self.is_renju && OFFERS.contains(&self.cells);
                self.cells += 1;
                match Play::at(place) {
                    Some(Play::At(point)) if is_offer => {
                        self.sheet.add_text(0, "5A", &node::letters(point));
                    }
                    _ => self.sheet.play_at(line, place, word),
                }
            }
            _ => self.sheet.fail(line, Value(quote(word), "a move")),
        }
        false
    }
}
