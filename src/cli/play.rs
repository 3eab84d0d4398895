//! `shelby`, `shelby play` and `shelby load`.

use anyhow::{Result, anyhow};
use clap::Args;

use super::{Flags, Verdict, WrongCall};
use crate::model::save::HALL;
use crate::session::front::FrontResult;
use crate::session::settings::Settings;
use crate::session::{Lobby, Recorder, SaveFile, Session};
use crate::ui::line::LineEditor;
use crate::ui::signals;
use crate::ui::terminal::Terminal;

/// Start a game at once, then stay in its lobby
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby play\n  shelby play --variant daily\n  shelby play klotski --variant 12\n  shelby play --json --seed 7"
)]
pub struct Play {
    /// The hall, or a board or story from a pack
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
    let context = flags.context()?;
    signals::install();
    // The process ends with the session, and freeing a VM piece by piece would only delay that.
    std::mem::forget(context.engine.clone());
    let mut front = flags.front(&context.home);
    if front.is_interactive() {
        let (paint, settings) = (flags.paint(), Settings::from(&context.config.config));
        let line = LineEditor::new(paint, context.home.history());
        front = Box::new(Terminal::new(line, paint, settings, flags.plain, flags.mute));
    }
    // If nobody is reading, the next thing shown finds that out too.
    let _ = front.present(&context.problems());
    let recorder =
        flags.record.clone().map(|path| Recorder::create(path, &context.engine)).transpose()?;
    let mut session = Session::new(front, context.engine, context.home);
    (session.name, session.seed, session.recorder) = (flags.name.clone(), flags.seed, recorder);
    session.pack_flags = flags.selecting_packs().collect();
    Ok(session)
}

/// However the player leaves, by the menu or by closing the input, it is a success.
fn done(_: FrontResult<()>) -> Verdict {
    Ok(true)
}

pub fn welcome(flags: &Flags) -> Verdict {
    if flags.json {
        return Play { game: HALL.into(), variant: None }.run(flags);
    }
    let mut session = session(flags)?;
    let hall = session.engine.game(HALL).map_err(WrongCall)?;
    done(session.welcome(hall))
}

impl Play {
    pub fn run(self, flags: &Flags) -> Verdict {
        let mut session = session(flags)?;
        let def = session.engine.game(&self.game).map_err(WrongCall)?;
        let mut save = session.new_game(&self.game, self.variant.as_deref()).map_err(WrongCall)?;
        if session.meet_player().and_then(|()| session.introduce(&def)).is_err() {
            return Ok(true);
        }
        save.about.player = session.player();
        let opened = session.open(save, None).map_err(|why| anyhow!(why))?;
        done(session.lobby(Lobby::new(def, self.variant), Some(opened)))
    }
}

impl Load {
    pub fn run(self, flags: &Flags) -> Verdict {
        let mut session = session(flags)?;
        let loaded = match &self.save {
            Some(name) => SaveFile::read(&session.home, name)?,
            None if flags.json => {
                return Err(WrongCall("with --json, name the save to load".into()).into());
            }
            None => match session.choose_save(None, None) {
                Ok(Some(loaded)) => loaded,
                _ => return Ok(true),
            },
        };
        session.name = session.name.or_else(|| loaded.save.about.player.parse().ok());
        let cannot = |why| anyhow!("can't open this save: {why}");
        let def = session.engine.game(&loaded.save.about.game).map_err(cannot)?;
        let opened = session.open(loaded.save, loaded.autosave).map_err(cannot)?;
        done(session.lobby(Lobby::new(def, None), Some(opened)))
    }
}
