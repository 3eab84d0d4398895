//! Events as entries of the page's transcript.

use serde_json::{Value, json};

use super::wire::{self, sparse};
use crate::model::event::{Event, Fact, Sheet, Summary, Tone};
use crate::model::fault::Fault;

fn notice(tone: Tone, text: &str) -> Value {
    let tone = match tone {
        Tone::Plain => "plain",
        Tone::Heading | Tone::Step | Tone::Banner => "heading",
        Tone::Page => "page",
        Tone::Good => "good",
        Tone::Bad => "bad",
        Tone::Warning => "warning",
    };
    json!({ "kind": "notice", "tone": tone, "text": text })
}

/// A fault quotes its script, which may hold answers. So only the server's owner reads it.
pub fn log(fault: &Fault) {
    tell_owner(&fault.with_source());
}

pub fn tell_owner(words: &str) {
    eprintln!("warning: {}", crate::model::text::clean(words));
}

fn summary(Summary { courses, remarks }: &Summary) -> Value {
    let courses = courses.iter().map(|(stat, values)| {
        json!({
            "name": stat.name,
            "values": values.iter().map(|value| value.number()).collect::<Vec<_>>(),
            "first": values.first().map(|value| stat.show(*value)),
            "last": values.last().map(|value| stat.show(*value)),
        })
    });
    json!({ "kind": "summary", "courses": courses.collect::<Vec<_>>(), "remarks": remarks })
}

/// `None` for an event that the transcript leaves out.
pub fn of(event: &Event) -> Option<Value> {
    Some(sparse(match event {
        Event::Text { text, style, art } => {
            let mut entry = wire::styled(text, *style);
            entry["kind"] = if art.is_some() { "art" } else { "text" }.into();
            entry["slow"] = style.slow.then_some(true).into();
            if let Some(art) = art {
                entry["frames"] = json!(art.frames);
                (entry["narrow"], entry["alt"]) = (json!(art.narrow), json!(art.alt));
            }
            entry
        }
        Event::Notice(tone, text) => notice(*tone, text),
        Event::Description(text) => notice(Tone::Page, text),
        Event::Sheet(sheet) => {
            let unseeded = Event::Sheet(Sheet { seed: None, ..Sheet::clone(sheet) }.into());
            notice(Tone::Page, &unseeded.words()?)
        }
        Event::Fact(Fact::Award { title, description, .. }, _) => {
            json!({ "kind": "award", "title": title, "description": description })
        }
        Event::Fact(fact, _) => {
            json!({ "kind": "change", "text": event.words(), "good": fact.is_welcome() })
        }
        Event::Summary(run) => summary(run),
        Event::Rejected(text) => json!({ "kind": "refusal", "text": text }),
        Event::Fault(fault) => {
            log(fault);
            let text = "has a fault, so what it was doing has been undone.";
            notice(Tone::Warning, &format!("The pack \"{}\" {text}", fault.pack))
        }
        Event::Clear => json!({ "kind": "clear" }),
        Event::Wait(seconds) => json!({ "kind": "wait", "seconds": seconds }),
        Event::Sound(sound) => json!({ "kind": "sound", "tune": wire::tune(&sound.tune()) }),
        _ => return None,
    }))
}
