//! A file of records that only grows. Each has its length and a checksum, so a torn one is noticed.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use crate::Error;

const NAME: &[u8] = b"mnkcheckpoint";
/// Version 1 only lacks a kind of record, so such a file just gets the new number.
const VERSION: u8 = 2;

pub struct Log(File);

impl Log {
    /// Opens or creates the log whose first record is `subject`, and shows `read` each later one.
    ///
    /// It cuts off the first record that is damaged or that `read` refuses, and all that follows.
    /// It gives the number of bytes cut.
    pub fn open(
        path: &Path,
        subject: &[u8],
        mut read: impl FnMut(&[u8]) -> Option<()>,
    ) -> Result<(Self, u64), Error> {
        let failed = |source| Error::Checkpoint { path: path.to_owned(), source };
        let mut options = OpenOptions::new();
        let mut file = options
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(failed)?;
        if !file.metadata().map_err(failed)?.is_file() {
            return Err(Error::NotACheckpoint { path: path.to_owned() });
        }
        // A second proof would cut off what the first is writing, as if it were torn.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(failed(io::Error::other("another proof is using it")));
        }
        let (head, mut bytes) = ([NAME, &[VERSION], &framed(subject)].concat(), Vec::new());
        (&file).take(head.len() as u64).read_to_end(&mut bytes).map_err(failed)?;
        if let Some(version @ 1) = bytes.get_mut(NAME.len()) {
            *version = VERSION;
        }
        if !head.starts_with(&bytes) {
            return Err(match bytes.starts_with(&head[..=NAME.len()]) {
                true => Error::OtherPosition { path: path.to_owned() },
                false => Error::NotACheckpoint { path: path.to_owned() },
            });
        }
        // The file may be new, or of version 1, or torn in its head.
        file.rewind().and_then(|()| file.write_all(&head)).map_err(failed)?;

        bytes.clear();
        file.read_to_end(&mut bytes).map_err(failed)?;
        let mut rest = &bytes[..];
        while let Some((record, after)) = unframed(rest)
            && read(record).is_some()
        {
            rest = after;
        }
        let end = (head.len() + bytes.len() - rest.len()) as u64;
        file.set_len(end).and_then(|()| file.seek(SeekFrom::Start(end))).map_err(failed)?;
        Ok((Self(file), rest.len() as u64))
    }

    pub fn append(&mut self, record: &[u8]) -> io::Result<()> {
        self.0.write_all(&framed(record))
    }
}

fn framed(record: &[u8]) -> Vec<u8> {
    let [len, checksum] = [record.len() as u32, crc32fast::hash(record)].map(u32::to_le_bytes);
    [&len, &checksum, record].concat()
}

/// The first record and what follows it, if that record is whole.
fn unframed(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (len, bytes) = bytes.split_first_chunk()?;
    let (checksum, bytes) = bytes.split_first_chunk()?;
    let (record, rest) = bytes.split_at_checked(u32::from_le_bytes(*len) as usize)?;
    (crc32fast::hash(record) == u32::from_le_bytes(*checksum)).then_some((record, rest))
}
