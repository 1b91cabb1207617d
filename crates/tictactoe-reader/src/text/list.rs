//! Lists as JSON, Python, NumPy and their like print them: flat, nested, or of rows.

use super::notation::{Notation, Reading};
use super::row;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// Where a list starts in `text`: at once, or after `board = ` or `np.array(`.
pub(crate) fn start(text: &str) -> Option<usize> {
    let start = text.find('[').or_else(|| text.find(OPENERS))?;
    let before = text[..start].trim();
    let is_code = |symbol: char| symbol.is_ascii_alphanumeric() || "_.=( ".contains(symbol);
    let is_lead_in = before.starts_with(char::is_alphabetic)
        && before.ends_with(['=', '('])
        && before.chars().all(is_code);
    (before.is_empty() || is_lead_in).then_some(start)
}

/// Whether `text`, after a list, leaves it as it is: `;` or `, dtype=int8)`, but not `).T`.
pub(crate) fn is_ending(text: &str) -> bool {
    let text = text.trim().trim_end_matches([',', ';']);
    text.is_empty() || (text.starts_with([',', ')']) && text.find(')') == Some(text.len() - 1))
}

/// The list in `text`, from its first bracket to its last, if `text` is a list.
pub(crate) fn body(text: &str) -> Option<&str> {
    let list = &text[start(text)?..];
    let end = if list.starts_with('[') { list.rfind(']') } else { list.rfind(CLOSERS) }?;
    is_ending(&list[end + 1..]).then(|| &list[..=end])
}

/// What the innermost lists hold, if the brackets balance and nothing else is between them.
fn innermost(list: &str) -> Option<Vec<&str>> {
    let (mut groups, mut depth, mut is_innermost) = (Vec::new(), 0_usize, false);
    for piece in list.split_inclusive(|x| OPENERS.contains(&x) || CLOSERS.contains(&x)) {
        let (inside, opens) = (&piece[..piece.len() - 1], piece.ends_with(OPENERS));
        if is_innermost && !opens {
            groups.push(inside);
        } else if !inside.trim_matches([' ', '\t', ',']).is_empty() {
            return None;
        }
        depth = if opens { depth + 1 } else { depth.checked_sub(1)? };
        is_innermost = opens;
    }
    (depth == 0).then_some(groups)
}

impl Notation {
    /// Reads the [`body`] of a list.
    pub(super) fn list(&self, body: &str) -> Reading {
        let body = body.replace('\n', " ");
        match innermost(&body).ok_or(self.wrong_size())? {
            // `[]` is a list of nothing, but `[ ]` is an empty box.
            groups if groups.contains(&"") => Err(self.wrong_size()),
            groups if groups.len() == 1 => self.line(row::unquote(groups[0])),
            groups if groups.len() == self.size.cells() => self.marks(&groups),
            groups => self.parts(Some(groups)),
        }
    }
}
