//! A player's stats: a value for each of the hall's [`StatDef`]s.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::limits;
use super::stat::{Amount, StatDef};

/// A hall's stats, in the order in which they are shown. A stat is known by its place here.
pub type StatDefs = Rc<[Rc<StatDef>]>;

/// A file holds the stats as numbers by key. All that is read back is `dormant` until [`Self::fit`]
/// is called.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    defs: StatDefs,
    /// Amounts, kept small because they are copied before every script.
    values: [i32; limits::STATS],
    /// The values of stats whose packs are off, kept in case those packs come back.
    dormant: Option<Rc<BTreeMap<String, Amount>>>,
}

impl Stats {
    pub fn new(defs: &StatDefs, mut value: impl FnMut(usize, &StatDef) -> Amount) -> Self {
        let mut values = [0; limits::STATS];
        for (index, def) in defs.iter().enumerate() {
            values[index] = def.survivable(value(index, def)).0 as i32;
        }
        Self { defs: defs.clone(), values, dormant: None }
    }

    /// Rearranges the values to match `defs`, and brings each within its bounds. A value that
    /// `awaits_upgrade` is kept instead, and the bound that it lies beyond gives way.
    pub fn fit(&mut self, defs: &StatDefs, awaits_upgrade: impl Fn(&StatDef) -> bool) {
        if !Rc::ptr_eq(&self.defs, defs) {
            self.rearrange(defs, |def, value| {
                let is_kept = def.survivable(value) != value && awaits_upgrade(def);
                if is_kept { Rc::new(def.admitting(value)) } else { def.clone() }
            });
        }
    }

    /// Like [`Self::fit`], but until that is called no stat has bounds or can be fatal.
    pub fn fit_unbounded(&mut self, defs: &StatDefs) {
        let (min, max) = (Amount::LEAST, Amount::MOST);
        self.rearrange(defs, |def, value| {
            Rc::new(StatDef { min, max, fatal: None, ..def.admitting(value) })
        });
    }

    /// Takes on `defs`, each as `adapt` makes it for its value. A stat with no value starts in the
    /// middle of its range, and a value with no stat becomes dormant.
    fn rearrange(&mut self, defs: &StatDefs, adapt: impl Fn(&Rc<StatDef>, Amount) -> Rc<StatDef>) {
        let mut known: BTreeMap<String, Amount> =
            self.by_key().map(|(key, value)| (key.into(), value)).collect();
        let values: Vec<_> =
            defs.iter().map(|def| known.remove(&*def.key).unwrap_or(def.start.middle())).collect();
        let adapted = defs.iter().zip(&values).map(|(def, value)| adapt(def, *value)).collect();
        *self = Self::new(&adapted, |stat, _| values[stat]);
        self.dormant = (!known.is_empty()).then(|| Rc::new(known));
    }

    /// Gives new keys to stats that have just been read from a file. If a key is there already, play
    /// has gone on from that stat's start, and what it has gained since is added.
    pub fn rename(&mut self, new_key: impl Fn(&str) -> Option<String>, defs: &StatDefs) {
        let Some(dormant) = self.dormant.as_mut().map(Rc::make_mut) else { return };
        let old = Vec::from_iter(dormant.extract_if(.., |key, _| new_key(key).is_some()));
        for (key, value) in old {
            let key = new_key(&key).unwrap_or(key);
            let start = defs.iter().find(|def| *def.key == key).map(|def| def.start.middle());
            let gained = dormant
                .get(&key)
                .zip(start)
                .map_or(0, |(now, start)| now.0.saturating_sub(start.0));
            dormant.insert(key, Amount(value.0.saturating_add(gained)));
        }
    }

    /// The key of each value, dormant or not.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.by_key().map(|(key, _)| key)
    }

    fn by_key(&self) -> impl Iterator<Item = (&str, Amount)> {
        let dormant = self.dormant.iter().flat_map(|dormant| dormant.iter());
        let live = self.iter().map(|(def, value)| (&*def.key, value));
        live.chain(dormant.map(|(key, value)| (key.as_str(), *value)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Rc<StatDef>, Amount)> {
        self.defs.iter().zip(self.values.iter().map(|value| Amount((*value).into())))
    }

    /// The stats that the player sees.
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
        Amount(self.values[stat].into())
    }

    /// Sets a stat, held between its bounds.
    pub fn set(&mut self, stat: usize, value: Amount) {
        self.values[stat] = value.clamp(self.defs[stat].min, self.defs[stat].max).0 as i32;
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
