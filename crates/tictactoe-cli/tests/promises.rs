//! Command lines recorded from each release. If one fails, mend the command: only a break that
//! `CHANGELOG.md` lists may change them.
//!
//! A sample is `$ arguments` and then the output, where `*` is a number that may vary. Each run gets
//! [`INPUT`] on standard input. A later release may add JSON fields, and CSV columns at the end.

mod common;

use common::{run_with_input, words};
use serde_json::Value;

const INPUT: &str = "X.O/.O./..X\nXXX/OO./...\n";

/// The file of this name from every release, one after another.
fn recorded(name: &str) -> String {
    let read = |release| std::fs::read_to_string(format!("tests/released/{release}/{name}.txt"));
    ["eed1290", "3975241"].map(|release| read(release).unwrap()).concat()
}

/// Checks each line of each sample against the same line of what the program prints now.
fn check(format: &str, agree: impl Fn(&str, &str) -> bool) {
    let samples = recorded(format);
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
    check("json", |old, new| json_agrees(&parse(old), &parse(new)));
}

#[test]
fn csv_is_as_it_was() {
    check("csv", |saved, printed| {
        let mut printed = printed.split(',');
        let agree = |old, new: &str| old == new || old == "*" && new.parse::<f64>().is_ok();
        saved.split(',').all(|old| printed.next().is_some_and(|new| agree(old, new)))
    });
}

#[test]
fn exit_codes_are_as_they_were() {
    for sample in recorded("exits").lines() {
        let (code, line) = sample.split_once(' ').unwrap();
        assert_eq!(run_with_input(&words(line), INPUT).code, code.parse().ok(), "{line}");
    }
}
