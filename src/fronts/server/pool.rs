//! Keeps a process running for each visitor who is playing, up to `--max-games` of them.
//!
//! A game is on disk after each request, so ending its process loses nothing, and its next request
//! starts another. When the pool is full, a player takes the place of the longest idle visitor.
//! A newcomer does so only after [`GRACE`]. A request that needs no game in play, such as for a
//! lobby, gets a one-off process outside the pool.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{OwnedSemaphorePermit as Permit, Semaphore};
use tokio::time::timeout;

use super::capacity::ONE_OFF_PROCESSES;
use super::process::{Launcher, Process};
use super::refusal::Refusal;
use super::visitor::{Standing, Visitor};
use super::warning::warn;
use crate::app::Ask;

/// When the pool is full, a process that has been idle this long is ended for a newcomer.
const GRACE: Duration = Duration::from_secs(10);
/// A request that has queued this long is refused, so that the page repeats it before it times out.
const LONGEST_QUEUE: Duration = Duration::from_secs(20);
/// How long a process has to reply. It stops a stuck pack by itself well before this.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that is kept between requests.
struct Kept {
    process: Process,
    permit: Permit,
    last_used: Instant,
}

/// Requests for one game take turns at its lock.
type Game = Arc<tokio::sync::Mutex<Option<Kept>>>;

pub struct ProcessPool {
    launcher: Launcher,
    games: Mutex<HashMap<Visitor, Game>>,
    /// Each process in the pool holds one of these.
    permits: Arc<Semaphore>,
    /// How many players are queuing for a permit.
    queuing: AtomicUsize,
    /// Permits for one-off processes. Players have their own, which newcomers can't use up.
    one_offs_for_players: Arc<Semaphore>,
    one_offs_for_newcomers: Arc<Semaphore>,
}

/// How long the game's process has had no request. `None` if it has one now, or isn't running.
fn idle_for(game: &Game) -> Option<Duration> {
    // Each request that is waiting or being answered holds a clone of `game`.
    let is_unasked = Arc::strong_count(game) == 1;
    Some(game.try_lock().ok().filter(|_| is_unasked)?.as_ref()?.last_used.elapsed())
}

fn is_in_use(game: &Game) -> bool {
    Arc::strong_count(game) > 1 || idle_for(game).is_some()
}

async fn queue_for(permits: &Arc<Semaphore>) -> Result<Permit, Refusal> {
    let permit = timeout(LONGEST_QUEUE, permits.clone().acquire_owned()).await;
    permit.ok().and_then(Result::ok).ok_or(Refusal::Busy)
}

/// Whether the request is about a game in play. A newcomer has none until they start one.
fn is_about_play(ask: &Ask, standing: Standing) -> bool {
    match ask {
        Ask::Start { .. } => true,
        _ => standing == Standing::Player && (ask.writes() || matches!(ask, Ask::Show { .. })),
    }
}

impl ProcessPool {
    pub fn new(launcher: Launcher, most: usize) -> Self {
        Self {
            launcher,
            games: Mutex::default(),
            permits: Semaphore::new(most.min(Semaphore::MAX_PERMITS)).into(),
            queuing: AtomicUsize::new(0),
            one_offs_for_players: Semaphore::new(ONE_OFF_PROCESSES).into(),
            one_offs_for_newcomers: Semaphore::new(ONE_OFF_PROCESSES).into(),
        }
    }

    fn games(&self) -> MutexGuard<'_, HashMap<Visitor, Game>> {
        self.games.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ends each process that has had no request for `idle`.
    pub fn end_idle(&self, idle: Duration) {
        self.games().retain(|_, game| is_in_use(game) && idle_for(game) < Some(idle));
    }

    /// Ends the process that has been idle longest, if that is at least `least`.
    fn end_longest_idle(&self, least: Duration) {
        let mut games = self.games();
        let idle = games.iter().filter_map(|(key, game)| Some((key, idle_for(game)?)));
        let longest = idle.filter(|(_, idle)| *idle >= least).max_by_key(|it| it.1);
        longest.map(|(visitor, _)| visitor.clone()).and_then(|visitor| games.remove(&visitor));
    }

    async fn take_permit(&self, standing: Standing) -> Result<Permit, Refusal> {
        if self.permits.available_permits() == 0 {
            let least = if standing == Standing::Player { Duration::ZERO } else { GRACE };
            self.end_longest_idle(least);
        }
        match self.permits.clone().try_acquire_owned() {
            Ok(permit) => Ok(permit),
            Err(_) if standing == Standing::Newcomer => Err(Refusal::Full),
            Err(_) => {
                self.queuing.fetch_add(1, Ordering::Relaxed);
                let permit = queue_for(&self.permits).await;
                self.queuing.fetch_sub(1, Ordering::Relaxed);
                permit
            }
        }
    }

    /// Gives the reply to `line`. Cancelling this would leave `queuing` miscounted.
    pub async fn ask(
        &self,
        visitor: &Visitor,
        standing: Standing,
        ask: &Ask,
        line: &str,
    ) -> Result<String, Refusal> {
        let game = self.games().entry(visitor.clone()).or_default().clone();
        let mut kept = timeout(PATIENCE, game.lock()).await.map_err(|_| Refusal::Busy)?;
        let is_one_off = kept.is_none() && !is_about_play(ask, standing);
        let (running, permit) = match (kept.take(), standing) {
            (Some(Kept { process, permit, .. }), _) => (Some(process), permit),
            (None, _) if !is_one_off => (None, self.take_permit(standing).await?),
            (None, Standing::Player) => (None, queue_for(&self.one_offs_for_players).await?),
            (None, Standing::Newcomer) => (None, queue_for(&self.one_offs_for_newcomers).await?),
        };
        let asking = timeout(PATIENCE, self.ask_process(running, visitor, line));
        let (process, reply) = asking.await.unwrap_or(Err(Refusal::Stopped))?;
        // While players are queuing the process is not kept, so that its permit goes to the next.
        if !is_one_off && self.queuing.load(Ordering::Relaxed) == 0 {
            *kept = Some(Kept { process, permit, last_used: Instant::now() });
        }
        Ok(reply)
    }

    /// If the process was killed, a new one is asked. The app never plays the same turn twice.
    async fn ask_process(
        &self,
        mut running: Option<Process>,
        visitor: &Visitor,
        line: &str,
    ) -> Result<(Process, String), Refusal> {
        let launch = || {
            self.launcher.launch(visitor).map_err(|error| {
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
