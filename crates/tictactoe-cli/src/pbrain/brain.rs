//! The state of a game, and the reply to each command.

use std::time::Instant;

use tictactoe_core::gomoku::{Board, Cell, Rules};
use tictactoe_core::{Mark, Outcome};
use tictactoe_engine::{Engine, Limits, Report};

use crate::command::Command;
use crate::settings::Settings;
use crate::swap2;

/// A stone, and whether it is the engine's. The protocol never says which colour that is.
type Stone = (Cell, bool);

#[derive(Default)]
pub struct Brain {
    settings: Settings,
    /// `None` until a game has started.
    side: Option<usize>,
    stones: Vec<Stone>,
    /// With the bytes of its table.
    engine: Option<(Engine, usize)>,
}

impl Brain {
    /// The reply to a command that came at `arrival`, if it has one. `stop` hurries a search.
    pub fn obey(
        &mut self,
        command: Command,
        arrival: Instant,
        stop: &dyn Fn() -> bool,
    ) -> Option<String> {
        let reply = match command {
            Command::Info(key, value) => {
                self.settings.set(&key, &value);
                if key == "rule" {
                    self.warm_up();
                }
                return None;
            }
            Command::Board { stones, wants_move: false } => {
                return self
                    .board(&stones)
                    .map(|_| self.stones = stones)
                    .err()
                    .map(|why| format!("ERROR {why}"));
            }
            Command::ClearTable => {
                self.engine = None;
                return None;
            }
            Command::Stop | Command::End => return None,
            command => self.settings.check().and_then(|()| self.answer(command, arrival, stop)),
        };
        Some(reply.unwrap_or_else(|why| format!("ERROR {why}")))
    }

    fn answer(
        &mut self,
        command: Command,
        arrival: Instant,
        stop: &dyn Fn() -> bool,
    ) -> Result<String, String> {
        let mut stones = self.stones.clone();
        match command {
            Command::Start(columns, rows) if columns == rows && Board::SIDES.contains(&rows) => {
                Ok(self.begin_game(rows))
            }
            Command::Start(..) => Err("the board must be square, with a side of 5 to 20".into()),
            Command::Restart => Ok(self.begin_game(self.side()?)),
            Command::TakeBack(cell) => {
                let index = stones
                    .iter()
                    .position(|stone| stone.0 == cell)
                    .ok_or("there is no stone there")?;
                self.stones.remove(index);
                Ok("OK".into())
            }
            Command::Begin if !stones.is_empty() => Err("the game has begun already".into()),
            Command::Begin => self.play(stones, arrival, stop),
            Command::Turn(cell) => {
                stones.push((cell, false));
                self.play(stones, arrival, stop)
            }
            Command::Board { stones, .. } => self.play(stones, arrival, stop),
            Command::Swap2(cells) => self.swap2(&cells, arrival, stop),
            Command::ShowForbidden => self.forbidden(),
            _ => Ok(format!(
                r#"name="tictactoe", version="{}", author="the tictactoe project""#,
                env!("CARGO_PKG_VERSION")
            )),
        }
    }

    fn begin_game(&mut self, side: usize) -> String {
        (self.side, self.stones, self.engine) = (Some(side), Vec::new(), None);
        self.settings.begin_game();
        self.warm_up();
        "OK".into()
    }

    /// Builds the tables of the rules in force, before a clock runs.
    fn warm_up(&self) {
        if let (Ok(rules), Ok(mut engine)) = (self.settings.rules(), Engine::with_memory(0)) {
            engine.search(&Board::new(rules), Limits::new().nodes(0));
        }
    }

    /// Moves in the position with these stones, which then becomes the game.
    fn play(
        &mut self,
        mut stones: Vec<Stone>,
        arrival: Instant,
        stop: &dyn Fn() -> bool,
    ) -> Result<String, String> {
        let board = self.board(&stones)?;
        let (cell, message) = match last_resort(&board) {
            Some(cell) => (cell, "only forbidden points are left, which is a draw".into()),
            None => {
                let Report { best_move, depth, nodes, win_chance, .. } =
                    self.search(&board, arrival, 1, stop)?;
                let percent = 100.0 * win_chance;
                (best_move, format!("depth {depth} nodes {nodes} chance {percent:.1}%"))
            }
        };
        stones.push((cell, true));
        self.stones = stones;
        self.settings.charge(arrival.elapsed());
        Ok(format!("MESSAGE {message}\n{}", point(cell)))
    }

    fn swap2(
        &mut self,
        cells: &[Cell],
        arrival: Instant,
        stop: &dyn Fn() -> bool,
    ) -> Result<String, String> {
        if ![0, 3, 5].contains(&cells.len()) {
            return Err("SWAP2BOARD takes 0, 3 or 5 stones".into());
        }
        let mut board = self.board(&[])?;
        cells.iter().try_for_each(|&cell| board.play(cell)).map_err(|why| why.to_string())?;
        let added =
            swap2::decide(&board, &mut |board, lines| self.search(board, arrival, lines, stop))?;
        // The engine takes black if it swaps. Where the other side is still to choose, a manager
        // sends the whole board next, or else the engine has the stone that was placed last.
        let all = Vec::from_iter(cells.iter().chain(&added).copied());
        self.stones =
            (0..).zip(&all).map(|(index, &cell)| (cell, (all.len() - index) % 2 == 1)).collect();
        self.settings.charge(arrival.elapsed());
        Ok(if added.is_empty() {
            "SWAP".into()
        } else {
            Vec::from_iter(added.into_iter().map(point)).join(" ")
        })
    }

    fn search(
        &mut self,
        board: &Board,
        arrival: Instant,
        lines: usize,
        stop: &dyn Fn() -> bool,
    ) -> Result<Report, String> {
        let bytes = self.settings.table_bytes()?;
        self.engine = self.engine.take().filter(|engine| engine.1 == bytes);
        let (engine, _) = match &mut self.engine {
            Some(engine) => engine,
            none => {
                none.insert((Engine::with_memory(bytes).map_err(|why| why.to_string())?, bytes))
            }
        };
        engine.set_threads(self.settings.threads());
        let limits = self.settings.limits(arrival.elapsed()).lines(lines);
        Ok(engine.search_with(board, limits, |_| stop(), |_| ()).ok_or("the game is over")?)
    }

    /// Black's forbidden points in renju, whoever is to move.
    fn forbidden(&self) -> Result<String, String> {
        // Black has more stones, or with equal counts the first.
        let own = self.stones.iter().filter(|stone| stone.1).count();
        let owns_black = if 2 * own == self.stones.len() {
            self.stones.first().is_none_or(|first| first.1)
        } else {
            2 * own > self.stones.len()
        };
        let board = self.board(&[])?;
        let mut marks = Vec::from_iter(board.marks());
        for &(cell, is_own) in &self.stones {
            marks[cell.row() * board.side() + cell.column()] =
                Some(if is_own == owns_black { Mark::X } else { Mark::O });
        }
        let as_black = Board::from_marks_and_turn(board.rules(), board.side(), marks, Mark::X);
        let points = as_black
            .iter()
            .filter(|board| board.rules() == Rules::Renju)
            .flat_map(Board::forbidden_points);
        Ok(format!(
            "FORBID {}.",
            String::from_iter(points.map(|(cell, _)| format!(
                "{:02}{:02}",
                cell.column(),
                cell.row()
            )))
        ))
    }

    fn side(&self) -> Result<usize, String> {
        Ok(self.side.ok_or("no game has been started")?)
    }

    /// The position with the engine to move. It is black if it has at least half of the stones.
    fn board(&self, stones: &[Stone]) -> Result<Board, String> {
        let (side, own) = (self.side()?, stones.iter().filter(|stone| stone.1).count());
        let engine = if 2 * own >= stones.len() { Mark::X } else { Mark::O };
        let mut marks = vec![None; side * side];
        for &(cell, is_own) in stones {
            let place =
                marks.get_mut(cell.row() * side + cell.column()).filter(|_| cell.column() < side);
            let place = place.ok_or_else(|| format!("{} is off the board", point(cell)))?;
            if place.replace(if is_own { engine } else { engine.opponent() }).is_some() {
                return Err(format!("{} is taken", point(cell)));
            }
        }
        Board::from_marks_and_turn(self.settings.rules()?, side, marks, engine)
            .map_err(|why| why.to_string())
    }
}

/// An empty cell, if every one is forbidden. That is a draw, but the protocol has no way to pass,
/// and a manager that asks for a move here waits until it gets one.
fn last_resort(board: &Board) -> Option<Cell> {
    if board.outcome() != Some(Outcome::Draw) {
        return None;
    }
    board.forbidden_points().next().map(|(cell, _)| cell)
}

fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}
