//! How much a search may spend.

use wasm_bindgen::JsValue;

use crate::js::{Input, Result};

/// A search blocks its thread, so it is never endless unless the caller says so.
const DEFAULT_SECONDS: f64 = 3.0;
const DEFAULT_MEGABYTES: u64 = 16;
const MOST_MEGABYTES: u64 = 1024;

#[derive(Debug)]
#[cfg_attr(not(feature = "full"), expect(dead_code, reason = "only m,n,k searches"))]
pub struct Limits {
    pub seconds: f64,
    pub nodes: u64,
    pub megabytes: usize,
}

impl Limits {
    /// Reads the `Limits` of `types.d.ts`.
    pub fn read(limits: JsValue) -> Result<Self> {
        let limits = Input::new("limits", limits);
        let whole = |name, range| limits.field(name)?.optional(|number| number.whole(range));
        let nodes = whole("nodes", 0..=u64::MAX)?;
        let default_seconds = if nodes.is_some() { f64::INFINITY } else { DEFAULT_SECONDS };
        Ok(Self {
            seconds: limits.field("seconds")?.optional(Input::amount)?.unwrap_or(default_seconds),
            nodes: nodes.unwrap_or(u64::MAX),
            megabytes: whole("megabytes", 1..=MOST_MEGABYTES)?.unwrap_or(DEFAULT_MEGABYTES) as _,
        })
    }
}
