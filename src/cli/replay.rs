//! `shelby replay`.

use std::path::PathBuf;

use anyhow::bail;
use clap::Args;

use super::{Flags, Verdict, warn};
use crate::app::settings::Settings;
use crate::fronts::replay::{Matched, replay};
use crate::model::config::TextSpeed;
use crate::model::event::{Event, Tone};
use crate::model::text::count;
use crate::store::recordings;

/// Play a recording again, and fail at the first turn that differs
#[derive(Args)]
#[command(after_help = "Example:\n  shelby play --record walk.yaml\n  shelby replay walk.yaml")]
pub struct Replay {
    file: PathBuf,
}

impl Replay {
    pub fn run(self, flags: &Flags) -> Verdict {
        let (home, recording) = (flags.home()?, recordings::read(&self.file)?);
        if recording.games.is_empty() {
            bail!("{} holds no game: none was started while it was recording", self.file.display());
        }
        let mut front = flags.stream(&home);
        front.apply(Settings {
            text_speed: TextSpeed::Instant,
            ..Settings::from(&recording.config)
        });
        let screen = front.screen();
        // The comparison goes on even if nobody is reading the output.
        let mut show = |events: &[Event]| front.present(events).unwrap_or_default();
        let Matched { turns, changes, passed_over } =
            replay(&recording, flags.search(&home), &screen, &mut show)?;
        if passed_over > 0 {
            let turns = count(passed_over, "turn");
            warn(format!(
                "passed over {turns} from before an edit, which the packs no longer repeat"
            ));
        }
        for change in changes {
            warn(format!("{change}, but not in a way that shows here"));
        }
        if !flags.json {
            let verdict = format!("The replay matches the recording: {}.", count(turns, "turn"));
            let _ = front.tell(Tone::Good, &verdict);
        }
        Ok(true)
    }
}
