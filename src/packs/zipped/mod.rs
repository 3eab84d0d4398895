//! A pack in a zip, which loads without being unpacked.

mod archive;
mod layout;
mod names;

pub use self::archive::{Entry, entries, is_zip_data, write};
pub use self::names::{check_name, check_portable};

pub struct ZippedPack {
    /// What the pack is called if no manifest says.
    pub name: String,
    /// The pack's folder in the zip, with its "/". It is empty if the pack is at the top.
    pub root: String,
    /// The pack's files, by their paths from `root`.
    pub entries: Vec<(String, Entry)>,
}

/// Finds the pack in a zip. `stem` is the zip's file name without its extension.
pub fn read(stem: &str, bytes: Vec<u8>) -> Result<ZippedPack, String> {
    let entries = entries(bytes)?;
    let paths: Vec<&str> = entries.iter().map(|(path, _)| path.as_str()).collect();
    let (root, name) = layout::root_and_name(&paths, stem)?;
    let inside = |(path, entry): (String, Entry)| Some((path.strip_prefix(&root)?.into(), entry));
    let entries = entries.into_iter().filter_map(inside).collect();
    Ok(ZippedPack { name, root, entries })
}
