//! The games that have a process: one for each visitor and game, within limits.
//!
//! Putting a game away is just ending its process. Its next request starts another. So a player is
//! always given a seat, a newcomer only one that is not in use, and a look takes none.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit as Permit, Semaphore};
use tokio::time::timeout;

use super::capacity::LOOKS;
use super::process::{Launcher, Process};
use super::refusal::Refusal;
use super::visitor::{Standing, Visitor};
use super::warning::warn;
use crate::web::request::{Ask, Request};

const GAMES_EACH: usize = 3;
/// When every seat is taken, a game that has waited this long gives up its own to a newcomer.
const GRACE: Duration = Duration::from_secs(10);
/// A request that has queued this long is refused, before the page gives it up, and so is repeated.
const LONGEST_QUEUE: Duration = Duration::from_secs(20);
/// A game stops a stuck pack by itself well before this.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that is kept between requests.
struct Seated {
    process: Process,
    seat: Permit,
    used: Instant,
}

/// Requests for one game take turns at its lock.
type Game = Arc<tokio::sync::Mutex<Option<Seated>>>;
type Key = (Visitor, String);

pub struct Seats {
    launcher: Launcher,
    games: Mutex<HashMap<Key, Game>>,
    seats: Arc<Semaphore>,
    /// How many players are queuing for a seat.
    queuing: AtomicUsize,
    /// These are apart so that a crowd of newcomers keeps no player from their lobby.
    players_looks: Arc<Semaphore>,
    newcomers_looks: Arc<Semaphore>,
}

/// How long the game's process has had no request. `None` if it has one now, or isn't running.
fn idle_for(game: &Game) -> Option<Duration> {
    let is_unasked = Arc::strong_count(game) == 1;
    Some(game.try_lock().ok().filter(|_| is_unasked)?.as_ref()?.used.elapsed())
}

fn is_in_use(game: &Game) -> bool {
    Arc::strong_count(game) > 1 || idle_for(game).is_some()
}

async fn queue_for(permits: &Arc<Semaphore>) -> Result<Permit, Refusal> {
    let permit = timeout(LONGEST_QUEUE, permits.clone().acquire_owned()).await;
    permit.ok().and_then(Result::ok).ok_or(Refusal::Busy)
}

/// Whether the request is about a game in play. A newcomer has none until they start one.
fn needs_seat(ask: &Ask, standing: Standing) -> bool {
    match ask {
        Ask::Start { .. } => true,
        _ => standing == Standing::Player && (ask.writes() || matches!(ask, Ask::Show)),
    }
}

impl Seats {
    pub fn new(launcher: Launcher, seats: usize) -> Self {
        Self {
            launcher,
            games: Mutex::default(),
            seats: Semaphore::new(seats.min(Semaphore::MAX_PERMITS)).into(),
            queuing: AtomicUsize::new(0),
            players_looks: Semaphore::new(LOOKS).into(),
            newcomers_looks: Semaphore::new(LOOKS).into(),
        }
    }

    fn games(&self) -> MutexGuard<'_, HashMap<Key, Game>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put_away_idle(&self, idle: Duration) {
        self.games().retain(|_, game| is_in_use(game) && idle_for(game) < Some(idle));
    }

    /// Puts away the game that has been idle longest, of those whose owner and wait `may_go`.
    fn put_away_one(&self, may_go: impl Fn(&Visitor, Duration) -> bool) -> bool {
        let mut games = self.games();
        let idle = games.iter().filter_map(|(key, game)| Some((key, idle_for(game)?)));
        let longest = idle.filter(|(key, idle)| may_go(&key.0, *idle)).max_by_key(|it| it.1);
        longest.map(|(key, _)| key.clone()).is_some_and(|key| games.remove(&key).is_some())
    }

    async fn take_seat(&self, visitor: &Visitor, standing: Standing) -> Result<Permit, Refusal> {
        let put_away_own = || self.put_away_one(|owner, _| owner == visitor);
        let own =
            self.games().iter().filter(|(key, it)| key.0 == *visitor && is_in_use(it)).count();
        // The count includes the game that is asking.
        if own > GAMES_EACH && !put_away_own() {
            return Err(Refusal::TooFast);
        }
        if self.seats.available_permits() == 0 && !put_away_own() {
            self.put_away_one(|_, idle| standing == Standing::Player || idle >= GRACE);
        }
        match self.seats.clone().try_acquire_owned() {
            Ok(seat) => Ok(seat),
            Err(_) if standing == Standing::Newcomer => Err(Refusal::Full),
            Err(_) => {
                self.queuing.fetch_add(1, Ordering::Relaxed);
                let seat = queue_for(&self.seats).await;
                self.queuing.fetch_sub(1, Ordering::Relaxed);
                seat
            }
        }
    }

    /// The game's reply. The caller must wait for it to the end, or the queue would be miscounted.
    pub async fn ask(
        &self,
        (visitor, standing): (&Visitor, Standing),
        name: &str,
        request: &Request,
    ) -> Result<String, Refusal> {
        let line = serde_json::to_string(request).map_err(Refusal::Unreadable)? + "\n";
        let game = self.games().entry((visitor.clone(), name.into())).or_default().clone();
        let mut seated = timeout(PATIENCE, game.lock()).await.map_err(|_| Refusal::Busy)?;
        let is_look = seated.is_none() && !needs_seat(&request.ask, standing);
        let (running, permit) = match (seated.take(), standing) {
            (Some(Seated { process, seat, .. }), _) => (Some(process), seat),
            (None, _) if !is_look => (None, self.take_seat(visitor, standing).await?),
            (None, Standing::Player) => (None, queue_for(&self.players_looks).await?),
            (None, Standing::Newcomer) => (None, queue_for(&self.newcomers_looks).await?),
        };
        let asking = timeout(PATIENCE, self.ask_process(running, visitor, name, &line));
        let (process, reply) = asking.await.unwrap_or(Err(Refusal::Stopped))?;
        // Players queue only while every seat is answering, so then the seats go round.
        if !is_look && self.queuing.load(Ordering::Relaxed) == 0 {
            *seated = Some(Seated { process, seat: permit, used: Instant::now() });
        }
        Ok(reply)
    }

    /// If the process was killed, a new one is asked: no turn is played twice.
    async fn ask_process(
        &self,
        mut running: Option<Process>,
        visitor: &Visitor,
        name: &str,
        line: &str,
    ) -> Result<(Process, String), Refusal> {
        let launch = || {
            self.launcher.launch(visitor, name).map_err(|error| {
                warn(format!("a game's process can't be started: {error}"));
                Refusal::Busy
            })
        };
        for _ in 0..2 {
            let mut process = running.take().map_or_else(launch, Ok)?;
            if let Some(reply) = process.ask(line).await {
                return Ok((process, reply));
            } else if process.has_given_up().await {
                break;
            }
        }
        Err(Refusal::Stopped)
    }
}
