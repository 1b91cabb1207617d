//! A batch of 3×3 games as a finite automaton: a step is one look-up, and has no branch to mispredict.

use std::sync::LazyLock;

use tictactoe_core::{Board, Cell, Mark, Outcome};

use super::{ActionError, Batch, Editable, batch, observe, open_positions, players};
use crate::{Error, Game, Variant};

/// A transition is the next state, with these flags. State 0 is the empty board.
const STATE: u16 = (1 << 13) - 1;
const WINS: u16 = 1 << 13;
const ENDS: u16 = 1 << 14;
const ILLEGAL: u16 = 1 << 15;

struct Automaton {
    /// The position of each state.
    boards: Vec<Board>,
    /// For each state, the transition of each action, and then that of any other number.
    transitions: Vec<[u16; 10]>,
    /// For each state, its observation and its mask.
    views: Vec<([i8; 18], [bool; 9])>,
    /// For each state, its legal actions in four bits each, and in the top four their count.
    actions: Vec<u64>,
}

static AUTOMATON: LazyLock<Automaton> = LazyLock::new(|| {
    let mut boards = Vec::from_iter(open_positions());
    boards.sort_by_key(Board::mark_count);
    let mut states = vec![0; Board::COUNT_PER_STARTER];
    (0..).zip(&boards).for_each(|(state, board)| states[board.index()] = state);
    let transitions = Vec::from_iter(boards.iter().map(|board| {
        let mut row = [ILLEGAL; 10];
        for (cell, child) in board.children() {
            row[cell.index()] = match child.outcome() {
                None => states[child.index()],
                Some(Outcome::Draw) => ENDS,
                Some(Outcome::Win(_)) => ENDS | WINS,
            };
        }
        row
    }));
    let views = Vec::from_iter(boards.iter().map(|board| {
        let (mut view, game) = (([0; 18], [false; 9]), Game::new((*board).into()));
        observe(&game, board.turn(), &mut view.0, &mut view.1);
        view
    }));
    let actions = Vec::from_iter(boards.iter().map(|board| {
        let cells = board.legal_moves().into_iter();
        (cells.len() as u64) << 60 | cells.fold(0, |list, cell| list << 4 | cell.index() as u64)
    }));
    Automaton { boards, transitions, views, actions }
});

#[derive(Debug)]
pub(super) struct TicTacToes {
    states: Vec<u16>,
    /// Each game's actions plus 1, in four bits each, with the last one lowest.
    histories: Vec<u32>,
    /// The transitions of a step, before it is known that all are legal.
    pending: Vec<u16>,
}

impl TicTacToes {
    pub fn new(count: usize) -> Self {
        Self { states: vec![0; count], histories: vec![0; count], pending: vec![0; count] }
    }

    fn boards(&self) -> impl Iterator<Item = &'static Board> {
        let boards = &AUTOMATON.boards[..];
        self.states.iter().map(move |&state| &boards[usize::from(state)])
    }

    /// The first action that cannot be played, and why.
    fn refusal(&self, actions: &[i64]) -> Result<(), (usize, ActionError)> {
        self.boards().zip(actions).enumerate().try_for_each(|(index, (board, &action))| {
            let cell = usize::try_from(action).ok().and_then(Cell::from_index);
            let cell = cell.ok_or((index, ActionError::Range { last: 8 }))?;
            board.after(cell).map(drop).map_err(|error| (index, error.into()))
        })
    }
}

impl Batch for TicTacToes {
    fn editable_copy(&self) -> Option<Result<Box<dyn Batch>, Error>> {
        Some(batch::of_any_game(Variant::default(), self.count()).map(|mut copy| {
            if let Some(games) = copy.as_editable() {
                (0..)
                    .map_while(|index| self.game(index))
                    .enumerate()
                    .for_each(|(index, game)| games.set(index, &game));
            }
            copy
        }))
    }

    fn as_editable(&mut self) -> Option<&mut dyn Editable> {
        None
    }

    fn gather(&self, indices: &[usize]) -> Result<Box<dyn Batch>, Error> {
        let (states, histories) =
            indices.iter().map(|&it| (self.states[it], self.histories[it])).unzip();
        Ok(Box::new(Self { states, histories, pending: vec![0; indices.len()] }))
    }

    fn count(&self) -> usize {
        self.states.len()
    }

    fn choose_at_random(&self, seed: u64, actions: &mut [i64]) {
        let lists = &AUTOMATON.actions[..];
        for (index, (&state, action)) in self.states.iter().zip(actions).enumerate() {
            let list = lists[usize::from(state)];
            *action = (list >> (4 * players::roll(seed, index, (list >> 60) as usize)) & 15) as i64;
        }
    }

    fn position(&self, index: usize) -> Option<Game> {
        Some(Game::new(AUTOMATON.boards[usize::from(*self.states.get(index)?)].into()))
    }

    fn reset(&mut self) {
        self.states.fill(0);
        self.histories.fill(0);
    }

    fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        endings: &mut [bool],
    ) -> Result<(), (usize, ActionError)> {
        let (transitions, mut flags) = (&AUTOMATON.transitions[..], 0);
        for ((next, &state), &action) in self.pending.iter_mut().zip(&self.states).zip(actions) {
            *next = transitions[usize::from(state)][action.cast_unsigned().min(9) as usize];
            flags |= *next;
        }
        if flags & ILLEGAL != 0 {
            return self.refusal(actions);
        }
        for ((reward, ending), &next) in rewards.iter_mut().zip(endings).zip(&self.pending) {
            (*reward, *ending) = (f32::from(next & WINS != 0), next & ENDS != 0);
        }
        let games = self.states.iter_mut().zip(&mut self.histories);
        for ((state, history), (&next, &action)) in games.zip(self.pending.iter().zip(actions)) {
            let longer = *history << 4 | (action as u32 + 1);
            (*state, *history) = (next & STATE, longer * u32::from(next & ENDS == 0));
        }
        Ok(())
    }

    fn observe(&self, planes: &mut [i8], masks: &mut [bool]) {
        let views = &AUTOMATON.views[..];
        let rows = planes.as_chunks_mut::<18>().0.iter_mut().zip(masks.as_chunks_mut::<9>().0);
        for (&state, (planes, mask)) in self.states.iter().zip(rows) {
            (*planes, *mask) = views[usize::from(state)];
        }
    }

    fn turns(&self) -> Vec<Mark> {
        self.boards().map(Board::turn).collect()
    }

    fn game(&self, index: usize) -> Option<Game> {
        let (history, mut game) = (*self.histories.get(index)?, Game::new(Board::new().into()));
        for action in (0..8).rev().filter_map(|place| (history >> (4 * place) & 15).checked_sub(1))
        {
            game.play(super::move_of(&game, action.into()).ok()?).ok()?;
        }
        Some(game)
    }
}
