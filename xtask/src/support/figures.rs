//! Writing measurements for people, and into the manual.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::command::{Run, program};
use super::paths;

/// The option of every task whose table is in the manual.
#[derive(Debug, clap::Args)]
pub struct Manual {
    /// Also put the result in the manual
    #[arg(long)]
    pub write: bool,
}

impl Manual {
    /// If asked to, replaces what stands between the page's `<!-- task -->` and `<!-- /task -->`.
    pub fn update(&self, task: &str, table: &str) -> Result<()> {
        self.update_section(task, task, table)
    }

    /// The same, where the section has another name than the words that run the `task`.
    pub fn update_section(&self, section: &str, task: &str, table: &str) -> Result<()> {
        if !self.write {
            return Ok(());
        }
        let page = fs::read_to_string(path("speed.md"))?;
        let (before, _, after) = self::section(&page, section)?;
        let source = format!("From `cargo xtask {task} --write`, on {}.", machine()?);
        let page = format!("{before}\n{}\n\n{source}\n{after}", table.trim_end());
        Ok(fs::write(path("speed.md"), page)?)
    }
}

/// The page up to and with `<!-- name -->`, what follows, and the rest from `<!-- /name -->`.
pub fn section<'a>(page: &'a str, name: &str) -> Result<(&'a str, &'a str, &'a str)> {
    let (open, close) = (format!("<!-- {name} -->"), format!("<!-- /{name} -->"));
    let lost = || format!("the manual has lost its {open} and {close}");
    let (before, rest) = page.split_at(page.find(&open).with_context(lost)? + open.len());
    let (inside, after) = rest.split_at(rest.find(&close).with_context(lost)?);
    Ok((before, inside, after))
}

/// A file of the manual.
pub fn path(name: &str) -> PathBuf {
    paths::root().join("docs").join(name)
}

fn machine() -> Result<String> {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let processor = model.map_or(std::env::consts::ARCH, |(_, name)| name);
    let cores = match std::thread::available_parallelism()?.get() {
        1 => "one core".to_owned(),
        count => format!("{count} cores"),
    };
    let rustc = program("rustc").arg("--version").read()?;
    let rustc = rustc.split(" (").next().unwrap_or_default();
    Ok(format!("{cores} of {processor} with {rustc}"))
}

/// A Markdown table, padded so that it reads in a terminal too. Numbers are set to the right.
pub fn table<const N: usize>(
    header: [&str; N],
    body: impl IntoIterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = [header.map(String::from)].into_iter().chain(body).collect();
    let column = |at: usize| rows.iter().map(move |row| &row[at]);
    let layout = std::array::from_fn::<_, N, _>(|at| {
        let is_numeric = column(at).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        (column(at).map(|cell| cell.chars().count()).fold(3, usize::max), at > 0 && is_numeric)
    });
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(&layout).map(|(cell, &(width, right))| match right {
            true => format!("{cell:>width$}"),
            false => format!("{cell:width$}"),
        });
        format!("| {} |\n", cells.collect::<Vec<_>>().join(" | "))
    };
    let rule = layout.map(|(width, right)| format!("{:->width$}", if right { ":" } else { "" }));
    [&rows[0], &rule].into_iter().chain(&rows[1..]).map(line).collect()
}

/// Three significant figures, or all that are before the point, with commas between thousands.
pub fn number(value: f64) -> String {
    match value {
        ..10.0 => format!("{value:.2}"),
        ..100.0 => format!("{value:.1}"),
        _ => count(value.round() as u64),
    }
}

pub fn count(value: u64) -> String {
    match value {
        ..1_000 => value.to_string(),
        _ => format!("{},{:03}", count(value / 1_000), value % 1_000),
    }
}

pub fn time(nanoseconds: f64) -> String {
    let units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")];
    let (size, unit) = units.into_iter().find(|unit| nanoseconds >= unit.0).unwrap_or((1.0, "ns"));
    format!("{} {unit}", number(nanoseconds / size))
}
