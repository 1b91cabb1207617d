//! The training loop as a whole, and its files.

use std::fs;
use std::sync::Arc;

use clap::Parser;
use tictactoe_engine::training::{self, NAT, Network};

use crate::learner::{Learner, Lesson, Weights};
use crate::record::Archive;
use crate::samples::Samples;
use crate::{Arguments, run, selfplay};

/// Trains until the folder has so many games, and gives the weights.
fn train(folder: &tempfile::TempDir, games: &str) -> Vec<u8> {
    train_with(folder, &["--games", games, "--generation", "20"])
}

fn train_with(folder: &tempfile::TempDir, flags: &[&str]) -> Vec<u8> {
    let always = ["train", "--folder", folder.path().to_str().unwrap(), "--nodes", "200"];
    run::run(&Arguments::parse_from(always.iter().chain(flags)).run).unwrap();
    fs::read(folder.path().join("network.bin")).unwrap()
}

#[test]
fn a_run_that_was_torn_off_goes_on_to_the_same_weights() {
    let [whole, torn] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (halfway, games) = (train(&torn, "20"), torn.path().join("games.txt"));
    fs::write(&games, fs::read_to_string(&games).unwrap() + "renju 15 h8 i").unwrap();
    let resumed = train(&torn, "40");
    assert!(resumed == train(&whole, "40") && resumed != halfway);

    let checkpoint = fs::read(whole.path().join("learner.bin")).unwrap();
    // Version 2 is too large to keep a sample of, so its header and its length are pinned.
    assert_eq!((&checkpoint[..5], checkpoint.len()), (&b"TTTL\x02"[..], 8189669));
    assert!(Weights::load(&checkpoint[..checkpoint.len() - 1]).is_err());
}

#[test]
fn games_from_one_position_all_begin_there_and_then_differ() {
    let folder = tempfile::tempdir().unwrap();
    train_with(&folder, &["--refine", "--from", "gomoku 11 f6 e5", "--games", "10"]);
    let games = fs::read_to_string(folder.path().join("games.txt")).unwrap();
    let games = std::collections::BTreeSet::from_iter(games.lines().skip(1));
    assert!(games.len() > 5 && games.iter().all(|game| game.starts_with("gomoku 11 f6 e5 ")));
    // They must not end up among the general games.
    assert!(Arguments::try_parse_from(["train", "--refine", "--from", "gomoku 11 f6"]).is_err());
}

#[test]
fn the_saved_sample_of_games_is_read_whole() {
    let (file, sample) =
        (tempfile::NamedTempFile::new().unwrap(), include_str!("../samples/games-2.txt"));
    fs::write(&file, sample).unwrap();
    let mut lines = Vec::new();
    Archive::open(file.path(), |record| lines.push(record.to_string())).unwrap();
    assert_eq!(lines, Vec::from_iter(sample.lines().skip(1)));
}

#[test]
fn a_folder_of_version_1_keeps_its_files_and_learns_from_its_games_again() {
    let games = include_str!("../samples/games-1.txt");
    let torn = format!("{games}renju h8 i");
    let files =
        [("games.txt", &*torn), ("learner.bin", "TTTL\x01..."), ("network.bin", "TTTN\x01...")];
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let weights = train(&folder, "0");
    assert!(weights != Weights::random().export() && weights == train(&folder, "0"));

    for (name, text) in files {
        assert_eq!(fs::read_to_string(folder.path().join("version-1").join(name)).unwrap(), text);
    }
    let mut lines = Vec::new();
    Archive::open(&folder.path().join("games.txt"), |record| lines.push(record.to_string()))
        .unwrap();
    assert_eq!(
        lines,
        Vec::from_iter(games.lines().skip(1).map(|line| line.replacen(' ', " 15 ", 1)))
    );
}

/// This holds the floating-point network to the engine's, and its gradient to the right direction.
#[test]
fn the_engine_plays_what_the_learner_has_learnt() {
    let (mut weights, mut all) = (Weights::random(), Samples::for_all_rules());
    let records =
        (0..4).map(|number| selfplay::play(&Network::built_in(), None, number, 300).unwrap());
    records.for_each(|record| all[record.rules as usize].add(&record));
    let mut losses = Vec::new();
    for passes in [0, 120] {
        let mut learner = Learner::new(&mut weights);
        learner.learn(&mut all, Lesson { passes, rate: 0.02, window: 1.0 });
        let learners = learner.test(&mut all).means();
        let network = Arc::new(Network::read(&weights.export()).unwrap());
        let mut errors = [Vec::new(), Vec::new()];
        for samples in &mut all {
            for sample in samples.all.clone() {
                let (position, mut moves) = (samples.position(sample), Vec::new());
                position.list_moves(&mut moves);
                let (evaluation, logits) = training::evaluate(network.clone(), position, &moves);
                let odds = Vec::from_iter(
                    logits.iter().map(|&logit| (f64::from(logit) / f64::from(NAT)).exp()),
                );
                let best = moves.iter().position(|&point| Some(point) == sample.best);
                errors[0].push(
                    (1.0 / (1.0 + (-f32::from(evaluation.score) / 256.0).exp()) - sample.value)
                        .powi(2),
                );
                errors[1]
                    .extend(best.map(|best| (odds.iter().sum::<f64>() / odds[best]).ln() as f32));
            }
        }
        let engines = errors.map(|all| f64::from(all.iter().sum::<f32>()) / all.len() as f64);
        assert!(
            (0..2).all(|i| (engines[i] - learners[i]).abs() < [0.005, 0.05][i]),
            "{engines:?} {learners:?}"
        );
        losses.push(engines);
    }
    assert!((0..2).all(|i| losses[1][i] < losses[0][i] / 2.0), "{losses:?}");
}

#[test]
fn a_learner_that_begins_from_some_weights_gives_them_back() {
    let stored = include_bytes!("../../tictactoe-engine/network.bin");
    assert!(Weights::import(&Network::built_in()).export() == stored);
}

#[test]
fn refining_plays_its_first_games_with_the_built_in_weights() {
    let games = ["1", "2"].map(|generation| {
        let folder = tempfile::tempdir().unwrap();
        train_with(&folder, &["--refine", "--games", "2", "--generation", generation]);
        ["games.txt", "learner.bin"].map(|name| fs::read(folder.path().join(name)).unwrap())
    });
    assert!(games[0] == games[1]);
}
