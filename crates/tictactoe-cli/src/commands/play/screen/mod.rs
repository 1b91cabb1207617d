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
use super::typed;
use crate::failure::Result;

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

    fn view<'a>(&'a self, session: &'a Session) -> View<'a> {
        View::new(session, &self.cursor, &self.message, self.terminal.size())
    }

    fn draw(&self, session: &Session) -> Result {
        Ok(self.view(session).paint().show()?)
    }

    /// Waits for one key or click, and gives the action that it completes, if any.
    fn next_action(&mut self, session: &Session) -> Result<Option<Action>> {
        let variant = session.game().variant();
        match keys::meaning(&self.terminal.next_event()?) {
            Input::Quit => return Ok(Some(Action::Quit)),
            Input::Suspend => self.terminal.suspend()?,
            // Nothing may be played on a board that cannot be seen.
            _ if !self.view(session).board_fits() => {}
            Input::Text(symbol) => return Ok(self.type_symbol(session, symbol)),
            Input::Choose => return Ok(self.enter(session)),
            Input::Click(point) => {
                if let Some(cell) = self.view(session).cell_at(point) {
                    self.cursor.go_to(cell);
                    return Ok(self.enter(session));
                }
            }
            Input::Hint => return Ok(Some(Action::Hint)),
            Input::Step(across, down) => self.cursor.step(variant, across, down),
            Input::Erase => self.cursor.erase(variant),
            Input::Cancel => self.cursor.cancel(),
            Input::Other => {}
        }
        Ok(None)
    }

    /// Where one digit is a move, one key acts at once. Elsewhere any letter may begin a move.
    fn type_symbol(&mut self, session: &Session, symbol: char) -> Option<Action> {
        let variant = session.game().variant();
        // A stone's move may be typed as it is printed, `1-3`.
        if symbol == '-' && self.cursor.lifted.is_some() && self.cursor.typed.is_empty() {
            return None;
        }
        self.cursor.type_symbol(variant, symbol);
        let is_one_key = variant.is_numbered() && self.cursor.typed.len() == 1;
        let action = typed::read(&self.cursor.typed, variant).ok()?;
        if is_one_key && !session.would_abandon(action) { self.enter(session) } else { None }
    }

    /// Does what was typed, or with nothing typed, chooses the cursor's cell.
    fn enter(&mut self, session: &Session) -> Option<Action> {
        let (line, variant) = (std::mem::take(&mut self.cursor.typed), session.game().variant());
        match typed::read(&line, variant) {
            // The cursor has followed the typing to that cell.
            Ok(Action::Move(mv)) if mv.origin().is_none() => {}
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

impl Frontend for Screen {
    fn tell(&mut self, session: &Session, event: &Event) -> Result {
        let variant = session.game().variant();
        match event {
            Event::Began => self.cursor = Cursor::at_centre(variant),
            Event::Hinted(hint) => self.cursor.point_out(hint.advice.mv),
            Event::Moved(..) | Event::Undid(_) => self.cursor.cancel(),
            Event::Level(_) | Event::Refused(_) => {}
        }
        self.message = match event {
            Event::Began if session.is_under_way() => "The game goes on.".into(),
            _ => event.to_string(),
        };
        if session.awaits_computer() {
            self.draw(session)?;
            self.terminal.wait_unless_typing(PAUSE_BEFORE_REPLY)?;
        }
        Ok(())
    }

    fn is_interrupted(&self) -> bool {
        self.terminal.is_waiting(|event| matches!(keys::meaning(event), Input::Quit))
    }

    fn ask(&mut self, session: &Session) -> Result<Action> {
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
