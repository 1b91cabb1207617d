//! Reading records. Each format's parser fills in a [`Sheet`], which then checks the game.

mod move_list;
mod offsets;
mod playok;
pub(super) mod psq;
mod renlib;
mod rif;
mod sgf;
mod sheet;
mod yixin;

use std::io::BufRead;

pub(crate) use self::move_list::Parts;
pub(crate) use self::renlib::MAGIC as LIBRARY_MAGIC;
use self::sheet::Sheet;
pub(crate) use self::yixin::is_side as may_begin_yixin;
use crate::files::{Decoder, FileError, LineResult};
use crate::text::annotation::Annotation;
use crate::{Found, Reader, RecordFormat};

/// Whether `line` is blank or a comment.
pub(crate) fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || matches!(Annotation::of(line), Some(Annotation::Comment(_)))
}

/// A format that is read a line at a time.
trait Parser {
    /// Takes a line, and adds each game that ends there to `games`.
    fn feed(&mut self, line: u64, text: &str, games: &mut Vec<Sheet>);

    /// The game that is still open at the end of the input.
    fn finish(&mut self) -> Option<Sheet> {
        None
    }
}

/// The formats of text that hold records.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// One that we also write.
    Written(RecordFormat),
    Offsets,
    PlayOk,
    Rif,
    Yixin,
}

pub(crate) type Games<'a> = Box<dyn Iterator<Item = Result<Found, FileError>> + 'a>;

impl Kind {
    /// The format of a file whose first line, fillers aside, is this one, if it holds records.
    pub(crate) fn starting_with(line: &str, reader: &Reader) -> Option<Self> {
        Some(match () {
            () if psq::is_header(line) => Self::Written(RecordFormat::Psq),
            () if sgf::is_start(line) => Self::Written(RecordFormat::Sgf),
            () if rif::is_start(line) => Self::Rif,
            () if playok::tag(line).is_some() => Self::PlayOk,
            () if offsets::is_one(line, reader) => Self::Offsets,
            () if move_list::is_one(line, reader) => Self::Written(RecordFormat::Moves),
            () => return None,
        })
    }

    /// Whether these first three lines of a file are the header of [`Self::Yixin`].
    pub(crate) fn is_yixin(lines: &[&str], reader: &Reader) -> bool {
        let is_header = matches!(lines, [rows, columns, count]
            if yixin::is_side(rows) && yixin::is_side(columns) && yixin::header_number(count).is_some());
        is_header && reader.notation.options.codes.is_none()
    }

    /// The games in `lines`, each as soon as it ends. An error of the lines is passed on.
    pub(crate) fn read<'a>(
        self,
        lines: impl Iterator<Item = LineResult> + 'a,
        reader: &'a Reader,
    ) -> Games<'a> {
        let check =
            |sheet: Result<Sheet, FileError>| sheet?.finish(reader).map_err(FileError::in_record);
        let mut parser: Box<dyn Parser + 'a> = match self {
            Self::Written(RecordFormat::Sgf) => Box::new(sgf::Sgf::default()),
            Self::Written(RecordFormat::Psq) => Box::new(psq::Psq::default()),
            Self::Written(RecordFormat::Moves) => Box::new(move_list::MoveList(reader)),
            Self::Offsets => Box::new(offsets::Offsets(reader.notation.size)),
            Self::PlayOk => Box::new(playok::PlayOk::default()),
            Self::Yixin => Box::new(yixin::Yixin::default()),
            Self::Rif => {
                let until_error = |is_broken: &mut bool, sheet: Result<Sheet, FileError>| {
                    (!std::mem::replace(is_broken, sheet.is_err())).then_some(sheet)
                };
                return Box::new(rif::Rif::new(lines).scan(false, until_error).map(check));
            }
        };
        // `None` marks the end of the input.
        let sheets = lines.map(Some).chain([None]).flat_map(move |line| {
            let (mut games, mut error) = (Vec::new(), None);
            match line {
                Some(Ok(line)) => parser.feed(line.number, &line.text, &mut games),
                Some(Err(cause)) => error = Some(Err(cause)),
                None => games.extend(parser.finish()),
            }
            games.into_iter().map(Ok).chain(error)
        });
        Box::new(sheets.map(check))
    }
}

/// Reads a RenLib library, which is one record.
pub(crate) fn library(
    input: impl BufRead,
    decoder: &mut Decoder,
    reader: &Reader,
) -> Result<Found, FileError> {
    renlib::read(input, decoder)?.finish(reader).map_err(FileError::in_record)
}
