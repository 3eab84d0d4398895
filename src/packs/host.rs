//! The Lua that ships inside the host: the `scripts` folder.

use super::files::Files;
use super::guesses::Guesses;
use super::manifest::Manifest;
use super::pack::{Origin, Pack};
use crate::model::data::Data;
use crate::model::id::PackId;
use crate::model::weight::Weight;
use crate::store::shipped;

const FOLDER: &str = "scripts";

/// The pack `hall`, which is `scripts/hall.lua`. It is in no [`super::PackSet`], and always loaded.
pub fn classic_pack() -> Pack {
    let id = PackId::classic();
    Pack {
        manifest: Manifest::implied(&id),
        id,
        origin: Origin::Bundled,
        settings: Data::empty(),
        weight_scale: Weight::ONE,
        replaces: Vec::new(),
        files: Files::shipped(FOLDER, ["hall.lua".into()]),
        guesses: Guesses::default(),
        languages: Default::default(),
    }
}

/// The text of a file, by its path from `scripts/`.
pub fn host_script(path: &str) -> Option<String> {
    String::from_utf8(shipped::read(&format!("{FOLDER}/{path}"))?.into()).ok()
}

/// The path from `folder` and the text of each file below that folder of `scripts/`, in path order.
pub fn host_scripts(folder: &str) -> Vec<(String, String)> {
    let with_text = |path| host_script(&format!("{folder}/{path}")).map(|text| (path, text));
    shipped::list(&format!("{FOLDER}/{folder}")).into_iter().filter_map(with_text).collect()
}
