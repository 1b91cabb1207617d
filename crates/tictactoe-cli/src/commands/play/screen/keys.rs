//! What each key means.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};

use crate::grid::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// Columns to the right and rows down.
    Step(isize, isize),
    /// Part of a move or a command.
    Text(char),
    Erase,
    Click(Point),
    Choose,
    Cancel,
    Hint,
    Quit,
    Suspend,
    /// Anything else, which only redraws the screen.
    Other,
}

pub fn meaning(event: &Event) -> Input {
    match event {
        Event::Key(key) => key_meaning(key),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Input::Click((mouse.column.into(), mouse.row.into()))
        }
        _ => Input::Other,
    }
}

fn key_meaning(key: &KeyEvent) -> Input {
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c' | 'd'), true) => Input::Quit,
        (KeyCode::Char('z'), true) => Input::Suspend,
        // Ctrl-J is a line feed, which is how a paste sends Enter.
        (KeyCode::Enter | KeyCode::Char(' '), _) | (KeyCode::Char('j'), true) => Input::Choose,
        (KeyCode::Left, _) => Input::Step(-1, 0),
        (KeyCode::Right, _) => Input::Step(1, 0),
        (KeyCode::Up, _) => Input::Step(0, -1),
        (KeyCode::Down, _) => Input::Step(0, 1),
        (KeyCode::Esc, _) => Input::Cancel,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Input::Erase,
        (KeyCode::Char('?'), _) => Input::Hint,
        (KeyCode::Char(symbol), false) => Input::Text(symbol),
        _ => Input::Other,
    }
}
