//! The walk down a hall, from the first menu to the score.

mod ending;
mod menu;
mod scenes;
mod summary;

use std::rc::Rc;

use self::menu::{Line, Menu};
use crate::engine::command::Order;
use crate::engine::entry;
use crate::engine::state::{Flow, Stage, Stop};
use crate::model::data::Data;
use crate::model::event::{Cause, Ending, Event, Fact, Sheet, Status, Tone};
use crate::model::id::Id;
use crate::model::item::Held;
use crate::model::run::{Booking, Change};
use crate::model::save::SavedInput;
use crate::model::wording::Phrase;
use crate::script::{Argument, Asking, Callback, Drawn, Entry, Hall, HallAction, Hook, Listener};

thread_local! {
    static MOVE: Id = Id::parse(Change::OF_A_STEP).expect("it is a full id").interned();
}

pub async fn play(stage: &Stage, hall: &Hall, seed: u64) -> Ending {
    let played = async {
        start(stage, hall).await?;
        match &hall.first {
            Some(first) => scenes::play(stage, hall, first).await,
            None => walk(stage, hall, seed).await.map(|()| None),
        }
    };
    ending::finish(stage, hall, played.await.unwrap_or(Some(Cause::Quit)))
}

async fn start(stage: &Stage, hall: &Hall) -> Flow<()> {
    if !stage.world().run.started {
        let variant = || stage.world().variant.get("id").clone();
        stage.announce(hall, Hook::Start, || Data::record([("variant", variant())])).await?;
        stage.world().run.started = true;
    }
    Ok(())
}

async fn walk(stage: &Stage, hall: &Hall, seed: u64) -> Flow<()> {
    let mut menu = Menu::default();
    loop {
        if stage.world().run.scenes.next.is_some() {
            Box::pin(scenes::follow_on(stage, hall)).await?;
        }
        if stage.is_over() || stage.world().run.steps_left() == 0 {
            return Ok(());
        }
        let prompt = menu.offer(stage, hall);
        {
            let world = stage.world();
            stage.log.borrow_mut().checkpoint(&world.run, world.ledger.len());
        }
        let Order::Choice(index) = stage.ask(prompt).await? else { continue };
        match menu.line(index) {
            Line::Move => step(stage, hall).await?,
            Line::Action(action) => act(stage, hall, action).await?,
            Line::View => stage.emit(Event::Sheet(sheet(stage, seed).into())),
            Line::Quit => return Err(Stop::Quit),
            Line::Use => {
                if let Some(use_it) = menu::choose_item(stage, hall).await? {
                    use_item(stage, use_it).await?;
                }
            }
        }
    }
}

async fn step(stage: &Stage, hall: &Hall) -> Flow<()> {
    {
        let run = &mut stage.world().run;
        run.position += 1;
        run.moves = run.moves.saturating_add(1);
    }
    stage.tell(Tone::Step, hall.wording.get(Phrase::Step));
    MOVE.with(|source| stage.change_for_host(hall, source, &hall.step_cost));
    if stage.is_dead() || stage.world().run.scenes.is_diverted {
        return Ok(());
    }
    let forced = forced(stage, hall, None).await?;
    if stage.is_over() {
        return Ok(());
    }
    match forced.or_else(|| draw(stage, hall)) {
        Some(entry) => drop(entry::meet(stage, hall, &entry, Asking::USUAL).await?),
        None => stage.tell(Tone::Plain, hall.wording.get(Phrase::Empty)),
    }
    wear_off(stage);
    Ok(())
}

/// Draws a step's entry. With `--dev`, a replayed step meets the entry that it met before, even if
/// an edit has changed the odds.
fn draw(stage: &Stage, hall: &Hall) -> Option<Rc<Entry>> {
    let (drawn, mut log) = (stage.vm().draw(hall), stage.log.borrow_mut());
    if !log.is_dev {
        return drawn;
    }
    let before = log.replay_draw().and_then(|id| stage.catalog().entry(&id));
    let entry = before.filter(|entry| hall.has_entry(&entry.id)).cloned().or(drawn)?;
    log.inputs().push(SavedInput::Drawn(entry.id.clone()));
    Some(entry)
}

/// Takes away the items whose last step this was.
fn wear_off(stage: &Stage) {
    let mut world = stage.world();
    if world.run.expiries.is_empty() || world.run.death.is_some() {
        return;
    }
    for (id, last) in world.run.expiries.clone().iter() {
        if *last <= world.run.moves {
            world.run.set_count(id, 0);
            if let Some(item) = stage.catalog().item(id) {
                world.report(|_| Fact::WoreOff { name: item.title() });
            }
        }
    }
}

/// The entry that is `named` or else booked, or that the `step` handlers force. Each handler sees
/// the choice so far, and may replace it.
async fn forced(stage: &Stage, hall: &Hall, named: Option<Id>) -> Flow<Option<Rc<Entry>>> {
    let booked = due_booking(stage, hall);
    let mut wanted = named.or_else(|| Some(booked.as_ref()?.id.clone()));
    for Listener { handler, .. } in hall.handlers(Hook::Step) {
        if !stage.world().is_listening(handler) {
            continue;
        }
        let handler = &handler.callback;
        let event = Data::record([("id", wanted.as_ref().map(Id::as_str).into())]);
        let ask = async || {
            Ok(stage.perform(handler, Argument::Event(&event)).await?.forced(wanted.as_ref())?)
        };
        wanted = stage.guarded(&handler.id, ask).await?.unwrap_or(wanted);
    }
    if let Some(kept) = booked.filter(|booking| wanted.as_ref() == Some(&booking.id)) {
        let mut world = stage.world();
        let bookings = Rc::make_mut(&mut world.run.bookings);
        bookings.iter().position(|booking| *booking == kept).map(|at| bookings.remove(at));
    }
    Ok(wanted.filter(|id| !stage.is_barred(id)).and_then(|id| stage.catalog().entry(&id).cloned()))
}

/// The oldest booking that is due. A due booking whose entry is gone or barred is dropped.
fn due_booking(stage: &Stage, hall: &Hall) -> Option<Booking> {
    let run = &mut stage.world().run;
    loop {
        let due = run.bookings.iter().position(|booking| booking.position <= run.position)?;
        let id = &run.bookings[due].id;
        if hall.has_entry(id) && !run.is_barred(id) {
            return Some(run.bookings[due].clone());
        }
        Rc::make_mut(&mut run.bookings).remove(due);
    }
}

/// Where the player stands. This runs the hall's `panel`, so the stage must have been entered.
pub fn status(stage: &Stage) -> Status {
    let hall = stage.world().hall().cloned();
    let hall = hall.filter(|_| !stage.world().skips_asides);
    let panel = hall.map(|hall| stage.vm().panel(&hall)).unwrap_or_default();
    let world = stage.world();
    let run = &world.run;
    let held = |(id, count): (&Id, &i64)| {
        let item = stage.catalog().item(id)?;
        let lasts = run.expiries.get(id).map(|last| last.saturating_sub(run.moves));
        let (name, description) = (item.title(), item.lot.description.clone());
        let (id, kind, image) = (id.clone(), item.kind, item.lot.image.clone());
        Some(Held {
            id,
            kind,
            name,
            forms: item.forms.clone(),
            description,
            image,
            count: *count,
            lasts,
        })
    };
    Status {
        stats: run.stats.clone(),
        is_of_scenes: world.is_among_scenes(),
        position: run.position,
        steps_left: run.steps_left(),
        items: run.items.iter().filter_map(held).collect(),
        landmarks: run.landmarks.clone(),
        panel,
        picture: run.scenes.picture.clone(),
        wording: world.wording(),
    }
}

pub fn sheet(stage: &Stage, seed: u64) -> Sheet {
    let name = stage.world().player.clone();
    Sheet { name, status: status(stage), seed: Some(seed) }
}

async fn act(
    stage: &Stage,
    hall: &Hall,
    HallAction { action, effects, .. }: &HallAction,
) -> Flow<()> {
    let Some(run) = &action.run else {
        action.say.iter().for_each(|words| stage.tell(Tone::Heading, words));
        stage.change_for_host(hall, &action.id, effects);
        return Ok(());
    };
    let run = async || stage.perform(run, Argument::Player).await.map(drop);
    stage.guarded(&action.id, run).await.map(drop)
}

async fn use_item(stage: &Stage, use_it: &Callback) -> Flow<()> {
    let run = async || {
        if !stage.perform(use_it, Argument::Player).await?.is_false() {
            let run = &mut stage.world().run;
            run.set_count(&use_it.id, run.count(&use_it.id) - 1);
        }
        Ok(())
    };
    stage.guarded(&use_it.id, run).await.map(drop)
}

/// Plays one entry, action or item with no walk around it.
pub async fn rehearse(stage: &Stage, hall: &Hall, id: &Id) -> Ending {
    let catalog = stage.catalog();
    let result = if let Some(entry) = catalog.entry(id) {
        entry::meet(stage, hall, entry, Asking::USUAL).await.map(|met| met.solved)
    } else if let Some(action) = hall.action(id) {
        act(stage, hall, action).await.map(|()| None)
    } else if let Some(use_it) = catalog.item(id).and_then(|item| item.use_it.as_ref()) {
        use_item(stage, use_it).await.map(|()| None)
    } else {
        Ok(None)
    };
    let stopped = result.is_err().then_some(Cause::Quit);
    Ending { solved: result.ok().flatten(), ..ending::outcome(stage, stopped) }
}
