//! Each encounter's and puzzle's chance on a step.

use serde_json::{Value, json};

use crate::engine::Odds;
use crate::model::text::columns;

pub fn json(all: &[Odds]) -> Value {
    let one = |odds: &Odds| {
        json!({
            "id": odds.id,
            "kind": if odds.is_puzzle { "puzzle" } else { "encounter" },
            "weight": odds.weight,
            "chance": odds.chance,
            "depends_on_player": odds.depends,
            "once": odds.once,
        })
    };
    all.iter().map(one).collect()
}

pub fn text(all: &[Odds]) -> Vec<String> {
    if all.is_empty() {
        return vec!["No pack has an encounter or a puzzle, so the hall is empty.".into()];
    }
    let percent = |chance: f64| format!("{:.2}%", 100.0 * chance);
    let mut sorted: Vec<&Odds> = all.iter().collect();
    sorted.sort_by(|a, b| a.is_puzzle.cmp(&b.is_puzzle).then(b.chance.total_cmp(&a.chance)));
    let cells = |odds: &Odds| {
        let notes = [
            (odds.is_puzzle, "puzzle"),
            (odds.once, "once a run"),
            (odds.depends, "* depends on the player"),
        ];
        let notes: Vec<&str> =
            notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
        vec![
            odds.id.to_string(),
            ((odds.weight * 1e4).round() / 1e4).to_string(),
            percent(odds.chance),
            notes.join(", "),
        ]
    };
    let header = ["ENTRY", "WEIGHT", "CHANCE", ""].map(String::from).into();
    let rows: Vec<_> = std::iter::once(header).chain(sorted.into_iter().map(cells)).collect();
    let mut lines = columns(&rows, &[1, 2]);
    let puzzles = all.iter().filter(|odds| odds.is_puzzle).fold(0.0, |sum, odds| sum + odds.chance);
    lines.push(format!("These puzzles together: {} of steps.", percent(puzzles)));
    if all.iter().any(|odds| odds.depends) {
        lines.push(
            "* As for a player of middling stats and no items, halfway down the hall.".into(),
        );
    }
    lines
}
