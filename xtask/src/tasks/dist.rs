//! `cargo xtask dist`: writes the page as a folder for any static host.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::wasm;
use crate::support::command::Run;
use crate::support::{node, paths};

/// The page's files, by their path in a URL.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn run() -> Result<()> {
    let folder = paths::target("dist");
    write(&with_service_worker(bundled(assemble()?)?)?, &folder)?;
    eprintln!("The page is ready in {}", folder.display());
    Ok(())
}

/// The page as it is written, with no bundling, and so with no need of Node.
pub fn unbundled() -> Result<Site> {
    with_service_worker(assemble()?)
}

/// The page's source and the builds of WebAssembly.
fn assemble() -> Result<Site> {
    let mut site = Site::new();
    add(&mut site, "", &paths::npm_package().join("www"))?;
    add(&mut site, "wasm/3x3/", &wasm::build_small()?)?;
    add(&mut site, "wasm/all/", &wasm::build_games()?)?;

    // This build is cached only when first used, perhaps after the host has moved on to the next
    // release. Under a name of its own, an old page can never get a newer one.
    let mut master = Site::new();
    add(&mut master, "", &wasm::build_package()?)?;
    master.remove(wasm::INLINE);
    let folder = format!("wasm/master-{}/", fingerprint(&master));
    site.extend(master.into_iter().map(|(name, content)| (format!("{folder}{name}"), content)));
    fill(&mut site, "src/engine/load.js", "wasm/master/", &folder)?;
    Ok(site)
}

/// Has esbuild join and minify the scripts and the styles.
fn bundled(mut site: Site) -> Result<Site> {
    let [source, output] = ["dist-source", "dist-bundled"].map(paths::target);
    write(&site, &source)?;
    paths::remove(&output)?;
    node::script("bundle")?.args([&source, &output]).run()?;

    site.retain(|name, _| !name.starts_with("src/") && !name.starts_with("styles/"));
    add(&mut site, "", &output)?;
    fill(&mut site, "index.html", "src/main.js", "src/page/main.js")?;
    Ok(site)
}

/// Any change to any file changes the service worker, which makes browsers fetch the new build.
fn with_service_worker(mut site: Site) -> Result<Site> {
    let files: Vec<_> = site.keys().filter(|name| *name != "service-worker.js").collect();
    let build = format!(r#"{{ id: "{}", files: {files:?} }}"#, fingerprint(&site));
    fill(&mut site, "service-worker.js", r#"{ id: "unbuilt", files: [""] }"#, &build)?;
    Ok(site)
}

fn fingerprint(site: &Site) -> String {
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Adds what a browser needs from `folder`, under `prefix`.
fn add(site: &mut Site, prefix: &str, folder: &Path) -> Result<()> {
    let entries = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| {
        let name = entry.file_name().to_string_lossy();
        !(name == "tests" || name.starts_with('.') || name.ends_with(".d.ts"))
    });
    for entry in entries {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            site.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn write(site: &Site, folder: &Path) -> Result<()> {
    paths::remove(folder)?;
    for (name, content) in site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn fill(site: &mut Site, name: &str, placeholder: &str, value: &str) -> Result<()> {
    let text = str::from_utf8(site.get(name).with_context(|| format!("the page has no {name}"))?)?;
    ensure!(text.contains(placeholder), "{name} has lost its placeholder `{placeholder}`");
    site.insert(name.to_owned(), text.replace(placeholder, value).into_bytes());
    Ok(())
}
