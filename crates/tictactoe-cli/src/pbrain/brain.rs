//! The state of a game, and the reply to each command.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use tictactoe_core::gomoku::{Board, Cell, Rules};
use tictactoe_core::{Mark, Outcome};
use tictactoe_engine::{Engine, Limits, Report};

use crate::command::Command;
use crate::settings::Settings;
use crate::swap2::{self, Decision};
use crate::yixin;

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
            Command::ShowInfo => {
                self.settings.is_yixin = true;
                return Some(yixin::GREETING.into());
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
            Command::Begin => self.play(stones, 1, arrival, stop),
            Command::Turn(cell) => {
                stones.push((cell, false));
                self.play(stones, 1, arrival, stop)
            }
            Command::Board { stones, .. } => self.play(stones, 1, arrival, stop),
            Command::Swap2(cells) => self.swap2(&cells, arrival, stop),
            Command::Swap2Step(count) => {
                stones.truncate(count);
                if stones.len() < count {
                    return Err(format!("this step of swap2 needs {count} stones"));
                }
                let board = self.board(&stones)?;
                Ok(yixin::swap2(&swap2::decide(&board, &mut self.glances(stop))?, count))
            }
            Command::Lines(lines) => self.play(stones, lines, arrival, stop),
            Command::Balance(count) => {
                let (mut board, mut points) = (self.board(&stones)?, Vec::new());
                for _ in 0..count {
                    let (cell, _) = swap2::evenest(&board, &mut self.glances(stop))?;
                    board = swap2::after(&board, cell)?;
                    points.push(point(cell));
                }
                Ok(points.join(" "))
            }
            // Only a move ends the GUI's wait.
            Command::OtherOpening => {
                let reply = self.play(stones, 1, arrival, &|| true)?;
                Ok(format!(
                    "MESSAGE Soosyrv's opening is not played, so this is a plain move\n{reply}"
                ))
            }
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
        lines: usize,
        arrival: Instant,
        stop: &dyn Fn() -> bool,
    ) -> Result<String, String> {
        let board = self.board(&stones)?;
        let (cell, message) = match last_resort(&board) {
            Some(cell) => (cell, "only forbidden points are left, which is a draw".into()),
            None => {
                let limits = self.settings.limits(arrival.elapsed()).lines(lines);
                let is_watched = self.settings.is_yixin || lines > 1;
                let Report { best_move, depth, nodes, win_chance, .. } =
                    self.search(&board, limits, is_watched, stop)?;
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
        let decision = swap2::decide(&board, &mut self.glances(stop))?;
        let added = match decision {
            Decision::Black => Vec::new(),
            Decision::White => vec![
                self.search(&board, self.settings.limits(arrival.elapsed()), false, stop)?
                    .best_move,
            ],
            Decision::Place(cells) => cells,
        };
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

    /// The short searches that choose an opening.
    fn glances(
        &mut self,
        stop: &dyn Fn() -> bool,
    ) -> impl FnMut(&Board, usize) -> Result<Report, String> {
        let limits = self.settings.limits(Duration::ZERO).time(self.settings.opening_time());
        move |board, lines| self.search(board, limits.lines(lines), false, stop)
    }

    /// If it `is_watched`, each depth is printed as it ends.
    fn search(
        &mut self,
        board: &Board,
        limits: Limits,
        is_watched: bool,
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
        let show = |report: &Report| {
            // If the manager has gone, the reply will find that out.
            let _ = is_watched
                .then(|| writeln!(io::stdout(), "{}", yixin::progress(report, board.side())));
        };
        Ok(engine.search_with(board, limits, |_| stop(), show).ok_or("the game is over")?)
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

pub fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}
