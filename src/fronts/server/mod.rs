//! `shelby serve`: the HTTP server behind the page, with its routes and what they share.
//!
//! The server runs no pack's code. Each visitor's app is a child process.

pub mod addresses;
mod capacity;
mod connections;
mod disk;
mod files;
mod game;
mod guard;
mod pool;
mod process;
mod rates;
mod refusal;
mod studio;
mod teacher;
mod visitor;
mod warning;

use std::collections::HashMap;
use std::net::TcpListener;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, State};
use axum::http::HeaderMap;
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Semaphore;

pub use self::capacity::Capacity;
use self::connections::{ClientClock, Connections};
use self::disk::Disk;
pub use self::game::answer_requests;
use self::pool::ProcessPool;
pub use self::process::{Launcher, links_of, links_of_parent};
use self::rates::Rates;
use self::refusal::Refusal;
pub use self::studio::serve_studio;
#[cfg(test)]
pub use self::teacher::ClassView;
use self::teacher::Teacher;
use self::visitor::{Standing, Visitor};
use crate::app::Request;
use crate::model::id::PackId;
use crate::packs::PackSet;
use crate::store::home::Home;

const REQUEST_BYTES: usize = 8 * 1024;
const TIDY_EVERY: Duration = Duration::from_secs(1);
const MEASURE_EVERY: Duration = Duration::from_secs(60);
/// Each thread that measures a folder holds it open, so there must be few of them.
const MEASURING_THREADS: usize = 4;

#[derive(Clone, Copy)]
pub struct Limits {
    pub capacity: Capacity,
    /// How long a game's process is kept without a request.
    pub idle: Duration,
    /// How long a connection may keep the server waiting.
    pub connection: Duration,
    /// Requests a second, from one visitor and from all.
    pub rate: (NonZeroU32, NonZeroU32),
    /// Bytes on disk, for one visitor and for all.
    pub disk: (u64, u64),
}

pub struct Options {
    pub home: Home,
    pub packs: PackSet,
    pub launcher: Launcher,
    /// The names that the server goes by, besides `localhost` and its addresses.
    pub names: Vec<String>,
    /// The URLs that other devices can use.
    pub addresses: Vec<String>,
    pub limits: Limits,
}

struct Server {
    packs: PackSet,
    /// The pack and the path of each picture and sound, by its address.
    media: HashMap<String, (PackId, String)>,
    names: Vec<String>,
    /// The reply that lists the games, which is the same for everybody.
    games: String,
    /// The module that gives a page its words.
    catalogue: String,
    teacher: Teacher,
    processes: ProcessPool,
    disk: Disk,
    rates: Rates,
    /// Newcomers' requests may hold only half of the connections while they wait for a reply.
    newcomers: Arc<Semaphore>,
}

type Shared = State<Arc<Server>>;

/// Serves until the process is ended. `announce` is called once requests can be answered, with the
/// path of the teacher's page if there is a quiz.
pub fn serve(
    listener: TcpListener,
    options: Options,
    announce: impl FnOnce(Option<String>),
) -> Result<()> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_all().max_blocking_threads(MEASURING_THREADS).build()?;
    runtime.block_on(run(listener, options, announce))
}

async fn run(
    listener: TcpListener,
    options: Options,
    announce: impl FnOnce(Option<String>),
) -> Result<()> {
    let Options { home, packs, launcher, names, addresses, limits } = options;
    let Capacity { games, connections, .. } = limits.capacity;
    let media = launcher.links.all(&packs);
    let mut cards: Value = serde_json::from_str(&launcher.games().await?)?;
    let words = cards.as_object_mut().and_then(|reply| reply.remove("words"));
    let server = Arc::new(Server {
        media: media.map(|(url, pack, path)| (url, (pack.id.clone(), path.into()))).collect(),
        packs,
        names,
        teacher: Teacher::new(home.clone(), &launcher.links, &cards, addresses),
        games: cards.to_string(),
        catalogue: format!("export default {};", words.unwrap_or_default()),
        processes: ProcessPool::new(launcher, games),
        disk: Disk::new(home.visitors(), limits.disk),
        rates: Rates::new(limits.rate),
        newcomers: Semaphore::new((connections / 2).min(Semaphore::MAX_PERMITS)).into(),
    });
    server.disk.measure_all().await;
    tokio::spawn(keep_measuring(server.clone()));
    tokio::spawn(tidy(server.clone(), limits.idle));
    let routes = Router::new()
        .route("/api/visit", post(visit))
        .route("/api/ask", post(ask))
        .route("/api/class", post(teacher::class))
        .route("/media/{name}", get(files::media))
        .route("/catalogue.js", get(files::catalogue))
        .route("/", get(files::page))
        .route("/{*path}", get(files::page))
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .layer(axum::middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server.clone());
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    announce(server.teacher.link());
    Connections::new(routes, connections, limits.connection).accept_from(listener).await
}

async fn tidy(server: Arc<Server>, idle: Duration) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        server.processes.end_idle(idle);
        server.rates.forget_idle_visitors();
    }
}

/// Measures the visitors' folders regularly, since the owner or another server may change them.
async fn keep_measuring(server: Arc<Server>) {
    loop {
        tokio::time::sleep(MEASURE_EVERY).await;
        server.disk.measure_all().await;
    }
}

fn json(body: String) -> Response {
    ([(CONTENT_TYPE, "application/json")], body).into_response()
}

/// A page's first request. The reply lists the games, and sets the visitor's cookie.
async fn visit(State(server): Shared, headers: HeaderMap) -> Result<Response, Refusal> {
    let (visitor, cookie) = Visitor::welcome(&headers, |it| server.disk.standing(it))?;
    server.rates.admit(&visitor, server.disk.standing(&visitor))?;
    Ok(([(SET_COOKIE, cookie)], json(server.games.clone())).into_response())
}

/// Checks a request against the limits, and passes it to the visitor's process.
async fn ask(
    State(server): Shared,
    Extension(clock): Extension<ClientClock>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Refusal> {
    clock.stop();
    let (visitor, standing) =
        Visitor::of(&headers, |it| server.disk.standing(it)).ok_or(Refusal::NoCookie)?;
    server.rates.admit(&visitor, standing)?;
    let body = body.map_err(|_| Refusal::TooLarge)?;
    let line: Value = serde_json::from_slice(&body).map_err(Refusal::Unreadable)?;
    let Request { ask, .. } = Request::deserialize(&line).map_err(Refusal::Unreadable)?;
    let permit =
        (standing == Standing::Newcomer).then(|| server.newcomers.clone().try_acquire_owned());
    let permit = permit.transpose().map_err(|_| Refusal::Busy)?;
    // A task of its own goes on if the connection drops, and so never leaves a reply unread.
    let reply = tokio::spawn(async move {
        server.disk.admit(&visitor, &ask).await?;
        let reply = server.processes.ask(&visitor, standing, &ask, &format!("{line}\n")).await;
        server.disk.measure(&visitor).await;
        drop(permit);
        reply
    });
    Ok(json(reply.await.map_err(|_| Refusal::Stopped)??))
}
