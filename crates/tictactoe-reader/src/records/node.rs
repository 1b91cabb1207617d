//! One node of a record's tree. It has the shape of SGF's, which can hold all that the others do.

use tictactoe_games::{Mark, Move, Variant};

/// A column and a row, from 0 at the top left. It may be off the board.
pub(super) type Point = (u8, u8);

/// A move as a record gives it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Play {
    Pass,
    At(Point),
    Shift(Move),
}

impl Play {
    pub(super) fn of(mv: Move) -> Self {
        let (column, row) = mv.column_and_row();
        if mv.origin().is_some() { Self::Shift(mv) } else { Self::At((column as u8, row as u8)) }
    }

    /// The move in this column and row, if SGF has letters for it.
    pub(super) fn at([column, row]: [i64; 2]) -> Option<Self> {
        let place = |number| u8::try_from(number).ok().filter(|&it| it < 26);
        place(column).zip(place(row)).map(Self::At)
    }

    /// The move, unless it is a pass or is off the board.
    pub(super) fn on(self, variant: Variant) -> Option<Move> {
        match self {
            Self::Pass => None,
            Self::At((column, row)) => variant.cell(column.into(), row.into()),
            Self::Shift(mv) => Some(mv.with_rows(variant.rows())),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    /// The root is its own parent.
    pub(super) parent: usize,
    /// The first goes on with this line, and the others are variations.
    pub(super) children: Vec<usize>,
    pub(super) play: Option<(Mark, Play)>,
    /// Each name with one value, in their order. A value keeps SGF's backslashes, since some
    /// properties give a meaning to a colon that has none.
    pub(super) properties: Vec<(String, String)>,
}

impl Node {
    pub(super) fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.properties.iter().filter(move |(it, _)| it == name).map(|(_, value)| value.as_str())
    }

    /// A property as plain text, unless it is missing or empty.
    pub(super) fn text(&self, name: &str) -> Option<String> {
        let text = Vec::from_iter(self.values(name).map(unescape)).join("\n");
        Some(text).filter(|text| !text.is_empty())
    }

    /// Gives a property this plain text, or removes it if that is empty.
    pub(super) fn set_text(&mut self, name: &str, text: &str) {
        self.properties.retain(|(it, _)| it != name);
        self.add_text(name, text);
    }

    pub(super) fn add_text(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.properties.push((name.into(), text.replace('\\', "\\\\").replace(']', "\\]")));
        }
    }
}

/// A backslash makes the next character plain, and removes a line end.
pub(super) fn unescape(value: &str) -> String {
    let (mut text, mut symbols) = (String::new(), value.chars());
    while let Some(symbol) = symbols.next() {
        text.extend(if symbol == '\\' {
            symbols.next().filter(|&it| it != '\n')
        } else {
            Some(symbol)
        });
    }
    text
}

/// Adds a last child to `parent`, and gives its number.
pub(super) fn add_child(nodes: &mut Vec<Node>, parent: usize, play: Option<(Mark, Play)>) -> usize {
    let child = nodes.len();
    nodes[parent].children.push(child);
    nodes.push(Node { parent, play, ..Node::default() });
    child
}

/// The root, its first child, and so on.
pub(super) fn main_line(nodes: &[Node]) -> impl Iterator<Item = usize> + Clone {
    std::iter::successors(Some(0), |&node| nodes[node].children.first().copied())
}

/// A point as SGF writes it, such as `hh`.
pub(super) fn letters((column, row): Point) -> String {
    String::from_iter([column, row].map(|it| char::from(b'a' + it)))
}

pub(super) fn point(letters: &str) -> Option<Point> {
    match *letters.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Some((column - b'a', row - b'a')),
        _ => None,
    }
}

/// SGF's letter for a side. X is black.
pub(super) const fn colour(side: Mark) -> char {
    match side {
        Mark::X => 'B',
        Mark::O => 'W',
    }
}
