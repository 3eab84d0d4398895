//! `shelby`, `shelby play` and `shelby load`.

use anyhow::Result;
use clap::Args;

use super::{Flags, Verdict, WrongCall};
use crate::engine::Engine;
use crate::model::id::HALL;
use crate::session::settings::Settings;
use crate::session::{Recorder, Session};
use crate::ui::line::LineEditor;
use crate::ui::signals;
use crate::ui::terminal::Terminal;

/// Start a game at once, then stay in its lobby
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby play\n  shelby play --variant daily\n  shelby play klotski --variant 12\n  shelby play --json --seed 7"
)]
pub struct Play {
    /// The classic hall, or a hall, board or story from a pack
    #[arg(default_value = HALL)]
    game: String,
    /// A level, a difficulty, or whatever else the game offers
    #[arg(long)]
    variant: Option<String>,
}

/// Open a saved game
#[derive(Args)]
#[command(after_help = "Examples:\n  shelby load\n  shelby load \"before the dragon\"")]
pub struct Load {
    /// Leave it out to pick from a list
    #[arg(value_name = "NAME")]
    save: Option<String>,
}

fn session(flags: &Flags) -> Result<Session> {
    let context = if flags.dev { flags.context() } else { flags.context_with(Engine::lazy) }?;
    signals::install();
    // The process ends with the session, and freeing a VM piece by piece would only delay that.
    std::mem::forget(context.engine.clone());
    let mut front = flags.front(&context.home);
    if front.is_interactive() {
        let (paint, settings) = (flags.paint(), Settings::from(&context.config.config));
        let line = LineEditor::new(paint, context.home.history(), flags.spoken);
        front =
            Box::new(Terminal::new(line, paint, settings, flags.plain || flags.spoken, flags.mute));
    }
    let problems = context.problems();
    let mut session = Session::new(front, context.engine, context.home, context.search);
    if flags.dev {
        session.develop();
    }
    // If the output is closed, the next write fails too and ends the session.
    let _ = session.present(&problems);
    let recorder =
        flags.record.clone().map(|path| Recorder::create(path, &session.engine)).transpose()?;
    (session.name, session.seed, session.recorder) = (flags.name.clone(), flags.seed, recorder);
    session.pack_flags = flags.selecting_packs().collect();
    Ok(session)
}

pub fn welcome(flags: &Flags) -> Verdict {
    if flags.json {
        return Play { game: HALL.into(), variant: None }.run(flags);
    }
    session(flags)?.welcome().map(|()| true)
}

impl Play {
    pub fn run(self, flags: &Flags) -> Verdict {
        session(flags)?.play_at_once(&self.game, self.variant).map(|()| true)
    }
}

impl Load {
    pub fn run(self, flags: &Flags) -> Verdict {
        if flags.json && self.save.is_none() {
            return Err(WrongCall("with --json, name the save to load".into()).into());
        }
        session(flags)?.resume(self.save.as_deref()).map(|()| true)
    }
}
