//! Changing a user's file so that a kill, a full disk or a second writer destroys nothing.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A regular file that no other writer of ours can change until this is dropped.
pub struct Locked {
    /// With its links resolved, so that a rename replaces the file and not a link to it.
    path: PathBuf,
    file: File,
}

impl Locked {
    /// Opens the file, or makes an empty one, and waits for its lock.
    pub fn open(path: &Path) -> io::Result<Self> {
        loop {
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            file.lock()?;
            // The writer that held the lock may have put a new file in this one's place.
            if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? {
                return Ok(Self { path: fs::canonicalize(path)?, file });
            }
        }
    }

    /// Its first bytes, up to `most`.
    pub fn read(&mut self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        (&self.file).take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Gives the file these contents, all at once or not at all.
    pub fn replace(self, pieces: &[&[u8]]) -> io::Result<()> {
        let folder = self.path.parent().unwrap_or(&self.path);
        let mut draft = tempfile::Builder::new().prefix(".tictactoe-").tempfile_in(folder)?;
        draft.as_file().set_permissions(self.file.metadata()?.permissions())?;
        pieces.iter().try_for_each(|piece| draft.as_file_mut().write_all(piece))?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(&self.path).map(drop)?)
    }

    /// Adds `text` on a line of its own, in a time that does not grow with the file.
    ///
    /// A kill can cut a write short. So the text goes in behind a `#`, which makes it a comment,
    /// and its own first byte is written last.
    pub fn append(mut self, text: &[u8]) -> io::Result<()> {
        let (length, mut last) = (self.file.seek(SeekFrom::End(0))?, [0]);
        let Some((first, rest)) = text.split_first() else { return Ok(()) };
        if length == 0 {
            return self.replace(&[text]);
        }
        self.file.seek(SeekFrom::End(-1))?;
        self.file.read_exact(&mut last)?;
        let line_end: &[u8] = if last == *b"\n" { b"" } else { b"\n" };
        let mut write = || {
            self.file.write_all(&[line_end, b"#", rest].concat())?;
            self.file.seek(SeekFrom::Start(length + line_end.len() as u64))?;
            self.file.write_all(&[*first])
        };
        write().inspect_err(|_| _ = self.file.set_len(length))
    }
}

/// Whether `path` is a pipe, a terminal or a device, which can only be written straight to.
pub fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|it| !it.is_file())
}

/// Whether two paths name one file, which need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let resolved = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
    };
    let is_linked = !is_stream(one)
        && !is_stream(other)
        && same_file::is_same_file(one, other).unwrap_or(false);
    is_linked || resolved(one).is_some_and(|one| Some(one) == resolved(other))
}

/// Whether standard output goes to the regular file at `path`, or with `-` at standard input.
pub fn is_output(path: &Path) -> bool {
    let output =
        Handle::stdout().ok().filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()));
    let input = || if path == Path::new("-") { Handle::stdin() } else { Handle::from_path(path) };
    output.is_some_and(|output| !is_stream(path) && input().is_ok_and(|input| input == output))
}
