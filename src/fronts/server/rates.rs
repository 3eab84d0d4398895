//! How many requests are answered in a second, for one visitor and for all.

use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::refusal::Refusal;
use super::visitor::{Standing, Visitor};

/// How many seconds' worth of requests may come at once.
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();
/// Requests a second that a player may make even when others have used up the shared rate.
const ASSURED: NonZeroU32 = NonZeroU32::new(5).unwrap();

pub struct Rates {
    each: DefaultKeyedRateLimiter<Visitor>,
    shared: DefaultDirectRateLimiter,
    assured: DefaultKeyedRateLimiter<Visitor>,
}

fn quota(rate: NonZeroU32) -> Quota {
    Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS))
}

impl Rates {
    pub fn new((each, shared): (NonZeroU32, NonZeroU32)) -> Self {
        Self {
            each: RateLimiter::keyed(quota(each)),
            shared: RateLimiter::direct(quota(shared)),
            assured: RateLimiter::keyed(quota(ASSURED)),
        }
    }

    /// The visitor's own rate is checked first, so that refused requests don't use up the shared one.
    pub fn admit(&self, visitor: &Visitor, standing: Standing) -> Result<(), Refusal> {
        self.each.check_key(visitor).map_err(|_| Refusal::TooFast)?;
        let is_assured = || standing == Standing::Player && self.assured.check_key(visitor).is_ok();
        if self.shared.check().is_ok() || is_assured() { Ok(()) } else { Err(Refusal::Busy) }
    }

    pub fn forget_idle_visitors(&self) {
        self.each.retain_recent();
        self.assured.retain_recent();
    }
}
