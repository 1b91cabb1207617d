//! `cargo xtask dist`: writes the page as a folder for any static host.

use std::collections::{BTreeMap, BTreeSet};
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
    add(&mut site, "wasm/master/", &wasm::build_package()?)?;

    join_styles(&mut site)?;

    // Without these the browser finds the modules one round trip at a time.
    let mut modules = BTreeSet::new();
    find_imports(&site, "src/main.js", &mut modules)?;
    let preloads: Vec<_> =
        modules.iter().map(|name| format!(r#"<link rel="modulepreload" href="{name}">"#)).collect();
    fill(&mut site, "index.html", "<!-- modules -->", &preloads.join("\n"))?;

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
            let content = if [".js", ".css", ".html"].iter().any(|kind| name.ends_with(kind)) {
                compact(&fs::read_to_string(entry.path())?).into_bytes()
            } else {
                fs::read(entry.path())?
            };
            site.insert(format!("{prefix}{name}"), content);
        }
    }
    Ok(())
}

/// Drops comments and indentation. Line numbers stay as they were.
///
/// This is no parser: no string in the page's source may hold `/*`, or span indented lines.
fn compact(source: &str) -> String {
    let lines = source.lines().map(str::trim);
    let trimmed: String =
        lines.flat_map(|line| [if line.starts_with("//") { "" } else { line }, "\n"]).collect();

    let mut code = String::new();
    let mut unread = trimmed.as_str();
    while let Some((before, rest)) = unread.split_once("/*")
        && let Some((comment, rest)) = rest.split_once("*/")
    {
        code.push_str(before);
        code.extend(comment.matches('\n'));
        unread = rest;
    }
    code + unread
}

/// Puts each style sheet in the place of its `@import`.
fn join_styles(site: &mut Site) -> Result<()> {
    const PAGE: &str = "styles/page.css";
    let imports = text(site, PAGE)?.to_owned();
    let mut joined = Vec::new();
    for name in imports.split('"').skip(1).step_by(2) {
        let sheet = site.remove(&format!("styles/{name}"));
        joined.extend(sheet.with_context(|| format!("{PAGE} imports {name}, which is missing"))?);
    }
    site.insert(PAGE.to_owned(), joined);
    Ok(())
}

/// Adds `module` and all that it imports at once to `found`. An `import()` is left for later.
fn find_imports(site: &Site, module: &str, found: &mut BTreeSet<String>) -> Result<()> {
    if !found.insert(module.to_owned()) {
        return Ok(());
    }
    for rest in text(site, module)?.split(r#" from "."#).skip(1) {
        let relative = format!(".{}", rest.split('"').next().unwrap_or_default());
        let mut path: Vec<_> = module.split('/').collect();
        path.pop();
        for part in relative.split('/') {
            match part {
                "." => {}
                ".." => drop(path.pop()),
                name => path.push(name),
            }
        }
        find_imports(site, &path.join("/"), found)?;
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
