//! The replies that every newcomer to an export gets first. The page holds them, and so shows its
//! first screens while the engine is still on its way.

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::app::App;

/// The least and the most room that `web/page/app.js` gives a picture.
const ROOMS: [(u16, u16); 2] = [(40, 20), (100, 45)];

/// The list of games, and each other reply by its ask, its game and whether the screen takes touch,
/// as "lobby hall false". `app` must have an empty home. A reply that depends on the room is left
/// out.
pub fn replies(mut app: App) -> Result<Value> {
    let mut send = |request| anyhow::Ok(app.send(serde_json::from_value(request)?).to_json());
    let (games, mut all) = (send(json!({ "ask": "games" }))?, Map::new());
    let names = games["games"].as_array().into_iter().flatten();
    for game in names.filter_map(|card| card["name"].as_str()) {
        for (ask, touch) in ["lobby", "tutorial"].iter().flat_map(|it| [(it, false), (it, true)]) {
            let [least, most] = ROOMS.map(|(columns, rows)| {
                let screen = json!({ "columns": columns, "rows": rows, "touch": touch });
                send(json!({ "ask": ask, "game": game, "screen": screen }))
            });
            let most = most?;
            all.extend((least? == most).then(|| (format!("{ask} {game} {touch}"), most)));
        }
    }
    all.insert("games".into(), games);
    Ok(all.into())
}
