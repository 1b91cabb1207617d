//! Putting results into English.

use std::fmt::{self, Display};

use tictactoe_games::{Board, Mark, Outcome, Reason, Reasons, Value, Verdict};
use tictactoe_reader::{Ending, GameResult};

/// A count with commas between its thousands.
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 1000, self.0 % 1000) {
            (0, ones) => ones.fmt(f),
            (thousands, ones) => f.pad(&format!("{},{ones:03}", Self(thousands))),
        }
    }
}

/// The items, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `X has won` or `a draw`.
pub fn result(outcome: Outcome) -> String {
    outcome.winner().map_or("a draw".into(), |winner| format!("{winner} has won"))
}

/// A recorded result, with its cause: `O has won: X resigned`.
pub fn recorded(GameResult { outcome, ending }: GameResult) -> String {
    let cause = match ending {
        Ending::Resignation => "resigned",
        Ending::Time => "ran out of time",
        Ending::Forfeit => "forfeited",
        Ending::ForbiddenMove => "played a forbidden move",
        _ => return result(outcome),
    };
    outcome.winner().map_or(result(outcome), |winner| {
        format!("{}: {} {cause}", result(outcome), winner.opponent())
    })
}

/// One of the engine's lines: ` 55%  h8 i9`.
pub fn line(line: &tictactoe_games::Line) -> String {
    format!("{:>3.0}%  {}", rounded_chance(line.win_chance), joined(&line.variation, " "))
}

/// A verdict in full: `loss for X in 2 plies`.
pub fn prospect(verdict: Verdict, mover: Mark) -> String {
    let value = verdict.name();
    match (verdict.value, verdict.plies) {
        (None | Some(Value::Draw), _) => value.into(),
        (_, None) => format!("{value} for {mover}"),
        (_, Some(1)) => format!("{value} for {mover} in 1 ply"),
        (_, Some(plies)) => format!("{value} for {mover} in {plies} plies"),
    }
}

/// What a move does: `blocks, forks`.
pub fn reasons(reasons: Reasons) -> String {
    let phrase = |reason| match reason {
        Reason::Win => "completes a line",
        Reason::Block => "blocks",
        Reason::Fork => "forks",
        Reason::StopFork => "stops a fork",
        Reason::Force => "forces a reply",
        Reason::MissWin => "misses a win",
        Reason::MissBlock => "misses a block",
        Reason::AllowFork => "allows a fork",
        Reason::OpenThree => "makes an open three",
        Reason::Four => "makes a four",
        Reason::FourThree => "makes a four-three",
        Reason::DoubleThree => "makes a double three",
        Reason::ForbiddenBlock => "the only block is forbidden",
        Reason::AllowWin => "allows a win",
        Reason::OwnLine => "makes a line, and so loses",
        other => other.name(),
    };
    joined(reasons.iter().map(phrase), ", ")
}

/// What the rules depend on and a grid does not show, as labels with their text.
pub fn unseen(board: &Board) -> Vec<(&'static str, String)> {
    let (marks, variant, boards) = (board.marks(), board.variant(), board.small_boards());
    let corners = |index: usize| {
        let corner = |inset| variant.cell(index % 3 * 3 + inset, index / 3 * 3 + inset);
        joined([0, 2].into_iter().filter_map(corner), "-")
    };
    let vanishing = board
        .next_to_vanish()
        .into_iter()
        .filter_map(|cell| Some(format!("{}'s {cell}", marks[cell.target()]?)));
    let closed = boards.iter().enumerate().filter_map(|(index, small)| {
        Some(format!(
            "{} ({})",
            corners(index),
            small.outcome?.winner().map_or("drawn", Mark::name)
        ))
    });
    let allowed =
        Vec::from_iter((0..boards.len()).filter(|&index| boards[index].is_allowed).map(corners));
    let allowed = if allowed.len() > 1 { "any open board".into() } else { allowed.concat() };
    let notes = [
        ("Oldest", joined(vanishing, ", then ")),
        ("Closed", joined(closed, ", ")),
        ("Allowed", allowed),
    ];
    notes.into_iter().filter(|(_, text)| !text.is_empty()).collect()
}

/// A share of 1 as a percentage. Only the impossible shows as 0%, and only the certain as 100%.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        percent @ (0.0 | 100.0) => format!("{percent}%"),
        percent => format!("{:.2}%", percent.clamp(0.01, 99.99)),
    }
}

/// A chance in percent, which rounds to 0 or 100 only if it is certain.
pub fn rounded_chance(chance: f64) -> f64 {
    if chance == 0.0 || chance == 1.0 { 100.0 * chance } else { (100.0 * chance).clamp(1.0, 99.0) }
}
