//! The training loop as a whole, and its files.

use std::fs;
use std::sync::Arc;

use clap::Parser;
use tictactoe_core::gomoku::Rules;
use tictactoe_engine::training::{self, NAT, Network};

use crate::learner::Learner;
use crate::record::Archive;
use crate::samples::Samples;
use crate::{Arguments, Random, run, selfplay};

#[test]
fn a_run_that_was_torn_off_goes_on_to_the_same_weights() {
    let train = |folder: &tempfile::TempDir, games: &str| {
        let path = folder.path().to_str().unwrap();
        let flags =
            ["train", "--folder", path, "--games", games, "--generation", "20", "--nodes", "200"];
        run::run(&Arguments::parse_from(flags).run).unwrap();
        fs::read(folder.path().join("network.bin")).unwrap()
    };
    let [whole, torn] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (halfway, games) = (train(&torn, "20"), torn.path().join("games.txt"));
    fs::write(&games, fs::read_to_string(&games).unwrap() + "renju h8 i").unwrap();
    let resumed = train(&torn, "40");
    assert!(resumed == train(&whole, "40") && resumed != halfway);

    let checkpoint = fs::read(whole.path().join("learner.bin")).unwrap();
    // Version 1 is too large to keep a sample of, so its header and its length are pinned.
    assert_eq!((&checkpoint[..5], checkpoint.len()), (&b"TTTL\x01"[..], 5_442_285));
    assert!(Learner::load(&checkpoint[..checkpoint.len() - 1]).is_err());
}

#[test]
fn the_saved_sample_of_games_is_read_whole() {
    let (file, sample) =
        (tempfile::NamedTempFile::new().unwrap(), include_str!("../samples/games-1.txt"));
    fs::write(&file, sample).unwrap();
    let mut lines = Vec::new();
    Archive::open(file.path(), |record| lines.push(record.to_string())).unwrap();
    assert_eq!(lines, Vec::from_iter(sample.lines().skip(1)));
}

/// This holds the floating-point network to the engine's, and its gradient to the right direction.
#[test]
fn the_engine_plays_what_the_learner_has_learnt() {
    let (mut learner, mut samples) = (Learner::new(), Samples::new(Rules::Freestyle));
    let records = (0..4).map(|number| selfplay::play(&Network::built_in(), number, 300).unwrap());
    records
        .filter(|record| record.rules == Rules::Freestyle)
        .for_each(|record| samples.add(&record));
    let mut errors = Vec::new();
    for steps in [0, 160] {
        (0..steps).for_each(|_| learner.step(Rules::Freestyle, &mut samples, usize::MAX));
        let (network, mut random) = (
            Arc::new(Network::read(&learner.export()).unwrap()),
            <Random as rand::SeedableRng>::seed_from_u64(0),
        );
        let (mut value, mut policy) = (0.0, 0.0);
        for _ in 0..50 {
            let ((sample, position), mut moves) =
                (samples.draw(usize::MAX, &mut random), Vec::new());
            position.list_moves(&mut moves);
            let (score, logits) = training::evaluate(network.clone(), position, &moves);
            let odds =
                Vec::from_iter(logits.iter().map(|&logit| (logit as f32 / NAT as f32).exp()));
            let best = moves.iter().position(|&point| Some(point) == sample.best);
            value += (1.0 / (1.0 + (-score as f32 / 256.0).exp()) - sample.value).powi(2);
            policy += best.map_or(0.0, |best| (odds.iter().sum::<f32>() / odds[best]).ln());
        }
        errors.push([value, policy]);
    }
    assert!((0..2).all(|i| errors[1][i] < errors[0][i] / 2.0), "{errors:?}");
}

#[test]
fn a_learner_that_begins_from_some_weights_gives_them_back() {
    let stored = include_bytes!("../../tictactoe-engine/network.bin");
    assert!(Learner::from_network(&Network::built_in()).export() == stored);
}
