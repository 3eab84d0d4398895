//! Brings a save of format 1, alone or inside a recording, to the current shape.
//!
//! Format 1 had only the classic hall. Its money is in cents, every game has the three stats, and
//! the hall's length lies among `rules`.

use serde_yaml::Value;

use crate::model::digest::Digest;
use crate::model::id::HALL;

pub fn upgrade_recording(recording: &mut Value) {
    let games = recording.get_mut("games").and_then(Value::as_sequence_mut);
    games.into_iter().flatten().filter_map(|game| game.get_mut("start")).for_each(upgrade_save);
}

/// Anything that is not valid format 1 is left as it is, for the reader to refuse.
pub fn upgrade_save(save: &mut Value) {
    // Format 1 has no run id. A digest of the save gives every copy of one file the same id.
    let id = Digest::default().with(serde_yaml::to_string(save).unwrap_or_default());
    if let Some(about) = save.get_mut("about").and_then(Value::as_mapping_mut) {
        about.insert("run".into(), String::from(id).into());
    }
    let is_hall = save["about"]["game"] == HALL;
    if let Some(run) = save.get_mut("checkpoint").and_then(Value::as_mapping_mut) {
        let blamed =
            |script: &Value| Some((script.clone(), script.as_str()?.split(':').next()?.into()));
        if let Some(barred) = run.get("barred").and_then(Value::as_sequence) {
            run.insert("barred".into(), Value::Mapping(barred.iter().filter_map(blamed).collect()));
        }
        let rules = run.remove("rules").unwrap_or_default();
        run.insert("steps".into(), if is_hall { rules["steps"].clone() } else { 0.into() });
        run.insert("puzzle_weight".into(), rules["puzzle_weight"].clone());
        match run.get_mut("stats").and_then(Value::as_mapping_mut) {
            Some(stats) if is_hall => {
                let cents = stats.remove("cents").unwrap_or_default();
                stats.insert("money".into(), dollars(&cents));
            }
            stats => stats.into_iter().for_each(|stats| stats.clear()),
        }
    }
    let ledger = save.get_mut("ledger").and_then(Value::as_sequence_mut);
    for change in ledger.into_iter().flatten().filter(|change| change["stat"] == "money") {
        change["amount"] = dollars(&change["amount"]);
    }
}

fn dollars(cents: &Value) -> Value {
    cents.as_f64().map_or(Value::Null, |cents| (cents / 100.0).into())
}
