//! The host's half of `shelby:dilemma`. A function that looks up a name takes the pack that it acts
//! for as its first argument.

use mlua::{Error, Lua, Result, Table, Value};

use super::namespace::Namespace;
use super::referring::refer;
use super::scenes::{self, NAME};
use crate::model::condition::is_flag_name;
use crate::model::id::{Id, PackId};
use crate::model::item::counted;
use crate::model::media::Medium;
use crate::model::sound::Effect;
use crate::model::stat::{Amount, Bound};
use crate::model::text::excerpt;
use crate::model::words::say;
use crate::packs::SHARED_WAY_FIELDS;
use crate::script::args::{arg, wrong};
use crate::script::definition::stat::WAY_FIELDS;
use crate::script::host::Host;
use crate::script::state::handler::Hook;
use crate::script::state::mode::Mode;
use crate::script::state::registrations::Role;

pub fn install(dilemma: &Namespace) -> Result<()> {
    let set = |fields: &[&str]| dilemma.lua.create_table_from(fields.iter().map(|it| (*it, true)));
    dilemma.table.raw_set("FIELDS", set(&WAY_FIELDS)?)?;
    dilemma.table.raw_set("SHARED_FIELDS", set(&SHARED_WAY_FIELDS)?)?;
    scenes::install(dilemma)?;
    dilemma.named("expect", NAME, expect)?;
    dilemma.named("stat", NAME, stat)?;
    dilemma.named("hall", NAME, |_, host, ()| {
        Ok(if host.mode() == Mode::Load { String::new() } else { host.hall()?.id.to_string() })
    })?;
    // Whether a menu's prices need `player:quote`: somebody reads the menu, and a `change` handler
    // might alter them.
    dilemma.named("needs_quotes", NAME, |_, host, ()| {
        Ok(host.world(|world| {
            let handlers = world.hall().into_iter().flat_map(|hall| hall.handlers(Hook::Change));
            !world.quiet && handlers.into_iter().any(|it| world.is_listening(&it.handler))
        }))
    })?;
    dilemma.named("show", NAME, show)?;
    dilemma.named("steps", NAME, |_, host, steps: Value| {
        let (steps, hall): (i64, _) = (arg(&steps, "`steps`")?, host.hall()?);
        let count = hall.wording.steps(steps.unsigned_abs().try_into().unwrap_or(u32::MAX));
        Ok(format!("{}{count}", if steps < 0 { "-" } else { "+" }))
    })?;
    dilemma.named("plural", NAME, |_, host, (id, count): (String, f64)| {
        let item = Id::parse(&id).ok().and_then(|id| host.catalog().item(&id));
        Ok(item.and_then(|it| it.forms.as_deref()).map(|it| counted("", Some(it), count as i64)))
    })?;
    dilemma.table.raw_set("say", super::words::say(dilemma.lua)?)?;
    dilemma.table.raw_set("in_english", super::words::in_english(dilemma.lua)?)?;
    // An error raised in the library itself would name no line of the pack.
    dilemma.named("refuse", NAME, |_, _, why: String| wrong::<()>(why))
}

/// Checks that a name or a file in a way can play its `role`. Gives false if it belongs to a pack
/// that is not on.
fn expect(lua: &Lua, host: &Host, (home, role, name): (String, String, Value)) -> Result<bool> {
    let (home, name) =
        (PackId::parse(&home).map_err(Error::runtime)?, arg::<String>(&name, "a name in a way")?);
    let file = |medium| host.pack(&home).check_media(&name, medium).map_err(Error::runtime);
    let role = match role.as_str() {
        "picture" => return file(Medium::Picture).map(|()| true),
        "music" => return file(Medium::Sound).map(|()| true),
        "sound" if name.contains('.') => return file(Medium::Sound).map(|()| true),
        "sound" => return name.parse::<Effect>().map(|_| true).map_err(Error::runtime),
        "new flag" | "new number" if !is_flag_name(&name) => {
            let name = excerpt(&name, 40);
            return wrong(format!(
                "\"{name}\" can't be a flag: use one word of letters, digits and \"_\", such as \
                 met_mara; several flags go in brackets, as in [wet, cold]"
            ));
        }
        "new flag" => Role::NewFlag,
        "new number" => Role::NewNumber,
        "flag" => Role::Flag,
        "entry's field" => Role::EntryField,
        "need" => Role::Need,
        "item" => Role::Item,
        "entry" => Role::Entry,
        "played" => Role::Played,
        _ => Role::Field,
    };
    refer(lua, host, role, name, home)
}

/// The stat that `name` means, if it is one of this hall's.
fn stat(lua: &Lua, host: &Host, (home, name): (String, String)) -> Result<Option<Table>> {
    let hall = host.hall()?;
    let Some(index) = hall.stats.find(&name, &home) else { return Ok(None) };
    let (def, stat) = (&hall.stats.defs[index], lua.create_table()?);
    stat.raw_set("id", def.id.as_str())?;
    stat.raw_set("place", index)?;
    stat.raw_set("hidden", def.hidden)?;
    match def.fatal {
        Some(Bound::Min) => stat.raw_set("floor", def.min.number())?,
        Some(Bound::Max) => stat.raw_set("ceiling", def.max.number())?,
        None => {}
    }
    Ok(Some(stat))
}

/// Words an amount: "7 fuel". With `high` it words a change: "+7 fuel" or "-2 to -5 fuel".
fn show(_: &Lua, host: &Host, (stat, low, high): (usize, f64, Option<f64>)) -> Result<String> {
    let hall = host.hall()?;
    let Some(def) = hall.stats.defs.get(stat) else { return wrong("there is no such stat") };
    let amount = |n| def.amount(n).map_err(Error::runtime);
    let Some(high) = high else { return Ok(def.show_change(amount(low)?)) };
    let mut ends = [amount(low)?, amount(high)?];
    ends.sort_by_key(|end| end.0.abs());
    let [near, far] = ends;
    let sign = if near < Amount::ZERO { "" } else { "+" };
    Ok(if near == far {
        def.show_signed(far)
    } else {
        say!("list-range", first = format!("{sign}{}", def.show(near)), last = def.show_signed(far))
    })
}
