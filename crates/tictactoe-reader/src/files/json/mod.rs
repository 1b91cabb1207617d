//! JSON and Python values: one on a line, pretty-printed, or many in one list.

mod object;
mod python;
mod scanner;
mod value;

pub(super) use self::scanner::Scanner;
