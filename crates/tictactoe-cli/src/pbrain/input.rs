//! Reads commands while the engine thinks.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use crate::command::{Command, Parsed, Parser};

/// The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 4096;
/// The commands that may wait their turn before reading pauses.
const MAX_WAITING: usize = 1024;

pub struct Input {
    commands: Receiver<(Parsed, Instant)>,
    /// The waiting commands that tell a search to end.
    stops: Arc<AtomicUsize>,
}

impl Input {
    pub fn start() -> io::Result<Self> {
        let ((sender, commands), stops) =
            (mpsc::sync_channel(MAX_WAITING), Arc::new(AtomicUsize::new(0)));
        let input = Self { commands, stops: Arc::clone(&stops) };
        thread::Builder::new().spawn(move || {
            let mut parser = Parser::default();
            for command in std::iter::from_fn(read_line).filter_map(|line| parser.feed(&line)) {
                stops.fetch_add(usize::from(is_stop(&command)), SeqCst);
                if sender.send((command, Instant::now())).is_err() {
                    break;
                }
            }
        })?;
        Ok(input)
    }

    /// The next command and when it came, or `None` at the end of the input.
    pub fn next(&self) -> Option<(Parsed, Instant)> {
        let asked = Instant::now();
        let (command, arrival) = self.commands.recv().ok()?;
        self.stops.fetch_sub(usize::from(is_stop(&command)), SeqCst);
        // The clock of a command that was sent early starts when the one before it is answered.
        Some((command, arrival.max(asked)))
    }

    pub fn wants_stop(&self) -> bool {
        self.stops.load(SeqCst) > 0
    }
}

fn is_stop(command: &Parsed) -> bool {
    matches!(command, Ok(Command::Stop | Command::End))
}

fn read_line() -> Option<String> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
