//! Finds the game that a command's GAME argument means: by its id, its pack's id or its pack's path.

use std::path::Path;

use anyhow::Result;

use super::context::Context;
use super::{Flags, WrongCall};
use crate::app::Offer;
use crate::model::id::PackId;
use crate::model::shell::words;
use crate::model::text::list;
use crate::packs;

/// A copy of `flags`. If `game` is the path of a pack, the copy loads that pack in place of any other
/// with its id.
pub fn with_pack_at(flags: &Flags, game: Option<&str>) -> Result<Flags> {
    let mut flags = flags.clone();
    if let Some(Ok([target])) =
        game.map(|it| packs::at_path(Path::new(it))).as_ref().map(Result::as_deref)
    {
        flags.single.push(std::path::absolute(&target.root)?);
    }
    Ok(flags)
}

/// The packs, and what a page is to offer of them: `game` and `variant`, or else everything.
pub fn offer(flags: &Flags, game: Option<&str>, variant: Option<&str>) -> Result<(Context, Offer)> {
    let context = flags.context()?;
    let game = game.map(|typed| game_meant(&context, typed)).transpose()?;
    match Offer::new(&context.engine, game.as_deref(), variant) {
        Ok(offer) => Ok((context, offer)),
        Err(why) => {
            context.warn_of_problems();
            Err(WrongCall(why).into())
        }
    }
}

/// The name of the game that `typed` stands for. The caller checks that there is such a game.
pub fn game_meant(context: &Context, typed: &str) -> Result<String, WrongCall> {
    if context.engine.game(typed).is_ok() {
        return Ok(typed.into());
    }
    // By its id, a pack that is off is refused with the reason.
    let (id, name) = match packs::at_path(Path::new(typed)).as_deref() {
        Ok([target]) => (target.id.clone(), target.id.to_string()),
        Err(why) if typed.contains(['/', '\\']) => return Err(WrongCall(format!("{why:#}"))),
        _ => (packs::id_from(typed), typed.into()),
    };
    Ok(game_of_pack(context, &id, typed)?.unwrap_or(name))
}

/// The one game of the pack `id`. If it has several, or only adds to halls, the error names them.
fn game_of_pack(context: &Context, id: &PackId, typed: &str) -> Result<Option<String>, WrongCall> {
    let vm = context.engine.vm();
    let games = vm.catalog().games.iter().filter(|game| game.info.id.pack() == id.as_str());
    let games: Vec<_> = games.map(|game| game.name()).collect();
    let halls = vm.catalog().halls().filter(|hall| hall.contributors.contains(id));
    let halls: Vec<_> = halls.map(|hall| hall.id.short()).collect();
    let fix = match (&games[..], halls.first()) {
        ([game], _) => return Ok(Some((*game).into())),
        ([], None) => return Ok(None),
        ([], Some(&first)) => {
            let alone = words([first.into(), "--mods".into(), id.to_string()]);
            format!(
                "name the hall that it adds to, {}, or for this pack alone: {alone}",
                list(&halls, "or")
            )
        }
        _ => format!("name one of its games: {}", list(&games, "or")),
    };
    Err(WrongCall(format!("\"{typed}\" is a pack, not a game; {fix}")))
}
