//! Move generation. The moves may include forbidden ones, which the search tests as it plays them.

use tictactoe_core::gomoku::Rules;

use super::pattern::Pattern;
use super::point::list_points;
use super::threat::{DOUBLE_THREE, FIVE, FOUR, FOUR_THREE, OPEN_FOUR, SUSPECT, THREE, Threats};
use super::{Point, Position, shape};

impl Position {
    /// The plies in which the side to move wins, if the threats on the board show it at once.
    #[inline(always)]
    pub fn quick_win(&self) -> Option<usize> {
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        if self.has(mover, FIVE) {
            return Some(1);
        } else if self.has(opponent, FIVE) {
            return None;
        } else if self.has(mover, OPEN_FOUR) {
            return Some(3);
        }
        // A restricted side's three may be a false one, and in caro a block can close two lines.
        let wins = self.has(mover, FOUR_THREE | DOUBLE_THREE)
            && !self.has(opponent, FOUR)
            && !self.rules().restricts(mover)
            && self.rules() != Rules::Caro;
        wins.then_some(5)
    }

    /// The moves that stop every five that the opponent threatens. Only caro can have two.
    #[inline(always)]
    pub fn blocks(&self) -> [Option<Point>; 2] {
        let mut fives = self.points_with(self.turn().opponent(), FIVE);
        let Some(first) = fives.next() else { return [None; 2] };
        if self.rules() != Rules::Caro {
            return [fives.next().is_none().then_some(first), None];
        }
        let mut blocks = Vec::new();
        self.push_parries(FIVE, &mut blocks);
        [blocks.first().copied(), blocks.get(1).copied()]
    }

    /// Lists the moves worth searching when neither side can make five: the answers to the
    /// opponent's strongest threat if there is one, and otherwise the cells near stones.
    pub fn list_moves(&self, moves: &mut Vec<Point>) {
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        moves.clear();
        let counters = if self.has(opponent, OPEN_FOUR) {
            self.push_parries(OPEN_FOUR, moves);
            FOUR
        } else if self.must_answer_four_three() {
            self.push_lines_of_four_three(moves);
            // After a three, blocking the four may make a four.
            FOUR | THREE
        } else {
            return self.list_cells_near_stones::<true>(moves);
        };
        moves.retain(|&point| self.threats(mover, point) & counters == 0);
        moves.extend(self.points_with(mover, counters));
    }

    /// Whether the opponent has a four-three that wins unless it is answered.
    fn must_answer_four_three(&self) -> bool {
        let (mover, opponent) = (self.turn(), self.turn().opponent());
        self.has(opponent, FOUR_THREE)
            && !self.has(mover, FOUR)
            && !self.has(opponent, SUSPECT)
            && self.rules() != Rules::Caro
    }

    /// Pushes the empty cells of the lines that make the opponent's first four-three.
    fn push_lines_of_four_three(&self, moves: &mut Vec<Point>) {
        let opponent = self.turn().opponent();
        if let Some(target) = self.points_with(opponent, FOUR_THREE).next() {
            moves.push(target);
            moves.extend(self.cells_in_line(target, Pattern::OpenThree));
        }
    }

    /// Fills `moves` with those that leave the opponent no `threat` anywhere.
    fn push_parries(&self, threat: Threats, moves: &mut Vec<Point>) {
        let mut targets = self.points_with(self.turn().opponent(), threat).peekable();
        let Some(&first) = targets.peek() else { return };
        moves.push(first);
        moves.extend(self.cells_in_line(first, Pattern::Four));
        for target in targets {
            moves.retain(|&point| {
                point == target || self.threats_after(point, target) & threat == 0
            });
        }
    }

    /// The empty cells in reach of `target`, on lines where the opponent's pattern is `least` or more.
    fn cells_in_line(&self, target: Point, least: Pattern) -> impl Iterator<Item = Point> {
        let patterns = self.patterns(self.turn().opponent(), target);
        let reach = if self.rules() == Rules::Caro { 5 } else { 4 };
        (0..4)
            .filter(move |&direction| patterns[direction] >= least)
            .flat_map(move |direction| (-reach..=reach).map(move |by| target.step(direction, by)))
            .filter(move |&point| point != target && self.is_empty(point))
    }

    /// The opponent's threats at `target`, as they would be after a move on `point`.
    fn threats_after(&self, point: Point, target: Point) -> Threats {
        let mut patterns = self.patterns[target];
        if let Some((direction, distance)) = target.line_to(point, self.tables.reach) {
            let key = self.keys[target][direction] + shape::stone(self.turn(), distance);
            patterns &= !(0x000f_000f << (4 * direction));
            patterns |= self.tables.patterns(key) << (4 * direction);
        }
        self.tables.threats(self.turn().opponent(), patterns)
    }

    /// Lists the cells that the network looks at: the empty ones within two of a stone.
    #[inline(always)]
    pub fn list_cells_in_view(&self, cells: &mut Vec<Point>) {
        self.list_cells_near_stones::<false>(cells);
    }

    /// Lists the empty cells within two of a stone, and if `STAR`, three steps from one on a line.
    #[inline(always)]
    fn list_cells_near_stones<const STAR: bool>(&self, moves: &mut Vec<Point>) {
        let side = self.side();
        // Three blank rows above and below, so that no row needs an edge test.
        let mut stones = [0; 26];
        for row in 0..20 {
            stones[row + 3] = self.rows[0][row] | self.rows[1][row];
        }
        let mut masks = [0; 20];
        for (mask, rows) in masks.iter_mut().zip(stones.windows(7)) {
            let (close, far) = (rows[1] | rows[2] | rows[3] | rows[4] | rows[5], rows[0] | rows[6]);
            let square = close << 2 | close << 1 | close | close >> 1 | close >> 2;
            let star = far | (far | rows[3]) << 3 | (far | rows[3]) >> 3;
            *mask = (square | if STAR { star } else { 0 }) & !rows[3] & ((1 << side) - 1);
        }
        list_points(&masks[..side], moves);
    }
}
