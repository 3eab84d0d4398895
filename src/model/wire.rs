//! Events and prompts as other programs get them: in the `--json` stream, and in a bot's hands.

use serde_json::{Value, json};

use super::character::Stat;
use super::data::Data;
use super::event::{Cause, Event};
use super::prompt::Prompt;
use super::style::plain;

/// `None` for an event that is only presentation, such as a sound.
pub fn event(event: &Event) -> Option<Value> {
    Some(match event {
        Event::Status(status) => json!({
            "event": "stats",
            "intelligence": status.stats.intelligence,
            "time": status.stats.time,
            "money": Stat::Money.number(status.stats.money.0),
            "steps_left": status.steps_left,
        }),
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
        }),
        Event::End(ending) => json!({
            "event": "end",
            "won": ending.won,
            "score": ending.score,
            "moves": ending.moves,
            "cause": ending.cause.as_ref().map(Cause::name),
        }),
        other => json!({ "event": "text", "text": other.words()? }),
    })
}

pub fn prompt(prompt: &Prompt) -> Value {
    let choices = || prompt.open_choices();
    json!({
        "event": "prompt",
        "kind": prompt.kind,
        "text": prompt.text,
        "options": choices().map(|choice| &choice.input).collect::<Vec<_>>(),
        "labels": choices().map(|choice| &choice.label).collect::<Vec<_>>(),
        "keys": choices().map(|choice| choice.key.as_ref().unwrap_or(&choice.input)).collect::<Vec<_>>(),
    })
}

/// One of the objects above, as a script gets it.
pub fn data(object: Value) -> Data {
    serde_json::from_value(object).unwrap_or_default()
}
