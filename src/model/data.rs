//! Plain data: what storage, board state, settings and data files are made of.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, Serializer};

/// Whole numbers up to here are exact in a Lua number.
pub const LARGEST_WHOLE: f64 = 9_007_199_254_740_992.0;

/// How many digits of a number Lua 5.1 prints, which hides the error in a sum such as 0.1 + 0.2.
pub const SURE_DIGITS: usize = 14;

/// `n` as an integer, if it is exactly one.
pub fn whole(n: f64) -> Option<i64> {
    // `fract` is a library call on processors without SSE 4.1, which is what Rust assumes.
    (n as i64 as f64 == n && n.abs() <= LARGEST_WHOLE).then_some(n as i64)
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Int(i64),
    Text(Arc<str>),
}

/// A value that can be saved. Cloning one is cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Data {
    #[default]
    Nil,
    Bool(bool),
    Number(f64),
    Text(Arc<str>),
    Table(Arc<Table>),
}

/// A Lua table in one canonical order: keys 1 to n, then the other keys sorted.
#[derive(Debug, Default, PartialEq)]
pub struct Table {
    list: Vec<Data>,
    rest: Vec<(Key, Data)>,
}

impl Table {
    /// The values at 1, 2, 3... up to the first gap.
    pub fn list(&self) -> &[Data] {
        &self.list
    }

    /// Everything that is not in [`Self::list`].
    pub fn rest(&self) -> &[(Key, Data)] {
        &self.rest
    }

    pub fn named(&self, name: &[u8]) -> Option<&Data> {
        self.find(|key| match key {
            Key::Int(_) => Ordering::Less,
            Key::Text(text) => text.as_bytes().cmp(name),
        })
    }

    pub fn numbered(&self, n: i64) -> Option<&Data> {
        let listed = usize::try_from(n - 1).ok().and_then(|at| self.list.get(at));
        listed.or_else(|| self.find(|key| key.cmp(&Key::Int(n))))
    }

    fn find(&self, order: impl Fn(&Key) -> Ordering) -> Option<&Data> {
        self.rest.binary_search_by(|(key, _)| order(key)).ok().map(|at| &self.rest[at].1)
    }

    pub fn entries(&self) -> impl Iterator<Item = (Key, &Data)> {
        let list = (1..).map(Key::Int).zip(&self.list);
        list.chain(self.rest.iter().map(|(key, value)| (key.clone(), value)))
    }
}

impl Data {
    /// A table of entries with distinct keys. As in Lua, a nil value is no entry.
    pub fn table(entries: impl IntoIterator<Item = (Key, Data)>) -> Self {
        let (mut list, mut rest) = (Vec::new(), Vec::new());
        for (key, value) in entries {
            match key {
                _ if matches!(value, Self::Nil) => {}
                Key::Int(n) if n == list.len() as i64 + 1 => list.push(value),
                key => rest.push((key, value)),
            }
        }
        Self::from_parts(list, rest)
    }

    /// A table made of `list`, the values at 1, 2, 3..., and `rest`, the other entries in any
    /// order. Entries of `rest` that continue the list are moved into it. No value may be nil.
    pub fn from_parts(mut list: Vec<Data>, mut rest: Vec<(Key, Data)>) -> Self {
        rest.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        if matches!(rest.first(), Some((Key::Int(_), _))) {
            let mut next = list.len() as i64 + 1;
            let follows = |(key, _): &mut (Key, Data)| {
                let follows = *key == Key::Int(next);
                next += i64::from(follows);
                follows
            };
            list.extend(rest.extract_if(.., follows).map(|(_, value)| value));
        }
        Self::Table(Arc::new(Table { list, rest }))
    }

    pub fn list(values: impl IntoIterator<Item = Data>) -> Self {
        Self::table((1..).map(Key::Int).zip(values))
    }

    /// A table with text keys.
    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Data)>) -> Self {
        Self::table(fields.into_iter().map(|(name, value)| (Key::Text(name.into()), value)))
    }

    pub fn empty() -> Self {
        Self::Table(Arc::default())
    }

    pub fn is_empty(&self) -> bool {
        self.as_table().is_some_and(|table| table.list.is_empty() && table.rest.is_empty())
    }

    /// A table's field; nil if there is none.
    pub fn get(&self, name: &str) -> &Data {
        let named = |(key, _): &&(Key, Data)| matches!(key, Key::Text(text) if &**text == name);
        let found = self.as_table().and_then(|table| table.rest.iter().find(named));
        found.map_or(&Self::Nil, |(_, value)| value)
    }

    pub fn as_table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        if let Self::Number(n) = self { Some(*n) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// This table with `other`'s entries laid over it.
    pub fn overlaid(&self, other: &Data) -> Self {
        let both = [self, other].into_iter().filter_map(Self::as_table).flat_map(Table::entries);
        Self::table(both.map(|(key, value)| (key, value.clone())).collect::<BTreeMap<_, _>>())
    }

    /// Whether one is a clone of the other. This compares pointers, so it is quick, but it gives
    /// false for equal tables or texts that were built separately.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Table(a), Self::Table(b)) => Arc::ptr_eq(a, b),
            (Self::Text(a), Self::Text(b)) => Arc::ptr_eq(a, b),
            _ => self == other,
        }
    }

    /// Roughly the bytes that this takes in memory; the same on every machine.
    pub fn footprint(&self) -> usize {
        const VALUE: usize = 24;
        const KEY: usize = 40;
        const TABLE: usize = 72;
        let entry = |(key, value): &(Key, Data)| {
            KEY + value.footprint() + if let Key::Text(text) = key { text.len() } else { 0 }
        };
        VALUE
            + match self {
                Self::Text(text) => text.len(),
                Self::Table(table) => {
                    TABLE
                        + table
                            .list
                            .iter()
                            .map(Self::footprint)
                            .chain(table.rest.iter().map(entry))
                            .sum::<usize>()
                }
                _ => 0,
            }
    }
}

impl From<bool> for Data {
    fn from(value: bool) -> Self {
        Self::Bool(value)
    }
}

impl From<f64> for Data {
    fn from(value: f64) -> Self {
        Self::Number(value)
    }
}

impl From<&str> for Data {
    fn from(value: &str) -> Self {
        Self::Text(value.into())
    }
}

impl<T: Into<Data>> From<Option<T>> for Data {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Nil, Into::into)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(n) => n.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Int(n) => out.serialize_i64(*n),
            Self::Text(text) => out.serialize_str(text),
        }
    }
}

impl Serialize for Data {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Nil => out.serialize_unit(),
            Self::Bool(value) => out.serialize_bool(*value),
            // A script can tell -0 from 0, so that one stays a float.
            Self::Number(n) => match whole(*n) {
                Some(int) if int != 0 || n.is_sign_positive() => out.serialize_i64(int),
                _ => out.serialize_f64(*n),
            },
            Self::Text(text) => out.serialize_str(text),
            Self::Table(table) if table.rest.is_empty() => out.collect_seq(&table.list),
            Self::Table(table) => out.collect_map(table.entries()),
        }
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number, true or false, a list or a table")
    }

    fn visit_unit<E>(self) -> Result<Data, E> {
        Ok(Data::Nil)
    }

    fn visit_none<E>(self) -> Result<Data, E> {
        Ok(Data::Nil)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Data, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, n: i64) -> Result<Data, E> {
        Ok(Data::Number(n as f64))
    }

    fn visit_u64<E>(self, n: u64) -> Result<Data, E> {
        Ok(Data::Number(n as f64))
    }

    fn visit_f64<E: de::Error>(self, n: f64) -> Result<Data, E> {
        if n.is_finite() { Ok(n.into()) } else { Err(E::custom("a number must be finite")) }
    }

    fn visit_str<E>(self, text: &str) -> Result<Data, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Data, A::Error> {
        let values = std::iter::from_fn(|| seq.next_element().transpose());
        Ok(Data::list(values.collect::<Result<Vec<_>, _>>()?))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Data, A::Error> {
        let mut entries = BTreeMap::new();
        while let Some((key, value)) = map.next_entry::<Data, Data>()? {
            let key = match key {
                Data::Text(text) => Some(Key::Text(text)),
                Data::Number(n) => whole(n).map(Key::Int),
                _ => None,
            };
            let key = key.ok_or_else(|| de::Error::custom("a key must be text or an integer"))?;
            if entries.insert(key.clone(), value).is_some() {
                return Err(de::Error::custom(format!("the key \"{key}\" comes twice")));
            }
        }
        Ok(Data::table(entries))
    }
}
