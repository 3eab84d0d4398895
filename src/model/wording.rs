//! All that the host says about a hall, which the hall's `words` may reword.

use std::cell::OnceCell;
use std::fmt::Display;

use super::language::{Forms, Language, with_current};
use super::text::{excerpt, list, suggestion};
use super::words::{Said, message, say};

macro_rules! phrases {
    ($($name:ident $key:literal [$($blank:literal),*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: [Self; TABLE.len()] = [$(Self::$name),*];
        }

        /// Each phrase's key, and the names of the `{blanks}` that it may have.
        const TABLE: &[(&str, &[&str])] = &[$(($key, &[$($blank),*])),*];
    };
}

phrases! {
    Player "player" [],
    Prompt "prompt" [],
    Move "move" [],
    View "view" [],
    Quit "quit" [],
    Use "use" [],
    UseWhich "use_which" [],
    NeverMind "never_mind" [],
    Step "step" [],
    Empty "empty" [],
    Unit "unit" [],
    Units "units" [],
    Marker "marker" [],
    Goal "goal" [],
    Distance "distance" ["steps"],
    Landmark "landmark" ["label", "steps"],
    Progress "progress" ["steps"],
    Sheet "sheet" ["name"],
    Position "position" ["steps", "left", "seed"],
    Gain "gain" ["amount", "now"],
    Lose "lose" ["amount", "now"],
    Receive "receive" ["item"],
    Part "part" ["item"],
    Perk "perk" ["item"],
    Status "status" ["item"],
    Lasting "lasting" ["item", "steps"],
    WearsOff "wears_off" ["item"],
    Altered "altered" ["change", "items"],
    Cancelled "cancelled" ["items", "amount"],
    Award "award" ["title"],
    Forward "forward" ["steps"],
    Back "back" ["steps"],
    Right "right" [],
    Wrong "wrong" [],
    Won "won" [],
    Lost "lost" [],
    Ending "ending" ["title"],
    GaveUp "gave_up" [],
    Killed "killed" [],
    RanOut "ran_out" ["stat"],
    TooMuch "too_much" ["stat"],
    Score "score" ["score"],
    Summary "summary" [],
    Helped "helped" ["sources"],
    Hurt "hurt" ["sources"],
    Again "again" ["command", "flags"],
}

/// `text` up to its first `{blank}`, that blank's name, and the rest. Other braces are just text.
fn split_blank(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices('{').find_map(|(at, _)| {
        let after = &text[at + 1..];
        let (name, rest) =
            after.split_at(after.find(|c: char| !c.is_alphanumeric() && !"_-.:".contains(c))?);
        Some((&text[..at], name, rest.strip_prefix('}').filter(|_| !name.is_empty())?))
    })
}

/// `text` with each `{blank}` that has a value filled in. What is filled in is not looked at again.
pub fn fill(mut text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::new();
    while let Some((before, name, rest)) = split_blank(text) {
        filled += before;
        filled += &value(name).unwrap_or_else(|| format!("{{{name}}}"));
        text = rest;
    }
    filled + text
}

impl Phrase {
    pub fn key(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// The host's text in the current language, with its blanks written as a pack writes them.
    fn usual(self, count: Option<u32>) -> String {
        let count = Vec::from_iter(count.iter().map(|count| ("count", count as _)));
        message(&format!("hall-{}", self.key().replace('_', "-")), &count).replace("{$", "{")
    }

    /// Whether the phrase may have a form for each count.
    pub fn counts(self) -> bool {
        self == Self::Unit || TABLE[self as usize].1.contains(&"steps")
    }

    /// Refuses a text with a blank that this phrase has no value for.
    pub fn check(self, mut text: &str) -> Result<(), String> {
        let (key, blanks) = TABLE[self as usize];
        while let Some((_, name, rest)) = split_blank(text) {
            if !blanks.contains(&name) {
                let all = list(blanks.iter().map(|blank| format!("{{{blank}}}")), "and");
                let all = if all.is_empty() { "none" } else { &all };
                let (near, name) = (suggestion(name, blanks), excerpt(name, 30));
                return Err(format!("`words.{key}` has no blank {{{name}}} (it has {all}){near}"));
            }
            text = rest;
        }
        Ok(())
    }
}

/// One hall's text for each phrase.
#[derive(Clone, Debug)]
pub struct Wording {
    language: Language,
    own: [Option<Forms>; TABLE.len()],
    usual: [OnceCell<String>; TABLE.len()],
    /// The messages for one step and for several, where the hall has no unit of its own.
    pub units: [&'static str; 2],
}

impl Default for Wording {
    fn default() -> Self {
        let (own, usual) = ([const { None }; _], [const { OnceCell::new() }; _]);
        Self { language: Language::default(), own, usual, units: ["hall-unit", "hall-units"] }
    }
}

impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        (&self.language, &self.own, self.units) == (&other.language, &other.own, other.units)
    }
}

impl Eq for Wording {}

impl Wording {
    /// A copy that keeps the hall's own phrases, and has all the others in `language`.
    pub fn in_language(&self, language: Language) -> Self {
        Self { language, own: self.own.clone(), units: self.units, ..Self::default() }
    }

    pub fn set(&mut self, phrase: Phrase, forms: Forms) {
        self.own[phrase as usize] = Some(forms);
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        let usual = || self.language.during(|| phrase.usual(None));
        match &self.own[phrase as usize] {
            Some(own) => &own.other,
            None => self.usual[phrase as usize].get_or_init(usual),
        }
    }

    /// The phrase, if the hall has words of its own for it.
    pub fn own(&self, phrase: Phrase) -> Option<&str> {
        Some(&self.own[phrase as usize].as_ref()?.other)
    }

    /// A phrase that enters a digest.
    pub fn said(&self, phrase: Phrase) -> Said {
        match &self.own[phrase as usize] {
            None if self.language.is_translation() => Said::by_host(|| phrase.usual(None)),
            _ => self.get(phrase).into(),
        }
    }

    /// The phrase with its blanks filled. `values` are in the order of the blanks' names.
    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let blanks = || TABLE[phrase as usize].1.iter().zip(values);
        fill(self.get(phrase), |name| {
            Some(blanks().find(|(blank, _)| **blank == name)?.1.to_string())
        })
    }

    /// A phrase that tells of `count` steps. `values` are for its other blanks.
    pub fn counting(&self, phrase: Phrase, count: u32, values: &[&dyn Display]) -> String {
        let own = self.own[phrase as usize].as_ref().map(|own| own.of(count.into()).to_owned());
        let blanks = || TABLE[phrase as usize].1.iter().filter(|it| **it != "steps").zip(values);
        fill(&own.unwrap_or_else(|| phrase.usual(Some(count))), |name| match name {
            "steps" => Some(self.steps(count)),
            _ => Some(blanks().find(|(blank, _)| **blank == name)?.1.to_string()),
        })
    }

    /// "1 step", "2 steps".
    pub fn steps(&self, count: u32) -> String {
        let is_one = with_current(|language| language.category(count.into())) == "one";
        let unit = match (&self.own[Phrase::Unit as usize], &self.own[Phrase::Units as usize]) {
            (Some(unit), _) if is_one || unit.varies() => unit.of(count.into()).into(),
            (_, Some(units)) if !is_one => units.other.clone(),
            _ => message(self.units[usize::from(!is_one)], &[("count", &count)]),
        };
        say!("amount-of-steps", count = count, unit = unit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_fills_a_blank_stays_text_and_so_do_other_braces() {
        let mut wording = Wording::default();
        wording.set(Phrase::Gain, "{} {+{now}} {amount}{".to_owned().into());
        assert_eq!(wording.fill(Phrase::Gain, &[&"{now}", &7]), "{} {+7} {now}{");
    }

    #[test]
    fn the_manual_and_the_editor_definitions_list_every_phrase_with_its_usual_text() {
        let manual = include_str!("../../docs/halls.md");
        let definitions = include_str!("../../scripts/types/shelby.lua");
        for (key, usual) in Phrase::ALL.map(|it| (it.key(), it.usual(None))) {
            assert!(manual.contains(&format!("| `{key}` | `{usual}` |")), "{key}");
            let field = format!("---@field {key}? string \"{usual}\"");
            assert!(definitions.replace("|Forms", "").contains(&field), "{key}");
        }
    }
}
