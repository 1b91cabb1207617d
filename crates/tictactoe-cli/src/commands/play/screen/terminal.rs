//! Taking over the terminal, and giving it back however the program ends.

use std::collections::VecDeque;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind};
use crossterm::execute;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use crate::failure::{Failure, Result};
use crate::grid::Point;

/// For a terminal that does not know its size.
const USUAL_SIZE: (u16, u16) = (80, 24);

/// The terminal is ours while this lives.
pub struct Terminal {
    /// What was typed while the computer thought.
    waiting: Mutex<VecDeque<Event>>,
}

impl Terminal {
    pub fn take() -> Result<Self> {
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
        }));
        let terminal = Self { waiting: Mutex::default() };
        #[cfg(unix)]
        leave_on_signals().map_err(lost)?;
        enter().map_err(lost)?;
        // The first poll begins listening for changes of size, so it must come before any drawing.
        terminal.wait_unless_typing(Duration::ZERO)?;
        Ok(terminal)
    }

    pub fn size(&self) -> Point {
        let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = known.unwrap_or(USUAL_SIZE);
        (columns.into(), rows.into())
    }

    /// The next key press, click or change of size.
    pub fn next_event(&self) -> Result<Event> {
        loop {
            match self.waiting().pop_front().map_or_else(event::read, Ok).map_err(lost)? {
                Event::Key(key) if key.is_release() => {}
                Event::Mouse(mouse) if !matches!(mouse.kind, MouseEventKind::Down(_)) => {}
                event => return Ok(event),
            }
        }
    }

    /// Whether such an event has come. It stays, with the others, for [`next_event`](Self::next_event).
    pub fn is_waiting(&self, is_wanted: impl Fn(&Event) -> bool) -> bool {
        let mut waiting = self.waiting();
        while event::poll(Duration::ZERO).unwrap_or(false)
            && let Ok(event) = event::read()
        {
            waiting.push_back(event);
        }
        waiting.iter().any(is_wanted)
    }

    fn waiting(&self) -> MutexGuard<'_, VecDeque<Event>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wait_unless_typing(&self, time: Duration) -> Result {
        event::poll(time).map(drop).map_err(lost)
    }

    /// Does what Ctrl-Z does outside raw mode: it stops the whole job, a wrapper script included.
    pub fn suspend(&self) -> Result {
        #[cfg(unix)]
        {
            leave();
            let stopped =
                rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
            stopped.map_err(|cause| lost(cause.into()))?;
            enter().map_err(lost)?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)
}

/// Does nothing the second time. A terminal that fails here is gone, so errors are dropped.
fn leave() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = execute!(io::stdout(), DisableMouseCapture, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(unix)]
fn leave_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The lock keeps the game from drawing on the restored screen.
            let _out = io::stdout().lock();
            leave();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

fn lost(cause: io::Error) -> Failure {
    Failure::cannot("use the terminal", cause)
}
