//! The command line as a whole.

use std::ffi::OsString;

use clap::error::{ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches, Parser};
use tictactoe_reader::quote;

use crate::commands::{Command, Play};
use crate::failure::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  tictactoe                          Play against the computer
  tictactoe --game gomoku            Play five in a row on 15×15
  tictactoe analyze X.O/.O./..X      See what each move is worth
  tictactoe solve --game 5,5,4       Prove who wins a bigger game
  tictactoe review --moves 52197     See where a game was lost
  tictactoe help analyze             See a command's flags and examples";

/// Play, analyse and solve tic-tac-toe, m,n,k-games, gomoku, renju and terni lapilli
#[derive(Debug, Parser)]
#[command(name = "tictactoe", bin_name = "tictactoe", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    play: Play,
}

pub fn grammar() -> clap::Command {
    Cli::command()
}

/// The command that the program was started with.
pub fn parse() -> Result<Command> {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let mut grammar = Cli::command();
    // Allowing dashes always would take a mistyped flag for a position.
    let is_position = |pair: &[OsString]| {
        pair[1].to_str().is_some_and(is_dashed_position) && !takes_value(&grammar, &pair[0])
    };
    if arguments.windows(2).any(is_position) {
        let allow_dashes = |arg: clap::Arg| match arg.get_id() == "position" {
            true => arg.allow_hyphen_values(true),
            false => arg,
        };
        grammar = grammar.mut_subcommands(|command| command.mut_args(allow_dashes));
    }
    let cli = grammar
        .try_get_matches_from(&arguments)
        .and_then(|matches| Cli::from_arg_matches(&matches))
        .map_err(|refusal| match (refusal.kind(), late_command(&arguments)) {
            (ErrorKind::ArgumentConflict | ErrorKind::UnknownArgument, Some(name)) => {
                Failure::Usage(format!("flags go after the command: tictactoe {name} [FLAGS]"))
            }
            _ => Failure::Arguments(made_safe(refusal)),
        })?;
    Ok(cli.command.unwrap_or(Command::Play(cli.play)))
}

/// Whether `argument` is a flag whose value is the next argument.
fn takes_value(grammar: &clap::Command, argument: &OsString) -> bool {
    let name = argument.to_str().and_then(|argument| argument.strip_prefix("--"));
    let mut flags = grammar.get_subcommands().flat_map(clap::Command::get_arguments);
    name.is_some() && flags.any(|flag| flag.get_long() == name && flag.get_action().takes_values())
}

/// The command in a line that begins with a flag, as `--game terni analyze` does.
fn late_command(arguments: &[OsString]) -> Option<String> {
    let [_program, first, rest @ ..] = arguments else { return None };
    let grammar = Cli::command();
    let command = rest.iter().find_map(|argument| grammar.find_subcommand(argument))?;
    first.as_encoded_bytes().starts_with(b"-").then(|| command.get_name().to_owned())
}

/// Whether this is a position such as `-x--o----` or `--x/-o-/---`, rather than a flag.
fn is_dashed_position(argument: &str) -> bool {
    let is_word = |run: &str| run.contains(|letter| !"xobeXOBE".contains(letter));
    let first_run =
        argument.trim_start_matches('-').split(|c: char| !c.is_ascii_alphabetic()).next();
    let is_flag = match argument.strip_prefix("--") {
        Some(name) if name.starts_with('-') => false,
        Some(name) => name.is_empty() || first_run.is_some_and(is_word),
        None => argument.len() <= 2,
    };
    argument.starts_with('-') && !is_flag
}

/// Shortens and escapes the arguments that clap repeats in its message.
fn made_safe(mut refusal: clap::Error) -> clap::Error {
    use clap::error::ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};

    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        let Some(ContextValue::String(typed)) = refusal.get(kind) else { continue };
        let safe = quote(typed).as_str().to_owned();
        if safe != *typed {
            refusal.insert(kind, ContextValue::String(safe));
            // The tips repeat the argument too.
            refusal.remove(Suggested);
        }
    }
    refusal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        Cli::command().debug_assert();
    }
}
