use super::named::named;

/// How well a built-in player plays.
///
/// The variants describe play on 3×3, where each level is a [`Policy`](crate::Policy).
/// [`mnk::Bot`](crate::mnk::Bot) and [`terni::Bot`](crate::terni::Bot) say what the levels mean in
/// their games.
///
/// ```
/// use tictactoe_core::Difficulty;
///
/// assert_eq!("hard".parse(), Ok(Difficulty::Hard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Any legal move.
    Random,
    /// Takes a win, or else makes a block, half of the time. Otherwise plays at random.
    Easy,
    /// Always wins and blocks. Otherwise plays as `Hard` three times in four, and at random once.
    Normal,
    /// Perfect. Among the best moves, plays one that leaves the opponent the most losing replies.
    Hard,
    /// Follows the first [`Rule`](crate::Rule) that applies. Only 3×3 has this level.
    Rules,
}

named!(Difficulty {
    Random => "random",
    Easy => "easy",
    Normal => "normal",
    Hard => "hard",
    Rules => "rules",
});

impl Difficulty {
    /// Every level.
    pub const ALL: &[Self] = &[Self::Random, Self::Easy, Self::Normal, Self::Hard, Self::Rules];
}
