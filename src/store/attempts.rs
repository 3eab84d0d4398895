//! The attempts at each quiz: a file for each, with a line of JSON for each thing that has happened.
//!
//! The file is only added to, so storing an answer costs the same however many there are, and no
//! crash can spoil an earlier one.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::home::Home;
use super::{atomic, file_name, text};
use crate::model::attempt::{Answer, Attempt, Beginning};
use crate::model::digest::Digest;
use crate::model::id::Id;
use crate::model::limits;

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Record {
    /// The format of the lines that follow. One comes before each `Began`.
    Format(u32),
    /// One is stored each time that the run is opened, and only the first counts.
    Began(Beginning),
    Answered(Digest, Answer),
    Finished(Digest),
}

/// A game has one file, whether it is named in short or in full.
fn path_of(home: &Home, game: &str) -> PathBuf {
    let id = Id::parse(game);
    home.attempts()
        .join(format!("{}.jsonl", file_name::encode(id.as_ref().map_or(game, Id::short))))
}

pub fn add(home: &Home, game: &str, records: &[Record]) -> Result<()> {
    // Each record begins a new line, in case a full disk has cut the one before it short.
    let line = |record| serde_json::to_string(record).map(|json| format!("\n{json}"));
    let lines: String = records.iter().map(line).collect::<Result<_, _>>()?;
    atomic::append(&path_of(home, game), lines.as_bytes())
}

/// The attempts in one home, oldest first. A line that was cut short is passed over.
pub fn read(home: &Home, game: &str) -> Result<Vec<Attempt>> {
    let path = path_of(home, game);
    let bytes = text::if_present(text::read_bytes(&path, limits::SAVE_BYTES))?.unwrap_or_default();
    let (mut all, mut places) = (Vec::<Attempt>::new(), HashMap::new());
    let mut answered = HashSet::new();
    for record in bytes.split(|byte| *byte == b'\n').flat_map(serde_json::from_slice) {
        match record {
            Record::Format(format) => ensure!(
                format <= FORMAT,
                "{} has attempts in format {format}; update Shelby to read them",
                path.display()
            ),
            Record::Began(began) => {
                if *places.entry(began.run).or_insert(all.len()) == all.len() {
                    all.push(Attempt { began, answers: Vec::new(), finished: false });
                }
            }
            Record::Answered(run, answer) => {
                if let Some(&place) = places.get(&run)
                    && answered.insert((run, answer.id.clone()))
                {
                    all[place].answers.push(answer);
                }
            }
            Record::Finished(run) => {
                if let Some(&place) = places.get(&run) {
                    all[place].finished = true;
                }
            }
        }
    }
    Ok(all)
}
