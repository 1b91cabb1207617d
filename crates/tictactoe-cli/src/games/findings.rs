//! What the solvers find, in one form for all of them.

use std::fmt;

use tictactoe_core::{PlayError, Reasons, Score, Value};

/// What a position or a move is worth, as far as that is proved.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Verdict {
    pub value: Option<Value>,
    pub plies: Option<u16>,
}

impl Verdict {
    /// `win`, `draw`, `loss` or `unknown`.
    pub fn name(self) -> &'static str {
        self.value.map_or("unknown", Value::name)
    }

    /// Sorts the most promising first. What is unproved may yet hold, so it comes before a loss.
    pub fn rank(self) -> (u8, i32) {
        let plies = i32::from(self.plies.unwrap_or(u16::MAX));
        match self.value {
            Some(Value::Win) => (0, plies),
            Some(Value::Draw) => (1, 0),
            None => (2, 0),
            Some(Value::Loss) => (3, -plies),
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

/// A position's value, and one move that keeps it.
pub struct Solution<M> {
    pub verdict: Verdict,
    pub best_move: Option<M>,
    pub nodes: u64,
}

/// A position's value, and that of each legal move.
pub struct Analysis<M> {
    pub verdict: Verdict,
    pub best: Vec<M>,
    /// In the order of the moves.
    pub moves: Vec<MoveAnalysis<M>>,
}

#[derive(Clone, Copy)]
pub struct MoveAnalysis<M> {
    pub mv: M,
    pub verdict: Verdict,
    pub reasons: Reasons,
}

impl<M: Copy + Ord> Analysis<M> {
    /// From a solver that knows every score.
    pub fn exact(
        score: Score,
        best: impl IntoIterator<Item = M>,
        scores: impl Iterator<Item = (M, Score)>,
        reasons: impl Fn(M) -> Result<Reasons, PlayError>,
    ) -> Self {
        let describe = |(mv, score): (M, Score)| MoveAnalysis {
            mv,
            verdict: score.into(),
            reasons: reasons(mv).unwrap_or_default(),
        };
        Self {
            verdict: score.into(),
            best: Vec::from_iter(best),
            moves: scores.map(describe).collect(),
        }
    }

    pub fn of_move(&self, mv: &M) -> Option<&MoveAnalysis<M>> {
        self.moves.binary_search_by(|known| known.mv.cmp(mv)).ok().map(|index| &self.moves[index])
    }
}

/// That of a finished game.
impl<M> Default for Solution<M> {
    fn default() -> Self {
        Self { verdict: Verdict::default(), best_move: None, nodes: 0 }
    }
}

/// That of a finished game.
impl<M> Default for Analysis<M> {
    fn default() -> Self {
        Self { verdict: Verdict::default(), best: Vec::new(), moves: Vec::new() }
    }
}
