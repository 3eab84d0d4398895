//! What shows the app: a terminal or a pipe, the JSON stream, and the server or the worker behind
//! the page.
//!
//! A front draws views, and turns keys and taps into requests. The rules are the app's.

#[cfg(not(target_family = "wasm"))]
mod console;
pub mod foreseen;
#[cfg(not(target_family = "wasm"))]
pub mod json;
#[cfg(not(target_family = "wasm"))]
mod link;
pub mod page;
#[cfg(all(test, feature = "serve"))]
mod page_types;
pub mod replay;
#[cfg(feature = "serve")]
pub mod server;
#[cfg(not(target_family = "wasm"))]
pub mod stream;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
#[cfg(not(target_family = "wasm"))]
pub mod trial;
#[cfg(target_family = "wasm")]
pub mod worker;

#[cfg(not(target_family = "wasm"))]
pub use self::link::Link;

/// The player has gone: Ctrl-C, the end of input, or nobody reading the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed;

pub type FrontResult<T> = Result<T, Closed>;
