//! The modder's workbench. Every tool here drives the same engine that players get.

mod scene;
mod subject;
pub mod test;

pub use subject::Subject;
