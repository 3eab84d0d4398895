//! `shelby config`.

use clap::{Args, Subcommand};
use serde_json::json;

use super::{Flags, Verdict, report};
use crate::store::config;

/// Find, show or create the config file
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby config init\n  shelby config show")]
pub struct Config {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Print where the file is, or would be
    #[command(after_help = "Example:\n  $EDITOR \"$(shelby config path)\"")]
    Path,
    /// Print the settings in force, defaults included
    #[command(after_help = "Example:\n  shelby config show --config other.yaml")]
    Show,
    /// Write a commented file to start from
    #[command(after_help = "Example:\n  shelby config init --config shelby.yaml")]
    Init,
}

impl Config {
    pub fn run(self, flags: &Flags) -> Verdict {
        let home = flags.home()?;
        let path = home.config().display().to_string();
        match self.action.unwrap_or(Action::Show) {
            Action::Path => report(flags, json!({ "path": path }), &path),
            Action::Init => {
                config::init(&home)?;
                report(flags, json!({ "path": path }), format!("Wrote {path}"));
            }
            Action::Show => {
                let context = flags.context()?;
                context.warn_of_problems();
                let mut in_force = context.config.config;
                in_force.hall = context.engine.hall_config_in_force();
                report(flags, serde_json::to_value(&in_force)?, config::show(&in_force).trim_end());
            }
        }
        Ok(true)
    }
}
