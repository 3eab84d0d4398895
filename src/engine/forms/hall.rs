//! The walk down the hall, from the first menu to the score.

use std::rc::Rc;

use crate::engine::command::Order;
use crate::engine::state::{Flow, Stage, Stop};
use crate::engine::summary::summary;
use crate::engine::{draw, entry};
use crate::model::character::Stat;
use crate::model::data::Data;
use crate::model::event::{Cause, Ending, Event, Sheet, Tone};
use crate::model::id::Id;
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::sound::{Effect, Sound};
use crate::script::{Action, Argument, Callback, Entry, Hook, Item};

const STEP_TIME: i64 = 1;
const STUDY_TIME: i64 = 2;
const STUDY_GAIN: (i64, i64) = (5, 10);

const MENU: [(&str, &str); 5] = [
    ("move", "Move forward (1 time, and whatever is waiting)"),
    ("read", "Read technical papers (2 time, for intelligence)"),
    ("search", "Search for loose change (2 time, for money)"),
    ("view", "View character"),
    ("quit", "Quit the game"),
];

thread_local! {
    static MOVE: Id = Id::hall("move");
    static BARE_MENU: Rc<Prompt> = Rc::new(bare_menu());
}

fn bare_menu() -> Prompt {
    let choice =
        |(index, (key, label)): (usize, &(&str, &str))| Choice::numbered(index, *label, Some(key));
    Prompt::new(
        Kind::Hall,
        "Please choose an action:",
        MENU.iter().enumerate().map(choice).collect(),
    )
}

/// The menu, and the actions on it. One more line after those means "use an item".
fn menu(stage: &Stage) -> (Rc<Prompt>, Vec<&Action>) {
    let actions = stage.catalog().actions.iter();
    let actions: Vec<_> =
        actions.filter(|action| stage.allows(&action.id, action.when.as_ref())).collect();
    let mut prompt = BARE_MENU.with(Rc::clone);
    let extras = actions.iter().map(|action| (action.label.as_str(), action.key.as_deref()));
    for (label, key) in extras.chain(usable(stage).first().map(|_| ("Use an item", Some("use")))) {
        let choices = &mut Rc::make_mut(&mut prompt).choices;
        let free =
            key.filter(|key| choices.iter().all(|choice| choice.key.as_deref() != Some(key)));
        choices.push(Choice::numbered(choices.len(), label, free));
    }
    (prompt, actions)
}

fn usable(stage: &Stage) -> Vec<(&Item, &Callback)> {
    let world = stage.world();
    let held = world.run.items.keys().filter(|id| !world.run.is_barred(id));
    held.filter_map(|id| stage.catalog().item(id))
        .filter_map(|item| Some((item, item.use_it.as_ref()?)))
        .collect()
}

pub async fn play(stage: &Stage, seed: u64, variant: &Data) -> Ending {
    let quit = walk(stage, seed, variant).await.is_err();
    finish(stage, quit)
}

async fn walk(stage: &Stage, seed: u64, variant: &Data) -> Flow<()> {
    if !stage.world().run.started {
        stage
            .announce(Hook::Start, || Data::record([("variant", variant.get("id").clone())]))
            .await?;
        stage.world().run.started = true;
    }
    while !stage.is_dead() && stage.world().run.steps_left() > 0 {
        let (prompt, actions) = menu(stage);
        {
            let world = stage.world();
            stage.log.borrow_mut().checkpoint(&world.run, world.ledger.len());
        }
        let Order::Choice(index) = stage.ask(prompt).await? else { continue };
        match (MENU.get(index), actions.get(index.wrapping_sub(MENU.len()))) {
            (Some(("move", _)), _) => step(stage).await?,
            (Some(("read", _)), _) => {
                study(stage, "read", Stat::Intelligence, "You work through a stack of papers.")
            }
            (Some(("search", _)), _) => {
                study(stage, "search", Stat::Money, "You check under the vending machines.")
            }
            (Some(("view", _)), _) => stage.emit(Event::Sheet(sheet(stage, seed))),
            (Some(_), _) => return Err(Stop::Quit),
            (None, Some(action)) => act(stage, action).await?,
            (None, None) => choose_item(stage).await?,
        }
    }
    Ok(())
}

async fn step(stage: &Stage) -> Flow<()> {
    {
        let run = &mut stage.world().run;
        run.position += 1;
        run.moves = run.moves.saturating_add(1);
    }
    stage.tell(Tone::Heading, "You move forward one step...");
    MOVE.with(|source| stage.change_for_host(source, &[(Stat::Time, -STEP_TIME)]));
    if stage.is_dead() {
        return Ok(());
    }
    let forced = forced(stage).await?;
    if stage.is_dead() {
        return Ok(());
    }
    match forced.or_else(|| draw::draw(stage)) {
        Some(entry) => drop(entry::meet(stage, entry).await?),
        None => stage.tell(Tone::Plain, "The hall is empty."),
    }
    Ok(())
}

/// The entry that the `step` handlers want, if any. Each sees what those before it chose.
async fn forced(stage: &Stage) -> Flow<Option<&Entry>> {
    let mut wanted: Option<Id> = None;
    for handler in stage.catalog().handlers(Hook::Step) {
        if stage.is_barred(&handler.id) {
            continue;
        }
        let event = Data::record([("id", wanted.as_ref().map(Id::as_str).into())]);
        let ask = async || Ok(stage.perform(handler, Argument::Event(&event)).await?.forced()?);
        wanted = stage.guarded(&handler.id, ask).await?.unwrap_or(wanted);
    }
    Ok(wanted.filter(|id| !stage.is_barred(id)).and_then(|id| stage.catalog().entry(&id)))
}

fn study(stage: &Stage, source: &str, stat: Stat, words: &str) {
    stage.tell(Tone::Heading, words);
    let gain = stage.world().run.rng.int(STUDY_GAIN.0, STUDY_GAIN.1) * stat.scale();
    stage.change_for_host(&Id::hall(source), &[(stat, gain), (Stat::Time, -STUDY_TIME)]);
}

pub fn sheet(stage: &Stage, seed: u64) -> Sheet {
    let world = stage.world();
    let describe = |(id, count): (&Id, &i64)| {
        stage.catalog().item(id).map(|item| (item.name.clone(), *count, item.description.clone()))
    };
    let items = world.run.items.iter().filter_map(describe).collect();
    Sheet { name: world.player.clone(), status: world.status(), items, seed }
}

async fn act(stage: &Stage, action: &Action) -> Flow<()> {
    let run = async || stage.perform(&action.run, Argument::Player).await.map(drop);
    stage.guarded(&action.id, run).await.map(drop)
}

async fn choose_item(stage: &Stage) -> Flow<()> {
    let items = usable(stage);
    let label = |(item, _): &(&Item, _)| match item.description.as_str() {
        "" => item.name.clone(),
        description => format!("{}: {}", item.name, description.replace('\n', " ")),
    };
    let labels = items
        .iter()
        .map(|held| (label(held), held.0.id.name()))
        .chain([("Never mind".into(), "back")]);
    let choices =
        labels.enumerate().map(|(index, (label, key))| Choice::numbered(index, label, Some(key)));
    let prompt = Prompt::new(Kind::Choose, "Use which?", choices.collect());
    match stage.ask(Rc::new(prompt)).await? {
        Order::Choice(index) if index < items.len() => use_item(stage, items[index].1).await,
        _ => Ok(()),
    }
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

/// Plays one entry, action, item or handler with no hall around it.
pub async fn rehearse(stage: &Stage, id: &Id) -> Ending {
    let catalog = stage.catalog();
    let result = if let Some(entry) = catalog.entry(id) {
        entry::meet(stage, entry).await
    } else if let Some(action) = catalog.actions.iter().find(|action| action.id == *id) {
        act(stage, action).await.map(|()| None)
    } else if let Some(use_it) = catalog.item(id).and_then(|item| item.use_it.as_ref()) {
        use_item(stage, use_it).await.map(|()| None)
    } else {
        Ok(None)
    };
    let cause = cause(stage, result.is_err());
    Ending { won: cause.is_none(), cause, solved: result.ok().flatten(), ..Ending::default() }
}

fn cause(stage: &Stage, quit: bool) -> Option<Cause> {
    let death = stage.world().run.death.clone();
    death.map(|death| Cause::Death(death.cause, death.source)).or(quit.then_some(Cause::Quit))
}

fn epitaph(cause: &Cause) -> &str {
    match cause.name() {
        _ if *cause == Cause::Quit => {
            "You quit. Your advisor, who had you down for step three, collects on the bet."
        }
        "time" => "You ran out of time. The deadline goes by without slowing down.",
        "money" => "You ran out of money, and starve within sight of a catered seminar.",
        "intelligence" => {
            "You ran out of intelligence, and can no longer work out which way the hall goes."
        }
        reason => reason,
    }
}

fn finish(stage: &Stage, quit: bool) -> Ending {
    let cause = cause(stage, quit);
    let (stats, moves) = {
        let run = &stage.world().run;
        (run.stats, run.moves)
    };
    let won = cause.is_none();
    let score = if won { stats.score() } else { 0 };
    stage.show(|| Event::Sound(Sound::Named(if won { Effect::Win } else { Effect::Lose })));
    match &cause {
        Some(cause) => {
            stage.tell(Tone::Bad, "You Lose");
            stage.tell(Tone::Plain, epitaph(cause));
        }
        None => {
            stage.tell(Tone::Good, "You Win! You have reached the end of the hall.");
            let (mind, time, money) = (stats.intelligence, stats.time, stats.money);
            stage.tell(
                Tone::Plain,
                format_args!("Score: {score} ({mind} intelligence x {time} time x {money})"),
            );
        }
    }
    for handler in stage.catalog().handlers(Hook::End) {
        let cause = cause.as_ref().map(Cause::name);
        let event = Data::record([
            ("won", won.into()),
            ("score", (score as f64).into()),
            ("cause", cause.into()),
        ]);
        if !stage.is_barred(&handler.id) {
            stage.guarded_now(&handler.id, || stage.vm().react(handler, &event));
        }
    }
    if moves > 0 && !stage.world().quiet {
        let summary = {
            let world = stage.world();
            summary(&world.run, &world.ledger, stage.screen.borrow().unicode)
        };
        stage.tell(Tone::Heading, "Your run, step by step");
        stage.tell(Tone::Plain, summary);
    }
    Ending { won, score: Some(score), moves, ranked: won, cause, ..Ending::default() }
}
