//! The training loop. It plays games, and takes a lesson whenever they have grown by a third.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use tictactoe_engine::training::Network;

use crate::learner::{Learner, Lesson, Weights};
use crate::record::{Archive, Record};
use crate::samples::Samples;
use crate::{migration, parallel, selfplay};

/// One game in so many is never learnt from, and measures the loss.
const HELD_OUT: u64 = 50;
/// The lesson for random weights, the first for the built-in ones, and each one after those.
const FIRST_LESSON: Lesson = Lesson { passes: 2, rate: 0.008, window: 1.0 };
const REFINING_LESSON: Lesson = Lesson { passes: 3, rate: 0.0015, window: 1.0 };
const LATER_LESSON: Lesson = Lesson { passes: 3, rate: 0.005, window: 0.8 };
/// The built-in weights gain little from fewer games than this.
const GAMES_TO_REFINE: u64 = 100_000;
/// Games from one position are much alike, so a few teach something, and small lessons come often.
const GAMES_TO_SPECIALISE: u64 = 3_000;
const SPECIAL_LESSON: Lesson = Lesson { passes: 2, rate: 0.0012, window: 0.7 };

#[derive(clap::Args)]
pub struct Options {
    /// Where the games, the checkpoint and the newest network.bin are kept
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Stop once the folder holds this many games, and has learnt from them
    #[arg(long, default_value_t = 400_000)]
    games: u64,
    /// The games that are played between two saves
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    generation: u64,
    /// The nodes of a move [default: 1,000, rising to 6,000 as the games add up]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    nodes: Option<u64>,
    /// Begin from the built-in weights, in a folder that has none of its own
    #[arg(long)]
    refine: bool,
    /// Play every game from one position, such as "gomoku 11 f6", for a proof of it
    #[arg(long, value_name = "POSITION", value_parser = Record::parse, requires_all = ["refine", "folder"])]
    from: Option<Record>,
    /// The games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

/// The samples of all games so far.
struct Games {
    count: u64,
    learnt_from: Vec<Samples>,
    held_out: Vec<Samples>,
}

impl Games {
    fn add(&mut self, record: &Record) {
        self.count += 1;
        let is_held_out = self.count.is_multiple_of(HELD_OUT);
        let samples = if is_held_out { &mut self.held_out } else { &mut self.learnt_from };
        samples[record.rules as usize].add(record);
    }

    fn teach(&mut self, weights: &mut Weights, lesson: Lesson) {
        let (start, mut learner) = (Instant::now(), Learner::new(weights));
        let samples = learner.learn(&mut self.learnt_from, lesson);
        let speed = samples as f64 / start.elapsed().as_secs_f64();
        let [value, policy] = learner.test(&mut self.held_out).means();
        println!(
            "learnt from {samples} positions, {speed:.0} a second; \
             held-out loss: value {value:.5}, policy {policy:.4}"
        );
    }
}

pub fn run(options: &Options) -> Result<()> {
    let file = |name: &str| options.folder.join(name);
    let cannot_read = |name: &str| format!("cannot read {}", file(name).display());
    fs::create_dir_all(&options.folder).with_context(|| cannot_read(""))?;
    migration::migrate(&options.folder).with_context(|| cannot_read(""))?;
    let (mut weights, mut learnt) = match fs::read(file("learner.bin")) {
        Err(error) if error.kind() == ErrorKind::NotFound => match options.refine {
            true => (Weights::import(&Network::built_in()), 0),
            false => (Weights::random(), 0),
        },
        bytes => Weights::load(&bytes?).with_context(|| cannot_read("learner.bin"))?,
    };
    let [learnt_from, held_out] = [(); 2].map(|()| Samples::for_all_rules());
    let mut games = Games { count: 0, learnt_from, held_out };
    let archive = Archive::open(&file("games.txt"), |record| games.add(&record));
    let mut archive = archive.with_context(|| cannot_read("games.txt"))?;
    loop {
        let is_last = games.count >= options.games;
        let (due, lesson) = match (learnt, options.refine) {
            _ if options.from.is_some() => {
                (learnt + GAMES_TO_SPECIALISE.max(learnt / 4), SPECIAL_LESSON)
            }
            (0, false) => (0, FIRST_LESSON),
            (0, true) => (GAMES_TO_REFINE, REFINING_LESSON),
            _ => (learnt + learnt / 3, LATER_LESSON),
        };
        if games.count > learnt && (is_last || games.count >= due) {
            games.teach(&mut weights, lesson);
            learnt = games.count;
            replace(&file("learner.bin"), &weights.save(learnt))?;
        }
        let exported = weights.export();
        replace(&file("network.bin"), &exported)?;
        if is_last {
            println!("{} has learnt from {learnt} games", file("network.bin").display());
            return Ok(());
        }

        let network = Arc::new(Network::read(&exported).context("the new weights do not load")?);
        let (start, nodes) =
            (Instant::now(), options.nodes.unwrap_or((1000 + games.count / 30).min(6000)));
        let numbers = games.count..options.games.min(games.count + options.generation);
        // Seeded by the number alone, refining would repeat the openings that made the weights.
        let salt = BuildHasherDefault::<DefaultHasher>::new().hash_one(&exported);
        let play =
            |number: u64| selfplay::play(&network, options.from.as_ref(), number ^ salt, nodes);
        let records = parallel::map(numbers, options.threads, play)?;
        archive.add(&records)?;
        records.iter().for_each(|record| games.add(record));
        let moves: usize = records.iter().map(|record| record.moves.len()).sum();
        let speed = moves as f64 / start.elapsed().as_secs_f64();
        println!("{} games, at {nodes} nodes a move and {speed:.0} moves a second", games.count);
    }
}

/// Writes a file so that a kill leaves either the old one or the new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
