//! Times the core beside other libraries, and prints one JSON object for each piece of work.
//!
//! `cargo xtask bench` runs this and lays it out. Under `cargo test` it only checks the answers.

mod classic;
mod peers;
mod proofs;
mod row;
mod timing;

use row::Row;

fn main() {
    let has = |word: &str| std::env::args().any(|arg| arg == word);
    let report = |row: &Row| println!("{}", serde_json::to_string(row).expect("a row is JSON"));

    if !has("--bench") {
        let contests = classic::contests().len();
        proofs::check();
        return println!("Every side is right in {contests} contests on 3×3, and on 4,4,4.");
    }
    if !has("mnk") {
        classic::contests().into_iter().for_each(|contest| report(&contest.run()));
    }
    if !has("3x3") {
        proofs::run(report);
    }
}
