//! The game's values as the page reads them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::model::event::Status;
use crate::model::prompt::Prompt;
use crate::model::scene::{Depiction, Drawing, Scene};
use crate::model::sound::Tune;
use crate::model::style::{Line, Span, Style};
use crate::model::wording::Phrase;
use crate::script::{Form, GameDef};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-');
/// The classic hall's pack is one script, so its cover is part of the page.
const CLASSIC_COVER: &str = "hall.svg";

/// An object without the fields that are null.
pub fn sparse(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

fn image_url(pack: &str, path: &str) -> String {
    format!("images/{pack}/{}", utf8_percent_encode(path, ESCAPED))
}

pub fn card(game: &GameDef) -> Value {
    let info = &game.info;
    let cover = info.cover.as_ref().map(|path| image_url(info.id.pack(), path));
    sparse(json!({
        "name": game.name(),
        "title": info.title,
        "form": match game.form {
            Form::Hall(_) => "hall",
            Form::Board(_) => "board",
            Form::Story(_) => "story",
        },
        "intro": info.intro,
        "banner": info.banner,
        "cover": if game.is_classic() { Some(CLASSIC_COVER.into()) } else { cover },
        "color": info.color,
    }))
}

pub fn styled(text: &str, Style { fg, bg, bold, .. }: Style) -> Value {
    json!({ "text": text, "fg": fg, "bg": bg, "bold": bold.then_some(true) })
}

pub fn lines(lines: &[Line]) -> Value {
    let span = |span: &Span| {
        let mut styled = styled(&span.text, span.style);
        styled["target"] = json!(span.target);
        sparse(styled)
    };
    lines.iter().map(|line| line.iter().map(span).collect::<Value>()).collect()
}

pub fn tune(tune: &Tune) -> Value {
    let voices = tune.iter().map(|voice| {
        let notes: Vec<_> = voice.notes.iter().map(|note| (note.pitch, note.beats)).collect();
        json!({ "tempo": voice.tempo, "wave": voice.wave, "volume": voice.volume, "notes": notes })
    });
    voices.collect()
}

pub fn status(status: &Status) -> Value {
    let Status { stats, position, steps_left, items, landmarks, wording } = status;
    let stats = stats.shown().map(|(stat, value)| {
        json!({ "name": stat.name, "text": stat.show(value), "danger": stat.is_in_danger(value) })
    });
    let landmarks = landmarks.iter().map(|(position, landmark)| {
        sparse(json!({ "position": position, "glyph": landmark.glyph, "label": landmark.label }))
    });
    let items = items.iter().map(|held| {
        let (name, kind) = (status.name_of(held), held.kind.name());
        json!({ "name": name, "kind": kind, "description": held.description })
    });
    json!({
        "stats": stats.collect::<Value>(),
        "position": position,
        "steps": position.saturating_add(*steps_left),
        "distance": wording.fill(Phrase::Distance, &[&wording.steps(*steps_left)]),
        "marker": wording.get(Phrase::Marker),
        "goal": wording.get(Phrase::Goal),
        "landmarks": landmarks.collect::<Value>(),
        "items": items.collect::<Value>(),
    })
}

fn scene(scene: &Scene) -> Value {
    let mut drawn = json!(scene);
    for shape in drawn["shapes"].as_array_mut().into_iter().flatten() {
        if let Some(Value::String(path)) = shape.get_mut("image") {
            *path = image_url(scene.pack.as_str(), path);
        }
    }
    drawn
}

/// `about` has the fields that don't depend on the position.
pub fn board(
    about: &Value,
    Depiction { drawing, description, change, moves }: &Depiction,
) -> Value {
    let mut board = about.clone();
    match drawing {
        Drawing::Scene(drawn) => board["scene"] = scene(drawn),
        Drawing::Lines(drawn) => board["lines"] = lines(drawn),
    }
    (board["description"], board["change"]) = (json!(description), json!(change));
    board["moves"] = json!(moves);
    sparse(board)
}

/// A prompt also knows its solution, which stays here.
pub fn prompt(prompt: &Prompt, is_hosts: bool) -> Value {
    let options = prompt.choices.iter().map(|choice| {
        json!({ "input": choice.input, "label": choice.label, "disabled": choice.disabled })
    });
    let options: Value = options.collect();
    json!({ "kind": prompt.kind, "text": prompt.text, "isHosts": is_hosts, "options": options })
}
