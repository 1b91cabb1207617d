//! What the tasks share: paths, running commands, and finding or installing tools.

pub mod command;
pub mod conda;
pub mod figures;
pub mod lean;
pub mod node;
pub mod paths;
pub mod python;
pub mod system;
pub mod toolchain;
pub mod workspace;
