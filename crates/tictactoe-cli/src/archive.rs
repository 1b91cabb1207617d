//! The file of `--save`, to which games are added.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tictactoe_games::{Board, Game, Mark, Variant};
use tictactoe_reader::{GameResult, Hint, Options, Reader, Record, RecordFormat, excerpt};

use crate::failure::{Failure, Result};
use crate::storage::{self, Locked};

/// So much of a file shows its format.
const HEAD_BYTES: u64 = 1 << 16;

pub struct Archive {
    path: PathBuf,
    format: RecordFormat,
    /// The file, if it is a pipe or a device.
    stream: Option<File>,
    /// What was last written of the game that is under way.
    unfinished: String,
}

impl Archive {
    /// Opens a file for games that begin at `starts`. Its extension gives the format.
    pub fn open(path: &Path, starts: &[Board]) -> Result<Self> {
        let extension = path.extension().and_then(|extension| extension.to_str()?.parse().ok());
        let format = extension.unwrap_or(RecordFormat::Moves);
        let refusal = |why: &dyn std::fmt::Display| {
            Failure::Usage(format!(
                "--save: {why}; the name's ending, .sgf, .psq or another, gives the format"
            ))
        };
        starts.iter().try_for_each(|start| format.accepts(start)).map_err(|why| refusal(&why))?;
        let mut archive =
            Self { path: path.into(), format, stream: None, unfinished: String::new() };
        if storage::is_stream(path) {
            archive.stream =
                Some(File::options().append(true).open(path).map_err(|why| failure(path, why))?);
            return Ok(archive);
        }
        let head = Locked::open(path)
            .and_then(|mut file| file.read(HEAD_BYTES))
            .map_err(|why| failure(path, why))?;
        let variant = starts.first().map(Board::variant).unwrap_or_default();
        let reader = Reader::new(variant, Options::default());
        if !reader.can_add(format, &head) {
            return Err(refusal(
                &"the file holds something other than games in that format, or is UTF-16",
            ));
        }
        // Each game in the other formats names its rules, but a list may not.
        let first_error = reader.file_row_by_row(&head[..]).next().and_then(Result::err);
        match first_error.and_then(|error| error.hint()) {
            Some(Hint::ThisGame(other)) if format == RecordFormat::Moves => {
                Err(another_game(other))
            }
            _ => Ok(archive),
        }
    }

    /// Takes `record` for the game that is under way, if the file has it just as we would write it.
    pub fn resume(&mut self, record: &Record) {
        let players = [Mark::X, Mark::O].map(|side| record.player(side).unwrap_or_default());
        let plain = self.text(&record.game(), players.each_ref().map(String::as_str), None);
        self.unfinished = plain.unwrap_or_default();
    }

    /// Writes the game that is under way in place of its last state, wherever that now is.
    pub fn update(&mut self, game: &Game, players: [&str; 2]) -> Result {
        let text = self.text(game, players, None)?;
        self.put(&self.unfinished, &text).map_err(|why| failure(&self.path, why))?;
        self.unfinished = text;
        Ok(())
    }

    /// Leaves the last game as it is, and begins another.
    pub fn keep(&mut self) {
        self.unfinished.clear();
    }

    /// Adds a finished game.
    pub fn add(&self, game: &Game, players: [&str; 2], result: GameResult) -> Result {
        self.put("", &self.text(game, players, Some(result))?)
            .map_err(|why| failure(&self.path, why))
    }

    /// A game with no moves is written only if it has a result that the format can hold.
    fn text(&self, game: &Game, players: [&str; 2], result: Option<GameResult>) -> Result<String> {
        if game.moves().is_empty() && (result.is_none() || self.format != RecordFormat::Sgf) {
            return Ok(String::new());
        }
        let mut record = Record::new(game);
        record.set_player(Mark::X, players[0]);
        record.set_player(Mark::O, players[1]);
        record.set_result(result);
        record.write(self.format).map_err(|why| failure(&self.path, why))
    }

    /// Writes `new` in place of the last `old`, or at the end if there is none.
    fn put(&self, old: &str, new: &str) -> io::Result<()> {
        if let Some(mut stream) = self.stream.as_ref() {
            return stream.write_all(new.as_bytes());
        }
        let mut file = Locked::open(&self.path)?;
        let bytes = if old.is_empty() { Vec::new() } else { file.read(u64::MAX)? };
        let is_old = |&start: &usize| {
            bytes[start..].starts_with(old.as_bytes()) && (start == 0 || bytes[start - 1] == b'\n')
        };
        match (0..bytes.len()).rev().find(is_old) {
            Some(start) => {
                file.replace(&[&bytes[..start], new.as_bytes(), &bytes[start + old.len()..]])
            }
            None => file.append(new.as_bytes()),
        }
    }
}

fn another_game(game: Variant) -> Failure {
    Failure::Usage(format!("--save: the file is a list of games of {game}"))
}

fn failure(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::cannot(&format!("save to {}", excerpt(&path.to_string_lossy(), 200)), cause)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn each_of_two_tables_replaces_only_its_own_game() {
        let folder = tempfile::tempdir().unwrap();
        let (path, start) = (folder.path().join("club.txt"), Board::new("renju".parse().unwrap()));
        fs::write(&path, "h8 i9").unwrap();
        let mut tables = [(); 2].map(|()| (Archive::open(&path, &[start]).ok(), Game::new(start)));
        for (table, name) in [(0, "a1"), (0, "a2"), (1, "b1"), (0, "a3"), (0, "a4"), (1, "b2")] {
            let (archive, game) = &mut tables[table];
            game.play_named(name).unwrap();
            assert!(archive.as_mut().unwrap().update(game, ["A", "B"]).is_ok());
        }
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            "h8 i9\na1 a2 a3 a4 # game=renju\nb1 b2 # game=renju\n"
        );
    }

    #[test]
    fn a_file_of_another_kind_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let (path, start) = (folder.path().join("club.txt"), Board::new("renju".parse().unwrap()));
        for other in [
            &b"(;B[hh])"[..],
            b"Piskvorky 15x15",
            b"\xff\xfeh\x008\0",
            b"id,name\n1,Kim\n",
            b"Dear diary",
            b"h8 # game=caro",
        ] {
            fs::write(&path, other).unwrap();
            assert!(Archive::open(&path, &[start]).is_err());
        }
    }
}
