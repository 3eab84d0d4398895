//! Finding a visitor's game again from its transcript, as if it had never been closed.

use super::open_game::{OpenGame, Opening, Source};
use super::sitting::{Sitting, in_words};
use super::transcript::Transcript;
use super::{autosaving, opening, results, saves, turns};
use crate::model::event::Event;
use crate::store;

/// Notes in `transcript` how to find `opened` again, and the state that its autosave lacks.
pub fn remember(opened: &OpenGame, transcript: &mut Transcript) {
    let game = &opened.game;
    if opened.autosave.is_some() && !opened.is_ahead_of_autosave || opened.over.is_some() {
        transcript.untouched = None;
    } else if opened.is_untouched() {
        transcript.untouched = game.lend_save(store::saves::to_text).ok();
    }
    transcript.autosave = opened.autosave.as_ref().map(|autosave| autosave.name().into());
    (transcript.run, transcript.saved_at) = (Some(game.about().run), opened.saved_at);
    (transcript.selected, transcript.is_unwatched) =
        (game.selected(), opened.watched_from.is_none());
}

fn find(sitting: &mut Sitting, transcript: &Transcript) -> Result<Option<Opening>, String> {
    if let Some(text) = &transcript.untouched {
        let save = store::saves::from_text(text).map_err(in_words)?;
        if !sitting.offer.has_save(&save.about) {
            return Ok(None);
        }
        let source = if transcript.saved_at.is_some() { Source::NamedSave } else { Source::New };
        return opening::resume(sitting, save, source).map(Some);
    }
    let mut all = saves::listed(sitting, None);
    all.retain(|save| {
        save.autosave
            && save.about.as_ref().is_ok_and(|about| Some(about.run) == transcript.run)
            && transcript.autosave.as_ref().is_none_or(|name| *name == save.name)
    });
    all.first().map(|save| opening::load_by_name(sitting, &save.name)).transpose()
}

/// The transcript's game, if it is unfinished and still there.
pub fn resume(sitting: &mut Sitting, transcript: &Transcript) -> Result<Option<OpenGame>, String> {
    let found = if transcript.over.is_none() { find(sitting, transcript)? } else { None };
    let Some(Opening { mut opened, turn, preface, .. }) = found else { return Ok(None) };
    opened.saved_at = transcript.saved_at;
    opened.watched_from.take_if(|_| transcript.is_unwatched);
    opened.is_ahead_of_autosave = !preface.is_empty();
    let mut events = turn.events;
    turns::hold_back_at_dead_end(sitting, &mut opened, &mut events);
    // A scene that may have been edited is told afresh, so that it goes with its options.
    let is_retold = opened.is_ahead_of_autosave && opened.game.innermost().is_of_scenes();
    sitting.show(is_retold.then_some(Event::Clear).into_iter().chain(preface));
    if opened.game.ending().is_some() && opened.dead_end.is_none() {
        results::conclude(sitting, &mut opened, events, false);
        return Ok(Some(opened));
    }
    if transcript.selected.is_some() {
        opened.game.select(transcript.selected.clone());
        events.extend(opened.game.turn().events);
    }
    // The game says again what it last said, which the transcript has already.
    let is_at_board = opened.game.position().is_some() && opened.dead_end.is_none();
    events.retain(|event| match event {
        _ if is_retold => true,
        Event::Depiction(_) => is_at_board,
        event => event.is_warning() && opened.is_ahead_of_autosave,
    });
    sitting.show(events);
    autosaving::keep(sitting, &mut opened);
    Ok(Some(opened))
}
