//! Each way in which the server says no. The page tries again by itself after a 429 or a 503.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::model::words::message;

#[derive(Debug)]
pub enum Refusal {
    WrongHost,
    WrongOrigin,
    NoCookie,
    WrongKey,
    TooLarge,
    Unreadable(serde_json::Error),
    NotFound,
    TooFast,
    Busy,
    Full,
    OwnDiskFull,
    DiskFull,
    Stopped,
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, id) = match self {
            Self::WrongHost => (StatusCode::FORBIDDEN, "server-wrong-host"),
            Self::WrongOrigin => (StatusCode::FORBIDDEN, "server-wrong-origin"),
            Self::NoCookie => (StatusCode::FORBIDDEN, "server-no-cookie"),
            Self::WrongKey => (StatusCode::FORBIDDEN, "class-wrong-key"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "server-too-large"),
            Self::Unreadable(_) => (StatusCode::BAD_REQUEST, "server-unreadable"),
            Self::NotFound => (StatusCode::NOT_FOUND, "server-not-found"),
            Self::TooFast => (StatusCode::TOO_MANY_REQUESTS, "server-too-fast"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "server-busy"),
            Self::Full => (StatusCode::SERVICE_UNAVAILABLE, "server-full"),
            Self::OwnDiskFull => (StatusCode::CONFLICT, "server-own-disk-full"),
            Self::DiskFull => (StatusCode::CONFLICT, "server-disk-full"),
            Self::Stopped => (StatusCode::CONFLICT, "server-stopped"),
        };
        let why = if let Self::Unreadable(why) = self { why.to_string() } else { String::new() };
        // A page says the message in its own language.
        let body = json!({ "error": message(id, &[("why", &why)]), "message": id, "why": why });
        (status, axum::Json(body)).into_response()
    }
}
