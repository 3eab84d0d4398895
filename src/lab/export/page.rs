//! The page of an export. It holds everything, since a file that is opened from a disk, or in a
//! sandboxed frame, may fetch nothing. `web/export/parts.js` reads it.

use std::collections::HashSet;
use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use flate2::Compression;
use flate2::write::GzEncoder;
use html_escape::encode_quoted_attribute as escape;
use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use super::runtime::Runtime;
use super::{Export, bundle};
use crate::model::text::{excerpt, list};
use crate::model::words::say;
use crate::packs::Pack;
use crate::packs::exported::{MARK, data_url};
use crate::script::GameDef;
use crate::store::shipped;

/// The progress bar's cells. Each holds a part of the data, so the bar fills as the file arrives.
const CELLS: usize = 40;
const LONGEST_DESCRIPTION: usize = 200;

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// One of the page's own drawings, as a URL.
pub fn drawing(name: &str) -> String {
    data_url("image/svg+xml", &shipped::read(&format!("web/page/{name}")).unwrap_or_default())
}

pub fn crest() -> String {
    drawing("favicon.svg")
}

/// The [`Export::saved_ids`] of the export whose page this is.
pub fn ids_in(page: &str) -> &str {
    page.split_once("data-ids=\"").and_then(|(_, rest)| rest.split('"').next()).unwrap_or_default()
}

fn licences(export: &Export, runtime: &Runtime) -> Result<String> {
    let mut parts = Vec::new();
    for pack in &export.packs {
        let (manifest, notices) = (&pack.manifest, pack.notices());
        let authors = Some(list(&manifest.authors, "and")).filter(|all| !all.is_empty());
        let credits: Vec<_> = authors.into_iter().chain(manifest.license.clone()).collect();
        if !credits.is_empty() || !notices.is_empty() {
            parts.push(format!("{} {}\n{}", manifest.name, manifest.version, credits.join("\n")));
            parts.extend(notices);
        }
    }
    parts.push(runtime.text("licences.txt")?.into());
    Ok(parts.join("\n\n"))
}

/// What a browser keeps the saves of `game` under. Players' saves depend on this never changing.
fn storage_key(export: &Export, game: &GameDef) -> String {
    let named = |pack: &Arc<Pack>| {
        let author: String =
            pack.manifest.authors.iter().take(1).flat_map(|it| it.nfkc()).collect();
        let words: Vec<_> = author.split_whitespace().collect();
        format!("/{}/{}", pack.id, words.join(" ").to_lowercase())
    };
    match export.makers_of(game).into_iter().map(named).collect::<String>() {
        makers if makers.is_empty() => format!("shelby/{}/", game.info.id.pack()),
        makers => format!("shelby{makers}"),
    }
}

/// The page's `data-key`.
pub fn page_key(export: &Export) -> String {
    escape(&export.game.as_ref().map_or("shelby".into(), |it| storage_key(export, it))).into()
}

/// A line or two for a chat app's card.
pub fn description(export: &Export) -> String {
    let Some(game) = &export.game else { return say!("page-tagline") };
    let of_pack = export.pack_of(game).map(|pack| &pack.manifest.description);
    let texts = game.info.intro.iter().chain(of_pack).chain([&game.info.rules.usual]);
    let first = texts.filter_map(|text| text.trim().split("\n\n").next()).find(|it| !it.is_empty());
    let words: Vec<_> = first.unwrap_or_default().split_whitespace().collect();
    excerpt(&words.join(" "), LONGEST_DESCRIPTION)
}

/// The Content Security Policy: only the page's own script and style, and no other site.
fn policy(script: &str, style: &str, is_site: bool) -> String {
    let [script, style] = [script, style].map(|it| BASE64_STANDARD.encode(Sha256::digest(it)));
    let (own, manifest) = if is_site { (" 'self'", "; manifest-src 'self'") } else { ("", "") };
    format!(
        "default-src 'none'; script-src 'sha256-{script}' 'wasm-unsafe-eval'; \
         style-src 'sha256-{style}'; img-src data:{own}; connect-src data:; worker-src blob:{own}; \
         base-uri 'none'; form-action 'none'{manifest}"
    )
}

/// Encodes in Z85, which makes a page 6% smaller than Base64 would. As in Ascii85, a short last
/// group drops one digit for each byte that it lacks. `~` stands for `<`, so that no tag can occur.
fn as_text(bytes: &[u8]) -> String {
    let lacking = bytes.len().next_multiple_of(4) - bytes.len();
    let text = z85::encode([bytes, &[0; 3][..lacking]].concat());
    text[..text.len() - lacking].replace('<', "~")
}

fn cells(parts: &[(&str, &[u8])]) -> String {
    let total: usize = parts.iter().map(|(_, bytes)| bytes.len()).sum();
    // Each part but the last may end in a cell that is not full.
    let size = total.div_ceil(CELLS + 1 - parts.len());
    let cell = |part, bytes| {
        let text = as_text(bytes);
        format!(r#"<i data-part="{part}"><script type="text/plain">{text}</script></i>"#)
    };
    parts
        .iter()
        .flat_map(|(part, bytes)| bytes.chunks(size).map(move |it| cell(part, it)))
        .collect()
}

/// `foreseen` with only the messages whose `ids` the page may say.
fn without_unused_words(mut foreseen: Value, ids: &str) -> Value {
    let ids = HashSet::<&str>::from_iter(ids.lines());
    let languages = foreseen["games"]["words"]["languages"].as_object_mut();
    for language in languages.into_iter().flat_map(Map::values_mut) {
        language["messages"]
            .as_object_mut()
            .into_iter()
            .for_each(|all| all.retain(|id, _| ids.contains(id.as_str())));
    }
    foreseen
}

/// The page's HTML. For a site, `site_head` has the tags that link to its other files.
pub fn page(export: &Export, runtime: &Runtime, site_head: Option<&str>) -> Result<String> {
    let bundle = bundle::bundle(export)?;
    let id = Sha256::new_with_prefix(runtime.bytes("engine.txt")?).chain_update(&bundle);
    let parts = [
        ("bundle", &gzip(&bundle)?[..]),
        ("engine", runtime.bytes("engine.wasm.gz")?),
        ("licences", &gzip(licences(export, runtime)?.as_bytes())?),
    ];
    let key = |game: &GameDef| (game.name().into(), storage_key(export, game).into());
    let keys: Map<_, _> = export.games().iter().map(|game| key(game)).collect();
    let (script, style) = (runtime.text("page.js")?, runtime.text("page.css")?);
    let about = json!({
        "id": BASE64_STANDARD.encode(id.finalize()),
        "keys": keys,
        "foreseen": without_unused_words(export.foreseen.clone(), runtime.text("messages.txt")?),
    });
    Ok(format!(
        include_str!("page.html"),
        mark = MARK,
        lang = export.language().tag(),
        dir = export.language().tag().direction(),
        key = page_key(export),
        ids = escape(&export.saved_ids()),
        policy = policy(script, style, site_head.is_some()),
        title = escape(export.title()),
        description = escape(&description(export)),
        icon = crest(),
        site_head = site_head.unwrap_or_default(),
        style = style,
        loading = escape(&say!("export-loading")),
        needs_script = escape(&say!("export-needs-script")),
        cells = cells(&parts),
        about = html_escape::encode_single_quoted_attribute(&about.to_string()),
        script = script,
    ))
}
