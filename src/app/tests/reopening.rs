//! Whatever is asked, an app that is opened again from disk replies as one that never closed.

use std::fs::File;
use std::time::{Duration, UNIX_EPOCH};

use proptest::prelude::*;
use serde_json::{Value, json};

use super::Player;
use crate::app::Audience;

const GAMES: [&str; 4] = ["heap", "night", "night", "tale"];
const SAVES: [&str; 4] = ["den", "attic", "autosave-1", "autosave-2"];
const LINES: [&str; 14] = [
    "/undo",
    "/redo",
    "/restart",
    "/hint",
    "/quit",
    "/finish",
    "/save",
    "/save den",
    "/load den",
    "/load",
    "/lobby",
    "/look",
    "albatros",
    "albatross",
];

/// The request that `roll` stands for, to a player whose last reply was `last`.
fn request(player: &Player, last: &Value, (kind, roll): (u8, usize)) -> Value {
    let pick = |all: &[&'static str]| all[roll % all.len()];
    let (play, game) = (&player.play, pick(&GAMES));
    match kind {
        _ if last["dialog"]["then"].is_object() && roll % 4 > 0 => {
            let mut then = last["dialog"]["then"].clone();
            then["sure"] = true.into();
            then
        }
        _ if play.is_null() || kind == 0 || play["over"].is_object() && kind > 5 => {
            json!({ "ask": "start", "game": game })
        }
        1 => {
            json!({ "ask": pick(&["lobby", "scores", "saves", "variants", "show"]), "game": game })
        }
        2 => json!({ "ask": "load", "save": pick(&SAVES) }),
        3 => json!({ "ask": "delete", "save": pick(&SAVES) }),
        4 => {
            json!({ "ask": "save", "game": play["game"], "opening": play["opening"], "save": pick(&SAVES) })
        }
        5 => json!({ "ask": "show", "game": play["game"] }),
        6 => {
            let click = json!({ "click": { "button": "left", "target": pick(&["a", "b"]) } });
            json!({ "ask": "play", "game": play["game"], "turn": play["turn"], "gesture": click })
        }
        7..=11 => player.a_move(pick(&LINES)),
        _ if play["prompt"]["kind"] == "hall" => player.a_move("move"),
        _ if play["prompt"]["kind"] == "ask" => player.a_move(pick(&["albatros", "gull"])),
        _ => player.a_move(play["prompt"]["options"][roll % 3]["input"].as_str().unwrap_or("")),
    }
}

/// A run's id is random, and a turn is made from it. Dates and times are the clock's.
fn without_chance(mut reply: Value) -> Value {
    match &mut reply {
        Value::Object(fields) => fields.retain(|name, field| {
            *field = without_chance(field.take());
            !["run", "turn", "date", "time"].contains(&name.as_str())
        }),
        Value::Array(items) => {
            items.iter_mut().for_each(|item| *item = without_chance(item.take()))
        }
        _ => {}
    }
    reply
}

/// Dates the saves that have just been written by `step`, so that their order is the same anywhere.
fn date_saves(player: &Player, step: u64) {
    let long_ago = UNIX_EPOCH + Duration::from_secs(1_000_000);
    for entry in std::fs::read_dir(player.home.path().join("saves")).into_iter().flatten().flatten()
    {
        if entry.metadata().unwrap().modified().unwrap() > long_ago {
            let file = File::options().write(true).open(entry.path()).unwrap();
            file.set_modified(UNIX_EPOCH + Duration::from_secs(step)).unwrap();
        }
    }
}

/// For a long run: `SHELBY_ROUNDS=1000 cargo test --lib reopening`.
fn rounds() -> u32 {
    std::env::var("SHELBY_ROUNDS").map_or(24, |rounds| rounds.parse().unwrap())
}

proptest! {
    #![proptest_config(crate::seeded(rounds()))]

    #[test]
    fn reopening_between_any_two_requests_changes_no_view(
        steps in prop::collection::vec(((0..20_u8, 0..840_usize), any::<bool>()), 60),
    ) {
        let mut players = [(); 2].map(|()| (Player::seeded(Audience::Visitor, Some(7)), Value::Null));
        for (step, (roll, is_reopened)) in (1..).zip(steps) {
            if is_reopened {
                players[1].0.reopen();
            }
            let asked = request(&players[0].0, &players[0].1, roll);
            for (player, last) in &mut players {
                player.name = if roll.1 % 29 == 0 { "Bo" } else { "Ann" };
                let mut request = request(player, last, roll);
                // A new process can't know how long the player has been thinking.
                if !is_reopened {
                    request["milliseconds"] = (roll.1 % 3 * 700).into();
                }
                *last = player.send(request);
                date_saves(player, step);
            }
            let [straight, reopened] = players.each_ref().map(|(_, last)| without_chance(last.clone()));
            prop_assert_eq!(straight.to_string(), reopened.to_string(), "request {}: {}", step, asked);
        }
    }
}
