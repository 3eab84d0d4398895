//! A game's tutorial: once by itself at a terminal, and afterwards on request.

use super::Session;
use super::front::{FrontResult, Item, Menu, Pick};
use super::tables::lines;
use crate::script::GameDef;
use crate::store::tutorials;

impl Session {
    pub(super) fn tutorial_once(&mut self, def: &GameDef) -> FrontResult<()> {
        if !self.front.is_interactive()
            || def.info.tutorial.is_empty()
            || tutorials::seen(&self.home, def.name())
        {
            return Ok(());
        }
        self.survive(
            "the tutorial will be shown again",
            tutorials::mark_seen(&self.home, def.name()),
        )?;
        self.tutorial(def)
    }

    pub(super) fn tutorial(&mut self, def: &GameDef) -> FrontResult<()> {
        for (index, page) in def.info.tutorial.iter().enumerate() {
            let menu = Menu {
                title: format!(
                    "{}: tutorial, page {} of {}",
                    def.info.title,
                    index + 1,
                    def.info.tutorial.len()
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
