//! A game whose kind is chosen at run time, and how JavaScript names one.

use tictactoe_core::{Board, Game};
#[cfg(feature = "full")]
use tictactoe_core::{mnk, terni};
#[cfg(feature = "full")]
use tictactoe_reader::Variant;
use wasm_bindgen::JsValue;

use super::Playable;
use crate::js::{Error, Input, Result};

#[derive(Debug)]
pub enum AnyGame {
    Classic(Game),
    #[cfg(feature = "full")]
    Mnk(Box<Game<mnk::Board>>),
    #[cfg(feature = "full")]
    Terni(Box<Game<terni::Board>>),
}

/// Evaluates `$body` with `$game` bound to the game inside, whatever its type.
macro_rules! with_game {
    ($any:expr, |$game:ident| $body:expr) => {
        match $any {
            $crate::games::AnyGame::Classic($game) => $body,
            #[cfg(feature = "full")]
            $crate::games::AnyGame::Mnk($game) => $body,
            #[cfg(feature = "full")]
            $crate::games::AnyGame::Terni($game) => $body,
        }
    };
}
pub(crate) use with_game;

impl AnyGame {
    /// Reads the `Position` of `types.d.ts`.
    pub fn read(position: JsValue) -> Result<Self> {
        if position.is_string() {
            return Ok(Self::Classic(Game::new(Input::new("position", position).text()?.parse()?)));
        }
        let setup = Input::new("a position that is not a string", position).plain()?;
        let mut any = Self::named(&setup.field("game")?)?;
        with_game!(&mut any, |game| set_up(game, &setup))?;
        Ok(any)
    }

    /// A new game of this name.
    #[cfg(feature = "full")]
    pub fn named(name: &Input) -> Result<Self> {
        Ok(match name.optional(Input::parse)?.unwrap_or_default() {
            Variant::Classic => Self::Classic(Game::new(Board::new())),
            Variant::Mnk(shape) => Self::Mnk(Game::new(mnk::Board::new(shape)).into()),
            Variant::Terni(rules) => Self::Terni(Game::new(terni::Board::new(rules)).into()),
        })
    }

    /// A new game of this name.
    #[cfg(not(feature = "full"))]
    pub fn named(name: &Input) -> Result<Self> {
        let board = Board::new();
        if name.optional(Input::text)?.is_some_and(|name| name != board.game()) {
            return Err(Error::argument("this build has only 3×3 tic-tac-toe"));
        }
        Ok(Self::Classic(Game::new(board)))
    }

    /// The position now, for the questions that only 3×3 can answer.
    pub fn classic(&self) -> Result<&Board> {
        match self {
            Self::Classic(game) => Ok(game.position()),
            #[cfg(feature = "full")]
            _ => Err(Error::argument("only 3×3 tic-tac-toe has exact odds and counts")),
        }
    }
}

fn set_up<P: Playable>(game: &mut Game<P>, setup: &Input) -> Result<()> {
    let position = setup.field("position")?.optional(Input::text)?;
    let first = setup.field("first")?.optional(Input::parse)?;
    match (position, first) {
        (None, None) => {}
        (Some(text), None) => *game = Game::new(game.start().parse(&text)?),
        (None, Some(first)) => *game = Game::new(game.start().empty(first)),
        (Some(_), Some(_)) => {
            return Err(Error::argument(
                "first is for the empty board: end a position with \" x\" or \" o\" instead",
            ));
        }
    }
    setup.field("moves")?.optional(|moves| {
        moves.items()?.zip(1_u32..).try_for_each(|(mv, number)| {
            let play = || Ok(game.play(mv?.as_move()?)?);
            play().map_err(|error: Error| error.at(format_args!("move {number}")))
        })
    })?;
    Ok(())
}
