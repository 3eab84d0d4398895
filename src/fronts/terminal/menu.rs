//! The host's own menus, and what a typed line picks from one.

use crate::app::option_words::only;
use crate::model::style::{Color, Line};
use crate::model::words::{means, one_of, say, to_type};

#[derive(Clone, Debug, Default)]
pub struct Menu {
    pub title: String,
    /// The title's colour, if the game has one.
    pub color: Option<Color>,
    /// Drawn above the text.
    pub picture: Vec<Line>,
    /// Said above the items.
    pub text: Vec<Line>,
    pub items: Vec<Item>,
    /// The item that Enter alone takes.
    pub default: Option<usize>,
    /// What else may be typed, if anything: "a layout of your own".
    pub free_text: Option<String>,
    /// Whether listed items can be deleted.
    pub deletable: bool,
    /// Whether `/quit` is taken, although no item offers it.
    pub quits: bool,
}

#[derive(Clone, Debug)]
pub struct Item {
    /// Each item with a key gets a line. Items without one are listed as words under those lines.
    pub key: Option<String>,
    pub word: String,
    /// The English of `word`, if that is one of the host's.
    pub command: Option<&'static str>,
    pub label: String,
    /// Whether more may follow the word, as in `load my game`.
    pub takes_more: bool,
    /// A picture to show beside it, where there is room.
    pub preview: Vec<Line>,
}

impl Item {
    pub fn listed(key: impl ToString, word: &str, label: impl Into<String>) -> Self {
        Self::word(word, label).with_key(key)
    }

    pub fn word(word: &str, label: impl Into<String>) -> Self {
        Self {
            key: None,
            word: word.into(),
            command: None,
            label: label.into(),
            takes_more: false,
            preview: Vec::new(),
        }
    }

    pub fn command(english: &'static str, label: impl Into<String>) -> Self {
        Self { command: Some(english), ..Self::word(&to_type(english), label) }
    }

    pub fn with_key(self, key: impl ToString) -> Self {
        Self { key: Some(key.to_string()), ..self }
    }

    pub fn with_more(self) -> Self {
        Self { takes_more: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// An item, and what was typed after its word.
    Item(usize, Option<String>),
    Delete(usize),
    Text(String),
    Quit,
}

impl Menu {
    fn find(&self, typed: &str) -> Option<usize> {
        let is = |name: &str| !name.is_empty() && name.to_lowercase() == typed.to_lowercase();
        let items = || self.items.iter();
        items()
            .position(|item| item.key.as_deref().is_some_and(is))
            .or_else(|| items().rposition(|item| is(&item.word)))
            .or_else(|| items().position(|item| item.command.is_some_and(|it| means(typed, it))))
            .or_else(|| items().position(|item| is(&item.label)))
            .or_else(|| {
                // In a menu of nothing but words, a word's first letter will do.
                let has_initial = |at: &usize| {
                    self.items[*at].word.split_inclusive(|_| true).next().is_some_and(is)
                };
                only((0..self.items.len()).filter(has_initial))
                    .filter(|_| items().all(|item| item.key.is_none()))
            })
    }

    /// What a typed line picks, or what was expected instead.
    pub fn read(&self, line: &str) -> Result<Pick, String> {
        let line = line.trim();
        let bare = line.strip_prefix('/').unwrap_or(line);
        let (word, more) =
            bare.split_once(' ').map_or((bare, ""), |(word, more)| (word, more.trim()));
        let whole = if line.is_empty() {
            self.default
        } else {
            self.find(line).or_else(|| self.find(bare))
        };
        if let Some(index) = whole {
            Ok(Pick::Item(index, None))
        } else if let Some(index) = self.find(word).filter(|index| self.items[*index].takes_more) {
            Ok(Pick::Item(index, Some(more.into())))
        } else if self.deletable
            && means(word, "delete")
            && let Some(index) = self.find(more).filter(|index| self.items[*index].key.is_some())
        {
            Ok(Pick::Delete(index))
        } else if self.quits && means(bare, "quit") {
            Ok(Pick::Quit)
        } else if self.free_text.is_some() && !line.is_empty() {
            Ok(Pick::Text(line.into()))
        } else {
            Err(self.expected())
        }
    }

    fn expected(&self) -> String {
        let keys: Vec<&str> = self.items.iter().filter_map(|item| item.key.as_deref()).collect();
        let mut ways = match keys.as_slice() {
            [first, .., last] if keys.len() > 5 => {
                vec![say!("list-range", first = first, last = last)]
            }
            keys => keys.iter().map(|key| (*key).to_owned()).collect(),
        };
        ways.extend(
            self.items.iter().filter(|item| item.key.is_none()).map(|item| item.word.clone()),
        );
        ways.extend(self.deletable.then(|| say!("terminal-delete-and-number")));
        ways.extend(self.free_text.clone());
        say!("expected", inputs = one_of(ways))
    }
}
