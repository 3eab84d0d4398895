//! All that the host says about a hall, which the hall's `words` may reword.

use std::fmt::Display;

use super::text::{excerpt, list, suggestion};

macro_rules! phrases {
    ($($name:ident $key:literal $usual:literal [$($blank:literal),*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: [Self; TABLE.len()] = [$(Self::$name),*];
        }

        /// Each phrase's key, its usual text, and the names of the `{blanks}` that it may have.
        const TABLE: &[(&str, &str, &[&str])] = &[$(($key, $usual, &[$($blank),*])),*];
    };
}

phrases! {
    Player "player" "Player" [],
    Prompt "prompt" "Please choose an action:" [],
    Move "move" "Move forward" [],
    View "view" "View character" [],
    Quit "quit" "Quit the game" [],
    Use "use" "Use an item" [],
    UseWhich "use_which" "Use which?" [],
    NeverMind "never_mind" "Never mind" [],
    Step "step" "You move forward one step..." [],
    Empty "empty" "Nothing happens." [],
    Unit "unit" "step" [],
    Units "units" "steps" [],
    Marker "marker" "@" [],
    Goal "goal" "[EXIT]" [],
    Distance "distance" "You are {steps} from the goal." ["steps"],
    Landmark "landmark" "{label} in {steps}" ["label", "steps"],
    Progress "progress" "{steps} to go" ["steps"],
    Sheet "sheet" "{name}, you have:" ["name"],
    Position "position" "You have come {steps}, with {left} to go. Seed: {seed}." ["steps", "left", "seed"],
    Gain "gain" "You gain {amount} (now {now})." ["amount", "now"],
    Lose "lose" "You lose {amount} (now {now})." ["amount", "now"],
    Receive "receive" "You receive: {item}." ["item"],
    Part "part" "You part with: {item}." ["item"],
    Perk "perk" "New perk: {item}." ["item"],
    Status "status" "New status: {item}." ["item"],
    Lasting "lasting" "{item} ({steps})" ["item", "steps"],
    WearsOff "wears_off" "{item} wears off." ["item"],
    Altered "altered" "{change} [{items}]" ["change", "items"],
    Cancelled "cancelled" "Cancelled by {items}: {amount}." ["items", "amount"],
    Award "award" "Achievement: {title}!" ["title"],
    Forward "forward" "You go forward {steps}." ["steps"],
    Back "back" "You go back {steps}." ["steps"],
    Right "right" "Right!" [],
    Wrong "wrong" "Wrong." [],
    Won "won" "You Win!" [],
    Lost "lost" "You Lose" [],
    GaveUp "gave_up" "You give up." [],
    Killed "killed" "Your run ends here." [],
    RanOut "ran_out" "You ran out of {stat}." ["stat"],
    TooMuch "too_much" "You had too much {stat}." ["stat"],
    Score "score" "Score: {score}" ["score"],
    Summary "summary" "Your run, step by step" [],
    Helped "helped" "Helped most: {sources}." ["sources"],
    Hurt "hurt" "Hurt most: {sources}." ["sources"],
    Again "again" "To repeat this run, play with {flags}" ["command", "flags"],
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

    /// Refuses a text with a blank that this phrase has no value for.
    pub fn check(self, mut text: &str) -> Result<(), String> {
        let (key, _, blanks) = TABLE[self as usize];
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
        self.0[phrase as usize].as_deref().unwrap_or(TABLE[phrase as usize].1)
    }

    /// The phrase with its blanks filled. `values` are in the order of the blanks' names.
    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let blanks = || TABLE[phrase as usize].2.iter().zip(values);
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
        for (key, usual, _) in TABLE {
            assert!(manual.contains(&format!("| `{key}` | `{usual}` |")), "{key}");
            assert!(definitions.contains(&format!("---@field {key}? string \"{usual}\"")), "{key}");
        }
    }
}
