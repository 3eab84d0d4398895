//! The page's own files, and packs' pictures and sounds. Nothing else is ever served.

use axum::extract::{Path, State};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::Shared;
use super::refusal::Refusal;
use crate::packs::without_camera_notes;
use crate::store::shipped;

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];
/// An SVG in an `<img>` runs no script. This policy stops scripts when it is opened directly too.
const IMAGE_POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub fn type_of(path: &str) -> Option<&'static str> {
    TYPES.into_iter().find(|(ending, _)| path.ends_with(ending)).map(|(_, kind)| kind)
}

pub async fn page(path: Option<Path<String>>) -> Result<impl IntoResponse, Refusal> {
    let path = path.map_or_else(|| "index.html".into(), |Path(path)| path);
    let bytes = shipped::read(&format!("web/page/{path}"));
    let (kind, bytes) = type_of(&path).zip(bytes).ok_or(Refusal::NotFound)?;
    Ok(([(CONTENT_TYPE, kind)], bytes))
}

pub async fn media(
    State(server): Shared,
    Path(name): Path<String>,
) -> Result<impl IntoResponse, Refusal> {
    let (pack, path) = server.media.get(&format!("media/{name}")).ok_or(Refusal::NotFound)?;
    let file = server.packs.get(pack.as_str()).and_then(|pack| pack.media(path).ok());
    let (kind, bytes) = file.ok_or(Refusal::NotFound)?;
    let headers = [
        (CONTENT_TYPE, kind),
        (CONTENT_SECURITY_POLICY, IMAGE_POLICY),
        (CACHE_CONTROL, "max-age=600"),
    ];
    Ok((headers, without_camera_notes(bytes)))
}

/// The page's words, as a module.
pub async fn catalogue(State(server): Shared) -> impl IntoResponse {
    ([(CONTENT_TYPE, "text/javascript; charset=utf-8")], server.catalogue.clone())
}
