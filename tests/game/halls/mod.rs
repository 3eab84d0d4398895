//! Halls and stats that packs declare.

mod ahead;
mod conversion;
mod extending;
mod lobby;
mod mistakes;
mod stats;
mod tools;

use serde_json::Value;

use crate::sandpit::{Conversation, Events, Sandpit};

/// Three steps of 1 fuel. Walking it untouched leaves 7 fuel and 5 hull, and scores 35.
pub const SHIP: &str = "
register.stat { id = 'fuel', hall = 'ship', start = 10, death = 'Adrift.' }
register.stat { id = 'hull', hall = 'ship', name = 'Hull', start = 5, max = 8 }
register.hall {
  id = 'ship', title = 'The Ship', rules = 'Fly.', steps = 3, step_cost = { fuel = -1 },
  score = function(player) return player:get('fuel') * player:get('hull') end,
}";

/// The pack `ship` with `more` after [`SHIP`], and no bundled pack.
pub fn ship(more: &str) -> Sandpit {
    let sandpit = Sandpit::new();
    sandpit.config(
        "packs: { core: no, campus: no, klotski: no, minefield: no, aces_up: no, roulette: no }",
    );
    sandpit.pack("ship", &format!("{SHIP}\n{more}"));
    sandpit
}

/// An encounter of the ship that does `body`.
pub fn aboard(id: &str, body: &str) -> String {
    format!(
        "register.encounter {{ id = '{id}', hall = 'ship', run = function(player) {body} end }}\n"
    )
}

pub fn board(sandpit: &Sandpit) -> Conversation {
    sandpit.converse(&["play", "ship", "--seed", "1"])
}

pub fn values(turn: &Events) -> &Value {
    &turn.last("stats")["values"]
}

pub fn faults(turn: &Events) -> String {
    turn.all("fault")
        .iter()
        .map(|fault| format!("{} | {}\n", fault["pack"], fault["message"].as_str().unwrap()))
        .collect()
}

pub fn met(turn: &Events) -> Vec<&str> {
    turn.all("encounter").iter().map(|event| event["id"].as_str().unwrap()).collect()
}
