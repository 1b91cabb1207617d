//! `cargo xtask steps`: the Python package's steps a second, beside those of other libraries.

use anyhow::Result;

use crate::support::command::Run;
use crate::support::figures::Manual;
use crate::support::python::Environment;

pub fn run(manual: &Manual) -> Result<()> {
    let tools = Environment::with_tools()?;
    tools.install().arg("pgx~=2.6").run()?;
    tools.module(&["maturin", "develop", "--release"]).run()?;
    let mut benchmark = tools.python();
    benchmark.arg("benches/peers.py").env("PYGAME_HIDE_SUPPORT_PROMPT", "1");
    let table = benchmark.env("PYTHONUTF8", "1").read()?;
    println!("{table}");
    manual.update("steps", &table)
}
