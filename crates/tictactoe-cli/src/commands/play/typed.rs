//! What a person means by typing a line: a move or a command, and never a guess at either.

use tictactoe_games::{MoveError, Variant};
use tictactoe_reader::{excerpt, quote, read_move};

use super::session::Action;
use crate::grid;

pub const WORDS: &str = "undo, hint, new, level or quit";

/// Each command, with its word.
pub fn commands() -> [(&'static str, Action); 5] {
    [
        ("undo", Action::Undo),
        ("hint", Action::Hint),
        ("new", Action::NewGame),
        ("level", Action::ChangeLevel),
        ("quit", Action::Quit),
    ]
}

/// The least that names a command: its first letter, unless that could be half of a move.
pub fn shortest(word: &str, variant: Variant) -> &str {
    let (columns, _) = variant.size();
    let is_column = (0..columns).any(|x| word.starts_with(grid::letter(x)));
    if is_column { word } else { &word[..1] }
}

/// The move or command in `line`, or a message that says why there is none.
pub fn read(line: &str, variant: Variant) -> Result<Action, String> {
    let small = line.to_lowercase();
    let name = match small.as_str() {
        "?" => "hint",
        "new game" => "new",
        "exit" => "quit",
        name => name,
    };
    let is_named = |word| name == word || name == shortest(word, variant);
    match commands().into_iter().find(|&(word, _)| is_named(word)) {
        Some((_, command)) => Ok(command),
        None => read_move(variant, line).map(Action::Move).map_err(|why| match why {
            MoveError::Illegal(why) => format!("Cannot play {}: {why}.", excerpt(line, 12)),
            form => format!("Cannot read {}: {form}.", quote(line)),
        }),
    }
}
