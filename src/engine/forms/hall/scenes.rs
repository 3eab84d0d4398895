//! Entries that follow one another: all of a hall of scenes, and `hall.go` in a walked hall.

use std::rc::Rc;

use super::{draw, forced, status, wear_off};
use crate::engine::entry;
use crate::engine::state::{Flow, Stage};
use crate::model::event::{Cause, Event};
use crate::model::fault::{Fault, Place};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::script::{Asking, Entry, Hall};

/// Plays a hall of scenes. Gives the cause if it could not go on.
pub async fn play(stage: &Stage, hall: &Hall, first: &Id) -> Flow<Option<Cause>> {
    let kept = stage.world().run.scenes.music.clone();
    if kept.is_some() {
        stage.show(|| Event::Music(kept));
    }
    let (mut last, mut silent): (Option<Rc<Entry>>, _) = (None, 0);
    while !stage.is_over() {
        let loose_end = stage.world().loose_end.take();
        let named = begin_scene(stage, hall, first);
        let is_lost = |id: &&Id| {
            stage
                .catalog()
                .entry(id)
                .is_none_or(|it| !hall.has_entry(&it.id) || stage.is_barred(id))
        };
        if let Some(id) = named.as_ref().filter(is_lost) {
            let name = id.name_for(hall.id.pack());
            let why = format!("the scene \"{name}\" is not in this game, or has faulted");
            return Ok(stop(stage, hall, last, why, None));
        }
        let is_unnamed = named.is_none();
        let entry = forced(stage, hall, named).await?;
        if stage.is_over() {
            break;
        }
        let Some(entry) = entry.or_else(|| draw(stage, hall)) else {
            let (why, place) = dead_end(hall, loose_end);
            return Ok(stop(stage, hall, last, why, place));
        };
        if let Some(after) = &hall.after_a_draw {
            let run = &mut stage.world().run;
            run.scenes_mut().is_after_a_draw =
                entry.id != *after && (is_unnamed || run.scenes.is_after_a_draw);
        }
        if entry::meet(stage, hall, &entry, Asking::USUAL).await?.is_undone {
            if stage.is_barred(&entry.id) {
                return Ok(Some(Cause::Fault));
            }
            // The fault was a handler's. That is barred now, so the scene can be played again.
            stage.world().run.go(entry.id.clone());
        }
        wear_off(stage);
        silent = if stage.log.borrow().has_answers() { 0 } else { silent + 1 };
        last = Some(entry);
        if silent >= limits::SILENT_SCENES && !stage.is_over() {
            return Ok(stop(stage, hall, last, in_a_circle(), None));
        }
    }
    Ok(None)
}

/// Takes the scene's checkpoint. Gives the entry that has been named for it, if any.
fn begin_scene(stage: &Stage, hall: &Hall, first: &Id) -> Option<Id> {
    stage.drop_replayed_events();
    let (named, is_quiet) = {
        let (mut world, mut log) = (stage.world(), stage.log.borrow_mut());
        // Nobody reads a bot's saves, and a quiz has no scene that an author could rename.
        if !world.quiet && !stage.game().is_quiz() {
            log.keep_scene();
        }
        log.checkpoint(&world.run, world.ledger.len());
        let run = &mut world.run;
        let named = run.take_next().or_else(|| (run.moves == 0).then(|| first.clone()));
        let named =
            named.or_else(|| hall.after_a_draw.clone().filter(|_| run.scenes.is_after_a_draw));
        (run.position, run.moves) = (run.position.saturating_add(1), run.moves.saturating_add(1));
        (named, world.quiet)
    };
    if !is_quiet {
        stage.emit(Event::Status(status(stage).into()));
    }
    named
}

/// Why no scene follows, in words for the author, and the place to blame if it is not the scene.
fn dead_end(hall: &Hall, loose_end: Option<(String, Option<Place>)>) -> (String, Option<Place>) {
    if hall.entries.iter().any(|entry| entry.lot.has_weight && entry.lot.weight.get() > 0.0) {
        let why = "nothing follows this scene, since no scene with a `weight` can be drawn now; add \
                   one that has no `if` or `once`, or give this one a `goto` or an `ending`";
        return (why.into(), None);
    }
    let usual = "nothing follows this scene; give it a `goto`, or make it an `ending`";
    loose_end.unwrap_or((usual.into(), None))
}

fn in_a_circle() -> String {
    format!(
        "{} scenes have followed one another with nothing to answer; does a `goto` lead in a circle?",
        limits::SILENT_SCENES
    )
}

/// Reports why the story can't go on after the scene `last`.
fn stop(
    stage: &Stage,
    hall: &Hall,
    last: Option<Rc<Entry>>,
    why: String,
    place: Option<Place>,
) -> Option<Cause> {
    let pack = PackId::parse(hall.id.pack()).unwrap_or_else(|_| PackId::host());
    stage.emit(Event::Fault(match last {
        Some(entry) => stage.vm().fault_at(&entry, place, why),
        None => Fault::of_pack(pack, why).into(),
    }));
    Some(Cause::Fault)
}

/// In a walked hall, meets each entry that has been named to follow.
pub async fn follow_on(stage: &Stage, hall: &Hall) -> Flow<()> {
    let mut silent = 0;
    while !stage.is_over() {
        let next = stage.world().run.take_next();
        let Some(entry) = next.and_then(|id| stage.catalog().entry(&id)) else { break };
        if silent >= limits::SILENT_SCENES {
            stage.vm().bar(&entry.id, stage.vm().fault_of(entry, in_a_circle()));
        }
        if stage.is_barred(&entry.id) {
            break;
        }
        let inputs = stage.log.borrow().input_count();
        entry::meet(stage, hall, entry, Asking::USUAL).await?;
        silent = if stage.log.borrow().input_count() > inputs { 0 } else { silent + 1 };
    }
    Ok(())
}
