//! The crates, as packages and from a git URL.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::{check_output, check_papers};
use crate::support::command::{Run, cargo, program, without_optimisation};
use crate::support::paths;
use crate::support::workspace::{self, VERSION};

/// A package's name and its `.crate` file.
pub type Crate = (String, PathBuf);

pub fn pack(output: &Path, scratch: &Path) -> Result<Vec<Crate>> {
    let mut packages = workspace::packages()?;
    packages.retain(workspace::Package::is_distributed);
    // A folder used before would hold an older core of the same version. The builds come later.
    let target = scratch.join("packaging");
    cargo()
        .args(["package", "--allow-dirty", "--no-verify", "--target-dir"])
        .arg(&target)
        .args(packages.iter().map(|package| format!("--package={}", package.name)))
        .run()?;
    let keep = |package: workspace::Package| {
        let file = format!("{}-{VERSION}.crate", package.name);
        fs::copy(target.join("package").join(&file), output.join(&file))?;
        Ok((package.name, output.join(file)))
    };
    packages.into_iter().map(keep).collect()
}

pub fn try_crates(crates: &[Crate], scratch: &Path) -> Result<()> {
    let unpacked = |name: &str| scratch.join(format!("{name}-{VERSION}"));
    let mut install = install_command(scratch);
    for (name, file) in crates {
        program("tar").arg("-xzf").arg(file).current_dir(scratch).run()?;
        check_papers(&unpacked(name))?;
        if name == "tictactoe-cli" {
            install.arg("--path").arg(unpacked(name));
        } else {
            // No registry has them, so the command is told where its libraries are.
            install.arg(format!("--config=patch.crates-io.{name}.path={:?}", unpacked(name)));
        }
    }
    try_command("its package", &mut install, scratch)?;
    try_library("its package", &format!("path = {:?}", unpacked("tictactoe-core")), scratch)
}

pub fn try_git(scratch: &Path) -> Result<()> {
    // A repository of the files as they are now, so that changes not yet committed are tried too.
    let repository = scratch.join("tictactoe.git");
    program("git").args(["init", "--quiet", "--bare"]).arg(&repository).run()?;
    let git = |args: &[&str]| {
        let mut git = program("git");
        git.env("GIT_DIR", &repository).env("GIT_WORK_TREE", paths::root());
        git.env_remove("GIT_INDEX_FILE");
        git.args(["-c", "user.name=xtask", "-c", "user.email=xtask@example.invalid"])
            .args(args)
            .run()
    };
    git(&["add", "--all"])?;
    git(&["commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Snapshot"])?;

    let path = repository.to_string_lossy().replace('\\', "/");
    let url = format!("file:///{}", path.trim_start_matches('/'));
    let mut install = install_command(scratch);
    try_command("git", install.args(["--locked", "--git", &url, "tictactoe-cli"]), scratch)?;
    try_library("git", &format!("git = {url:?}"), scratch)
}

/// Cargo as a user runs it, except that the builds are quick and share their dependencies.
fn outside_cargo(scratch: &Path) -> Command {
    let mut command = without_optimisation(cargo());
    command.current_dir(scratch).env("CARGO_TARGET_DIR", scratch.join("target"));
    command
}

fn install_command(scratch: &Path) -> Command {
    let mut command = outside_cargo(scratch);
    command.args(["install", "--quiet", "--force", "--root"]).arg(scratch);
    command
}

fn try_command(source: &str, install: &mut Command, scratch: &Path) -> Result<()> {
    install.run()?;
    let mut tictactoe = program(scratch.join("bin").join("tictactoe"));
    tictactoe.args(["solve", "--game", "4,3,3", "--format", "json"]).current_dir(scratch);
    check_output(&format!("the command, from {source}"), &tictactoe.read()?, r#""value":"win""#)
}

/// Builds and runs one of the examples as a crate of its own.
fn try_library(source: &str, dependency: &str, scratch: &Path) -> Result<()> {
    let folder = scratch.join("user");
    paths::remove(&folder)?;
    fs::create_dir_all(folder.join("src"))?;
    fs::copy(paths::root().join("examples/searches.rs"), folder.join("src/main.rs"))?;
    let manifest = format!(
        "[package]\nname = \"user\"\nedition = \"2024\"\n\n\
         [dependencies]\ntictactoe-core = {{ {dependency} }}\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest)?;
    let output =
        outside_cargo(scratch).args(["run", "--quiet", "--release"]).current_dir(folder).read()?;
    check_output(&format!("the library, from {source}"), &output, "549946 nodes")
}
