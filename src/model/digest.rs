//! Short fingerprints that stay the same across machines and releases. They notice change; they
//! are no defence against forgery.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use super::data::{Data, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(FnvHasher::default().finish())
    }
}

impl From<u64> for Digest {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl Digest {
    pub fn number(self) -> u64 {
        self.0
    }

    /// This digest with `bytes` folded in. The length goes in too, so "ab", "c" is not "a", "bc".
    #[must_use]
    pub fn with(self, bytes: impl AsRef<[u8]>) -> Self {
        let mut hasher = FnvHasher::with_key(self.0);
        hasher.write(bytes.as_ref());
        hasher.write(&(bytes.as_ref().len() as u32).to_le_bytes());
        Self(hasher.finish())
    }

    #[must_use]
    pub fn with_number(self, n: i64) -> Self {
        self.with(n.to_le_bytes())
    }

    #[must_use]
    pub fn with_data(self, data: &Data) -> Self {
        match data {
            Data::Nil => self.with("nil"),
            Data::Bool(value) => self.with([u8::from(*value)]),
            Data::Number(n) => self.with(n.to_le_bytes()),
            Data::Text(text) => self.with("text").with(&**text),
            Data::Table(table) => table
                .entries()
                .fold(self.with("{"), |digest, (key, value)| match key {
                    Key::Int(n) => digest.with_number(n).with_data(value),
                    Key::Text(text) => digest.with(&*text).with_data(value),
                })
                .with("}"),
        }
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        format!("{:016x}", digest.0)
    }
}

impl TryFrom<String> for Digest {
    type Error = String;

    fn try_from(hex: String) -> Result<Self, String> {
        u64::from_str_radix(&hex, 16).map(Self).map_err(|_| "a digest is 16 hex digits".into())
    }
}
