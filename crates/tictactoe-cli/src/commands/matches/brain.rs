//! Another program as a player, through the Gomocup protocol, which calls it a brain.

use std::io::{BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use tictactoe_games::{Game, Move, Variant};
use tictactoe_reader::{excerpt, gomocup, quote};

use crate::args::Effort;
use crate::failure::{Failure, Result};

const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// How long past its time a brain may answer, and how long it may take to start.
const GRACE: Duration = Duration::from_secs(3);
const START_TIME: Duration = Duration::from_secs(10);
/// What a brain is told where only nodes limit it.
const LONG_TIME: Duration = Duration::from_secs(3600);
const LONGEST_LINE: usize = 4096;

pub struct Brain {
    path: PathBuf,
    /// What it is sent when it starts.
    greeting: String,
    time: Duration,
    process: Option<Process>,
}

impl Brain {
    pub fn new(path: &Path, variant: Variant, effort: &Effort) -> Result<Self> {
        let rule = gomocup::number_of(variant).ok_or_else(|| {
            Failure::Usage("engine:PATH plays gomoku, gomoku-standard, renju and caro only".into())
        })?;
        // In the protocol, 0 nodes are no limit.
        let time = match (effort.time, effort.nodes) {
            (_, Some(0)) => Duration::ZERO,
            (Some(time), _) => time.min(LONG_TIME),
            (None, Some(_)) => LONG_TIME,
            (None, None) => DEFAULT_TIME,
        };
        let mut greeting =
            format!("START {}\nINFO rule {rule}\nINFO thread_num 1\n", variant.size().0);
        greeting += &format!(
            "INFO timeout_turn {}\nINFO timeout_match 0\nINFO time_left 2147483647\n",
            time.as_millis()
        );
        greeting.extend(effort.nodes.map(|nodes| format!("INFO max_node {nodes}\n")));
        Ok(Self { path: path.into(), greeting, time, process: None })
    }

    /// Each game gets a new process, so that none is touched by the one before.
    pub fn begin_game(&mut self) -> Result {
        self.process = None;
        let started =
            Process::start(&self.path).map_err(|why| why.to_string()).and_then(|mut process| {
                match process.ask(&self.greeting, START_TIME, &|_| false)? {
                    reply if reply.eq_ignore_ascii_case("OK") => Ok(process),
                    reply => Err(format!("it answered START with {}", quote(&reply))),
                }
            });
        let name = excerpt(&self.path.to_string_lossy(), 200);
        self.process = Some(started.map_err(|why| Failure::cannot(&format!("start {name}"), why))?);
        Ok(())
    }

    /// Its move, or why it has none.
    pub fn choose(&mut self, game: &Game, stop: crate::watch::Stop<'_>) -> Result<Move, String> {
        let (variant, marks) = (game.variant(), game.board().marks());
        let placed =
            variant.cells().zip(game.start().marks()).filter_map(|(cell, mark)| mark.map(|_| cell));
        let stones = placed.chain(game.moves()).map(|cell| {
            let ((column, row), is_own) =
                (cell.column_and_row(), marks[cell.target()] == Some(game.turn()));
            format!("{column},{row},{}\n", if is_own { 1 } else { 2 })
        });
        let question = format!("BOARD\n{}DONE\n", String::from_iter(stones));
        let (process, time) =
            (self.process.as_mut().ok_or("it is not running")?, self.time + GRACE);
        let mut reply = process.ask(&question, time, stop)?;
        // A brain that only suggests a move waits to be told to play it.
        if let Some(point) = reply.to_ascii_uppercase().strip_prefix("SUGGEST") {
            reply = process.ask(&format!("PLAY {}\n", point.trim()), GRACE, stop)?;
        }
        let point = reply
            .split_once(',')
            .and_then(|(x, y)| variant.cell(x.trim().parse().ok()?, y.trim().parse().ok()?));
        point.ok_or_else(|| format!("it answered {}", quote(&reply)))
    }
}

struct Process {
    child: Child,
    replies: Receiver<String>,
}

impl Process {
    fn start(path: &Path) -> std::io::Result<Self> {
        let mut child = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let (output, (sender, replies)) = (child.stdout.take(), mpsc::sync_channel(64));
        let process = Self { child, replies };
        thread::Builder::new().spawn(move || {
            let mut bytes = BufReader::new(output?).bytes().map_while(Result::ok).peekable();
            while bytes.peek().is_some() {
                // A line may end in CR, LF or both.
                let line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte));
                let line = Vec::from_iter(
                    line.enumerate().filter(|it| it.0 < LONGEST_LINE).map(|it| it.1),
                );
                let line = String::from_utf8_lossy(&line).trim().to_owned();
                let is_chatter = ["MESSAGE", "DEBUG", "UNKNOWN", "INFO"]
                    .iter()
                    .any(|word| line.to_ascii_uppercase().starts_with(word));
                if !is_chatter && !line.is_empty() {
                    sender.send(line).ok()?;
                }
            }
            Some(())
        })?;
        Ok(process)
    }

    fn ask(
        &mut self,
        question: &str,
        time: Duration,
        stop: crate::watch::Stop<'_>,
    ) -> Result<String, String> {
        let input = self.child.stdin.as_mut().ok_or("it has no input")?;
        input.write_all(question.replace('\n', "\r\n").as_bytes()).map_err(|_| "it has ended")?;
        let start = Instant::now();
        while start.elapsed() < time && !stop(0) {
            match self.replies.recv_timeout(Duration::from_millis(10)) {
                Err(RecvTimeoutError::Timeout) => {}
                reply => return reply.map_err(|_| "it has ended".into()),
            }
        }
        Err(format!("it gave no answer in {:.1} s", time.as_secs_f64()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended already, so none of this can be relied on to succeed.
        let _ = self.child.stdin.take().map(|mut input| input.write_all(b"END\r\n"));
        let _ = self.replies.recv_timeout(Duration::from_millis(200));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
