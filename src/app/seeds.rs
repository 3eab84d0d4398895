//! What a new game's seed comes from: chance, or for a daily the date.

use jiff::Timestamp;
use rand::TryRng;
use rand::rngs::SysRng;

/// Seeds that the game picks are short enough to read out to a friend.
const SEEDS: u64 = 1_000_000_000;

pub fn random() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

pub fn fresh_seed() -> u64 {
    random() % SEEDS
}

/// The UTC date, as `2030-01-31`.
pub fn today() -> String {
    Timestamp::now().strftime("%Y-%m-%d").to_string()
}
