//! A run of games, and what people can do in it. It knows nothing of keys or screens.

use std::fmt;

use tictactoe_games::{Game, Level, Limits, Mark, Move, Outcome, PlayError, Solver};

use super::hint::Hint;
use super::seats::Seats;
use crate::english::{self, joined};
use crate::failure::Result;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Move),
    Undo,
    Hint,
    NewGame,
    ChangeLevel,
    Quit,
}

pub enum Event {
    Began,
    Moved(Mark, Move),
    Undid(Vec<Move>),
    Hinted(Hint),
    Level(Level),
    Refused(String),
}

impl fmt::Display for Event {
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

/// What a record calls a person.
pub const HUMAN: &str = "human";
const HINT_BYTES: usize = 64_000_000;

/// Wins for X or the person, draws, and wins for O or the computer.
type Score = [u32; 3];

pub struct Session {
    opening: Game,
    game: Game,
    seats: Seats,
    /// Leaving this game out lets an undo take its result back too.
    earlier_games: Score,
    solver: Solver,
    /// For each of the computer's moves, and each hint.
    limits: Limits<'static>,
    seed: u64,
}

impl Session {
    pub fn new(opening: Game, seats: Seats, limits: Limits<'static>, seed: u64) -> Self {
        Self {
            game: opening.clone(),
            opening,
            seats,
            earlier_games: [0; 3],
            solver: Solver::new(),
            limits,
            seed,
        }
    }

    /// Goes on with `game`. Later games begin where it began.
    pub fn resume(&mut self, game: Game) {
        (self.opening, self.game) = (Game::new(game.start()), game);
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn has_computer(&self) -> bool {
        matches!(self.seats, Seats::AgainstComputer(_))
    }

    pub fn awaits_computer(&self) -> bool {
        self.game.outcome().is_none() && self.seats.is_computer(self.game.turn())
    }

    /// Plays the computer's move, if it is its turn. `stop` hurries it.
    pub fn let_computer_move(&mut self, stop: crate::watch::Stop<'_>) -> Result<Option<Event>> {
        let is_its_turn = self.awaits_computer();
        let choice = match &mut self.seats {
            Seats::AgainstComputer(computer) if is_its_turn => {
                computer.mind.choose(&self.game, self.limits.stop(stop))?
            }
            _ => None,
        };
        Ok(choice.map(|mv| self.play(mv)))
    }

    /// Who plays X, and who plays O.
    pub fn players(&self) -> [&'static str; 2] {
        [Mark::X, Mark::O].map(|mark| match &self.seats {
            Seats::AgainstComputer(computer) if computer.mark == mark => computer.mind.name(),
            _ => HUMAN,
        })
    }

    /// What a person who is to move must know, and the grid does not show, if there is anything.
    pub fn reminder(&self) -> Option<String> {
        let board = self.game.board();
        let mut notes = english::unseen(&board);
        if let Some(points) = board.forbidden_points().filter(|it| !it.is_empty()) {
            notes.push((
                "Forbidden",
                joined(points.iter().map(|(cell, why)| format!("{cell} ({why})")), ", "),
            ));
        }
        let is_wanted =
            !notes.is_empty() && !self.awaits_computer() && self.game.outcome().is_none();
        is_wanted
            .then(|| joined(notes.iter().map(|(label, text)| format!("{label}: {text}.")), " "))
    }

    /// Does what a person asks, and says what came of it, unless that is to stop.
    pub fn apply(&mut self, action: Action, stop: crate::watch::Stop<'_>) -> Result<Option<Event>> {
        Ok(Some(match action {
            Action::Move(mv) => self.play(mv),
            Action::Undo => self.undo(),
            Action::Hint => self.hint(stop)?,
            Action::NewGame => self.new_game(),
            Action::ChangeLevel => self.change_level(),
            Action::Quit => return Ok(None),
        }))
    }

    pub fn is_under_way(&self) -> bool {
        self.game.moves().len() > self.opening.moves().len() && self.game.outcome().is_none()
    }

    /// Whether `action` would give up a game.
    pub fn would_abandon(&self, action: Action) -> bool {
        matches!(action, Action::NewGame | Action::Quit) && self.is_under_way()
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
            Some(Outcome::Draw) if self.game.board().outcome().is_none() => {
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
                ["You".into(), format!("Computer ({})", computer.mind.name())]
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

    fn play(&mut self, mv: Move) -> Event {
        let mark = self.game.turn();
        match self.game.play(mv) {
            Ok(()) => Event::Moved(mark, mv),
            Err(why) => Event::Refused(format!("Cannot play {mv}: {why}.")),
        }
    }

    /// Goes back to before a person's last move.
    fn undo(&mut self) -> Event {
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

    fn hint(&mut self, stop: crate::watch::Stop<'_>) -> Result<Event> {
        let advice =
            self.solver.hint(&self.game, self.seed, self.limits.memory(HINT_BYTES).stop(stop))?;
        let hint = advice.map(|advice| Hint { advice, mover: self.game.turn() });
        let refusal = || Event::Refused(format!("No hint: {}.", PlayError::GameOver));
        Ok(hint.map_or_else(refusal, Event::Hinted))
    }

    fn new_game(&mut self) -> Event {
        self.earlier_games = self.score();
        self.game = self.opening.clone();
        if let Seats::AgainstComputer(computer) = &mut self.seats {
            computer.take_seat();
        }
        Event::Began
    }

    fn change_level(&mut self) -> Event {
        let Seats::AgainstComputer(computer) = &mut self.seats else {
            return Event::Refused("Only the computer has a level.".into());
        };
        let refusal = || Event::Refused("A proof has no levels.".into());
        computer.change_level(self.game.variant()).map_or_else(refusal, Event::Level)
    }
}
