//! Each way in which the server says no. The page tries again by itself after a 429 or a 503.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("This server doesn't go by that name. Its owner can add it with --allow-host.")]
    WrongHost,
    #[error("Only the game's own page may ask that.")]
    WrongOrigin,
    #[error("The game needs a cookie to know your saves by. Allow it one, and reload the page.")]
    NoCookie,
    #[error("That is more than the game can read at once.")]
    TooLarge,
    #[error("The request can't be read: {0}.")]
    Unreadable(serde_json::Error),
    #[error("There is no such game here.")]
    NoSuchGame,
    #[error("There is nothing here.")]
    NotFound,
    #[error("A little more slowly, please.")]
    TooFast,
    #[error("The server is very busy. Please wait a moment.")]
    Busy,
    #[error("Every seat is taken just now. Please wait a moment.")]
    Full,
    #[error("You have no room left for saves. Delete one or two, and carry on.")]
    OwnDiskFull,
    #[error("The server has no room left for saves. Please tell its owner.")]
    DiskFull,
    #[error("The game stopped on that move. All before it is saved: reload to carry on.")]
    Stopped,
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::WrongHost | Self::WrongOrigin | Self::NoCookie => StatusCode::FORBIDDEN,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Unreadable(_) => StatusCode::BAD_REQUEST,
            Self::NoSuchGame | Self::NotFound => StatusCode::NOT_FOUND,
            Self::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy | Self::Full => StatusCode::SERVICE_UNAVAILABLE,
            Self::OwnDiskFull | Self::DiskFull | Self::Stopped => StatusCode::CONFLICT,
        };
        (status, axum::Json(json!({ "error": self.to_string() }))).into_response()
    }
}
