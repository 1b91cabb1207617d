//! Each question, put to a solved game's table or else to a search, within part of a budget.

use super::searched::Searched;
use super::{Shortest, Solver, tabled};
use crate::analysis::{Analysis, Solution};
use crate::error::Error;
use crate::game::Game;
use crate::limits::{Budget, Share};
use crate::notation::Move;

impl Solver {
    pub(crate) fn solve_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Solution, Error> {
        match tabled::analyze(game) {
            Some(analysis) => Ok(tabled::solve(analysis)),
            None => self.search(game, budget, share, |it| it.solve(u64::MAX)),
        }
    }

    pub(crate) fn analyze_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Analysis, Error> {
        tabled::analyze(game)
            .map_or_else(|| self.search(game, budget, share, |it| it.analyze()), Ok)
    }

    pub(crate) fn variation_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Vec<Move>, Error> {
        if game.variant().is_solved() {
            return Ok(tabled::variation(game));
        }
        self.search(game, budget, share, |it| {
            let solution = it.solve(u64::MAX);
            it.variation(&solution)
        })
    }

    pub(crate) fn shortest_within(
        &mut self,
        game: &Game,
        plies: usize,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Shortest, Error> {
        let empty_cells = || game.board().marks().iter().filter(|mark| mark.is_none()).count();
        match tabled::analyze(game) {
            Some(analysis) => Ok(tabled::shortest(game, &analysis, plies)),
            None => self.search(game, budget, share, |it| it.shortest(plies.min(empty_cells()))),
        }
    }

    /// Whether just one move is found to win within `plies`.
    pub(crate) fn has_one_win_within(
        &mut self,
        game: &Game,
        plies: usize,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<bool, Error> {
        let wins = match tabled::analyze(game) {
            Some(analysis) => tabled::count_wins(&analysis, plies),
            None => {
                self.search(game, budget, share, |it| it.count_wins(&game.legal_moves(), plies, 2))?
            }
        };
        Ok(wins == 1)
    }

    /// Does `work` with the search that suits `game`. It gives the default if the game is over.
    #[cfg(feature = "bigger")]
    pub(super) fn search<T: Default>(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
        work: impl FnOnce(&mut Searched<'_>) -> T,
    ) -> Result<T, Error> {
        if game.outcome().is_some() {
            return Ok(T::default());
        }
        self.reserve(budget.limits.memory)?;
        let adviser = self.engine.adviser(budget.limits).filter(|_| !self.is_unadvised);
        let found = budget.spend(share, |stop| {
            super::route::with_search(&game.board(), &mut self.table, adviser, stop, |search| {
                work(&mut Searched { search, grid: game.grid })
            })
        });
        Ok(found.unwrap_or_default())
    }

    /// This build has only a solved game.
    #[cfg(not(feature = "bigger"))]
    pub(super) fn search<T: Default>(
        &mut self,
        _: &Game,
        _: &mut Budget<'_>,
        _: Share,
        _: impl FnOnce(&mut Searched<'_>) -> T,
    ) -> Result<T, Error> {
        Ok(T::default())
    }

    /// Gets a table that the system zeroes page by page as it is touched, so a small solve stays small.
    #[cfg(feature = "bigger")]
    fn reserve(&mut self, bytes: Option<usize>) -> Result<(), Error> {
        const DEFAULT_BYTES: [usize; 4] = [1_000_000_000, 250_000_000, 50_000_000, 1_000_000];

        if self.table.is_empty() || self.bytes != bytes {
            (self.table, self.bytes) = (Vec::new(), bytes);
            let table = |bytes: usize| {
                bytemuck::allocation::try_zeroed_vec(bytes / size_of::<tictactoe_core::mnk::Slot>())
                    .ok()
            };
            let default = || DEFAULT_BYTES.into_iter().find_map(table);
            self.table = bytes.map_or_else(default, table).ok_or(Error::Memory)?;
        }
        Ok(())
    }
}
