//! The server of `shelby studio`. It gives out fixed files, as any static host would.

use std::collections::BTreeMap;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::connections::Connections;
use super::files::type_of;
use crate::packs::exported::INDEX;

const CONNECTIONS: usize = 100;
const IDLE: Duration = Duration::from_secs(30);

type Site = Arc<BTreeMap<String, Bytes>>;

async fn file(State(site): State<Site>, uri: Uri) -> Response {
    let path = uri.path().trim_start_matches('/');
    let name = if path.ends_with('/') { format!("{path}{INDEX}") } else { path.into() };
    match site.get(&name) {
        Some(bytes) => {
            let kind = type_of(&name).unwrap_or("application/octet-stream");
            ([(CONTENT_TYPE, kind), (CACHE_CONTROL, "no-cache")], bytes.clone()).into_response()
        }
        None if path.is_empty() => Redirect::temporary("/studio/").into_response(),
        None if site.contains_key(&format!("{path}/{INDEX}")) => {
            Redirect::temporary(&format!("/{path}/")).into_response()
        }
        None => (StatusCode::NOT_FOUND, "There is no such page.").into_response(),
    }
}

/// Serves `files`, by their paths, until the process is stopped.
pub fn serve_studio(listener: TcpListener, files: BTreeMap<String, Vec<u8>>) -> Result<()> {
    let site: Site = Arc::new(files.into_iter().map(|(name, it)| (name, it.into())).collect());
    let routes = Router::new().fallback(get(file)).with_state(site);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        Connections::new(routes, CONNECTIONS, IDLE).accept_from(listener).await
    })
}
