//! serde for [`Game`]: `{"start": …, "moves": […]}`. Loading replays every move.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Game, Position};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct Saved<Start, Moves> {
    start: Start,
    moves: Moves,
}

impl<P: Position<Move: Serialize> + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { start: self.start(), moves: self.moves() }.serialize(serializer)
    }
}

impl<'de, P: Position<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { start, moves } = Saved::<P, Unchecked<P>>::deserialize(deserializer)?;
        let mut game = Self::new(start);
        for (number, &mv) in (1..).zip(&moves.log.as_ref()[..moves.len]) {
            game.play(mv).map_err(|why| {
                D::Error::custom(format_args!("move {number}, {mv}, cannot be played: {why}"))
            })?;
        }
        Ok(game)
    }
}

/// Moves that wait to be replayed, since a format may give them before the start.
struct Unchecked<P: Position> {
    log: P::Log,
    len: usize,
}

impl<'de, P: Position<Move: Deserialize<'de>>> Deserialize<'de> for Unchecked<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(MoveList(PhantomData))
    }
}

struct MoveList<P>(PhantomData<P>);

impl<'de, P: Position<Move: Deserialize<'de>>> Visitor<'de> for MoveList<P> {
    type Value = Unchecked<P>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Unchecked<P>, A::Error> {
        let mut moves = Unchecked::<P> { log: P::BLANK_LOG, len: 0 };
        while let Some(mv) = list.next_element()? {
            let place = moves.log.as_mut().get_mut(moves.len);
            *place.ok_or_else(|| A::Error::custom("more moves than any game has"))? = mv;
            moves.len += 1;
        }
        Ok(moves)
    }
}
