//! What packs remember about a player between runs.
//!
//! A run never hands back a whole profile, only its writes. Each is an operation on whatever is
//! stored by then, so two runs at once both count, and an old save can't put old values back.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::data::Data;
use super::id::{Id, PackId};
use super::limits::{self, size};

/// What each key costs besides its text and its value.
const KEY_BYTES: usize = 64;

/// One pack's values, by key.
pub type Keys = BTreeMap<String, Data>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub data: BTreeMap<PackId, Rc<Keys>>,
    pub achievements: BTreeSet<Id>,
    /// The endings that have been found. Only the host reads and writes these.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub endings: BTreeSet<Id>,
}

/// One write to a key, as a script asks for it.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Set(Data),
    Add(f64),
    Max(f64),
    Min(f64),
}

/// All of a run's writes to one key, combined. Any series of `Add`, `Max` and `Min` comes down to
/// one `Adjust`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Operation {
    Set(Data),
    Adjust { add: f64, at_least: Option<f64>, at_most: Option<f64>, if_unset: f64 },
}

/// A profile as one run has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunProfile {
    /// What the run started from, with its own writes made.
    pub view: Profile,
    operations: BTreeMap<PackId, Rc<BTreeMap<String, Operation>>>,
    awards: BTreeSet<Id>,
}

fn footprint(keys: &Keys) -> usize {
    keys.iter().map(|(key, value)| KEY_BYTES + key.len() + value.footprint()).sum()
}

impl Write {
    /// What the key holds after this write. `before` is the number that it held, if it held one.
    fn after(&self, before: Option<f64>) -> Data {
        match *self {
            Self::Set(ref value) => value.clone(),
            Self::Add(n) => (before.unwrap_or(0.0) + n).clamp(f64::MIN, f64::MAX).into(),
            Self::Max(n) => before.map_or(n, |before| before.max(n)).into(),
            Self::Min(n) => before.map_or(n, |before| before.min(n)).into(),
        }
    }
}

impl Operation {
    /// The one operation that has the effect of `earlier` followed by `request`.
    fn joined(earlier: Option<&Self>, request: &Write) -> Self {
        let (add, at_least, at_most, if_unset) = match earlier {
            None => (0.0, None, None, None),
            Some(Self::Adjust { add, at_least, at_most, if_unset }) => {
                (*add, *at_least, *at_most, Some(*if_unset))
            }
            Some(Self::Set(value)) => return Self::Set(request.after(value.as_number())),
        };
        let after = |n: Option<f64>| request.after(n).as_number();
        let moved = |bound: Option<f64>| after(Some(bound?));
        let (add, at_least, at_most) = match request {
            Write::Set(value) => return Self::Set(value.clone()),
            Write::Add(_) => (after(Some(add)).unwrap_or(add), moved(at_least), moved(at_most)),
            Write::Max(_) => (add, after(at_least), moved(at_most)),
            Write::Min(_) => (add, moved(at_least), after(at_most)),
        };
        Self::Adjust { add, at_least, at_most, if_unset: after(if_unset).unwrap_or_default() }
    }

    fn after(&self, before: &Data) -> Data {
        match (self, before.as_number()) {
            (Self::Set(value), _) => value.clone(),
            (Self::Adjust { if_unset, .. }, None) => (*if_unset).into(),
            (Self::Adjust { add, at_least, at_most, .. }, Some(before)) => (before + add)
                .max(at_least.unwrap_or(f64::MIN))
                .min(at_most.unwrap_or(f64::MAX))
                .into(),
        }
    }
}

impl Profile {
    pub fn get(&self, pack: &str, key: &str) -> &Data {
        self.data.get(pack).and_then(|keys| keys.get(key)).unwrap_or(&Data::Nil)
    }

    /// One pack's data as a table.
    pub fn table(&self, pack: &str) -> Data {
        let keys = self.data.get(pack).into_iter().flat_map(|keys| keys.iter());
        Data::record(keys.map(|(key, value)| (key.as_str(), value.clone())))
    }

    /// Replaces one pack's data with the fields of `table`.
    pub fn set_table(&mut self, pack: &PackId, table: &Data) {
        let fields = table.as_table().into_iter().flat_map(|table| table.entries());
        self.put(pack, fields.map(|(key, value)| (key.to_string(), value.clone())).collect());
    }

    fn put(&mut self, pack: &PackId, mut keys: Keys) {
        keys.retain(|_, value| *value != Data::Nil);
        if keys.is_empty() {
            self.data.remove(pack);
        } else {
            self.data.insert(pack.clone(), Rc::new(keys));
        }
    }

    fn keys(&self, pack: &PackId) -> Keys {
        self.data.get(pack).map(|keys| (**keys).clone()).unwrap_or_default()
    }

    /// Forgets what `pack`, or every pack, has kept and awarded. Gives whether there was anything.
    pub fn forget(&mut self, pack: Option<&PackId>) -> bool {
        let (before, stays) =
            (self.clone(), |other: &str| pack.is_some_and(|pack| pack.as_str() != other));
        self.data.retain(|other, _| stays(other.as_str()));
        self.achievements.retain(|id| stays(id.pack()));
        self.endings.retain(|id| stays(id.pack()));
        *self != before
    }

    /// Adds what `other` has. Where both have a key, `other` wins only if it `is_ahead`.
    pub fn absorb(&mut self, other: Self, is_ahead: bool) {
        self.achievements.extend(other.achievements);
        self.endings.extend(other.endings);
        for (pack, theirs) in other.data {
            let (own, theirs) = (self.keys(&pack), Rc::unwrap_or_clone(theirs));
            let [behind, ahead] = if is_ahead { [own, theirs] } else { [theirs, own] };
            self.put(&pack, behind.into_iter().chain(ahead).collect());
        }
    }

    /// Applies a run's writes. Gives the packs whose writes were left out because they would not
    /// fit.
    pub fn apply(&mut self, run: &RunProfile) -> Vec<PackId> {
        self.achievements.extend(run.awards.iter().cloned());
        let mut total: usize = self.data.values().map(|keys| footprint(keys)).sum();
        let mut left_out = Vec::new();
        for (pack, operations) in &run.operations {
            let mut keys = self.keys(pack);
            let before = footprint(&keys);
            for (key, operation) in operations.iter() {
                keys.insert(key.clone(), operation.after(self.get(pack.as_str(), key)));
            }
            keys.retain(|_, value| *value != Data::Nil);
            let after = footprint(&keys);
            if after > before
                && (after > limits::PROFILE_BYTES
                    || total - before + after > limits::ALL_PROFILE_BYTES)
            {
                left_out.push(pack.clone());
            } else {
                total = total - before + after;
                self.put(pack, keys);
            }
        }
        left_out
    }
}

impl From<Profile> for RunProfile {
    fn from(view: Profile) -> Self {
        Self { view, ..Self::default() }
    }
}

impl RunProfile {
    pub fn is_written_to(&self) -> bool {
        !self.operations.is_empty() || !self.awards.is_empty()
    }

    /// Roughly the work of one write by `pack`.
    pub fn cost_of_writing(&self, pack: &PackId) -> usize {
        let bytes = self.view.data.get(pack).map_or(0, |keys| footprint(keys));
        bytes / 16 + self.operations.get(pack).map_or(0, |operations| operations.len())
    }

    /// Makes and records one write. Gives what the key then holds.
    pub fn write(&mut self, pack: &PackId, key: &str, request: &Write) -> Result<Data, String> {
        let before = self.view.get(pack.as_str(), key);
        if !matches!(request, Write::Set(_)) && !matches!(before, Data::Nil | Data::Number(_)) {
            return Err(format!("\"{key}\" holds something other than a number"));
        }
        let (value, mut keys) = (request.after(before.as_number()), self.view.keys(pack));
        let before = footprint(&keys);
        keys.insert(key.into(), value.clone());
        // Deleted keys leave operations behind, so the number of those is capped as well.
        let written = self
            .operations
            .get(pack)
            .filter(|all| !all.contains_key(key))
            .map_or(0, |all| all.len());
        let after = footprint(&keys);
        if (after > limits::PROFILE_BYTES && after > before)
            || written * KEY_BYTES > limits::PROFILE_BYTES
        {
            return Err(format!(
                "this pack's part of the profile is past the limit of {}",
                size(limits::PROFILE_BYTES)
            ));
        }
        self.view.put(pack, keys);
        let operations = Rc::make_mut(self.operations.entry(pack.clone()).or_default());
        operations.insert(key.into(), Operation::joined(operations.get(key), request));
        Ok(value)
    }

    /// Awards an achievement. Gives whether it is new to the player.
    pub fn award(&mut self, achievement: &Id) -> bool {
        self.awards.insert(achievement.clone());
        self.view.achievements.insert(achievement.clone())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn request() -> impl Strategy<Value = Write> {
        (0..13, -9..9).prop_map(|(kind, n)| match (kind, f64::from(n)) {
            (0, n) => Write::Set(Some(n).filter(|n| *n > 0.0).into()),
            (1..5, n) => Write::Add(n),
            (5..9, n) => Write::Max(n),
            (_, n) => Write::Min(n),
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(2_000))]

        #[test]
        fn a_runs_writes_do_to_any_stored_value_what_they_would_one_by_one(
            requests in prop::collection::vec(request(), 1..8),
            stored in prop::option::of(-20..20),
        ) {
            let (pack, mut run) = (PackId::host(), RunProfile::default());
            let mut expected = Data::from(stored.map(f64::from));
            let mut profile = Profile::default();
            profile.set_table(&pack, &Data::record([("n", expected.clone())]));
            for request in &requests {
                run.write(&pack, "n", request).unwrap();
                expected = request.after(expected.as_number());
            }
            prop_assert!(profile.apply(&run).is_empty());
            prop_assert_eq!(profile.get("shelby", "n"), &expected);
        }
    }

    #[test]
    fn writes_that_fit_their_own_run_but_not_the_stored_profile_are_left_out() {
        let (pack, half) =
            (PackId::host(), Data::from("x".repeat(limits::PROFILE_BYTES / 2).as_str()));
        let mut profile = Profile::default();
        for (key, fits) in [("a", true), ("b", false)] {
            let mut run = RunProfile::default();
            run.write(&pack, key, &Write::Set(half.clone())).unwrap();
            assert_eq!(profile.apply(&run).is_empty(), fits);
        }
        assert_eq!(profile.table("shelby"), Data::record([("a", half)]));
    }
}
