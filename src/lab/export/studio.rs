//! The studio as the files of a site: `studio/`, and `play/`, which opens its links.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};

use super::runtime::Runtime;
use super::{bundle, page};
use crate::packs::zipped;

/// Where `web/pack/` puts the studio's own files in the runtime.
const SITE: &str = "site/";

/// Each file by its path. `words` is the JSON of the messages that are shown before a game loads.
pub fn files(runtime: &Runtime, words: &str) -> Result<BTreeMap<String, Vec<u8>>> {
    let (own, of_exports): (Vec<_>, Vec<_>) =
        runtime.files().partition(|(name, _)| name.starts_with(SITE));
    ensure!(!own.is_empty(), "the runtime has no studio; run web/build again");
    let of_exports = of_exports.into_iter().map(|(name, bytes)| (name.into(), bytes));
    let made = [
        ("studio/catalogue.js", format!("export default {words};\n").into()),
        // This is gzip, but some web hosts would decompress a file whose name ends in .gz.
        ("studio/shipped.bin", page::gzip(&bundle::of_all_that_ships()?)?),
        ("studio/runtime.zip", zipped::write(of_exports)?),
    ];
    let own = own.into_iter().map(|(name, bytes)| (&name[SITE.len()..], bytes.into()));
    Ok(own.chain(made).map(|(name, bytes)| (name.into(), bytes)).collect())
}
