//! What the name of a file or a folder says: its kind, and the id of the pack that it would be.

use std::path::Path;

use crate::model::id::PackId;

/// Folders of a pack whose Lua only runs under `shelby test`.
pub const TEST_FOLDERS: [&str; 2] = ["tests", "spec"];
pub const LIBRARY: &str = "lib";

/// Hidden files, and what archivers, file browsers and editors leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || (name.starts_with('#') && name.ends_with('#'))
        || ["~", ".bak", ".orig", ".swp"].iter().any(|end| has_ending(name, end))
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
}

pub fn has_ending(name: &str, end: &str) -> bool {
    let start = name.len().saturating_sub(end.len());
    name.as_bytes()[start..].eq_ignore_ascii_case(end.as_bytes())
}

pub fn is_lua(name: &str) -> bool {
    has_ending(name, ".lua")
}

pub fn is_spec(name: &str) -> bool {
    has_ending(name, "_spec.lua")
}

pub fn is_manifest(name: &str) -> bool {
    name.eq_ignore_ascii_case("pack.yaml") || name.eq_ignore_ascii_case("pack.yml")
}

pub fn is_zip(name: &str) -> bool {
    has_ending(name, ".zip")
}

/// Whether a folder of this name is a pack's library or its tests.
pub fn is_pack_part(name: &str) -> bool {
    TEST_FOLDERS.iter().chain([&LIBRARY]).any(|part| name.eq_ignore_ascii_case(part))
}

/// The kinds of content file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Game,
    Hall,
    Quiz,
}

/// Of two sheets with one name, the one whose ending comes first here is read.
pub const CONTENT_ENDINGS: [(&str, Format); 9] = [
    (".game.yaml", Format::Game),
    (".game.yml", Format::Game),
    (".hall.yaml", Format::Hall),
    (".hall.yml", Format::Hall),
    (".quiz.csv", Format::Quiz),
    (".quiz.tsv", Format::Quiz),
    (".quiz.txt", Format::Quiz),
    (".quiz.xlsx", Format::Quiz),
    (".quiz.ods", Format::Quiz),
];

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        split_content(name).map(|(_, format)| format)
    }
}

/// A content file's name without its ending, and its format.
fn split_content(name: &str) -> Option<(&str, Format)> {
    let (ending, format) =
        CONTENT_ENDINGS.into_iter().find(|(ending, _)| has_ending(name, ending))?;
    Some((&name[..name.len() - ending.len()], format))
}

pub fn is_content(name: &str) -> bool {
    Format::of(name).is_some()
}

pub fn is_workbook(name: &str) -> bool {
    has_ending(name, ".quiz.xlsx") || has_ending(name, ".quiz.ods")
}

/// The names of the sheets that would be read in place of the sheet `name`, the likeliest first. A
/// .csv and a .tsv are never two forms of one sheet, so neither takes the other's place.
pub fn preferred_to(name: &str) -> Vec<String> {
    let (stem, format) = split_content(name).unzip();
    let endings =
        CONTENT_ENDINGS.iter().filter(|(_, it)| *it == Format::Quiz && Some(*it) == format);
    let earlier =
        endings.take_while(|(ending, _)| !has_ending(name, ending) && !has_ending(name, ".tsv"));
    earlier.map(|(ending, _)| format!("{}{ending}", stem.unwrap_or_default())).collect()
}

/// Whether the content files in a pack's subfolder of this name are only data, and never load.
pub fn is_set_aside(folder: &str) -> bool {
    TEST_FOLDERS.iter().chain(&[LIBRARY, "data"]).any(|name| folder.eq_ignore_ascii_case(name))
}

/// The id of the pack that a file of this name would be by itself, if such a file can be a pack.
pub fn single_file_id(name: &str) -> Option<PackId> {
    is_single_file(name).then(|| id_from(stem(name)))
}

pub fn is_single_file(name: &str) -> bool {
    (is_lua(name) && !is_spec(name)) || is_content(name)
}

/// A file's name without its extension. A content file loses its whole ending, as ".hall.yaml".
pub fn stem(name: &str) -> &str {
    let plain = || name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    split_content(name).map_or_else(plain, |(stem, _)| stem)
}

pub fn name_of(path: &Path) -> String {
    let name = |path: &Path| Some(path.file_name()?.to_string_lossy().into_owned());
    name(path).or_else(|| name(&path.canonicalize().ok()?)).unwrap_or_default()
}

/// "My Mod" is `my_mod`, and "Cave (1)", a second download, is still `cave`.
pub fn id_from(name: &str) -> PackId {
    let copy = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let name = copy.filter(|(_, n)| n.parse::<u8>().is_ok()).map_or(name, |(name, _)| name);
    let name = name.to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c));
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    PackId::parse(&joined.chars().take(64).collect::<String>())
        .or_else(|_| PackId::parse("unnamed"))
        .unwrap_or_else(|_| PackId::host())
}

#[cfg(test)]
mod tests {
    use super::single_file_id;

    #[test]
    fn a_files_name_says_whether_it_is_a_pack_and_which() {
        for (name, id) in [
            ("cave.lua", Some("cave")),
            ("My Pizza.HALL.yml", Some("my_pizza")),
            ("Ten Nights.game.yaml", Some("ten_nights")),
            ("v1.2.hall.yaml", Some("v1.2")),
            ("Biology (1).quiz.csv", Some("biology")),
            ("école.quiz.tsv", Some("école")),
            ("cave_spec.lua", None),
            ("questions.csv", None),
            ("hall.yaml", None),
        ] {
            assert_eq!(single_file_id(name).as_ref().map(|id| id.as_str()), id, "{name}");
        }
    }
}
