//! The score of every position of a small game, found backwards from its ends, so that circles do no harm.

use std::collections::{HashMap, HashSet, VecDeque};

use tictactoe_core::{Game, Position, Score, Value};

/// A game's whole graph, with its positions numbered.
pub(crate) struct Retrograde<P> {
    numbers: HashMap<P, u32>,
    nodes: Vec<Node>,
    /// The scores while no position has occurred twice.
    scores: Vec<Score>,
    /// The moves after which a game is drawn.
    longest_game: usize,
}

struct Node {
    parents: Vec<u32>,
    move_count: u8,
    /// For the side to move, if the game is over.
    ending: Option<Value>,
}

impl<P: Position> Retrograde<P> {
    /// Solves all that can follow from `starts`.
    pub fn new(starts: [P; 2], longest_game: usize) -> Self {
        let node = |position: &P| Node {
            parents: Vec::new(),
            move_count: position.children().len() as u8,
            ending: position.outcome().map(|outcome| outcome.value_for(position.turn())),
        };
        let (mut numbers, mut nodes): (HashMap<_, _>, Vec<_>) =
            starts.iter().zip(0..).map(|(start, number)| ((*start, number), node(start))).unzip();
        let mut waiting = Vec::from_iter(starts.into_iter().zip(0..));
        while let Some((position, parent)) = waiting.pop() {
            for (_, next) in position.children() {
                let number = *numbers.entry(next).or_insert_with(|| {
                    waiting.push((next, nodes.len() as u32));
                    nodes.push(node(&next));
                    nodes.len() as u32 - 1
                });
                nodes[number as usize].parents.push(parent);
            }
        }
        Self { scores: solve(&nodes, &HashSet::new()), numbers, nodes, longest_game }
    }

    /// Each legal move with its score for the side that plays it, given the game's history.
    ///
    /// A move into a position that has occurred twice draws. Nothing else in the history matters, since a
    /// side that wins as fast as it can never meets a position twice on the way.
    pub fn move_scores(&self, game: &Game<P>) -> Vec<(P::Move, Score)> {
        let mut seen = HashSet::new();
        let repeated: HashSet<_> =
            game.positions().filter(|it| !seen.insert(*it)).map(|it| self.numbers[&it]).collect();
        let rescored = (!repeated.is_empty()).then(|| solve(&self.nodes, &repeated));
        let (scores, left) =
            (rescored.as_ref().unwrap_or(&self.scores), self.longest_game - game.moves().len());
        let score = |next: P| match scores[self.numbers[&next] as usize] {
            Score::Win { plies } if usize::from(plies) < left => Score::Loss { plies: plies + 1 },
            Score::Loss { plies } if usize::from(plies) < left => Score::Win { plies: plies + 1 },
            _ => Score::Draw,
        };
        let children = game.position().children().filter(|_| game.outcome().is_none());
        children.map(|(mv, next)| (mv, score(next))).collect()
    }
}

/// Settles positions in the order of their plies. Those that are `drawn`, or never settled, are draws.
fn solve(nodes: &[Node], drawn: &HashSet<u32>) -> Vec<Score> {
    let at_the_end = |node: &Node| match node.ending {
        Some(Value::Win) => Score::Win { plies: 0 },
        Some(Value::Loss) => Score::Loss { plies: 0 },
        _ => Score::Draw,
    };
    let mut scores = Vec::from_iter(nodes.iter().map(at_the_end));
    // The moves that are not known to lose. A position with none left is not looked at again.
    let mut hopes = Vec::from_iter(nodes.iter().map(|node| node.move_count));
    drawn.iter().for_each(|&number| hopes[number as usize] = 0);
    let mut settled = VecDeque::from_iter((0..nodes.len()).filter(|&it| scores[it] != Score::Draw));
    while let Some(child) = settled.pop_front() {
        let (is_lost, plies) =
            (scores[child].value() == Value::Loss, scores[child].plies().unwrap_or(0) + 1);
        for parent in nodes[child].parents.iter().map(|&parent| parent as usize) {
            if hopes[parent] == 0 {
                continue;
            }
            hopes[parent] = if is_lost { 0 } else { hopes[parent] - 1 };
            if hopes[parent] == 0 {
                scores[parent] = if is_lost { Score::Win { plies } } else { Score::Loss { plies } };
                settled.push_back(parent);
            }
        }
    }
    scores
}
