//! The player's files: config, scores, profiles, saves, recordings and attempts at quizzes, and the
//! one way to read and write them.

pub mod atomic;
pub mod attempts;
pub mod bundle;
pub mod config;
pub mod file_name;
mod format_1;
pub mod history;
pub mod home;
pub mod installed;
pub mod last_name;
pub mod media_key;
pub mod profiles;
pub mod recordings;
pub mod saves;
pub mod scores;
pub mod shipped;
pub mod stopped;
pub mod text;
pub mod transcripts;
pub mod tutorials;
mod versioned;
pub mod yaml;

/// A result, and something that the player should hear about how it was got.
#[derive(Clone, Debug, PartialEq)]
pub struct Noted<T> {
    pub value: T,
    pub warning: Option<String>,
}
