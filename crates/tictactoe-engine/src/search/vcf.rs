//! Victory by continuous fours (VCF): the quiescence search of five in a row.
//!
//! It tries only fours that also build something, each in line with the one before. So it misses
//! some wins, which the main search then finds.

use super::Searcher;
use crate::board::threat::{FIVE, FOUR, FOUR_AND_MORE, SUSPECT};
use crate::board::{Point, Position};

/// The most fours that are tried in one position.
const WIDTH: usize = 16;

impl Searcher<'_> {
    /// The first move and the plies of a win by fours, where neither side can make five now.
    #[inline(always)]
    pub(super) fn win_by_fours(&mut self) -> Option<(Point, usize)> {
        let mut budget = self.tuning.vcf_budget;
        let win = attack(&mut self.position, Point::NONE, &mut budget);
        self.nodes += 2 * (self.tuning.vcf_budget - budget) as u64;
        win
    }
}

/// Tries the attacker's fours. `last` is its previous four, if it has made one.
pub fn attack(position: &mut Position, last: Point, budget: &mut i32) -> Option<(Point, usize)> {
    let (attacker, defender) = (position.turn(), position.turn().opponent());
    // Any four may win where its block can be forbidden.
    let wanted = if position.has(defender, SUSPECT) { FOUR } else { FOUR_AND_MORE };
    if !position.has(attacker, wanted) {
        return None;
    }
    let (mut fours, mut count) = ([Point::NONE; WIDTH], 0);
    if position.has(defender, FIVE) {
        // The last block made a four, so the attack goes on only if blocking that makes one too.
        fours[0] = position.blocks()[0].filter(|&at| position.threats(attacker, at) & FOUR != 0)?;
        count = 1;
    } else {
        for point in position.points_with(attacker, wanted) {
            if count < WIDTH && (last == Point::NONE || last.line_to(point, 4).is_some()) {
                fours[count] = point;
                count += 1;
            }
        }
    }
    for &four in &fours[..count] {
        if *budget <= 0 {
            break;
        } else if position.is_forbidden(four) {
            continue;
        }
        *budget -= 1;
        position.play(four);
        let plies = defend(position, four, budget);
        position.undo();
        if let Some(plies) = plies {
            return Some((four, plies + 1));
        }
    }
    None
}

/// The plies in which the defender loses after `four`, if every block loses.
fn defend(position: &mut Position, four: Point, budget: &mut i32) -> Option<usize> {
    let mut longest = 2;
    for block in position.blocks().into_iter().flatten() {
        if position.is_forbidden(block) {
            continue;
        }
        position.play(block);
        let plies = position.quick_win().or_else(|| Some(attack(position, four, budget)?.1));
        position.undo();
        longest = longest.max(plies? + 1);
    }
    Some(longest)
}
