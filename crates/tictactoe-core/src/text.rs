//! The strict text of a position, shared by every game: `XO./.X./... o`.

use core::fmt::{self, Write};

use crate::{Mark, ParseBoardError};

/// The side to move in a game that X started.
pub(crate) const fn default_turn(x: usize, o: usize) -> Mark {
    if x == o { Mark::X } else { Mark::O }
}

/// Checks that `text` is a grid of this size, and gives its cells and any side to move.
pub(crate) fn read_grid(
    text: &str,
    columns: usize,
    rows: usize,
) -> Result<(impl Iterator<Item = Option<Mark>>, Option<Mark>), ParseBoardError> {
    let (grid, turn) = match text.split_once(' ') {
        Some((grid, turn)) => (grid, Some(turn.parse().map_err(|_| ParseBoardError::Turn)?)),
        None => (text, None),
    };
    if let Some(found) = grid.chars().find(|&symbol| symbol != '/' && cell(symbol).is_none()) {
        return Err(ParseBoardError::Symbol { found });
    }
    let fits = if grid.contains('/') {
        grid.split('/').count() == rows && grid.split('/').all(|row| row.len() == columns)
    } else {
        grid.len() == columns * rows
    };
    if !fits {
        return Err(ParseBoardError::Layout { columns, rows });
    }
    Ok((grid.chars().filter_map(cell), turn))
}

fn cell(symbol: char) -> Option<Option<Mark>> {
    match symbol {
        'X' | 'x' => Some(Some(Mark::X)),
        'O' | 'o' => Some(Some(Mark::O)),
        '.' => Some(None),
        _ => None,
    }
}

/// Writes a grid, and the side to move unless a game that X started implies it.
pub(crate) fn write_grid(
    f: &mut fmt::Formatter<'_>,
    marks: impl Iterator<Item = Option<Mark>> + Clone,
    columns: usize,
    turn: Mark,
) -> fmt::Result {
    let count = |mark| marks.clone().filter(|&cell| cell == Some(mark)).count();
    let is_implied = default_turn(count(Mark::X), count(Mark::O)) == turn;
    write_grid_stating(f, marks, columns, (!is_implied).then_some(turn))
}

/// Marks, the length of their rows and the side to move, which display as [`write_grid`] writes them.
pub(crate) struct Grid<const N: usize>(pub [Option<Mark>; N], pub usize, pub Mark);

impl<const N: usize> fmt::Display for Grid<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.0.into_iter(), self.1, self.2)
    }
}

/// Writes a grid, and the side to move if one is given.
#[inline]
pub(crate) fn write_grid_stating(
    f: &mut fmt::Formatter<'_>,
    marks: impl Iterator<Item = Option<Mark>> + Clone,
    columns: usize,
    turn: Option<Mark>,
) -> fmt::Result {
    let suffix = match turn {
        None => "",
        Some(Mark::X) => " x",
        Some(Mark::O) => " o",
    };
    padded(f, |out| {
        for (index, mark) in marks.clone().enumerate() {
            if index > 0 && index % columns == 0 {
                out.write_char('/')?;
            }
            out.write_str(mark.map_or(".", Mark::name))?;
        }
        out.write_str(suffix)
    })
}

/// Writes `text`, honouring a width such as `{:<8}`, which `write!` alone ignores.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    padded(f, |out| out.write_fmt(text))
}

fn padded(
    f: &mut fmt::Formatter<'_>,
    write: impl Fn(&mut dyn Write) -> fmt::Result,
) -> fmt::Result {
    struct Length(usize);

    impl Write for Length {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.len();
            Ok(())
        }
    }

    let Some(width) = f.width() else { return write(f) };
    let mut length = Length(0);
    write(&mut length)?;
    let spare = width.saturating_sub(length.0);
    let before = match f.align() {
        Some(fmt::Alignment::Right) => spare,
        Some(fmt::Alignment::Center) => spare / 2,
        Some(fmt::Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    write(f)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}

/// Makes serde store a type as its text, so that loading runs the same checks as parsing.
///
/// A board whose rules are chosen at run time names them first: `4,3,3 X.../..../....`.
macro_rules! serde_as_text {
    ($type:ty, $expecting:expr) => {
        crate::text::serde_as_text!($type, $expecting, |value| value, |text| text.parse());
    };
    ($type:ty, $expecting:expr, after $rules:ident) => {
        crate::text::serde_as_text!(
            $type,
            $expecting,
            |board| &format_args!("{} {board}", board.$rules()),
            |text| {
                let (rules, grid) = text.split_once(' ').unwrap_or((text, ""));
                <$type>::parse(rules.parse().map_err(E::custom)?, grid)
            }
        );
    };
    ($type:ty, $expecting:expr, |$value:ident| $write:expr, |$text:ident| $read:expr) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                serializer.collect_str($write)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                struct Text;

                impl serde::de::Visitor<'_> for Text {
                    type Value = $type;

                    fn expecting(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                        f.write_str($expecting)
                    }

                    fn visit_str<E: serde::de::Error>(self, $text: &str) -> Result<$type, E> {
                        $read.map_err(E::custom)
                    }
                }

                deserializer.deserialize_str(Text)
            }
        }
    };
}

pub(crate) use serde_as_text;
