//! What each key of the config means, and which values it takes.

use crate::model::config::{Audio, Config, Display, HallConfig, PackConfig, Range, TextSpeed};
use crate::model::data::{Data, Key};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::stat::CLASSIC;
use crate::model::text::{list, suggestion};
use crate::model::weight::Weight;
use crate::store::yaml::{self, Node, Problem, Value};

const FORMAT: i64 = 1;
const KEYS: [&str; 7] = ["format", "packs", "weights", "hall", "audio", "display", "text_speed"];

pub fn read(root: &Node) -> Result<Config, Problem> {
    // This comes first, since a newer file is likely to have keys unknown here.
    if let Some(entry) = root.entry("format").filter(|entry| !entry.value.is_null()) {
        let format = entry.value.whole(1..=u32::MAX.into())?;
        if format > FORMAT {
            return Err(entry.problem(format!(
                "this config is in format {format}, and this version of Shelby knows formats \
                 up to {FORMAT}; update Shelby to use it"
            )));
        }
    }
    let mut config = Config::default();
    for (key, node) in root.fields(&KEYS)? {
        match key {
            "packs" => {
                if matches!(node.value, Value::List(ref items) if !items.is_empty()) {
                    return Err(node.expected("a line for each pack, such as \"roulette: false\""));
                }
                for entry in table(node)? {
                    let id = PackId::parse(&entry.key).map_err(|why| entry.problem(why))?;
                    config.packs.insert(id, pack(&entry.value)?);
                }
            }
            "weights" => {
                for entry in table(node)? {
                    let id = Id::parse(&entry.key).map_err(|why| entry.problem(why))?;
                    config.weights.insert(id, weight(&entry.value)?);
                }
            }
            "hall" => config.hall = hall(node)?,
            "audio" => config.audio = audio(node)?,
            "display" => {
                use Display::{Auto, Full, Line, Spoken};
                let all = [("auto", Auto), ("line", Line), ("full", Full), ("spoken", Spoken)];
                config.display = choice(node, &all)?;
            }
            "text_speed" => {
                use TextSpeed::{Instant, Normal, Slow};
                let all = [("instant", Instant), ("normal", Normal), ("slow", Slow)];
                config.text_speed = choice(node, &all)?;
            }
            _ => {}
        }
    }
    Ok(config)
}

/// A table with keys of the player's choosing. `[]` is as empty as `{}`.
fn table(node: &Node) -> Result<&[yaml::Entry], Problem> {
    if node.items().is_empty() { Ok(&[]) } else { node.entries(|key| key.trim().to_lowercase()) }
}

fn pack(node: &Node) -> Result<PackConfig, Problem> {
    let mut pack = PackConfig::default();
    if !matches!(node.value, Value::Map(_) | Value::Null) {
        return Ok(PackConfig { enabled: node.truth()?, ..pack });
    }
    for (key, node) in node.fields(&["enabled", "weight_scale", "settings"])? {
        match key {
            "enabled" => pack.enabled = node.truth()?,
            "weight_scale" => pack.weight_scale = weight(node)?,
            _ => pack.settings = settings(node)?,
        }
    }
    Ok(pack)
}

/// Only the pack knows each setting's type. So `no` and `1.10` stay as they are written, in case
/// it is text.
fn settings(node: &Node) -> Result<Data, Problem> {
    let setting = |entry: &yaml::Entry| {
        let value = match (&entry.value.value, entry.value.data()?) {
            (Value::Word(word), Data::Bool(value)) if word.to_lowercase() != value.to_string() => {
                (&**word).into()
            }
            (Value::Number(n, written), _) if *written != n.to_string() => {
                if yaml::number(written).is_some() { (&**written).into() } else { Data::Number(*n) }
            }
            (_, value) => value,
        };
        Ok((Key::Text(entry.key.as_str().into()), value))
    };
    Ok(Data::table(table(node)?.iter().map(setting).collect::<Result<Vec<_>, Problem>>()?))
}

fn weight(node: &Node) -> Result<Weight, Problem> {
    Weight::try_from(node.number()?).map_err(|why| node.problem(why))
}

fn hall(node: &Node) -> Result<HallConfig, Problem> {
    let mut hall = HallConfig::default();
    for (key, node) in node.fields(&[&["steps", "puzzle_weight"][..], &CLASSIC].concat())? {
        match key {
            "steps" => hall.steps = Some(node.whole(1..=limits::HALL_STEPS.into())? as u32),
            "puzzle_weight" => hall.puzzle_weight = Some(weight(node)?),
            stat => drop(hall.start.insert(stat.into(), range(node)?)),
        }
    }
    Ok(hall)
}

fn range(node: &Node) -> Result<Range, Problem> {
    let stat = |end: &Node| end.whole(1..=limits::STAT);
    let (low, high) = match node.items() {
        [only] if only.number().is_ok() => (stat(only)?, stat(only)?),
        [low, high] => (stat(low)?, stat(high)?),
        _ => return Err(node.expected("a number, or a range such as [8, 25]")),
    };
    if low > high {
        return Err(node.problem(format!("a range goes from low to high: write [{high}, {low}]")));
    }
    Ok(Range(low, high))
}

fn audio(node: &Node) -> Result<Audio, Problem> {
    if node.truth() == Ok(false) {
        return Ok(Audio { music: 0, effects: 0 });
    }
    let mut audio = Audio::default();
    if node.truth().is_err() {
        for (key, node) in node.fields(&["music", "effects"])? {
            let volume = if key == "music" { &mut audio.music } else { &mut audio.effects };
            match node.truth() {
                Ok(true) => {}
                Ok(false) => *volume = 0,
                Err(_) => *volume = node.whole(0..=100)? as u8,
            }
        }
    }
    Ok(audio)
}

fn choice<T: Copy>(node: &Node, all: &[(&str, T)]) -> Result<T, Problem> {
    let word = yaml::fold(node.text().unwrap_or_default());
    all.iter().find(|(name, _)| *name == word).map(|(_, value)| *value).ok_or_else(|| {
        let names = || all.iter().map(|(name, _)| name);
        let mut problem = node.expected(&list(names(), "or"));
        problem.text += &suggestion(&word, names());
        problem
    })
}
