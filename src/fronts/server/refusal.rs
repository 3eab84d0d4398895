//! Each way in which the server says no. The page tries again by itself after a 429 or a 503.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::model::words::say;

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
        let (status, why) = match self {
            Self::WrongHost => (StatusCode::FORBIDDEN, say!("server-wrong-host")),
            Self::WrongOrigin => (StatusCode::FORBIDDEN, say!("server-wrong-origin")),
            Self::NoCookie => (StatusCode::FORBIDDEN, say!("server-no-cookie")),
            Self::WrongKey => (StatusCode::FORBIDDEN, say!("class-wrong-key")),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, say!("server-too-large")),
            Self::Unreadable(why) => {
                (StatusCode::BAD_REQUEST, say!("server-unreadable", why = why))
            }
            Self::NotFound => (StatusCode::NOT_FOUND, say!("server-not-found")),
            Self::TooFast => (StatusCode::TOO_MANY_REQUESTS, say!("server-too-fast")),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, say!("server-busy")),
            Self::Full => (StatusCode::SERVICE_UNAVAILABLE, say!("server-full")),
            Self::OwnDiskFull => (StatusCode::CONFLICT, say!("server-own-disk-full")),
            Self::DiskFull => (StatusCode::CONFLICT, say!("server-disk-full")),
            Self::Stopped => (StatusCode::CONFLICT, say!("server-stopped")),
        };
        (status, axum::Json(json!({ "error": why }))).into_response()
    }
}
