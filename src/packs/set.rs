//! Every pack that can be found, each either on or off for a reason.

use std::fmt;
use std::sync::Arc;

use super::pack::{Origin, Pack};
use crate::model::id::PackId;

#[derive(Clone, Debug, Default)]
pub struct PackSet {
    /// In load order.
    pub on: Vec<Arc<Pack>>,
    /// `discover` gives these in id order.
    pub off: Vec<Off>,
    pub warnings: Vec<Warning>,
}

impl PackSet {
    /// The pack `id`, if it is on.
    pub fn get(&self, id: &str) -> Option<&Arc<Pack>> {
        self.on.iter().find(|pack| pack.id.as_str() == id)
    }

    pub fn why_off(&self, id: &str) -> Option<&Why> {
        self.off.iter().find(|off| off.id.as_str() == id).map(|off| &off.why)
    }

    /// Every pack, on or off, and where it came from.
    pub fn origins(&self) -> impl Iterator<Item = (&PackId, &Origin)> {
        let on = self.on.iter().map(|pack| (&pack.id, &pack.origin));
        on.chain(self.off.iter().map(|off| (&off.id, &off.origin)))
    }

    /// The guesses made in reading the packs' files, since this was last asked.
    pub fn take_guesses(&self) -> Vec<String> {
        self.on.iter().flat_map(|pack| pack.guesses.take()).collect()
    }

    /// The set without `pack` and the packs that need it.
    pub fn without(mut self, pack: &PackId) -> Self {
        let first_gone = self.off.len();
        for on in std::mem::take(&mut self.on) {
            let is_gone = |id: &PackId| self.off[first_gone..].iter().any(|off| off.id == *id);
            if on.id == *pack || on.required().any(is_gone) {
                self.off.push(Off::of(on, Why::NotSelected));
            } else {
                self.on.push(on);
            }
        }
        self
    }
}

#[derive(Clone, Debug)]
pub struct Off {
    pub id: PackId,
    pub origin: Origin,
    /// `None` if the pack was not opened, as when its manifest or folder can't be read.
    pub pack: Option<Arc<Pack>>,
    pub why: Why,
}

impl Off {
    pub(super) fn of(pack: Arc<Pack>, why: Why) -> Self {
        Self { id: pack.id.clone(), origin: pack.origin.clone(), pack: Some(pack), why }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    Disabled,
    NotSelected,
    Broken(String),
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Disabled => "disabled in the config",
            Self::NotSelected => "not named by --mods",
            Self::Broken(why) => why,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The path to the config key that the warning is about. It is empty if there is none.
    pub keys: Vec<String>,
    pub text: String,
}
