//! The menu that a person gets after a board or a story.

use crate::engine::Game;
use crate::model::style::lines;
use crate::script::{Variant, is_daily};
use crate::session::Session;
use crate::session::front::{FrontResult, Item, Menu, Pick};

/// What the player wants after a game.
pub enum Then {
    Again,
    Play(String),
    Lobby,
    Quit,
}

impl Session {
    /// The variant listed after the one that was won, if it is open to the player.
    pub fn next_variant(&mut self, game: &Game) -> Option<Variant> {
        let (def, played) = (game.definition(), game.variant()?);
        game.ending().filter(|ending| ending.won)?;
        let next = def.info.variants.iter().skip_while(|variant| variant.id != played).nth(1)?;
        let is_open = self.lobby_scripts(def)?.locked(&next.data).is_none();
        (is_open && !is_daily(&next.data)).then(|| next.clone())
    }

    pub(super) fn what_then(&mut self, game: &Game) -> FrontResult<Then> {
        let (mut offers, mut text) =
            (vec![(Then::Again, Item::word("again", "Again"))], Vec::new());
        if let Some(Variant { id, title, .. }) = self.next_variant(game) {
            let label = if id.parse::<u32>().is_ok() { "Next level" } else { "Next variant" };
            text = lines(&format!("{label}: {title}"));
            offers.push((Then::Play(id), Item::word("next", label)));
        }
        let default = Some(offers.len());
        offers.push((Then::Lobby, Item::word("lobby", "Lobby")));
        offers.push((Then::Quit, Item::word("quit", "Exit")));

        let (mut thens, items): (Vec<_>, _) = offers.into_iter().unzip();
        let is_won = game.ending().is_some_and(|ending| ending.won);
        let title = if is_won { "You win" } else { "Game over" }.into();
        let color = game.definition().info.color;
        let menu = Menu { title, color, text, items, default, ..Menu::default() };
        Ok(match self.front.after_game(&menu)? {
            Some(Pick::Item(index, _)) => thens.swap_remove(index),
            _ => Then::Lobby,
        })
    }
}
