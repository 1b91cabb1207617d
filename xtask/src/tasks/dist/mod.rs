//! `cargo xtask dist`: writes the page as a folder for any static host.

mod shrink;

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::wasm;
use crate::support::paths;

/// The page's files, by their path in a URL.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn run() -> Result<()> {
    let folder = paths::target("dist");
    let site = build()?;
    paths::remove(&folder)?;
    for (name, content) in site {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(&path, content).with_context(|| format!("cannot write {}", path.display()))?;
    }
    eprintln!("The page is ready in {}", folder.display());
    Ok(())
}

/// Builds the page in memory.
pub fn build() -> Result<Site> {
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

    join_and_compact(&mut site)?;

    // Any change to any file changes the service worker, which makes browsers fetch the new build.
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

fn join_and_compact(site: &mut Site) -> Result<()> {
    const JOINED: &str = "src/page/main.js";
    shrink::join_styles(site, "styles/page.css")?;

    let modules = shrink::imported_by(site, "src/main.js")?;
    let in_worker = shrink::imported_by(site, "src/engine/worker.js")?;
    let joined = shrink::join_modules(site, &modules)?;
    site.retain(|name, _| in_worker.contains(name) || !modules.contains(name));
    site.insert(JOINED.to_owned(), joined.into_bytes());
    fill(site, "index.html", "src/main.js", JOINED)?;

    for (name, content) in site {
        if [".js", ".css", ".html"].iter().any(|kind| name.ends_with(kind)) {
            *content = shrink::compact(str::from_utf8(content)?).into_bytes();
        }
    }
    Ok(())
}

fn text<'a>(site: &'a Site, name: &str) -> Result<&'a str> {
    Ok(str::from_utf8(site.get(name).with_context(|| format!("the page has no {name}"))?)?)
}

fn fill(site: &mut Site, name: &str, placeholder: &str, value: &str) -> Result<()> {
    let text = text(site, name)?;
    ensure!(text.contains(placeholder), "{name} has lost its placeholder `{placeholder}`");
    site.insert(name.to_owned(), text.replace(placeholder, value).into_bytes());
    Ok(())
}
