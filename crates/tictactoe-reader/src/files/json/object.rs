//! A JSON object or Python dictionary, read as a table of one row.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::python;
use crate::files::error::Fault;
use crate::files::limits::MAX_COLUMNS;
use crate::files::table::columns::{Columns, Place};
use crate::files::table::names;
use crate::files::table::turn::Turn;
use crate::text::{Draft, Notation};

pub(super) fn read(text: &str, notation: &Notation) -> Result<Draft, Fault> {
    match serde_json::from_str::<Object>(text) {
        Ok(object) => object.read(notation),
        Err(error) => match serde_json::from_str::<Object>(&python::to_json(text)) {
            Ok(object) => object.read(notation),
            Err(_) => Err(Fault::Json(without_place(&error))),
        },
    }
}

/// The line that serde names counts from the object's start, and not from the file's.
fn without_place(error: &serde_json::Error) -> String {
    let mut message = error.to_string();
    message.truncate(message.rfind(" at line ").unwrap_or(message.len()));
    message
}

/// Keys and values in their order. A value that is not a string stays as its JSON.
#[derive(Default)]
struct Object<'a> {
    keys: Vec<Cow<'a, str>>,
    values: Vec<Cow<'a, str>>,
}

impl Object<'_> {
    fn read(&self, notation: &Notation) -> Result<Draft, Fault> {
        let turn = Turn::find(&self.keys);
        let read = |place| Columns { place, turn }.read(&self.values, notation);
        let named = names::places(&self.keys, notation.size)?;
        // A `state` or `position` may be something else, so each is tried.
        let drafts = named.into_iter().map(read);
        if let Some(draft) = drafts.reduce(|first, next| first.or_else(|fault| next.or(Err(fault))))
        {
            return draft;
        }
        let is_board = |&column: &usize| notation.is_board_like(&self.values[column]);
        let boards: Vec<usize> = (0..self.values.len()).filter(is_board).take(2).collect();
        match boards[..] {
            [only] => read(Place::Board(only)),
            [] => Err(Fault::NoBoard),
            _ => Err(Fault::WhichColumns),
        }
    }
}

fn text(value: &RawValue) -> Cow<'_, str> {
    let json = value.get();
    match json.strip_prefix('"').and_then(|json| json.strip_suffix('"')) {
        Some(plain) if !plain.contains('\\') => Cow::Borrowed(plain),
        Some(_) => serde_json::from_str(json).map_or(Cow::Borrowed(json), Cow::Owned),
        None => Cow::Borrowed(json),
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            if self.keys.len() == MAX_COLUMNS {
                return Err(A::Error::custom(format_args!("it has over {MAX_COLUMNS} keys")));
            }
            self.keys.push(text(key));
            self.values.push(text(value));
        }
        Ok(self)
    }
}
