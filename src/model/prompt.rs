//! What the game is waiting for, and which typed lines answer it.

use std::rc::Rc;

use serde::Serialize;

use super::answer::{self, Answers, Asked, NearMiss};
use super::board::Aids;
use super::digest::Digest;
use super::fault::Place;
use super::language::{Language, with_current};
use super::words::{self, Said, one_of, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Hall,
    Choose,
    Ask,
    Confirm,
    Pause,
    Board,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Choice {
    /// What to type: a number or a letter, `y` or `n`, or a board's move.
    pub input: String,
    pub label: String,
    /// A second line, under the label.
    pub note: Option<String>,
    /// A word that does as well as `input`.
    #[serde(skip)]
    pub key: Option<String>,
    /// Whether `key` is one of the host's words, and so is translated.
    #[serde(skip)]
    pub is_hosts: bool,
    /// What the digest takes in place of `label`.
    #[serde(skip)]
    pub recorded: Option<Box<str>>,
    pub disabled: bool,
    /// It is the Quit of a hall's menu, which a page has among its commands.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub quits: bool,
}

impl Choice {
    pub fn numbered(index: usize, label: impl Into<Said>, key: Option<&str>) -> Self {
        let (input, key) = ((index + 1).to_string(), key.map(str::to_lowercase));
        let Said { shown: label, recorded } = label.into();
        Self { input, label, recorded, key, ..Self::default() }
    }

    /// The choice's key, in the current language.
    pub fn word(&self) -> Option<String> {
        let is_translated = self.is_hosts && with_current(Language::is_translation);
        self.key.as_deref().map(|key| if is_translated { words::to_type(key) } else { key.into() })
    }
}

/// A page is sent only what it draws. The rest would give answers away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Prompt {
    pub kind: Kind,
    pub text: String,
    #[serde(rename = "options")]
    pub choices: Vec<Choice>,
    /// The words on a pause's button.
    pub label: Option<String>,
    /// Those to offer as buttons, beside the box for a typed answer.
    pub letters: Option<String>,
    /// What a browser shows in place of `text`. It is in no digest.
    #[serde(skip)]
    pub browser: Option<String>,
    /// What the digest takes in place of `text`.
    #[serde(skip)]
    pub recorded: Option<Box<str>>,
    /// In a hall's menu, how many of the first choices have the same number in every turn.
    #[serde(skip)]
    pub steady: usize,
    /// The pack's own words for a wrong entry.
    #[serde(skip)]
    pub error: Option<String>,
    /// If set, a pause takes only an empty line, and a question takes any line but an empty one.
    #[serde(skip)]
    pub strict: bool,
    /// The input that solves the puzzle being asked. Bots and the checker read it; players can't.
    #[serde(skip)]
    pub solution: Option<String>,
    /// What the puzzle being asked takes, if its answer is typed.
    #[serde(skip)]
    pub answers: Option<Rc<Answers>>,
    /// Whether accents count in that answer.
    #[serde(skip)]
    pub accents: bool,
    /// The help that a board offers. At any other prompt there is none.
    #[serde(skip)]
    pub aids: Aids,
    /// The line of Lua that asked. It is noted only with coverage on, for the checker.
    #[serde(skip)]
    pub place: Option<Place>,
}

impl Prompt {
    pub fn new(kind: Kind, text: impl Into<Said>, choices: Vec<Choice>) -> Self {
        let (strict, Said { shown: text, recorded }) = (kind == Kind::Ask, text.into());
        Self {
            kind,
            text,
            recorded,
            choices,
            label: None,
            letters: None,
            browser: None,
            steady: 0,
            error: None,
            strict,
            solution: None,
            answers: None,
            accents: false,
            aids: Aids::NONE,
            place: None,
        }
    }

    pub fn confirm(text: impl Into<Said>) -> Self {
        let choice = |key: &str| {
            let label = Said::by_host(|| words::message(key, &[]));
            Choice {
                input: key[..1].into(),
                is_hosts: true,
                ..Choice::numbered(0, label, Some(key))
            }
        };
        Self::new(Kind::Confirm, text, vec![choice("yes"), choice("no")])
    }

    /// How a wrong answer to the puzzle being asked comes close, if it does.
    pub fn near_miss(&self, typed: &str) -> Option<NearMiss> {
        let asked = Asked { question: &self.text, accents: self.accents };
        self.answers.as_ref()?.near_miss(typed, asked)
    }

    /// The choices that can be taken.
    pub fn open_choices(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(|choice| !choice.disabled)
    }

    /// Whether a choice moves the game on. All do but a hall's "view" and "quit".
    pub fn plays_on(&self, index: usize) -> bool {
        self.kind != Kind::Hall
            || !matches!(self.choices[index].key.as_deref(), Some("view" | "quit"))
    }

    /// The indexes of the choices that can be taken and that move the game on.
    pub fn playable(&self) -> impl Iterator<Item = usize> {
        (0..self.choices.len()).filter(|at| !self.choices[*at].disabled && self.plays_on(*at))
    }

    /// Which choice `typed` names: by its number first, then its key, then its label.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let choices = || self.choices.iter();
        if self.kind == Kind::Board {
            return choices().position(|choice| choice.input.eq_ignore_ascii_case(typed));
        }
        choices().position(|choice| choice.input == typed).or_else(|| {
            let lower = typed.to_lowercase();
            let keyed =
                |choice: &Choice| choice.input == lower || choice.key.as_ref() == Some(&lower);
            let labels = choices().map(|choice| choice.label.as_str());
            let labelled = || if typed.is_empty() { None } else { answer::pick(typed, labels) };
            let translated = |choice: &Choice| {
                choice.is_hosts && choice.key.as_ref().is_some_and(|key| words::means(typed, key))
            };
            choices().position(keyed).or_else(|| choices().position(translated)).or_else(labelled)
        })
    }

    /// The choice that `typed` takes, if this prompt has choices; or why the line won't do.
    pub fn accept(&self, typed: &str) -> Result<Option<usize>, String> {
        let refuse = |expected: String| Err(self.error.clone().unwrap_or(expected));
        match self.kind {
            Kind::Ask if self.strict && typed.is_empty() => refuse(say!("expected-answer")),
            Kind::Pause if self.strict && !typed.is_empty() => refuse(say!("expected-enter")),
            Kind::Board if typed.is_empty() => refuse(say!("expected-move")),
            Kind::Ask | Kind::Pause | Kind::Board => Ok(None),
            Kind::Hall | Kind::Choose | Kind::Confirm => match self.find(typed) {
                Some(index) if !self.choices[index].disabled => Ok(Some(index)),
                Some(_) => Err(say!("option-closed") + " " + &self.expected()),
                None => refuse(self.expected()),
            },
        }
    }

    fn expected(&self) -> String {
        if self.kind == Kind::Confirm {
            return say!("expected-yes-or-no");
        }
        // A person is shown some of a hall's choices by their words alone.
        let is_numbered = |choice: &&Choice| {
            self.kind != Kind::Hall || choice.input.starts_with(|c: char| c.is_ascii_digit())
        };
        let numbered: Vec<_> = self.choices.iter().filter(is_numbered).collect();
        let inputs = match numbered.as_slice() {
            [first, _, .., last] if self.open_choices().count() == self.choices.len() => {
                let (first, last) = (&first.input, &last.input);
                if first == "1" {
                    say!("range-of-numbers", first = first, last = last)
                } else {
                    say!("range-of-letters", first = first, last = last)
                }
            }
            _ => one_of(self.open_choices().filter(is_numbered).map(|choice| &choice.input)),
        };
        match one_of(self.open_choices().filter_map(Choice::word)) {
            keys if keys.is_empty() => say!("expected", inputs = inputs),
            keys => say!("expected-or-word", inputs = inputs, words = keys),
        }
    }

    /// A fingerprint that tells whether a saved answer was given to this prompt. A hall's menu is
    /// answered by word, so its digest leaves out the choices, and stays the same when a pack adds
    /// a line.
    pub fn digest(&self) -> Digest {
        let digest = Digest::default().with([self.kind as u8]);
        if self.kind == Kind::Hall {
            return digest;
        }
        let with = |digest: Digest, Choice { label, recorded, disabled, .. }: &Choice| {
            digest.with(recorded.as_deref().unwrap_or(label)).with([u8::from(*disabled)])
        };
        self.choices.iter().fold(digest.with(self.recorded.as_deref().unwrap_or(&self.text)), with)
    }
}
