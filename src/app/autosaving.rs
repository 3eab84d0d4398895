//! Keeping each unfinished game, until it ends or its player gives it up.

use super::attempts;
use super::open_game::OpenGame;
use super::request::Ask;
use super::saves::variant_title;
use super::sitting::Sitting;
use super::view::Dialog;
use crate::engine::Game;
use crate::model::event::Tone;
use crate::model::words::say;
use crate::store::saves::{self, Autosave, Listed};

/// How many unfinished games one player may have of one game before they are asked about the oldest.
const UNFINISHED: usize = 20;
const FAILED: &str = "trouble-autosaving";

/// Brings a person's autosave up to date. A game gets one with its first move.
pub fn keep(sitting: &mut Sitting, opened: &mut OpenGame) {
    let is_over = opened.game.ending().is_some() && opened.dead_end.is_none();
    opened.is_ahead_of_autosave &=
        sitting.audience.is_person() && !is_over && !opened.is_untouched();
    // A quiz's answers are stored first. If the autosave went ahead without them, a lost answer
    // would never be asked for again.
    if !attempts::keep(sitting, opened) || !opened.is_ahead_of_autosave {
        return;
    }
    if opened.autosave.is_none() {
        opened.autosave = sitting.or_warn(FAILED, Autosave::claim(&sitting.home));
    }
    let Some(autosave) = &opened.autosave else { return };
    let written = match opened.game.at_dead_end() {
        Some(lost) => autosave.write(&lost),
        None => opened.game.lend_save(|save| autosave.write(save)),
    };
    opened.is_ahead_of_autosave = sitting.or_warn(FAILED, written).is_none();
    if !opened.is_ahead_of_autosave && sitting.warned.remove(FAILED) {
        sitting.tell(Tone::Good, say!("autosaving-again"));
    }
}

/// The other unfinished games that the player of `game` has of it, newest first.
fn unfinished_like(sitting: &Sitting, game: &Game) -> Vec<Listed> {
    let (about, mut listed) = (game.about(), saves::list(&sitting.home).unwrap_or_default());
    let is_of_it = |save: &Listed| save.about.as_ref().is_ok_and(|it| it.game == about.game);
    listed.retain(|save| save.autosave && save.belongs_to(&about.player) && is_of_it(save));
    listed
}

/// Offers to delete the player's oldest unfinished run of `game`, if they have too many.
pub fn offer_to_make_room(sitting: &Sitting, game: &Game) -> Option<Dialog> {
    let others = unfinished_like(sitting, game);
    let Listed { name, about, .. } = others.get(UNFINISHED - 1..)?.last()?;
    let oldest = about.as_ref().ok()?;
    let text = say!(
        "sure-make-room",
        count = others.len(),
        title = game.definition().info.title,
        variant = variant_title(game.engine(), &oldest.game, &oldest.variant),
        progress = oldest.progress,
    );
    let then =
        Ask::Delete { save: name.clone(), run: Some(oldest.run), game: Some(oldest.game.clone()) };
    Some(Dialog::Question { text, then })
}

/// Deletes the autosaves of a run that has just ended, where a named save has the same turn. Any
/// other was left by going back to a save, and may be further on than the game that has ended.
pub fn forget_unfinished(sitting: &Sitting, game: &Game) {
    let mut listed = saves::list(&sitting.home).unwrap_or_default();
    listed.retain(|save| save.about.as_ref().is_ok_and(|it| it.run == game.about().run));
    let read = |save: &Listed| saves::read(&sitting.home, &save.name).ok();
    let (unfinished, named): (Vec<_>, Vec<_>) = listed.iter().partition(|save| save.autosave);
    for listed in unfinished {
        let Some(save) = read(listed) else { continue };
        if named.iter().filter_map(|it| read(it)).any(|named| named.is_at(&save)) {
            // A failure is ignored: at worst the autosave is listed, as an unranked game.
            let _ = saves::delete(&sitting.home, &listed.name);
        }
    }
}
