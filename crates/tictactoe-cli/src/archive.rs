//! The file of `--save`, to which games are added.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use tictactoe_games::{Board, Game};
use tictactoe_reader::{RecordFormat, excerpt};

use crate::failure::{Failure, Result};

pub struct Archive {
    path: PathBuf,
    file: File,
    format: RecordFormat,
    /// Where the game that is under way starts in the file, once it has been written.
    unfinished: Option<u64>,
}

impl Archive {
    /// Opens a file for games that begin at `starts`. Its extension gives the format.
    pub fn open(path: &Path, starts: impl IntoIterator<Item = Board>) -> Result<Self> {
        let extension = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        let format = extension.unwrap_or(RecordFormat::Moves);
        let accepted = starts.into_iter().try_for_each(|start| format.accepts(&start));
        accepted.map_err(|why| {
            Failure::Usage(format!(
                "--save: {why}; the name's ending, .sgf, .psq or another, gives the format"
            ))
        })?;
        let file = File::options().append(true).create(true).open(path);
        Ok(Self {
            path: path.into(),
            file: file.map_err(|why| failure(path, why))?,
            format,
            unfinished: None,
        })
    }

    /// Writes the game that is under way in place of its last state, so that a kill loses no move.
    pub fn update(&mut self, game: &Game, players: [&str; 2]) -> Result {
        let mut rewind = || match self.unfinished {
            // A file that is open for appending cannot be cut short on Windows.
            Some(length) => File::options().write(true).open(&self.path)?.set_len(length),
            None => self.file.metadata().map(|file| self.unfinished = Some(file.len())),
        };
        rewind().map_err(|why| failure(&self.path, why))?;
        self.add(game, players)
    }

    /// Leaves the last game as it is, and begins another.
    pub fn keep(&mut self) {
        self.unfinished = None;
    }

    /// Adds a game, unless it has no moves.
    pub fn add(&mut self, game: &Game, players: [&str; 2]) -> Result {
        if game.moves().is_empty() {
            return Ok(());
        }
        let record =
            self.format.write(game, Some(players)).map_err(|why| failure(&self.path, why))?;
        self.file.write_all(record.as_bytes()).map_err(|why| failure(&self.path, why))
    }
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::cannot(&format!("save to {}", excerpt(&path.to_string_lossy(), 200)), cause)
}
