//! The settings page: each change is applied at once, and kept in the config.

use super::Session;
use crate::store::config;
use crate::ui::front::Shown;
use crate::ui::settings::Setting;

impl Session {
    pub(super) fn edit_settings(&mut self) -> Shown<()> {
        while let Some(changed) = self.front.adjust(self.settings)? {
            let before = std::mem::replace(&mut self.settings, changed);
            self.front.apply(changed);
            for setting in Setting::ALL
                .into_iter()
                .filter(|setting| before.get(*setting) != changed.get(*setting))
            {
                let kept = config::set(&self.home, setting.keys(), &changed.get(setting));
                self.survive("the settings will last only until you quit", kept)?;
            }
        }
        Ok(())
    }
}
