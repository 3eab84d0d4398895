//! Notes text that shows a player a number's long tail, or a table by its serial number.

use std::collections::HashSet;

use super::findings::{Findings, Kind};
use super::source::Source;
use crate::engine::{Engine, Turn};
use crate::lab::raw;
use crate::lab::reload::words_of;
use crate::lab::trial::{Trial, Tried};
use crate::model::event::Event;
use crate::model::fault::Place;
use crate::model::id::Id;
use crate::model::prompt::Prompt;
use crate::script::Form;

/// Tracing a text to its line reads the whole pack, so only so many are traced.
const MOST_TRACED: usize = 200;

const ROUND: &str = "numbers print with up to 17 digits; round with string.format(\"%.2f\", n)";
const SHOW_CONTENTS: &str = "a table or a function prints as a serial number, which differs \
    after saving and loading; show what it holds or gives";

pub struct Shown<'a> {
    engine: &'a Engine,
    source: &'a Source<'a>,
    /// The texts that have been traced, without their digits, each with the entry that showed it.
    traced: HashSet<(String, Option<Id>)>,
}

impl<'a> Shown<'a> {
    pub fn new(engine: &'a Engine, source: &'a Source<'a>) -> Self {
        Self { engine, source, traced: HashSet::new() }
    }

    /// Reads all that a turn shows, and the prompt that follows it.
    pub fn read(
        &mut self,
        turn: &Turn,
        prompt: Option<&Prompt>,
        trial: &Trial,
        findings: &mut Findings,
    ) {
        let mut entry = match &trial.tried {
            Tried::Entry(id) => Some(id),
            Tried::Game(..) => None,
        };
        for event in &turn.events {
            match event {
                Event::Encounter(id) => entry = Some(id),
                Event::Text { .. } | Event::View { .. } | Event::Description(_) | Event::End(_) => {
                    for text in words_of(event) {
                        self.read_text(&text, entry, trial, findings);
                    }
                }
                _ => {}
            }
        }
        if let Some(prompt) = prompt {
            self.read_text(&prompt.text, entry, trial, findings);
            for choice in &prompt.choices {
                self.read_text(&choice.label, entry, trial, findings);
            }
        }
    }

    fn read_text(
        &mut self,
        text: &str,
        entry: Option<&Id>,
        trial: &Trial,
        findings: &mut Findings,
    ) {
        let (kind, value, advice) = if let Some(number) = raw::long_number(text) {
            (Kind::LongNumber, number, ROUND)
        } else if let Some(serial) = raw::serial(text) {
            (Kind::Serial, serial, SHOW_CONTENTS)
        } else {
            return;
        };
        let shape = text.replace(|c: char| c.is_ascii_hexdigit(), "");
        if self.traced.len() == MOST_TRACED
            || !self.traced.insert((shape, entry.cloned()))
            || self.source.spells_out(value)
        {
            return;
        }
        let script = self.script_of(entry, trial);
        let (before, after) = text.split_once(value).unwrap_or_default();
        let place = self.source.text_beside(before, after, script.as_ref()).or(script);
        // Another pack's text is for a check of that pack.
        if let Some(place) = place.filter(|place| place.pack == findings.subject.id) {
            let message = format!("a player is shown {value}: {advice}");
            findings.add_trial(kind, Some(&place), message, trial, None);
        }
    }

    /// Where the entry is defined, or else the board or story that is tried.
    fn script_of(&self, entry: Option<&Id>, trial: &Trial) -> Option<Place> {
        let vm = self.engine.vm();
        if let Some(id) = entry {
            let defined = vm.catalog().entry(id).and_then(|entry| entry.place.clone());
            return defined.or_else(|| vm.catalog().callbacks(id).find_map(|run| vm.place(run)));
        }
        match &self.engine.game(trial.tried.name()).ok()?.form {
            Form::Board(board) => vm.place(&board.view),
            Form::Story(run) => vm.place(run),
            Form::Hall(_) => None,
        }
    }
}
