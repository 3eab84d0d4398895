//! Telling the server's owner of a trouble that lasts, without filling their terminal.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::sync::LazyLock;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

static SAID: LazyLock<DefaultKeyedRateLimiter<String>> =
    LazyLock::new(|| RateLimiter::keyed(Quota::per_minute(NonZeroU32::MIN)));

/// Writes the same text at most once a minute.
pub fn warn(text: impl Into<String>) {
    let text = text.into();
    if SAID.check_key(&text).is_ok() {
        let _ = writeln!(io::stderr(), "warning: {text}");
    }
}
