//! Many games of one kind, stepped together.

use std::any::Any;

use tictactoe_core::{Mark, Value};

use super::{ActionError, Batch, Editable, action_count, action_of, observation, players};
use crate::notation::Grid;
use crate::rules::{AnyGame, Playable, dispatch};
use crate::{Error, Game, Variant};

/// `count` new games, if there is memory for them.
pub(super) fn of_any_game(variant: Variant, count: usize) -> Result<Box<dyn Batch>, Error> {
    dispatch!(AnyBoard, variant.empty, |empty: P| Ok(Box::new(Games {
        games: collect(std::iter::repeat_n(tictactoe_core::Game::new(empty), count))?,
        empty,
        moves: variant.all_moves().map(P::to_core).collect(),
        variant,
        grid: variant.grid(),
    })))
}

fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut all = Vec::new();
    all.try_reserve_exact(items.len()).map_err(|_| Error::Memory)?;
    all.extend(items);
    Ok(all)
}

/// The games lie side by side, and the kind of game is looked up once for all of them.
#[derive(Debug)]
struct Games<P: Playable> {
    games: Vec<tictactoe_core::Game<P>>,
    empty: P,
    /// The core's move for each action.
    moves: Vec<Option<P::Move>>,
    variant: Variant,
    grid: Grid,
}

impl<P: Playable> Games<P> {
    #[inline]
    fn step_where(
        &mut self,
        actions: &[i64],
        is_stepped: impl Fn(usize) -> bool,
        restarts: bool,
        rewards: &mut [f32],
        endings: &mut [bool],
    ) -> Result<(), (usize, ActionError)> {
        let Self { games, moves, empty, .. } = self;
        let mut stepped = games.iter_mut().zip(actions).enumerate().filter(|it| is_stepped(it.0));
        let played = stepped.try_for_each(|(index, (game, &action))| {
            let mv = usize::try_from(action).ok().and_then(|action| *moves.get(action)?);
            let mv = mv.ok_or((index, ActionError::Range { last: moves.len() - 1 }))?;
            game.play(mv).map_err(|error| (index, error.into()))
        });
        if let Err((index, _)) = played {
            (0..index).filter(|&it| is_stepped(it)).for_each(|it| _ = games[it].undo());
            return played;
        }
        for (index, ((game, reward), ending)) in
            games.iter_mut().zip(rewards).zip(endings).enumerate()
        {
            (*reward, *ending) = (0.0, false);
            if let Some(outcome) = game.outcome().filter(|_| is_stepped(index)) {
                let value = outcome.value_for(game.turn().opponent());
                (*reward, *ending) = (f32::from(value as u8) - f32::from(Value::Draw as u8), true);
                if restarts {
                    *game = tictactoe_core::Game::new(*empty);
                }
            }
        }
        Ok(())
    }
}

impl<P: Playable> Editable for Games<P> {
    fn set(&mut self, index: usize, game: &Game) {
        let game: &dyn Any = dispatch!(AnyGame, &game.history, |history| &**history);
        if let Some((place, game)) = self.games.get_mut(index).zip(game.downcast_ref()) {
            place.clone_from(game);
        }
    }

    fn step_some(
        &mut self,
        actions: &[i64],
        is_stepped: Option<&[bool]>,
        restarts: bool,
        rewards: &mut [f32],
        endings: &mut [bool],
    ) -> Result<(), (usize, ActionError)> {
        self.step_where(
            actions,
            |index| is_stepped.is_none_or(|flags| flags[index]),
            restarts,
            rewards,
            endings,
        )
    }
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
        self.step_where(actions, |_| true, true, rewards, endings)
    }

    fn editable_copy(&self) -> Option<Result<Box<dyn Batch>, Error>> {
        None
    }

    fn as_editable(&mut self) -> Option<&mut dyn Editable> {
        Some(self)
    }

    fn gather(&self, indices: &[usize]) -> Result<Box<dyn Batch>, Error> {
        let games = collect(indices.iter().map(|&index| self.games[index].clone()))?;
        Ok(Box::new(Self { games, moves: self.moves.clone(), ..*self }))
    }

    fn count(&self) -> usize {
        self.games.len()
    }

    fn choose_at_random(&self, seed: u64, actions: &mut [i64]) {
        for (index, (game, action)) in self.games.iter().zip(actions).enumerate() {
            let mut moves = game.legal_moves().into_iter();
            let choice = moves.nth(players::roll(seed, index, moves.len()));
            *action = choice
                .map_or(players::NO_ACTION, |mv| action_of(P::from_core(mv, self.grid)) as i64);
        }
    }

    fn reset(&mut self) {
        self.games.fill(tictactoe_core::Game::new(self.empty));
    }

    fn observe(&self, planes: &mut [i8], masks: &mut [bool]) {
        let planes = planes.chunks_exact_mut((2 + P::EXTRA_PLANES) * self.grid.cell_count());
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
