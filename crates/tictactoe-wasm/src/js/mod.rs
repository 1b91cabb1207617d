//! The border with JavaScript.

mod error;
mod input;
mod output;

pub use error::{Error, Result};
pub use input::Input;
pub(crate) use output::object;
pub use output::{ToJs, array, set};
