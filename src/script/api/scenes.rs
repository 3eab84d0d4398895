//! What `shelby:dilemma` needs of the host to tell a story: conditions, flags and `$names`. Each
//! function that reads a name takes the pack that it acts for as its first argument.

use mlua::{Error, Lua, Result};

use super::namespace::Namespace;
use super::referring::refer;
use super::storage;
use crate::model::condition::{Expression, Name};
use crate::model::id::{Id, PackId};
use crate::script::host::Host;
use crate::script::state::mode::Mode;
use crate::script::state::registrations::Role;
use crate::script::state::tested::Tested;

/// What errors call each of the library's host functions, since a pack never calls one by its own
/// name.
pub const NAME: &str = "dilemma";

pub fn install(dilemma: &Namespace) -> Result<()> {
    dilemma.named("expect_condition", NAME, expect_condition)?;
    dilemma.named("work_out", NAME, |lua, host, (home, text): (String, String)| {
        let (home, expression) = (pack(&home)?, read(lua, host, &text)?);
        let number = host.work_out(&*host.hall()?, &home, &expression);
        if host.options.coverage {
            let (place, held) = (host.sources.caller(lua), number != 0.0);
            host.tested.borrow_mut().insert(Tested { home, text, place, held });
        }
        Ok(number)
    })?;
    dilemma.named("fill", NAME, |lua, host, (home, text): (String, String)| {
        let filled = host.fill(&*host.hall()?, &pack(&home)?, &text);
        host.charge_for_copy(lua, filled.len()).map(|()| filled)
    })?;
    dilemma.named("storage", NAME, |lua, host, home: String| {
        storage::of_pack(lua, host, &pack(&home)?)
    })?;
    dilemma.named("is_entry", NAME, |_, host, id: String| {
        Ok(Id::parse(&id).is_ok_and(|id| host.catalog().entry(&id).is_some()))
    })?;
    // An entry's former ids, from the manifest's `renamed`, and then its present one.
    dilemma.named("ids_of", NAME, |_, host, (home, id): (String, String)| {
        let renamed = host.pack(&pack(&home)?).manifest.renamed.iter();
        let former = renamed.filter(|(_, new)| new.name() == id).map(|(old, _)| old.name().into());
        Ok(Vec::from_iter(former.chain([id.clone()])))
    })?;
    dilemma.named("is_registered", NAME, |_, host, (home, id): (String, String)| {
        let (catalog, id) =
            (host.catalog(), Id::within(&pack(&home)?, &id).map_err(Error::runtime)?);
        let is_an_action = catalog.actions.iter().any(|action| action.id == id);
        Ok(catalog.entry(&id).is_some() || catalog.item(&id).is_some() || is_an_action)
    })?;
    dilemma.named("is_among_scenes", NAME, |_, host, ()| {
        Ok(host.world(|world| world.is_among_scenes()))
    })?;
    dilemma.named("note_loose_end", NAME, |lua, host, why: String| {
        let place = host.sources.caller(lua);
        host.world(|world| world.loose_end = Some((why, place)));
        Ok(())
    })?;
    dilemma.named("is_diverted", NAME, |_, host, ()| {
        Ok(host.world(|world| world.run.scenes.is_diverted))
    })?;
    dilemma.named("is_checked", NAME, |_, host, ()| Ok(host.options.coverage))
}

fn pack(id: &str) -> Result<PackId> {
    PackId::parse(id).map_err(Error::runtime)
}

fn read(lua: &Lua, host: &Host, text: &str) -> Result<Expression> {
    host.charge(lua, text.len() as u64)?;
    text.parse().map_err(Error::runtime)
}

/// Checks a condition's syntax, and leaves its names to be checked once all packs have loaded.
fn expect_condition(lua: &Lua, host: &Host, (home, text): (String, String)) -> Result<()> {
    // What is in a file has been checked as it loaded, and a way that is made in play is checked
    // by being worked out.
    if host.mode() != Mode::Load {
        return Ok(());
    }
    let home = pack(&home)?;
    for name in read(lua, host, &text)?.names() {
        let (role, name) = match name {
            Name::Plain(name) if is_stored_by_lua(host, &home, name) => (Role::NewFlag, name),
            Name::Plain(name) => (Role::Value, name),
            Name::Has(item) => (Role::Item, item),
            Name::Seen(entry) => (Role::Counted, entry),
        };
        refer(lua, host, role, name.clone(), home.clone())?;
    }
    Ok(())
}

/// Whether a script of the pack that is loading spells out `storage.NAME`.
fn is_stored_by_lua(host: &Host, home: &PackId, name: &str) -> bool {
    let (pack, field) = (host.pack(home), format!("storage.{name}"));
    let has_it = |source: &str| {
        let goes_on = |after: &str| after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        source.split(&field).skip(1).any(|after| !goes_on(after))
    };
    pack.lua_files().iter().any(|path| pack.source(path).is_ok_and(|it| has_it(&it)))
}
