//! Limits that several stages share.

/// The most bytes that are ever held of one line or record.
pub(super) const MAX_BYTES: usize = 1 << 20;
/// The most columns or keys that are looked at. The command's own widest table has about 1,200.
pub(super) const MAX_COLUMNS: usize = 4096;
