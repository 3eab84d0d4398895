//! What the names in a content file's conditions and text stand for.

use super::api::storage;
use super::host::Host;
use super::state::catalog::Catalog;
use super::state::hall::Hall;
use crate::model::condition::{Expression, Name};
use crate::model::data::Data;
use crate::model::id::{Id, PackId};
use crate::model::run::Run;
use crate::model::text::fill_names;

/// What `name` stands for in a condition of the pack `home`. `flag` looks a name up in that pack's
/// storage.
pub fn look_up(
    (catalog, hall): (&Catalog, &Hall),
    run: &Run,
    home: &PackId,
    name: &Name,
    flag: impl FnOnce(&str) -> Data,
) -> Data {
    let id = |name| Id::within(home, name).ok();
    match name {
        Name::Plain(name) => match hall.stats.find(name, home.as_str()) {
            Some(stat) => run.stats.get(stat).number().into(),
            None => flag(name),
        },
        Name::Has(item) => {
            let item = id(item).and_then(|id| catalog.item(&id));
            item.map(|item| run.count(&item.id) as f64).into()
        }
        Name::Seen(entry) => {
            let entry = id(entry).and_then(|id| catalog.entry(&id));
            entry.map(|entry| f64::from(run.scenes.times_finished(&entry.id))).into()
        }
    }
}

impl Host {
    /// The value of a condition or a score of the pack `home`. A condition holds unless this is 0.
    pub fn work_out(&self, hall: &Hall, home: &PackId, expression: &Expression) -> f64 {
        self.world(|world| {
            expression.number(&|name| {
                let flag = |name: &str| storage::peek(world, home, name);
                look_up((self.catalog(), hall), &world.run, home, name, flag)
            })
        })
    }

    /// `text` with each `$name` that is a stat, a flag or the player filled in.
    pub fn fill(&self, hall: &Hall, home: &PackId, text: &str) -> String {
        self.world(|world| {
            fill_names(text, |name| {
                if let Some(stat) = hall.stats.find(name, home.as_str()) {
                    return Some(hall.stats.defs[stat].show(world.run.stats.get(stat)));
                }
                let is_flag = self.catalog().is_flag(home, name);
                match is_flag.then(|| storage::peek(world, home, name)) {
                    Some(Data::Text(text)) => Some(text.to_string()),
                    Some(Data::Number(number)) => Some(number.to_string()),
                    _ if name == "name" => Some(world.player.clone()),
                    unset => unset.map(|_| String::new()),
                }
            })
        })
    }
}
