//! Finding packs, reading their manifests and files, and putting them in load order.

mod bundled;
mod content;
mod data_file;
mod files;
mod finding;
mod guesses;
mod host;
#[cfg(test)]
mod inline;
mod manifest;
mod modules;
mod order;
mod pack;
mod parcel;
mod set;
mod settings;
mod sheet;
mod target;
#[cfg(test)]
mod tests;
mod zipped;

pub use bundled::names as bundled_names;
pub use content::{Format, Section, Written};
pub use finding::single_file_id;
pub use host::{classic_pack, host_script, host_scripts};
pub use pack::{Origin, Pack};
pub use parcel::Parcel;
pub use set::{PackSet, Search, Why, discover, discover_for, discover_only};
pub use sheet::SheetOptions;
pub use target::{Target, at_path};
