//! What a parser has taken down of one game, and the checks that make it a record.

use tictactoe_games::{Board, Forbidden, Mark, PlayError, Variant};

use crate::records::error::RecordError::{self, Damaged};
use crate::records::node::{self, Node, Play, Point};
use crate::records::record::{Record, Replay};
use crate::records::{gomocup, rules};
use crate::{Found, MovesError, Note, Reader, Size, quote};

/// More moves than any game can have.
pub(super) const MAX_MOVES: usize = 10_000;
const MAX_NODES: usize = 1_000_000;
const MAX_TEXT_BYTES: usize = 64 << 20;
/// What a property takes beside its text.
const PROPERTY_BYTES: usize = 64;

/// A game, or the line at fault and why.
type Outcome = Result<Found, (u64, RecordError)>;

/// A score sheet: a tree of moves that no rule has checked yet.
pub(super) struct Sheet {
    pub(super) nodes: Vec<Node>,
    /// The line of each node.
    lines: Vec<u64>,
    text_bytes: usize,
    /// The node that was added last, unless a parser has gone back to another.
    pub(super) at: usize,
    /// The side of the next move, in formats that do not say.
    pub(super) turn: Mark,
    pub(super) size: Option<Size>,
    pub(super) rules: Rules,
    pub(super) notes: Vec<Note>,
    fault: Option<(u64, RecordError)>,
}

#[derive(Clone, Copy)]
pub(super) enum Rules {
    Stated(Variant),
    /// The record does not say, though its format could.
    Unstated,
    /// The format cannot say, and these are the usual ones.
    Usually(Variant),
    /// It is only moves, of whichever game is being read.
    Any,
}

impl Sheet {
    pub(super) fn new(line: u64, rules: Rules) -> Self {
        Self {
            nodes: vec![Node::default()],
            lines: vec![line],
            text_bytes: 0,
            at: 0,
            turn: Mark::X,
            size: None,
            rules,
            notes: Vec::new(),
            fault: None,
        }
    }

    pub(super) fn first_line(&self) -> u64 {
        self.lines[0]
    }

    /// Only the first fault is kept, and nothing is stored after it.
    pub(super) fn fail(&mut self, line: u64, error: RecordError) {
        self.fault.get_or_insert((line, error));
    }

    pub(super) fn has_failed(&self) -> bool {
        self.fault.is_some()
    }

    /// Adds a child to the node that it is at, and goes there.
    pub(super) fn add_node(&mut self, line: u64, play: Option<(Mark, Play)>) {
        if self.nodes.len() > MAX_NODES {
            self.fail(line, Damaged("it has over 1,000,000 nodes"));
        } else if !self.has_failed() {
            self.at = node::add_child(&mut self.nodes, self.at, play);
            self.lines.push(line);
        }
    }

    /// Adds a move of the side whose turn it is.
    pub(super) fn play(&mut self, line: u64, play: Play) {
        self.add_node(line, Some((self.turn, play)));
        self.turn = self.turn.opponent();
    }

    /// Adds the move in this column and row, from 0 at the top left, which was written as `text`.
    pub(super) fn play_at(&mut self, line: u64, place: [i64; 2], text: &str) {
        match Play::at(place) {
            Some(play) => self.play(line, play),
            None => {
                let (number, fault) = (self.nodes.len(), PlayError::OffBoard.into());
                self.fail(line, MovesError { number, text: quote(text), fault }.into());
            }
        }
    }

    /// Gives `node` a property whose value has SGF's backslashes.
    pub(super) fn add_value(&mut self, node: usize, name: &str, value: String) {
        if self.has_room(node, name.len() + value.len()) {
            self.nodes[node].properties.push((name.into(), value));
        }
    }

    /// Gives `node` a property whose value is plain text, unless that is blank.
    pub(super) fn add_text(&mut self, node: usize, name: &str, text: &str) {
        if self.has_room(node, text.len()) {
            self.nodes[node].add_text(name, text.trim());
        }
    }

    fn has_room(&mut self, node: usize, bytes: usize) -> bool {
        self.text_bytes = self.text_bytes.saturating_add(bytes + PROPERTY_BYTES);
        if self.text_bytes > MAX_TEXT_BYTES {
            self.fail(self.lines[node], Damaged("its names and comments take over 64 MiB"));
        }
        !self.has_failed()
    }

    /// Checks the main line under the record's rules.
    ///
    /// A real game may end on a taken or forbidden cell, by which it was lost. That gets a note.
    pub(super) fn finish(mut self, reader: &Reader) -> Outcome {
        let line = self.first_line();
        self.fault.take().map_or(Ok(()), Err)?;
        let (variant, are_rules_assumed) = self.variant(reader).map_err(|error| (line, error))?;
        if variant.size().0 < 20 {
            self.read_old_passes();
        }
        let start = self.start(variant, reader)?;
        let Self { nodes, lines, mut notes, .. } = self;
        // Freestyle would be assumed again, but a format's usual rules would be lost with it.
        let omits_rules =
            are_rules_assumed && matches!(gomocup::number_of(variant), None | Some(0));
        let record = Record { start, nodes, omits_rules };
        let Replay { game, halt, .. } = record.replay();
        match halt {
            None => {}
            Some((_, None)) => notes.push(Note::Pass),
            Some((node, Some(why))) => {
                let text = match (record.move_at(node), record.nodes[node].play) {
                    (None, Some((_, Play::At((column, row))))) => {
                        format!("{},{}", column + 1, row + 1)
                    }
                    (mv, _) => mv.map(|mv| mv.to_string()).unwrap_or_default(),
                };
                let number = game.moves().len() + 1;
                let error = MovesError { number, text: quote(&text), fault: why.into() };
                let can_lose = why == PlayError::Taken || Forbidden::of(why).is_some();
                // In a library of variations, the first need not be a game.
                let is_library = record.nodes.iter().any(|node| node.children.len() > 1);
                if !(is_library || can_lose && record.is_last_move(node)) {
                    return Err((lines[node], error.into()));
                }
                notes.push(Note::LastMove(error));
            }
        }
        if are_rules_assumed {
            notes.push(Note::Assumed(rules::name_of(variant)));
        }
        Ok(Found { line, game, record: Some(record.into()), notes })
    }

    /// The game that this is a record of, and whether its rules are only assumed.
    fn variant(&self, reader: &Reader) -> Result<(Variant, bool), RecordError> {
        let (chosen, is_open) = (reader.notation.variant, reader.notation.options.is_game_open);
        let rules = match self.rules {
            Rules::Stated(rules) => rules,
            Rules::Usually(rules) if is_open => rules,
            _ => chosen,
        };
        let size = self.size.unwrap_or(match self.rules {
            Rules::Stated(_) if !rules.is_five_in_a_row() || !chosen.is_five_in_a_row() => {
                rules.size().into()
            }
            Rules::Unstated if is_open && !self.fits(chosen) => (15, 15).into(),
            _ => chosen.size().into(),
        });
        let own = rules::resized(rules, size)?.with_rows(chosen.rows());
        if !is_open && own != chosen {
            return Err(RecordError::OtherGame(own.into()));
        }
        let is_unstated = matches!(self.rules, Rules::Unstated | Rules::Usually(_));
        Ok((own, is_open && is_unstated && own.k() == 5))
    }

    fn fits(&self, variant: Variant) -> bool {
        self.nodes
            .iter()
            .filter_map(|node| node.play)
            .all(|it| it.1 == Play::Pass || it.1.on(variant).is_some())
    }

    /// On a board too small to have that point, SGF's `tt` is a pass.
    fn read_old_passes(&mut self) {
        const TT: Play = Play::At((19, 19));
        if self.size.is_none_or(|size| size.rows < 20) {
            let plays = self.nodes.iter_mut().filter_map(|node| node.play.as_mut());
            plays.filter(|it| it.1 == TT).for_each(|it| it.1 = Play::Pass);
        }
    }

    /// The first position. It checks too that the sides of the main line take turns from there.
    fn start(&self, variant: Variant, reader: &Reader) -> Result<Board, (u64, RecordError)> {
        let (mut stones, mut turn, mut count) = (Vec::<(Mark, Point)>::new(), None, 0);
        for index in node::main_line(&self.nodes) {
            let (node, at) = (&self.nodes[index], |error| (self.lines[index], error));
            for (name, value) in &node.properties {
                let bad = || at(RecordError::Value(quote(&format!("{name}[{value}]")), "a point"));
                match name.as_str() {
                    "PL" if count == 0 => {
                        turn = Some(if value.trim().eq_ignore_ascii_case("w") {
                            Mark::O
                        } else {
                            Mark::X
                        });
                    }
                    "AB" | "AW" | "AE" if name == "AE" || count > 0 => {
                        return Err(at(Damaged(
                            "it adds or removes stones in the middle of the game",
                        )));
                    }
                    "AB" | "AW" if stones.len() <= MAX_MOVES => {
                        let side = if name == "AB" { Mark::X } else { Mark::O };
                        stones.extend(rectangle(value).ok_or_else(bad)?.map(|point| (side, point)));
                    }
                    _ => {}
                }
            }
            match node.play {
                _ if count + stones.len() > MAX_MOVES => {
                    return Err(at(Damaged("it has over 10,000 moves")));
                }
                None => {}
                Some((_, Play::Pass)) => break,
                Some((side, Play::At(point)))
                    if (side == *turn.get_or_insert(side)) != (count % 2 == 0) =>
                {
                    let text = quote(&format!("{}[{}]", node::colour(side), node::letters(point)));
                    return Err(at(RecordError::Value(
                        text,
                        "the next move: it is the other side's turn",
                    )));
                }
                Some(_) => count += 1,
            }
        }
        let empty = Board::new(variant);
        if stones.is_empty() && turn != Some(Mark::O) {
            return Ok(empty);
        }
        let (mut marks, at) = (empty.marks(), |error| (self.first_line(), error));
        for (side, point) in stones {
            let cell = Play::At(point)
                .on(variant)
                .ok_or_else(|| at(Damaged("a stone is off the board")))?;
            if marks[cell.target()].replace(side) == Some(side.opponent()) {
                return Err(at(Damaged("a point has stones of both colours")));
            }
        }
        let turn = turn.or(reader.notation.options.turn);
        Board::from_marks(variant, &marks, turn).map_err(|error| at(error.into()))
    }
}

/// The points of `aa:cc`, or the one of `aa`.
fn rectangle(value: &str) -> Option<impl Iterator<Item = Point> + use<>> {
    let (first, last) = value.split_once(':').unwrap_or((value, value));
    let ((left, top), (right, bottom)) = (node::point(first)?, node::point(last)?);
    Some((top..=bottom).flat_map(move |row| (left..=right).map(move |column| (column, row))))
}
