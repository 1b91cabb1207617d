//! Times the searches of a user's own game beside other libraries: `cargo xtask custom FILE...`.
//!
//! The files hold positions of Connect Four, each a line of its columns and its score.

mod connect_four;
mod ultimate;

fn main() -> std::io::Result<()> {
    let paths = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let text = paths.map(std::fs::read_to_string).collect::<Result<Vec<_>, _>>()?.join("\n");
    if !text.is_empty() {
        connect_four::compare(&text);
    }
    ultimate::compare();
    Ok(())
}
