//! The game as its users meet it: every test runs the real binary in a folder of its own.
//!
//! This is one crate, with a module for each subject, because each crate costs a link.

mod sandpit;
#[cfg(unix)]
mod terminal;

mod sandbox;
mod specs;
