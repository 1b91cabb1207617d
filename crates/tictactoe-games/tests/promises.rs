//! Programs written against each release. If one fails, mend the crate: only a break that
//! `CHANGELOG.md` lists may change them.

mod released {
    #[path = "3975241.rs"]
    mod r3975241;
}
