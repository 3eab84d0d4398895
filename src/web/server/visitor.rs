//! Telling one browser from another, by a cookie.

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use ring::rand::{SystemRandom, generate};

use super::guard::origin;
use super::refusal::Refusal;
use crate::store::installed::checksum;

const PREFIX: &str = "shelby=";
const SECRET_BYTES: usize = 16;
/// 400 days, which is the most that a browser allows. Each visit starts them again.
const LIFE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A hash of the cookie, so that knowing the name of a visitor's folder gives no access to it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Visitor(String);

/// The first half of their SHA-256, in hex.
fn short_hash(bytes: &[u8]) -> String {
    checksum(bytes)[..2 * SECRET_BYTES].into()
}

fn secret(headers: &HeaderMap) -> Option<&str> {
    let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut secrets =
        lines.flat_map(|line| line.split(';')).filter_map(|it| it.trim().strip_prefix(PREFIX));
    secrets.find(|it| it.len() == 2 * SECRET_BYTES && it.bytes().all(|b| b.is_ascii_hexdigit()))
}

impl Visitor {
    fn with(secret: &str) -> Self {
        Self(short_hash(secret.as_bytes()))
    }

    pub fn of(headers: &HeaderMap) -> Option<Self> {
        secret(headers).map(Self::with)
    }

    /// The visitor, who may be new, and the cookie to set.
    ///
    /// Only the page's own request is given a cookie: a link from another site arrives without the
    /// strict cookie, and setting a new one then would replace it. The cookie names no path, so it
    /// applies to `api/` wherever a proxy has put that.
    pub fn welcome(headers: &HeaderMap) -> Result<(Self, String), Refusal> {
        let fresh = || {
            Some(short_hash(&generate::<[u8; SECRET_BYTES]>(&SystemRandom::new()).ok()?.expose()))
        };
        let secret = secret(headers).map(String::from).or_else(fresh).ok_or(Refusal::Busy)?;
        let is_https = origin(headers).is_some_and(|it| it.scheme_str() == Some("https"));
        let secure = if is_https { "; Secure" } else { "" };
        let terms = format!("Max-Age={LIFE_SECONDS}; HttpOnly; SameSite=Strict{secure}");
        Ok((Self::with(&secret), format!("{PREFIX}{secret}; {terms}")))
    }

    pub fn folder(&self) -> &str {
        &self.0
    }
}
