//! The nearest thing to processor time in a browser, which tells only real time.
//!
//! A phone freezes a page when its owner turns to another app, perhaps in the middle of a script.
//! So a long gap between two readings counts as a short one.

use std::cell::Cell;
use std::time::{Duration, Instant};

const LONGEST_GAP: Duration = Duration::from_millis(250);

thread_local! {
    /// The last reading, and when it was taken.
    static LAST: Cell<(Duration, Instant)> = Cell::new((Duration::ZERO, Instant::now()));
}

#[derive(Clone, Copy)]
pub struct WakingTime(Duration);

impl WakingTime {
    pub fn now() -> Self {
        Self::at(Instant::now())
    }

    fn at(now: Instant) -> Self {
        let (reading, then) = LAST.get();
        let reading = reading + now.duration_since(then).min(LONGEST_GAP);
        LAST.set((reading, now));
        Self(reading)
    }

    #[cfg_attr(test, allow(dead_code))]
    pub fn elapsed(&self) -> Duration {
        Self::now().0 - self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_asleep_counts_as_a_moment() {
        let (_, start) = (WakingTime::now(), Instant::now());
        let [first, awake, woken] = [0, 100, 3_600_000]
            .map(|millis| WakingTime::at(start + Duration::from_millis(millis)).0);
        assert_eq!([awake - first, woken - awake], [Duration::from_millis(100), LONGEST_GAP]);
    }
}
