//! All that the host says about a hall, which the hall's `words` may reword.

use std::fmt::Display;
use std::sync::LazyLock;

use super::text::{excerpt, list, suggestion};
use super::words::message;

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

/// Each phrase as the catalogue has it, with its blanks written as a pack writes them.
static USUAL: LazyLock<[String; TABLE.len()]> = LazyLock::new(|| {
    Phrase::ALL
        .map(|it| message(&format!("hall-{}", it.key().replace('_', "-")), &[]).replace("{$", "{"))
});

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording([Option<String>; TABLE.len()]);

impl Default for Wording {
    fn default() -> Self {
        Self([const { None }; TABLE.len()])
    }
}

impl Wording {
    pub fn set(&mut self, phrase: Phrase, text: String) {
        self.0[phrase as usize] = Some(text);
    }

    pub fn get(&self, phrase: Phrase) -> &str {
        self.0[phrase as usize].as_deref().unwrap_or(&USUAL[phrase as usize])
    }

    /// The phrase with its blanks filled. `values` are in the order of the blanks' names.
    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let blanks = || TABLE[phrase as usize].1.iter().zip(values);
        fill(self.get(phrase), |name| {
            Some(blanks().find(|(blank, _)| **blank == name)?.1.to_string())
        })
    }

    /// "1 step", "2 steps".
    pub fn steps(&self, count: u32) -> String {
        format!("{count} {}", self.get(if count == 1 { Phrase::Unit } else { Phrase::Units }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_fills_a_blank_stays_text_and_so_do_other_braces() {
        let mut wording = Wording::default();
        wording.set(Phrase::Gain, "{} {+{now}} {amount}{".into());
        assert_eq!(wording.fill(Phrase::Gain, &[&"{now}", &7]), "{} {+7} {now}{");
    }

    #[test]
    fn the_manual_and_the_editor_definitions_list_every_phrase_with_its_usual_text() {
        let manual = include_str!("../../docs/halls.md");
        let definitions = include_str!("../../scripts/types/shelby.lua");
        for ((key, _), usual) in TABLE.iter().zip(&*USUAL) {
            assert!(manual.contains(&format!("| `{key}` | `{usual}` |")), "{key}");
            assert!(definitions.contains(&format!("---@field {key}? string \"{usual}\"")), "{key}");
        }
    }
}
