//! From text to cells. Nothing here knows a rule of any game, only the size of its board.
//!
//! [`position`] is the entry. It hands the text to [`list`], [`grid`] or [`line`](mod@line), which
//! cut it into cells with [`row`] and [`aligned`]. [`notation`] turns the cells into marks.

mod aligned;
pub(crate) mod annotation;
mod fold;
mod grid;
pub(crate) mod labels;
mod line;
pub(crate) mod list;
mod notation;
mod position;
pub(crate) mod row;
pub(crate) mod side;
pub(crate) mod symbol;

pub(crate) use self::fold::fold;
pub(crate) use self::grid::is_rule_like;
pub(crate) use self::notation::{Draft, Notation};
