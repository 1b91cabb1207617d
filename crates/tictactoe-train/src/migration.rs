//! Bringing a training folder of version 1 up to date.
//!
//! Its weights were for another network, so the new one learns from its games again. All three of
//! its files are kept as they were, in `version-1`. A migration that is cut off can be run again.

use std::fs;
use std::io::{ErrorKind, Read};
use std::path::Path;

use anyhow::Result;
use tictactoe_core::gomoku::{Board, Rules};

use crate::record::HEADER;
use crate::run::replace;

const GAMES_HEADER: &str = "tictactoe self-play 1\n";

pub fn migrate(folder: &Path) -> Result<()> {
    let old = folder.join("version-1");
    for (name, header) in [("learner.bin", "TTTL\x01"), ("network.bin", "TTTN\x01")] {
        if starts_with(&folder.join(name), header)? {
            fs::create_dir_all(&old)?;
            fs::rename(folder.join(name), old.join(name))?;
        }
    }
    let games = folder.join("games.txt");
    if starts_with(&games, GAMES_HEADER)? {
        let (text, mut converted) = (fs::read_to_string(&games)?, HEADER.to_owned());
        // A line of version 1 has no side, since every board had its rule set's usual one.
        for line in text.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n')) {
            let (rules, moves) = line.split_at(line.find([' ', '\n']).unwrap_or_default());
            converted += &format!("{rules} {}{moves}", Board::new(rules.parse::<Rules>()?).side());
        }
        fs::create_dir_all(&old)?;
        replace(&old.join("games.txt"), text.as_bytes())?;
        replace(&games, converted.as_bytes())?;
        println!(
            "The files of version 1 are now in {}. Their games are learnt again.",
            old.display()
        );
    }
    Ok(())
}

fn starts_with(path: &Path, header: &str) -> Result<bool> {
    let mut start = Vec::new();
    match fs::File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(false),
        file => file?.take(header.len() as u64).read_to_end(&mut start)?,
    };
    Ok(start == header.as_bytes())
}
