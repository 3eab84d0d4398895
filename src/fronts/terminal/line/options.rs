//! A game's options in the line editor. After a few turns, a hall's menu shrinks to one line.

use std::collections::HashSet;

use super::{LineEditor, pictures};
use crate::fronts::FrontResult;
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::style::{Color, Span, Style};
use crate::model::text::excerpt;
use crate::model::words::say;

/// How many times a hall's whole menu is shown before it is cut to a line.
const WHOLE_MENUS: usize = 3;
const LONGEST_NAME: usize = 20;

/// What a person has seen of halls' menus.
#[derive(Default)]
pub struct Listed {
    times: usize,
    /// The labels of the last menu. An option with a new label is shown in full once.
    labels: HashSet<String>,
    /// The player has asked for the whole menu.
    is_wanted: bool,
}

impl Listed {
    /// Whether `line` asks for the options, which are then listed whole.
    pub fn is_asked_for(&mut self, prompt: &Prompt, line: &str) -> bool {
        let is_question = line.trim() == "?" && prompt.find("?").is_none();
        self.is_wanted = match prompt.kind {
            Kind::Hall => is_question || line.trim().is_empty(),
            Kind::Choose => is_question,
            _ => false,
        };
        self.is_wanted
    }
}

/// "1 move", or the word alone where that is what is typed.
fn briefly(choice @ Choice { input, label, .. }: &Choice) -> String {
    match choice.word() {
        Some(key) if key == *input => key,
        Some(key) => format!("{input} {key}"),
        None => format!("{input} {}", excerpt(label, LONGEST_NAME)),
    }
}

impl LineEditor {
    pub(super) fn list_options(&mut self, prompt: &Prompt) -> FrontResult<()> {
        let is_wanted = std::mem::take(&mut self.listed.is_wanted);
        match prompt.kind {
            Kind::Choose => self.say(&prompt.text, Style::BOLD)?,
            Kind::Hall => {
                let labels = prompt.choices.iter().map(|choice| choice.label.clone()).collect();
                let known = std::mem::replace(&mut self.listed.labels, labels);
                let is_new = |choice: &&Choice| !known.contains(&choice.label);
                // The first choice is the step, which each hall words in its own way.
                let is_another = prompt.choices.iter().take(1).any(|step| is_new(&step));
                self.listed.times = if is_another { 1 } else { self.listed.times + 1 };
                if self.interactive && !is_wanted && self.listed.times > WHOLE_MENUS {
                    self.list_choices(prompt.choices.iter().filter(is_new))?;
                    return self.list_briefly(prompt);
                }
            }
            _ => return Ok(()),
        }
        self.list_choices(prompt.choices.iter())
    }

    fn list_briefly(&mut self, prompt: &Prompt) -> FrontResult<()> {
        let options = prompt.choices.iter().map(briefly);
        if self.spoken {
            let options: Vec<_> = options.collect();
            return self.say(&say!("spoken-options", options = options.join(", ")), Style::PLAIN);
        }
        let options = options.map(|option| Span::new(option, Style::PLAIN));
        let more = Span::new(say!("terminal-more-options"), Style::fg(Color::GRAY));
        self.write_lines(&pictures::abreast(options.chain([more]), Self::columns()))
    }

    fn list_choices<'a>(&mut self, choices: impl Iterator<Item = &'a Choice>) -> FrontResult<()> {
        for choice in choices {
            // A key that begins the label needs no pointing out, unless it is a lone letter.
            let obvious = |key: &String| {
                *key == choice.input
                    || key.len() > 1 && choice.label.to_lowercase().starts_with(key)
            };
            let key = match choice.word().filter(|key| !obvious(key)) {
                Some(key) if choice.label.ends_with(')') => format!(" [{key}]"),
                Some(key) => format!(" ({key})"),
                None => String::new(),
            };
            let option = format!("{}{key}", choice.label);
            let (option, style) = if choice.disabled {
                (say!("terminal-option-closed", option = option), Style::fg(Color::GRAY))
            } else {
                (option, Style::PLAIN)
            };
            self.list(&choice.input, &option, style)?;
            if let Some(note) = &choice.note {
                let indent = " ".repeat(choice.input.len() + 4);
                self.say(&format!("{indent}{note}"), Style::fg(Color::GRAY))?;
            }
        }
        Ok(())
    }
}
