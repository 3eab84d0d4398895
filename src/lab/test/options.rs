//! Reads the options that a spec gives the harness. `try` takes some of them as flags.

use crate::lab::scene::Scene;
use crate::model::board::{Button, Gesture, Screen};
use crate::model::data::{Data, Key, Table, whole};
use crate::model::fields::{self, describe, must_be, optional};
use crate::model::id::{Id, PackId};
use crate::model::rng::Roll;
use crate::script::{Catalog, Hall, find};

pub type Read<T> = Result<T, String>;

fn table<'a>(options: &'a Data, field: &str) -> Read<Option<&'a Table>> {
    optional(options.get(field), format_args!("`{field}`"), "a table", Data::as_table)
}

/// The items of a field that is a list; none if it is left out.
fn list<'a>(options: &'a Data, field: &str) -> Read<&'a [Data]> {
    let read = |data: &'a Data| data.as_table().filter(|table| table.rest().is_empty());
    let table = optional(options.get(field), format_args!("`{field}`"), "a list", read)?;
    Ok(table.map(Table::list).unwrap_or_default())
}

pub fn count(data: &Data, what: &str) -> Read<Option<u64>> {
    let read = |data: &Data| whole(data.as_number()?)?.try_into().ok();
    optional(data, what, "a whole number, 0 or more", read)
}

/// Text, or a number as text.
pub fn text(data: &Data, what: &str) -> Read<Option<String>> {
    optional(data, what, "text", |data| match data {
        Data::Number(n) => Some(n.to_string()),
        other => other.as_text().map(String::from),
    })
}

/// A field that is one name, or a list of them.
pub fn names(options: &Data, field: &str) -> Read<Vec<String>> {
    if let Some(name) = options.get(field).as_text() {
        return Ok(vec![name.into()]);
    }
    let name = |name| text(name, &format!("each of `{field}`")).map(Option::unwrap_or_default);
    list(options, field)?.iter().map(name).collect()
}

pub fn inputs(options: &Data) -> Read<Vec<String>> {
    let input = |input: &Data| match input {
        Data::Bool(yes) => Ok(if *yes { "y" } else { "n" }.into()),
        input => text(input, "each input").map(Option::unwrap_or_default),
    };
    list(options, "inputs")?.iter().map(input).collect()
}

pub fn rolls(options: &Data) -> Read<Vec<Roll>> {
    let roll = |roll: &Data| match roll {
        Data::Number(n) => Ok(Roll::Number(*n)),
        Data::Bool(hit) => Ok(Roll::Bool(*hit)),
        other => Err(must_be("each roll", "a number or a boolean", &describe(other))),
    };
    list(options, "rolls")?.iter().map(roll).collect()
}

pub fn scene(options: &Data, pack: &PackId, catalog: &Catalog, hall: &Hall) -> Read<Scene> {
    let mut scene = Scene::default();
    for (name, value) in table(options, "player")?.into_iter().flat_map(Table::entries) {
        let name = name.to_string();
        let number = optional(value, format_args!("`{name}`"), "a number", Data::as_number)?;
        if let Some(number) = number.filter(|_| name != "position") {
            scene
                .set(hall, pack.as_str(), &name, number)
                .map_err(|why| format!("`player`: {why}"))?;
        }
    }
    let position = count(options.get("player").get("position"), "`position`")?;
    scene.position = position.unwrap_or(0).try_into().unwrap_or(u32::MAX);
    scene.seed = count(options.get("seed"), "`seed`")?.unwrap_or(0);
    if table(options, "storage")?.is_some() {
        scene.storage.push((pack.clone(), options.get("storage").clone()));
    }
    table(options, "profile")?;
    scene.profile.set_table(pack, options.get("profile"));
    for name in names(options, "achievements")? {
        let known = catalog.achievements.iter().map(|achievement| &achievement.id);
        scene
            .profile
            .achievements
            .insert(find(&name, Some(pack.as_str()), "achievement", known)?.clone());
    }
    for (key, value) in table(options, "items")?.into_iter().flat_map(Table::entries) {
        let (name, count) = match key {
            Key::Text(name) => (name.to_string(), count(value, "each item's count")?.unwrap_or(0)),
            Key::Int(_) => (text(value, "each item")?.unwrap_or_default(), 1),
        };
        let item = Id::within(pack, &name).ok().and_then(|id| catalog.item(&id));
        let item = item.ok_or_else(|| catalog.unknown_item(&name))?;
        scene.items.push((item.id.clone(), count as i64));
    }
    Ok(scene)
}

pub fn gesture(data: &Data) -> Read<Gesture> {
    let known = ["kind", "button", "target", "from", "to", "dx", "dy", "key"];
    fields::check(data, "a gesture", &known)?;
    let given = |name| text(data.get(name), &format!("`{name}`"));
    let needed = |name| given(name)?.ok_or_else(|| format!("this gesture needs `{name}`"));
    match needed("kind")?.as_str() {
        "click" => {
            let button = match given("button")?.as_deref() {
                None | Some("left") => Button::Left,
                Some("right") => Button::Right,
                Some(_) => return Err("`button` must be \"left\" or \"right\"".into()),
            };
            Ok(Gesture::Click { button, target: needed("target")? })
        }
        "drag" => {
            let by = data.get("dx").as_number().zip(data.get("dy").as_number());
            Ok(Gesture::Drag { from: needed("from")?, to: given("to")?, by })
        }
        "key" => needed("key").map(Gesture::Key),
        _ => Err("`kind` must be \"click\", \"drag\" or \"key\"".into()),
    }
}

pub fn screen(wanted: &Data) -> Read<Screen> {
    let known =
        ["width", "height", "color", "unicode", "mouse", "spoken", "graphical", "touch", "seconds"];
    fields::check(wanted, "`screen`", &known)?;
    let usual = Screen::default();
    let size = |name, usual: u16| {
        let given = count(wanted.get(name), &format!("`{name}`"));
        given.map(|given| given.map_or(usual, |n| n.min(1_000) as u16))
    };
    let flag =
        |name, usual| if let Data::Bool(wanted) = wanted.get(name) { *wanted } else { usual };
    let (width, height) = (size("width", usual.width)?, size("height", usual.height)?);
    Ok(Screen {
        width,
        height,
        pixels: None,
        color: flag("color", usual.color),
        unicode: flag("unicode", usual.unicode),
        mouse: flag("mouse", usual.mouse),
        selected: None,
        spoken: flag("spoken", usual.spoken),
        graphical: flag("graphical", usual.graphical),
        touch: flag("touch", usual.touch),
        seconds: count(wanted.get("seconds"), "`seconds`")?
            .map_or(0, |n| n.min(u32::MAX.into()) as u32),
    })
}
