//! `shelby`, `shelby play` and `shelby load`.

use anyhow::Result;
use clap::Args;

use super::output::spare_other_file;
use super::{Flags, Verdict, WrongCall, offer};
use crate::app::settings::Settings;
use crate::app::{App, Audience, Recorder, Sitting};
use crate::fronts::terminal::line::LineEditor;
use crate::fronts::terminal::{self, Display, Terminal, signals};
use crate::fronts::{Link, json};
use crate::model::id::HALL;
use crate::store::home::Home;
use crate::store::recordings;

/// Start a game at once, then stay in its lobby
#[derive(Args)]
#[command(
    after_help = "Examples:\n  shelby play\n  shelby play --variant daily\n  shelby play klotski --variant 12\n  shelby play --json --seed 7"
)]
pub struct Play {
    /// The classic hall, a hall, board or story from a pack, or that pack's path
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

enum Front {
    Json(Box<Link>),
    Terminal(Box<Terminal>, Home),
}

fn front(flags: &Flags) -> Result<Front> {
    let context = flags.context()?;
    signals::install();
    // The process ends with the sitting, and freeing a VM piece by piece would only delay that.
    std::mem::forget(context.engine.clone());
    let (home, settings, problems) =
        (context.home.clone(), Settings::from(&context.engine.config), context.problems());
    let line = LineEditor::new(flags.paint(), home.history(), flags.spoken);
    let audience = match line.is_interactive() {
        _ if flags.json => Audience::Program,
        true => Audience::Person,
        false => Audience::Pipe,
    };
    let mut sitting = Sitting::new(audience, context.engine, context.home, context.search);
    if flags.dev {
        sitting.develop();
    }
    sitting.show(problems);
    if let Some(path) = &flags.record {
        spare_other_file(path, || recordings::read(path).is_ok())?;
        sitting.recorder = Some(Recorder::create(path.clone(), &sitting.engine)?);
    }
    (sitting.seed, sitting.pack_flags) = (flags.seed, flags.selecting_packs().collect());
    let link = Link::new(App::new(sitting), flags.name.as_ref().map(ToString::to_string));
    if flags.json {
        return Ok(Front::Json(link.into()));
    }
    let display =
        Display::new(line, flags.paint(), settings, flags.plain || flags.spoken, flags.mute);
    Ok(Front::Terminal(Terminal { link, display }.into(), home))
}

pub fn welcome(flags: &Flags) -> Verdict {
    match front(flags)? {
        Front::Json(link) => json::start(*link, HALL.into(), None),
        Front::Terminal(terminal, home) => terminal::welcome(*terminal, &home),
    }
    .map(|()| true)
}

impl Play {
    pub fn run(mut self, flags: &Flags) -> Verdict {
        let path = Some(&*self.game).filter(|game| game.contains(['/', '\\', '.']));
        let flags = &offer::with_pack_at(flags, path)?;
        if !flags.single.is_empty() {
            self.game = offer::offer(flags, path, None)?.1.game().unwrap_or_default().into();
        }
        match front(flags)? {
            Front::Json(link) => json::start(*link, self.game, self.variant),
            Front::Terminal(terminal, home) => {
                terminal::start(*terminal, &home, &self.game, self.variant)
            }
        }
        .map(|()| true)
    }
}

impl Load {
    pub fn run(self, flags: &Flags) -> Verdict {
        if flags.json && self.save.is_none() {
            return Err(WrongCall("with --json, name the save to load".into()).into());
        }
        match front(flags)? {
            Front::Json(link) => json::load(*link, self.save.unwrap_or_default()),
            Front::Terminal(terminal, _) => terminal::load(*terminal, self.save),
        }
        .map(|()| true)
    }
}
