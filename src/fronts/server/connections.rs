//! Accepting connections, and closing those that keep the server waiting.
//!
//! One clock covers a client that is idle, and one that is slow to send its headers, to send its
//! body or to read a reply. Closing is always safe, because the page repeats a request that fails.

use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::Router;
use axum::http::header::{CONNECTION, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

use super::warning::warn;

/// When there are too many connections, each still has this long to send its request.
const CROWDED_PATIENCE: Duration = Duration::from_millis(250);
const CHECK_EVERY: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_millis(20);

/// Since when the server has been waiting for a connection's client. Every request carries it.
#[derive(Clone, Default)]
pub struct ClientClock(Arc<Mutex<Option<Instant>>>);

impl ClientClock {
    fn set(&self, since: Option<Instant>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = since;
    }

    /// Stops the clock. A route whose reply may be slow calls this once it has the whole request.
    pub fn stop(&self) {
        self.set(None);
    }

    fn restart(&self) {
        self.set(Some(Instant::now()));
    }

    fn waited(&self) -> Option<Duration> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).map(|since| since.elapsed())
    }
}

struct Connection {
    clock: ClientClock,
    task: JoinHandle<()>,
}

pub struct Connections {
    routes: TowerToHyperService<Router>,
    most: usize,
    patience: Duration,
    open: Vec<Connection>,
    /// Whether a new connection is waiting for room. Each reply then ends its connection.
    is_crowded: Arc<AtomicBool>,
}

impl Connections {
    pub fn new(routes: Router, most: usize, patience: Duration) -> Self {
        let routes = TowerToHyperService::new(routes);
        Self { routes, most, patience, open: Vec::new(), is_crowded: Arc::default() }
    }

    pub async fn accept_from(mut self, listener: TcpListener) -> ! {
        loop {
            let accepted = timeout(CHECK_EVERY, listener.accept()).await;
            while self.close_slowest(self.patience).await {}
            match accepted {
                Ok(Ok((stream, _))) => {
                    self.make_room().await;
                    self.answer(stream);
                }
                Ok(Err(error)) if error.kind() != ErrorKind::ConnectionAborted => {
                    warn(format!("a connection can't be accepted: {error}"));
                    self.close_slowest(CROWDED_PATIENCE).await;
                    sleep(RETRY).await;
                }
                _ => {}
            }
        }
    }

    /// Closes the connection that has kept the server waiting longest, if for at least `patience`.
    async fn close_slowest(&mut self, patience: Duration) -> bool {
        self.open.retain(|connection| !connection.task.is_finished());
        let waits = self.open.iter().map(|connection| connection.clock.waited()).zip(0..);
        let Some((_, slowest)) = waits.max().filter(|(waited, _)| *waited >= Some(patience)) else {
            return false;
        };
        let task = self.open.swap_remove(slowest).task;
        task.abort();
        // The socket is closed only once its task has been dropped.
        let _ = task.await;
        true
    }

    async fn make_room(&mut self) {
        while self.open.len() >= self.most && !self.close_slowest(CROWDED_PATIENCE).await {
            self.is_crowded.store(true, Ordering::Relaxed);
            sleep(RETRY).await;
        }
        self.is_crowded.store(false, Ordering::Relaxed);
    }

    fn answer(&mut self, stream: TcpStream) {
        let (routes, is_crowded) = (self.routes.clone(), self.is_crowded.clone());
        let clock = ClientClock::default();
        clock.restart();
        let its_clock = clock.clone();
        let service = service_fn(move |mut request: hyper::Request<_>| {
            let (clock, is_crowded) = (its_clock.clone(), is_crowded.clone());
            request.extensions_mut().insert(clock.clone());
            let response = routes.call(request);
            async move {
                response.await.map(|mut response| {
                    clock.restart();
                    if is_crowded.load(Ordering::Relaxed) {
                        let close = HeaderValue::from_static("close");
                        response.headers_mut().insert(CONNECTION, close);
                    }
                    response
                })
            }
        });
        let serving = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
        self.open.push(Connection { clock, task: tokio::spawn(async { drop(serving.await) }) });
    }
}
