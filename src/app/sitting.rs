//! The context that every request shares: who is playing, the loaded packs, the player's home, and
//! the events that the next reply will carry.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::dev::tracebacks::with_tracebacks;
use super::dev::watch::Watch;
use super::links::Links;
use super::offer::Offer;
use super::recorder::Recorder;
use super::request::Request;
use super::settings::{Setting, Settings};
use crate::engine::{Engine, LobbyScripts};
use crate::model::board::Screen;
use crate::model::event::{Event, Tone};
use crate::model::id::PackId;
use crate::model::language::Language;
use crate::model::name::{Name, is_same_player};
use crate::model::save::About;
use crate::model::text::{excerpt, nearest};
use crate::model::wording::Phrase;
use crate::model::words::{message, say};
use crate::packs::{self, PackSet, Search};
use crate::script::GameDef;
use crate::store::config;
use crate::store::home::Home;
use crate::store::profiles::{self, Player};

/// A choice of packs, as `--mods` gives it.
pub type Mods = Option<Vec<PackId>>;

/// Whom a front serves. The rules that differ between fronts depend only on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// `--json`, which has no lobby and is never asked to confirm.
    Program,
    /// The terminal's text, driven by a script. Its output must not change between releases.
    Pipe,
    /// A person at a terminal.
    Person,
    /// A person at a page. They have no command line, and may read neither the seed nor the packs.
    Visitor,
}

impl Audience {
    /// Only a person gets autosaves, second tries, and a question before a costly input.
    pub fn is_person(self) -> bool {
        matches!(self, Self::Person | Self::Visitor)
    }
}

/// All of the app's state but the game in play. One sitting lasts from the start of the process to
/// its end, through any number of games.
pub struct Sitting {
    pub audience: Audience,
    pub engine: Rc<Engine>,
    pub home: Home,
    pub offer: Offer,
    /// From `--seed`: every game of the sitting uses it.
    pub seed: Option<u64>,
    pub recorder: Option<Recorder>,
    /// The flags that chose the packs, which a command that repeats a game needs too.
    pub pack_flags: Vec<String>,
    pub(super) links: Links,
    /// Where to look for packs and which to use, as the flags say.
    pub(super) search: Search,
    /// What `engine` was made with: the sitting's own choice, or that of the save it began with.
    pub(super) mods: Mods,
    /// With `--dev`, one for each choice of packs that has been played.
    pub(super) watches: Option<HashMap<Mods, Watch>>,
    /// The name and the screen come from the request that is being answered.
    pub(super) name: Option<Name>,
    pub(super) screen: Screen,
    /// The events for the next reply.
    pub(super) events: Vec<Event>,
    /// The message ids that [`Self::or_warn`] has given, and won't give again until removed.
    pub(super) warned: HashSet<&'static str>,
    settings: Settings,
}

impl Sitting {
    pub fn new(audience: Audience, engine: Rc<Engine>, home: Home, search: Search) -> Self {
        engine.hides_pack_files.set(audience == Audience::Visitor);
        Self {
            audience,
            settings: Settings::from(&engine.config),
            engine,
            home,
            offer: Offer::default(),
            seed: None,
            recorder: None,
            pack_flags: Vec::new(),
            links: Links::default(),
            mods: search.only.clone(),
            search,
            watches: None,
            name: None,
            screen: Screen::default(),
            events: Vec::new(),
            warned: HashSet::new(),
        }
    }

    /// Notes the name, the language and the screen of whoever sent `request`.
    pub(super) fn note_sender(&mut self, request: &Request) -> Result<(), String> {
        self.screen = request.screen.clone();
        if self.is_visitor() {
            self.language(request.language.as_deref()).speak();
        }
        self.name = request.name.as_deref().map(str::parse).transpose()?;
        Ok(())
    }

    /// Turns `--dev` on.
    pub fn develop(&mut self) {
        self.watches = Some([(self.mods.clone(), Watch::new(self.engine.clone()))].into());
    }

    pub(super) fn is_dev(&self) -> bool {
        self.watches.is_some()
    }

    /// Whether the lobby of `game` leads to all the others. At a terminal the classic hall's does;
    /// a page has a list of games instead.
    pub(super) fn is_main_lobby(&self, game: &GameDef) -> bool {
        game.is_classic() && !self.is_visitor()
    }

    pub(super) fn is_visitor(&self) -> bool {
        self.audience == Audience::Visitor
    }

    /// Adds events to the next reply, and with `--dev` the traceback of each fault among them.
    pub fn show(&mut self, events: impl IntoIterator<Item = Event>) {
        let Some(watches) = &self.watches else { return self.events.extend(events) };
        let packs: Vec<_> = watches.values().map(|watch| &watch.latest.pack_set).collect();
        self.events.extend(with_tracebacks(&Vec::from_iter(events), &packs));
    }

    pub(super) fn tell(&mut self, tone: Tone, text: String) {
        self.events.push(Event::Notice(tone, text));
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        // A program reads no further than the end of its game, so the news goes first.
        [self.engine.news(), std::mem::take(&mut self.events)].concat()
    }

    /// Turns an error into the warning `id`, so that play can go on. Each is given only once.
    pub(super) fn or_warn<T>(&mut self, id: &'static str, result: anyhow::Result<T>) -> Option<T> {
        if let Err(error) = &result
            && self.warned.insert(id)
        {
            self.tell(Tone::Warning, message(id, &[("why", error)]));
        }
        result.ok()
    }

    /// The language with this `key`, if some game is in it, or else English.
    pub(super) fn language(&self, key: Option<&str>) -> Language {
        let vm = self.engine.vm();
        let mut all = vm.catalog().games.iter().map(|game| &game.info.language);
        all.find(|language| Some(language.key()) == key).cloned().unwrap_or_default()
    }

    /// The game that `name` means, if it is on offer. The host then speaks its language.
    pub(super) fn game(&self, name: &str) -> Result<Rc<GameDef>, String> {
        match self.engine.game(name) {
            Ok(game) if !game.info.listed && !self.is_dev() => {
                Err(say!("game-unlisted", title = game.info.title))
            }
            Ok(game) if self.offer.has_game(game.name()) => {
                game.info.language.speak();
                Ok(game)
            }
            Err(why) if self.offer.game().is_none() && !self.is_visitor() => Err(why),
            _ => {
                let (vm, game) = (self.engine.vm(), excerpt(name, 80));
                let names = vm.catalog().listed().into_iter().map(|game| game.name());
                Err(match nearest(name, names.filter(|name| self.offer.has_game(name))) {
                    Some(near) => say!("page-no-game-but", game = game, near = near),
                    None => say!("page-no-game", game = game),
                })
            }
        }
    }

    /// The player's name. If they have given none, it is the hall's word for a player.
    pub(super) fn player(&self, game: &GameDef) -> String {
        let of_hall = || game.hall()?.wording.get(Phrase::Player).parse().ok();
        self.name.clone().or_else(of_hall).unwrap_or_default().to_string()
    }

    /// The player of the game `about`, if the person at the terminal has given a different name.
    pub(super) fn other_owner<'a>(&self, about: &'a About) -> Option<&'a str> {
        let name = self.name.as_ref().filter(|_| self.audience == Audience::Person)?;
        (!is_same_player(&name.to_string(), &about.player)).then_some(&about.player)
    }

    /// A player's file. If it can't be read, play goes on with an empty one.
    pub(super) fn player_file(&mut self, name: &str) -> Player {
        let read = self.or_warn("trouble-reading-profile", profiles::read(&self.home, name));
        read.unwrap_or_else(|| Player::new(name))
    }

    /// Calls the functions of a game's lobby, as they see this player, and reports their faults.
    pub(super) fn with_scripts<T>(
        &mut self,
        engine: &Engine,
        game: &GameDef,
        call: impl FnOnce(&LobbyScripts) -> T,
    ) -> Result<T, String> {
        let mut scripts =
            engine.lobby(game.name(), &self.player_file(&self.player(game)).profile)?;
        scripts.screen = self.screen.clone();
        let result = call(&scripts);
        self.show(scripts.faults().map(Event::Fault));
        Ok(result)
    }

    /// The packs that the run of `about` needs: those that it began with, unless this sitting was
    /// given `--mods` itself.
    pub(super) fn mods_of(&self, about: &About) -> Mods {
        if self.search.only.is_none() { &about.mods } else { &self.mods }.clone()
    }

    /// The packs that `mods` selects, as they are on disk now.
    pub(super) fn find_packs(&self, mods: &Mods) -> Result<PackSet, String> {
        let found = match mods {
            Some(mods) => packs::discover_only(mods, &self.search, &self.engine.config),
            None => packs::discover(&self.search, &self.engine.config),
        };
        found.map_err(in_words)
    }

    /// Writes each changed setting to the config file, and gives the settings now in force.
    pub(super) fn change_settings(&mut self, changed: Option<Settings>) -> Settings {
        let (before, now) = (self.settings, changed.unwrap_or(self.settings));
        for setting in Setting::ALL.into_iter().filter(|it| before.get(*it) != now.get(*it)) {
            let kept = config::set(&self.home, setting.keys(), &now.get(setting));
            self.or_warn("trouble-keeping-settings", kept);
        }
        self.settings = now;
        now
    }
}

pub(super) fn in_words(error: anyhow::Error) -> String {
    format!("{error:#}")
}
