//! Many games of one kind, stepped together.

use tictactoe_core::{Mark, Value};

use super::{ActionError, Batch, action_count, observation};
use crate::notation::Grid;
use crate::rules::{AnyGame, Playable, dispatch};
use crate::{Error, Game, Variant};

/// `count` new games, if there is memory for them.
pub(super) fn of_any_game(variant: Variant, count: usize) -> Result<Box<dyn Batch>, Error> {
    dispatch!(AnyBoard, variant.empty, |empty: P| Ok(Box::new(Games {
        games: copies(tictactoe_core::Game::new(empty), count)?,
        moves: variant.all_moves().map(P::to_core).collect(),
        variant,
        grid: variant.grid(),
    })))
}

fn copies<T: Clone>(item: T, count: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| Error::Memory)?;
    items.resize(count, item);
    Ok(items)
}

/// The games lie side by side, and the kind of game is looked up once for all of them.
#[derive(Debug)]
struct Games<P: Playable> {
    games: Vec<tictactoe_core::Game<P>>,
    /// The core's move for each action.
    moves: Vec<Option<P::Move>>,
    variant: Variant,
    grid: Grid,
}

impl<P: Playable> Batch for Games<P>
where
    AnyGame: From<tictactoe_core::Game<P>>,
{
    fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        endings: &mut [bool],
    ) -> Result<(), (usize, ActionError)> {
        let Self { games, moves, .. } = self;
        let played =
            games.iter_mut().zip(actions).enumerate().try_for_each(|(index, (game, &action))| {
                let mv = usize::try_from(action).ok().and_then(|action| *moves.get(action)?);
                let mv = mv.ok_or((index, ActionError::Range { last: moves.len() - 1 }))?;
                game.play(mv).map_err(|error| (index, error.into()))
            });
        if let Err((index, _)) = played {
            games[..index].iter_mut().for_each(|game| _ = game.undo());
            return played;
        }
        for ((game, reward), ending) in games.iter_mut().zip(rewards).zip(endings) {
            (*reward, *ending) = (0.0, false);
            if let Some(outcome) = game.outcome() {
                let value = outcome.value_for(game.turn().opponent());
                (*reward, *ending) = (f32::from(value as u8) - f32::from(Value::Draw as u8), true);
                *game = tictactoe_core::Game::new(*game.start());
            }
        }
        Ok(())
    }

    fn reset(&mut self) {
        self.games.iter_mut().for_each(|game| *game = tictactoe_core::Game::new(*game.start()));
    }

    fn observe(&self, planes: &mut [i8], masks: &mut [bool]) {
        let planes = planes.chunks_exact_mut(2 * self.grid.cell_count());
        let masks = masks.chunks_exact_mut(action_count(self.variant));
        for ((game, planes), mask) in self.games.iter().zip(planes).zip(masks) {
            observation::write(game, game.turn(), self.grid, planes, mask);
        }
    }

    fn turns(&self) -> Vec<Mark> {
        self.games.iter().map(tictactoe_core::Game::turn).collect()
    }

    fn game(&self, index: usize) -> Option<Game> {
        Some(Game { history: self.games.get(index)?.clone().into(), grid: self.grid })
    }
}
