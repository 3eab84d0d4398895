//! `pack.yaml`: what a pack says about itself.

use std::collections::BTreeMap;

use semver::{Version, VersionReq};

use crate::model::data::Data;
use crate::model::id::{Id, PackId};
use crate::model::language::Tag;
use crate::model::limits;
use crate::store::yaml::{self, Node, Problem, Value};

const KEYS: [&str; 17] = [
    "id",
    "name",
    "version",
    "description",
    "api",
    "hall",
    "language",
    "invitation",
    "depends",
    "optional_depends",
    "settings",
    "renamed",
    "bots",
    "author",
    "authors",
    "license",
    "homepage",
];

/// How often one thing may have been renamed.
const LONGEST_CHAIN: usize = 32;

pub type Dependencies = BTreeMap<PackId, VersionReq>;

#[derive(Clone, Debug)]
pub struct Manifest {
    pub name: String,
    pub version: Version,
    pub description: String,
    /// From `author` and `authors`. A browser keeps the pack's saves under its id and author.
    pub authors: Vec<String>,
    pub license: Option<String>,
    /// The hall that the pack's entries and items join, unless they name their own.
    pub hall: Option<String>,
    /// The language that the host speaks in the pack's games.
    pub language: Option<Tag>,
    /// A line that offers the game named after the pack, in the classic's lobby and after a classic
    /// run.
    pub invitation: Option<String>,
    pub depends: Dependencies,
    pub optional_depends: Dependencies,
    /// A table of defaults.
    pub settings: Data,
    /// Ids of its earlier versions, and what each has become.
    pub renamed: BTreeMap<Id, Id>,
    /// The name and the path of each of its bots, the usual one first.
    pub bots: Vec<(String, String)>,
}

impl Manifest {
    /// The manifest of a pack that has none.
    pub(super) fn implied(id: &PackId) -> Self {
        Self {
            name: id.to_string(),
            version: Version::new(0, 0, 0),
            description: String::new(),
            authors: Vec::new(),
            license: None,
            hall: None,
            language: None,
            invitation: None,
            depends: Dependencies::new(),
            optional_depends: Dependencies::new(),
            settings: Data::empty(),
            renamed: BTreeMap::new(),
            bots: Vec::new(),
        }
    }

    /// Replaces `id` if the manifest names one, even when the rest is wrong, so that the config and
    /// other packs can still refer to the pack.
    pub(super) fn read(text: &str, id: &mut PackId) -> Result<Self, Problem> {
        let root = yaml::load(text)?;
        let given = |key| root.entry(key).map(|entry| &entry.value).filter(|node| !node.is_null());
        if let Some(node) = given("id") {
            *id = PackId::parse(node.text()?).map_err(|why| node.problem(why))?;
        }
        let mut manifest = Self::implied(id);
        // This comes first, since a newer pack is likely to have keys unknown here.
        if let Some(node) = given("api") {
            let api = node.whole(1..=u32::MAX.into())? as u32;
            if api > limits::API_VERSION {
                return Err(node.problem(format!(
                    "the pack needs api {api}, and this version of Shelby has api {}; update Shelby",
                    limits::API_VERSION
                )));
            }
        }
        for (key, node) in root.fields(&KEYS)? {
            match key {
                "name" => manifest.name = node.text()?.trim().into(),
                "description" => manifest.description = node.text()?.trim().into(),
                "author" | "authors" => manifest.authors.extend(texts(node)),
                "license" => manifest.license = texts(node).next(),
                "hall" => manifest.hall = Some(node.text()?.trim().into()),
                "language" => manifest.language = Some(language(node)?),
                "invitation" => manifest.invitation = Some(node.text()?.trim().into()),
                "version" => manifest.version = version(node)?,
                "renamed" => manifest.renamed = renames(node, id)?,
                "bots" => manifest.bots = bots(node)?,
                "depends" => manifest.depends = dependencies(node)?,
                "optional_depends" => manifest.optional_depends = dependencies(node)?,
                "settings" if !node.items().is_empty() => {
                    node.entries(yaml::fold)?;
                    manifest.settings = node.data()?;
                }
                _ => {}
            }
        }
        Ok(manifest)
    }

    /// Takes in the `author`, `language` and `renamed` of a game file. One that isn't YAML is left
    /// for the loader to explain.
    pub(super) fn add_from_game_file(&mut self, text: &str, id: &PackId) -> Result<(), Problem> {
        let Ok(root) = yaml::load_as_written(text) else { return Ok(()) };
        for entry in root.entries(yaml::fold).unwrap_or_default() {
            match yaml::fold(&entry.key).as_str() {
                "author" => self.authors.extend(texts(&entry.value)),
                "language" if !entry.value.is_null() => {
                    let named = language(&entry.value)?;
                    if let Some(other) =
                        self.language.replace(named.clone()).filter(|it| *it != named)
                    {
                        return Err(entry.problem(format!(
                            "a pack has one language, and this one's is {other} already; move this game to a pack of its own"
                        )));
                    }
                }
                "renamed" if matches!(entry.value.value, Value::Map(_)) => {
                    self.renamed.extend(renames(&entry.value, id)?)
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn bots(node: &Node) -> Result<Vec<(String, String)>, Problem> {
    let bot = |it: &yaml::Entry| Ok((it.key.trim().into(), it.value.text()?.trim().into()));
    node.entries(yaml::fold)?.iter().map(bot).collect()
}

fn language(node: &Node) -> Result<Tag, Problem> {
    node.text()?.parse().map_err(|why: String| node.problem(why))
}

/// A text, a list of texts, or the `name` of each table in a list. These fields may hold anything.
fn texts(node: &Node) -> impl Iterator<Item = String> {
    let named = node.items().iter().map(|item| item.entry("name").map_or(item, |name| &name.value));
    named.filter_map(|item| Some(item.text().ok()?.trim().into()))
}

/// Follows a chain of renames to its end, so that each old id leads straight to the current one.
fn renames(node: &Node, pack: &PackId) -> Result<BTreeMap<Id, Id>, Problem> {
    let entries =
        if node.items().is_empty() { &[] } else { node.entries(|key| key.trim().to_owned())? };
    let mut steps = BTreeMap::new();
    for entry in entries {
        if entry.key.contains(':') && matches!(entry.value.value, Value::Null) {
            return Err(entry.problem("put a space after the colon, as in { old_id: new_id }"));
        }
        let old = Id::new(pack, entry.key.trim()).map_err(|why| entry.problem(why))?;
        steps.insert(
            old,
            (
                Id::within(pack, entry.value.text()?.trim()).map_err(|why| entry.problem(why))?,
                entry,
            ),
        );
    }
    let last = |(old, (new, entry)): (&Id, &(Id, &yaml::Entry))| {
        let mut chain = std::iter::successors(Some(new), |id| steps.get(*id).map(|(next, _)| next));
        match (chain.by_ref().take(LONGEST_CHAIN).last(), chain.next()) {
            (Some(last), None) => Ok((old.clone(), last.clone())),
            _ => Err(entry.problem(format!(
                "\"{}\" is renamed in a circle; list only ids that are gone",
                old.name()
            ))),
        }
    };
    steps.iter().map(last).collect()
}

fn version(node: &Node) -> Result<Version, Problem> {
    let text = node.text().unwrap_or_default().trim().trim_start_matches(['v', 'V']);
    let (numbers, label) = text.split_at(text.find(['-', '+']).unwrap_or(text.len()));
    let zeros = ".0".repeat(2_usize.saturating_sub(numbers.matches('.').count()));
    Version::parse(&format!("{numbers}{zeros}{label}"))
        .map_err(|_| node.expected("a version such as 1.2.0"))
}

/// Takes `a`, `[a, b]`, `{ a: ">=1.0" }` and `[a >=1.0, { b: 2 }]`.
fn dependencies(node: &Node) -> Result<Dependencies, Problem> {
    let mut all = Dependencies::new();
    let mut add = |at: &Node, id: &str, versions: &str| {
        let id = PackId::parse(id).map_err(|why| at.problem(why))?;
        let versions = match versions.trim() {
            "" | "any" => Ok(VersionReq::STAR),
            versions => VersionReq::parse(versions),
        };
        let versions = versions.map_err(|_| at.expected("versions such as \">=1.0, <2\""))?;
        match all.insert(id.clone(), versions) {
            Some(_) => Err(at.problem(format!("\"{id}\" is listed twice; keep one of the two"))),
            None => Ok(()),
        }
    };
    for item in node.items() {
        if let Value::Map(entries) = &item.value {
            for entry in entries {
                let versions = if entry.value.is_null() { "" } else { entry.value.text()? };
                add(&entry.value, &entry.key, versions)?;
            }
        } else {
            let text = item.text()?.trim();
            let end = text.find([' ', '<', '>', '=', '^', '~']).unwrap_or(text.len());
            add(item, &text[..end], &text[end..])?;
        }
    }
    Ok(all)
}
