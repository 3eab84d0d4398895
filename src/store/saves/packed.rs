//! The form of a large save: its `about` as YAML, and then under `packed:` a line for each record.
//!
//! A record is MessagePack in Base64. That is never much larger than the data, while YAML can be
//! forty times as large. Each record holds what has changed since the one before, so an autosave
//! only appends a line. A last line that a crash has cut short is ignored.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::delta::Delta;
use crate::model::limits;
use crate::model::save::{About, FORMAT, Save};
use crate::model::text::clean_line;
use crate::store::yaml;

pub const KEY: &str = "packed:";
/// Up to this size, a save is plain YAML that a person can read.
pub const PLAIN_BYTES: usize = 256 * 1024;
/// Separates a record from the save's progress in words, which the list of saves shows.
const REMARK: &str = " # ";

#[derive(Serialize)]
struct Head<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    format: u32,
    about: &'a About,
}

/// The text of a new packed file, whose one record is all of `save`.
pub fn begin(name: Option<&str>, save: &Save) -> Result<String> {
    let head = yaml::write(&Head { name, format: FORMAT, about: &save.about })?;
    Ok(format!("{head}{KEY}\n") + &record(&Delta::between(None, save), &save.about)?)
}

/// The line to append for `delta`. `about` describes the save that it leads to.
pub fn record(delta: &Delta, about: &About) -> Result<String> {
    let mut line = String::from("- ");
    BASE64_STANDARD.encode_string(rmp_serde::to_vec_named(delta)?, &mut line);
    Ok(line + REMARK + &clean_line(&about.progress) + "\n")
}

/// The lines of records, if `text` is a packed save.
pub fn records(text: &str) -> Option<&str> {
    text.split_once(&format!("\n{KEY}\n")).map(|(_, records)| records)
}

pub fn read(records: &str) -> Result<Save> {
    let mut save = None;
    for (number, line) in (1..).zip(records.lines().filter(|line| !line.trim().is_empty())) {
        let delta = parse(line).and_then(|delta| delta.apply(save.take()));
        save = Some(delta.with_context(|| format!("its record {number} makes no sense"))?);
    }
    save.context("it has no record")
}

fn parse(line: &str) -> Result<Delta> {
    let code = line.trim_start_matches(['-', ' ']).split(' ').next().unwrap_or_default();
    let bytes = BASE64_STANDARD.decode(code)?;
    let mut input = rmp_serde::Deserializer::from_read_ref(&bytes);
    input.set_max_depth(limits::DATA_DEPTH + 16);
    Ok(Delta::deserialize(&mut input)?)
}

/// Cuts off a record that a crash has left half written after whole ones.
pub fn without_torn_end(bytes: &[u8]) -> &[u8] {
    let whole = &bytes[..bytes.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1)];
    let last_whole = whole.rsplit(|byte| *byte == b'\n').nth(1).unwrap_or_default();
    let has_remark = |line: &[u8]| line.windows(REMARK.len()).any(|part| part == REMARK.as_bytes());
    // A power cut may leave zeros, and an editor may drop only the last line break.
    let end = &bytes[whole.len()..];
    let is_torn = last_whole.starts_with(b"- ")
        && has_remark(last_whole)
        && (end.contains(&0) || !has_remark(end));
    if is_torn { whole } else { bytes }
}

/// How far the game had come at the last record.
pub fn progress(path: &Path) -> Option<String> {
    let (mut file, mut end) = (File::open(path).ok()?, Vec::new());
    let length = file.metadata().ok()?.len();
    file.seek(SeekFrom::Start(length.saturating_sub(8 * limits::PHRASE_BYTES as u64))).ok()?;
    file.read_to_end(&mut end).ok()?;
    let remark = |line: &str| Some(line.split_once(REMARK)?.1.to_owned());
    String::from_utf8_lossy(&end).lines().rev().find_map(remark)
}
