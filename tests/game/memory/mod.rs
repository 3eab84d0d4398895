//! What outlasts a run: the profile, rankings, and saves whose packs have changed.

mod at_once;
mod profile;
mod rankings;
mod upgrades;

use serde_json::Value;

use crate::sandpit::{Ran, Sandpit};

/// Counts each step, and awards `third` for the third ever.
const PEDOMETER: &str = "local profile = require('shelby:profile')
register.achievement { id = 'third', title = 'Third step' }
register.achievement { id = 'secret', title = 'Hush', hidden = true }
register.encounter { id = 'tick', run = function()
  ui.say('Step ' .. profile.add('steps') .. '.')
  if profile.get('steps') >= 3 then profile.award('third') end
end }
";

/// Plays as Ann.
#[track_caller]
fn play(sandpit: &Sandpit, args: &[&str], input: &str) -> Ran {
    sandpit.run(&[args, &["--name", "Ann"]].concat(), input).exits(0)
}

#[track_caller]
fn stored(sandpit: &Sandpit) -> Value {
    play(sandpit, &["profile", "--json"], "").json()
}
