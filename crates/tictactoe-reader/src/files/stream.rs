//! Joins the stages, from bytes to checked positions.

use std::io::Read;
use std::iter;

use super::collapse::Collapse;
use super::decode;
use super::dispatch::Dispatcher;
use super::error::{Fault, FileError};
use super::lines::{LineResult, Lines};
use super::multiline::Multiline;
use super::queue::{Entry, Item};
use crate::records::{self, Records};
use crate::{Note, Reader, moves};

/// The blank lines, comments and titles that may come before a file's first game record.
const MAX_LINES_BEFORE_RECORD: usize = 100;

type Items<'a> = Box<dyn Iterator<Item = Result<Item, FileError>> + 'a>;

impl Reader {
    /// Reads every position or game in `input`, which needs no buffer of its own.
    ///
    /// A bad row gives an error, and the rest follow. A file with no position, or one whose rows
    /// all fail for one reason, gives a single error. A note of each kind is given once, except
    /// for those on one game record.
    ///
    /// ```
    /// use tictactoe_games::Variant;
    /// use tictactoe_reader::{Item, Options, Reader};
    ///
    /// let reader = Reader::new(Variant::default(), Options::default());
    /// let file = "id;board;turn\n7;X.O/.O./..X;O\n";
    /// let Some(Ok(Item::Found(found))) = reader.file(file.as_bytes()).next() else { panic!() };
    /// assert_eq!((found.line, found.game.board().to_string()), (2, "X.O/.O./..X o".into()));
    /// ```
    pub fn file<'a>(
        &'a self,
        input: impl Read + 'a,
    ) -> impl Iterator<Item = Result<Item, FileError>> {
        Collapse::new(self.file_row_by_row(input))
    }

    /// Like [`file`](Self::file), but each error comes by itself, and as soon as it is known.
    pub fn file_row_by_row<'a>(
        &'a self,
        input: impl Read + 'a,
    ) -> impl Iterator<Item = Result<Item, FileError>> {
        let items: Items<'a> = match decode::decode(input) {
            Ok(text) => self.items(Lines::new(text)),
            Err(fault) => Box::new(iter::once(Err(FileError::of_file(fault)))),
        };
        let (mut items, mut kinds, mut is_empty) = (items.fuse(), Vec::new(), true);
        let mut is_new = move |note: &Note| {
            let is_new = matches!(note, Note::LastMove(_) | Note::MoreMoves(_) | Note::Pass)
                || !kinds.contains(&note.kind());
            kinds.extend((!kinds.contains(&note.kind())).then_some(note.kind()));
            is_new
        };
        iter::from_fn(move || {
            let next = items.find_map(|mut item| {
                match &mut item {
                    Ok(Item::Note(_, note)) => return is_new(note).then_some(item),
                    Ok(Item::Found(found)) => found.notes.retain(&mut is_new),
                    Err(_) => {}
                }
                is_empty = false;
                Some(item)
            });
            next.or_else(|| {
                std::mem::take(&mut is_empty).then(|| Err(FileError::of_file(Fault::NoPosition)))
            })
        })
    }

    /// The first line that is not blank, a comment or a title tells game records from positions.
    fn items<'a>(&'a self, mut lines: impl Iterator<Item = LineResult> + 'a) -> Items<'a> {
        let (mut head, mut records, mut has_title) = (Vec::new(), None, false);
        for line in lines.by_ref().take(MAX_LINES_BEFORE_RECORD) {
            let text = line.as_ref().ok().map(|line| line.text.as_str());
            let short = text.filter(|text| text.len() < 1024);
            let is_filler = short.is_some_and(records::is_filler);
            // Under a header, a row of a table may begin with moves.
            let is_row = |text| has_title && self.notation.has_board_field(text);
            let candidate = text.filter(|text| !is_filler && !is_row(text));
            records = candidate.and_then(|text| Records::starting_with(text, self));
            let is_title =
                !is_filler && records.is_none() && short.is_some_and(|x| self.is_title(x));
            has_title |= is_title;
            if records.is_some() {
                head.clear();
            }
            head.push(line);
            if !is_filler && !is_title {
                break;
            }
        }
        let lines = head.into_iter().chain(lines);
        let Some(records) = records else {
            return Box::new(Dispatcher::new(Multiline::new(lines), self).map(|entry| {
                match entry? {
                    Entry::Note(line, note) => Ok(Item::Note(line, note)),
                    Entry::Position(line, draft) => self
                        .finish(line, draft)
                        .map(Item::Found)
                        .map_err(|x| FileError::at(line, x.into())),
                }
            }));
        };
        let games = records.read(lines.map(|line| line.map(|line| (line.number, line.text))));
        Box::new(
            games.map(|game| {
                game?.map(Item::Found).map_err(|(line, x)| FileError::at(line, x.into()))
            }),
        )
    }

    /// Whether `line` is words alone, with nothing of a position or a game in it.
    fn is_title(&self, line: &str) -> bool {
        let notation = &self.notation;
        let is_move = |name: &&str| {
            name.starts_with(char::is_alphabetic) && notation.variant.parse_move(name).is_ok()
        };
        !line.contains(['[', '{', '(', '@', '"'])
            && line.contains(char::is_alphabetic)
            && !moves::names(line).iter().any(is_move)
            && !notation.is_row(line)
            && !notation.is_grid_line(line)
            && notation.read_line(line).is_err()
    }
}
