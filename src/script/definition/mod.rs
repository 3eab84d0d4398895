//! Reads the tables that packs pass to `register`.

pub mod classic;
mod declaration;
pub mod entry;
pub mod game;
pub mod question;
pub mod sound;

use mlua::{Result, Value};

use super::state::registrations::{Definition, Kind};
use crate::model::fault::Place;
use crate::model::id::PackId;

pub fn read(kind: Kind, table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Definition> {
    Ok(match kind {
        Kind::Encounter => Definition::Entry(entry::encounter(table, pack, place)?),
        Kind::Puzzle => Definition::Entry(entry::puzzle(table, pack, place)?),
        Kind::Action => Definition::Action(entry::action(table, pack)?),
        Kind::Item => Definition::Item(entry::item(table, pack)?),
        Kind::Board => Definition::Game(game::board(table, pack)?.into()),
        Kind::Story => Definition::Game(game::story(table, pack)?.into()),
    })
}
