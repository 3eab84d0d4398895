//! The Lua that ships inside the host: the `scripts` folder, embedded.

use include_dir::{Dir, include_dir};

use super::files::{Files, embedded};
use super::guesses::Guesses;
use super::manifest::Manifest;
use super::pack::{Origin, Pack};
use crate::model::data::Data;
use crate::model::id::PackId;
use crate::model::weight::Weight;

static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// The pack `hall`, which is `scripts/hall.lua`. It is in no [`super::PackSet`], and always loaded.
pub fn classic_pack() -> Pack {
    const FILE: &str = "hall.lua";
    let id = PackId::classic();
    Pack {
        manifest: Manifest::implied(&id),
        id,
        origin: Origin::Bundled,
        settings: Data::empty(),
        weight_scale: Weight::ONE,
        replaces: Vec::new(),
        files: Files::embedded_file(FILE, host_script(FILE).unwrap_or_default()),
        guesses: Guesses::default(),
    }
}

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
