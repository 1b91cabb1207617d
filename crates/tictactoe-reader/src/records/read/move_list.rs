//! A game on each line, as in `h8i9j10` or `1. h8 i9 0-1 # game=renju rows=bottom`.

use tictactoe_games::{Mark, Rows, Variant};

use super::sheet::{MAX_MOVES, Rules, Sheet};
use super::{Parser, is_filler};
use crate::records::error::RecordError::{Damaged, Value};
use crate::records::node::Play;
use crate::records::result::stated_by_score;
use crate::records::rules;
use crate::text::fold;
use crate::{MovesError, Reader, moves, quote};

/// Whether `line` is a list of moves that have letters, even if some of them are damaged.
pub(super) fn is_one(line: &str, reader: &Reader) -> bool {
    let is_move = |name: &&str| {
        let cell = name.split('-').next().unwrap_or_default().to_ascii_lowercase();
        matches!(
            cell.as_bytes(),
            [b'a'..=b't', b'1'..=b'9'] | [b'a'..=b't', b'1'..=b'2', b'0'..=b'9']
        )
    };
    let Parts { moves: line, comment, .. } = Parts::of(line);
    let line = fold(line);
    let names = moves::names(&line);
    let count = names.iter().copied().filter(is_move).count();
    // A header that names every cell looks the same, but always has something between the names.
    let is_header = count >= reader.notation.size.cells()
        && line.trim().contains([' ', '\t', ',', ';'])
        && !line.contains(['-', '.'])
        && !comment.contains("game=")
        && !is_of_gomoku(&names, reader);
    names.first().is_some_and(is_move)
        && 2 * count > names.len()
        && !is_header
        && reader.notation.read(&line).is_err()
}

/// Whether these are moves of gomoku, where no game was chosen and they cannot be the usual one's.
fn is_of_gomoku(names: &[&str], reader: &Reader) -> bool {
    let fits =
        |variant: Variant| names.first().is_some_and(|name| variant.parse_move(name).is_ok());
    // A header such as `c1 c2 c3` has one letter.
    let is_column = names.len() > 4 && names.iter().all(|name| name.get(..1) == names[0].get(..1));
    reader.notation.options.is_game_open
        && !fits(reader.notation.variant)
        && !is_column
        && "gomoku".parse().is_ok_and(fits)
}

pub(crate) struct Parts<'a> {
    pub(crate) moves: &'a str,
    /// The value for SGF's `RE`, if the moves end in a score.
    result: Option<&'static str>,
    comment: &'a str,
}

impl<'a> Parts<'a> {
    pub(crate) fn of(line: &'a str) -> Self {
        let (line, comment) = line.split_once(" #").unwrap_or((line, ""));
        let scored = line.trim_end().rsplit_once([' ', '\t', ',', ';']);
        match scored.map(|(moves, score)| (moves, stated_by_score(score))) {
            Some((moves, result @ Some(_))) => Self { moves, result, comment },
            _ => Self { moves: line, result: None, comment },
        }
    }
}

pub(super) struct MoveList<'a>(pub(super) &'a Reader);

impl MoveList<'_> {
    /// Takes in a comment, and gives the game whose names the moves have.
    fn read_comment(&self, line: u64, comment: &str, names: &[&str], sheet: &mut Sheet) -> Variant {
        let tag = |key| comment.split_whitespace().find_map(|word| word.strip_prefix(key));
        let (mut variant, mut bad) = (self.0.notation.variant, None);
        match tag("game=").map(|name| (name, name.parse::<Variant>())) {
            None if is_of_gomoku(names, self.0) => {
                variant = rules::named("gomoku").unwrap_or(variant).with_rows(variant.rows());
                (sheet.rules, sheet.size) = (Rules::Usually(variant), Some(variant.size().into()));
            }
            None => {}
            Some((name, Err(_))) => bad = Some(Value(quote(name), "a game")),
            Some((_, Ok(game))) => {
                (variant, sheet.turn) = (game, Mark::X);
                (sheet.rules, sheet.size) = (Rules::Stated(game), Some(game.size().into()));
            }
        }
        match tag("rows=").map(|name| (name, name.parse::<Rows>())) {
            None => {}
            Some((name, Err(_))) => bad = Some(Value(quote(name), "top or bottom")),
            Some((_, Ok(rows))) => variant = variant.with_rows(rows),
        }
        bad.into_iter().for_each(|error| sheet.fail(line, error));
        let words =
            comment.split(' ').filter(|it| !it.starts_with("game=") && !it.starts_with("rows="));
        sheet.add_text(0, "C", &Vec::from_iter(words).join(" "));
        variant
    }
}

impl Parser for MoveList<'_> {
    fn feed(&mut self, line: u64, text: &str, games: &mut Vec<Sheet>) {
        if is_filler(text) {
            return;
        }
        let (Parts { moves, result, comment }, mut sheet) =
            (Parts::of(text), Sheet::new(line, Rules::Any));
        sheet.turn = self.0.empty().map_or(Mark::X, |board| board.turn());
        let text = fold(moves);
        let names = moves::names(&text);
        let variant = self.read_comment(line, comment, &names, &mut sheet);
        // Numbered games have one number each. A score sheet's later lines go on with a game.
        let number = text.trim_start().split_once('.').and_then(|(number, _)| number.parse().ok());
        if number.is_some_and(|n: u32| n > 1 && (names.len() <= 2 || text.matches('.').count() > 1))
        {
            sheet.fail(line, Damaged("it goes on from above: put a game on one line"));
        }
        if sheet.turn == Mark::O {
            sheet.add_text(0, "PL", "W");
        }
        sheet.add_text(0, "RE", result.unwrap_or_default());
        sheet.nodes.reserve(names.len().min(MAX_MOVES));
        for (number, name) in (1..).zip(names).take(MAX_MOVES + 2) {
            match variant.parse_move(name) {
                Ok(mv) => sheet.play(line, Play::of(mv)),
                Err(fault) => {
                    sheet.fail(line, MovesError { number, text: quote(name), fault }.into());
                }
            }
        }
        games.push(sheet);
    }
}
