//! The arguments of `register.on`, and an item's `on`.

use std::rc::Rc;

use mlua::{Error, Function, Result, Table, Value};

use super::declaration::{Declaration, halls, names, phrase};
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::text::{excerpt, list, suggestion};
use crate::script::args::{Fields, arg, wrong};
use crate::script::state::callback::Callback;
use crate::script::state::handler::{Handler, Hears, Hook, Topic};
use crate::script::state::registrations::Contribution;

/// The prefix of the id that is made up for a handler that gives none.
pub const UNNAMED: &str = "on.";
/// How much of the event's name fits in such an id, between the prefix and a number.
const LONGEST_EVENT_IN_ID: usize = 56;

pub fn read(
    (event, function, options): &(Value, Value, Value),
    earlier: &Contribution,
    place: Option<Place>,
) -> Result<Handler> {
    let (event, function): (String, Function) =
        (arg(event, "the event")?, arg(function, "the handler")?);
    let topic = topic(&event)?;
    let options = Fields::optional(
        options,
        "the last argument",
        &["id", "title", "hall", "stats", "sources"],
    )?;
    // A handler needs an id to be blamed, barred and excluded by: `on.step`, `on.step.2` and so on.
    let unnamed = || {
        let event: String = event.replace(':', ".").chars().take(LONGEST_EVENT_IN_ID).collect();
        let stem = format!("{UNNAMED}{event}");
        let is_alike = |id: &&str| {
            id.strip_prefix(&stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        match earlier.handlers.iter().map(|other| other.callback.id.name()).filter(is_alike).count()
        {
            0 => stem,
            alike => format!("{stem}.{}", alike + 1),
        }
    };
    let name = options.get::<Option<String>>("id")?;
    if name.as_ref().is_some_and(|name| name.starts_with(UNNAMED)) {
        return wrong(format!("ids that begin with \"{UNNAMED}\" are for handlers that give none"));
    }
    let id = Id::new(&earlier.pack, &name.unwrap_or_else(unnamed)).map_err(Error::runtime)?;
    if topic != Topic::Host(Hook::Change)
        && let Some(field) = ["stats", "sources"].iter().find(|it| !options.value(it).is_nil())
    {
        return wrong(format!("only a `change` handler takes `{field}`"));
    }
    let source = |name: &String| Id::within(&earlier.pack, name).map_err(Error::runtime);
    let sources = options.map("sources", |_| {
        names(&options, "sources", limits::PAGES)?.iter().map(source).collect()
    })?;
    let hears = match names(&options, "stats", limits::STATS)? {
        _ if options.value("stats").is_nil() => Hears::Usual,
        names if names == ["all"] && options.value("stats").is_string() => Hears::All,
        names => Hears::Only(names),
    };
    let callback = Callback { id: id.interned(), pack: earlier.pack.clone(), function };
    let handler = Handler {
        topic,
        callback,
        place,
        title: options.map("title", |title| phrase(title, "`title`"))?,
        halls: halls(&options)?,
        hears,
        sources,
        belongs_to_item: false,
    };
    if handler.hall_hook().is_none() && !handler.halls.is_empty() {
        return wrong(format!(
            "\"{event}\" is heard in any hall, so it takes no `hall`; ask hall.id()"
        ));
    }
    Ok(handler)
}

/// An item's field `on`: a function for each event.
pub fn of_item(declared: &Declaration, table: &Value) -> Result<Vec<Rc<Handler>>> {
    let mut all: Vec<(String, Function)> = Vec::new();
    arg::<Table>(table, "`on`")?.for_each(|event: Value, function: Value| {
        let event = phrase(&event, "each key of `on`")?;
        all.push((event.clone(), arg(&function, format_args!("`on.{event}`"))?));
        if all.len() > limits::HANDLERS { too_many() } else { Ok(()) }
    })?;
    let handler = |(event, function): (String, Function)| match topic(&event)? {
        Topic::Host(Hook::Upgrade) => wrong("`upgrade` is for register.on, not for an item"),
        topic => {
            let callback = declared.own(function);
            Ok(Rc::new(Handler {
                topic,
                callback,
                place: None,
                title: None,
                halls: Vec::new(),
                hears: Hears::All,
                sources: None,
                belongs_to_item: true,
            }))
        }
    };
    all.into_iter().map(handler).collect()
}

pub fn too_many() -> Result<()> {
    wrong(format!("the pack is past the limit of {} handlers", limits::HANDLERS))
}

fn topic(event: &str) -> Result<Topic> {
    if event.contains(':') {
        return Id::parse(event).map(Topic::Pack).map_err(Error::runtime);
    }
    Hook::ALL.into_iter().find(|hook| hook.name() == event).map(Topic::Host).ok_or_else(|| {
        let names = Hook::ALL.map(Hook::name);
        let (all, near) = (list(names, "and"), suggestion(event, names));
        let event = excerpt(event, 40);
        Error::runtime(format!(
            "there is no event \"{event}\" (there are {all}, and packs' own, as \
             \"pack:name\"){near}"
        ))
    })
}
