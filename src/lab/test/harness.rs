//! `harness.run` and `harness.game`, carried out on the real engine.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

use super::options::{self, Read};
use crate::engine::{Engine, Game, Setup, Turn};
use crate::lab::Subject;
use crate::lab::scene::{self, Rolls, Scene};
use crate::model::config::{Config, PackConfig};
use crate::model::data::Data;
use crate::model::event::{Cause, Event};
use crate::model::fields;
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::prompt::{Kind, Prompt};
use crate::model::save::SavedInput;
use crate::model::style::plain;
use crate::model::text::list;
use crate::model::wire;
use crate::script::{Coverage, Harness, Options, Slowness, ThreadTime, find};

/// The time that one test may spend playing. Each call of the harness gets fresh budgets, so only
/// this limit stops a test that makes calls for ever.
const TIME_IN_HARNESS: Duration = Duration::from_secs(limits::HARNESS_SECONDS);
const MOST_PAUSES: usize = 1_000;
const GAME_FIELDS: [&str; 14] = [
    "state",
    "moves",
    "text",
    "last",
    "view",
    "scene",
    "prompt",
    "outcome",
    "selected",
    "player",
    "items",
    "storage",
    "profile",
    "achievements",
];
/// The options that `harness.run` and `harness.game` share.
const OPTIONS: [&str; 10] = [
    "player",
    "rolls",
    "seed",
    "items",
    "settings",
    "storage",
    "variant",
    "profile",
    "achievements",
    "with",
];

/// The `settings` and the `with` that a test asks for. Each distinct pair gets its own engine.
type EngineKey = (Data, Vec<PackId>);

/// The engines and the games that one pack's specs have opened through `harness`.
pub struct Bench {
    subject: Subject,
    coverage: bool,
    engines: RefCell<Vec<(EngineKey, Rc<Engine>)>>,
    games: RefCell<Vec<Live>>,
    test_began: Cell<ThreadTime>,
    slowness: Slowness,
}

/// A game, and what it has shown.
struct Live {
    game: Game,
    rolls: Rolls,
    text: String,
    /// Where the last turn begins in `text`.
    last: usize,
    view: Vec<String>,
}

impl Live {
    fn new((game, turn): (Game, Turn), rolls: Rolls) -> Read<Self> {
        let mut live = Self { game, rolls, text: String::new(), last: 0, view: Vec::new() };
        live.take(turn).map(|_| live)
    }

    /// Notes a turn. Gives the reason if its input was refused.
    fn take(&mut self, turn: Turn) -> Read<Option<String>> {
        let (mut lines, mut refusal) = (Vec::new(), None);
        for event in &turn.events {
            match event {
                Event::Fault(fault) => {
                    return Err(self.rolls.impossible().unwrap_or_else(|| fault.with_source()));
                }
                Event::Rejected(why) => lines.push(refusal.insert(why.clone()).clone()),
                Event::View { lines: view, .. } => {
                    self.view = view.iter().map(|line| plain(line)).collect();
                    lines.extend(self.view.clone());
                }
                Event::Text { art: Some(art), .. } if self.game.screen().spoken => {
                    lines.extend(art.alt.clone());
                }
                event => lines.extend(event.words()),
            }
        }
        if let Some(prompt) = self.game.prompt() {
            lines.push(prompt.text.clone());
            let listed =
                prompt.choices.iter().filter(|_| matches!(prompt.kind, Kind::Hall | Kind::Choose));
            lines.extend(listed.map(|choice| format!("{}) {}", choice.input, choice.label)));
        }
        self.last = self.text.len();
        self.text.extend(lines.into_iter().map(|line| line + "\n"));
        match turn.request {
            Some(_) => {
                Err("a spec can't save, load or leave a game: tests never touch the player's files"
                    .into())
            }
            None => self.rolls.impossible().map_or(Ok(refusal), Err),
        }
    }

    fn send(&mut self, line: &str) -> Read<Option<String>> {
        if self.game.ending().is_some() {
            return Err(format!("the game is over, so it can't take \"{line}\""));
        }
        let turn = self.game.send(line);
        self.take(turn)
    }
}

impl Bench {
    pub fn new(subject: Subject, coverage: bool) -> Self {
        let (engines, games, slowness) = Default::default();
        Self {
            subject,
            coverage,
            engines,
            games,
            slowness,
            test_began: Cell::new(ThreadTime::now()),
        }
    }

    pub fn begin_test(&self) {
        self.test_began.set(ThreadTime::now());
        self.slowness.forget();
    }

    pub fn end_file(&self) {
        self.games.borrow_mut().clear();
    }

    pub fn add_coverage(&self, coverage: &mut Coverage) {
        for (_, engine) in self.engines.borrow().iter() {
            coverage.add(&engine.vm(), &self.subject.id);
        }
    }

    /// The engine that has the `settings` and the `with` of `options`.
    pub fn engine(&self, options: &Data) -> Read<Rc<Engine>> {
        let with = options::names(options, "with")?;
        let with = with.iter().map(|name| PackId::parse(name)).collect::<Read<Vec<_>>>()?;
        let key: EngineKey = (options.get("settings").clone(), with);
        if let Some((_, engine)) = self.engines.borrow().iter().find(|(theirs, _)| *theirs == key) {
            return Ok(engine.clone());
        }
        let (settings, with) = &key;
        let subject = self
            .subject
            .clone()
            .with(with.iter().cloned())
            .map_err(|error| format!("{error:#}"))?;
        if let Some(id) = with.iter().find(|id| !subject.has(id)) {
            let off = subject.pack_set.off.iter().find(|off| off.id == *id);
            let why = off.map_or_else(|| "it is not installed".into(), |off| off.why.to_string());
            return Err(format!("`with` names the pack \"{id}\", but {why}"));
        }
        let mut config = Config::default();
        let pack_set = if *settings == Data::Nil {
            subject.pack_set.clone()
        } else {
            config.packs.insert(
                subject.id.clone(),
                PackConfig { settings: settings.clone(), ..PackConfig::default() },
            );
            let pack_set = subject.reread(&config).map_err(|error| format!("{error:#}"))?;
            pack_set
                .warnings
                .iter()
                .find(|warning| !warning.keys.is_empty())
                .map_or(Ok(()), |warning| Err(warning.text.clone()))?;
            pack_set
        };
        let engine =
            Engine::new(pack_set, config, Options { coverage: self.coverage, specs: false });
        if let Some(fault) = engine.vm().refused.first() {
            return Err(format!("the pack does not load: {}", fault.with_source()));
        }
        self.engines.borrow_mut().push((key, engine.clone()));
        Ok(engine)
    }

    fn run(&self, name: &str, options: &Data) -> Read<Data> {
        fields::check(options, "harness.run", &[&["inputs", "hall"][..], &OPTIONS].concat())?;
        let engine = self.engine(options)?;
        let (vm, pack) = (engine.vm(), &self.subject.id);
        let id = find(name, Some(pack.as_str()), "entry", vm.catalog().playable())?;
        let named = options::text(options.get("hall"), "`hall`")?;
        let hall = scene::hall_for(vm.catalog(), id, named.as_deref())?;
        let scene = Scene {
            hall: named,
            variant: options::text(options.get("variant"), "`variant`")?,
            ..options::scene(options, pack, vm.catalog(), hall)?
        };
        let (rolls, mut inputs) =
            (Rolls::new(options::rolls(options)?), VecDeque::from(options::inputs(options)?));
        let opened = scene.rehearse(
            &engine,
            id,
            Setup { dice: rolls.dice(), is_trial: true, ..Setup::default() },
        )?;
        let mut live = Live::new(opened, rolls)?;

        let mut pauses = 0..MOST_PAUSES;
        while let Some(prompt) = live.game.prompt() {
            let is_plain_pause = prompt.kind == Kind::Pause && !prompt.strict;
            let line = if is_plain_pause && inputs.front().is_none_or(|next| !next.is_empty()) {
                pauses.next().map(|_| String::new()).ok_or("the script pauses for ever")?
            } else {
                inputs.pop_front().ok_or_else(|| out_of_inputs(&prompt, &live))?
            };
            live.send(&line)?;
        }
        if !inputs.is_empty() {
            return Err(format!(
                "inputs were left over: {}",
                list(inputs.iter().map(|input| format!("\"{input}\"")), "and")
            ));
        } else if !live.rolls.left_over().is_empty() {
            return Err(format!(
                "rolls were left over: {}",
                list(live.rolls.left_over().iter().map(ToString::to_string), "and")
            ));
        }
        let ending = live.game.ending().cloned().unwrap_or_default();
        let shared = ["player", "items", "storage", "profile", "achievements", "text"]
            .map(|field| (field, self.read(&live, field)));
        Ok(Data::record(shared.into_iter().chain([
            ("pack", pack.as_str().into()),
            ("dead", matches!(ending.cause, Some(Cause::Death(..))).into()),
            ("cause", ending.cause.as_ref().map(Cause::name).into()),
            ("solved", ending.solved.into()),
            ("next", self.name_of(live.game.run().scenes.next.as_ref())),
            ("ending", self.name_of(ending.reached.as_ref().map(|(id, _)| id))),
        ])))
    }

    fn game(&self, name: &str, options: &Data) -> Read<Data> {
        fields::check(options, "harness.game", &[&["state", "screen"][..], &OPTIONS].concat())?;
        let engine = self.engine(options)?;
        let (vm, pack) = (engine.vm(), &self.subject.id);
        let catalog = vm.catalog();
        let game = catalog.game(name, Some(pack.as_str()))?.info.id.as_str();
        let (variant, seed) = (
            options::text(options.get("variant"), "`variant`")?,
            options::count(options.get("seed"), "`seed`")?,
        );
        let mut save =
            engine.new_game(&scene::start(game, variant.as_deref(), seed.unwrap_or(0)))?;
        options::scene(options, pack, catalog, scene::hall_around(catalog, game)?)?
            .arrange(&mut save.checkpoint);

        if *options.get("state") != Data::Nil {
            save = Game::open(&engine, save, Setup { quiet: true, ..Setup::default() })?.0.save();
            let Some(SavedInput::Board(board)) = save.inputs.last_mut() else {
                return Err(
                    "`state` is for boards; the hall takes `player`, `items` and `storage`".into(),
                );
            };
            board.now.state = options.get("state").clone();
        }
        let rolls = Rolls::new(options::rolls(options)?);
        let setup = Setup {
            dice: rolls.dice(),
            screen: options::screen(options.get("screen"))?,
            is_trial: true,
            ..Setup::default()
        };
        let live = Live::new(Game::open(&engine, save, setup)?, rolls)?;
        let mut games = self.games.borrow_mut();
        games.push(live);
        Ok(Data::Number(games.len() as f64 - 1.0))
    }

    /// An entry, as the pack under test writes it.
    fn name_of(&self, entry: Option<&Id>) -> Data {
        entry.map(|id| id.name_for(self.subject.id.as_str())).into()
    }

    fn read(&self, live: &Live, field: &str) -> Data {
        let (game, pack) = (&live.game, &self.subject.id);
        let number = |n: u32| Data::Number(n.into());
        let run = game.run();
        match field {
            "state" if game.is_hall() && game.position().is_none() => self.read(live, "player"),
            "state" => game.position().map(|position| position.state).unwrap_or_default(),
            "moves" => number(game.position().map_or(run.moves, |position| position.moves)),
            "text" => live.text.as_str().into(),
            "last" => live.text[live.last..].into(),
            "view" => Data::list(live.view.iter().map(|line| line.as_str().into())),
            "prompt" => game.prompt().map_or(Data::Nil, |prompt| wire::data(wire::prompt(&prompt))),
            "selected" => game.selected().as_deref().into(),
            "outcome" => game.ending().map_or(Data::Nil, |ending| {
                Data::record([
                    ("won", ending.won.into()),
                    ("score", ending.score.map(|score| score as f64).into()),
                    ("par", ending.par.map(|par| par as f64).into()),
                    ("text", ending.text.as_deref().into()),
                    ("cause", ending.cause.as_ref().map(Cause::name).into()),
                    ("ending", self.name_of(ending.reached.as_ref().map(|(id, _)| id))),
                ])
            }),
            "player" => {
                // Each stat is listed under its key, and also under the name that the pack would
                // use.
                let mut stats = BTreeMap::new();
                for (index, (stat, value)) in run.stats.iter().enumerate() {
                    let name = game
                        .definition()
                        .hall()
                        .map(|hall| hall.stats.name_for(index, pack.as_str()));
                    stats.extend(
                        name.into_iter()
                            .chain([&*stat.key])
                            .map(|name| (name, value.number().into())),
                    );
                }
                Data::record(stats.into_iter().chain([
                    ("position", number(run.position)),
                    ("steps_left", number(run.steps_left())),
                ]))
            }
            "items" => Data::record(
                run.items
                    .iter()
                    .map(|(id, count)| (id.name_for(pack.as_str()), (*count as f64).into())),
            ),
            "profile" => run.profile.view.table(pack.as_str()),
            "achievements" => Data::list(
                run.profile.view.achievements.iter().map(|id| id.name_for(pack.as_str()).into()),
            ),
            _ => run.storage.get(pack).cloned().unwrap_or_else(Data::empty),
        }
    }

    fn drive(&self, verb: &str, live: &mut Live, details: &Data) -> Read<Data> {
        if verb == "gesture" {
            let turn = live.game.gesture(&options::gesture(details)?);
            return Ok(live.take(turn)?.as_deref().into());
        }
        let text = options::text(details, "what is sent")?.unwrap_or_default();
        if verb == "send" {
            Ok(live.send(&text)?.as_deref().into())
        } else if GAME_FIELDS.contains(&text.as_str()) {
            let value =
                if text == "scene" { scene_of(&live.game)? } else { self.read(live, &text) };
            Ok(Data::record([("pack", self.subject.id.as_str().into()), (&text, value)]))
        } else {
            Err(fields::no_field("a game", &text, &GAME_FIELDS))
        }
    }
}

/// The board's scene as its function gave it, once the host has checked it.
fn scene_of(game: &Game) -> Read<Data> {
    let Some(scene) = game.scene() else { return Ok(Data::Nil) };
    let scene = wire::data(serde_json::json!(scene.map_err(|fault| fault.with_source())?));
    let fields = crate::model::scene::Scene::FIELDS.map(|name| (name, scene.get(name).clone()));
    Ok(scene.get("shapes").overlaid(&Data::record(fields)))
}

fn out_of_inputs(prompt: &Prompt, live: &Live) -> String {
    format!(
        "the script asks \"{}\", but no input is left. Its last turn:\n{}",
        prompt.text,
        live.text[live.last..].trim_end()
    )
}

impl Harness for Bench {
    fn call(&self, verb: &str, subject: &Data, details: &Data) -> Read<Data> {
        if self.slowness.is_past(self.test_began.get().elapsed(), TIME_IN_HARNESS) {
            return Err(format!(
                "this test has played past the limit of {} seconds",
                TIME_IN_HARNESS.as_secs()
            ));
        }
        match (verb, subject) {
            ("run", Data::Text(id)) => self.run(id, details),
            ("game", Data::Text(id)) => self.game(id, details),
            (_, Data::Number(handle)) if !matches!(verb, "run" | "game") => {
                let mut games = self.games.borrow_mut();
                self.drive(
                    verb,
                    games
                        .get_mut(*handle as usize)
                        .ok_or("this game belongs to another spec file")?,
                    details,
                )
            }
            _ => Err("the first argument must be an id".into()),
        }
    }
}
