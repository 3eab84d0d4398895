//! The settings page.

use crossterm::event::KeyCode;
use ratatui_core::style::Style as Look;

use super::sketch::{Hit, REVERSED, Sketch, columns};
use super::{Act, FullScreen};
use crate::app::settings::{Setting, Settings};
use crate::fronts::FrontResult;
use crate::fronts::terminal::menus::bar;
use crate::fronts::terminal::paint::style_of;
use crate::model::event::Tone;
use crate::model::style::{Color, Style};
use crate::model::words::{means, say, to_type};

const LONGEST_BAR: u16 = 50;

fn draw(sketch: &mut Sketch, settings: &Settings, chosen: Setting) {
    sketch.title(&say!("command-settings"), "");
    let label_width =
        4 + Setting::ALL.map(|it| columns(&it.label())).into_iter().max().unwrap_or(0);
    let length = LONGEST_BAR.min(sketch.width.saturating_sub(label_width + 8)).max(1);
    let left = sketch.centre(label_width + length + 6);
    let top = (sketch.height.saturating_sub(11) / 2).max(1);
    for (y, setting) in (top..).step_by(2).zip(Setting::ALL) {
        let (mark, style) =
            if setting == chosen { (">", Style::BOLD) } else { (" ", Style::PLAIN) };
        let hit = |value: &dyn ToString| Some(Hit::Value(setting, value.to_string()));
        sketch.put(
            left,
            y,
            &format!("{mark} {}", setting.label()),
            sketch.look(style),
            hit(&settings.get(setting)),
        );
        let mut x = left + label_width;
        if let Some(volume) = settings.volume(setting) {
            // The brackets are the two ends, so that 0 and 100 are easy to hit.
            let (full, empty) = bar(volume, length.into(), sketch.paint.unicode);
            x = sketch.put(x, y, "[", Look::new(), hit(&0));
            for (cell, glyph) in (1..).zip(full.chars().chain(empty.chars())) {
                x = sketch.put(
                    x,
                    y,
                    &glyph.to_string(),
                    sketch.look(Style::fg(Color::CYAN)),
                    hit(&(cell * 100 / length)),
                );
            }
            sketch.put(x, y, &format!("] {volume:>3}"), Look::new(), hit(&100));
        }
        for choice in setting.choices() {
            let (text, look) = if *choice == settings.get(setting) {
                (format!("[{}]", to_type(choice)), REVERSED)
            } else {
                (format!(" {} ", to_type(choice)), Look::new())
            };
            x = sketch.put(x, y, &text, look, hit(choice));
        }
    }
    sketch.buttons(&[(say!("screen-enter-back"), Hit::Item(0))], None);
}

impl FullScreen {
    /// Waits for one change; `None` when the player leaves the page.
    pub(super) fn change_a_setting(&mut self, settings: Settings) -> FrontResult<Option<Settings>> {
        loop {
            let chosen = self.setting;
            self.draw(Some(&say!("screen-settings-help")), |sketch, _| {
                draw(sketch, &settings, chosen)
            })?;
            let row = |by: usize| Setting::ALL[(chosen as usize + by) % Setting::ALL.len()];
            let act = self.act()?;
            let changed = match act {
                _ if act.clicked() == Some(&Hit::Item(0)) => return Ok(None),
                Act::Press(Some(Hit::Value(setting, value))) => {
                    self.setting = setting;
                    settings.with(setting, &value)
                }
                Act::Drag(Some(Hit::Value(setting, value)))
                | Act::Release(_, _, Some(Hit::Value(setting, value)))
                    if setting == chosen =>
                {
                    settings.with(setting, &value)
                }
                Act::Key(KeyCode::Left) => Ok(settings.nudged(chosen, -1)),
                Act::Key(KeyCode::Right) => Ok(settings.nudged(chosen, 1)),
                Act::Scroll(rows) => Ok(settings.nudged(chosen, -rows.signum() as i32)),
                Act::Key(key @ (KeyCode::Up | KeyCode::Down | KeyCode::Tab)) => {
                    self.setting = row(if key == KeyCode::Up { Setting::ALL.len() - 1 } else { 1 });
                    continue;
                }
                Act::Key(KeyCode::Enter | KeyCode::Esc) if self.typed.is_empty() => {
                    return Ok(None);
                }
                Act::Key(key) => match self.edit(key) {
                    Some(line) if means(line.trim(), "back") => return Ok(None),
                    Some(line) => typed_change(settings, chosen, &line),
                    None => continue,
                },
                _ => continue,
            };
            match changed {
                Ok(changed) if changed == settings => {}
                Ok(changed) => return Ok(Some(changed)),
                Err(why) => self.say(&why, style_of(Tone::Warning)),
            }
        }
    }
}

/// "40" for the chosen row, or "effects 40" for any.
fn typed_change(settings: Settings, chosen: Setting, line: &str) -> Result<Settings, String> {
    let (word, value) = line.trim().split_once(' ').unwrap_or_default();
    match Setting::ALL.into_iter().find(|setting| means(word, setting.word())) {
        Some(setting) => settings.with(setting, value),
        None => settings.with(chosen, line),
    }
}
