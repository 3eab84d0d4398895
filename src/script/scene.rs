//! Reads a scene: a picture made of shapes.

use std::collections::HashSet;

use mlua::{Error, Lua, Result, Value};

use super::args::{Fields, Room, arg, items, table_of, wrong};
use super::host::Host;
use crate::model::limits;
use crate::model::scene::{Edge, Scene, Shape};
use crate::model::text::excerpt;
use crate::packs::Pack;

const SHAPE: [&str; 16] = [
    "x", "y", "width", "height", "key", "fill", "radius", "image", "text", "color", "size",
    "target", "drag", "track", "pin", "label",
];
/// What reading one shape costs, in steps.
const SHAPE_STEPS: usize = 60;
/// The most `counts` that a scene may have, which is as many as fit across a phone.
const COUNTS: usize = 4;
const TRACK_LINES: usize = 100;
/// The largest coordinate or length. It is kept small because a browser draws in single precision.
const LARGEST: f64 = 1_000_000.0;

pub fn read(lua: &Lua, host: &Host, given: &Value, what: &str, pack: &Pack) -> Result<Scene> {
    let table = table_of(given, what)?;
    let count = table.raw_len();
    if count > limits::SCENE_SHAPES {
        let most = limits::SCENE_SHAPES;
        return wrong(format!("the scene has {count} shapes, past the limit of {most}"));
    }
    host.charge(lua, (count * SHAPE_STEPS) as u64)?;

    let is_listed = |key: &Value| key.as_usize().is_some_and(|at| (1..=count).contains(&at));
    let named = table.pairs::<Value, Value>().flatten().filter(|(key, _)| !is_listed(key));
    // Copying one more field than a scene can have is enough to find an unknown one.
    let named = lua.create_table_from(named.take(Scene::FIELDS.len() + 1))?;
    let fields = Fields::new(&Value::Table(named), "a scene", &Scene::FIELDS)?;
    let (width, height) = (length(&fields, "width")?, length(&fields, "height")?);
    if width == 0.0 || height == 0.0 {
        return wrong("a scene's `width` and `height` must be more than 0");
    }

    let (mut room, mut keys, mut shapes) = (Room::default(), HashSet::new(), Vec::new());
    for number in 1..=count {
        let shape =
            shape(&table.raw_get(number)?, pack, &mut room).map_err(|error| match error {
                Error::RuntimeError(why) => Error::runtime(format!("in shape {number}, {why}")),
                other => other,
            })?;
        if let Some(key) = shape.key.as_ref().filter(|key| !keys.insert((*key).clone())) {
            return wrong(format!("two shapes have the key \"{}\"", excerpt(key, 40)));
        }
        host.charge(lua, (shape.track.as_ref().map_or(0, Vec::len) * SHAPE_STEPS) as u64)?;
        shapes.push(shape);
    }
    Ok(Scene {
        width,
        height,
        fill: fields.parse("fill")?,
        shapes,
        counts: fields.map("counts", counts)?.unwrap_or_default(),
        tip: fields.shortened("tip", 200)?,
        right_click: fields.shortened("right_click", 20)?,
        single_clicks: fields.or("single_clicks", false)?,
        pack: pack.id.clone(),
    })
}

fn counts(list: &Value) -> Result<Vec<(String, String)>> {
    let short = |it: &Value| arg(it, "a part of `counts`").map(|it: String| excerpt(&it, 20));
    let count = |pair: &Value| match &items(pair, "one of `counts`", 2)?[..] {
        [name, figure] => Ok((short(name)?, short(figure)?)),
        _ => wrong("each of `counts` is a name and a figure, such as { \"Mines\", 10 }"),
    };
    items(list, "`counts`", COUNTS)?.iter().map(count).collect()
}

fn track(list: &Value) -> Result<Vec<[f64; 4]>> {
    let line = |line: &Value| {
        let numbers = items(line, "a line of `track`", 4)?;
        let numbers = numbers.iter().map(|it| arg::<f64>(it, "a number in `track`"));
        match <[f64; 4]>::try_from(numbers.collect::<Result<Vec<_>>>()?) {
            Ok(ends) if ends.iter().all(|n| n.abs() <= LARGEST) => Ok(ends),
            _ => wrong(format!("a line of `track` is {{ x1, y1, x2, y2 }}, each within {LARGEST}")),
        }
    };
    items(list, "`track`", TRACK_LINES)?.iter().map(line).collect()
}

fn pin(fields: &Fields) -> Result<Option<Edge>> {
    match fields.get::<Option<String>>("pin")?.as_deref() {
        None => Ok(None),
        Some(_) if !fields.value("target").is_nil() => wrong("a pinned shape has no `target`"),
        Some("top") => Ok(Some(Edge::Top)),
        Some("left") => Ok(Some(Edge::Left)),
        Some(other) => {
            wrong(format!("`pin` must be \"top\" or \"left\", got \"{}\"", excerpt(other, 40)))
        }
    }
}

fn number(fields: &Fields, name: &str, least: f64) -> Result<f64> {
    match fields.get(name)? {
        number if (least..=LARGEST).contains(&number) => Ok(number),
        number => wrong(format!("`{name}` must be from {least} to {LARGEST}, got {number}")),
    }
}

fn length(fields: &Fields, name: &str) -> Result<f64> {
    number(fields, name, 0.0)
}

fn shape(value: &Value, pack: &Pack, room: &mut Room) -> Result<Shape> {
    let fields = Fields::new(value, "a shape", &SHAPE)?;
    let mut text = |name| fields.get::<Option<String>>(name)?.map(|it| room.take(it)).transpose();
    let optional_length = |name| fields.map(name, |_| length(&fields, name));
    let image = text("image")?;
    image.as_ref().map(|path| pack.check_image_name(path)).transpose().map_err(Error::runtime)?;
    Ok(Shape {
        x: number(&fields, "x", -LARGEST)?,
        y: number(&fields, "y", -LARGEST)?,
        width: length(&fields, "width")?,
        height: length(&fields, "height")?,
        key: text("key")?,
        fill: fields.parse("fill")?,
        radius: optional_length("radius")?,
        image,
        text: text("text")?,
        color: fields.parse("color")?,
        size: optional_length("size")?,
        target: text("target")?,
        drag: fields.or("drag", false)?,
        track: fields.map("track", track)?,
        pin: pin(&fields)?,
        label: text("label")?,
    })
}
