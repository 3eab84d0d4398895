//! `hall`: handing over to another entry or game. Like asking, this leaves a request and yields.

use mlua::{Error, Lua, Result, Value};

use super::names;
use super::namespace::Namespace;
use crate::model::board::Aids;
use crate::script::args::{Fields, arg, wrong};
use crate::script::host::Host;
use crate::script::state::catalog::unknown;
use crate::script::state::world::ScriptRequest;

pub fn install(hall: &Namespace) -> Result<()> {
    hall.function("run", run)?;
    hall.function("play", play)
}

fn run(lua: &Lua, host: &Host, id: Value) -> Result<()> {
    host.mode().may_wait()?;
    let (name, id) = names::id(lua, host, &id, "the id")?;
    let catalog = host.catalog();
    if !catalog.packs.iter().any(|pack| pack.as_str() == id.pack()) {
        return wrong(format!(
            "the pack \"{}\" is not on; list it under `depends` in pack.yaml",
            id.pack()
        ));
    } else if catalog.entry(&id).is_none() {
        return wrong(unknown(
            &name,
            "encounter or puzzle",
            catalog.entries.iter().map(|entry| &entry.id),
        ));
    } else if !host.world(|world| world.in_hall) {
        return wrong(
            "encounters and puzzles need the hall, and this story is being played by itself",
        );
    }
    host.count_output(lua, 0)?;
    host.world(|world| world.request = Some(ScriptRequest::Run(id)));
    Ok(())
}

fn play(lua: &Lua, host: &Host, (game, options): (Value, Value)) -> Result<()> {
    host.mode().may_wait()?;
    let (name, home) = (arg::<String>(&game, "the game")?, names::home(lua, host));
    let game = host.catalog().game(&name, Some(home.as_str())).map_err(Error::runtime)?;
    if game.is_hall() {
        return wrong(format!("\"{name}\" is a hall; only a board or a story can be played here"));
    }
    let options = Fields::optional(&options, "the last argument", &["variant", "undo", "hints"])?;
    let aids = Aids { undo: options.or("undo", true)?, hints: options.or("hints", true)? };
    let wanted: Option<String> = options.get("variant")?;
    let variant = wanted.map(|wanted| host.variant(lua, &game.info, &wanted)).transpose();
    let variant = variant.map_err(|fault| host.trip(fault))?.transpose().map_err(Error::runtime)?;
    host.count_output(lua, 0)?;
    host.world(|world| world.request = Some(ScriptRequest::Play(game.clone(), variant, aids)));
    Ok(())
}
