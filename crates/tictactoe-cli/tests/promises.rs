//! Command lines recorded from each release. They are never edited: if one fails, mend the command.
//!
//! A sample is `$ arguments` and then the output, where `*` is a number that may vary. Each run gets
//! [`INPUT`] on standard input. A later release may add JSON fields, and CSV columns at the end.

mod common;

use common::{run_with_input, words};
use serde_json::Value;

const INPUT: &str = "X.O/.O./..X\nXXX/OO./...\n";

/// Checks each line of each sample against the same line of what the program prints now.
fn check(samples: &str, format: &str, agree: impl Fn(&str, &str) -> bool) {
    let samples = Vec::from_iter(samples.split("$ ").skip(1));
    assert!(!samples.is_empty());
    for sample in samples {
        let (line, saved) = sample.trim_end().split_once('\n').unwrap();
        let printed = run_with_input(&words(&format!("{line} --format {format}")), INPUT).success();
        assert_eq!(printed.lines().count(), saved.lines().count(), "{line}");
        for (saved, printed) in saved.lines().zip(printed.lines()) {
            assert!(agree(saved, printed), "{line}\n  saved: {saved}\nprinted: {printed}");
        }
    }
}

fn json_agrees(saved: &Value, printed: &Value) -> bool {
    match (saved, printed) {
        (Value::Object(saved), _) => {
            saved.iter().all(|(key, old)| printed.get(key).is_some_and(|new| json_agrees(old, new)))
        }
        (Value::Array(saved), Value::Array(printed)) => {
            saved.len() == printed.len()
                && saved.iter().zip(printed).all(|(old, new)| json_agrees(old, new))
        }
        (_, Value::Number(_)) if saved == "*" => true,
        _ => saved == printed,
    }
}

#[test]
fn json_is_as_it_was() {
    let parse = |line: &str| serde_json::from_str(line).unwrap();
    check(include_str!("released/eed1290/json.txt"), "json", |old, new| {
        json_agrees(&parse(old), &parse(new))
    });
}

#[test]
fn csv_is_as_it_was() {
    check(include_str!("released/eed1290/csv.txt"), "csv", |saved, printed| {
        let mut printed = printed.split(',');
        let agree = |old, new: &str| old == new || old == "*" && new.parse::<f64>().is_ok();
        saved.split(',').all(|old| printed.next().is_some_and(|new| agree(old, new)))
    });
}

#[test]
fn exit_codes_are_as_they_were() {
    for sample in include_str!("released/eed1290/exits.txt").lines() {
        let (code, line) = sample.split_once(' ').unwrap();
        assert_eq!(run_with_input(&words(line), INPUT).code, code.parse().ok(), "{line}");
    }
}
