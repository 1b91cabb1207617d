//! A run of games, and what people can do in it. It knows nothing of keys or screens.

use std::fmt;

use tictactoe_core::{Difficulty, Game, Mark, Outcome, PlayError};

use super::adviser::{Adviser, Hint};
use super::seats::Seats;
use crate::failure::Result;
use crate::games::{Playable, play_for};
use crate::words::joined;

#[derive(Clone, Copy)]
pub enum Action<M> {
    Move(M),
    Undo,
    Hint,
    NewGame,
    ChangeLevel,
    Quit,
}

pub enum Event<M> {
    Began,
    Moved(Mark, M),
    Undid(Vec<M>),
    Hinted(Hint<M>),
    Level(Difficulty),
    Refused(String),
}

impl<M: fmt::Display> fmt::Display for Event<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Began => f.write_str("A new game."),
            Self::Moved(mark, mv) => write!(f, "{mark} played {mv}."),
            Self::Undid(moves) => write!(f, "Took back {}.", joined(moves, " and ")),
            Self::Hinted(hint) => hint.fmt(f),
            Self::Level(level) => write!(f, "The level is now {level}."),
            Self::Refused(why) => f.write_str(why),
        }
    }
}

/// Wins for X or the person, draws, and wins for O or the computer.
type Score = [u32; 3];

pub struct Session<P: Playable> {
    opening: Game<P>,
    game: Game<P>,
    seats: Seats<P>,
    /// Leaving this game out lets an undo take its result back too.
    earlier_games: Score,
    /// Made at the first hint, since many games need none.
    adviser: Option<Adviser<P>>,
    seed: u64,
}

impl<P: Playable> Session<P> {
    pub fn new(opening: Game<P>, seats: Seats<P>, seed: u64) -> Self {
        Self { game: opening.clone(), opening, seats, earlier_games: [0; 3], adviser: None, seed }
    }

    pub fn game(&self) -> &Game<P> {
        &self.game
    }

    pub fn has_computer(&self) -> bool {
        matches!(self.seats, Seats::AgainstComputer(_))
    }

    pub fn awaits_computer(&self) -> bool {
        self.game.outcome().is_none() && self.seats.is_computer(self.game.turn())
    }

    /// Plays the computer's move, if it is its turn.
    pub fn let_computer_move(&mut self) -> Option<Event<P::Move>> {
        let is_its_turn = self.awaits_computer();
        let Seats::AgainstComputer(computer) = &mut self.seats else { return None };
        is_its_turn
            .then(|| Event::Moved(computer.mark, play_for(&mut computer.bot, &mut self.game)))
    }

    /// Does what a person asks, and says what came of it, unless that is to stop.
    pub fn apply(&mut self, action: Action<P::Move>) -> Result<Option<Event<P::Move>>> {
        Ok(Some(match action {
            Action::Move(mv) => self.play(mv),
            Action::Undo => self.undo(),
            Action::Hint => self.hint()?,
            Action::NewGame => self.new_game(),
            Action::ChangeLevel => self.change_level(),
            Action::Quit => return Ok(None),
        }))
    }

    /// Whether `action` would give up a game that is under way.
    pub fn would_abandon(&self, action: Action<P::Move>) -> bool {
        let is_begun = self.game.moves().len() > self.opening.moves().len();
        matches!(action, Action::NewGame | Action::Quit)
            && is_begun
            && self.game.outcome().is_none()
    }

    /// Whose move it is, or how the game ended.
    pub fn status(&self) -> String {
        let turn = self.game.turn();
        match self.game.outcome() {
            None if self.awaits_computer() => "The computer is thinking.".into(),
            None if self.has_computer() => format!("Your move, as {turn}."),
            None => format!("{turn} to move."),
            Some(Outcome::Win(mark)) if self.seats.is_computer(mark) => {
                format!("{mark} wins. The computer takes this one.")
            }
            Some(Outcome::Win(mark)) if self.has_computer() => format!("{mark} wins. Well played!"),
            Some(Outcome::Win(mark)) => format!("{mark} wins!"),
            Some(Outcome::Draw) if self.game.position().outcome().is_none() => {
                "A draw: the same position three times.".into()
            }
            Some(Outcome::Draw) => "A draw.".into(),
        }
    }

    /// The running score, as names with their counts.
    pub fn scoreboard(&self) -> [(String, u32); 3] {
        let [first, second] = match &self.seats {
            Seats::TwoPeople => ["X".into(), "O".into()],
            Seats::AgainstComputer(computer) => {
                ["You".into(), format!("Computer ({})", computer.level)]
            }
        };
        let [wins, draws, losses] = self.score();
        [(first, wins), (second, losses), ("Draws".into(), draws)]
    }

    fn score(&self) -> Score {
        let first = if self.seats.is_computer(Mark::X) { Mark::O } else { Mark::X };
        let mut score = self.earlier_games;
        match self.game.outcome() {
            Some(Outcome::Win(winner)) if winner == first => score[0] += 1,
            Some(Outcome::Draw) => score[1] += 1,
            Some(Outcome::Win(_)) => score[2] += 1,
            None => {}
        }
        score
    }

    fn play(&mut self, mv: P::Move) -> Event<P::Move> {
        let mark = self.game.turn();
        match self.game.play(mv) {
            Ok(()) => Event::Moved(mark, mv),
            Err(why) => Event::Refused(format!("Cannot play {mv}: {why}.")),
        }
    }

    /// Goes back to before a person's last move.
    fn undo(&mut self) -> Event<P::Move> {
        let (mut game, mut undone) = (self.game.clone(), Vec::new());
        while let Some(mv) = game.undo() {
            undone.insert(0, mv);
            if !self.seats.is_computer(game.turn()) {
                self.game = game;
                return Event::Undid(undone);
            }
        }
        Event::Refused("There is no move to take back.".into())
    }

    fn hint(&mut self) -> Result<Event<P::Move>> {
        let adviser = match &mut self.adviser {
            Some(adviser) => adviser,
            none => none.insert(Adviser::new(self.seed)?),
        };
        let hint = adviser.hint(self.game.position()).filter(|_| self.game.outcome().is_none());
        let refusal = || Event::Refused(format!("No hint: {}.", PlayError::GameOver));
        Ok(hint.map_or_else(refusal, Event::Hinted))
    }

    fn new_game(&mut self) -> Event<P::Move> {
        self.earlier_games = self.score();
        self.game = self.opening.clone();
        if let Seats::AgainstComputer(computer) = &mut self.seats {
            computer.take_seat();
        }
        Event::Began
    }

    fn change_level(&mut self) -> Event<P::Move> {
        let Seats::AgainstComputer(computer) = &mut self.seats else {
            return Event::Refused("Only the computer has a level.".into());
        };
        computer.change_level();
        Event::Level(computer.level)
    }
}
