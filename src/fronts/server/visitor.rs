//! Telling one browser from another, by a cookie.
//!
//! A browser keeps one set of cookies for all ports of a host, so a request may carry those of other
//! pages and of other Shelby servers. Each of ours is named after its own secret, so that none can
//! replace another.

use axum::http::HeaderMap;
use axum::http::header::COOKIE;
use ring::rand::{SystemRandom, generate};

use super::guard::origin;
use super::refusal::Refusal;
use crate::store::installed::checksum;

/// How a cookie's name begins. Version 0.1.0 gave cookies of just this name.
const STEM: &str = "shelby";
const SECRET_BYTES: usize = 16;
/// No more cookies than this are looked up on disk for one request.
const MOST_COOKIES: usize = 32;
/// 400 days, which is the most that a browser allows. Each visit starts them again.
const LIFE_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A hash of the cookie, so that knowing the name of a visitor's folder gives no access to it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Visitor(String);

/// At every shared limit, a player comes before a newcomer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// The visitor has started a game here, and so has a folder.
    Player,
    Newcomer,
}

/// The first half of the SHA-256 of `bytes`, in hex.
fn short_hash(bytes: &[u8]) -> String {
    checksum(bytes)[..2 * SECRET_BYTES].into()
}

/// Text that nobody can guess.
pub fn secret() -> Option<String> {
    Some(short_hash(&generate::<[u8; SECRET_BYTES]>(&SystemRandom::new()).ok()?.expose()))
}

fn is_https(headers: &HeaderMap) -> bool {
    origin(headers).is_some_and(|origin| origin.scheme_str() == Some("https"))
}

/// The name depends on the scheme too. Otherwise a server behind HTTPS would make the cookie
/// `Secure`, and so take it from one on plain HTTP.
fn cookie_name(secret: &str, is_https: bool) -> String {
    format!("{STEM}-{}", &short_hash(format!("{secret} {is_https}").as_bytes())[..8])
}

/// The name and the secret of each cookie that could be ours. Other cookies may not be UTF-8.
fn cookies(headers: &HeaderMap) -> impl Iterator<Item = (&str, &str)> {
    let lines = headers.get_all(COOKIE).into_iter();
    let all = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b';'));
    let pairs = all.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='));
    let is_secret =
        |it: &str| it.len() == 2 * SECRET_BYTES && it.bytes().all(|b| b.is_ascii_hexdigit());
    pairs.filter(move |(name, value)| name.starts_with(STEM) && is_secret(value)).take(MOST_COOKIES)
}

/// A cookie that a request has carried.
struct Offered<'a> {
    secret: &'a str,
    standing: Standing,
    /// Whether this server would have given it another name.
    is_foreign: bool,
}

/// The visitor's cookie: one that has a folder here, or else the first that this server has named.
fn best<'a>(
    headers: &'a HeaderMap,
    standing: impl Fn(&Visitor) -> Standing,
) -> Option<Offered<'a>> {
    let offered = cookies(headers).map(|(name, secret)| Offered {
        secret,
        standing: standing(&Visitor::with(secret)),
        is_foreign: name != cookie_name(secret, is_https(headers)),
    });
    offered.min_by_key(|cookie| (cookie.standing, cookie.is_foreign))
}

impl Visitor {
    fn with(secret: &str) -> Self {
        Self(short_hash(secret.as_bytes()))
    }

    pub fn of(
        headers: &HeaderMap,
        standing: impl Fn(&Self) -> Standing,
    ) -> Option<(Self, Standing)> {
        best(headers, standing).map(|cookie| (Self::with(cookie.secret), cookie.standing))
    }

    /// The visitor, who may be new, and the cookie to set.
    ///
    /// Only the page's own request is given a cookie: a link from another site arrives without the
    /// strict cookie, and would be taken for a new visitor. The cookie names no path, so it applies
    /// to `api/` wherever a proxy has put that.
    pub fn welcome(
        headers: &HeaderMap,
        standing: impl Fn(&Self) -> Standing,
    ) -> Result<(Self, String), Refusal> {
        let known =
            best(headers, standing).filter(|it| it.standing == Standing::Player || !it.is_foreign);
        let secret =
            known.map(|cookie| cookie.secret.into()).or_else(secret).ok_or(Refusal::Busy)?;
        let name = cookie_name(&secret, is_https(headers));
        let secure = if is_https(headers) { "; Secure" } else { "" };
        let terms = format!("Max-Age={LIFE_SECONDS}; HttpOnly; SameSite=Strict{secure}");
        Ok((Self::with(&secret), format!("{name}={secret}; {terms}")))
    }

    pub fn folder(&self) -> &str {
        &self.0
    }
}
