//! The words beside the board: the status, the last message, the score and the keys.

use crossterm::style::Stylize;
use tictactoe_reader::escape;

use super::canvas::{Canvas, plain};
use super::cursor::{Cursor, must_lift};
use crate::commands::play::session::{Action, Session};
use crate::commands::play::typed;
use crate::english::joined;
use crate::grid::Point;

/// The lines kept for the status and the message, so that the rest holds still.
const NEWS_LINES: usize = 4;

pub fn paint(
    canvas: &mut Canvas,
    (x, top): Point,
    session: &Session,
    cursor: &Cursor,
    message: &str,
) {
    let y = canvas.paragraph((x, top), &session.status(), plain().bold());
    let y =
        canvas.paragraph((x, y), prompt(session, cursor).as_deref().unwrap_or(message), plain());
    let y = session.reminder().map_or(y, |reminder| canvas.paragraph((x, y), &reminder, plain()));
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

/// What has been typed so far, with a warning if Enter would end the game.
fn prompt(session: &Session, cursor: &Cursor) -> Option<String> {
    let warning = match typed::read(&cursor.typed, session.game().variant()) {
        Ok(action) if session.would_abandon(action) => "  Enter gives up this game. Esc keeps it.",
        _ => "",
    };
    (!cursor.typed.is_empty()).then(|| format!("> {}{warning}", escape(&cursor.typed)))
}

/// The keys that do something now, with what they do.
fn key_list(session: &Session, cursor: &Cursor) -> Vec<(String, String)> {
    let (game, variant) = (session.game(), session.game().variant());
    let is_numbered = variant.is_numbered();
    let mut list = Vec::new();
    if game.outcome().is_none() {
        let here = joined(variant.all_moves().nth(cursor.cell), "");
        let (digit, mut enter) = match cursor.lifted {
            Some(cell) if cell == cursor.cell => ("move it there", "put it back".into()),
            Some(_) => ("move it there", format!("move it to {here}")),
            None if must_lift(game) => ("pick up that stone", format!("pick up {here}")),
            None => ("play that cell", format!("play {here}")),
        };
        if !cursor.typed.is_empty() {
            enter = "do what is typed".into();
        }
        list.push(match is_numbered {
            true => ("1-9".into(), digit.into()),
            false => ("a1, b2".into(), "then Enter: play it".into()),
        });
        list.extend([("arrows".into(), "move the cursor".into()), ("Enter".into(), enter)]);
    }
    for (word, action) in typed::commands() {
        let name = match action {
            Action::ChangeLevel if !session.has_computer() => continue,
            Action::Hint if game.outcome().is_some() => continue,
            Action::NewGame => "new game",
            _ => word,
        };
        let lead = if is_numbered { "" } else { "then Enter: " };
        list.push((typed::shortest(word, variant).into(), format!("{lead}{name}")));
    }
    list
}
