//! Who won a recorded game, and how.

use std::str::FromStr;

use tictactoe_games::{Mark, Outcome};

use super::node::colour;

/// Who won a game, on the board or off it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The winner, or a draw.
    pub outcome: Outcome,
    /// What ended the game.
    pub ending: Ending,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A line, or a draw by the rules.
    Board,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser gave no move, or one that cannot be played.
    Forfeit,
    /// The loser played on a forbidden point.
    ForbiddenMove,
    /// The record does not say.
    Unstated,
}

const NAMES: [(Ending, &str); 6] = [
    (Ending::Board, "board"),
    (Ending::Resignation, "resignation"),
    (Ending::Time, "time"),
    (Ending::Forfeit, "forfeit"),
    (Ending::ForbiddenMove, "forbidden-move"),
    (Ending::Unstated, "unstated"),
];

impl Ending {
    /// Its name for programs, such as `forbidden-move`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }
}

/// Some text names no [`Ending`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", NAMES.map(|it| it.1).join(", "))]
#[non_exhaustive]
pub struct ParseEndingError;

impl FromStr for Ending {
    type Err = ParseEndingError;

    fn from_str(name: &str) -> Result<Self, ParseEndingError> {
        NAMES.iter().find(|it| it.1 == name).map(|it| it.0).ok_or(ParseEndingError)
    }
}

/// The scores of a move list, each with its value for SGF's `RE`.
const SCORES: [(&str, &str); 5] =
    [("1-0", "B+"), ("0-1", "W+"), ("1/2-1/2", "0"), ("½-½", "0"), ("0.5-0.5", "0")];

/// The value of `RE` for a score such as `1-0`.
pub(super) fn stated_by_score(score: &str) -> Option<&'static str> {
    SCORES.iter().find(|it| it.0 == score).map(|it| it.1)
}

impl GameResult {
    /// Reads SGF's `RE`, such as `W+Resign`.
    pub(super) fn from_sgf(value: &str) -> Option<Self> {
        let value = stated_by_score(value.trim()).unwrap_or(value).trim().to_ascii_lowercase();
        let (outcome, how) = match value.split_once('+').unwrap_or((&value, "")) {
            ("b", how) => (Outcome::Win(Mark::X), how),
            ("w", how) => (Outcome::Win(Mark::O), how),
            ("0" | "draw" | "jigo", _) => (Outcome::Draw, ""),
            _ => return None,
        };
        let ending = match how.chars().next() {
            Some('r') => Ending::Resignation,
            Some('t') => Ending::Time,
            Some('f') => Ending::Forfeit,
            _ => Ending::Unstated,
        };
        Some(Self { outcome, ending })
    }

    pub(super) fn to_sgf(self) -> String {
        let how = match self.ending {
            Ending::Resignation => "R",
            Ending::Time => "T",
            Ending::Forfeit | Ending::ForbiddenMove => "F",
            Ending::Board | Ending::Unstated => "",
        };
        self.outcome.winner().map_or("0".into(), |winner| format!("{}+{how}", colour(winner)))
    }

    pub(super) const fn score(self) -> &'static str {
        match self.outcome {
            Outcome::Win(Mark::X) => SCORES[0].0,
            Outcome::Win(Mark::O) => SCORES[1].0,
            Outcome::Draw => SCORES[2].0,
        }
    }
}
