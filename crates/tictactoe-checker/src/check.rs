//! Which checks a claim needs.

use crate::cells::{Set, WIDEST};
use crate::claim::Value;
use crate::error::Error;
use crate::hold::{HoldCheck, HoldMemo};
use crate::memo::Memo;
use crate::replay::Replay;
use crate::win::{WinCheck, WinMemo};

/// What the checks remember. A claim fills only one of them.
pub struct Memos {
    pub(crate) win: WinMemo,
    pub(crate) hold: HoldMemo,
}

/// Checks the claim of the certificate in `replay`.
pub fn check(replay: &mut Replay) -> Result<Memos, Error> {
    let (certificate, geometry) = (replay.certificate, replay.geometry);
    let (claim, [mover, waiter]) = (&certificate.claim, certificate.claim.stones);
    let mut all = Memos { win: Memo::new(replay.room / 2), hold: Memo::new(replay.room / 2) };
    let memos = &mut all;
    if geometry.has_line(mover) {
        return Err(Error::Malformed("the side to move already has a line"));
    }
    let is_full = (mover | waiter) == geometry.all;
    let result = geometry.has_line(waiter).then_some(Value::Loss);
    match (result.or(is_full.then_some(Value::Draw)), claim.value) {
        (Some(result), claimed) if result == claimed => {}
        (Some(_), _) => return Err(replay.flaw(0, "the game is over, with another result")),
        (None, Value::Win) => {
            WinCheck::new(replay, memos, mover, waiter).moving(certificate.mover)?;
        }
        (None, Value::Loss) => {
            WinCheck::new(replay, memos, waiter, mover).waiting(certificate.waiter)?;
        }
        (None, Value::Draw) if geometry.all.len() <= Set::<2>::ROOM => {
            HoldCheck::new(replay, memos).both_sides::<2>(mover, waiter)?;
        }
        (None, Value::Draw) => HoldCheck::new(replay, memos).both_sides::<WIDEST>(mover, waiter)?,
    }
    Ok(all)
}
