//! The definition of a hall.

use mlua::{Error, Result, Value};

use super::declaration::{Declaration, names, phrase};
use super::entry::weight;
use super::{game, stakes};
use crate::model::id::PackId;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::wording::Phrase;
use crate::script::args::{Fields, wrong};
use crate::script::state::registrations::HallDraft;

const FIELDS: [&str; 8] =
    ["extends", "exclude", "steps", "puzzle_weight", "step_cost", "words", "score", "par"];

pub fn read(table: &Value, pack: &PackId) -> Result<HallDraft> {
    let known = [&game::SHARED[..], &FIELDS].concat();
    let declared = Declaration::new(table, "a hall", &known, pack)?;
    let fields = &declared.fields;
    let extends = fields.map("extends", |name| phrase(name, "`extends`"))?;
    let steps = fields.get::<Option<u32>>("steps")?;
    if let Some(steps) = steps.filter(|steps| !(1..=limits::HALL_STEPS).contains(steps)) {
        return wrong(format!("`steps` must be from 1 to {}, got {steps}", limits::HALL_STEPS));
    }
    Ok(HallDraft {
        info: game::info(&declared, extends.is_some())?,
        given: game::SHARED.into_iter().filter(|name| !fields.value(name).is_nil()).collect(),
        score: if extends.is_some() {
            declared.optional_callback("score")?
        } else {
            Some(declared.callback("score")?)
        },
        extends,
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

fn words(table: &Value) -> Result<Vec<(Phrase, String)>> {
    let keys = Phrase::ALL.map(Phrase::key);
    let fields = Fields::new(table, "`words`", &keys)?;
    let read = |which: Phrase, value: &Value| {
        let text = phrase(value, format_args!("`words.{}`", which.key()))?;
        which.check(&text).map_err(Error::runtime)?;
        if which == Phrase::Player {
            text.parse::<Name>().map_err(|why| Error::runtime(format!("`words.player`: {why}")))?;
        }
        Ok((which, text))
    };
    let given = |which: Phrase| fields.map(which.key(), |value| read(which, value)).transpose();
    Phrase::ALL.into_iter().filter_map(given).collect()
}
