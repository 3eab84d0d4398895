//! The games that have a process: one for each visitor and game, within limits.
//!
//! Putting a game away is just ending its process. Its next request starts another.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Limits;
use super::process::{Launcher, Process};
use super::refusal::Refusal;
use super::visitor::Visitor;
use crate::web::request::Request;

const GAMES_EACH: usize = 3;
/// When every seat is taken, a game that has waited this long gives up its own.
const GRACE: Duration = Duration::from_secs(10);
/// A game stops a stuck pack by itself well before this.
const PATIENCE: Duration = Duration::from_secs(60);

/// Requests for one game take turns at its lock.
type Chair = Arc<tokio::sync::Mutex<Option<Process>>>;
type Key = (Visitor, String);

struct Seat {
    chair: Chair,
    used: Instant,
}

impl Seat {
    fn has_waited(&self, time: Duration) -> bool {
        Arc::strong_count(&self.chair) == 1 && self.used.elapsed() >= time
    }
}

pub struct Seats {
    launcher: Launcher,
    limits: Limits,
    taken: Mutex<HashMap<Key, Seat>>,
}

/// Puts away the game that has waited longest, of those that `may_go`. Tells whether there was one.
fn make_room(taken: &mut HashMap<Key, Seat>, may_go: impl Fn(&Key, &Seat) -> bool) -> bool {
    let oldest = taken.iter().filter(|(key, seat)| may_go(key, seat)).min_by_key(|(_, it)| it.used);
    oldest.map(|(key, _)| key.clone()).is_some_and(|key| taken.remove(&key).is_some())
}

impl Seats {
    pub fn new(launcher: Launcher, limits: Limits) -> Self {
        Self { launcher, limits, taken: Mutex::default() }
    }

    fn taken(&self) -> MutexGuard<'_, HashMap<Key, Seat>> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn put_away_idle(&self) {
        self.taken().retain(|_, seat| !seat.has_waited(self.limits.idle));
    }

    fn chair(&self, visitor: &Visitor, game: &str) -> Result<Chair, Refusal> {
        let (mut taken, key) = (self.taken(), (visitor.clone(), game.to_owned()));
        if !taken.contains_key(&key) {
            let is_own =
                |key: &Key, seat: &Seat| key.0 == *visitor && seat.has_waited(Duration::ZERO);
            let own = taken.keys().filter(|(owner, _)| owner == visitor).count();
            if own >= GAMES_EACH && !make_room(&mut taken, is_own) {
                return Err(Refusal::TooFast);
            }
            if taken.len() >= self.limits.games
                && !make_room(&mut taken, |key, seat| is_own(key, seat) || seat.has_waited(GRACE))
            {
                return Err(Refusal::Full);
            }
        }
        let used = Instant::now();
        let seat = taken.entry(key).or_insert_with(|| Seat { chair: Chair::default(), used });
        seat.used = used;
        Ok(seat.chair.clone())
    }

    /// The game's reply. If its process was killed, a new one is asked: no turn is played twice.
    pub async fn ask(
        &self,
        visitor: &Visitor,
        game: &str,
        request: &Request,
    ) -> Result<String, Refusal> {
        let line = serde_json::to_string(request).map_err(Refusal::Unreadable)? + "\n";
        let chair = self.chair(visitor, game)?;
        let asking = async {
            let mut sitting = chair.lock().await;
            for _ in 0..2 {
                let launch = || self.launcher.launch(visitor, game).map_err(|_| Refusal::Busy);
                let mut process = sitting.take().map_or_else(launch, Ok)?;
                if let Some(reply) = process.ask(&line).await {
                    *sitting = Some(process);
                    return Ok(reply);
                } else if process.has_given_up().await {
                    break;
                }
            }
            Err(Refusal::Stopped)
        };
        tokio::time::timeout(PATIENCE, asking).await.unwrap_or(Err(Refusal::Stopped))
    }
}
