//! The side to move, as people state it in words.

use tictactoe_core::Mark;

/// What may stand before the side, and what after it, without case or spaces.
const LABELS: [&str; 7] =
    ["turn:", "next:", "tomove:", "toplay:", "nextplayer:", "currentplayer:", "차례:"];
const PHRASES: [&str; 9] = [
    "tomove",
    "toplay",
    "'sturn",
    "isnext",
    "movesnext",
    "playsnext",
    "차례",
    "의차례",
    "가둘차례",
];
/// Longer text is no caption.
const LONGEST: usize = 256;

/// The side that `line` states, if it says nothing else: `O to move` or `Turn: O`.
pub(super) fn alone(line: &str) -> Option<Mark> {
    let is_all = |part: &str, known: &[&str], rest: &str| rest.is_empty() && known.contains(&part);
    sides(line.trim_matches(['(', ')', '*', '.', ':', '!']))
        .find(|(before, _, after)| {
            is_all(before, &LABELS, after) || is_all(after, &PHRASES, before)
        })
        .map(|(_, side, _)| side)
}

/// The one side that a caption such as `Puzzle 1 (O to move)` states.
#[cfg(feature = "files")]
pub(crate) fn within(caption: &str) -> Option<Mark> {
    let mut stated = sides(caption).filter(|(before, _, after)| {
        let is_denied = ["after", "not"].iter().any(|word| before.ends_with(word));
        LABELS.iter().any(|label| before.ends_with(label))
            || (PHRASES.iter().any(|phrase| after.starts_with(phrase)) && !is_denied)
    });
    let (_, first, _) = stated.next()?;
    stated.all(|(_, side, _)| side == first).then_some(first)
}

/// Each X or O that is a word of its own, between the text before and after it.
fn sides(text: &str) -> impl Iterator<Item = (String, Mark, String)> {
    // Most lines are rows, which lack these letters. Every label and phrase has one.
    let text = if text.len() <= LONGEST && text.contains(['t', 'T', '차']) { text } else { "" };
    let is_letter = |symbol: char| symbol.is_ascii_alphanumeric();
    let squeezed = |text: &str| text.replace(' ', "").to_ascii_lowercase();
    text.match_indices(['X', 'x', 'O', 'o']).filter_map(move |(at, side)| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let is_word = !before.ends_with(is_letter) && !after.starts_with(is_letter);
        let side = side.parse().ok().filter(|_| is_word)?;
        Some((squeezed(before), side, squeezed(after)))
    })
}
