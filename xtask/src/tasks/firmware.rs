//! `cargo xtask firmware`: proves that the core needs neither `std` nor an allocator.

use std::fs;
use std::path::Path;
use std::process::{Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use object::read::elf::ElfFile32;
use object::{LittleEndian, Object, ObjectSegment, ObjectSymbol};

use crate::support::command::{Run, program};
use crate::support::figures::count;
use crate::support::paths;
use crate::support::system::SystemProgram;
use crate::support::toolchain::Toolchain;

const CORTEX_M3: &str = "thumbv7m-none-eabi";

/// A faulted processor spins for ever, so a run that takes this long has failed.
const PATIENCE: Duration = Duration::from_secs(60);

const QEMU: SystemProgram = SystemProgram {
    names: &["qemu-system-arm"],
    packages: &["qemu-system-arm"],
    advice: "install QEMU with its Arm system emulator",
};

/// Each program, the result that its game must have, and the bigger games whose code it holds.
/// The second shows that the search for such code can find it.
const PROGRAMS: [(&str, &str, &[&str]); 2] = [("classic", "draw", &[]), ("solver", "X", &["mnk"])];

pub fn run() -> Result<()> {
    let (qemu, toolchain) = (QEMU.ensure()?, Toolchain::for_target(CORTEX_M3)?);
    // With every feature on, since a link fails if any dependency at all brings in `std`.
    toolchain
        .cargo("build")?
        .args(["--release", "--locked", "--features", "tictactoe-core/serde"])
        .current_dir(paths::firmware())
        .run()?;

    for (name, result, expected_games) in PROGRAMS {
        let path = toolchain.output("release").join(name);
        let game = emulate(&qemu, &path)?;
        print!("{game}");
        ensure!(game.ends_with(&format!("Result: {result}\n")), "{name} must end in {result}");

        let bytes = fs::read(&path)?;
        let elf = ElfFile32::<LittleEndian>::parse(&*bytes)?;
        let holds =
            |game| elf.symbols().any(|symbol| symbol.name().is_ok_and(|s| s.contains(game)));
        let games =
            Vec::from_iter(["mnk", "terni", "relatives"].into_iter().filter(|&game| holds(game)));
        ensure!(games == expected_games, "{name} holds code of {games:?}, not {expected_games:?}");
        let flash = elf.segments().map(|segment| segment.file_range().1).sum();
        println!("{name} takes {} bytes of flash.\n", count(flash));
    }
    Ok(())
}

/// Runs a program on an emulated board, and returns what it printed.
fn emulate(qemu: &Path, firmware: &Path) -> Result<String> {
    let mut emulator = program(qemu)
        .args(["-machine", "lm3s6965evb", "-display", "none", "-nic", "none"])
        .args(["-semihosting-config", "enable=on,target=native", "-kernel"])
        .arg(firmware)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let start = Instant::now();
    while emulator.try_wait()?.is_none() && start.elapsed() < PATIENCE {
        sleep(Duration::from_millis(20));
    }
    emulator.kill()?;
    let Output { status, stdout, stderr } = emulator.wait_with_output()?;
    let [printed, warnings] = [&stdout, &stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(status.success(), "the firmware crashed or hung ({status}):\n{warnings}{printed}");
    Ok(printed.into_owned())
}
