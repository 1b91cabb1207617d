//! Gives the m,n,k search the stack that it needs on the largest boards.

use std::env;

const STACK_BYTES: usize = 4 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    if is_wasm && env::var_os("CARGO_FEATURE_FULL").is_some() {
        println!("cargo::rustc-link-arg=-zstack-size={STACK_BYTES}");
    }
}
