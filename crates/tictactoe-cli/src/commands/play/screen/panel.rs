//! The words beside the board: the status, the last message, the score and the keys.

use crossterm::style::Stylize;

use super::canvas::{Canvas, plain};
use super::cursor::{Cursor, must_lift};
use super::keys::{self, Input};
use crate::commands::play::session::Session;
use crate::games::Playable;
use crate::grid::{self, Point};
use crate::words::joined;

/// The lines kept for the status and the message, so that the rest holds still.
const NEWS_LINES: usize = 4;

pub fn paint<P: Playable>(
    canvas: &mut Canvas,
    (x, top): Point,
    session: &Session<P>,
    cursor: &Cursor,
    message: &str,
) {
    let y = canvas.paragraph((x, top), &session.status(), plain().bold());
    let y = canvas.paragraph((x, y), message, plain());
    let mut y = y.max(top + NEWS_LINES);
    for (name, count) in session.scoreboard() {
        y = canvas.paragraph((x, y), &format!("{name:<18}{count:>3}"), plain());
    }
    y += 1;
    for (y, (key, meaning)) in (y..).zip(key_list(session, cursor)) {
        canvas.write((x, y), &key, plain().bold());
        canvas.write((x + 8, y), &meaning, plain());
    }
}

/// The keys that do something now, with what they do.
fn key_list<P: Playable>(session: &Session<P>, cursor: &Cursor) -> Vec<(String, String)> {
    let (game, position) = (session.game(), session.game().position());
    let mut list = Vec::new();
    if game.outcome().is_none() {
        let here = joined(position.all_moves().nth(cursor.cell), "");
        let (digit, enter) = match cursor.lifted {
            Some(cell) if cell == cursor.cell => ("move it there", "put it back".into()),
            Some(_) => ("move it there", format!("move it to {here}")),
            None if must_lift(game) => ("pick up that stone", format!("pick up {here}")),
            None => ("play that cell", format!("play {here}")),
        };
        list.push(match grid::is_numbered(position.variant()) {
            true => ("1-9".into(), digit.into()),
            false => ("a1, b2".into(), "go to that cell".into()),
        });
        list.extend([("arrows".into(), "move the cursor".into()), ("Enter".into(), enter)]);
    }
    let commands =
        keys::commands(position.variant()).into_iter().filter(|&(_, input, _)| match input {
            Input::Level => session.has_computer(),
            Input::Hint => game.outcome().is_none(),
            _ => true,
        });
    list.extend(commands.map(|(key, _, name)| (key.into(), name.into())));
    list
}
