//! Game records: move lists, Gomocup's psq, and SGF. Each is read a line at a time, and written.

mod error;
pub mod gomocup;
mod move_list;
mod psq;
mod replay;
mod sgf;
mod write;

use std::collections::VecDeque;

#[cfg(feature = "files")]
use tictactoe_games::{Game, Save, Variant};

pub use self::error::RecordError;
use self::replay::Outcome;
pub use self::write::{RecordFormat, WriteError};
use crate::text::annotation::Annotation;
use crate::{Found, Reader};

/// Whether `line` is blank or a comment.
pub(crate) fn is_filler(line: &str) -> bool {
    line.trim().is_empty() || matches!(Annotation::of(line), Some(Annotation::Comment(_)))
}

/// The game in one of our own saves, if it is a game of `variant`.
#[cfg(feature = "files")]
pub(crate) fn load(save: &Save, variant: Variant) -> Result<Game, RecordError> {
    let game = Game::load(save)?.with_rows(variant.rows());
    if game.variant().is_same_game(&variant) {
        Ok(game)
    } else {
        Err(RecordError::OtherGame(game.variant().into()))
    }
}

/// The parser for one file's format.
pub(crate) struct Records<'a> {
    reader: &'a Reader,
    parser: Parser,
}

enum Parser {
    MoveList,
    Psq(Box<psq::Parser>),
    Sgf(Box<sgf::Parser>),
}

impl<'a> Records<'a> {
    /// The parser for a file whose first line, fillers aside, is this one, if it holds records.
    pub(crate) fn starting_with(line: &str, reader: &'a Reader) -> Option<Self> {
        let parser = match () {
            () if psq::is_header(line) => Parser::Psq(Box::default()),
            () if sgf::is_start(line) => Parser::Sgf(Box::default()),
            () if move_list::is_one(line, reader) => Parser::MoveList,
            () => return None,
        };
        Some(Self { reader, parser })
    }

    /// The games in these numbered lines, each as soon as it ends. An error of the lines is passed on.
    pub(crate) fn read<E, T: AsRef<str>>(
        mut self,
        lines: impl Iterator<Item = Result<(u64, T), E>>,
    ) -> impl Iterator<Item = Result<Outcome, E>> {
        // `None` marks the end of the input.
        let (mut lines, mut games) = (lines.map(Some).chain([None]), VecDeque::new());
        std::iter::from_fn(move || {
            while games.is_empty() {
                match lines.next()?.transpose() {
                    Ok(line) => self.feed(
                        line.as_ref().map(|(number, text)| (*number, text.as_ref())),
                        &mut games,
                    ),
                    Err(error) => return Some(Err(error)),
                }
            }
            games.pop_front().map(Ok)
        })
    }

    fn feed(&mut self, line: Option<(u64, &str)>, games: &mut VecDeque<Outcome>) {
        let reader = self.reader;
        match (&mut self.parser, line) {
            (Parser::MoveList, Some((number, text))) if !is_filler(text) => {
                games.push_back(move_list::read(number, text, reader));
            }
            (Parser::MoveList, _) => {}
            (Parser::Psq(parser), Some((number, text))) => {
                games.extend(parser.feed(number, text, reader));
            }
            (Parser::Psq(parser), None) => games.extend(parser.finish(reader)),
            (Parser::Sgf(parser), Some((number, text))) => parser.feed(number, text, reader, games),
            (Parser::Sgf(parser), None) => games.extend(parser.finish()),
        }
    }
}

impl Reader {
    /// The first game in `text`, if it is a move list, psq or SGF.
    pub fn record(&self, text: &str) -> Option<Result<Found, RecordError>> {
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        let first = lines.clone().find(|(_, line)| !is_filler(line))?.1;
        let Ok(game) = Records::starting_with(first, self)?
            .read(lines.map(Ok::<_, std::convert::Infallible>))
            .next()?;
        Some(game.map_err(|(_, error)| error))
    }
}
