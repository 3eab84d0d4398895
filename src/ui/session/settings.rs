//! The settings page.

use super::Session;
use crate::model::event::Tone;
use crate::ui::front::Shown;

impl Session {
    pub(super) fn edit_settings(&mut self) -> Shown<()> {
        let text = format!("The settings are in {}.", self.home.config().display());
        self.front.apply(self.settings);
        self.front.tell(Tone::Plain, &text)
    }
}
