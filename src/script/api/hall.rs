//! `hall`: what the game holds, what lies ahead, and handing over to another entry or game.
//!
//! Like `ui.ask`, `run` and `play` leave a request for the engine and yield.

use std::rc::Rc;

use mlua::{Error, Lua, Result, Value};
use unicode_width::UnicodeWidthChar;

use super::namespace::Namespace;
use super::{hall_draw, names, suppose};
use crate::model::board::Aids;
use crate::model::data::Data;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::run::{Booking, Landmark};
use crate::model::text::{clean_line, excerpt};
use crate::script::args::{Fields, arg, describe, wrong};
use crate::script::host::Host;
use crate::script::plain::{to_data, to_lua};
use crate::script::state::world::{Asking, Challenge, ScriptRequest};

const LONGEST_LABEL: usize = 60;

pub fn install(hall: &Namespace) -> Result<()> {
    hall.function("id", |_, host, ()| {
        host.mode().may_look()?;
        Ok(host.world(|world| world.game.as_ref().map(|game| game.name().to_owned())))
    })?;
    hall.function("variant", |lua, host, ()| {
        host.mode().may_look()?;
        let variant = host.world(|world| world.variant.clone());
        host.charge_for_copy(lua, variant.footprint())?;
        to_lua(lua, &variant, false)
    })?;
    hall.function("draw", hall_draw::draw)?;
    hall.function("about", hall_draw::about)?;
    hall.function("go", go)?;
    hall.function("book", book)?;
    hall.function("bookings", bookings)?;
    hall.function("mark", mark)?;
    hall.function("suppose", suppose::suppose)?;
    hall.function("run", run)?;
    hall.function("play", play)
}

/// The encounter or puzzle that `id` names.
fn entry(lua: &Lua, host: &Host, id: &Value) -> Result<Id> {
    let ((name, id), catalog) = (names::id(lua, host, id, "the id")?, host.catalog());
    if let Some(entry) = catalog.entry(&id) {
        Ok(entry.id.clone())
    } else if catalog.has_pack(id.pack()) {
        wrong(catalog.unknown_entry(&name))
    } else {
        wrong(format!("the pack \"{}\" is not on; list it under `depends` in pack.yaml", id.pack()))
    }
}

fn go(lua: &Lua, host: &Host, id: Value) -> Result<()> {
    host.mode().may_change()?;
    let (id, hall) = (entry(lua, host, &id)?, host.hall()?);
    if hall.can_force(&id).map_err(Error::runtime)? {
        host.world(|world| world.run.go(id));
    }
    Ok(())
}

fn book(lua: &Lua, host: &Host, (id, steps): (Value, Value)) -> Result<()> {
    host.mode().may_change()?;
    let (id, hall) = (entry(lua, host, &id)?, host.hall()?);
    let steps = arg::<Option<u32>>(&steps, "the number of steps")?.unwrap_or(1);
    if !hall.can_force(&id).map_err(Error::runtime)? {
        return Ok(());
    }
    host.world(|world| {
        // Each pack has its own room, so that one can't make another's bookings fail.
        let own = world.run.bookings.iter().filter(|booking| booking.id.pack() == id.pack());
        if own.count() >= limits::BOOKINGS {
            let (pack, most) = (id.pack(), limits::BOOKINGS);
            return wrong(format!(
                "the entries of \"{pack}\" are past the limit of {most} bookings"
            ));
        }
        let position = world.run.position.saturating_add(steps);
        Rc::make_mut(&mut world.run.bookings).push(Booking { id, position });
        Ok(())
    })
}

fn bookings(lua: &Lua, host: &Host, (): ()) -> Result<Value> {
    host.mode().may_look()?;
    let all = host.world(|world| world.run.bookings.clone());
    host.charge(lua, 4 * all.len() as u64)?;
    let described = all.iter().map(|Booking { id, position }| {
        Data::record([("id", id.as_str().into()), ("position", f64::from(*position).into())])
    });
    to_lua(lua, &Data::list(described), false)
}

fn mark(_: &Lua, host: &Host, (position, glyph, label): (Value, Value, Value)) -> Result<()> {
    host.mode().may_change()?;
    if host.hall()?.is_of_scenes() {
        return wrong("a hall of scenes has no map");
    }
    let position: u32 = arg(&position, "the position")?;
    let label =
        arg::<Option<String>>(&label, "the label")?.map(|label| excerpt(&label, LONGEST_LABEL));
    let landmark =
        match arg::<Option<String>>(&glyph, "the glyph")?.map(|text| text.parse::<char>()) {
            None => None,
            Some(Ok(glyph)) if glyph.width() == Some(1) => Some(Landmark { glyph, label }),
            Some(_) => {
                return wrong(format!(
                    "the glyph must be one character, one column wide; got {}",
                    describe(&glyph)
                ));
            }
        };
    host.world(|world| {
        let (steps, landmarks) = (world.run.steps, Rc::make_mut(&mut world.run.landmarks));
        match landmark {
            None => drop(landmarks.remove(&position)),
            Some(_) if position > steps => {
                return wrong(format!("the position must be from 0 to {steps}, got {position}"));
            }
            Some(_)
                if landmarks.len() >= limits::LANDMARKS && !landmarks.contains_key(&position) =>
            {
                return wrong(format!(
                    "the map is past the limit of {} landmarks",
                    limits::LANDMARKS
                ));
            }
            Some(landmark) => drop(landmarks.insert(position, landmark)),
        }
        Ok(())
    })
}

fn run(lua: &Lua, host: &Host, (id, options): (Value, Value)) -> Result<()> {
    host.mode().may_wait()?;
    let id = entry(lua, host, &id)?;
    if host.hall().is_err() {
        return wrong(
            "encounters and puzzles need the hall, and this story is being played by itself",
        );
    }
    let known = ["verdict", "stakes", "accents", "letters"];
    let options = Fields::optional(&options, "the last argument", &known)?;
    let letters: Option<String> = options.get("letters")?;
    let asking = Asking {
        verdict: options.or("verdict", true)?,
        stakes: options.or("stakes", true)?,
        accents: options.or("accents", false)?,
        letters: letters.map(|it| clean_line(&it).chars().take(limits::LETTERS).collect()),
    };
    host.count_output(lua, 0)?;
    host.world(|world| world.request = Some(ScriptRequest::Run(id, asking)));
    Ok(())
}

fn play(lua: &Lua, host: &Host, (game, options): (Value, Value)) -> Result<()> {
    host.mode().may_wait()?;
    let (name, home) = (arg::<String>(&game, "the game")?, names::home(lua, host));
    let game = host.catalog().game(&name, Some(home.as_str())).map_err(Error::runtime)?;
    if game.is_hall() {
        return wrong(format!("\"{name}\" is a hall; only a board or a story can be played here"));
    }
    let known = ["variant", "undo", "hints", "args"];
    let options = Fields::optional(&options, "the last argument", &known)?;
    let args = to_data(options.value("args"), "args")?;
    host.charge_for_copy(lua, args.footprint())?;
    let aids = Aids { undo: options.or("undo", true)?, hints: options.or("hints", true)? };
    let wanted: Option<String> = options.get("variant")?;
    let variant = wanted.map(|wanted| host.variant(lua, &game.info, &wanted)).transpose();
    let variant = variant.map_err(|fault| host.trip(fault))?.transpose().map_err(Error::runtime)?;
    host.count_output(lua, 0)?;
    let challenge = Challenge { game: game.clone(), variant, args, aids };
    host.world(|world| world.request = Some(ScriptRequest::Play(challenge.into())));
    Ok(())
}
