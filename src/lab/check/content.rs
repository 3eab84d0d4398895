//! What has been left out of a pack's content files: rows of a quiz, or whole files.

use super::findings::{Findings, Kind};
use crate::packs::Pack;

pub(super) fn search(pack: &Pack, findings: &mut Findings) {
    for (place, why) in pack.skipped_rows() {
        findings.add_own(Kind::BadRow, Some(&place), why);
    }
    for path in pack.dormant_files() {
        let why = "this file is not loaded, since the pack also has Lua; put `api: 2` in pack.yaml";
        findings.add_own(Kind::Futile, Some(&pack.place(path, 1)), why.into());
    }
}
