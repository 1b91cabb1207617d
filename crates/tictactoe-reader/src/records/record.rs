//! A game as a document.

use tictactoe_games::{Board, Forbidden, Game, Mark, Move, Outcome, PlayError, Variant};

use super::error::EditError;
use super::node::{self, Node, Play, colour};
use super::result::{Ending, GameResult};

/// A game with its players, date, result, comments and variations.
///
/// It is a tree of *nodes*, each known by its number. Node 0 is the start, and most others have a
/// move. A node's first child goes on with its line, and any others are variations. X is black.
///
/// ```
/// use tictactoe_games::{Board, Game, Mark};
/// use tictactoe_reader::{Record, RecordFormat};
///
/// let renju = "renju".parse()?;
/// let mut record = Record::new(&Game::new(Board::new(renju)));
/// record.set_player(Mark::X, "Black");
/// let first = record.add_move(0, renju.parse_move("h8")?)?;
/// record.add_move(first, renju.parse_move("h9")?)?;
/// let other = record.add_move(first, renju.parse_move("i9")?)?;
/// record.set_comment(other, "Or this.")?;
///
/// assert_eq!(record.game().moves().len(), 2);
/// assert!(record.write(RecordFormat::Sgf)?.contains("(;W[ii]C[Or this.])"));
/// assert_eq!(record.left_out(RecordFormat::Psq), ["comments", "variations"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) start: Board,
    pub(super) nodes: Vec<Node>,
    /// Whether nobody named its rules, so that writing them down would turn a guess into a fact.
    pub(super) omits_rules: bool,
}

/// The main line, as far as it can be played.
pub(super) struct Replay {
    pub(super) game: Game,
    /// The last node that was played.
    pub(super) last: usize,
    /// The next node, and why its move cannot be played, unless it is a pass.
    pub(super) halt: Option<(usize, Option<PlayError>)>,
}

impl Record {
    /// The record of `game`, with nothing but its moves.
    pub fn new(game: &Game) -> Self {
        let (start, mut nodes) = (game.start(), vec![Node::default()]);
        let sides = [start.turn(), start.turn().opponent()].into_iter().cycle();
        for (parent, (side, mv)) in sides.zip(game.moves()).enumerate() {
            node::add_child(&mut nodes, parent, Some((side, Play::of(mv))));
        }
        Self { start, nodes, omits_rules: false }
    }

    /// Its rules and its size.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The main line, up to any pass or move that cannot be played.
    pub fn game(&self) -> Game {
        self.replay().game
    }

    /// The name of the player of this side.
    pub fn player(&self, side: Mark) -> Option<String> {
        self.nodes[0].text(&format!("P{}", colour(side)))
    }

    /// Names the player of this side. Here and in each other setter, empty text removes it.
    pub fn set_player(&mut self, side: Mark, name: &str) {
        self.nodes[0].set_text(&format!("P{}", colour(side)), name);
    }

    /// When it was played, as the record has it. The usual form is `2020-12-31`.
    pub fn date(&self) -> Option<String> {
        self.nodes[0].text("DT")
    }

    /// Says when it was played.
    pub fn set_date(&mut self, date: &str) {
        self.nodes[0].set_text("DT", date);
    }

    /// Who won. A finished board or a forbidden last move decides, and otherwise what is stated.
    pub fn result(&self) -> Option<GameResult> {
        let Replay { game, halt, .. } = self.replay();
        let lost_by = |ending| GameResult { outcome: Outcome::Win(game.turn().opponent()), ending };
        let stated = || GameResult::from_sgf(&self.nodes[0].text("RE")?);
        let last_fault = halt.filter(|&(node, _)| self.is_last_move(node)).and_then(|it| it.1);
        match (game.outcome(), last_fault) {
            (Some(outcome), _) => Some(GameResult { outcome, ending: Ending::Board }),
            (None, Some(why)) if Forbidden::of(why).is_some() => {
                Some(lost_by(Ending::ForbiddenMove))
            }
            (None, Some(_)) => stated().or(Some(lost_by(Ending::Forfeit))),
            (None, None) => stated(),
        }
    }

    /// States the result of a game that did not end on the board.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.nodes[0].set_text("RE", &result.map(GameResult::to_sgf).unwrap_or_default());
    }

    /// Node 0, its first child, and so on.
    pub fn main_line(&self) -> Vec<usize> {
        node::main_line(&self.nodes).collect()
    }

    /// The nodes that follow this one. A number that is no node has none.
    pub fn children(&self, node: usize) -> &[usize] {
        self.nodes.get(node).map_or(&[], |node| &node.children)
    }

    /// A node's move, legal or not. `None` for the start, a pass, and a node that has only text.
    pub fn move_at(&self, node: usize) -> Option<Move> {
        self.nodes.get(node)?.play?.1.on(self.start.variant())
    }

    /// The comment on a node. That of node 0 is on the whole game.
    pub fn comment(&self, node: usize) -> Option<String> {
        self.nodes.get(node)?.text("C")
    }

    /// Replaces the comment on a node.
    ///
    /// # Errors
    /// If there is no such node.
    pub fn set_comment(&mut self, node: usize, text: &str) -> Result<(), EditError> {
        self.nodes.get_mut(node).ok_or(EditError::NoNode(node))?.set_text("C", text);
        Ok(())
    }

    /// The values of any of SGF's properties, such as `EV` on node 0 for the event.
    pub fn values(&self, node: usize, name: &str) -> Vec<String> {
        self.nodes
            .get(node)
            .into_iter()
            .flat_map(|it| it.values(name))
            .map(node::unescape)
            .collect()
    }

    /// The game that leads to a node.
    ///
    /// # Errors
    /// If there is no such node, or the way there cannot be played.
    pub fn game_at(&self, node: usize) -> Result<Game, EditError> {
        self.nodes.get(node).ok_or(EditError::NoNode(node))?;
        let parent = |&node: &usize| (node > 0).then(|| self.nodes[node].parent);
        let mut game = Game::new(self.start);
        for node in Vec::from_iter(std::iter::successors(Some(node), parent)).into_iter().rev() {
            let Node { play, properties, .. } = &self.nodes[node];
            let sets_up =
                properties.iter().any(|(name, _)| ["AB", "AW", "AE"].contains(&&name[..]));
            if (sets_up && !game.moves().is_empty()) || play.is_some_and(|it| it.0 != game.turn()) {
                return Err(EditError::NotAGame);
            } else if play.is_some() {
                game.play(self.move_at(node).ok_or(EditError::NotAGame)?)?;
            }
        }
        Ok(game)
    }

    /// Gives the child of `node` that has this move, and adds it as the last if there is none.
    ///
    /// # Errors
    /// As [`game_at`](Self::game_at), or if the move is not legal there.
    pub fn add_move(&mut self, node: usize, mv: Move) -> Result<usize, EditError> {
        let mut game = self.game_at(node)?;
        let play = Some((game.turn(), Play::of(mv)));
        game.play(mv)?;
        let known = self.children(node).iter().copied().find(|&it| self.nodes[it].play == play);
        Ok(known.unwrap_or_else(|| node::add_child(&mut self.nodes, node, play)))
    }

    /// Plays on from the end of [`game`](Self::game). Any stated result is removed.
    ///
    /// # Errors
    /// If the move is not legal there.
    pub fn play(&mut self, mv: Move) -> Result<(), EditError> {
        let last = self.replay().last;
        self.add_move(last, mv)?;
        self.nodes[last].children.rotate_right(1);
        self.set_result(None);
        Ok(())
    }

    pub(super) fn replay(&self) -> Replay {
        let (mut game, mut last, variant) = (Game::new(self.start), 0, self.start.variant());
        for node in node::main_line(&self.nodes) {
            let played = match self.nodes[node].play.map(|(_, play)| (play, play.on(variant))) {
                None => Ok(()),
                Some((Play::Pass, _)) => Err(None),
                Some((_, None)) => Err(Some(PlayError::OffBoard)),
                Some((_, Some(mv))) => game.play(mv).map_err(Some),
            };
            match played {
                Ok(()) => last = node,
                Err(why) => return Replay { game, last, halt: Some((node, why)) },
            }
        }
        Replay { game, last, halt: None }
    }

    /// Whether no move follows this node of the main line.
    pub(super) fn is_last_move(&self, node: usize) -> bool {
        let mut later = node::main_line(&self.nodes).skip_while(|&it| it != node).skip(1);
        later.all(|it| self.nodes[it].play.is_none())
    }
}
