//! The engine of an export, which plays the packs of its bundle.

use std::cell::RefCell;

use anyhow::{Context, Error, Result};
use serde::Deserialize;

use super::player::{self, Player};
use crate::app::Offer;
use crate::engine::Engine;
use crate::model::id::PackId;
use crate::packs::{self, Search};
use crate::store::bundle::Bundle;

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "camelCase")]
enum Call {
    /// The file is the export's bundle. `stopped` are packs that have brought an engine down.
    Load { stopped: Vec<PackId> },
    #[serde(untagged)]
    Player(player::Call),
}

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
}

/// Answers the call that is waiting.
pub fn answer() {
    super::exchange(|call| {
        PLAYER.with_borrow_mut(|player| match call {
            Call::Load { stopped } => {
                *player = Some(load(&stopped)?);
                Ok("{}".into())
            }
            Call::Player(call) => player.as_mut().context("nothing is loaded")?.answer(call),
        })
    });
}

fn load(stopped: &[PackId]) -> Result<Player> {
    let Bundle { game, variant, makers, config, stamps, .. } = super::adopt_bundle()?;
    let search = Search { only: Some(stamps.keys().cloned().collect()), ..Search::default() };
    let mut pack_set = packs::discover(&search, &config)?;
    for pack in stopped {
        // A game can't do without its own pack, so that one is given another chance.
        let without = pack_set.clone().without(pack);
        if makers.iter().all(|own| without.get(own.as_str()).is_some()) {
            pack_set = without;
        }
    }
    let engine = Engine::exported(pack_set, config, stamps);
    let offer = Offer::new(&engine, game.as_deref(), variant.as_deref()).map_err(Error::msg)?;
    Player::new(engine, offer, search)
}
