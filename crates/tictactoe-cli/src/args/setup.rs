//! The flags that choose a game and set up its board.

use std::ffi::OsStr;
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use tictactoe_games::{Board, Game, Mark, Rows, Variant, VariantError};
use tictactoe_reader::{Codes, MovesError, Options, ReadError, Reader, play_moves, quote};

use super::values;
use crate::failure::{Failure, Result, warn, with_hint};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "The game")]
pub struct GameChoice {
    /// M,N,K for K in a row on M columns and N rows; tictactoe; gomoku, gomoku-standard, renju,
    /// caro or omok, with a side if not 15, as in renju:19; terni, terni-slide or
    /// terni-slide-no-centre; or misere, vanishing, ultimate or qubic [default: the game that a record names, or else 3,3,3]
    #[arg(long, value_parser = GameParser, hide_possible_values = true)]
    game: Option<Shaped>,

    /// The edge from which the names of cells count rows. Renju clubs count from the bottom
    #[arg(long, value_name = "EDGE", default_value = "top", ignore_case = true)]
    #[arg(value_parser = values::named::<Rows>(["top", "bottom"]))]
    rows: Rows,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "The game")]
pub struct Setup {
    #[command(flatten)]
    choice: GameChoice,

    /// Play these moves first, such as "5 1 9", "h8 h7" or "1-3"
    #[arg(long, value_parser = values::text())]
    moves: Option<String>,

    /// The side that started, if not X
    #[arg(long, value_name = "SIDE", value_parser = values::mark(), ignore_case = true)]
    first: Option<Mark>,

    /// The side to move in the position, before any --moves
    #[arg(long, value_name = "SIDE", value_parser = values::mark(), ignore_case = true)]
    #[arg(conflicts_with = "first")]
    turn: Option<Mark>,

    /// The numbers that stand for X, O and an empty cell, such as 1,-1,0
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true)]
    codes: Option<Codes>,
}

/// A well-formed `--game`. One past the limits is bad input, not wrong usage, so it gets this far.
type Shaped = Result<Variant, VariantError>;

/// Takes any game, and offers the named ones to a shell's completions.
#[derive(Clone)]
struct GameParser;

impl TypedValueParser for GameParser {
    type Value = Shaped;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Shaped, clap::Error> {
        let parse = |text: &str| match text.parse() {
            Err(VariantError::Unknown) => Err(VariantError::Unknown),
            shaped => Ok(shaped),
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Variant::names().map(PossibleValue::new)))
    }
}

impl GameChoice {
    pub fn variant(&self) -> Result<Variant> {
        let variant = self
            .game
            .unwrap_or(Ok(Variant::default()))
            .map_err(|limit| Failure::Refused(format!("--game: {limit}")))?;
        Ok(variant.with_rows(self.rows))
    }
}

impl Setup {
    pub fn variant(&self) -> Result<Variant> {
        let variant = self.choice.variant()?;
        let first = Board::starting_with(variant, self.first.unwrap_or(Mark::X));
        first.map(|_| variant).map_err(|why| Failure::Refused(format!("--first: {why}")))
    }

    /// The same flags, with `variant` unless they name a game.
    pub fn or_game(&self, variant: Variant) -> Self {
        let mut setup = self.clone();
        setup.choice.game.get_or_insert(Ok(variant));
        setup
    }

    pub fn options(&self) -> Options {
        Options {
            is_game_open: self.choice.game.is_none(),
            codes: self.codes.clone(),
            first: self.first,
            turn: self.turn,
            ..Options::default()
        }
    }

    /// The game that begins at `position`, or on the empty board, after any `--moves`.
    pub fn game(&self, position: Option<&str>) -> Result<Game> {
        let reader = Reader::new(self.variant()?, self.options());
        let Some(text) = position else { return Ok(self.played_on(Game::new(reader.empty()?))?) };
        let found = reader.position(text).map_err(|error| refusal(error, text, &reader))?;
        for note in &found.notes {
            warn(format_args!("note: {}", with_hint(note, note.hint())));
        }
        Ok(self.played_on(found.game)?)
    }

    /// The board to work on, for a command that knows only 3×3.
    pub fn classic_board(&self, command: &str, position: Option<&str>) -> Result<Board> {
        let variant = self.variant()?;
        match Board::new(variant).tictactoe() {
            Ok(_) => Ok(self.game(position)?.board()),
            Err(_) => {
                Err(Failure::Usage(format!("{command} is for 3×3 only, not --game {variant}")))
            }
        }
    }

    /// The side that the flags put to move on a board with so many `stones`, if they say.
    pub fn turn_with(&self, stones: usize) -> Option<Mark> {
        let mover = |first: Mark| if stones.is_multiple_of(2) { first } else { first.opponent() };
        self.turn.or(self.first.map(mover))
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// `game`, after any `--moves`.
    pub fn played_on(&self, mut game: Game) -> Result<Game, MovesError> {
        if let Some(moves) = &self.moves {
            play_moves(&mut game, moves)?;
        }
        Ok(game)
    }
}

/// Why `text` is no position, with the flag that it wants if it is a file or a list of moves.
fn refusal(error: ReadError, text: &str, reader: &Reader) -> Failure {
    let is_moves = |empty| {
        let mut game = Game::new(empty);
        play_moves(&mut game, text).is_ok() && !game.moves().is_empty()
    };
    let advice = if Path::new(text).is_file() {
        "is a file, not a position; analyze, solve, review and convert take --file"
    } else if reader.empty().is_ok_and(is_moves) {
        "is not a position; to play it as moves, use --moves"
    } else {
        return error.into();
    };
    Failure::Refused(format!("{} {advice}", quote(text)))
}
