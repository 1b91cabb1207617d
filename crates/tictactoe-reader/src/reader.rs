//! From cells to a position: who is to move, and whether a game can reach it.

use tictactoe_games::{Board, BoardError, Game, Mark, Variant};

use crate::text::{Draft, Notation};
use crate::{FileError, Item, Note, Options, ReadError, Record, play_moves};

/// Reads the positions and records of one game.
#[derive(Clone, Debug)]
pub struct Reader {
    pub(crate) notation: Notation,
}

/// A position, or a game with its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// A bare position is a game with no moves.
    pub game: Game,
    /// The whole record, if it came from one.
    pub record: Option<Box<Record>>,
    /// What was passed over.
    pub notes: Vec<Note>,
}

impl Found {
    /// Its record, or else a new one of its game.
    pub fn into_record(self) -> Record {
        self.record.map_or_else(|| Record::new(&self.game), |record| *record)
    }
}

impl Reader {
    /// A reader for this game, with its way of naming cells.
    pub fn new(variant: Variant, options: Options) -> Self {
        Self { notation: Notation { variant, size: variant.size().into(), options } }
    }

    /// The empty board, with the side that the options name to move.
    ///
    /// # Errors
    /// If that is O, and black always starts.
    pub fn empty(&self) -> Result<Board, tictactoe_games::Error> {
        let Options { first, turn, .. } = self.notation.options;
        Board::starting_with(self.notation.variant, turn.or(first).unwrap_or(Mark::X))
    }

    /// Reads one position, in any of the forms that people write.
    ///
    /// # Errors
    /// If the text is not a position, could be two, or is one that no game reaches.
    pub fn position(&self, text: &str) -> Result<Found, ReadError> {
        self.finish(1, self.notation.read(text)?)
    }

    /// Reads pasted text: the first game of a file of records, a position, or moves.
    ///
    /// # Errors
    /// With the record's fault, or else with why the text is no position.
    pub fn pasted(&self, text: &str) -> Result<Found, FileError> {
        let first = || {
            self.file_row_by_row(text.as_bytes()).find_map(|item| item.map(Item::found).transpose())
        };
        if self.kind_of(text.as_bytes()).is_some()
            && let Some(found) = first()
        {
            return found;
        }
        self.position(text).or_else(|error| {
            let sentence = text.trim_end().strip_suffix('.').filter(|it| it.contains('/'));
            let as_moves = || {
                let mut game = Game::new(self.empty().ok()?);
                play_moves(&mut game, text).ok().filter(|()| !game.moves().is_empty())?;
                Some(Found { line: 1, game, record: None, notes: Vec::new() })
            };
            let only = || {
                let mut items =
                    self.file(text.as_bytes()).filter_map(|item| item.map(Item::found).transpose());
                items.next()?.ok().filter(|_| items.next().is_none())
            };
            let found =
                sentence.and_then(|text| self.position(text).ok()).or_else(as_moves).or_else(only);
            found.ok_or_else(|| error.into())
        })
    }

    pub(crate) fn finish(&self, line: u64, mut draft: Draft) -> Result<Found, ReadError> {
        let game = match draft.saved.take() {
            Some(game) => game,
            None => Game::new(self.check(&draft)?),
        };
        let mut notes = draft.notes;
        if game.outcome().is_some() {
            // Beside a finished game, a side is its winner.
            notes.retain(|note| !matches!(note, Note::SideColumn(_)));
        } else if let Some((stated, chosen)) = draft.turn.zip(self.notation.options.turn) {
            notes.extend((stated != chosen).then_some(Note::Overrides(stated)));
        }
        Ok(Found { line, game, record: None, notes })
    }

    pub(crate) fn check(&self, draft: &Draft) -> Result<Board, ReadError> {
        let Notation { variant, options, .. } = &self.notation;
        let with_turn = |turn| Board::from_marks(*variant, &draft.marks, Some(turn));
        let count = |mark| draft.marks.iter().filter(|&&it| it == Some(mark)).count();
        let (x, o) = (count(Mark::X), count(Mark::O));
        let position = match (draft.turn.or(options.turn), options.first) {
            (Some(turn), _) => with_turn(turn),
            // With a side to move, five in a row would take any counts for a composed problem.
            (None, Some(Mark::O)) if variant.is_five_in_a_row() && o != x && o != x + 1 => {
                return Err(ReadError::NotStartedByO { x, o });
            }
            (None, Some(Mark::O)) => self.started_by_o(draft),
            (None, _) => Board::from_marks(*variant, &draft.marks, None),
        };
        position.map_err(|reason| {
            let other_turn = [Mark::X, Mark::O].into_iter().find(|&turn| with_turn(turn).is_ok());
            ReadError::Impossible { reason, other_turn }
        })
    }

    /// A board takes X to start, so it is shown the same game with the marks swapped.
    fn started_by_o(&self, Draft { marks, .. }: &Draft) -> Result<Board, BoardError> {
        let variant = self.notation.variant;
        let swapped: Vec<_> = marks.iter().map(|mark| mark.map(Mark::opponent)).collect();
        let turn = match Board::from_marks(variant, &swapped, None) {
            Ok(mirror) => mirror.turn().opponent(),
            // This fails too, and its reason names the right sides.
            Err(_) if marks.iter().flatten().count() % 2 == 0 => Mark::O,
            Err(_) => Mark::X,
        };
        Board::from_marks(variant, marks, Some(turn))
    }
}
