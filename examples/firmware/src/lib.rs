//! What both programs need: a panic handler, and a way to end the emulator's run.

#![no_std]

use core::panic::PanicInfo;

// Linked for its critical section, which guards the semihosting handle.
use cortex_m as _;
use cortex_m_semihosting::debug::{self, ExitStatus};
use cortex_m_semihosting::hprintln;
use tictactoe_core::{Game, Position, Strategy};

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    hprintln!("{}", info);
    exit(debug::EXIT_FAILURE)
}

fn exit(status: ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}

/// Plays a whole game, prints it on the host and ends the run.
pub fn play<P: Position>(start: P, x: &mut impl Strategy<P>, o: &mut impl Strategy<P>) -> ! {
    let mut game = Game::new(start);
    let Ok(Some(outcome)) = game.play_out(x, o) else { panic!("the game did not finish") };
    for (mv, position) in game.moves().iter().zip(game.positions().skip(1)) {
        hprintln!("{} {}", mv, position);
    }
    hprintln!("Result: {}", outcome);
    exit(debug::EXIT_SUCCESS)
}
