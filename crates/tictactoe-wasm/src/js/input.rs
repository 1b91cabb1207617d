//! Checks on arguments. wasm-bindgen's own conversions would truncate 4.5 and wrap 2³² + 5.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use js_sys::{Array, Function, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::error::{Error, Result};

/// Room for a 20×20 board drawn with rules, and far too little to fill the memory.
const LONGEST_TEXT: u32 = 65_536;

/// `Number.MAX_SAFE_INTEGER`: past it, a number may already have been rounded.
const LARGEST_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    fn warn(message: &str);
}

/// A value from JavaScript, with the name that errors give it.
#[derive(Clone, Debug)]
pub struct Input {
    name: &'static str,
    value: JsValue,
}

impl Input {
    pub const fn new(name: &'static str, value: JsValue) -> Self {
        Self { name, value }
    }

    /// `read(self)`, or `None` if it was left out.
    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<Option<T>> {
        self.is_given().then(|| read(self)).transpose()
    }

    pub fn is_given(&self) -> bool {
        !self.value.is_undefined()
    }

    pub fn is_text(&self) -> bool {
        self.value.is_string()
    }

    pub fn text(&self) -> Result<String> {
        self.text_within(LONGEST_TEXT)
    }

    /// A string, or an array as its JSON.
    #[cfg(feature = "master")]
    pub fn text_or_array(&self) -> Result<String> {
        if !Array::is_array(&self.value) {
            return self.text();
        }
        let json = js_sys::JSON::stringify(&self.value).map_err(|_| self.must_be("plain data"))?;
        Self::new(self.name, json.into()).text()
    }

    /// A `Uint8Array`, or a string as UTF-8.
    #[cfg(feature = "master")]
    pub fn bytes_within(&self, longest: u32) -> Result<Vec<u8>> {
        match self.value.dyn_ref::<js_sys::Uint8Array>() {
            None if self.is_text() => self.text_within(longest).map(String::into_bytes),
            None => Err(self.must_be("a string or a Uint8Array")),
            Some(bytes) if bytes.length() > longest => {
                Err(self.must_be(format_args!("at most {longest} bytes long")))
            }
            Some(bytes) => Ok(bytes.to_vec()),
        }
    }

    pub fn text_within(&self, longest: u32) -> Result<String> {
        match self.value.dyn_ref::<JsString>() {
            None => Err(self.must_be("a string")),
            Some(text) if text.length() > longest => {
                Err(self.must_be(format_args!("at most {longest} characters long")))
            }
            Some(text) => Ok(text.into()),
        }
    }

    /// A string that names a `T`.
    pub fn parse<T: FromStr<Err: Display>>(&self) -> Result<T> {
        self.text()?.parse().map_err(|error| Error::argument(error).at(self.name))
    }

    /// A move's name, from a string or the number of a cell.
    pub fn as_move(&self) -> String {
        // No game has the empty move, so its error says how to write one.
        self.as_whole().map_or_else(|| self.text().unwrap_or_default(), |number| number.to_string())
    }

    /// A whole number in `range`, as a number or a bigint.
    pub fn whole(&self, range: RangeInclusive<u64>) -> Result<u64> {
        let big = || u64::try_from(self.value.clone()).ok();
        self.as_whole().or_else(big).filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let note = if most > LARGEST_SAFE_INTEGER { " (a bigint from 2 ** 53)" } else { "" };
            self.must_be(format_args!("a whole number from {least} to {most}{note}"))
        })
    }

    /// A number that is 0 or more, up to Infinity.
    pub fn amount(&self) -> Result<f64> {
        let amount = self.value.as_f64().filter(|amount| *amount >= 0.0);
        amount.ok_or_else(|| self.must_be("a number, 0 or more"))
    }

    /// A property. Every property of an object that was left out is left out too.
    pub fn field(&self, name: &'static str) -> Result<Self> {
        let value = self.optional(|input| {
            if !input.value.is_object() || Array::is_array(&input.value) {
                return Err(input.must_be("an object"));
            }
            Reflect::get(&input.value, &name.into()).map_err(Error::Thrown)
        })?;
        Ok(Self::new(name, value.unwrap_or_default()))
    }

    /// Warns of each key that is not among `known`, which are split by spaces. It is no error, since
    /// callers keep data of their own in these objects.
    pub fn warn_of_other_keys(&self, known: &str) {
        let Some(object) = Object::try_from(&self.value) else { return };
        for key in Object::keys(object).iter().take(20).filter_map(|key| key.as_string()) {
            if !known.as_bytes().split(|&byte| byte == b' ').any(|known| known == key.as_bytes()) {
                warn(&format!("tictactoe: the key \"{key}\" is not known, and was ignored"));
            }
        }
    }

    /// The items of an array, each fetched only when it is needed.
    pub fn items(&self) -> Result<impl Iterator<Item = Result<Self>>> {
        let array = self.value.dyn_ref::<Array>().ok_or_else(|| self.must_be("an array"))?;
        let item = |index| Reflect::get_u32(array, index).map_err(Error::Thrown);
        Ok((0..array.length()).map(move |index| Ok(Self::new(self.name, item(index)?))))
    }

    /// What an object's `toJSON` returns, or the object itself if it has none.
    pub fn plain(&self) -> Result<Self> {
        let value = match self.field("toJSON")?.value.dyn_ref::<Function>() {
            Some(to_json) => to_json.call0(&self.value).map_err(Error::Thrown)?,
            None => self.value.clone(),
        };
        Ok(Self::new(self.name, value))
    }

    fn as_whole(&self) -> Option<u64> {
        let number = self.value.as_f64()?;
        let whole = number as u64;
        (whole as f64 == number && whole <= LARGEST_SAFE_INTEGER).then_some(whole)
    }

    fn must_be(&self, expected: impl Display) -> Error {
        Error::argument(format_args!("{} must be {expected}", self.name))
    }
}
