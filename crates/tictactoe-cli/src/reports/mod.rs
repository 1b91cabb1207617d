//! What commands print. Scripts rely on the JSON and CSV, so `tests/released` pins them.

mod analysis;
mod annotated;
mod claim;
mod counts;
mod csv;
mod odds;
mod puzzle;
mod rating;
mod review;
mod solution;
mod standing;

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use clap::ValueEnum;
use serde::{Serialize, Serializer};

pub use analysis::AnalysisReport;
pub use annotated::annotate;
pub use claim::ClaimReport;
pub use counts::CountsReport;
pub use odds::OddsReport;
pub use puzzle::PuzzleReport;
pub use review::ReviewReport;
pub use solution::SolutionReport;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
}

/// One result, in each format. Its JSON is what it serialises to.
pub trait Report: Serialize {
    fn text(&self, out: &mut impl Write) -> io::Result<()>;

    fn csv(&self, row: &mut csv::Row);
}

/// Prints reports to standard output. Nothing is sure to be written until a flush.
pub struct Printer {
    format: Format,
    out: BufWriter<StdoutLock<'static>>,
    is_first: bool,
}

impl Printer {
    pub fn new(format: Format) -> Self {
        Self { format, out: BufWriter::with_capacity(1 << 16, io::stdout().lock()), is_first: true }
    }

    /// Prints a command's only report.
    pub fn print_one(format: Format, report: &impl Report) -> io::Result<()> {
        let mut printer = Self::new(format);
        printer.print(report)?;
        printer.flush()
    }

    pub fn print(&mut self, report: &impl Report) -> io::Result<()> {
        let is_first = std::mem::take(&mut self.is_first);
        match self.format {
            Format::Text => {
                if !is_first {
                    writeln!(self.out)?;
                }
                report.text(&mut self.out)
            }
            Format::Json => {
                serde_json::to_writer(&mut self.out, report)?;
                writeln!(self.out)
            }
            Format::Csv => {
                if is_first {
                    writeln!(self.out, "{}", csv::header(report))?;
                }
                writeln!(self.out, "{}", csv::values(report))
            }
        }
    }

    /// Prints a bad row's message as JSON.
    pub fn print_error(&mut self, line: Option<u64>, message: &str) -> io::Result<()> {
        let [line, message] = [serde_json::to_string(&line)?, serde_json::to_string(message)?];
        writeln!(self.out, r#"{{"line":{line},"error":{message}}}"#)
    }

    pub fn print_text(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A labelled line of a text report. The reader knows these labels, so that reports read back.
fn note(out: &mut impl Write, label: &str, text: impl Display) -> io::Result<()> {
    writeln!(out, "{}", format!("{:<9} {text}", format!("{label}:")).trim_end())
}

/// Serialises as a list, without building one.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}
