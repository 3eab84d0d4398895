//! `shelby serve`: the same games in a browser.
//!
//! The server runs no pack's code. Each visitor's game is a child process, which reads a request on
//! each line and writes a reply on each. `page/types.d.ts` describes both.

mod game;
mod request;
mod server;

pub use game::{cards, host_game};
pub use server::{Capacity, Launcher, Limits, Options, serve};
