//! A game's tutorial: shown unasked the first time at a terminal, and afterwards on request.

use super::Session;
use super::front::{Closed, FrontResult, Item, Menu, Pick};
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
            let mut text = lines(&page.text);
            if let Some(scripts) = page.picture.as_ref().and_then(|_| self.lobby_scripts(game)) {
                let picture = scripts.picture(index);
                self.report_faults(scripts)?;
                if self.can_show(&picture) {
                    text.extend([Vec::new()].into_iter().chain(picture));
                }
            }
            let menu = Menu {
                title: format!(
                    "{}: tutorial, page {} of {}",
                    game.info.title,
                    index + 1,
                    game.info.tutorial.len()
                ),
                color: game.info.color,
                text,
                items: vec![Item::word("next", "Next"), Item::word("skip", "Skip")],
                default: Some(0),
                quits: true,
                ..Menu::default()
            };
            match self.front.menu(&menu)? {
                Some(Pick::Item(0, None)) => {}
                Some(Pick::Quit) => return Err(Closed),
                _ => break,
            }
        }
        Ok(())
    }
}
