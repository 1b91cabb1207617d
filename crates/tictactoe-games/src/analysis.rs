//! What the solvers prove, in one form for every game.

use std::fmt;

use tictactoe_core::{Mark, Reasons, Score, Value};

use crate::notation::Move;

/// What a position or a move is worth, as far as that is proved. The default is unknown.
///
/// It displays as `win in 3`, `draw`, `loss` or `unknown`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Verdict {
    /// For the side to move, or the side that plays the move.
    pub value: Option<Value>,
    /// The moves left in a won or lost game under best play, where that is known exactly.
    pub plies: Option<u16>,
}

impl Verdict {
    /// `win`, `draw`, `loss` or `unknown`.
    pub fn name(self) -> &'static str {
        self.value.map_or("unknown", Value::name)
    }

    /// Whether one side is proved to win.
    pub fn is_decisive(self) -> bool {
        matches!(self.value, Some(Value::Win | Value::Loss))
    }

    /// The side that is proved to win, where this is the verdict for `mover`.
    pub fn winner(self, mover: Mark) -> Option<Mark> {
        let is_win = self.value == Some(Value::Win);
        self.is_decisive().then(|| if is_win { mover } else { mover.opponent() })
    }

    /// Lower is more promising, among the moves of a position with this value.
    fn order(self, position: Option<Value>) -> u32 {
        const BAND: u32 = 1 << 16;
        let plies = u32::from(self.plies.unwrap_or(u16::MAX));
        match self.value {
            Some(Value::Win) => plies,
            Some(Value::Draw) => BAND,
            // A move of unknown value may win, unless the position is proved to be no more than a draw.
            None if position != Some(Value::Draw) => BAND,
            None => 2 * BAND,
            Some(Value::Loss) => 4 * BAND - plies,
        }
    }
}

impl From<Score> for Verdict {
    fn from(score: Score) -> Self {
        Self { value: Some(score.value()), plies: score.plies() }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies {
            Some(plies) => f.pad(&format!("{} in {plies}", self.name())),
            None => f.pad(self.name()),
        }
    }
}

/// A position's value, and one move that keeps it. A finished game has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Solution {
    /// For the side to move.
    pub verdict: Verdict,
    /// `None` if the value is unknown.
    pub best_move: Option<Move>,
    /// The positions visited.
    pub nodes: u64,
}

/// A position's value, and that of each legal move. A finished game has the default.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Analysis {
    /// For the side to move.
    pub verdict: Verdict,
    /// In a solved game, the moves with the top score. Otherwise those proved to keep the value.
    pub best: Vec<Move>,
    /// Whether every other move is proved to be worse. Otherwise a limit came first, and `best` may
    /// have only some of the best moves.
    pub is_best_complete: bool,
    /// In the order of the moves.
    pub moves: Vec<MoveAnalysis>,
}

/// What an [`Analysis`] says of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// For the side that plays it. The plies include the move itself.
    pub verdict: Verdict,
    /// What it does.
    pub reasons: Reasons,
    /// 0 for the most promising moves, 1 for the next, and so on: wins from the fastest, then draws,
    /// then losses from the slowest. An unproved move ranks with the draws, since it may be a win,
    /// and below them once the position is proved drawn.
    pub rank: usize,
    /// Whether it is one of the [best](Analysis::best) moves.
    pub is_best: bool,
}

impl Default for Analysis {
    fn default() -> Self {
        Self {
            verdict: Verdict::default(),
            best: Vec::new(),
            is_best_complete: true,
            moves: Vec::new(),
        }
    }
}

impl Analysis {
    /// What it says of `mv`, if that is legal.
    pub fn of_move(&self, mv: Move) -> Option<&MoveAnalysis> {
        let key = |mv: Move| (mv.origin(), mv.target());
        let index = self.moves.binary_search_by_key(&key(mv), |known| key(known.mv));
        index.ok().map(|index| &self.moves[index])
    }

    pub(crate) fn new(
        verdict: Verdict,
        moves: impl Iterator<Item = (Move, Verdict, Reasons)>,
        is_best: &dyn Fn(&MoveAnalysis) -> bool,
    ) -> Self {
        let unranked =
            |(mv, verdict, reasons)| MoveAnalysis { mv, verdict, reasons, rank: 0, is_best: false };
        let (mut moves, mut best) = (Vec::from_iter(moves.map(unranked)), Vec::new());
        // There are few distinct verdicts, and a general sort would weigh on the 3×3 page.
        let mut orders: Vec<u32> = Vec::new();
        for order in moves.iter().map(|mv| mv.verdict.order(verdict.value)) {
            if let Err(place) = orders.binary_search(&order) {
                orders.insert(place, order);
            }
        }
        for mv in &mut moves {
            mv.rank = orders.partition_point(|&order| order < mv.verdict.order(verdict.value));
            mv.is_best = is_best(mv);
            best.extend(mv.is_best.then_some(mv.mv));
        }
        Self { verdict, best, is_best_complete: true, moves }
    }

    /// From a solver that knows the score of every move.
    pub(crate) fn exact(moves: impl Iterator<Item = (Move, Score, Reasons)>) -> Self {
        let moves = moves.map(|(mv, score, reasons)| (mv, score.into(), reasons));
        let analysis = Self::new(Verdict::default(), moves, &|mv| mv.rank == 0);
        let best = analysis.moves.iter().find(|mv| mv.is_best);
        Self { verdict: best.map(|mv| mv.verdict).unwrap_or_default(), ..analysis }
    }
}
