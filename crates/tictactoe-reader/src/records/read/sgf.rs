//! The Smart Game Format. It is read a character at a time, without recursion, and all is kept.

use tictactoe_games::Mark;

use super::Parser;
use super::sheet::{Rules, Sheet};
use crate::records::error::RecordError::{Damaged, Value};
use crate::records::node::{self, Play};
use crate::records::rules;
use crate::{Note, quote};

const MAX_DEPTH: usize = 1000;
const MAX_NAME: usize = 64;
const MAX_VALUE: usize = 1 << 20;

pub(super) fn is_start(line: &str) -> bool {
    let rest = line.trim().strip_prefix('(').map(str::trim_start);
    // A position in round brackets may begin with a separator too.
    rest.is_some_and(|rest| {
        rest.is_empty() || rest == ";" || (rest.starts_with(';') && rest.contains('['))
    })
}

#[derive(Default)]
pub(super) struct Sgf {
    /// The game that is being read. Text between games is not part of any.
    game: Option<Tree>,
    line: u64,
}

struct Tree {
    sheet: Sheet,
    /// The node from which each open variation hangs.
    forks: Vec<usize>,
    /// Whether a semicolon has come, and no property since. A node with none is dropped.
    is_new_node: bool,
    has_root: bool,
    name: String,
    /// Whether `name` has had a value, so that a letter begins another.
    has_value: bool,
    /// The value that is being read, and whether its last character was a backslash.
    value: Option<(String, bool)>,
    /// Whether no property has come since a variation opened, and the line of that bracket.
    opened_at: Option<u64>,
}

impl Parser for Sgf {
    fn feed(&mut self, line: u64, text: &str, games: &mut Vec<Sheet>) {
        // A very long line comes in pieces.
        let line_end = (std::mem::replace(&mut self.line, line) != line).then_some('\n');
        for symbol in line_end.into_iter().chain(text.chars()) {
            match (&mut self.game, symbol) {
                (None, '(') => self.game = Some(Tree::new(line)),
                (None, _) => {}
                (Some(tree), ')') if tree.value.is_none() && tree.forks.is_empty() => {
                    games.extend(self.game.take().map(Tree::into_sheet));
                }
                (Some(tree), _) => tree.take(line, symbol, games),
            }
        }
    }

    fn finish(&mut self) -> Option<Sheet> {
        self.game.take().map(Tree::cut_short)
    }
}

impl Tree {
    fn new(line: u64) -> Self {
        Self {
            sheet: Sheet::new(line, Rules::Unstated),
            forks: Vec::new(),
            is_new_node: false,
            has_root: false,
            name: String::new(),
            has_value: false,
            value: None,
            opened_at: None,
        }
    }

    fn take(&mut self, line: u64, symbol: char, games: &mut Vec<Sheet>) {
        match (&mut self.value, symbol) {
            (Some((_, false)), ']') => self.end_value(line, games),
            (Some((value, is_escaped)), _) => {
                *is_escaped = symbol == '\\' && !*is_escaped;
                if value.len() < MAX_VALUE {
                    value.push(symbol);
                } else {
                    self.sheet.fail(line, Damaged("a value is longer than 1 MiB"));
                }
            }
            (None, '(') if self.forks.len() + 1 == MAX_DEPTH => {
                self.sheet.fail(line, Damaged("its variations are nested over 1,000 deep"));
            }
            (None, '(') => {
                self.forks.push(self.sheet.at);
                (self.opened_at, self.has_root) = (Some(line), true);
                self.name.clear();
            }
            (None, ')') => self.sheet.at = self.forks.pop().unwrap_or_default(),
            (None, '[') if !self.name.is_empty() => self.value = Some((String::new(), false)),
            (None, ';') => {
                self.is_new_node = std::mem::replace(&mut self.has_root, true);
                self.name.clear();
            }
            (None, 'A'..='Z' | '0'..='9') => {
                if std::mem::take(&mut self.has_value) || self.name.len() > MAX_NAME {
                    self.name.clear();
                }
                self.name.push(symbol);
            }
            // Old files spell names out, as in `AddBlack`, and only the capitals count.
            (None, _) if symbol.is_ascii_lowercase() || symbol.is_whitespace() => {}
            (None, _) => {
                self.sheet.fail(line, Value(quote(&symbol.to_string()), "part of an SGF game"));
            }
        }
    }

    fn end_value(&mut self, line: u64, games: &mut Vec<Sheet>) {
        let (name, (value, _)) =
            (std::mem::take(&mut self.name), self.value.take().unwrap_or_default());
        // What looks like a variation begins a new game if it has a property that only a root can.
        let is_root = matches!(&name[..], "FF" | "GM" | "SZ" | "CA" | "AP");
        if let Some(first_line) = self.opened_at.take().filter(|_| is_root) {
            let next = Self { has_root: true, ..Self::new(first_line) };
            games.push(std::mem::replace(self, next).cut_short());
        }
        if let Err(what) = self.set(line, &name, &value) {
            self.sheet.fail(line, Value(quote(&format!("{name}[{value}]")), what));
        }
        (self.name, self.has_value) = (name, true);
    }

    /// Takes in a property, or says what its value should have been.
    fn set(&mut self, line: u64, name: &str, value: &str) -> Result<(), &'static str> {
        let (sheet, text) = (&mut self.sheet, value.trim());
        let at = |text| node::point(text).map(Play::At).ok_or("a point");
        match name {
            "B" | "W" => {
                let side = if name == "B" { Mark::X } else { Mark::O };
                let play = Some((side, if text.is_empty() { Play::Pass } else { at(text)? }));
                let is_taken = sheet.at == 0 || sheet.nodes[sheet.at].play.is_some();
                if std::mem::take(&mut self.is_new_node) || is_taken {
                    sheet.add_node(line, play);
                } else {
                    sheet.nodes[sheet.at].play = play;
                }
                return Ok(());
            }
            // Gomoku Quest plays renju, and keeps its first four moves in these.
            "QPR" | "QSLW" => {
                text.split(',').try_for_each(|point| at(point).map(|it| sheet.play(line, it)))?;
                sheet.rules = rules::named("renju").map_or(sheet.rules, Rules::Stated);
                self.is_new_node = false;
                return Ok(());
            }
            "GM" if !["1", "4", "5"].contains(&text) => {
                return Err("five in a row, which is GM[4]");
            }
            "SZ" => {
                let (columns, rows) = text.split_once(':').unwrap_or((text, text));
                sheet.size =
                    Some(columns.parse().ok().zip(rows.parse().ok()).ok_or("a size")?.into());
            }
            "RU" => match rules::named(text) {
                Some(rules) => sheet.rules = Rules::Stated(rules),
                None if text.is_empty() || sheet.at > 0 => {}
                None => sheet.notes = vec![Note::Rules(quote(text))],
            },
            _ => {}
        }
        if std::mem::take(&mut self.is_new_node) {
            sheet.add_node(line, None);
        }
        sheet.add_value(sheet.at, name, value.into());
        Ok(())
    }

    fn into_sheet(self) -> Sheet {
        let mut sheet = self.sheet;
        // Some programs for five in a row mark their files as Go.
        let is_go = sheet.nodes[0].values("GM").any(|value| value.trim() == "1");
        if is_go && matches!(sheet.rules, Rules::Unstated) {
            sheet.notes.push(Note::Go);
        }
        sheet
    }

    fn cut_short(self) -> Sheet {
        let mut sheet = self.sheet;
        sheet.fail(sheet.first_line(), Damaged("the game is cut short: a bracket is never closed"));
        sheet
    }
}
