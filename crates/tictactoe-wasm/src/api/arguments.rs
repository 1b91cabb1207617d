//! The arguments that many calls share: a position, and limits.

use std::time::Duration;

use tictactoe_games::{Board, Game, Limits, Rows, Save, Variant};
use wasm_bindgen::JsValue;

use crate::js::{Error, Input, Result};

const DEFAULT_MEGABYTES: u64 = 16;
const MOST_MEGABYTES: u64 = 1024;

/// The keys of a `Setup`, and those that a `Board` adds, since it is a position too.
const POSITION_KEYS: &str = "game position first moves start rows rowsFrom columns k cells marks turn \
    blockSide nextToVanish smallBoards \
    outcome legalMoves winningLines forbidden repeating stones levels notes noteKinds";

/// Reads the `Position` of `types.d.ts`.
pub fn game(position: JsValue) -> Result<Game> {
    if position.is_string() {
        let text = Input::new("position", position).text()?;
        return Board::parse(Variant::default(), &text).map(Game::new).map_err(|error| match text
            .parse::<Variant>(
        ) {
            Ok(_) => Error::new(
                "symbol",
                format_args!("a string is a 3×3 position: write {{ game: \"{text}\" }}"),
            ),
            Err(_) => error.into(),
        });
    }
    let given = Input::new("a position that is not a string", position);
    let setup = given.plain()?;
    if setup.field("__wbg_ptr")?.is_given() {
        return Err(Error::argument(
            "this is a clone of a Game, which holds no position: clone game.toJSON()",
        ));
    }
    setup.warn_of_other_keys(POSITION_KEYS);

    let text = |name| setup.field(name)?.optional(Input::text);
    let variant = variant(&setup)?;
    let mut save = Save::default();
    (save.game, save.position, save.start) = (text("game")?, text("position")?, text("start")?);
    let game = match setup.field("first")?.optional(Input::parse)? {
        None => Game::load(&save)?,
        Some(first) if save.position.is_none() && save.start.is_none() => {
            Game::new(Board::starting_with(variant, first)?)
        }
        Some(_) => {
            return Err(Error::argument(
                "first is for the empty board: end a position with \" x\" or \" o\" instead",
            ));
        }
    };
    let mut game = game.with_rows(variant.rows());
    setup.field("moves")?.optional(|moves| {
        moves.items()?.zip(1_u32..).try_for_each(|(mv, number)| {
            let play = || Ok(game.play_named(&mv?.as_move())?);
            play().map_err(|error: Error| error.at(format_args!("move {number}")))
        })
    })?;
    // A `Game` saves its moves counted from the top, whichever way it names them.
    Ok(game.with_rows(rows(&given)?))
}

/// The game that an object's `game` and `rows` give.
pub fn variant(options: &Input) -> Result<Variant> {
    let variant: Variant = options.field("game")?.optional(Input::parse)?.unwrap_or_default();
    Ok(variant.with_rows(rows(options)?))
}

/// In a `Board`, `rows` is a count, and the edge is `rowsFrom`.
fn rows(options: &Input) -> Result<Rows> {
    let rows = options.field("rows")?;
    let edge = if rows.is_text() { rows } else { options.field("rowsFrom")? };
    Ok(edge.optional(Input::parse)?.unwrap_or_default())
}

/// Reads the `Limits` of `types.d.ts`, from an object that may have only these `keys`.
pub fn limits(options: &Input, keys: &str) -> Result<Limits<'static>> {
    let whole = |name, range| options.field(name)?.optional(|number| number.whole(range));
    let megabytes = whole("megabytes", 1..=MOST_MEGABYTES)?.unwrap_or(DEFAULT_MEGABYTES);
    // Infinity becomes the longest time, which is half a million years.
    let time = options
        .field("seconds")?
        .optional(Input::amount)?
        .map(|seconds| Duration::from_micros((seconds * 1e6) as u64));
    let limits = Limits::new()
        .time(time)
        .nodes(whole("nodes", 0..=u64::MAX)?)
        .memory((megabytes << 20) as usize);
    options.warn_of_other_keys(keys);
    Ok(limits)
}

/// As [`limits`]. A search blocks its thread, so it is never endless unless the caller says so.
pub fn search_limits(options: &Input, keys: &str) -> Result<Limits<'static>> {
    limits(options, keys).map(Limits::or_default_time)
}
