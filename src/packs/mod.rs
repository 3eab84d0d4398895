//! Finding packs, reading their manifests and files, and putting them in load order.

pub mod advice;
mod ahead;
mod bundled;
mod candidate;
mod content;
mod data_file;
mod discovery;
pub mod exported;
mod file_names;
mod files;
mod guesses;
mod host;
#[cfg(test)]
mod inline;
mod language;
mod manifest;
mod mods_folder;
mod modules;
mod named_media;
mod order;
mod pack;
mod parcel;
mod photos;
mod played_files;
mod quiz;
mod roots;
mod set;
mod settings;
mod sheet;
mod target;
#[cfg(test)]
mod tests;
pub mod zipped;

pub use self::language::{Translation, catalogue_path, shipped_catalogue, shipped_language};
pub use bundled::names as bundled_names;
pub use content::{Prose, SHARED_WAY_FIELDS, Section, Written};
pub use discovery::{Search, discover, discover_for, discover_only};
pub use file_names::{Format, id_from, single_file_id, stem};
pub use host::{classic_pack, host_script, host_scripts};
pub use pack::{Origin, Pack};
pub use parcel::Parcel;
pub use photos::without_camera_notes;
#[cfg(target_family = "wasm")]
pub use quiz::learn_to_read_sheets;
pub use quiz::{Puzzle, Quiz, Reading};
pub use set::{PackSet, Why};
pub use sheet::SheetOptions;
pub use target::{Target, at_path, has_manifest};
#[cfg(any(test, target_family = "wasm"))]
pub use {file_names::is_workbook, quiz::trimming};
