//! The definitions of what the hall holds: encounters, puzzles, actions and items.

use mlua::{Error, Result, Value};

use super::declaration::{Declaration, forms, halls, names, phrase};
use super::{handler, media, question, stakes};
use crate::model::fault::Place;
use crate::model::id::PackId;
use crate::model::item::ItemKind;
use crate::model::limits;
use crate::model::text::{clean_line, excerpt, list};
use crate::model::weight::Weight;
use crate::script::args::{Arg, describe, wrong};
use crate::script::state::entry::{Action, Body, Entry, Item, Lot, Question, Text};

/// The words that the host has on every hall's menu.
const MENU_KEYS: [&str; 4] = ["move", "view", "quit", "use"];
/// The fields that encounters and puzzles share, but for `image`. No stat can be named after one.
pub const FIELDS: [&str; 9] =
    ["id", "hall", "weight", "when", "once", "title", "description", "tags", "run"];
pub const WEIGHT_RULE: &str = "`weight` must be a number, or a function that gives one";

/// Reads a weight. If `value` is not a number, the error begins with `rule`.
pub fn weight(value: &Value, rule: &str) -> Result<Weight> {
    match f64::read(value) {
        Some(weight) => weight.try_into().map_err(Error::runtime),
        None => wrong(format!("{rule}; got {}", describe(value))),
    }
}

fn lot(declared: &Declaration, title: Option<String>) -> Result<Lot> {
    let fields = &declared.fields;
    let (weight, weigh) = match fields.value("weight") {
        Value::Nil => (Weight::ONE, None),
        Value::Function(function) => (Weight::ONE, Some(declared.own(function.clone()))),
        number => (weight(number, WEIGHT_RULE)?, None),
    };
    Ok(Lot {
        weight,
        has_weight: !fields.value("weight").is_nil(),
        weigh,
        when: declared.optional_callback("when")?,
        title,
        description: fields.or("description", String::new())?,
        tags: names(fields, "tags", limits::PAGES)?,
        image: fields.map("image", |image| media::image(image, declared.pack))?,
    })
}

fn title(declared: &Declaration) -> Result<Option<String>> {
    declared.fields.map("title", |title| phrase(title, "`title`"))
}

fn ending(value: &Value) -> Result<bool> {
    match String::read(value).as_deref() {
        Some(word @ ("won" | "lost")) => Ok(word == "won"),
        _ => wrong(format!("`ending` must be \"won\" or \"lost\", got {}", describe(value))),
    }
}

fn entry(declared: &Declaration, place: Option<&Place>, body: Body) -> Result<Entry> {
    Ok(Entry {
        id: declared.id.clone(),
        place: place.cloned(),
        halls: halls(&declared.fields)?,
        lot: lot(declared, title(declared)?)?,
        once: declared.fields.or("once", false)?,
        ending: declared.fields.map("ending", ending)?,
        body,
    })
}

pub fn encounter(table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Entry> {
    let known = [&FIELDS[..], &["image", "ending"]].concat();
    let declared = Declaration::new(table, "an encounter", &known, pack)?;
    entry(&declared, place, Body::Encounter(declared.callback("run")?))
}

pub fn puzzle(table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Entry> {
    let known = [&FIELDS[..], &["image", "generate"], &question::FIELDS].concat();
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
    let known = ["id", "hall", "label", "key", "title", "when", "run", "say", "effects"];
    let declared = Declaration::new(table, "an action", &known, pack)?;
    let fields = &declared.fields;
    let key =
        fields.get::<Option<String>>("key")?.map(|key| clean_line(&key).trim().to_lowercase());
    if let Some(key) = &key
        && (MENU_KEYS.contains(&key.as_str()) || !key.starts_with(char::is_alphabetic))
    {
        return wrong(format!(
            "`key` must be a word that the hall's menu doesn't use, got \"{key}\""
        ));
    }
    if ["run", "say", "effects"].iter().all(|field| fields.value(field).is_nil()) {
        return wrong("`run` must be a function, unless the action has `say` or `effects`");
    }
    Ok(Action {
        id: declared.id.clone(),
        halls: halls(fields)?,
        label: match fields.value("label") {
            Value::Function(function) => Text::Computed(declared.own(function.clone())),
            _ => Text::Fixed(clean_line(&fields.get::<String>("label")?)),
        },
        key,
        title: title(&declared)?,
        when: declared.optional_callback("when")?,
        run: declared.optional_callback("run")?,
        say: fields.get("say")?,
        effects: fields.map("effects", |all| stakes::tables(all, "effects"))?.unwrap_or_default(),
    })
}

pub fn item(table: &Value, pack: &PackId) -> Result<Item> {
    let known = [
        "id",
        "hall",
        "kind",
        "name",
        "description",
        "tags",
        "weight",
        "when",
        "use",
        "lasts",
        "on",
        "image",
    ];
    let declared = Declaration::new(table, "an item", &known, pack)?;
    let fields = &declared.fields;
    let (name, forms) = match fields.value("name") {
        table @ Value::Table(_) => {
            let forms = forms(table, "`name`")?;
            (Some(forms.named("one").into()), Some(forms.into()))
        }
        _ => (fields.get::<Option<String>>("name")?.map(|name| clean_line(&name)), None),
    };
    let kind = fields.or("kind", "item".to_owned())?;
    let Some(kind) = ItemKind::ALL.into_iter().find(|known| known.name() == kind) else {
        let all = list(ItemKind::ALL.map(|kind| format!("\"{}\"", kind.name())), "or");
        return wrong(format!("`kind` must be {all}, got \"{}\"", excerpt(&kind, 40)));
    };
    Ok(Item {
        id: declared.id.clone(),
        halls: halls(fields)?,
        kind,
        lot: lot(&declared, name)?,
        forms,
        use_it: declared.optional_callback("use")?,
        lasts: match fields.get("lasts")? {
            Some(0) => {
                return wrong("`lasts` must be 1 or more; leave it out for an item that stays");
            }
            lasts => lasts,
        },
        handlers: fields.map("on", |on| handler::of_item(&declared, on))?.unwrap_or_default(),
    })
}
