//! `tictactoe completions`.

use std::io::{self, Write};

use clap::Args;
use clap_complete::Shell;

use crate::failure::Result;

pub const EXAMPLES: &str = "\
Examples:
  source <(tictactoe completions bash)
  tictactoe completions fish > tictactoe.fish";

#[derive(Debug, Args)]
pub struct Completions {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn start(&self, mut grammar: clap::Command) -> Result {
        // The generator panics if a write fails, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "tictactoe", &mut script);
        io::stdout().write_all(&script)?;
        Ok(io::stdout().flush()?)
    }
}
