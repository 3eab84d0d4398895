//! The definitions of what the hall holds: encounters, puzzles, actions and items.

use mlua::{Error, Result, Value};

use super::declaration::Declaration;
use super::question;
use crate::model::fault::Place;
use crate::model::id::PackId;
use crate::model::text::clean_line;
use crate::model::weight::Weight;
use crate::script::args::{Arg, describe, wrong};
use crate::script::state::entry::{Action, Body, Entry, Item, Question};

/// The words of the hall's own menu.
pub const HALL_KEYS: [&str; 6] = ["move", "read", "search", "view", "quit", "use"];

pub fn weight(value: &Value) -> Result<Weight> {
    match f64::read(value) {
        Some(weight) => weight.try_into().map_err(Error::runtime),
        None => wrong(format!(
            "`weight` must be a number, or a function that gives one; got {}",
            describe(value)
        )),
    }
}

fn entry(declared: &Declaration, place: Option<&Place>, body: Body) -> Result<Entry> {
    let (weight, weigh) = match declared.fields.value("weight") {
        Value::Nil => (Weight::ONE, None),
        Value::Function(function) => (Weight::ONE, Some(declared.own(function.clone()))),
        number => (weight(number)?, None),
    };
    Ok(Entry {
        id: declared.id.clone(),
        place: place.cloned(),
        weight,
        weigh,
        when: declared.optional_callback("when")?,
        once: declared.fields.or("once", false)?,
        body,
    })
}

pub fn encounter(table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Entry> {
    let declared =
        Declaration::new(table, "an encounter", &["id", "weight", "when", "once", "run"], pack)?;
    entry(&declared, place, Body::Encounter(declared.callback("run")?))
}

pub fn puzzle(table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Entry> {
    let known =
        [&["id", "weight", "when", "once", "generate", "run"][..], &question::FIELDS].concat();
    let declared = Declaration::new(table, "a puzzle", &known, pack)?;
    let question = Box::new(question::read(&declared.fields, &Question::default())?);
    let body = match (declared.optional_callback("run")?, declared.optional_callback("generate")?) {
        (None, None) => Body::Fixed(Box::new(question::complete(*question)?)),
        (None, Some(generate)) => Body::Generated(generate, question),
        (Some(run), None) if question.text.is_none() => Body::Scripted(run, question),
        (Some(_), _) => {
            return wrong(
                "a puzzle with `run` asks for itself, so it takes no `question` or `generate`",
            );
        }
    };
    entry(&declared, place, body)
}

pub fn action(table: &Value, pack: &PackId) -> Result<Action> {
    let declared =
        Declaration::new(table, "an action", &["id", "label", "key", "when", "run"], pack)?;
    let key = declared
        .fields
        .get::<Option<String>>("key")?
        .map(|key| clean_line(&key).trim().to_lowercase());
    if let Some(key) = &key
        && (HALL_KEYS.contains(&key.as_str()) || !key.starts_with(char::is_alphabetic))
    {
        return wrong(format!(
            "`key` must be a word that the hall's menu doesn't use, got \"{key}\""
        ));
    }
    Ok(Action {
        label: clean_line(&declared.fields.get::<String>("label")?),
        key,
        when: declared.optional_callback("when")?,
        run: declared.callback("run")?,
        id: declared.id,
    })
}

pub fn item(table: &Value, pack: &PackId) -> Result<Item> {
    let declared = Declaration::new(table, "an item", &["id", "name", "description", "use"], pack)?;
    Ok(Item {
        name: clean_line(&declared.fields.or("name", declared.id.name().replace('_', " "))?),
        description: declared.fields.or("description", String::new())?,
        use_it: declared.optional_callback("use")?,
        id: declared.id,
    })
}
