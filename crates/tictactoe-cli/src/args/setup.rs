//! The flags that choose a game and set up its board.

use std::path::Path;

use clap::Args;
use tictactoe_core::{Board, Game, Mark};
use tictactoe_reader::{
    Codes, MovesError, Options, ReadError, Readable, Reader, Variant, VariantError, play_moves,
    quote,
};

use crate::failure::{Failure, Result};

#[derive(Debug, Args)]
#[command(next_help_heading = "The game")]
pub struct Setup {
    /// M,N,K for K in a row on M columns and N rows, tictactoe, gomoku, terni, terni-slide or
    /// terni-slide-no-centre
    #[arg(long, default_value = "3,3,3", value_parser = game)]
    game: Shaped,

    /// Play these moves first, such as "5 1 9", "h8 h7" or "1-3"
    #[arg(long, value_parser = super::text())]
    moves: Option<String>,

    /// The side that started, if not X
    #[arg(long, value_name = "SIDE", value_parser = super::mark(), ignore_case = true)]
    first: Option<Mark>,

    /// The side to move in the position, before any --moves
    #[arg(long, value_name = "SIDE", value_parser = super::mark(), ignore_case = true)]
    #[arg(conflicts_with = "first")]
    turn: Option<Mark>,

    /// The numbers that stand for X, O and an empty cell, such as 1,-1,0
    #[arg(long, value_name = "X,O,EMPTY", allow_hyphen_values = true)]
    codes: Option<Codes>,
}

/// A well-formed `--game`. One past the limits is bad input, not wrong usage, so it gets this far.
type Shaped = Result<Variant, VariantError>;

fn game(text: &str) -> Result<Shaped, VariantError> {
    match text.parse() {
        Err(VariantError::Unknown) => Err(VariantError::Unknown),
        shaped => Ok(shaped),
    }
}

impl Setup {
    pub fn variant(&self) -> Result<Variant> {
        self.game.map_err(|limit| Failure::Refused(format!("--game: {limit}")))
    }

    /// Reads positions of the game that `empty` belongs to.
    pub fn reader<P: Readable>(&self, empty: P) -> Reader<P> {
        let options = Options { codes: self.codes.clone(), first: self.first, turn: self.turn };
        Reader::new(empty, options)
    }

    /// The game that begins at `position`, or on the empty board, after any `--moves`.
    pub fn game<P: Readable>(&self, empty: P, position: Option<&str>) -> Result<Game<P>> {
        let reader = self.reader(empty);
        let read =
            |text| reader.position(text).map_err(|error| refusal(error, text, reader.empty()));
        let start = position.map_or(Ok(reader.empty()), read)?;
        Ok(self.played_on(start)?)
    }

    /// The board to work on, for a command that knows only 3×3.
    pub fn classic_board(&self, command: &str, position: Option<&str>) -> Result<Board> {
        match self.variant()? {
            Variant::Classic => Ok(*self.game(Board::new(), position)?.position()),
            other => Err(Failure::Usage(format!("{command} is for 3×3 only, not --game {other}"))),
        }
    }

    /// The game that begins at `start`, after any `--moves`.
    pub fn played_on<P: Readable>(&self, start: P) -> Result<Game<P>, MovesError> {
        let mut game = Game::new(start);
        if let Some(moves) = &self.moves {
            play_moves(&mut game, moves)?;
        }
        Ok(game)
    }
}

/// Why `text` is no position, with the flag that it wants if it is a file or a list of moves.
fn refusal<P: Readable>(error: ReadError, text: &str, empty: P) -> Failure {
    let mut game = Game::new(empty);
    let advice = if Path::new(text).is_file() {
        "is a file, not a position; to read it, use analyze --file"
    } else if play_moves(&mut game, text).is_ok() && !game.moves().is_empty() {
        "is not a position; to play it as moves, use --moves"
    } else {
        return error.into();
    };
    Failure::Refused(format!("{} {advice}", quote(text)))
}
