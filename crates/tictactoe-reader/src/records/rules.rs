//! The names that records give to rules, and which game a record is of.

use tictactoe_games::Variant;

use super::error::RecordError;
use super::gomocup;
use crate::Size;

/// The opening rules of renju, which differ only in how the first moves are chosen.
const RENJU: [&str; 8] =
    ["renju", "rif", "soosyrv", "taraguchi", "tarannikov", "yamaguchi", "sakata", "jonsson"];

/// The game that a record names, by a name of ours, of Gomocup or of renju's clubs, or by number.
pub(super) fn named(name: &str) -> Option<Variant> {
    let name = name.trim().to_ascii_lowercase();
    let begins = |names: &[&str]| names.iter().any(|it| name.starts_with(it));
    let number = match () {
        () if begins(&RENJU) => Some(4),
        () if begins(&["free", "fastgame"]) => Some(0),
        () if begins(&["standard"]) => Some(1),
        () => name.parse().ok(),
    };
    name.parse().ok().or_else(|| gomocup::game_numbered(number?))
}

/// The name of a game's rules, without the size where a record gives that apart.
pub(super) fn name_of(game: Variant) -> String {
    match gomocup::number_of(game) {
        Some(0) => "freestyle".into(),
        Some(1) => "standard".into(),
        _ => game.to_string().split(':').next().unwrap_or_default().into(),
    }
}

/// The game with the rules of `rules`, on a board of `size`. Failing that, five in a row.
pub(super) fn resized(rules: Variant, size: Size) -> Result<Variant, RecordError> {
    if size == rules.size().into() {
        return Ok(rules);
    }
    let Size { columns, rows } = size;
    let name = rules.to_string();
    let same_rules = format!("{}:{columns}", name.split(':').next().unwrap_or_default());
    let game = same_rules.parse().ok().filter(|_| columns == rows);
    game.or_else(|| format!("{columns},{rows},5").parse().ok()).ok_or(RecordError::Size(size))
}
