//! `pbrain-tictactoe`: the engine behind the Gomocup protocol, for tournament managers and GUIs.
//!
//! [`input`] reads on a thread of its own, so that a search can be stopped. Each [`command`] goes to
//! the [`brain`], which keeps the stones and the [`settings`], and has [`swap2`] for openings.
//! [`yixin`] has the messages of that GUI.

mod brain;
mod command;
mod input;
mod settings;
mod swap2;
mod yixin;

use std::io::{self, Write};
use std::process::ExitCode;

use brain::Brain;
use command::Command;
use input::Input;

fn main() -> ExitCode {
    // Yixin-Board passes this one on Windows.
    if std::env::args_os().skip(1).any(|argument| argument != "--force-utf8") {
        let _ = writeln!(
            io::stderr(),
            "pbrain-tictactoe takes no arguments. It speaks the Gomocup protocol on its standard input and output."
        );
        return ExitCode::from(2);
    }
    let Ok(input) = Input::start() else { return ExitCode::FAILURE };
    let mut brain = Brain::default();
    while let Some((command, arrival)) = input.next() {
        let reply = match command {
            Ok(Command::End) => break,
            Ok(command) => brain.obey(command, arrival, &|| input.wants_stop()),
            Err(reply) => Some(reply),
        };
        // Standard output is flushed at each line end. If it has closed, the manager has gone.
        if reply.is_some_and(|reply| writeln!(io::stdout(), "{reply}").is_err()) {
            break;
        }
    }
    ExitCode::SUCCESS
}
