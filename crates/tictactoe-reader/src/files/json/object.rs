//! A JSON object or Python dictionary, read as a table of one row.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, Visitor};
use serde_json::value::RawValue;
use tictactoe_games::Save;

use super::python;
use crate::files::error::Fault;
use crate::files::limits::MAX_COLUMNS;
use crate::files::table::columns::{Columns, Place};
use crate::files::table::{name, names};
use crate::records;
use crate::text::{Draft, Notation};

pub(super) fn read(text: &str, notation: &Notation) -> Result<Draft, Fault> {
    parse(text, |object| object.read(notation))?
}

/// The positions in an object that is not one itself: its keys, or the items of its one list of them.
pub(super) fn positions_inside(text: &str, notation: &Notation) -> Vec<String> {
    let is_position = |item: &str| item.starts_with('{') || notation.is_board_like(item);
    let inside = |Object { keys, values }: Object<'_>| {
        if keys.iter().any(|key| notation.is_board_like(key)) {
            return keys.into_iter().map(Cow::into_owned).collect();
        }
        let lists =
            values.iter().filter_map(|value| serde_json::from_str::<Vec<&RawValue>>(value).ok());
        let mut lists = lists.filter(|items| items.iter().any(|item| is_position(item.get())));
        let only = lists.next().filter(|_| lists.next().is_none()).unwrap_or_default();
        only.iter().map(|item| item.get().to_owned()).collect()
    };
    parse(text, inside).unwrap_or_default()
}

fn parse<T>(text: &str, then: impl FnOnce(Object<'_>) -> T) -> Result<T, Fault> {
    match serde_json::from_str::<Object>(text) {
        Ok(object) => Ok(then(object)),
        Err(error) => match serde_json::from_str::<Object>(&python::to_json(text)) {
            Ok(object) => Ok(then(object)),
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
        if let Some(save) = self.save().filter(|_| notation.options.board_column.is_none()) {
            let game = records::load(&save?, notation)?;
            return Ok(Draft { saved: Some(game), ..Draft::default() });
        }
        let (keys, values) = (&self.keys, &self.values);
        let read = |place| {
            Columns::new(place, keys, std::slice::from_ref(values), notation)?
                .read(values, notation)
        };
        if let Some(chosen) = &notation.options.board_column {
            return read(Place::Board(name::find(chosen, keys, keys.len())?));
        }
        let named = names::places(keys, notation)?;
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

    /// The object as one of our two saves, if it has `moves` with `start`, or with `game` and `position`.
    fn save(&self) -> Option<Result<Save, Fault>> {
        let field =
            |key: &str| Some(self.values[self.keys.iter().position(|it| it == key)?].to_string());
        if !self.keys.iter().any(|key| key == "start" || key == "game") || field("board").is_some()
        {
            return None;
        }
        let (moves, mut save) = (field("moves")?, Save::default());
        (save.start, save.game, save.position) = (field("start"), field("game"), field("position"));
        save.rows = field("rows").and_then(|edge| edge.parse().ok());
        if save.start.is_none() && save.position.is_none() {
            return None;
        }
        let moves = serde_json::from_str::<Vec<&RawValue>>(&moves);
        Some(moves.map_err(|error| Fault::Json(without_place(&error))).map(|moves| {
            save.moves = moves.into_iter().map(|mv| text(mv).into_owned()).collect();
            save
        }))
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
