//! One module a command. Each holds its flags, its help and its work.

mod analyze;
mod completions;
mod convert;
mod count;
mod export;
mod matches;
mod play;
mod puzzles;
mod review;
mod solve;
mod split;
mod tree;
mod verify;

use clap::Subcommand;

pub use play::Play;

use crate::failure::Result;

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play a game. This is the default command
    #[command(after_help = play::EXAMPLES)]
    Play(Play),
    /// Show a position's value, its best moves, and what each move does
    #[command(alias = "analyse", after_help = analyze::EXAMPLES)]
    Analyze(analyze::Analyze),
    /// Prove a position's value, and give one move that keeps it
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Solve),
    /// Check a certificate: a proof that `solve` has written
    #[command(after_help = verify::EXAMPLES)]
    Verify(verify::Verify),
    /// Split the proof of a draw into jobs, and merge their results into a certificate
    #[command(after_help = split::EXAMPLES)]
    Split(split::Split),
    /// Run one of the jobs that `split` has written
    #[command(after_help = split::JOB_EXAMPLES)]
    Job(split::Job),
    /// Go over a game, and find the move that decided it
    #[command(after_help = review::EXAMPLES)]
    Review(review::Review),
    /// Make positions in which just one move wins fastest
    #[command(after_help = puzzles::EXAMPLES)]
    Puzzles(puzzles::Puzzles),
    /// Write game records in another format
    #[command(after_help = convert::EXAMPLES)]
    Convert(convert::Convert),
    /// Show minimax or alpha-beta at work on 3×3
    #[command(after_help = tree::EXAMPLES)]
    Tree(tree::Tree),
    /// Count the nodes, games and positions of the 3×3 game tree
    #[command(after_help = count::EXAMPLES)]
    Count(count::Count),
    /// Give the odds when two levels meet, or play a match
    #[command(after_help = matches::EXAMPLES)]
    Match(matches::Match),
    /// Write every 3×3 position with its labels, as a data set
    #[command(after_help = export::EXAMPLES)]
    Export(export::Export),
    /// Write a shell's completion script
    #[command(after_help = completions::EXAMPLES)]
    Completions(completions::Completions),
}

impl Command {
    /// `grammar` gives the whole command line, for the command that describes it.
    pub fn run(self, grammar: fn() -> clap::Command) -> Result {
        match self {
            Self::Play(command) => command.start(),
            Self::Analyze(command) => command.start(),
            Self::Solve(command) => command.start(),
            Self::Verify(command) => command.start(),
            Self::Split(command) => command.start(),
            Self::Job(command) => command.start(),
            Self::Review(command) => command.start(),
            Self::Puzzles(command) => command.start(),
            Self::Convert(command) => command.start(),
            Self::Tree(command) => command.start(),
            Self::Count(command) => command.start(),
            Self::Match(command) => command.start(),
            Self::Export(command) => command.start(),
            Self::Completions(command) => command.start(grammar()),
        }
    }
}
