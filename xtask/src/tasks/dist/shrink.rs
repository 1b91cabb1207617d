//! Makes the page's source smaller to download. Joined files compress far better than single ones.
//!
//! Nothing here parses. It relies on the formatter, and on no string holding `/*` or a line break.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};

use super::{Site, text};

/// Drops comments, indentation and blank lines.
pub fn compact(source: &str) -> String {
    let lines: Vec<_> = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let lines = lines.join("\n");

    let mut code = String::new();
    let mut unread = lines.as_str();
    while let Some((before, rest)) = unread.split_once("/*")
        && let Some((_comment, rest)) = rest.split_once("*/")
    {
        code.push_str(before);
        unread = rest;
    }
    code.push_str(unread);
    let lines = code.lines().map(str::trim).filter(|line| !line.is_empty());
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// Puts each style sheet that `page` imports in the place of its `@import`.
pub fn join_styles(site: &mut Site, page: &str) -> Result<()> {
    let imports = text(site, page)?.to_owned();
    let mut joined = Vec::new();
    for name in imports.split('"').skip(1).step_by(2) {
        let sheet = site.remove(&resolve(page, name));
        joined.extend(sheet.with_context(|| format!("{page} imports {name}, which is missing"))?);
    }
    site.insert(page.to_owned(), joined);
    Ok(())
}

/// `entry` and all that it imports, each after its own imports. An `import()` is not followed.
pub fn imported_by(site: &Site, entry: &str) -> Result<Vec<String>> {
    fn visit(site: &Site, module: &str, above: &[&str], order: &mut Vec<String>) -> Result<()> {
        if above.contains(&module) {
            bail!("{module} imports itself, through {}", above.join(", "));
        }
        if order.iter().all(|seen| seen != module) {
            for path in split_imports(text(site, module)?).0 {
                visit(site, &resolve(module, path), &[above, &[module]].concat(), order)?;
            }
            order.push(module.to_owned());
        }
        Ok(())
    }
    let mut order = Vec::new();
    visit(site, entry, &[], &mut order)?;
    Ok(order)
}

/// One module that does the work of `modules`, for a folder beside theirs. They come to share a
/// scope, so their top-level names must differ.
pub fn join_modules(site: &Site, modules: &[String]) -> Result<String> {
    let mut declared = BTreeMap::new();
    let mut joined = String::new();
    for module in modules {
        let folder = module.rsplit('/').nth(1).unwrap_or_default();
        for line in split_imports(text(site, module)?).1.lines() {
            let line = line.strip_prefix("export ").unwrap_or(line);
            if let Some(name) = top_level_name(line)
                && let Some(other) = declared.insert(name, module)
            {
                bail!("{other} and {module} both declare `{name}`: rename one");
            }
            joined += &line.replace(r#"("./"#, &format!(r#"("../{folder}/"#));
            joined.push('\n');
        }
    }
    Ok(joined)
}

/// The paths that a module imports, and the code that follows its imports.
fn split_imports(mut source: &str) -> (Vec<&str>, &str) {
    let mut paths = Vec::new();
    while let Some(start) = source
        .match_indices("import {")
        .find_map(|(at, _)| (at == 0 || source[..at].ends_with('\n')).then_some(at))
        && let Some((statement, rest)) = source[start..].split_once(';')
    {
        paths.extend(statement.split('"').nth(1));
        source = rest;
    }
    (paths, source)
}

fn top_level_name(line: &str) -> Option<&str> {
    let keywords = ["const ", "let ", "class ", "function ", "async function "];
    let rest = keywords.iter().find_map(|keyword| line.strip_prefix(keyword))?;
    rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().filter(|name| !name.is_empty())
}

/// The file that `relative` names, as seen from `file`.
fn resolve(file: &str, relative: &str) -> String {
    let mut path: Vec<_> = file.split('/').collect();
    path.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => path.truncate(path.len().saturating_sub(1)),
            name => path.push(name),
        }
    }
    path.join("/")
}
