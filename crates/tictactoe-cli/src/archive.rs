//! The file of `--save`, to which games are added.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tictactoe_games::{Board, Game};
use tictactoe_reader::{RecordFormat, excerpt};

use crate::failure::{Failure, Result};

/// So much of a file shows its format.
const HEAD_BYTES: u64 = 1 << 16;

pub struct Archive {
    path: PathBuf,
    file: File,
    format: RecordFormat,
    /// What was last written of the game that is under way, and where in the file that starts.
    unfinished: Option<(String, u64)>,
}

impl Archive {
    /// Opens a file for games that begin at `starts`. Its extension gives the format.
    pub fn open(path: &Path, starts: impl IntoIterator<Item = Board>) -> Result<Self> {
        let extension = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        let format = extension.unwrap_or(RecordFormat::Moves);
        let refusal = |why: &dyn std::fmt::Display| {
            Failure::Usage(format!(
                "--save: {why}; the name's ending, .sgf, .psq or another, gives the format"
            ))
        };
        starts.into_iter().try_for_each(|start| format.accepts(&start)).map_err(|x| refusal(&x))?;
        let file = File::options().append(true).create(true).open(path);
        let file = file.map_err(|why| failure(path, why))?;
        let archive = Self { path: path.into(), file, format, unfinished: None };
        if !format.can_follow(&archive.read(0, HEAD_BYTES).map_err(|why| failure(path, why))?) {
            return Err(refusal(&"the file holds another format, or UTF-16"));
        }
        Ok(archive)
    }

    /// Writes the game that is under way in place of its last state, so that a kill loses no move.
    /// If another program has written to the file since, that state is left where it is.
    pub fn update(&mut self, game: &Game, players: [&str; 2]) -> Result {
        let record = self.record(game, players)?;
        let start = self.take_back().and_then(|()| self.append(&record));
        self.unfinished = Some((record, start.map_err(|why| failure(&self.path, why))?));
        Ok(())
    }

    /// Leaves the last game as it is, and begins another.
    pub fn keep(&mut self) {
        self.unfinished = None;
    }

    /// Adds a game, unless it has no moves.
    pub fn add(&mut self, game: &Game, players: [&str; 2]) -> Result {
        let record = self.record(game, players)?;
        self.append(&record).map(drop).map_err(|why| failure(&self.path, why))
    }

    fn record(&self, game: &Game, players: [&str; 2]) -> Result<String> {
        if game.moves().is_empty() {
            return Ok(String::new());
        }
        self.format.write(game, Some(players)).map_err(|why| failure(&self.path, why))
    }

    /// Removes the unfinished game, if it is still the last thing in the file.
    fn take_back(&mut self) -> io::Result<()> {
        match self.unfinished.take().filter(|(record, _)| !record.is_empty()) {
            Some((record, start)) if self.read(start, HEAD_BYTES)? == record.as_bytes() => {
                // A file that is open for appending cannot be cut short on Windows.
                File::options().write(true).open(&self.path)?.set_len(start)
            }
            _ => Ok(()),
        }
    }

    /// Writes `record` on a line of its own, and returns where it starts.
    fn append(&mut self, record: &str) -> io::Result<u64> {
        let length = self.file.metadata()?.len();
        let is_open = !matches!(self.read(length.saturating_sub(1), 1)?[..], [] | [b'\n']);
        let line_end = if is_open && !record.is_empty() { "\n" } else { "" };
        self.file.write_all([line_end, record].concat().as_bytes())?;
        Ok(length + line_end.len() as u64)
    }

    /// Up to `most` bytes from `start` on. A pipe or a terminal has none.
    fn read(&self, start: u64, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if self.file.metadata()?.is_file() {
            let mut file = File::open(&self.path)?;
            file.seek(SeekFrom::Start(start))?;
            file.take(most).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::cannot(&format!("save to {}", excerpt(&path.to_string_lossy(), 200)), cause)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn what_others_have_written_stays_whole() {
        let folder = tempfile::tempdir().unwrap();
        let (path, start) = (folder.path().join("club.txt"), Board::new("renju".parse().unwrap()));
        fs::write(&path, "h8 i9").unwrap();
        let mut tables = [(); 2].map(|()| (Archive::open(&path, [start]).ok(), Game::new(start)));
        for (table, name) in [(0, "a1"), (0, "a2"), (1, "b1"), (0, "a3"), (0, "a4"), (1, "b2")] {
            let (archive, game) = &mut tables[table];
            game.play_named(name).unwrap();
            assert!(archive.as_mut().unwrap().update(game, ["A", "B"]).is_ok());
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), "h8 i9\na1 a2\nb1\na1 a2 a3 a4\nb1 b2\n");

        for other in [&b"(;B[hh])"[..], b"Piskvorky 15x15", b"\xff\xfeh\x008\0"] {
            fs::write(&path, other).unwrap();
            assert!(Archive::open(&path, [start]).is_err());
        }
    }
}
