//! The definition of a hall.

use mlua::{Error, Result, Value};

use super::declaration::{Declaration, forms, names, phrase};
use super::entry::weight;
use super::handler::UNNAMED;
use super::{game, stakes};
use crate::model::id::{Id, PackId};
use crate::model::language::Forms;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::wording::Phrase;
use crate::script::args::{Fields, wrong};
use crate::script::state::callback::Callback;
use crate::script::state::registrations::HallDraft;

const FIELDS: [&str; 12] = [
    "extends",
    "exclude",
    "first",
    "after_a_draw",
    "steps",
    "puzzle_weight",
    "step_cost",
    "words",
    "score",
    "par",
    "panel",
    "vet",
];

pub fn read(table: &Value, pack: &PackId) -> Result<HallDraft> {
    let known = [&game::SHARED[..], &FIELDS].concat();
    let declared = Declaration::new(table, "a hall", &known, pack)?;
    let fields = &declared.fields;
    let extends = fields.map("extends", |name| phrase(name, "`extends`"))?;
    let steps = fields.get::<Option<u32>>("steps")?;
    if let Some(steps) = steps.filter(|steps| !(1..=limits::HALL_STEPS).contains(steps)) {
        return wrong(format!("`steps` must be from 1 to {}, got {steps}", limits::HALL_STEPS));
    }
    let first = declared.entry("first")?;
    let walked = ["steps", "step_cost"].into_iter().find(|field| !fields.value(field).is_nil());
    if let Some(field) = walked.filter(|_| first.is_some()) {
        return wrong(format!("a hall of scenes is not walked, so it takes no `{field}`"));
    }
    let after_a_draw = declared.entry("after_a_draw")?;
    if after_a_draw.is_some() && first.is_none() && extends.is_none() {
        return wrong("`after_a_draw` is for a hall of scenes; a walked hall has `step_cost`");
    }
    // The panel gets an id of its own. A faulty script is barred by its id, and the hall's id may
    // also be an entry's.
    let panel_id = Id::new(pack, &format!("{UNNAMED}panel")).map_err(Error::runtime)?;
    Ok(HallDraft {
        panel: declared.optional_callback("panel")?.map(|it| Callback { id: panel_id, ..it }),
        vet: declared.optional_callback("vet")?,
        info: game::info(&declared, extends.is_some())?,
        given: game::SHARED.into_iter().filter(|name| !fields.value(name).is_nil()).collect(),
        score: if extends.is_some() || first.is_some() {
            declared.optional_callback("score")?
        } else {
            Some(declared.callback("score")?)
        },
        extends,
        first,
        after_a_draw,
        exclude: names(fields, "exclude", limits::OPTIONS)?,
        steps,
        puzzle_weight: fields
            .map("puzzle_weight", |value| weight(value, "`puzzle_weight` must be a number"))?,
        par: fields.get("par")?,
        step_cost: fields
            .map("step_cost", |cost| stakes::table(cost, "step_cost"))?
            .unwrap_or_default(),
        words: fields.map("words", words)?.unwrap_or_default(),
    })
}

fn words(table: &Value) -> Result<Vec<(Phrase, Forms)>> {
    let keys = Phrase::ALL.map(Phrase::key);
    let fields = Fields::new(table, "`words`", &keys)?;
    let read = |which: Phrase, value: &Value| {
        let what = format!("`words.{}`", which.key());
        let own = if which.counts() { forms(value, &what)? } else { phrase(value, &what)?.into() };
        own.all().try_for_each(|text| which.check(text)).map_err(Error::runtime)?;
        if which == Phrase::Player {
            own.other.parse::<Name>().map_err(|why| Error::runtime(format!("{what}: {why}")))?;
        }
        Ok((which, own))
    };
    let given = |which: Phrase| fields.map(which.key(), |value| read(which, value)).transpose();
    Phrase::ALL.into_iter().filter_map(given).collect()
}
