//! The side to move, as people state it in words.

use tictactoe_games::Mark;

const NAMES: [(&str, Mark); 6] = [
    ("x", Mark::X),
    ("o", Mark::O),
    ("black", Mark::X),
    ("white", Mark::O),
    ("흑", Mark::X),
    ("백", Mark::O),
];
/// What may stand before the side, and what after it, without case or spaces.
const LABELS: [&str; 7] =
    ["turn:", "next:", "tomove:", "toplay:", "nextplayer:", "currentplayer:", "차례:"];
const PHRASES: [&str; 10] = [
    "tomove",
    "toplay",
    "'sturn",
    "'smove",
    "isnext",
    "movesnext",
    "playsnext",
    "차례",
    "의차례",
    "가둘차례",
];
/// Text that names a side and has one of these may be about whose turn it is.
const TOPICS: [&str; 10] =
    ["move", "play", "turn", "next", "start", "first", "begin", "차례", "선", "먼저"];
/// The characters on each side of a name that are compared with the labels and phrases.
const CONTEXT: usize = 32;

/// The side that this one word names.
pub(crate) fn named(word: &str) -> Option<Mark> {
    let known = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    known.map(|&(_, side)| side).or_else(|| super::symbol::parse(word)?)
}

/// The side that `line` states, if it says nothing else: `O to move` or `Turn: O`.
pub(super) fn alone(line: &str) -> Option<Mark> {
    let is_all = |part: &str, known: &[&str], rest: &str| rest.is_empty() && known.contains(&part);
    let line =
        Some(line.trim_matches(['(', ')', '*', '.', ':', '!'])).filter(|x| x.len() <= CONTEXT)?;
    let mut sides = sides(line).into_iter();
    let stated = sides.find(|(before, _, after)| {
        is_all(before, &LABELS, after) || is_all(after, &PHRASES, before)
    });
    stated.map(|(_, side, _)| side)
}

/// The text before a closing `O to move` or `(O to move)`, and that side.
pub(super) fn at_end(text: &str) -> Option<(&str, Mark)> {
    let starts = text.rmatch_indices(' ').map(|(at, _)| at).take(4);
    let mut stated = starts.filter_map(|at| Some((at, alone(text[at..].trim())?)));
    stated.next().map(|(at, side)| (text[..at].trim_end_matches([',', ';', ' ']), side))
}

/// The one side that a caption such as `Puzzle 1 (O to move)` states.
pub(crate) fn within(caption: &str) -> Option<Mark> {
    let mut stated = sides(caption).into_iter().filter(|(before, _, after)| {
        let is_denied = ["after", "not"].iter().any(|word| before.ends_with(word));
        LABELS.iter().any(|label| before.ends_with(label))
            || (PHRASES.iter().any(|phrase| after.starts_with(phrase)) && !is_denied)
    });
    let (_, first, _) = stated.next()?;
    stated.all(|(_, side, _)| side == first).then_some(first)
}

/// Whether `text` names a side, and may be about whose turn it is.
pub(crate) fn is_mentioned(text: &str) -> bool {
    !sides(text).is_empty()
}

/// Each name of a side that is a word of its own, between the text before and after it. There are
/// none in text that has none of the [`TOPICS`].
fn sides(text: &str) -> Vec<(String, Mark, String)> {
    // Most lines are rows, which lack these letters. Every topic has one.
    if !text.bytes().any(|byte| matches!(byte | 0x20, b't' | b'v' | b'y' | b'g' | 0x80..)) {
        return Vec::new();
    }
    let text = text.to_ascii_lowercase();
    if !TOPICS.iter().any(|topic| text.contains(topic)) {
        return Vec::new();
    }
    let is_letter = |symbol: char| symbol.is_ascii_alphanumeric();
    let names =
        NAMES.iter().flat_map(|&(name, side)| text.match_indices(name).map(move |it| (it, side)));
    let sides = names.filter_map(|((at, name), side)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let start = before.char_indices().nth_back(CONTEXT).map_or(0, |(start, _)| start);
        (!before.ends_with(is_letter) && !after.starts_with(is_letter)).then(|| {
            (
                before[start..].replace(' ', ""),
                side,
                after.chars().take(CONTEXT).filter(|&x| x != ' ').collect(),
            )
        })
    });
    sides.collect()
}
