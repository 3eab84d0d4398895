//! What every request must pass, and what every response carries.

use std::net::IpAddr;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Method, Uri};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Shared;
use super::refusal::Refusal;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A route may set one of these for itself.
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub fn origin(headers: &HeaderMap) -> Option<Uri> {
    headers.get(header::ORIGIN)?.to_str().ok()?.parse().ok()
}

/// Whether `Origin` is `host`. A proxy may drop the port, or name its own where the browser used
/// another, so ports may differ if `Sec-Fetch-Site`, which is sent under HTTPS, says same-origin.
fn is_from_own_page(headers: &HeaderMap, host: &Authority) -> bool {
    let Some(origin) = origin(headers) else { return false };
    let usual = if origin.scheme_str() == Some("https") { 443 } else { 80 };
    let is_same_port = origin.port_u16().unwrap_or(usual) == host.port_u16().unwrap_or(usual);
    let is_vouched_for = headers.get("sec-fetch-site").is_some_and(|site| site == "same-origin");
    origin.host().is_some_and(|name| name.eq_ignore_ascii_case(host.host()))
        && (is_same_port || is_vouched_for)
}

/// Checks `Host` and `Origin`. Another site can point a name of its own at this machine (DNS
/// rebinding), so a name must be known. It can't do that with an address, so any address passes.
fn check(names: &[String], request: &Request) -> Result<(), Refusal> {
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    let host: Authority = host.and_then(|host| host.parse().ok()).ok_or(Refusal::WrongHost)?;
    let name = host.host();
    let is_known = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
        || names
            .iter()
            .map(String::as_str)
            .chain(["localhost"])
            .any(|it| it.eq_ignore_ascii_case(name));
    if !is_known {
        return Err(Refusal::WrongHost);
    }
    let only_reads = [Method::GET, Method::HEAD].contains(request.method());
    if only_reads || is_from_own_page(request.headers(), &host) {
        Ok(())
    } else {
        Err(Refusal::WrongOrigin)
    }
}

pub async fn guard(State(server): Shared, request: Request, next: Next) -> Response {
    let mut response = match check(&server.names, &request) {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
