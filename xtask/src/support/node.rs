//! Node, the JavaScript tools and the browsers to test in.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use super::command::{Run, program};
use super::paths;
use super::system::SystemProgram;

const OLDEST_NODE: u32 = 20;

const CHROMIUM: SystemProgram = SystemProgram {
    names: &[
        // Chromium without its windows, which runs the tests in half the time.
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
    packages: &["chromium-headless-shell"],
    advice: "install Chromium or Chrome, or set TICTACTOE_BROWSER to its path",
};

const FIREFOX: SystemProgram = SystemProgram {
    names: &["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    packages: &["firefox-esr"],
    advice: "install Firefox, or set TICTACTOE_FIREFOX to its path",
};

const WEBKIT_DRIVER: SystemProgram = SystemProgram {
    names: &["WebKitWebDriver"],
    packages: &["webkit2gtk-driver"],
    advice: "install WebKitGTK's driver, or name the other suites to leave this one out",
};

const VIRTUAL_DISPLAY: SystemProgram = SystemProgram {
    names: &["xvfb-run"],
    packages: &["xvfb", "xauth"],
    advice: "install Xvfb, or name the other suites to leave this one out",
};

/// npm, set to run in the JavaScript package's folder.
pub fn npm() -> Result<Command> {
    let advice = || format!("this task needs Node.js {OLDEST_NODE} or later, with npm, on PATH");
    let version = program("node").args(["--print", "process.versions.node"]).read();
    let version = version.with_context(advice)?;
    let major = version.split('.').next().and_then(|major| major.parse().ok());
    ensure!(major >= Some(OLDEST_NODE), "{}, but found {version}", advice());

    let mut command = program(which::which("npm").with_context(advice)?);
    command.current_dir(paths::npm_package()).env("npm_config_update_notifier", "false");
    Ok(command)
}

/// `npm run NAME`, after installing the locked tools if they are missing or out of date.
pub fn script(name: &str) -> Result<Command> {
    let package = paths::npm_package();
    let lock = fs::read(package.join("package-lock.json"))?;
    let installed = package.join("node_modules").join(".installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm()?.args(["ci", "--no-audit", "--no-fund"]).run()?;
        fs::write(installed, lock)?;
    }
    let mut command = npm()?;
    command.args(["run", "--silent", name]);
    Ok(command)
}

/// The browser tests, set to use $TICTACTOE_BROWSER, the system's Chromium, or else Playwright's.
pub fn browser_tests() -> Result<Command> {
    let mut tests = script("test:browser")?;
    let chosen = env::var_os("TICTACTOE_BROWSER").map(PathBuf::from);
    match chosen.map_or_else(|| CHROMIUM.ensure(), Ok) {
        Ok(browser) => tests.env("TICTACTOE_BROWSER", browser),
        Err(missing) => {
            let folder = paths::tools()?.join("browsers");
            let mut download = script("install:browser")?;
            download
                .env("PLAYWRIGHT_BROWSERS_PATH", &folder)
                .run()
                .context(format!("{missing:#}"))?;
            tests.env("PLAYWRIGHT_BROWSERS_PATH", folder)
        }
    };
    Ok(tests)
}

/// The page's test in $TICTACTOE_FIREFOX, or else the system's Firefox.
pub fn firefox_test() -> Result<Command> {
    let chosen = env::var_os("TICTACTOE_FIREFOX").map(PathBuf::from);
    let mut test = script("test:firefox")?;
    test.env("TICTACTOE_FIREFOX", chosen.map_or_else(|| FIREFOX.ensure(), Ok)?);
    Ok(test)
}

/// The page's test in WebKitGTK.
pub fn webkit_test() -> Result<Command> {
    WEBKIT_DRIVER.ensure()?;
    VIRTUAL_DISPLAY.ensure()?;
    script("test:webkit")
}
