//! What a site has beside its page: a card for chat apps, and what installs it on a phone.

use std::collections::BTreeMap;

use anyhow::Result;
use html_escape::encode_quoted_attribute as escape;
use serde_json::json;

use super::pictures::{CARD_SIZE, Painter, SLATE};
use super::runtime::Runtime;
use super::{Export, page};
use crate::packs::exported::{CARD, ICONS, MANIFEST, SERVICE_WORKER};

/// The lines of the page's head that name these files. `url` ends in a slash.
pub fn head(url: Option<&str>, has_studio: bool) -> String {
    let property =
        |name, value: &str| format!(r#"<meta property="og:{name}" content="{}" />"#, escape(value));
    let lines = [
        property("image", &format!("{}{CARD}", url.unwrap_or_default())),
        property("image:width", &CARD_SIZE.0.to_string()),
        property("image:height", &CARD_SIZE.1.to_string()),
        r#"<meta name="twitter:card" content="summary_large_image" />"#.into(),
        format!(r#"<link rel="manifest" href="{MANIFEST}" />"#),
        format!(r#"<link rel="apple-touch-icon" href="{}" />"#, ICONS[0].0),
    ];
    let own = url.map(|url| property("url", url));
    // The landing page links to the studio if it finds this.
    let studio = has_studio.then(|| r#"<meta name="studio" content="studio/" />"#.into());
    own.into_iter().chain(lines).chain(studio).collect::<Vec<_>>().join("\n    ")
}

pub fn files(export: &Export, runtime: &Runtime) -> Result<BTreeMap<&'static str, Vec<u8>>> {
    let icon = |(name, side)| json!({ "src": name, "sizes": format!("{side}x{side}"), "type": "image/png" });
    let manifest = json!({
        "name": export.title(),
        "description": page::description(export),
        "start_url": "./",
        "display": "standalone",
        "background_color": SLATE,
        "theme_color": SLATE,
        "icons": ICONS.map(icon),
    });
    let painter = Painter::new(export);
    let mut files = BTreeMap::from([
        (MANIFEST, serde_json::to_vec_pretty(&manifest)?),
        (SERVICE_WORKER, runtime.bytes(SERVICE_WORKER)?.into()),
        (CARD, painter.card()?),
    ]);
    for (name, side) in ICONS {
        files.insert(name, painter.icon(side)?);
    }
    Ok(files)
}
