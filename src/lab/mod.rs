//! The modder's workbench. Every tool here drives the same engine that players get.

pub mod check;
pub mod export;
pub mod inspect;
pub mod map;
mod raw;
pub mod reload;
#[cfg(not(target_family = "wasm"))]
pub mod results;
pub mod scaffold;
pub mod scene;
pub mod share;
pub mod simulate;
mod story;
#[cfg(any(test, target_family = "wasm"))]
pub mod studio;
mod subject;
pub mod test;
pub mod trial;

pub use subject::{Subject, shorten};
