//! `cargo xtask opponents`: what the bots cost from Python, and how ultimate's fares against OpenSpiel's.

use anyhow::Result;

use crate::support::command::Run;
use crate::support::figures::Manual;
use crate::support::python::Environment;

pub fn run(manual: &Manual) -> Result<()> {
    let tools = Environment::with_tools()?;
    tools.module(&["maturin", "develop", "--release"]).run()?;
    for name in ["bots", "ultimate"] {
        let table = tools.python().arg(format!("benches/{name}.py")).read()?;
        println!("{table}");
        manual.update_section(name, "opponents", &table)?;
    }
    Ok(())
}
