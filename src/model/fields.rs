//! Checking the fields of a table that a pack or a spec has written.
//!
//! The two complaints, of an unknown field and of a wrong type, are worded here for every reader.
//! Plain data is also checked here. Lua's own tables, which may hold functions, are checked by
//! `script/args.rs`.

use std::fmt::Display;

use super::data::{Data, Key};
use super::text::{excerpt, list, suggestion};

/// The message for a table `what` that has the field `name`, which is not one of `known`. It offers
/// the nearest known field, or lists them all if none is near.
pub fn no_field(what: &str, name: &str, known: &[&str]) -> String {
    let mut fix = suggestion(name, known);
    if fix.is_empty() {
        fix = format!("; its fields are {}", list(known, "and"));
    }
    format!("{what} has no field \"{}\"{fix}", excerpt(name, 40))
}

/// The message for a table of named fields that has a `key` which is not text.
pub fn not_a_name(what: &str, key: impl Display, known: &[&str]) -> String {
    format!("{what} takes named fields ({}), but has {key} as a key", list(known, "and"))
}

/// The message for a value of the wrong type: "`seed` must be a number, got true".
#[cold]
pub fn must_be(what: impl Display, wanted: impl Display, got: &str) -> String {
    format!("{what} must be {wanted}, got {got}")
}

/// A value as an error message shows it.
pub fn describe(data: &Data) -> String {
    match data {
        Data::Nil => "nil".into(),
        Data::Bool(value) => value.to_string(),
        Data::Number(n) if n.abs() >= 1e16 && n.is_finite() => format!("{n:e}"),
        Data::Number(n) => n.to_string(),
        Data::Text(text) => format!("the text \"{}\"", excerpt(text, 40)),
        Data::Table(_) => "a table".into(),
    }
}

/// Reads a value that may be nil. If `read` gives `None`, the error says that `what` must be
/// `wanted`.
pub fn optional<'a, T>(
    data: &'a Data,
    what: impl Display,
    wanted: impl Display,
    read: impl FnOnce(&'a Data) -> Option<T>,
) -> Result<Option<T>, String> {
    if matches!(data, Data::Nil) {
        return Ok(None);
    }
    read(data).map(Some).ok_or_else(|| must_be(what, wanted, &describe(data)))
}

/// Checks that `data` is nil, or a table with only `known` fields.
pub fn check(data: &Data, what: &str, known: &[&str]) -> Result<(), String> {
    let table = optional(data, what, "a table", Data::as_table)?;
    table.into_iter().flat_map(|table| table.entries()).try_for_each(|(key, _)| match key {
        Key::Text(name) if known.contains(&&*name) => Ok(()),
        Key::Text(name) => Err(no_field(what, &name, known)),
        Key::Int(n) => Err(not_a_name(what, n, known)),
    })
}
