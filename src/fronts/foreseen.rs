//! The replies that every newcomer to an export gets first. The page holds them, and so shows its
//! first screens while the engine is still on its way.

use anyhow::Result;
use serde_json::{Map, Value, json};

use crate::app::App;

/// The least and the most room that `web/page/app.js` gives a picture.
const SCREENS: [(u16, u16); 2] = [(40, 20), (100, 45)];

/// Each reply by its ask and its game, as "lobby hall". `app` must have an empty home. A reply that
/// depends on the screen is left out.
pub fn replies(mut app: App) -> Result<Value> {
    let mut reply_to = |ask: &str, game: &str| {
        let mut replies = Vec::new();
        for (columns, rows) in SCREENS {
            let screen = json!({ "columns": columns, "rows": rows });
            let request = json!({ "ask": ask, "game": game, "screen": screen });
            replies.push(app.send(serde_json::from_value(request)?).to_json());
        }
        anyhow::Ok((replies[0] == replies[1]).then(|| replies.swap_remove(0)))
    };
    let (games, mut all) = (reply_to("games", "")?.unwrap_or_default(), Map::new());
    for game in games["games"].as_array().into_iter().flatten().filter_map(|it| it["name"].as_str())
    {
        for ask in ["lobby", "tutorial"] {
            all.extend(reply_to(ask, game)?.map(|reply| (format!("{ask} {game}"), reply)));
        }
    }
    all.insert("games".into(), games);
    Ok(all.into())
}
