//! The definition of a stat.

use mlua::{Error, Result, Value};

use super::declaration::{Declaration, forms, halls, phrase};
use super::{entry, question, stakes};
use crate::model::id::PackId;
use crate::model::stat::{Bound, StatDef};
use crate::model::text::excerpt;
use crate::script::args::{Arg, describe, wrong};
use crate::script::state::entry::HallNames;

const FIELDS: [&str; 13] = [
    "id", "hall", "name", "start", "min", "max", "fatal", "death", "decimals", "format", "hidden",
    "at_min", "at_max",
];

/// The fields of a dilemma's way. Any other key of a way names a stat.
pub const WAY_FIELDS: [&str; 14] = [
    "label", "say", "data", "gives", "spends", "steps", "kills", "needs", "odds", "plays", "win",
    "lose", "sequel", "ways",
];
/// A puzzle's `generate`, and the fields of the harness's `player` that are not stats.
const OTHER_FIELDS: [&str; 3] = ["generate", "position", "steps_left"];

pub fn read(table: &Value, pack: &PackId) -> Result<(StatDef, HallNames)> {
    let declared = Declaration::new(table, "a stat", &FIELDS, pack)?;
    let (at_min, at_max) = (declared.entry("at_min")?, declared.entry("at_max")?);
    let Declaration { fields, id, .. } = declared;
    // Stats are written as keys beside all of these fields, so a stat can't have the name of one.
    let taken = [&WAY_FIELDS[..], &entry::FIELDS, &question::FIELDS, &OTHER_FIELDS];
    if taken.iter().any(|fields| fields.contains(&id.name())) {
        return wrong(format!(
            "\"{}\" can't be a stat's id, as it is a field where stats are written; choose another, and give this as its `name`",
            id.name()
        ));
    }
    let mut stat = StatDef { at_min, at_max, ..StatDef::new(id) };
    stat.decimals = fields.or("decimals", 0)?;
    if stat.decimals > 2 {
        return wrong(format!("`decimals` must be 0, 1 or 2, got {}", stat.decimals));
    }
    let bound = |name, usual| {
        let given = fields.get::<Option<f64>>(name)?;
        given.map_or(Ok(usual), |n| {
            stat.amount(n).map_err(|why| Error::runtime(format!("`{name}`: {why}")))
        })
    };
    (stat.min, stat.max) = (bound("min", stat.min)?, bound("max", stat.max)?);
    let (a, b) = stakes::ends(fields.value("start"), "`start`")?;
    stat.start = stat.spread(a, b).map_err(|why| Error::runtime(format!("`start`: {why}")))?;
    stat.fatal = fatal(fields.value("fatal"))?.filter(|bound| match bound {
        Bound::Min => stat.at_min.is_none(),
        Bound::Max => stat.at_max.is_none(),
    });
    if stat.matters_at(Bound::Max) && fields.value("max").is_nil() {
        let what = if stat.at_max.is_some() { "has `at_max`" } else { "is fatal at its top" };
        return wrong(format!("a stat that {what} needs a `max`"));
    }
    if let Some(name) = fields.map("name", |name| forms(name, "`name`"))? {
        // Where a language has `few`, that is the plain plural.
        (stat.name, stat.forms) = (name.named("few").into(), Some(name).filter(|it| it.varies()));
    }
    stat.death = fields.get("death")?;
    stat.format = fields.map("format", format)?.unwrap_or_default();
    stat.hidden = fields.or("hidden", false)?;
    check_bounds(&stat)?;
    Ok((stat, halls(&fields)?))
}

fn fatal(value: &Value) -> Result<Option<Bound>> {
    match (value, String::read(value).as_deref()) {
        (Value::Nil, _) | (_, Some("min")) => Ok(Some(Bound::Min)),
        (_, Some("max")) => Ok(Some(Bound::Max)),
        (Value::Boolean(false), _) => Ok(None),
        _ => wrong(format!("`fatal` must be \"min\", \"max\" or false, got {}", describe(value))),
    }
}

fn format(value: &Value) -> Result<(String, String)> {
    let text = phrase(value, "`format`")?;
    match text.split("%s").collect::<Vec<_>>()[..] {
        [before, after] => Ok((before.replace("%%", "%"), after.replace("%%", "%"))),
        _ => wrong(format!(
            "`format` needs one %s where the number goes, as in \"$%s\"; got \"{}\"",
            excerpt(&text, 40)
        )),
    }
}

fn check_bounds(stat: &StatDef) -> Result<()> {
    let ((low, high), min, max) = (stat.start.ends(), stat.min.number(), stat.max.number());
    if min >= max {
        wrong(format!("`min` must be below `max`, got {min} and {max}"))
    } else if low < stat.min || high > stat.max {
        wrong(format!("`start` must lie between `min` and `max`, which are {min} and {max}"))
    } else if stat.is_fatal(low) || stat.is_fatal(high) {
        wrong(
            "`start` is at the fatal bound, so the player would begin dead; move it, or set `fatal`",
        )
    } else {
        Ok(())
    }
}
