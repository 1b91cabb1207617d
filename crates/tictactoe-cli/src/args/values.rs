//! The kinds of value that flags take.

use std::error::Error;
use std::str::FromStr;

use clap::Args;
use clap::builder::{OsStringValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use tictactoe_games::{Level, Mark};

use crate::failure::{Failure, Result};

/// Parses one of the core's names, and lists them for help and completions.
pub fn named<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// A position or moves. Bytes that are not UTF-8 are bad input, so they go on to the reader.
pub fn text() -> impl TypedValueParser<Value = String> {
    OsStringValueParser::new().map(|text| text.to_string_lossy().into_owned())
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    let numbers =
        (1..).map_while(Level::numbered).map(|level| PossibleValue::new(level.name()).hide(true));
    let names = Level::ALL.iter().map(|level| PossibleValue::new(level.name()));
    PossibleValuesParser::new(names.chain(numbers)).try_map(|name| name.parse::<Level>())
}

pub fn mark() -> impl TypedValueParser<Value = Mark> {
    named(["x", "o"])
}

#[derive(Debug, Args)]
pub struct Seed {
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// The seed that was given, or else a fresh one, short enough to type again.
    pub fn or_random(&self) -> Result<u64> {
        let fresh = || getrandom::u32().map(u64::from);
        self.seed.map_or_else(fresh, Ok).map_err(|cause| Failure::cannot("pick a --seed", cause))
    }
}
