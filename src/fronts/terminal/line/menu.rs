//! The host's menus in the line editor, a screenful at a time.

use super::LineEditor;
use crate::fronts::FrontResult;
use crate::fronts::terminal::menu::{Menu, Pick};
use crate::fronts::terminal::paint::style_of;
use crate::model::event::Tone;
use crate::model::style::Style;
use crate::model::words::say;

/// Rows that the title, the other words and the prompt take.
const ROUND_LIST: usize = 4;
const SHORTEST_PAGE: usize = 10;

impl LineEditor {
    pub(super) fn offer(&mut self, menu: &Menu) -> FrontResult<Pick> {
        self.write("")?;
        if !menu.title.is_empty() {
            let heading = style_of(Tone::Heading);
            self.say(&menu.title, Style { fg: menu.color.or(heading.fg), ..heading })?;
        }
        if !menu.picture.is_empty() {
            self.write_lines(&menu.picture).and_then(|()| self.write(""))?;
        }
        self.write_lines(&menu.text)?;

        let completions: Vec<String> = menu.items.iter().map(|item| item.word.clone()).collect();
        let listed = menu.items.iter().filter_map(|item| Some((item.key.as_ref()?, &item.label)));
        let page = Self::rows().saturating_sub(ROUND_LIST).max(SHORTEST_PAGE);
        for (index, (key, label)) in listed.enumerate() {
            if self.interactive
                && index > 0
                && index % page == 0
                && let Some(pick) = self.pick_or_turn_page(menu, &completions)?
            {
                return Ok(pick);
            }
            self.list(key, label, Style::PLAIN)?;
        }
        if let Some(words) = other_words(menu) {
            self.say(&words, Style::PLAIN)?;
        }
        self.ask_until(&say!("terminal-choose-option"), &completions, |line| menu.read(line))
    }

    fn pick_or_turn_page(
        &mut self,
        menu: &Menu,
        completions: &[String],
    ) -> FrontResult<Option<Pick>> {
        self.ask_until(&say!("terminal-choose-or-more"), completions, |line| {
            if line.trim().is_empty() { Ok(None) } else { menu.read(line).map(Some) }
        })
    }
}

/// The line under the list, which names all else that may be typed.
fn other_words(menu: &Menu) -> Option<String> {
    let mut words = Vec::new();
    for (index, item) in menu.items.iter().enumerate().filter(|(_, item)| item.key.is_none()) {
        let is_default = menu.default == Some(index);
        words.push(if is_default {
            say!("terminal-word-or-enter", word = item.word)
        } else {
            item.word.clone()
        });
    }
    words.extend(menu.deletable.then(|| say!("terminal-delete-number")));
    words.extend(menu.free_text.clone());
    let words = Some(words.join(", ")).filter(|words| !words.is_empty())?;
    let has_list = menu.items.iter().any(|item| item.key.is_some());
    Some(format!(
        "  {}",
        if has_list {
            say!("terminal-or-type", words = words)
        } else {
            say!("terminal-type", words = words)
        }
    ))
}
