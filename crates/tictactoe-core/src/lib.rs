//! Exact tic-tac-toe.
#![no_std]
