//! A player's stats: a value for each of the hall's [`StatDef`]s.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::limits;
use super::stat::{Amount, StatDef};

/// A hall's stats, in the order in which they are shown. A stat is known by its place here.
pub type StatDefs = Rc<[Rc<StatDef>]>;

/// In a file, these are numbers by key. What is read back is all `dormant` until [`Self::fit`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    defs: StatDefs,
    values: [Amount; limits::STATS],
    /// The stats of packs that are off, which wait here for their return.
    dormant: Option<Rc<BTreeMap<String, Amount>>>,
}

impl Stats {
    pub fn new(defs: &StatDefs, mut value: impl FnMut(usize, &StatDef) -> Amount) -> Self {
        let mut values = [Amount::ZERO; limits::STATS];
        for (index, def) in defs.iter().enumerate() {
            values[index] = def.survivable(value(index, def));
        }
        Self { defs: defs.clone(), values, dormant: None }
    }

    /// Makes these the stats of `defs`. One that is missing starts in the middle of its range.
    pub fn fit(&mut self, defs: &StatDefs) {
        if Rc::ptr_eq(&self.defs, defs) {
            return;
        }
        let mut known: BTreeMap<String, Amount> =
            self.by_key().map(|(key, value)| (key.into(), value)).collect();
        *self = Self::new(defs, |_, def| known.remove(&*def.key).unwrap_or(def.start.middle()));
        self.dormant = (!known.is_empty()).then(|| Rc::new(known));
    }

    fn by_key(&self) -> impl Iterator<Item = (&str, Amount)> {
        let dormant = self.dormant.iter().flat_map(|dormant| dormant.iter());
        let live = self.iter().map(|(def, value)| (&*def.key, value));
        live.chain(dormant.map(|(key, value)| (key.as_str(), *value)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Rc<StatDef>, Amount)> {
        self.defs.iter().zip(self.values.iter().copied())
    }

    /// Those that the player sees.
    pub fn shown(&self) -> impl Iterator<Item = (&Rc<StatDef>, Amount)> {
        self.iter().filter(|(def, _)| !def.hidden)
    }

    pub fn index(&self, key: &str) -> Option<usize> {
        self.defs.iter().position(|def| &*def.key == key)
    }

    pub fn def(&self, stat: usize) -> &Rc<StatDef> {
        &self.defs[stat]
    }

    pub fn get(&self, stat: usize) -> Amount {
        self.values[stat]
    }

    /// Sets a stat, held between its bounds.
    pub fn set(&mut self, stat: usize, value: Amount) {
        self.values[stat] = value.clamp(self.defs[stat].min, self.defs[stat].max);
    }

    /// Changes a stat and gives the change really made. A stat at its fatal bound stays there.
    pub fn add(&mut self, stat: usize, change: Amount) -> Amount {
        let before = self.get(stat);
        if !self.defs[stat].is_fatal(before) {
            self.set(stat, Amount(before.0.saturating_add(change.0)));
        }
        Amount(self.get(stat).0 - before.0)
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.by_key())
    }
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let known = BTreeMap::deserialize(input)?;
        Ok(Self { dormant: (!known.is_empty()).then(|| Rc::new(known)), ..Self::default() })
    }
}
