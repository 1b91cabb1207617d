//! The difference in rating that a match suggests.

use std::fmt;

use serde::Serialize;
use tictactoe_core::minimax::Tally;

use super::csv::Row;

/// One player's games, and its lead in Elo with a 95% interval. An infinite lead is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    wins: u64,
    draws: u64,
    losses: u64,
    elo: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
}

impl Rating {
    /// For the player of X. The interval is Wilson's on its score, with a draw as half a win.
    pub fn of(tally: Tally) -> Self {
        const Z: f64 = 1.96;
        let games = tally.total() as f64;
        let score = (tally.x as f64 + tally.draw as f64 / 2.0) / games;
        let spread = Z * (games * score * (1.0 - score) + Z * Z / 4.0).sqrt();
        let bound = |spread: f64| (games * score + Z * Z / 2.0 + spread) / (games + Z * Z);
        let elo = |score: f64| (400.0 * (score / (1.0 - score)).log10()).round() + 0.0;
        Self {
            wins: tally.x,
            draws: tally.draw,
            losses: tally.o,
            elo: (0.0 < score && score < 1.0).then(|| elo(score)),
            low: (0.0 < score).then(|| elo(bound(-spread))),
            high: (score < 1.0).then(|| elo(bound(spread))),
        }
    }

    pub fn csv(&self, row: &mut Row) {
        for (name, count) in [("wins", self.wins), ("draws", self.draws), ("losses", self.losses)] {
            row.field(format_args!("rating_{name}"), count);
        }
        for (name, elo) in [("elo", self.elo), ("low", self.low), ("high", self.high)] {
            row.optional(format_args!("rating_{name}"), elo);
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} drawn, {} lost; ", self.wins, self.draws, self.losses)?;
        match (self.low, self.elo, self.high) {
            (Some(low), Some(elo), Some(high)) => {
                write!(f, "{elo:+} Elo (95%: {low:+} to {high:+})")
            }
            (Some(low), ..) => write!(f, "{low:+} Elo or more (95%)"),
            (.., high) => write!(f, "{:+} Elo or less (95%)", high.unwrap_or_default()),
        }
    }
}

#[cfg(test)]
mod tests {
    use tictactoe_core::{Mark, Outcome};

    use super::*;

    fn rating(wins: usize, draws: usize, losses: usize) -> String {
        let mut tally = Tally::default();
        let games = [
            (Outcome::Win(Mark::X), wins),
            (Outcome::Draw, draws),
            (Outcome::Win(Mark::O), losses),
        ];
        games
            .into_iter()
            .flat_map(|(outcome, count)| vec![outcome; count])
            .for_each(|it| tally.record(it));
        Rating::of(tally).to_string()
    }

    #[test]
    fn the_interval_is_wilsons() {
        // Wilson's interval for 75 of 100 is 0.657 to 0.825, and for 10 of 10 it starts at 0.722.
        assert_eq!(rating(70, 10, 20), "70 won, 10 drawn, 20 lost; +191 Elo (95%: +113 to +269)");
        assert_eq!(rating(10, 0, 0), "10 won, 0 drawn, 0 lost; +166 Elo or more (95%)");
        assert_eq!(rating(0, 0, 10), "0 won, 0 drawn, 10 lost; -166 Elo or less (95%)");
    }
}
