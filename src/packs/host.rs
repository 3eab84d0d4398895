//! The Lua that ships inside the host: the `scripts` folder, embedded.

use include_dir::{Dir, include_dir};

use super::files::embedded;

static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts");

pub fn host_script(path: &str) -> Option<&'static str> {
    SCRIPTS.get_file(path)?.contents_utf8()
}

/// The path from `scripts/` and the text of each file under `folder`, in path order.
pub fn host_scripts(folder: &str) -> Vec<(&'static str, &'static str)> {
    let folder = if folder.is_empty() { Some(&SCRIPTS) } else { SCRIPTS.get_dir(folder) };
    let files = folder.into_iter().flat_map(embedded);
    let mut scripts: Vec<_> =
        files.filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?))).collect();
    scripts.sort_unstable();
    scripts
}
