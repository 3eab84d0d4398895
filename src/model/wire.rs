//! Events and prompts as other programs get them: in the `--json` stream, and in a bot's hands.

use serde_json::{Map, Value, json};

use super::data::Data;
use super::event::{Cause, Ending, Event, Fact, Status};
use super::item::Held;
use super::prompt::Prompt;
use super::run::Landmark;
use super::style::plain;

/// `None` for an event that is only presentation, such as a sound.
pub fn event(event: &Event) -> Option<Value> {
    Some(match event {
        Event::Status(status) => stats(status),
        Event::Encounter(id) => json!({ "event": "encounter", "id": id }),
        Event::View { lines, moves } => {
            let lines: Vec<String> = lines.iter().map(|line| plain(line)).collect();
            json!({ "event": "view", "lines": lines, "moves": moves })
        }
        Event::Rejected(text) => json!({ "event": "rejected", "text": text }),
        Event::Fault(fault) | Event::LeftOut(fault) => json!({
            "event": "fault",
            "pack": fault.pack,
            "message": fault.to_string(),
            "source": fault.source_line,
            "trace": fault.trace.iter().map(ToString::to_string).collect::<Vec<_>>(),
        }),
        Event::Image(image) => {
            json!({ "event": "image", "pack": image.file.pack, "file": image.file.path, "alt": image.alt })
        }
        Event::End(ending) => end(ending),
        Event::Fact(Fact::Award { id, .. }, _) => {
            json!({ "event": "text", "text": event.words(), "achievement": id })
        }
        other => json!({ "event": "text", "text": other.words()? }),
    })
}

fn end(ending: &Ending) -> Value {
    let mut object = json!({
        "event": "end",
        "won": ending.won,
        "score": ending.score,
        "par": ending.par,
        "ranked": ending.ranked,
        "moves": ending.moves,
        "cause": ending.cause.as_ref().map(Cause::name),
    });
    if let Some((id, _)) = &ending.reached {
        object["ending"] = json!(id);
    }
    object
}

fn stats(status: &Status) -> Value {
    let (mut object, mut values) = (json!({ "event": "stats" }), Map::new());
    for (def, value) in status.stats.iter() {
        let number = if def.decimals == 0 { json!(value) } else { json!(value.number()) };
        if def.id.is_classic() {
            object[&*def.key] = number.clone();
        }
        values.insert(def.key.to_string(), number);
    }
    let landmark = |(position, Landmark { glyph, label }): (&u32, &Landmark)| {
        json!({
            "position": position,
            "glyph": glyph,
            "label": label,
        })
    };
    object["steps_left"] = status.steps_left.into();
    object["position"] = status.position.into();
    let item = |held: &Held| {
        json!({
            "id": held.id,
            "kind": held.kind.name(),
            "name": held.name,
            "count": held.count,
            "lasts": held.lasts,
        })
    };
    object["items"] = status.items.iter().map(item).collect();
    object["values"] = values.into();
    object["landmarks"] = status.landmarks.iter().map(landmark).collect();
    if !status.panel.is_empty() {
        object["panel"] = json!(status.panel);
    }
    object
}

pub fn prompt(prompt: &Prompt) -> Value {
    let choices = || prompt.open_choices();
    let keys = choices().map(|choice| choice.key.as_ref().unwrap_or(&choice.input));
    let mut object = json!({
        "event": "prompt",
        "kind": prompt.kind,
        "text": prompt.text,
        "options": choices().map(|choice| &choice.input).collect::<Vec<_>>(),
        "labels": choices().map(|choice| &choice.label).collect::<Vec<_>>(),
        "keys": keys.collect::<Vec<_>>(),
    });
    if choices().any(|choice| choice.note.is_some()) {
        object["notes"] = choices().map(|choice| choice.note.as_deref().unwrap_or("")).collect();
    }
    object
}

/// Converts the JSON of an event or a prompt into the data that a script gets.
pub fn data(object: Value) -> Data {
    serde_json::from_value(object).unwrap_or_default()
}
