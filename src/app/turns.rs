//! What follows every turn: it is recorded and put on disk, and only then shown.

use super::open_game::{OpenGame, Opening};
use super::recorder::Recorder;
use super::sitting::{Audience, Sitting};
use super::{attempts, autosaving, ranking, results};
use crate::engine::Turn;
use crate::model::event::{Event, Tone};
use crate::model::save::About;
use crate::model::words::{self, say};

/// Announces a game, and shows its first turn.
pub fn begin(
    sitting: &mut Sitting,
    Opening { mut opened, start, turn, preface }: Opening,
) -> OpenGame {
    let game = &opened.game;
    if let Some(recorder) = &mut sitting.recorder {
        recorder.begin(start, game.engine());
    }
    let (title, About { variant, seed, locked, dev, .. }) =
        (&game.definition().info.title, game.about());
    let is_plain = game.definition().is_of_scenes() && game.definition().info.variants.len() == 1;
    if !sitting.is_visitor() {
        let heading = if is_plain && sitting.audience != Audience::Program {
            say!("game-heading-of-scenes", title = title, seed = seed)
        } else {
            say!("game-heading", title = title, variant = words::variant(variant), seed = seed)
        };
        sitting.tell(Tone::Heading, heading);
    }
    sitting.show([Event::Music(game.innermost().info.music.clone())].into_iter().chain(preface));
    if opened.watched_from.is_some() || *locked || *dev {
        ranking::warn_if_unranked(sitting, game);
    }
    attempts::begin(&mut opened);
    keep_and_show(sitting, &mut opened, turn, false);
    opened
}

/// `is_saved` is whether a named save had the game as it was before this turn.
pub fn keep_and_show(sitting: &mut Sitting, opened: &mut OpenGame, turn: Turn, is_saved: bool) {
    if let Some(recorder) = &mut sitting.recorder {
        recorder.note(&opened.game, &turn);
    }
    let mut events = [opened.game.engine().news(), turn.events].concat();
    hold_back_at_dead_end(sitting, opened, &mut events);
    if opened.game.ending().is_some() && opened.dead_end.is_none() {
        write_recording(sitting);
        return results::conclude(sitting, opened, events, is_saved);
    }
    // The autosave is written before the progress is noted. Otherwise a kill between the two writes
    // would make `continue` count as going back.
    opened.is_ahead_of_autosave = true;
    autosaving::keep(sitting, opened);
    let about = opened.game.about();
    if opened.watched_from.take_if(|from| about.turns > *from).is_some() && !about.dev {
        ranking::note_progress(sitting, &opened.game);
    }
    if sitting.audience.is_person() {
        write_recording(sitting);
    }
    sitting.show(events);
}

/// Where a person may still undo their losing move, moves the verdict and the score from `events`
/// to `opened.dead_end`.
pub fn hold_back_at_dead_end(sitting: &Sitting, opened: &mut OpenGame, events: &mut Vec<Event>) {
    if sitting.audience.is_person() && opened.game.at_dead_end().is_some() {
        let is_position = |event: &Event| {
            matches!(event, Event::View { .. } | Event::Description(_) | Event::Depiction(_))
        };
        let seen = events.iter().rposition(is_position).map_or(0, |at| at + 1);
        opened.dead_end = Some(events.split_off(seen));
    }
}

pub fn write_recording(sitting: &mut Sitting) {
    let written = sitting.recorder.as_ref().map_or(Ok(()), Recorder::write);
    sitting.or_warn("trouble-recording", written);
}
