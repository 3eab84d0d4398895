//! A pack's word or phrase, in each form that a count may call for.

use super::with_current;

/// Unicode's names for those forms. A language uses only some of them, and always the last.
pub const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forms {
    pub other: String,
    /// The rest, by their categories.
    pub special: Vec<(&'static str, String)>,
}

impl From<String> for Forms {
    fn from(other: String) -> Self {
        Self { other, special: Vec::new() }
    }
}

impl Forms {
    pub fn named(&self, category: &str) -> &str {
        self.special.iter().find(|(own, _)| *own == category).map_or(&self.other, |(_, it)| it)
    }

    /// The form for `count`, in the current language.
    pub fn of(&self, count: f64) -> &str {
        self.named(with_current(|language| language.tag().category(count)))
    }

    /// It has more than one form.
    pub fn varies(&self) -> bool {
        !self.special.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &String> {
        self.special.iter().map(|(_, form)| form).chain([&self.other])
    }
}
