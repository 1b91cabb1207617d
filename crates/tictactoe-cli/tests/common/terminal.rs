//! Running the real binary on a pseudo-terminal, and reading its screen.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pty: Arc<Pty>,
    child: Child,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    /// Starts a command line on 80×24.
    pub fn start(line: &str) -> Self {
        Self::start_with(line, &[])
    }

    pub fn start_with(line: &str, variables: &[(&str, &str)]) -> Self {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = Command::new(super::PROGRAM).args(super::words(line));
        let command = command.env("TERM", "xterm").env_remove("NO_COLOR");
        let child = command.envs(variables.iter().copied()).spawn(pts).unwrap();

        let (pty, (sender, output)) = (Arc::new(pty), channel());
        let source = Arc::clone(&pty);
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(read @ 1..) = (&*source).read(&mut buffer) {
                sender.send(buffer[..read].to_vec()).ok();
            }
        });
        Self { pty, child, output, parser: vt100::Parser::new(length(24), length(80), 0) }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the first character of `text`.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let (row, column) = self.find(text);
        self.press(&format!("\x1b[<0;{};{}M", column + 1, row + 1))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(length(rows), length(columns));
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !self.text().contains(text) {
            assert!(self.read(deadline), "{text:?} is not on the screen:\n{}", self.text());
        }
        self
    }

    pub fn text(&self) -> String {
        Vec::from_iter(self.parser.screen().rows(0, u16::MAX)).join("\n")
    }

    /// The first character of `text`, with its style.
    pub fn cell(&self, text: &str) -> &vt100::Cell {
        let (row, column) = self.find(text);
        self.parser.screen().cell(row, column).unwrap()
    }

    /// Waits for the program to end, and checks that it left the terminal as it found it.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        let modes = tcgetattr(&*self.pty).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG));
        self.child.wait().unwrap()
    }

    /// Takes in more output, unless it has ended.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> bool {
        let read = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        assert_ne!(read, Err(RecvTimeoutError::Timeout), "stuck at:\n{}", self.text());
        read.map(|bytes| self.parser.process(&bytes)).is_ok()
    }

    fn find(&self, text: &str) -> (u16, u16) {
        let column = |line: &str| Some(line[..line.find(text)?].chars().count() as u16);
        let screen = self.text();
        (0..).zip(screen.lines()).find_map(|(row, line)| Some((row, column(line)?))).unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // Only a test that failed leaves the program running.
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn length(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}
