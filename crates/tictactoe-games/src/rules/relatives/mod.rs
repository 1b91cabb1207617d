//! What the four relatives of tic-tac-toe share. Each has a file beside this one.

mod bot;
mod misere;
mod qubic;
mod retrograde;
mod ultimate;
mod vanishing;

use std::str::FromStr;

use tictactoe_core::prover::reasons_from_scores;
use tictactoe_core::{
    BoardError, Game, Mark, ParseBoardError, Position, UnsupportedDifficulty, custom, mnk,
};

use self::bot::{Bot, Thought};
use self::retrograde::Retrograde;
use super::{AnyBoard, Playable};
use crate::analysis::Analysis;
use crate::board::SmallBoard;
use crate::error::VariantError;
use crate::level::Level;
use crate::limits::Stop;
use crate::notation::{Grid, Move};

/// What a relative supplies. An item with no comment is the one of that name in [`Playable`].
pub(crate) trait Relative:
    Position<Move: CoreCell> + FromStr<Err = ParseBoardError> + Into<AnyBoard>
{
    const NAMES: &[&str];
    const TITLE: &str;
    const K: usize = 3;
    const CAN_REPEAT: bool = false;
    const BLOCK_SIDE: Option<usize> = None;
    #[cfg(feature = "learning")]
    const EXTRA_PLANES: usize = 0;

    fn starting_with(first: Mark) -> Self;

    /// The cells of each winning line.
    fn line_cells(&self) -> Vec<Vec<Self::Move>>;

    /// The score of every position, if the game is that small. Otherwise it must [`think`](Self::think).
    fn table() -> Option<&'static Retrograde<Self>> {
        None
    }

    /// The moves that a player of `Normal` or above picks from. With none, it only wins and blocks.
    fn think(&self, _: Thought<'_>) -> Vec<Self::Move> {
        Vec::new()
    }

    fn next_to_vanish(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        Vec::new()
    }

    #[cfg(feature = "learning")]
    fn extras(&self) -> Vec<u8> {
        Vec::new()
    }

    /// What follows ` @` in the text of the position with these marks and [`extras`](Self::extras).
    #[cfg(feature = "learning")]
    fn suffix(_marks: &[Option<Mark>], _turn: Mark, _extras: &[u8]) -> Option<String> {
        None
    }

    #[cfg(feature = "learning")]
    fn symmetries() -> Option<Vec<Vec<usize>>> {
        None
    }
}

/// Either of the core's two kinds of cell.
pub(crate) trait CoreCell: Sized {
    const IS_NUMBERED: bool;

    fn to_move(self, grid: Grid) -> Move;

    fn of_move(mv: Move) -> Option<Self>;
}

impl CoreCell for tictactoe_core::Cell {
    const IS_NUMBERED: bool = true;

    fn to_move(self, grid: Grid) -> Move {
        tictactoe_core::Board::from_core(self, grid)
    }

    fn of_move(mv: Move) -> Option<Self> {
        tictactoe_core::Board::to_core(mv)
    }
}

impl CoreCell for mnk::Cell {
    const IS_NUMBERED: bool = false;

    fn to_move(self, grid: Grid) -> Move {
        grid.marking(self)
    }

    fn of_move(mv: Move) -> Option<Self> {
        mv.cell()
    }
}

impl<P: Relative + custom::State<Move = <P as Position>::Move>> Playable for P {
    const NAMES: &[&str] = <P as Relative>::NAMES;
    const IS_NUMBERED: bool = <P as Position>::Move::IS_NUMBERED;
    // The two games on 3×3 are those with a table.
    const IS_SOLVED: bool = <P as Playable>::IS_NUMBERED;
    const HAS_MASTER: bool = !<P as Playable>::IS_SOLVED;
    const CAN_REPEAT: bool = <P as Relative>::CAN_REPEAT;
    const BLOCK_SIDE: Option<usize> = <P as Relative>::BLOCK_SIDE;
    #[cfg(feature = "learning")]
    const EXTRA_PLANES: usize = <P as Relative>::EXTRA_PLANES;

    type Bot = Bot;

    fn named(name: &str) -> Result<AnyBoard, VariantError> {
        let is_it = name.replace('è', "e").eq_ignore_ascii_case(<P as Relative>::NAMES[0]);
        is_it.then(|| P::starting_with(Mark::X).into()).ok_or(VariantError::Unknown)
    }

    fn name(&self) -> String {
        <P as Relative>::NAMES[0].into()
    }

    fn title(&self) -> String {
        P::TITLE.into()
    }

    fn k(&self) -> usize {
        P::K
    }

    fn empty(&self, first: Mark) -> AnyBoard {
        P::starting_with(first).into()
    }

    fn with_marks(
        &self,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<AnyBoard, BoardError> {
        from_parts(self, marks, turn, None).map(P::into)
    }

    #[cfg(feature = "learning")]
    fn with_extras(
        &self,
        marks: &[Option<Mark>],
        turn: Mark,
        extras: &[u8],
    ) -> Result<AnyBoard, BoardError> {
        from_parts(self, marks, Some(turn), P::suffix(marks, turn, extras)).map(P::into)
    }

    fn parse(&self, text: &str) -> Result<AnyBoard, ParseBoardError> {
        text.parse().map(P::into)
    }

    fn lines(&self, grid: Grid) -> Vec<Vec<Move>> {
        self.line_cells().into_iter().map(|line| Self::each_from_core(line, grid)).collect()
    }

    fn next_to_vanish(&self, grid: Grid) -> Vec<Move> {
        Self::each_from_core(Relative::next_to_vanish(self), grid)
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        Relative::small_boards(self)
    }

    #[cfg(feature = "learning")]
    fn extras(&self) -> Vec<u8> {
        Relative::extras(self)
    }

    #[cfg(feature = "learning")]
    fn symmetries() -> Option<Vec<Vec<usize>>> {
        <P as Relative>::symmetries()
    }

    fn bot(level: Level, seed: u64) -> Result<Bot, UnsupportedDifficulty> {
        custom::Bot::new(level.difficulty(), seed).map(|_| Bot::new(level, seed))
    }

    fn expect_nodes(bot: &mut Bot, nodes: u64) {
        bot.expected_nodes = nodes;
    }

    fn choose(bot: &mut Bot, game: &Game<P>, stop: Stop<'_>) -> Option<<P as Position>::Move> {
        bot.choose(game, stop)
    }

    fn choices(bot: &Bot, game: &Game<P>, stop: Stop<'_>) -> Vec<(<P as Position>::Move, f64)> {
        bot.choices(game, stop)
    }

    fn exact_analysis(game: &Game<P>, grid: Grid) -> Option<Analysis> {
        let scores = P::table()?.move_scores(game);
        let best = scores.iter().map(|&(_, score)| score).max();
        Some(Analysis::exact(scores.into_iter().map(|(mv, score)| {
            (mv.to_move(grid), score, reasons_from_scores(best.unwrap_or(score), score))
        })))
    }

    fn from_core(mv: <P as Position>::Move, grid: Grid) -> Move {
        mv.to_move(grid)
    }

    fn to_core(mv: Move) -> Option<<P as Position>::Move> {
        CoreCell::of_move(mv)
    }
}

/// The position with these marks, by way of its text, so that one validation serves both.
fn from_parts<P: Relative>(
    like: &P,
    marks: &[Option<Mark>],
    turn: Option<Mark>,
    suffix: Option<String>,
) -> Result<P, BoardError> {
    let row = |marks: &[Option<Mark>]| {
        String::from_iter(marks.iter().map(|mark| mark.map_or(".", Mark::name)))
    };
    let mut text = Vec::from_iter(marks.chunks(like.size().0).map(row)).join("/");
    text.extend(turn.map(|turn| format!(" {}", turn.name().to_lowercase())));
    text.extend(suffix.map(|suffix| format!(" @{suffix}")));
    text.parse().map_err(|error| match error {
        ParseBoardError::Impossible(cause) => cause,
        _ => super::playable::wrong_count(like.size(), marks),
    })
}
