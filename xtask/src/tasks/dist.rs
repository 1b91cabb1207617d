//! `cargo xtask dist`: writes the page as a folder for any static host.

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
    add(&mut site, "wasm/all/", &wasm::build_package()?)?;

    // Without these the browser finds the modules one round trip at a time.
    let modules = site.keys().filter(|name| name.starts_with("src/") && name.ends_with(".js"));
    let preloads: Vec<_> =
        modules.map(|name| format!(r#"<link rel="modulepreload" href="{name}">"#)).collect();
    fill(&mut site, "index.html", "<!-- modules -->", &preloads.join("\n"))?;

    // Any change to any file changes the service worker, which makes browsers fetch the new build.
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    let files: Vec<_> = site.keys().filter(|name| *name != "service-worker.js").collect();
    let build = format!(r#"{{ id: "{:016x}", files: {files:?} }}"#, hasher.finish());
    fill(&mut site, "service-worker.js", r#"{ id: "unbuilt", files: [""] }"#, &build)?;
    Ok(site)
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
            let content = if name.ends_with(".js") {
                without_jsdoc(&fs::read_to_string(entry.path())?).into_bytes()
            } else {
                fs::read(entry.path())?
            };
            site.insert(format!("{prefix}{name}"), content);
        }
    }
    Ok(())
}

/// The types are for `tsc`, and would be a tenth of the download. Line numbers stay as they were.
fn without_jsdoc(mut source: &str) -> String {
    let mut kept = String::new();
    while let Some((code, rest)) = source.split_once("/**")
        && let Some((comment, rest)) = rest.split_once("*/")
    {
        kept.push_str(code);
        kept.extend(comment.matches('\n'));
        source = rest;
    }
    kept + source
}

fn fill(site: &mut Site, name: &str, placeholder: &str, value: &str) -> Result<()> {
    let file = site.get_mut(name).with_context(|| format!("the page has no {name}"))?;
    let text = str::from_utf8(file)?;
    ensure!(text.contains(placeholder), "{name} has lost its placeholder `{placeholder}`");
    *file = text.replace(placeholder, value).into_bytes();
    Ok(())
}
