//! The arguments of `register.on`.

use mlua::{Error, Function, Result, Value};

use super::declaration::{halls, names};
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::limits;
use crate::model::text::{excerpt, list, suggestion};
use crate::script::args::{Fields, arg, wrong};
use crate::script::state::callback::Callback;
use crate::script::state::entry::{Handler, Hears, Hook};
use crate::script::state::registrations::Contribution;

/// How the id of a handler without one of its own begins.
pub const UNNAMED: &str = "on.";

pub fn read(
    (event, function, options): &(Value, Value, Value),
    earlier: &Contribution,
    place: Option<Place>,
) -> Result<Handler> {
    let (event, function): (String, Function) =
        (arg(event, "the event")?, arg(function, "the handler")?);
    let hook = hook(&event)?;
    let options = Fields::optional(options, "the last argument", &["id", "hall", "stats"])?;
    // A handler needs an id to be blamed, barred and excluded by: `on.step`, `on.step.2` and so on.
    let unnamed = || {
        let is_alike =
            |other: &&Handler| other.hook == hook && other.callback.id.name().starts_with(UNNAMED);
        match earlier.handlers.iter().map(|other| &**other).filter(is_alike).count() {
            0 => format!("{UNNAMED}{event}"),
            alike => format!("{UNNAMED}{event}.{}", alike + 1),
        }
    };
    let name = options.get::<Option<String>>("id")?;
    if name.as_ref().is_some_and(|name| name.starts_with(UNNAMED)) {
        return wrong(format!("ids that begin with \"{UNNAMED}\" are for handlers that give none"));
    }
    let id = Id::new(&earlier.pack, &name.unwrap_or_else(unnamed)).map_err(Error::runtime)?;
    let hears = match names(&options, "stats", limits::STATS)? {
        _ if options.value("stats").is_nil() => Hears::Usual,
        _ if hook != Hook::Change => return wrong("only a `change` handler takes `stats`"),
        names if names == ["all"] && options.value("stats").is_string() => Hears::All,
        names => Hears::Only(names),
    };
    let callback = Callback { id, pack: earlier.pack.clone(), function };
    Ok(Handler { hook, callback, place, halls: halls(&options)?, hears })
}

fn hook(event: &str) -> Result<Hook> {
    Hook::ALL.into_iter().find(|hook| hook.name() == event).ok_or_else(|| {
        let names = Hook::ALL.map(Hook::name);
        let (all, near) = (list(names, "and"), suggestion(event, names));
        Error::runtime(format!(
            "there is no event \"{}\" (there are {all}){near}",
            excerpt(event, 40)
        ))
    })
}
