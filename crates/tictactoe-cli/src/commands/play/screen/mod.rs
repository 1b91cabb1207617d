//! Play on a full screen, with keys or a mouse.

mod canvas;
mod cursor;
mod keys;
mod panel;
mod terminal;
mod view;

use std::time::Duration;

use self::cursor::Cursor;
use self::keys::Input;
use self::terminal::Terminal;
use self::view::View;
use super::Frontend;
use super::session::{Action, Event, Session};
use crate::failure::Result;
use crate::games::Playable;

/// A reply that comes at once is easy to miss.
const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(200);

pub struct Screen {
    terminal: Terminal,
    cursor: Cursor,
    message: String,
}

impl Screen {
    pub fn open() -> Result<Self> {
        Ok(Self { terminal: Terminal::take()?, cursor: Cursor::default(), message: String::new() })
    }

    fn view<'a, P: Playable>(&'a self, session: &'a Session<P>) -> View<'a, P> {
        View::new(session, &self.cursor, &self.message, self.terminal.size())
    }

    fn draw<P: Playable>(&self, session: &Session<P>) -> Result {
        Ok(self.view(session).paint().show()?)
    }

    /// Waits for one key or click, and moves the cursor as it says. Gives what else it asks for.
    fn next_input<P: Playable>(&mut self, session: &Session<P>) -> Result<Input> {
        let position = session.game().position();
        let input = keys::meaning(&self.terminal.next_event()?, position.variant());
        let chosen = match input {
            Input::Digit(digit) => self.cursor.type_digit(position, digit),
            Input::Click(point) => self.view(session).cell_at(point),
            _ => None,
        };
        if let Some(cell) = chosen {
            self.cursor.go_to(cell);
            return Ok(Input::Choose);
        }
        match input {
            Input::Step(across, down) => self.cursor.step(position, across, down),
            Input::Column(column) => self.cursor.type_column(position, column),
            Input::Cancel => self.cursor.cancel(),
            Input::Suspend => self.terminal.suspend()?,
            _ => {}
        }
        Ok(input)
    }
}

impl<P: Playable> Frontend<P> for Screen {
    fn tell(&mut self, session: &Session<P>, event: &Event<P::Move>) -> Result {
        let position = session.game().position();
        match event {
            Event::Began => self.cursor = Cursor::at_centre(position),
            Event::Hinted(hint) => self.cursor.point_out(position, hint.advice.mv),
            Event::Moved(..) | Event::Undid(_) => self.cursor.cancel(),
            Event::Level(_) | Event::Refused(_) => {}
        }
        self.message = event.to_string();
        if session.awaits_computer() {
            self.draw(session)?;
            self.terminal.wait_unless_typing(PAUSE_BEFORE_REPLY)?;
        }
        Ok(())
    }

    fn ask(&mut self, session: &Session<P>) -> Result<Option<Action<P::Move>>> {
        loop {
            self.draw(session)?;
            return Ok(Some(match self.next_input(session)? {
                Input::Quit => return Ok(None),
                Input::Undo => Action::Undo,
                Input::NewGame => Action::NewGame,
                Input::Level => Action::ChangeLevel,
                Input::Hint => {
                    self.message = "Looking for a hint.".into();
                    self.draw(session)?;
                    Action::Hint
                }
                Input::Choose => match self.cursor.choose(session.game()) {
                    Some(mv) => Action::Move(mv),
                    None => continue,
                },
                _ => continue,
            }));
        }
    }
}
