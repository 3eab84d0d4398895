//! Keeping each unfinished game, until it ends or its player gives it up.

use super::Session;
use super::front::{FrontResult, Kept};
use super::open_game::OpenGame;
use crate::engine::Game;
use crate::model::event::Tone;
use crate::store::saves::{self, Autosave, Listed};

/// How many unfinished games one player may have of one game before they are asked about the oldest.
const UNFINISHED: usize = 20;
const FAILED: &str = "this game is not being saved automatically";

impl Session {
    /// Writes a person's game to its autosave. A game gets one with its first move.
    pub(super) fn autosave(&mut self, opened: &mut OpenGame) -> FrontResult<()> {
        let OpenGame { game, autosave, start, .. } = opened;
        if !self.front.is_interactive() || game.ending().is_some() {
            return Ok(());
        }
        if autosave.is_none() && game.about().turns == start.about.turns {
            let is_from_a_save = opened.is_saved();
            self.front.note_kept(&opened.game, Kept::Untouched { is_from_a_save });
            return Ok(());
        }
        if autosave.is_none() {
            *autosave = self.survive(FAILED, Autosave::claim(&self.home))?;
            opened.has_taken_a_slot = autosave.is_some();
        }
        let written = autosave.as_ref().map(|slot| game.lend_save(|save| slot.write(save)));
        opened.is_behind = written.map_or(Ok(None), |it| self.survive(FAILED, it))?.is_none();
        self.front.note_kept(game, if opened.is_behind { Kept::Behind } else { Kept::Autosaved });
        if !opened.is_behind && self.warned.remove(FAILED) {
            self.front.tell(Tone::Good, "This game is being saved again.")?;
        }
        Ok(())
    }

    /// The unfinished games that wait for the player of `game`, of the same game, newest first.
    fn unfinished_like(&self, game: &Game) -> Vec<Listed> {
        let (about, mut listed) = (game.about(), saves::list(&self.home).unwrap_or_default());
        let is_of_it = |save: &Listed| save.about.as_ref().is_ok_and(|it| it.game == about.game);
        listed.retain(|save| save.autosave && save.belongs_to(&about.player) && is_of_it(save));
        listed
    }

    /// If `game` is one too many, asks whether to delete the oldest unfinished game like it.
    pub(super) fn offer_to_make_room(&mut self, game: &Game) -> FrontResult<()> {
        let others = self.unfinished_like(game);
        let Some(Listed { name, about: Ok(oldest), .. }) =
            others.get(UNFINISHED - 1..).and_then(<[_]>::last)
        else {
            return Ok(());
        };
        let question = format!(
            "You have {} other unfinished games of {}. Delete the oldest ({}, {})?",
            others.len(),
            game.definition().info.title,
            oldest.variant,
            oldest.progress
        );
        if self.front.confirm(&question)?
            && let Err(error) = saves::delete(&self.home, name)
        {
            self.refuse(error)?;
        }
        Ok(())
    }

    /// Deletes the autosaves of a run that has just ended, which were left by going back to a save.
    pub(super) fn forget_unfinished(&self, game: &Game) {
        for Listed { name, about, .. } in self.unfinished_like(game) {
            if about.is_ok_and(|about| about.run == game.about().run) {
                // One that stays is only offered once more, as an unranked game.
                let _ = saves::delete(&self.home, &name);
            }
        }
    }
}
