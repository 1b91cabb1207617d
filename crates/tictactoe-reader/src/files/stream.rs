//! Joins the stages, from bytes to checked positions.

use std::io::Read;
use std::iter;

use super::collapse::Collapse;
use super::decode::{self, Decoder};
use super::dispatch::Dispatcher;
use super::error::{Fault, FileError};
use super::lines::{LineResult, Lines};
use super::multiline::Multiline;
use super::queue::{Entry, Item};
use crate::records::read::{self as records, Kind, LIBRARY_MAGIC};
use crate::{Note, Reader, RecordFormat, moves};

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
        let decoder = Decoder::new();
        let guess = decoder.guess.clone();
        let items =
            self.items(input, decoder).unwrap_or_else(|error| Box::new(iter::once(Err(error))));
        // A guess at the encoding is noted before the first thing that it could have changed.
        let items = items.flat_map(move |item| {
            let note = guess.take().map(|it| Ok(Item::Note(1, Note::Encoding(it.name()))));
            note.into_iter().chain([item])
        });
        let (mut items, mut kinds, mut is_empty) = (items.fuse(), Vec::new(), true);
        let mut is_new = move |note: &Note| {
            let is_new =
                matches!(note, Note::LastMove(_) | Note::MoreMoves(_) | Note::Pass | Note::Go)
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

    /// Whether a record in `format` would read back if it were added to a file that begins with `head`.
    pub fn can_add(&self, format: RecordFormat, head: &[u8]) -> bool {
        let is_blank = String::from_utf8_lossy(head)
            .trim_start_matches('\u{feff}')
            .lines()
            .all(records::is_filler);
        !head.contains(&0) && (is_blank || self.kind_of(head) == Some(Kind::Written(format)))
    }

    /// The format of the records in `text`, if it holds records.
    pub(crate) fn kind_of(&self, text: &[u8]) -> Option<Kind> {
        self.first_lines(&mut Lines::new(text, Decoder::new())).0
    }

    fn items<'a>(
        &'a self,
        input: impl Read + 'a,
        mut decoder: Decoder,
    ) -> Result<Items<'a>, FileError> {
        let (head, input) = decode::open(input)?;
        if head.starts_with(LIBRARY_MAGIC) {
            let library = records::library(input, &mut decoder, self);
            return Ok(Box::new(iter::once(library.map(Item::Found))));
        } else if decode::is_binary(&head) {
            return Err(FileError::of_file(Fault::Binary));
        }
        // The head may end inside a character.
        head.split(|&byte| byte == b'\n').rev().skip(1).for_each(|line| decoder.learn_from(line));
        let mut lines = Lines::new(input, decoder);
        let (kind, first) = self.first_lines(&mut lines);
        let lines = first.into_iter().chain(lines);
        if let Some(kind) = kind {
            return Ok(Box::new(kind.read(lines, self).map(|game| game.map(Item::Found))));
        }
        Ok(Box::new(Dispatcher::new(Multiline::new(lines), self).map(|entry| match entry? {
            Entry::Note(line, note) => Ok(Item::Note(line, note)),
            Entry::Position(line, draft) => {
                self.finish(line, draft).map(Item::Found).map_err(|x| FileError::at(line, x.into()))
            }
        })))
    }

    /// Takes lines until they tell game records from positions, and gives those still to be read.
    ///
    /// The first that is not blank, a comment or a title decides.
    fn first_lines(
        &self,
        lines: &mut dyn Iterator<Item = LineResult>,
    ) -> (Option<Kind>, Vec<LineResult>) {
        let (mut head, mut has_title) = (Vec::new(), false);
        while let Some(line) = lines.next() {
            let text = line.as_ref().ok().map(|line| line.text.as_str());
            let short = text.filter(|text| text.len() < 1024);
            let is_filler = short.is_some_and(records::is_filler);
            // Under a header, a row of a table may begin with moves.
            let is_row = |text| has_title && self.notation.has_board_field(text);
            let candidate = text.filter(|text| !is_filler && !is_row(text));
            if let kind @ Some(_) = candidate.and_then(|text| Kind::starting_with(text, self)) {
                return (kind, vec![line]);
            } else if candidate.is_some_and(records::may_begin_yixin) {
                let header = Vec::from_iter(iter::once(line).chain(lines.take(2)));
                let texts = Vec::from_iter(header.iter().flatten().map(|line| line.text.as_str()));
                if Kind::is_yixin(&texts, self) {
                    return (Some(Kind::Yixin), header);
                }
                head.extend(header);
                break;
            }
            let is_title = !is_filler && short.is_some_and(|x| self.is_title(x));
            has_title |= is_title;
            head.push(line);
            if !(is_filler || is_title) || head.len() == MAX_LINES_BEFORE_RECORD {
                break;
            }
        }
        (None, head)
    }

    /// Whether `line` is words alone, with nothing of a position or a game in it.
    fn is_title(&self, line: &str) -> bool {
        let notation = &self.notation;
        let is_move = |name: &&str| {
            name.starts_with(char::is_alphabetic) && notation.variant.parse_move(name).is_ok()
        };
        // A damaged opening of Gomocup's is still mostly numbers.
        let numbers = line.split(',').filter(|field| field.trim().parse::<i8>().is_ok()).count();
        !line.contains(['[', '{', '(', '@', '"'])
            && 2 * numbers <= line.matches(',').count() + 1
            && line.contains(char::is_alphabetic)
            && !moves::names(line).iter().any(is_move)
            && !notation.is_row(line)
            && !notation.is_grid_line(line)
            && notation.read_line(line).is_err()
    }
}
