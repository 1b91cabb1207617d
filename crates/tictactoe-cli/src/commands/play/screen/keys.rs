//! What each key means.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use tictactoe_reader::Variant;

use crate::grid::{self, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    /// Columns to the right and rows down.
    Step(isize, isize),
    /// A column's letter, as its number from 0.
    Column(usize),
    Digit(usize),
    Click(Point),
    Choose,
    Cancel,
    Undo,
    Hint,
    NewGame,
    Level,
    Quit,
    Suspend,
    /// Anything else, which only redraws the screen.
    Other,
}

/// The letters that are commands, with their names.
const COMMANDS: [(char, Input, &str); 5] = [
    ('u', Input::Undo, "undo"),
    ('h', Input::Hint, "hint"),
    ('n', Input::NewGame, "new game"),
    ('l', Input::Level, "level"),
    ('q', Input::Quit, "quit"),
];

/// Each command with its key and its name. Where the letter is a column, the key is its capital.
pub fn commands(variant: Variant) -> [(char, Input, &'static str); 5] {
    COMMANDS.map(|(key, input, name)| match column(key, variant) {
        Some(_) => (key.to_ascii_uppercase(), input, name),
        None => (key, input, name),
    })
}

pub fn meaning(event: &Event, variant: Variant) -> Input {
    match event {
        Event::Key(key) => key_meaning(key, variant),
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
            Input::Click((mouse.column.into(), mouse.row.into()))
        }
        _ => Input::Other,
    }
}

fn key_meaning(key: &KeyEvent, variant: Variant) -> Input {
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Char('c' | 'd'), true) => Input::Quit,
        (KeyCode::Char('z'), true) => Input::Suspend,
        // Ctrl-J is a line feed, which is how a paste sends Enter.
        (KeyCode::Enter | KeyCode::Char(' '), _) | (KeyCode::Char('j'), true) => Input::Choose,
        (KeyCode::Left, _) => Input::Step(-1, 0),
        (KeyCode::Right, _) => Input::Step(1, 0),
        (KeyCode::Up, _) => Input::Step(0, -1),
        (KeyCode::Down, _) => Input::Step(0, 1),
        (KeyCode::Esc | KeyCode::Backspace, _) => Input::Cancel,
        (KeyCode::Char('?'), _) => Input::Hint,
        (KeyCode::Char(digit @ '0'..='9'), false) => Input::Digit(digit as usize - '0' as usize),
        (KeyCode::Char(letter), false) => letter_meaning(letter, variant).unwrap_or(Input::Other),
        _ => Input::Other,
    }
}

fn letter_meaning(letter: char, variant: Variant) -> Option<Input> {
    let small = letter.to_ascii_lowercase();
    let command = COMMANDS.iter().find(|&&(key, ..)| key == small).map(|&(_, input, _)| input);
    let column = column(small, variant).map(Input::Column);
    if letter == small { column.or(command) } else { command.or(column) }
}

fn column(letter: char, variant: Variant) -> Option<usize> {
    (0..variant.size().columns).find(|&column| grid::letter(column) == letter)
}
