//! One table passed to `register`, once its id is known.

use std::fmt::Display;

use mlua::{Error, Function, Result, Value};

use crate::model::id::{Id, PackId};
use crate::model::language::{CATEGORIES, Forms};
use crate::model::limits;
use crate::model::text::clean_line;
use crate::script::args::{Fields, arg, items, wrong};
use crate::script::state::callback::Callback;
use crate::script::state::entry::HallNames;

pub struct Declaration<'a> {
    pub fields: Fields<'a>,
    pub id: Id,
    pub pack: &'a PackId,
}

impl<'a> Declaration<'a> {
    pub fn new(table: &Value, what: &str, known: &'a [&'a str], pack: &'a PackId) -> Result<Self> {
        let fields = Fields::new(table, what, known)?;
        let id = Id::within(pack, &fields.get::<String>("id")?).map_err(Error::runtime)?;
        if id.pack() != pack.as_str() {
            return Err(Error::runtime(format!(
                "\"{id}\" is another pack's id; use register.override to edit it"
            )));
        }
        Ok(Self { fields, id: id.interned(), pack })
    }

    /// A field that names an entry.
    pub fn entry(&self, field: &str) -> Result<Option<Id>> {
        self.fields.map(field, |name| {
            let name = phrase(name, format_args!("`{field}`"))?;
            Id::within(self.pack, &name).map_err(Error::runtime)
        })
    }

    /// Makes `function` a callback of this definition.
    pub fn own(&self, function: Function) -> Callback {
        Callback { id: self.id.clone(), pack: self.pack.clone(), function }
    }

    pub fn callback(&self, name: &str) -> Result<Callback> {
        Ok(self.own(self.fields.get(name)?))
    }

    pub fn optional_callback(&self, name: &str) -> Result<Option<Callback>> {
        Ok(self.fields.get::<Option<Function>>(name)?.map(|function| self.own(function)))
    }
}

/// Reads a short text of one line, such as a title. Its limit is low because the host may repeat it
/// often.
pub fn phrase(value: &Value, what: impl Display) -> Result<String> {
    let text: String = arg(value, &what)?;
    if text.len() > limits::PHRASE_BYTES {
        return wrong(format!(
            "{what} is past the limit of {}",
            limits::size(limits::PHRASE_BYTES)
        ));
    }
    Ok(clean_line(&text))
}

/// A phrase, or a table of its forms such as `{ one = "night", other = "nights" }`.
pub fn forms(value: &Value, what: &str) -> Result<Forms> {
    if !value.is_table() {
        return phrase(value, what).map(Forms::from);
    }
    let fields = Fields::new(value, what, &CATEGORIES)?;
    let form =
        |name: &'static str| fields.map(name, |it| Ok((name, phrase(it, what)?))).transpose();
    let mut special: Vec<_> = CATEGORIES.into_iter().filter_map(form).collect::<Result<_>>()?;
    match special.pop_if(|(name, _)| *name == "other") {
        Some((_, other)) => Ok(Forms { other, special }),
        None => wrong(format!(
            "{what} needs the form `other`, as in {{ one = \"key\", other = \"keys\" }}"
        )),
    }
}

/// A field that is one name or a list of at most `most`; none if it is left out.
pub fn names(fields: &Fields, field: &str, most: usize) -> Result<Vec<String>> {
    let what = format_args!("`{field}`");
    match fields.value(field) {
        Value::Nil => Ok(Vec::new()),
        list @ Value::Table(_) => {
            items(list, what, most)?.iter().map(|name| phrase(name, what)).collect()
        }
        name => Ok(vec![phrase(name, what)?]),
    }
}

/// Reads the field `hall`.
pub fn halls(fields: &Fields) -> Result<HallNames> {
    match names(fields, "hall", limits::HALLS)? {
        none if none.is_empty() && !fields.value("hall").is_nil() => {
            wrong("`hall` is an empty list; name a hall, or leave it out")
        }
        halls => Ok(halls),
    }
}
