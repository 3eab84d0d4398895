//! A game's tutorial: once by itself at a terminal, and afterwards on request.

use super::Session;
use crate::engine::Listing;
use crate::store::tutorials;
use crate::ui::front::{Item, Menu, Pick, Shown};
use crate::ui::tables::lines;

impl Session {
    pub(super) fn tutorial_once(&mut self, listing: &Listing) -> Shown<()> {
        if !self.front.is_interactive()
            || listing.tutorial.is_empty()
            || tutorials::seen(&self.home, &listing.name)
        {
            return Ok(());
        }
        self.survive(
            "the tutorial will be shown again",
            tutorials::mark_seen(&self.home, &listing.name),
        )?;
        self.tutorial(listing)
    }

    pub(super) fn tutorial(&mut self, listing: &Listing) -> Shown<()> {
        for (index, page) in listing.tutorial.iter().enumerate() {
            let menu = Menu {
                title: format!(
                    "{}: tutorial, page {} of {}",
                    listing.title,
                    index + 1,
                    listing.tutorial.len()
                ),
                text: lines(page),
                items: vec![Item::word("next", "Next"), Item::word("skip", "Skip")],
                default: Some(0),
                ..Menu::default()
            };
            if self.front.menu(&menu)? != Some(Pick::Item(0, None)) {
                break;
            }
        }
        Ok(())
    }
}
