//! The HTTP server: its routes, and what they share.

mod disk;
mod files;
mod guard;
mod process;
mod refusal;
mod seats;
mod visitor;

use std::net::TcpListener;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use serde_json::Value;

use self::disk::Disk;
pub use self::process::Launcher;
use self::refusal::Refusal;
use self::seats::Seats;
use self::visitor::Visitor;
use super::request::{REFUSED, Request};
use crate::packs::PackSet;
use crate::store::home::Home;

const REQUEST_BYTES: usize = 8 * 1024;
/// How many seconds' worth of requests may come at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();
const TIDY_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Limits {
    pub games: usize,
    pub idle: Duration,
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
    pub limits: Limits,
}

struct Server {
    packs: PackSet,
    names: Vec<String>,
    cards: Value,
    seats: Seats,
    disk: Disk,
    each_rate: DefaultKeyedRateLimiter<Visitor>,
    whole_rate: DefaultDirectRateLimiter,
}

type Shared = State<Arc<Server>>;

fn quota(rate: NonZeroU32) -> Quota {
    Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))
}

/// Serves until the process is ended. `announce` is called once requests can be answered.
#[tokio::main(flavor = "current_thread")]
pub async fn serve(listener: TcpListener, options: Options, announce: impl FnOnce()) -> Result<()> {
    let Options { home, packs, launcher, names, limits } = options;
    let server = Arc::new(Server {
        packs,
        names,
        cards: launcher.cards().await?,
        seats: Seats::new(launcher, limits),
        disk: Disk::measure(home.visitors(), limits.disk),
        each_rate: RateLimiter::keyed(quota(limits.rate.0)),
        whole_rate: RateLimiter::direct(quota(limits.rate.1)),
    });
    tokio::spawn(tidy(server.clone()));
    let routes = Router::new()
        .route("/api/visit", post(visit))
        .route("/api/games/{game}", post(ask))
        .route("/images/{pack}/{*path}", get(files::image))
        .route("/", get(files::page))
        .route("/{*path}", get(files::page))
        .layer(DefaultBodyLimit::max(REQUEST_BYTES))
        .layer(axum::middleware::from_fn_with_state(server.clone(), guard::guard))
        .with_state(server);
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    announce();
    Ok(axum::serve(listener, routes).await?)
}

async fn tidy(server: Arc<Server>) {
    loop {
        tokio::time::sleep(TIDY_EVERY).await;
        server.seats.put_away_idle();
        server.each_rate.retain_recent();
    }
}

fn json(status: StatusCode, body: String) -> Response {
    (status, [(CONTENT_TYPE, "application/json")], body).into_response()
}

impl Server {
    /// The visitor's own rate is checked first, so that refused requests don't use up the shared one.
    fn admit(&self, visitor: &Visitor) -> Result<(), Refusal> {
        self.each_rate.check_key(visitor).map_err(|_| Refusal::TooFast)?;
        self.whole_rate.check().map_err(|_| Refusal::Busy)
    }

    fn has_game(&self, name: &str) -> bool {
        self.cards.as_array().into_iter().flatten().any(|card| card["name"] == name)
    }
}

async fn visit(State(server): Shared, headers: HeaderMap) -> Result<Response, Refusal> {
    let (visitor, cookie) = Visitor::welcome(&headers)?;
    server.admit(&visitor)?;
    Ok(([(SET_COOKIE, cookie)], json(StatusCode::OK, server.cards.to_string())).into_response())
}

async fn ask(
    State(server): Shared,
    Path(game): Path<String>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Refusal> {
    let visitor = Visitor::of(&headers).ok_or(Refusal::NoCookie)?;
    server.admit(&visitor)?;
    let body = body.map_err(|_| Refusal::TooLarge)?;
    let request: Request = serde_json::from_slice(&body).map_err(Refusal::Unreadable)?;
    if !server.has_game(&game) {
        return Err(Refusal::NoSuchGame);
    }
    server.disk.admit(&visitor, request.ask.writes())?;
    // A task of its own goes on if the connection drops, and so never leaves a reply unread.
    let reply = tokio::spawn(async move {
        let reply = server.seats.ask(&visitor, &game, &request).await;
        server.disk.remeasure(&visitor).await;
        reply
    });
    let reply = reply.await.map_err(|_| Refusal::Stopped)??;
    Ok(match reply.strip_prefix(REFUSED) {
        Some(refusal) => json(StatusCode::UNPROCESSABLE_ENTITY, refusal.into()),
        None => json(StatusCode::OK, reply),
    })
}
