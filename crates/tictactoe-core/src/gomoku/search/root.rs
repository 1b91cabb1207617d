//! Answering a question: the searches take turns, from the narrowest to the one that tries everything.

use super::deepening::{Defence, Depth, MOST_FORCING_MOVES};
use super::fours::Fours;
use super::state::ClubSearch;
use crate::Value;
use crate::common::MoveFacts;
use crate::gomoku::{Cell, CellSet};
use crate::search::{Answer, Bounds, Halted, Player, Question, Search};

/// The exhaustive search seldom ends, so while another may succeed it gets only one node in so many.
const EXHAUSTIVE_PART: u64 = 8;

impl ClubSearch<'_> {
    /// Looks only for a win by fours, of any length. It never answers that there is no win.
    pub fn ask_by_fours(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        self.along(question.after, |search| {
            // Few jumps find most wins soonest, but a win with many is quicker found with no limit.
            for tries in [&[0, 1, 2, 3, 4, 6][..], &[Fours::ANY]] {
                search.budget.allow(nodes / 2 + 1);
                let wins = tries.iter().map(|&jumps| search.only_fours(question.attacker, jumps));
                if let Some(win) = wins.map_while(Result::ok).flatten().next() {
                    return win;
                }
            }
            Answer::Unknown
        })
    }

    /// Looks only for a win by forcing moves. It never answers that there is no win.
    pub fn ask_by_forcing_moves(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        self.budget.allow(nodes);
        self.along(question.after, |search| {
            let depths = (0..=MOST_FORCING_MOVES).map(Depth::Forcing);
            let mut answers =
                depths.map_while(|depth| search.answer(question.attacker, depth).ok());
            answers.find(|answer| matches!(answer, Answer::Wins { .. })).unwrap_or(Answer::Unknown)
        })
    }

    /// Tries every move, ever deeper, until the attacker wins or has had time to fill the board.
    fn ask_exhaustively(&mut self, attacker: Player) -> Result<Answer, Halted> {
        let mut answer = Answer::CannotWin { defence: None };
        for stones in 1..=self.lines.empty_count.div_ceil(2) as u8 {
            answer = self.answer(attacker, Depth::Exhaustive(stones))?;
            if matches!(answer, Answer::Wins { .. }) {
                break;
            }
        }
        Ok(answer)
    }

    fn only_fours(&mut self, attacker: Player, jumps: u8) -> Result<Option<Answer>, Halted> {
        let fours = Fours { stones: Fours::ANY, jumps };
        let by = match attacker {
            Player::Mover => self.win_by_fours(fours)?.map(|win| Some(win.first)),
            Player::Opponent if self.lines.has_span(self.lines.turn.opponent(), 4) => {
                self.beat_every_block(fours, &CellSet::EMPTY)?.map(|_| None)
            }
            Player::Opponent => None,
        };
        Ok(by.map(|by| Answer::Wins { by }))
    }

    fn answer(&mut self, attacker: Player, depth: Depth) -> Result<Answer, Halted> {
        Ok(match attacker {
            Player::Mover => match self.attack(depth)? {
                Some(win) => Answer::Wins { by: Some(win.first) },
                None => Answer::CannotWin { defence: None },
            },
            Player::Opponent => match self.defend(depth)? {
                Defence::Fails { stubbornest, .. } => Answer::Wins { by: stubbornest },
                Defence::Holds(defence) => Answer::CannotWin { defence },
            },
        })
    }

    /// Does `work` in the position that these moves lead to from the root.
    pub(super) fn along<T>(&mut self, moves: &[Cell], work: impl FnOnce(&mut Self) -> T) -> T {
        moves.iter().for_each(|&cell| self.lines.play(cell));
        let result = work(self);
        moves.iter().rev().for_each(|&cell| self.lines.undo(cell));
        result
    }
}

impl Search for ClubSearch<'_> {
    fn ask(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        let (Question { after, attacker, within }, started) = (question, self.nodes());
        if let Some(stones) = within {
            self.budget.allow(nodes);
            let answer =
                self.along(after, |search| search.answer(attacker, Depth::Exhaustive(stones)));
            return answer.unwrap_or(Answer::Unknown);
        }
        let answer = self.ask_by_fours(question, nodes / 2);
        answer.or_else(|| self.ask_by_forcing_moves(question, nodes)).or_else(|| {
            let unused = nodes.saturating_sub(self.nodes() - started);
            self.budget.allow(unused.max(nodes / EXHAUSTIVE_PART));
            self.along(after, |search| search.ask_exhaustively(attacker)).unwrap_or(Answer::Unknown)
        })
    }

    fn first_share(&self) -> u64 {
        64
    }

    fn known(&self) -> Bounds {
        match (self.root.outcome(), self.lines.gaps(self.lines.turn, 4).first()) {
            (Some(outcome), _) => Bounds::exactly(outcome.value_for(self.root.turn())),
            (None, None) => Bounds::UNKNOWN,
            (None, five) => Bounds { best_move: five, ..Bounds::exactly(Value::Win) },
        }
    }

    fn tactics(&mut self, visit: &mut dyn FnMut(Cell, MoveFacts)) {
        self.root.legal_moves().iter().for_each(|cell| visit(cell, self.lines.facts(cell)));
    }

    fn favourite(&mut self, after: &[Cell], among: CellSet) -> Option<Cell> {
        let is_open = self.root.outcome().is_none();
        self.along(after, |search| search.lines.favourite(among)).filter(|_| is_open)
    }

    fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    fn is_stopped(&self) -> bool {
        self.budget.is_stopped()
    }
}
