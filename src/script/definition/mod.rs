//! Reads the tables that packs pass to `register`.

mod achievement;
mod declaration;
pub mod entry;
pub mod game;
mod hall;
pub mod handler;
pub mod media;
pub mod question;
mod sound;
mod stakes;
pub mod stat;

use mlua::{Result, Value};

use super::state::registrations::{Definition, Kind};
use crate::model::fault::Place;
use crate::model::id::PackId;

pub fn read(kind: Kind, table: &Value, pack: &PackId, place: Option<&Place>) -> Result<Definition> {
    Ok(match kind {
        Kind::Encounter => Definition::Entry(entry::encounter(table, pack, place)?.into()),
        Kind::Puzzle => Definition::Entry(entry::puzzle(table, pack, place)?.into()),
        Kind::Action => Definition::Action(entry::action(table, pack)?.into()),
        Kind::Item => Definition::Item(entry::item(table, pack)?.into()),
        Kind::Achievement => Definition::Achievement(achievement::read(table, pack)?.into()),
        Kind::Hall => Definition::Hall(hall::read(table, pack)?.into()),
        Kind::Board => Definition::Game(game::board(table, pack)?.into()),
        Kind::Story => Definition::Game(game::story(table, pack)?.into()),
        Kind::Stat => {
            stat::read(table, pack).map(|(stat, halls)| Definition::Stat(stat.into(), halls))?
        }
    })
}
