//! Programs written against each release. They are never edited: if one fails, mend the crate.

mod released {
    mod eed1290;
}
