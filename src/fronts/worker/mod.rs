//! The engine as WebAssembly, in a browser's worker: that of an export, and that of the studio.
//!
//! `web/engine/worker.js` is the other side. The two share a file system in memory, and pass each
//! call and its reply as a file in it. The page keeps what is in the home.

pub mod export;
mod player;
pub mod studio;

use std::fs;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::script::pulse;
use crate::store::bundle::Bundle;
use crate::store::shipped;

const CALL: &str = "/call";
const REPLY: &str = "/reply";
/// The bytes that go with a call, or with its reply.
const FILE: &str = "/file";

/// Has `answer` reply to the call that is waiting. A reply that has `error` is a refusal.
fn exchange<Call: DeserializeOwned>(answer: impl FnOnce(Call) -> Result<String>) {
    let call = || anyhow::Ok(serde_json::from_slice(&fs::read(CALL)?)?);
    let reply = call().and_then(answer);
    let reply = reply.unwrap_or_else(|why| json!({ "error": format!("{why:#}") }).to_string());
    fs::write(REPLY, reply).expect("the file system is in memory");
}

/// Reads the bundle that is the first call's file, and takes its files as the shipped ones.
fn adopt_bundle() -> Result<Bundle<'static>> {
    // The page learns from these lines that the engine is alive, and which pack is running.
    pulse::report_to(|pack| println!("{pack}"));
    let mut bundle = Bundle::read(fs::read(FILE)?.leak())?;
    shipped::adopt(std::mem::take(&mut bundle.files));
    Ok(bundle)
}
