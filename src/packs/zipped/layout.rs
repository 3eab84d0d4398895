//! The one pack of a zip, and what it is called if no manifest says.

use semver::Version;

use crate::model::text::{excerpt, list};
use crate::packs::roots;

/// What a repository's download may have after its name, besides a tag or a commit.
const BRANCHES: [&str; 5] = ["main", "master", "trunk", "develop", "HEAD"];

/// The pack's folder in the zip, and the pack's name. `stem` is the zip's own name.
pub fn root_and_name(paths: &[&str], stem: &str) -> Result<(String, String), String> {
    let root = match &roots::among(paths, None)[..] {
        [] => return Err("it holds no pack: there is no script and no pack.yaml in it".into()),
        [root] => root.folder,
        several => {
            let folders = excerpt(&list(several.iter().map(|root| root.folder), "and"), 200);
            return Err(format!(
                "it holds several packs ({folders}); unzip it, and use each folder"
            ));
        }
    };
    let name = match root.trim_end_matches('/').rsplit('/').next() {
        None | Some("") => without_revision(stem),
        // `mods pack` puts the folder `ID` in `ID-VERSION.zip`.
        Some(folder) if after(stem, folder).is_some_and(|v| Version::parse(v).is_ok()) => folder,
        // A branch's download is `BRANCH.zip`, which holds `NAME-BRANCH`.
        Some(folder) => {
            without_revision(folder.strip_suffix(&format!("-{stem}")).unwrap_or(folder))
        }
    };
    Ok((root.into(), name.into()))
}

fn after<'a>(name: &'a str, start: &str) -> Option<&'a str> {
    name.strip_prefix(start)?.strip_prefix('-')
}

/// `cave` for `cave-main`, `cave-v1.2` or `cave-main-3f2a9c1`, so that the id outlasts a release.
fn without_revision(mut name: &str) -> &str {
    let is_revision = |word: &str| {
        let numbers = word.strip_prefix('v').or(word.contains('.').then_some(word));
        let is_tag = numbers.is_some_and(|n| n.split('.').all(|n| n.parse::<u32>().is_ok()));
        let is_commit = word.len() >= 7
            && word.chars().all(|c| c.is_ascii_hexdigit())
            && word.contains(|c: char| c.is_ascii_digit())
            && word.contains(|c: char| c.is_ascii_lowercase());
        is_tag || is_commit || BRANCHES.contains(&word)
    };
    // A second download is `cave-main (1)`.
    name = name.rsplit_once(" (").map_or(name, |(first, copy)| {
        if copy.trim_end_matches(')').parse::<u8>().is_ok() { first } else { name }
    });
    while let Some((rest, _)) = name.rsplit_once('-').filter(|(_, word)| is_revision(word)) {
        name = rest;
    }
    name
}
