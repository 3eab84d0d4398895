//! Reading what scripts pass, with errors that name the field and the nearest right name.

use std::borrow::Cow;
use std::fmt::Display;

use mlua::{Error, Function, LuaString, Result, Table, Value};

pub use super::describe::describe;
use crate::model::data::whole;
use crate::model::fields::{must_be, no_field, not_a_name};
use crate::model::limits::{self, size};
use crate::model::text::{clean, excerpt};

pub fn wrong<T>(message: impl Display) -> Result<T> {
    Err(Error::runtime(message))
}

/// A Rust type that a script may pass. Nothing is coerced, except numbers where text is wanted.
pub trait Arg: Sized {
    fn wanted() -> String;
    fn read(value: &Value) -> Option<Self>;
}

macro_rules! arg {
    ($type:ty, $wanted:expr, |$value:ident| $read:expr) => {
        impl Arg for $type {
            fn wanted() -> String {
                $wanted.into()
            }
            #[inline]
            fn read($value: &Value) -> Option<Self> {
                $read
            }
        }
    };
}

arg!(bool, "true or false", |value| value.as_boolean());
arg!(f64, "a number", |value| match value {
    Value::Integer(n) => Some(*n as f64),
    Value::Number(n) => Some(*n),
    _ => None,
});
arg!(i64, "a whole number", |value| f64::read(value).and_then(whole));
arg!(u32, "a whole number, 0 or more", |value| i64::read(value)?.try_into().ok());
arg!(Function, "a function", |value| value.as_function().cloned());
arg!(Table, "a table", |value| value.as_table().cloned());
arg!(String, format!("text (at most {})", size(limits::OUTPUT_BYTES)), |value| match value {
    Value::String(text) => {
        let bytes = text.as_bytes();
        (bytes.len() <= limits::OUTPUT_BYTES).then(|| cleaned(&bytes))
    }
    Value::Integer(_) | Value::Number(_) => Some(describe(value)),
    _ => None,
});

/// All text from scripts passes through here, so no control character gets any further.
pub fn text_of(text: &LuaString) -> String {
    cleaned(&text.as_bytes())
}

fn cleaned(bytes: &[u8]) -> String {
    // For valid UTF-8, this check is several times quicker than the lossy one.
    let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed);
    clean(&text).into_owned()
}

impl<T: Arg> Arg for Option<T> {
    fn wanted() -> String {
        T::wanted()
    }

    fn read(value: &Value) -> Option<Self> {
        if value.is_nil() { Some(None) } else { T::read(value).map(Some) }
    }
}

#[inline]
pub fn arg<T: Arg>(value: &Value, what: impl Display) -> Result<T> {
    T::read(value).ok_or_else(|| {
        let mut wanted = T::wanted();
        if !value.is_string() && wanted.starts_with("text") {
            wanted = "text".into();
        }
        Error::runtime(must_be(what, wanted, &describe(value)))
    })
}

/// Like [`arg`] for a table, but borrows it, which saves mlua from making a second handle.
pub fn table_of(value: &Value, what: impl Display) -> Result<&Table> {
    let refusal = || Error::runtime(must_be(what, "a table", &describe(value)));
    value.as_table().ok_or_else(refusal)
}

/// The values of a list of at most `most`, which has no gaps and no other keys.
pub fn items(value: &Value, what: impl Display, most: usize) -> Result<Vec<Value>> {
    let table = table_of(value, &what)?;
    let length = table.raw_len();
    if length > most {
        return wrong(format!("{what} has {length} items, past the limit of {most}"));
    }
    let mut values = vec![Value::Nil; length];
    table.for_each(|key: Value, value: Value| {
        let Some(n) = i64::read(&key).filter(|n| (1..=length as i64).contains(n)) else {
            let key = describe(&key);
            return wrong(format!("{what} must be a list, but has {key} as a key"));
        };
        values[n as usize - 1] = value;
        Ok(())
    })?;
    Ok(values)
}

/// A list of texts that is no larger, all together, than one text may be.
pub fn texts(value: &Value, what: impl Display, most: usize) -> Result<Vec<String>> {
    let mut room = Room::default();
    let read = |(index, item)| room.take_item(index, &item, &what);
    items(value, &what, most)?.into_iter().enumerate().map(read).collect()
}

/// Counts the text gathered from many values, and refuses too much. A list can hold one long string
/// many times over at no cost to Lua, but each is copied here.
#[derive(Default)]
pub struct Room(usize);

impl Room {
    /// The text at `index` of the list `what`.
    pub fn take_item(&mut self, index: usize, item: &Value, what: impl Display) -> Result<String> {
        self.take(arg(item, format_args!("item {} of {what}", index + 1))?)
    }

    pub fn take(&mut self, text: String) -> Result<String> {
        self.0 += text.len();
        if self.0 > limits::OUTPUT_BYTES {
            return wrong(format!("the text is past the limit of {}", size(limits::OUTPUT_BYTES)));
        }
        Ok(text)
    }
}

/// A table of named fields, all of them known.
#[derive(Default)]
pub struct Fields<'a>(Vec<(&'a str, Value)>);

impl<'a> Fields<'a> {
    /// With `first`, the table's first item stands for that field, as in `{ "Yes", key = "y" }`.
    pub fn with_first(
        value: &Value,
        what: &str,
        known: &'a [&'a str],
        first: Option<&str>,
    ) -> Result<Self> {
        let mut given = Vec::with_capacity(known.len());
        table_of(value, what)?.for_each(|key: Value, value: Value| {
            let text = key.as_string().map(LuaString::as_bytes);
            let first = first.filter(|_| matches!(key, Value::Integer(1)));
            let name = text.as_deref().or(first.map(str::as_bytes));
            match known.iter().find(|known| Some(known.as_bytes()) == name) {
                Some(name) => given.push((*name, value)),
                None => return wrong(unknown_field(&key, what, known)),
            }
            Ok(())
        })?;
        Ok(Self(given))
    }

    pub fn new(value: &Value, what: &str, known: &'a [&'a str]) -> Result<Self> {
        Self::with_first(value, what, known, None)
    }

    /// Like [`Self::new`], where the whole table may be left out.
    pub fn optional(value: &Value, what: &str, known: &'a [&'a str]) -> Result<Self> {
        if value.is_nil() { Ok(Self::default()) } else { Self::new(value, what, known) }
    }

    pub fn value(&self, name: &str) -> &Value {
        let given = self.0.iter().rfind(|(given, _)| *given == name);
        given.map_or(&Value::Nil, |(_, value)| value)
    }

    pub fn get<T: Arg>(&self, name: &str) -> Result<T> {
        arg(self.value(name), format_args!("`{name}`"))
    }

    /// A field that may be left out.
    pub fn or<T: Arg>(&self, name: &str, default: T) -> Result<T> {
        Ok(self.get::<Option<T>>(name)?.unwrap_or(default))
    }

    /// A field that may be left out, and is read by `read`.
    pub fn map<T>(&self, name: &str, read: impl FnOnce(&Value) -> Result<T>) -> Result<Option<T>> {
        Some(self.value(name)).filter(|value| !value.is_nil()).map(read).transpose()
    }

    /// A text field that may be left out, cut to `most` characters.
    pub fn shortened(&self, name: &str, most: usize) -> Result<Option<String>> {
        Ok(self.get::<Option<String>>(name)?.map(|text| excerpt(&text, most)))
    }

    /// A text field that names something, such as a colour.
    pub fn parse<T: std::str::FromStr<Err = String>>(&self, name: &str) -> Result<Option<T>> {
        self.get::<Option<String>>(name)?
            .map(|text| text.parse().map_err(Error::runtime))
            .transpose()
    }
}

fn unknown_field(key: &Value, what: &str, known: &[&str]) -> String {
    match String::read(key).filter(|_| key.is_string()) {
        Some(name) => no_field(what, &name, known),
        None => not_a_name(what, describe(key), known),
    }
}
