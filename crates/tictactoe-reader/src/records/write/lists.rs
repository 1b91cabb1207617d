//! Writing the formats that hold one line of play: psq, and a list of moves.

use std::fmt::Write;

use tictactoe_games::{Mark, Move, Rows, Variant};

use super::WriteError;
use crate::escape;
use crate::records::read::psq;
use crate::records::{Ending, Record, rules};

/// Each node of the main line that these formats hold, with its move. The last may be one by
/// which the game was lost.
pub(super) fn moves(record: &Record) -> Vec<(usize, Move)> {
    let halt = record.replay().halt.map(|(node, _)| node);
    let end = halt.filter(|&node| !record.is_last_move(node) || record.move_at(node).is_none());
    let nodes = record.main_line().into_iter().take_while(|&node| Some(node) != end);
    nodes.filter_map(|node| Some((node, record.move_at(node)?))).collect()
}

/// The players' names, if there are any and each can stand on a line without passing for another kind.
pub(super) fn psq_names(record: &Record) -> Option<[String; 2]> {
    let names = [Mark::X, Mark::O]
        .map(|side| record.player(side).map_or("?".into(), |it| escape(it.trim())));
    let is_plain = |name: &String| {
        let is_number = |part: &str| part.trim().parse::<i64>().is_ok();
        !name.is_empty() && !psq::is_header(name) && !name.split(',').any(is_number)
    };
    (names != ["?", "?"] && names.iter().all(is_plain)).then_some(names)
}

pub(super) fn psq(record: &Record) -> String {
    let variant = record.start.variant();
    let (columns, rows) = variant.size();
    // Writing to a string cannot fail, so those results are dropped.
    let mut text = format!("Piskvorky {columns}x{rows}, 11:11, 0\r\n");
    for (node, mv) in moves(record) {
        let (column, row) = mv.column_and_row();
        let time = record.nodes[node].values("MS").find_map(|it| it.parse::<u32>().ok());
        let _ = write!(text, "{},{},{}\r\n", column + 1, row + 1, time.unwrap_or(0));
    }
    text.extend(psq_names(record).into_iter().flatten().map(|name| name + "\r\n"));
    text += "-1\r\n";
    if !record.omits_rules {
        // With commas, a shape would look like a move.
        let mut name = rules::name_of(variant).replace(',', "x");
        name[..1].make_ascii_uppercase();
        let _ = write!(text, "0,{name}\r\n");
    }
    text
}

/// Cells have letters even on 3×3, since a line of digits in a file is a position.
pub(super) fn move_list(record: &Record, known: Variant) -> Result<String, WriteError> {
    let (variant, moves) = (record.start.variant(), moves(record));
    let (columns, rows) = variant.size();
    let cell = |index: usize| {
        let row =
            if variant.rows() == Rows::Top { index / columns + 1 } else { rows - index / columns };
        format!("{}{row}", char::from(b'a' + (index % columns) as u8))
    };
    let name = |(_, mv): &(usize, Move)| {
        mv.origin().map(|from| cell(from) + "-").unwrap_or_default() + &cell(mv.target())
    };
    // With spaces, a game that fills the board would look like the header of a table.
    let gap = if moves.len() >= columns * rows && moves.iter().all(|it| it.1.origin().is_none()) {
        ""
    } else {
        " "
    };
    let mut line = Vec::from_iter(moves.iter().map(name)).join(gap);
    if let Some(result) = record.result().filter(|result| result.ending != Ending::Board) {
        line.extend([" ", result.score()]);
    }
    let game =
        (!variant.is_same_game(&known) && !record.omits_rules).then(|| format!(" game={variant}"));
    let edge = (variant.rows() == Rows::Bottom).then(|| " rows=bottom".to_owned());
    if game.is_some() || edge.is_some() {
        line.extend([" #".to_owned()].into_iter().chain(game).chain(edge));
    }
    if moves.is_empty() { Err(WriteError::NoMoves) } else { Ok(line + "\n") }
}
