//! One exact playing of an entry or a game: what `check` finds, and `try` repeats.

use std::rc::Rc;

use serde_json::{Value, json};

use super::scene::{self, Rolls, Scene};
use crate::engine::{Engine, Game, Setup, Turn};
use crate::model::board::{Button, Gesture, Screen};
use crate::model::data::{Data, Key};
use crate::model::id::{HALL, Id};
use crate::model::rng::Roll;
use crate::model::stat::CLASSIC;

#[derive(Clone, Debug, PartialEq)]
pub enum Tried {
    /// An encounter, puzzle, action or item.
    Entry(Id),
    /// A hall, a board or a story, and its variant.
    Game(String, Option<String>),
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub tried: Tried,
    pub scene: Scene,
    pub rolls: Vec<Roll>,
    pub inputs: Vec<String>,
    /// What is done to a board after the inputs.
    pub gestures: Vec<Gesture>,
    /// What a board is drawn on, if that matters.
    pub screen: Option<Screen>,
}

impl Tried {
    pub fn name(&self) -> &str {
        match self {
            Self::Entry(id) => id.as_str(),
            Self::Game(game, _) => game,
        }
    }
}

impl Trial {
    pub fn new(tried: Tried, scene: Scene) -> Self {
        Self {
            tried,
            scene,
            rolls: Vec::new(),
            inputs: Vec::new(),
            gestures: Vec::new(),
            screen: None,
        }
    }

    /// Plays up to the first prompt, with whatever dice `setup` has.
    pub fn open_with(&self, engine: &Rc<Engine>, setup: Setup) -> Result<(Game, Turn), String> {
        let setup = Setup { is_trial: true, ..setup };
        match &self.tried {
            Tried::Entry(id) => self.scene.rehearse(engine, id, setup),
            Tried::Game(game, variant) => {
                let mut save =
                    engine.new_game(&scene::start(game, variant.as_deref(), self.scene.seed))?;
                self.scene.arrange(&mut save.checkpoint);
                Game::open(engine, save, setup)
            }
        }
    }

    /// Plays up to the first prompt, with the trial's own rolls and screen.
    pub fn open(&self, engine: &Rc<Engine>) -> Result<(Game, Turn), String> {
        let (dice, screen) = (Rolls::new(self.rolls.clone()).dice(), self.screen.clone());
        self.open_with(
            engine,
            Setup { dice, screen: screen.unwrap_or_default(), ..Setup::default() },
        )
    }

    /// The arguments of the `shelby try` that plays this trial.
    pub fn arguments(&self) -> Vec<String> {
        let Scene { hall, variant, stats, position, items, storage, profile, seed } = &self.scene;
        let mut words = vec!["try".to_owned(), self.tried.name().into()];
        let mut flag = |name: &str, value: String| words.push(format!("--{name}={value}"));
        flag("seed", seed.to_string());
        if let Tried::Game(_, Some(variant)) = &self.tried {
            flag("variant", variant.clone());
        }
        variant.iter().for_each(|variant| flag("variant", variant.clone()));
        if let Some(hall) = hall.as_ref().filter(|hall| *hall != HALL) {
            flag("hall", hall.clone());
        }
        for (key, value) in stats {
            let is_usual = scene::usual_stats().any(|usual| usual == (key, *value));
            if !CLASSIC.contains(&&**key) {
                flag("stat", format!("{key}={}", value.number()));
            } else if !is_usual || matches!(self.tried, Tried::Game(..)) {
                flag(key, value.number().to_string());
            }
        }
        if *position > 0 {
            flag("position", position.to_string());
        }
        items.iter().for_each(|(item, count)| flag("item", format!("{item}={count}")));
        storage.iter().for_each(|(pack, data)| flag("storage", format!("{pack}={}", flow(data))));
        profile.data.keys().for_each(|pack| {
            flag("profile", format!("{pack}={}", flow(&profile.table(pack.as_str()))))
        });
        profile.achievements.iter().for_each(|id| flag("achievement", id.to_string()));
        if !self.rolls.is_empty() {
            flag("rolls", self.rolls.iter().map(ToString::to_string).collect::<Vec<_>>().join(","));
        }
        if let Some(screen @ Screen { width, height, color, unicode, mouse, .. }) = &self.screen {
            let size = format!("width: {width}, height: {height}");
            let means = format!("color: {color}, unicode: {unicode}, mouse: {mouse}");
            let spoken = if screen.spoken { ", spoken: true" } else { "" };
            let graphical = if screen.graphical { ", graphical: true" } else { "" };
            let clock = (screen.seconds > 0).then(|| format!(", seconds: {}", screen.seconds));
            let clock = clock.unwrap_or_default();
            flag("screen", format!("{{{size}, {means}{spoken}{graphical}{clock}}}"));
        }
        for input in &self.inputs {
            words.push(if input.is_empty() { "--input=".into() } else { format!("-i={input}") });
        }
        words.extend(self.gestures.iter().map(|gesture| format!("--gesture={}", fields(gesture))));
        words
    }
}

/// A gesture as a spec gives it.
fn fields(gesture: &Gesture) -> Value {
    match gesture {
        Gesture::Click { button: Button::Left, target } => {
            json!({ "kind": "click", "target": target })
        }
        Gesture::Click { target, .. } => {
            json!({ "kind": "click", "button": "right", "target": target })
        }
        Gesture::Drag { from, to, by } => {
            let mut drag = json!({ "kind": "drag", "from": from });
            to.iter().for_each(|to| drag["to"] = json!(to));
            by.iter().for_each(|(dx, dy)| (drag["dx"], drag["dy"]) = (json!(dx), json!(dy)));
            drag
        }
        Gesture::Key(key) => json!({ "kind": "key", "key": key }),
    }
}

/// Plain data as YAML on one line. JSON would turn integer keys into text.
fn flow(data: &Data) -> String {
    let Data::Table(table) = data else { return json!(data).to_string() };
    if table.rest().is_empty() {
        return format!("[{}]", table.list().iter().map(flow).collect::<Vec<_>>().join(", "));
    }
    let entry = |(key, value): (Key, &Data)| format!("{}: {}", json!(key), flow(value));
    format!("{{{}}}", table.entries().map(entry).collect::<Vec<_>>().join(", "))
}
