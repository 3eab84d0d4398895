//! Reads the options that a spec gives the harness. `try` takes some of them as flags.

use crate::lab::scene::Scene;
use crate::model::board::{Button, Gesture, Screen};
use crate::model::data::{Data, Key, whole};
use crate::model::id::{Id, PackId};
use crate::model::rng::Roll;
use crate::model::text::{list, suggestion};
use crate::script::{Catalog, Hall, find, unknown};

pub type Read<T> = Result<T, String>;

/// Checks that `data` is nil, or a table with only these fields.
pub fn fields(data: &Data, what: &str, known: &[&str]) -> Read<()> {
    if *data == Data::Nil {
        return Ok(());
    }
    let table = data.as_table().ok_or_else(|| format!("{what} must be a table"))?;
    match table.entries().map(|(key, _)| key.to_string()).find(|key| !known.contains(&key.as_str()))
    {
        Some(key) => Err(format!(
            "{what} has no field \"{key}\" (it takes {}){}",
            list(known, "and"),
            suggestion(&key, known)
        )),
        None => Ok(()),
    }
}

fn items<'a>(data: &'a Data, what: &str) -> Read<&'a [Data]> {
    match data {
        Data::Nil => Ok(&[]),
        Data::Table(table) if table.rest().is_empty() => Ok(table.list()),
        _ => Err(format!("`{what}` must be a list")),
    }
}

pub fn number(data: &Data, what: &str) -> Read<Option<f64>> {
    match data {
        Data::Nil => Ok(None),
        Data::Number(n) => Ok(Some(*n)),
        _ => Err(format!("`{what}` must be a number")),
    }
}

pub fn count(data: &Data, what: &str) -> Read<Option<u64>> {
    let checked = |n| {
        whole(n)
            .and_then(|n| n.try_into().ok())
            .ok_or_else(|| format!("`{what}` must be a whole number, 0 or more"))
    };
    number(data, what)?.map(checked).transpose()
}

/// Text, or a number as text.
pub fn text(data: &Data, what: &str) -> Read<Option<String>> {
    match data {
        Data::Nil => Ok(None),
        Data::Text(text) => Ok(Some(text.to_string())),
        Data::Number(n) => Ok(Some(n.to_string())),
        _ => Err(format!("{what} must be text")),
    }
}

/// A field that is one name, or a list of them.
pub fn names(options: &Data, field: &str) -> Read<Vec<String>> {
    let value = options.get(field);
    let list =
        if value.as_text().is_some() { std::slice::from_ref(value) } else { items(value, field)? };
    list.iter()
        .map(|name| text(name, &format!("each of `{field}`")).map(Option::unwrap_or_default))
        .collect()
}

pub fn inputs(options: &Data) -> Read<Vec<String>> {
    let input = |input: &Data| match input {
        Data::Bool(yes) => Ok(if *yes { "y" } else { "n" }.into()),
        input => text(input, "each input").map(Option::unwrap_or_default),
    };
    items(options.get("inputs"), "inputs")?.iter().map(input).collect()
}

pub fn rolls(options: &Data) -> Read<Vec<Roll>> {
    let roll = |roll: &Data| match roll {
        Data::Number(n) => Ok(Roll::Number(*n)),
        Data::Bool(hit) => Ok(Roll::Bool(*hit)),
        _ => Err("each roll must be a number or a boolean".to_owned()),
    };
    items(options.get("rolls"), "rolls")?.iter().map(roll).collect()
}

pub fn scene(options: &Data, pack: &PackId, catalog: &Catalog, hall: &Hall) -> Read<Scene> {
    let player = options.get("player");
    let mut scene = Scene::default();
    if *player != Data::Nil {
        for (name, value) in player.as_table().ok_or("`player` must be a table")?.entries() {
            let name = name.to_string();
            if let Some(number) = number(value, &name)?.filter(|_| name != "position") {
                scene
                    .set(hall, pack.as_str(), &name, number)
                    .map_err(|why| format!("`player`: {why}"))?;
            }
        }
    }
    scene.position =
        count(player.get("position"), "position")?.unwrap_or(0).try_into().unwrap_or(u32::MAX);
    scene.seed = count(options.get("seed"), "seed")?.unwrap_or(0);
    match options.get("storage") {
        Data::Nil => {}
        table @ Data::Table(_) => scene.storage.push((pack.clone(), table.clone())),
        _ => return Err("`storage` must be a table".into()),
    }
    match options.get("profile") {
        table @ (Data::Nil | Data::Table(_)) => scene.profile.set_table(pack, table),
        _ => return Err("`profile` must be a table".into()),
    }
    for name in names(options, "achievements")? {
        let known = catalog.achievements.iter().map(|achievement| &achievement.id);
        scene
            .profile
            .achievements
            .insert(find(&name, Some(pack.as_str()), "achievement", known)?.clone());
    }
    let held = options.get("items");
    if *held != Data::Nil {
        for (key, value) in held.as_table().ok_or("`items` must be a table")?.entries() {
            let (name, count) = match key {
                Key::Text(name) => {
                    (name.to_string(), count(value, "each item's count")?.unwrap_or(0))
                }
                Key::Int(_) => (text(value, "each item")?.unwrap_or_default(), 1),
            };
            let item =
                Id::within(pack, &name).ok().and_then(|id| Some(catalog.item(&id)?.id.clone()));
            let item = item
                .ok_or_else(|| unknown(&name, "item", catalog.items.iter().map(|item| &item.id)))?;
            scene.items.push((item, count as i64));
        }
    }
    Ok(scene)
}

pub fn gesture(data: &Data) -> Read<Gesture> {
    fields(data, "a gesture", &["kind", "button", "target", "from", "to", "dx", "dy", "key"])?;
    let optional = |name| text(data.get(name), name);
    let needed = |name| optional(name)?.ok_or_else(|| format!("this gesture needs `{name}`"));
    match needed("kind")?.as_str() {
        "click" => {
            let button = match optional("button")?.as_deref() {
                None | Some("left") => Button::Left,
                Some("right") => Button::Right,
                Some(_) => return Err("`button` must be \"left\" or \"right\"".into()),
            };
            Ok(Gesture::Click { button, target: needed("target")? })
        }
        "drag" => {
            let by = data.get("dx").as_number().zip(data.get("dy").as_number());
            Ok(Gesture::Drag { from: needed("from")?, to: optional("to")?, by })
        }
        "key" => needed("key").map(Gesture::Key),
        _ => Err("`kind` must be \"click\", \"drag\" or \"key\"".into()),
    }
}

pub fn screen(wanted: &Data) -> Read<Screen> {
    fields(
        wanted,
        "`screen`",
        &["width", "height", "color", "unicode", "mouse", "spoken", "graphical", "seconds"],
    )?;
    let usual = Screen::default();
    let size = |name, usual: u16| {
        Ok::<_, String>(count(wanted.get(name), name)?.map_or(usual, |n| n.min(1_000) as u16))
    };
    let flag =
        |name, usual| if let Data::Bool(wanted) = wanted.get(name) { *wanted } else { usual };
    let (width, height) = (size("width", usual.width)?, size("height", usual.height)?);
    Ok(Screen {
        width,
        height,
        color: flag("color", usual.color),
        unicode: flag("unicode", usual.unicode),
        mouse: flag("mouse", usual.mouse),
        selected: None,
        spoken: flag("spoken", usual.spoken),
        graphical: flag("graphical", usual.graphical),
        seconds: count(wanted.get("seconds"), "seconds")?
            .map_or(0, |n| n.min(u32::MAX.into()) as u32),
    })
}
