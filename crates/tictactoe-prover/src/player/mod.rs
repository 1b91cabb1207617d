//! Playing the strategy in a certificate. It asks the checker for each zone that it needs.

mod frame;
mod hold;
mod win;

use std::fmt;
use std::io::Read;

use tictactoe_checker::internals::{self, Cells, Certificate, Geometry, Memos, Position, Replay};
use tictactoe_checker::{Claim, Error, Value};
use tictactoe_core::mnk::{Board, Cell};
use tictactoe_core::{Game, Mark};

use frame::Frame;
use hold::Holder;
use win::Winner;

/// Plays the strategy that a certificate proves: the winner's, or in a draw either side's.
///
/// ```
/// use tictactoe_core::mnk::Board;
/// use tictactoe_core::{Game, Mark, Outcome};
/// use tictactoe_prover::{ProofPlayer, Prover};
///
/// let board = Board::new("6,5,4".parse()?);
/// let proof = Prover::new().certificate(true).prove(&board, |_| false)?;
/// let mut player = ProofPlayer::new(&proof.certificate.unwrap()[..], usize::MAX, |_| false)?;
///
/// let mut game = Game::new(board);
/// while game.outcome().is_none() {
///     let cell = match game.turn() {
///         Mark::X => player.choose(&game)?,
///         Mark::O => game.legal_moves().first().unwrap(),
///     };
///     game.play(cell)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ProofPlayer {
    certificate: Certificate,
    geometry: Geometry,
    memos: Memos,
    bytes: usize,
    /// For X and for O, where its strategy was after its last move.
    trails: [Option<Trail>; 2],
}

/// Why a certificate gives no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoMove {
    /// The game is over.
    #[error("the game is over")]
    GameOver,
    /// The game has not been through the certificate's position.
    #[error("the game has not been through the position that the certificate proves")]
    OtherPosition,
    /// The certificate proves that the side to move loses.
    #[error("the certificate proves that {0} loses, so it has no move for {0}")]
    Loser(Mark),
    /// An earlier move of the side to move was not the strategy's.
    #[error("the game has left the proof, which plays {expected} and not {played}")]
    #[non_exhaustive]
    LeftTheProof {
        /// The move in the game.
        played: Cell,
        /// The strategy's move there.
        expected: Cell,
    },
    /// Checking a part of the proof again failed, for this reason.
    #[error("the proof cannot be followed: {0}")]
    Failed(String),
}

struct Trail {
    /// The moves since the certificate's position.
    moves: Vec<Cell>,
    strategy: Strategy,
}

enum Strategy {
    Win(Winner),
    Hold(Holder),
}

impl ProofPlayer {
    /// Checks `certificate`, as [`verify_within`](tictactoe_checker::verify_within) does with these
    /// arguments. The player keeps what the check remembers, so that its moves are quick.
    ///
    /// # Errors
    /// If the certificate does not prove its claim, or the check passes a limit.
    pub fn new(
        certificate: impl Read,
        bytes: usize,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Result<Self, Error> {
        let certificate = Certificate::read(certificate, bytes)?;
        let geometry = certificate.geometry();
        let memos = internals::check(&mut Replay::new(&certificate, &geometry, bytes, &mut stop))?;
        Ok(Self { certificate, geometry, memos, bytes, trails: [None, None] })
    }

    /// What the certificate proves.
    pub const fn claim(&self) -> &Claim {
        &self.certificate.claim
    }

    /// The strategy's move in `game`.
    ///
    /// # Errors
    /// Unless the game has been through the certificate's position, the side to move does not lose
    /// there, and each of its moves since was the strategy's.
    pub fn choose(&mut self, game: &Game<Board>) -> Result<Cell, NoMove> {
        if game.outcome().is_some() {
            return Err(NoMove::GameOver);
        }
        let is_claimed = |(_, board): &(usize, Board)| self.is_claimed(board);
        let (skipped, start) =
            game.positions().enumerate().find(is_claimed).ok_or(NoMove::OtherPosition)?;
        let (side, moves) = (game.turn(), &game.moves()[skipped..]);
        let loses = if side == start.turn() { Value::Loss } else { Value::Win };
        if self.claim().value() == loses {
            return Err(NoMove::Loser(side));
        }

        let known =
            self.trails[side as usize].take().filter(|trail| moves.starts_with(&trail.moves));
        let Trail { moves: done, mut strategy } = match known {
            Some(trail) => trail,
            None => Trail { moves: Vec::new(), strategy: self.begin(&start, side)? },
        };
        for (ply, board) in game.positions().skip(skipped).enumerate().skip(done.len()) {
            if board.turn() != side {
                continue;
            }
            let reply = ply.checked_sub(1).map(|last| moves[last]);
            let wanted = self.advance(&mut strategy, &board, reply)?;
            match (moves.get(ply), wanted) {
                (Some(&played), Some(expected)) if played != expected => {
                    return Err(NoMove::LeftTheProof { played, expected });
                }
                (Some(_), _) => {}
                (None, _) => {
                    let cell = wanted.or_else(|| most_central(&board)).ok_or(NoMove::GameOver)?;
                    let moves = [moves, &[cell]].concat();
                    self.trails[side as usize] = Some(Trail { moves, strategy });
                    return Ok(cell);
                }
            }
        }
        unreachable!("the last position is one of the side to move")
    }

    fn is_claimed(&self, board: &Board) -> bool {
        let (claim, shape) = (self.claim(), board.shape());
        let letters = board.marks().map(|mark| mark.map_or(".", Mark::name));
        claim.game() == format!("{},{},{}", shape.columns(), shape.rows(), shape.k())
            && board.turn().name().starts_with(claim.turn())
            && claim.board().replace('/', "") == String::from_iter(letters)
    }

    /// The strategy of `side`, before any move.
    fn begin(&mut self, start: &Board, side: Mark) -> Result<Strategy, NoMove> {
        let [own, other] = [side, side.opponent()].map(|mark| stones(start, mark));
        let (frame, waits) = (Frame::new(start.shape().cell_count()), side != start.turn());
        let step = if waits { self.certificate.waiter } else { 0 };
        if self.claim().value() != Value::Draw {
            return Ok(Strategy::Win(Winner::new([own, other], step, frame)));
        }
        let mut holder = Holder::new(Position::new(&self.geometry, own, other), frame);
        self.with_replay(|replay, _| holder.wait(replay, step))?;
        Ok(Strategy::Hold(holder))
    }

    /// The move on `board`, which `reply` has led to, or `None` if any will do.
    fn advance(
        &mut self,
        strategy: &mut Strategy,
        board: &Board,
        reply: Option<Cell>,
    ) -> Result<Option<Cell>, NoMove> {
        if let Some(line) = board.threats(board.turn()).first() {
            return Ok(Some(line));
        }
        let (shape, first) = (board.shape(), self.certificate.mover);
        let reply = reply.and_then(|cell| shape.index_of(cell));
        let cell = self.with_replay(|replay, memos| match (strategy, reply) {
            (Strategy::Win(winner), None) => Ok(Some(winner.follow(replay, first))),
            (Strategy::Win(winner), Some(reply)) => winner.answer(replay, memos, reply).map(Some),
            (Strategy::Hold(holder), None) => holder.follow(replay, first),
            (Strategy::Hold(holder), Some(attack)) => {
                holder.answer(replay, memos, attack, stones(board, board.turn().opponent()))
            }
        })?;
        Ok(cell.and_then(|cell| shape.cell_at(cell)).filter(|&cell| board.get(cell).is_none()))
    }

    fn with_replay<T>(
        &mut self,
        work: impl FnOnce(&mut Replay, &mut Memos) -> Result<T, Error>,
    ) -> Result<T, NoMove> {
        let go_on = &mut |_| false;
        let mut replay = Replay::new(&self.certificate, &self.geometry, self.bytes, go_on);
        work(&mut replay, &mut self.memos).map_err(|error| NoMove::Failed(error.to_string()))
    }
}

impl fmt::Debug for ProofPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ProofPlayer").field("claim", self.claim()).finish_non_exhaustive()
    }
}

fn stones(board: &Board, mark: Mark) -> Cells {
    board.cells_of(mark).iter().filter_map(|cell| board.shape().index_of(cell)).collect()
}

fn most_central(board: &Board) -> Option<Cell> {
    let (columns, rows) = board.size();
    let distance = |cell: &Cell| {
        (2 * cell.column() + 1).abs_diff(columns) + (2 * cell.row() + 1).abs_diff(rows)
    };
    board.legal_moves().iter().min_by_key(distance)
}
