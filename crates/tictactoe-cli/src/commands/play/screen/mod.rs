//! Play on a full screen, with keys or a mouse.

mod canvas;
mod cursor;
mod keys;
mod panel;
mod terminal;
mod view;

use std::time::Duration;

use self::cursor::{Cursor, cell_marked_by};
use self::keys::Input;
use self::terminal::Terminal;
use self::view::View;
use super::Frontend;
use super::session::{Action, Event, Session};
use super::typed;
use crate::failure::Result;
use crate::games::Playable;
use crate::grid;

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

    /// Waits for one key or click, and gives the action that it completes, if any.
    fn next_action<P: Playable>(
        &mut self,
        session: &Session<P>,
    ) -> Result<Option<Action<P::Move>>> {
        let position = session.game().position();
        match keys::meaning(&self.terminal.next_event()?) {
            Input::Text(symbol) => return Ok(self.type_symbol(session, symbol)),
            Input::Choose => return Ok(self.enter(session)),
            Input::Click(point) => {
                if let Some(cell) = self.view(session).cell_at(point) {
                    self.cursor.go_to(cell);
                    return Ok(self.enter(session));
                }
            }
            Input::Hint => return Ok(Some(Action::Hint)),
            Input::Quit => return Ok(Some(Action::Quit)),
            Input::Step(across, down) => self.cursor.step(position, across, down),
            Input::Erase => self.cursor.erase(position),
            Input::Cancel => self.cursor.cancel(),
            Input::Suspend => self.terminal.suspend()?,
            Input::Other => {}
        }
        Ok(None)
    }

    /// Where one digit is a move, one key acts at once. Elsewhere any letter may begin a move.
    fn type_symbol<P: Playable>(
        &mut self,
        session: &Session<P>,
        symbol: char,
    ) -> Option<Action<P::Move>> {
        let position = session.game().position();
        // A stone's move may be typed as it is printed, `1-3`.
        if symbol == '-' && self.cursor.lifted.is_some() && self.cursor.typed.is_empty() {
            return None;
        }
        self.cursor.type_symbol(position, symbol);
        let is_one_key = grid::is_numbered(position.variant()) && self.cursor.typed.len() == 1;
        let action = typed::read(&self.cursor.typed, position).ok()?;
        if is_one_key && !session.would_abandon(action) { self.enter(session) } else { None }
    }

    /// Does what was typed, or with nothing typed, chooses the cursor's cell.
    fn enter<P: Playable>(&mut self, session: &Session<P>) -> Option<Action<P::Move>> {
        let (line, position) = (std::mem::take(&mut self.cursor.typed), session.game().position());
        match typed::read(&line, position) {
            // The cursor has followed the typing to that cell.
            Ok(Action::Move(mv)) if cell_marked_by(position, mv).is_some() => {}
            Ok(action) => return Some(action),
            Err(_) if line.is_empty() => {}
            Err(why) => {
                self.message = why;
                return None;
            }
        }
        self.cursor.choose(session.game()).map(Action::Move)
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

    fn ask(&mut self, session: &Session<P>) -> Result<Action<P::Move>> {
        loop {
            self.draw(session)?;
            let Some(action) = self.next_action(session)? else { continue };
            if let Action::Hint = action {
                self.cursor.typed.clear();
                self.message = "Looking for a hint.".into();
                self.draw(session)?;
            }
            return Ok(action);
        }
    }
}
