//! What the host does for every board and story, and for the hall's variants: all that a pack's
//! own specs can't reach.

#[cfg(unix)]
mod at_a_terminal;
mod challenges;
mod generality;
mod hall_variants;
mod lobbies;
mod rankings;
mod saves;
mod summary;

use serde_json::Value;

use crate::sandpit::Sandpit;

/// The shortest way out of Klotski's level 1.
const THREE_MOVES: &str = "h left\ni right\na down\n";

/// A sandpit with only one of the bundled packs.
fn with_only(pack: &str) -> Sandpit {
    Sandpit::new().with_flags(&["--mods", pack])
}

/// A game's top tens, by variant.
#[track_caller]
fn tables(sandpit: &Sandpit, game: &str) -> Value {
    sandpit.run(&["scores", game, "--json"], "").exits(0).json()
}

#[track_caller]
fn table_names(sandpit: &Sandpit, game: &str) -> Vec<String> {
    tables(sandpit, game).as_object().unwrap().keys().cloned().collect()
}

/// The scores of one top ten, from first place down.
#[track_caller]
fn top_ten(sandpit: &Sandpit, game: &str, variant: &str) -> Vec<i64> {
    let rows = tables(sandpit, game)[variant].as_array().cloned().unwrap_or_default();
    rows.iter().map(|row| row["score"].as_i64().unwrap()).collect()
}
