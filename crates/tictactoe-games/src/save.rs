use crate::board::Board;
use crate::error::SaveError;
use crate::game::Game;
use crate::notation::Rows;
use crate::variant::Variant;

/// A game as text.
///
/// There are two kinds of save, and both load. JavaScript and this crate write `game`, `position`
/// and `moves`. The serde form of the core's `Game` has `start` and `moves`.
///
/// ```
/// use tictactoe_games::{Game, Save};
///
/// let mut save = Save::default();
/// save.start = Some("4,2,3 ..../....".into());
/// save.moves = vec!["b1".into()];
///
/// let game = Game::load(&save)?;
/// assert_eq!(game.board().to_string(), ".X../....");
/// assert_eq!(game.save().game.as_deref(), Some("4,2,3"));
/// # Ok::<(), tictactoe_games::SaveError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Save {
    /// The game's name. The default is tic-tac-toe.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub game: Option<String>,
    /// Where it began. The default is the empty board.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub position: Option<String>,
    /// Both in one: the name, unless it is tic-tac-toe, then a space and the position.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub start: Option<String>,
    /// The moves played since.
    pub moves: Vec<String>,
    /// The edge from which their names count rows. The default is the top.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub rows: Option<Rows>,
    /// JavaScript's `readGame` gives a save with its notes.
    #[cfg_attr(feature = "serde", serde(skip_serializing))]
    notes: Vec<String>,
    #[cfg_attr(feature = "serde", serde(skip_serializing, rename = "noteKinds"))]
    note_kinds: Vec<String>,
}

impl Save {
    fn first_position(&self) -> Result<Board, SaveError> {
        let variant: Option<Variant> = self.game.as_deref().map(str::parse).transpose()?;
        let stated = |variant| self.position.as_deref().map(|text| Board::parse(variant, text));
        let Some(start) = &self.start else {
            let variant = variant.unwrap_or_default();
            return Ok(stated(variant).unwrap_or(Ok(Board::new(variant)))?);
        };
        // A position alone may end in a space and the side to move.
        let named = start.split_once(' ').filter(|(_, rest)| !["x", "o", "X", "O"].contains(rest));
        let board = match named {
            Some((name, text)) => {
                // The core names the rules of five in a row alone: the rows give the side.
                let with_side = format!("{name}:{}", text.split('/').count());
                Board::parse(with_side.parse().or_else(|_| name.parse())?, text)?
            }
            None => Board::parse(variant.unwrap_or_default(), start)?,
        };
        if variant.is_some_and(|variant| variant != board.variant())
            || stated(board.variant()).is_some_and(|other| other != Ok(board))
        {
            return Err(SaveError::TwoStarts);
        }
        Ok(board)
    }
}

impl Game {
    /// Replays a save.
    ///
    /// # Errors
    /// Wherever setting it up and playing it by hand would fail.
    pub fn load(save: &Save) -> Result<Self, SaveError> {
        let mut game = Self::new(save.first_position()?).with_rows(save.rows.unwrap_or_default());
        for (number, name) in (1..).zip(&save.moves) {
            game.play_named(name).map_err(|cause| SaveError::Move { number, cause })?;
        }
        Ok(game)
    }

    /// The text from which [`load`](Self::load) makes the same game, with rows counted from the top.
    pub fn save(&self) -> Save {
        Save {
            game: Some(self.variant().to_string()),
            position: Some(self.start().to_string()),
            moves: self.moves().iter().map(|mv| mv.with_rows(Rows::Top).to_string()).collect(),
            ..Save::default()
        }
    }
}
