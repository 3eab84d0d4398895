//! `register.add`: handing a thing to the pack that defines its kind.

use mlua::{Error, Function, Lua, Result, Value};

use super::register::contribute;
use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::model::text::{list, suggestion};
use crate::packs::{Pack, stem};
use crate::script::args::{arg, wrong};
use crate::script::blame;
use crate::script::host::Host;
use crate::script::state::registrations::{Reference, Role};

/// The folder in which a pack declares the kinds of thing that it takes. Each module there is named
/// after a kind, and returns the function that takes one.
const FOLDER: &str = "lib/kinds/";

fn module_of(owner: &Pack, kind: &Id) -> Result<String> {
    let files = owner.lua_files().into_iter();
    let kinds = Vec::from_iter(files.filter_map(|path| path.strip_prefix(FOLDER)).map(stem));
    match &kinds[..] {
        all if all.contains(&kind.name()) => Ok(format!("{FOLDER}{}.lua", kind.name())),
        [] => wrong(format!("the pack \"{}\" takes no additions", owner.id)),
        all => wrong(format!(
            "the pack \"{}\" takes {}, but no \"{}\"{}",
            owner.id,
            list(all, "and"),
            kind.name(),
            suggestion(kind.name(), all)
        )),
    }
}

/// Passes `thing` to the function that the kind's owner has for it. That function runs as part of
/// the loading pack, so the loading pack owns what it registers, and is blamed for what it refuses.
pub fn add(lua: &Lua, host: &Host, kind: &str, thing: &Value, place: Option<Place>) -> Result<()> {
    let kind = Id::parse(kind).map_err(Error::runtime)?;
    let (mut adder, mut scope) = (PackId::host(), None);
    contribute(host, |current| {
        (adder, scope) = (current.pack.clone(), current.addressees.get(kind.pack()).copied());
        let (name, home, place) = (kind.pack().into(), adder.clone(), place.clone());
        current.references.push(Reference { role: Role::Addressee, name, home, place });
        Ok(())
    })?;
    let Some(owner) = host.sources.pack(kind.pack()) else { return Ok(()) };
    let path = module_of(owner, &kind)?;
    let scope = scope.map_or_else(|| host.new_scope(lua, Some(owner.clone())), Ok)?;
    contribute(host, |current| Ok(_ = current.addressees.insert(owner.id.clone(), scope)))?;
    let take: Function =
        arg(&host.module(lua, scope, &path)?, format_args!("what {path} returns"))?;
    host.sources
        .on_behalf_of(place, || take.call((thing, adder.as_str())))
        .map_err(|error| Error::runtime(blame::message_without_place(&error)))
}
