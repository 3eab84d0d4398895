//! What shows the app: a terminal or a pipe, the JSON stream, and the server behind the page.
//!
//! A front draws views, and turns keys and taps into requests. The rules are the app's.

mod console;
pub mod json;
mod link;
pub mod replay;
#[cfg(feature = "serve")]
pub mod server;
pub mod stream;
pub mod terminal;
pub mod trial;

pub use self::link::Link;

/// The player has gone: Ctrl-C, the end of input, or nobody reading the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closed;

pub type FrontResult<T> = Result<T, Closed>;
