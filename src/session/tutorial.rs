//! A game's tutorial: once by itself at a terminal, and afterwards on request.

use super::Session;
use super::front::{FrontResult, Item, Menu, Pick};
use crate::model::style::lines;
use crate::script::GameDef;
use crate::store::tutorials;

impl Session {
    pub(super) fn tutorial_once(&mut self, game: &GameDef) -> FrontResult<()> {
        if !self.front.is_interactive()
            || game.info.tutorial.is_empty()
            || tutorials::seen(&self.home, game.name())
        {
            return Ok(());
        }
        self.survive(
            "the tutorial will be shown again",
            tutorials::mark_seen(&self.home, game.name()),
        )?;
        self.tutorial(game)
    }

    pub(super) fn tutorial(&mut self, game: &GameDef) -> FrontResult<()> {
        for (index, page) in game.info.tutorial.iter().enumerate() {
            let menu = Menu {
                title: format!(
                    "{}: tutorial, page {} of {}",
                    game.info.title,
                    index + 1,
                    game.info.tutorial.len()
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
