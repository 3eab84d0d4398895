//! The settings page: each change is applied at once, and kept in the config.

use super::Session;
use super::front::FrontResult;
use super::settings::Setting;
use crate::store::config;

impl Session {
    pub(super) fn edit_settings(&mut self) -> FrontResult<()> {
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
