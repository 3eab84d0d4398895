//! The list of packs, and all that one of them registers.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use serde_json::{Value, json};

use super::odds;
use crate::engine::{Engine, Odds};
use crate::model::fault::{Fault, WrongCall};
use crate::model::id::{Id, PackId};
use crate::model::text::{columns, excerpt, suggestion};
use crate::packs::{Origin, Pack, PackSet};
use crate::script::Hall;

/// A pack that is on or off.
#[derive(Clone)]
pub struct PackRow {
    pub id: PackId,
    pub origin: Origin,
    pack: Option<Arc<Pack>>,
    /// Why it is off.
    pub off: Option<String>,
}

/// `refused` are the packs that are on, but have not loaded.
pub fn rows(pack_set: &PackSet, refused: &[Fault]) -> Vec<PackRow> {
    let on = pack_set.on.iter().map(|pack| {
        let refusal = refused.iter().find(|refusal| refusal.pack == pack.id);
        let off = refusal.map(ToString::to_string);
        PackRow { id: pack.id.clone(), origin: pack.origin.clone(), pack: Some(pack.clone()), off }
    });
    let off = pack_set.off.iter().map(|off| PackRow {
        id: off.id.clone(),
        origin: off.origin.clone(),
        pack: off.pack.clone(),
        off: Some(off.why.to_string()),
    });
    on.chain(off).collect()
}

pub fn row<'a>(rows: &'a [PackRow], id: &PackId) -> Result<&'a PackRow> {
    rows.iter().find(|row| row.id == *id).ok_or_else(|| {
        let near = suggestion(id.as_str(), rows.iter().map(|row| &row.id));
        WrongCall(format!("there is no pack \"{id}\"{near}")).into()
    })
}

impl PackRow {
    fn version(&self) -> String {
        self.pack.as_ref().map_or_else(String::new, |pack| pack.manifest.version.to_string())
    }

    pub fn json(&self) -> Value {
        let manifest = self.pack.as_ref().map(|pack| &pack.manifest);
        json!({
            "id": self.id,
            "name": manifest.map(|manifest| &manifest.name),
            "version": self.version(),
            "description": manifest.map(|manifest| &manifest.description),
            "from": self.origin.to_string(),
            "enabled": self.off.is_none(),
            "why_off": self.off,
        })
    }
}

pub fn list(rows: &[PackRow]) -> Vec<String> {
    let cells = |row: &PackRow| {
        let about = row
            .pack
            .as_ref()
            .map_or_else(String::new, |pack| excerpt(&pack.manifest.description, 80));
        let state = if row.off.is_some() { "off" } else { "on" };
        vec![
            row.id.to_string(),
            row.version(),
            state.into(),
            row.origin.to_string(),
            row.off.clone().unwrap_or(about),
        ]
    };
    let header = ["PACK", "VERSION", "STATE", "FROM", ""].map(String::from).into();
    columns(&std::iter::once(header).chain(rows.iter().map(cells)).collect::<Vec<_>>(), &[])
}

/// One pack, and all that it registers.
pub struct PackInfo {
    row: PackRow,
    /// The names of all that the pack registers other than entries, by kind.
    registered: Vec<(&'static str, Vec<String>)>,
    odds: Vec<Odds>,
}

impl PackInfo {
    pub fn of(engine: &Engine, id: &PackId) -> Result<Self> {
        let vm = engine.vm();
        let catalog = vm.catalog();
        let own = |ids: &mut dyn Iterator<Item = &Id>| -> Vec<String> {
            ids.filter(|own| own.pack() == id.as_str()).map(|own| own.name().to_owned()).collect()
        };
        let games = |is_implied| {
            catalog
                .games
                .iter()
                .filter(move |it| it.info.is_implied == is_implied)
                .map(|it| &it.info.id)
        };
        let registered = vec![
            ("actions", own(&mut catalog.actions.iter().map(|action| &action.id))),
            ("items", own(&mut catalog.items.iter().map(|item| &item.id))),
            ("games", own(&mut games(false))),
            ("quizzes", own(&mut games(true))),
            ("stats", own(&mut catalog.stats.iter())),
            (
                "handlers",
                own(&mut catalog
                    .handlers
                    .iter()
                    .filter(|handler| !handler.belongs_to_item)
                    .map(|handler| &handler.callback.id)),
            ),
            ("achievements", own(&mut catalog.achievements.iter().map(|it| &it.id))),
        ];
        let in_hall = |hall: &Rc<Hall>| {
            let is_home =
                |entry: &Id| catalog.hall_of(entry).is_some_and(|home| home.id == hall.id);
            let mut odds = engine.odds(hall);
            odds.retain(|odds| odds.id.pack() == id.as_str() && is_home(&odds.id));
            odds
        };
        let odds = catalog
            .halls()
            .filter(|hall| hall.contributors.contains(id) && games(true).all(|it| *it != hall.id))
            .flat_map(in_hall)
            .collect();
        let row = row(&rows(&engine.pack_set, &vm.refused), id)?.clone();
        Ok(Self { row, registered, odds })
    }

    pub fn json(&self) -> Value {
        let mut object = self.row.json();
        object["settings"] = json!(self.row.pack.as_ref().map(|pack| &pack.settings));
        object["entries"] = odds::json(&self.odds);
        self.registered.iter().for_each(|(kind, names)| object[*kind] = json!(names));
        object
    }

    pub fn text(&self) -> Vec<String> {
        let Self { row, registered, odds } = self;
        let state = row.off.as_ref().map_or_else(|| "on".into(), |why| format!("off: {why}"));
        let mut facts =
            vec![("pack", row.id.to_string()), ("from", row.origin.to_string()), ("state", state)];
        facts.extend(row.pack.iter().flat_map(|pack| manifest_facts(pack)));
        facts.extend(registered.iter().map(|(kind, names)| (*kind, names.join(", "))));
        let mut lines = fact_lines(facts);
        if !odds.is_empty() {
            lines.push(String::new());
            lines.extend(odds::text(odds));
        }
        lines
    }
}

/// Names and values in two columns, without those that have no value.
pub fn fact_lines(facts: impl IntoIterator<Item = (&'static str, String)>) -> Vec<String> {
    let facts = facts.into_iter().filter(|(_, value)| !value.is_empty());
    columns(&facts.map(|(name, value)| vec![format!("{name}:"), value]).collect::<Vec<_>>(), &[])
}

pub fn manifest_facts(pack: &Pack) -> [(&'static str, String); 7] {
    let manifest = &pack.manifest;
    let needs = |needs: &BTreeMap<PackId, semver::VersionReq>| {
        needs.iter().map(|(id, version)| format!("{id} {version}")).collect::<Vec<_>>().join(", ")
    };
    let settings = pack.settings.as_table().into_iter().flat_map(|table| table.entries());
    let settings: Vec<_> =
        settings.map(|(key, value)| format!("{key}: {}", json!(value))).collect();
    [
        ("name", manifest.name.clone()),
        ("version", manifest.version.to_string()),
        ("about", manifest.description.clone()),
        ("replaces", pack.replaces.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")),
        ("depends", needs(&manifest.depends)),
        ("optional", needs(&manifest.optional_depends)),
        ("settings", settings.join(", ")),
    ]
}
