//! A review as a record: its words are comments, and its better lines are variations.

use tictactoe_games::{MoveReview, Review};
use tictactoe_reader::{EditError, Record};

use super::review::better;
use crate::english::{joined, rounded_chance};

/// Adds `review` to the record that it is a review of. All that the record had stays.
pub fn annotate(record: &mut Record, review: &Review) -> Result<(), EditError> {
    let line = record.main_line();
    let steps = Vec::from_iter(line.windows(2).filter(|step| record.move_at(step[1]).is_some()));
    for ((number, played), step) in (1..).zip(&review.moves).zip(steps) {
        let turning_point = review.turning_point.filter(|point| point.number == number);
        let certainty =
            turning_point.map(|point| if point.is_proved { "proved" } else { "estimated" });
        let words = certainty
            .map(|it| format!("The turning point ({it})."))
            .into_iter()
            .chain(sentences(played));
        let comment = Vec::from_iter(record.comment(step[1]).into_iter().chain(words)).join("\n");
        record.set_comment(step[1], &comment)?;
        played.better_line.iter().try_fold(step[0], |node, &mv| record.add_move(node, mv))?;
    }
    Ok(())
}

fn sentences(played: &MoveReview) -> impl Iterator<Item = String> {
    let MoveReview { mark, verdict, threat, .. } = played;
    let chance = |chance| format!("Estimate: a {:.0}% chance for {mark}.", rounded_chance(chance));
    let worth = verdict
        .value
        .map(|_| format!("Proved for {mark}: {verdict}."))
        .or(played.win_chance.map(chance));
    let instead = (!played.better.is_empty()).then(|| format!("Better: {}.", better(played)));
    let threat = (!threat.is_empty())
        .then(|| format!("{} wins by {}.", mark.opponent(), joined(threat, " ")));
    [worth, instead, threat].into_iter().flatten()
}
