use tictactoe_core::Value;
use tictactoe_core::mnk::Cell;

/// What [`Prover::prove`](crate::Prover::prove) proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The value for the side to move, or `None` if the proof was stopped first.
    pub value: Option<Value>,
    /// A move that keeps the value, or `None` if that is unknown or the game is over.
    pub best_move: Option<Cell>,
    /// The moves to the end of a won or lost game, if they were asked for and no stop came first.
    /// The loser plays the reply that took the largest proof to refute.
    pub variation: Vec<Cell>,
    /// The positions visited, on all threads. Work that a checkpoint saved is not counted.
    pub nodes: u64,
    /// The bytes of a certificate that `tictactoe-checker` has accepted, if one was asked for.
    ///
    /// It is made after the value is found, so a stop can leave a value without it.
    pub certificate: Option<Vec<u8>>,
}

impl Proof {
    pub(crate) const UNKNOWN: Self =
        Self { value: None, best_move: None, variation: Vec::new(), nodes: 0, certificate: None };
}

/// How far a proof has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The positions visited so far, on all threads.
    pub nodes: u64,
    /// While a winning strategy is being built: how many of the loser's first replies are answered,
    /// and how many there are. Some take far longer than others.
    pub replies: Option<(usize, usize)>,
    /// The results that came from the checkpoint.
    pub restored: u64,
    /// The bytes that were cut from the end of the checkpoint, because they were torn or damaged.
    pub torn_bytes: u64,
}
