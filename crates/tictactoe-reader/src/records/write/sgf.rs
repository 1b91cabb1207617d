//! Writing the Smart Game Format. Writing to a string cannot fail, so those results are dropped.

use std::fmt::Write;

use tictactoe_games::{Board, Mark};

use crate::records::node::{Play, colour, letters};
use crate::records::{GameResult, Record, rules};

/// The properties that say which game it is. They come first.
pub(super) const HEAD: [&str; 5] = ["FF", "GM", "CA", "SZ", "RU"];

pub(super) fn write(record: &Record) -> String {
    let mut text = head(record);
    properties(
        &mut text,
        record.nodes[0].properties.iter().filter(|it| !HEAD.contains(&&it.0[..])),
    );
    if record.nodes[0].text("RE").is_none()
        && let Some(result) = record.result().map(GameResult::to_sgf)
    {
        let _ = write!(text, "RE[{result}]");
    }
    setup(&mut text, record);

    // `None` closes a variation. A library can be far deeper than the stack.
    let mut pending = Vec::new();
    let mut children = record.children(0);
    loop {
        match children {
            [only] => pending.push(Some((*only, ""))),
            several => {
                pending.extend(several.iter().rev().flat_map(|&it| [None, Some((it, "\n("))]));
            }
        }
        children = &[];
        match pending.pop() {
            None => return text + ")\n",
            Some(None) => text.push(')'),
            Some(Some((node, opening))) => {
                text.extend([opening, ";"]);
                if let Some((side, play)) = record.nodes[node].play {
                    let point =
                        if let Play::At(point) = play { letters(point) } else { String::new() };
                    let _ = write!(text, "{}[{point}]", colour(side));
                }
                properties(&mut text, &record.nodes[node].properties);
                children = record.children(node);
            }
        }
    }
}

fn head(record: &Record) -> String {
    let variant = record.start.variant();
    let (columns, rows) = variant.size();
    let size = if columns == rows { columns.to_string() } else { format!("{columns}:{rows}") };
    let rules = if record.omits_rules { String::new() } else { rules::name_of(variant) };
    let own =
        HEAD.into_iter().zip(["4", "4", "UTF-8", &size, &rules]).filter_map(|(name, usual)| {
            let stated =
                record.nodes[0].values(name).last().filter(|it| name != "CA" && !it.is_empty());
            Some((name.to_owned(), stated.unwrap_or(usual).to_owned()))
                .filter(|it| !it.1.is_empty())
        });
    let mut text = String::from("(;");
    properties(&mut text, &Vec::from_iter(own));
    text
}

/// The first position, where the record's own properties do not give it.
fn setup(text: &mut String, record: &Record) {
    let (start, variant) = (record.start, record.start.variant());
    if start == Board::new(variant) {
        return;
    }
    let has = |name| {
        record.main_line().iter().any(|&node| record.nodes[node].values(name).next().is_some())
    };
    if !has("AB") && !has("AW") {
        for side in [Mark::X, Mark::O] {
            let stones = variant.cells().zip(start.marks()).filter(|it| it.1 == Some(side)).map(
                |(cell, _)| {
                    let (column, row) = cell.column_and_row();
                    (format!("A{}", colour(side)), letters((column as u8, row as u8)))
                },
            );
            properties(text, &Vec::from_iter(stones));
        }
    }
    if !has("PL") {
        let _ = write!(text, "PL[{}]", colour(start.turn()));
    }
}

fn properties<'a>(text: &mut String, properties: impl IntoIterator<Item = &'a (String, String)>) {
    let mut last = "";
    for (name, value) in properties {
        if std::mem::replace(&mut last, name) != name {
            text.push_str(name);
        }
        text.push('[');
        // A record is often printed, so it holds nothing that could steer a terminal.
        for symbol in value.chars() {
            match symbol {
                '\r' => {}
                '\n' | '\t' => text.push(symbol),
                _ => text.push(if symbol.is_control() {
                    char::REPLACEMENT_CHARACTER
                } else {
                    symbol
                }),
            }
        }
        text.push(']');
    }
}
