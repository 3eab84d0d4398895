//! The page's own files, and packs' images. Nothing else is ever served.

use std::borrow::Cow;

use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::IntoResponse;
use include_dir::{Dir, include_dir};

use serde_json::Value;

use super::Shared;
use super::refusal::Refusal;
use crate::model::words;

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/page");

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];
/// An SVG in an `<img>` runs no script. This policy stops scripts when it is opened directly too.
const IMAGE_POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// With `SHELBY_PAGE`, a debug build reads the page from that folder, so editing it needs no build.
fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    match std::env::var_os("SHELBY_PAGE").filter(|_| cfg!(debug_assertions)) {
        Some(_) if path.contains("..") || path.starts_with('/') => None,
        Some(folder) => {
            std::fs::read(std::path::Path::new(&folder).join(path)).ok().map(Cow::Owned)
        }
        None => Some(PAGE.get_file(path)?.contents().into()),
    }
}

pub async fn page(path: Option<Path<String>>) -> Result<impl IntoResponse, Refusal> {
    let path = path.map_or_else(|| "index.html".into(), |Path(path)| path);
    let kind = TYPES.into_iter().find(|(ending, _)| path.ends_with(ending));
    let ((_, kind), bytes) = kind.zip(read(&path)).ok_or(Refusal::NotFound)?;
    Ok(([(CONTENT_TYPE, kind)], bytes))
}

pub async fn image(
    State(server): Shared,
    Path((id, path)): Path<(String, String)>,
) -> Result<impl IntoResponse, Refusal> {
    let pack = server.packs.get(&id);
    let (kind, bytes) = pack.and_then(|pack| pack.image(&path).ok()).ok_or(Refusal::NotFound)?;
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_SECURITY_POLICY, IMAGE_POLICY),
        (CACHE_CONTROL, "max-age=600"),
    ];
    Ok((headers, bytes))
}

/// The page's words, as a module.
pub async fn catalogue() -> impl IntoResponse {
    let messages: Value = words::ids().map(|id| (id, words::message(id, &[]))).collect();
    ([(CONTENT_TYPE, "text/javascript; charset=utf-8")], format!("export default {messages};"))
}
