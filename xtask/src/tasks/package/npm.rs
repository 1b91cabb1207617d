//! The npm tarball.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{PAPERS, check_output, check_papers};
use crate::support::command::{Run, program};
use crate::support::{node, paths};
use crate::tasks::wasm;

const NAME: &str = "tictactoe-wasm";

pub fn pack(output: &Path, scratch: &Path) -> Result<PathBuf> {
    wasm::build_package()?;
    // npm follows no links, so the package is unpacked, given its papers and packed again.
    let bare = npm_pack(&paths::npm_package(), scratch)?;
    program("tar").arg("-xzf").arg(bare).current_dir(scratch).run()?;
    let unpacked = scratch.join("package");
    for name in PAPERS.into_iter().filter(|name| !unpacked.join(name).exists()) {
        fs::copy(paths::root().join(name), unpacked.join(name))?;
    }
    node::npm()?.args(["pkg", "set", "files[]=LICENSE-*"]).current_dir(&unpacked).run()?;
    npm_pack(&unpacked, output)
}

fn npm_pack(package: &Path, destination: &Path) -> Result<PathBuf> {
    let mut npm = node::npm()?;
    npm.args(["pack", "--silent", "--pack-destination"]).arg(destination).current_dir(package);
    Ok(destination.join(npm.read()?))
}

pub fn try_tarball(tarball: &Path, scratch: &Path) -> Result<()> {
    let folder = scratch.join("node-user");
    fs::create_dir(&folder)?;
    fs::write(folder.join("package.json"), "{}")?;
    let mut npm = node::npm()?;
    npm.args(["install", "--no-audit", "--no-fund"]).arg(tarball).current_dir(&folder).run()?;
    check_papers(&folder.join("node_modules").join(NAME))?;

    let script = format!("import {{ count }} from '{NAME}'; console.log(count().nodes);");
    let mut node = program("node");
    node.args(["--input-type=module", "--eval", &script]).current_dir(folder);
    check_output("the JavaScript package, from its tarball", &node.read()?, "549946")
}
