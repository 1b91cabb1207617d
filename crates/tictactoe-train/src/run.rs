//! The training loop. Each generation plays some games, learns from the recent ones, and saves.

use std::fs;
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng};
use tictactoe_core::gomoku::Rules;
use tictactoe_engine::training::Network;

use crate::learner::{BATCH, Learner, Loss};
use crate::record::Archive;
use crate::samples::Samples;
use crate::{Random, parallel, selfplay};

/// How often each sample is learnt from, on average.
const REUSE: usize = 7;
/// The newest share of the samples, from which batches are drawn.
const WINDOW: f64 = 0.6;
/// The share of the learning rate with which weights that are good already go on.
const REFINING: f32 = 0.35;

#[derive(clap::Args)]
pub struct Options {
    /// Where the games, the checkpoint and the newest network.bin are kept
    #[arg(long, default_value = "target/training")]
    folder: PathBuf,
    /// Stop once the folder holds this many games
    #[arg(long, default_value_t = 400_000)]
    games: u64,
    /// The games of a generation
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    generation: u64,
    /// The nodes of a move [default: 1,000, rising to 6,000 as the games add up]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
    nodes: Option<u64>,
    /// Begin from the built-in weights, and learn more gently. Give it again when going on
    #[arg(long)]
    refine: bool,
    /// The games to play at once [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

pub fn run(options: &Options) -> Result<()> {
    let file = |name: &str| options.folder.join(name);
    let cannot_read = |name: &str| format!("cannot read {}", file(name).display());
    fs::create_dir_all(&options.folder).with_context(|| cannot_read(""))?;
    let mut learner = match fs::read(file("learner.bin")) {
        Err(error) if error.kind() == ErrorKind::NotFound => match options.refine {
            true => Learner::from_network(&Network::built_in()),
            false => Learner::new(),
        },
        bytes => Learner::load(&bytes?).with_context(|| cannot_read("learner.bin"))?,
    };
    learner.rate *= if options.refine { REFINING } else { 1.0 };
    let mut samples = Vec::from_iter(Rules::ALL.iter().copied().map(Samples::new));
    let mut games = 0;
    let archive = Archive::open(&file("games.txt"), |record| {
        samples[record.rules as usize].add(&record);
        games += 1;
    });
    let mut archive = archive.with_context(|| cannot_read("games.txt"))?;
    loop {
        let start = Instant::now();
        catch_up(&mut learner, &mut samples);
        let weights = learner.export();
        replace(&file("learner.bin"), &learner.save())?;
        replace(&file("network.bin"), &weights)?;
        if games >= options.games {
            println!("{} has learnt from {games} games", file("network.bin").display());
            return Ok(());
        }

        let learning = start.elapsed();
        let network = Arc::new(Network::read(&weights).context("the new weights do not load")?);
        let nodes = options.nodes.unwrap_or((1000 + games / 30).min(6000));
        let numbers = games..options.games.min(games + options.generation);
        let records =
            parallel::map(numbers, options.threads, |n| selfplay::play(&network, n, nodes))?;
        archive.add(&records)?;
        games += records.len() as u64;

        let freestyle = &mut samples[Rules::Freestyle as usize];
        let (known, seen) = (freestyle.len(), test(&mut learner, freestyle, freestyle.len() / 20));
        records.iter().for_each(|record| samples[record.rules as usize].add(record));
        let freestyle = &mut samples[Rules::Freestyle as usize];
        let unseen = test(&mut learner, freestyle, freestyle.len() - known);
        println!(
            "{games} games, {} samples, {nodes} nodes a move; {:.0?} playing, {learning:.0?} \
             learning; loss on new games: {unseen}; on known ones: {seen}",
            samples.iter().map(Samples::len).sum::<usize>(),
            start.elapsed() - learning,
        );
    }
}

/// Takes the steps that the samples are due. Each batch is of one rule set.
fn catch_up(learner: &mut Learner, samples: &mut [Samples]) {
    let total: usize = samples.iter().map(Samples::len).sum();
    let mut random = Random::seed_from_u64(learner.steps());
    while learner.steps() < (total * REUSE / BATCH) as u64 {
        let mut ticket = random.random_range(0..total);
        for (&rules, samples) in Rules::ALL.iter().zip(&mut *samples) {
            if ticket < samples.len() {
                learner.step(rules, samples, (samples.len() as f64 * WINDOW) as usize);
                break;
            }
            ticket -= samples.len();
        }
    }
}

/// The loss on the newest `window` of the freestyle samples.
fn test(learner: &mut Learner, samples: &mut Samples, window: usize) -> Loss {
    let mut loss = Loss::default();
    for seed in 0..window.div_ceil(BATCH).min(64) {
        loss += learner.test(Rules::Freestyle, samples, window, seed as u64);
    }
    loss
}

/// Writes a file so that a kill leaves either the old one or the new.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
