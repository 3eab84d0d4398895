//! The lobby, which is the same for every game, and the arcade that lists the others.

use std::rc::Rc;

use super::Session;
use super::front::{FrontResult, Item, Menu, Pick};
use super::play::{Left, OpenGame};
use super::tables::{self, lines};
use crate::model::event::{Event, Tone};
use crate::model::style::{Color, Span, Style};
use crate::model::text::columns;
use crate::script::{GameDef, GameInfo, Variant};
use crate::store::saves::Listed;
use crate::store::scores;

/// Which game's lobby this is, and what has been chosen in it.
pub struct Lobby {
    def: Rc<GameDef>,
    /// What a new game plays; `None` for the game's default.
    variant: Option<String>,
    /// The score table of the last game played.
    table: Option<String>,
    /// Whether the game's introduction is still to be read.
    is_new: bool,
}

/// Where a choice in the lobby leads.
enum Chosen {
    Play(Box<OpenGame>),
    Stay,
    Quit,
}

impl From<Option<OpenGame>> for Chosen {
    fn from(opened: Option<OpenGame>) -> Self {
        opened.map_or(Self::Stay, |opened| Self::Play(Box::new(opened)))
    }
}

impl Lobby {
    pub fn new(def: Rc<GameDef>, variant: Option<String>) -> Self {
        // A game that deals its variants at random goes back to that after the chosen one.
        let variant = variant.filter(|_| def.info.default_variant.is_some());
        Self { def, variant, table: None, is_new: false }
    }
}

impl Session {
    /// Plain `shelby`: the welcome, then the hall's lobby.
    pub fn welcome(&mut self, hall: Rc<GameDef>) -> FrontResult<()> {
        self.meet_player()?;
        self.front.tell(Tone::Banner, &format!("Welcome, {}!", self.player()))?;
        self.lobby(Lobby::new(hall, None), None)
    }

    /// What a player sees on going straight to a game: its introduction and, once, its tutorial.
    pub fn introduce(&mut self, def: &GameDef) -> FrontResult<()> {
        self.front.visit(def);
        // In full screen, the lobby shows it.
        if let Some(intro) = def.info.intro.as_ref().filter(|_| !self.front.is_full_screen()) {
            self.front.tell(Tone::Heading, &def.info.title)?;
            self.front.tell(Tone::Plain, intro)?;
        }
        self.tutorial_once(def)
    }

    /// Runs the lobby until the player quits, after playing `first` if there is one.
    pub fn lobby(&mut self, mut lobby: Lobby, first: Option<OpenGame>) -> FrontResult<()> {
        let mut chosen = Chosen::from(first);
        loop {
            chosen = match chosen {
                Chosen::Stay => self.offer(&mut lobby)?,
                Chosen::Quit => return self.say_farewell(&lobby.def),
                Chosen::Play(opened) => {
                    let Left { about, quit } = self.play(*opened)?;
                    if !self.front.has_lobby() {
                        return Ok(());
                    }
                    if about.game == lobby.def.name() {
                        lobby.table = Some(about.variant);
                    }
                    if quit { Chosen::Quit } else { Chosen::Stay }
                }
            };
        }
    }

    fn say_farewell(&mut self, def: &GameDef) -> FrontResult<()> {
        let usual =
            format!("Goodbye, {}. Thank you for playing {}.", self.player(), def.info.title);
        self.front.farewell(def.info.farewell.as_ref().unwrap_or(&usual))
    }

    /// Shows the menu once, and does what is picked.
    fn offer(&mut self, lobby: &mut Lobby) -> FrontResult<Chosen> {
        let def = lobby.def.clone();
        let only = (!def.is_classic()).then_some(def.name());
        let unfinished =
            self.saves(only)?.into_iter().find(|save| save.autosave && save.about.is_ok());

        self.front.visit(&def);
        let menu = self.lobby_menu(lobby, unfinished.as_ref());
        lobby.is_new = false;
        let Some(Pick::Item(index, more)) = self.front.menu(&menu)? else {
            return Ok(Chosen::Quit);
        };
        match menu.items[index].word.as_str() {
            "new" => return self.start(lobby, lobby.variant.clone()).map(Chosen::from),
            "variant" => return self.choose_variant(lobby, more).map(Chosen::from),
            "continue" => {
                return self.load(unfinished.map(|save| save.name), only).map(Chosen::from);
            }
            "load" => return self.load(more, only).map(Chosen::from),
            "quit" => return Ok(Chosen::Quit),
            "top" => self.show_scores(lobby, more)?,
            "arcade" => self.arcade(more)?,
            "rules" => self.show_rules(&def)?,
            "tutorial" => self.tutorial(&def)?,
            _ => self.edit_settings()?,
        }
        Ok(Chosen::Stay)
    }

    fn lobby_menu(&self, lobby: &Lobby, unfinished: Option<&Listed>) -> Menu {
        let mut menu = menu(lobby, !self.engine.arcade().is_empty());
        let shows_intro = lobby.is_new || self.front.is_full_screen();
        if let Some(intro) = lobby.def.info.intro.as_ref().filter(|_| shows_intro) {
            menu.text = lines(&format!("{}\n", intro.trim_end()));
        }
        if let Some(Ok(about)) = unfinished.map(|save| &save.about) {
            let text = format!(
                "{} has an unfinished game ({}, {}). Type \"continue\" to pick it up.",
                about.player, about.game, about.progress
            );
            menu.text.push(vec![Span::new(text, Style::fg(Color::YELLOW))]);
            menu.items.insert(3, Item::word("continue", "Continue"));
        }
        menu
    }

    fn start(
        &mut self,
        lobby: &mut Lobby,
        variant: Option<String>,
    ) -> FrontResult<Option<OpenGame>> {
        match self
            .new_game(lobby.def.name(), variant.as_deref())
            .and_then(|save| self.open(save, None))
        {
            Ok(opened) => {
                *lobby = Lobby::new(lobby.def.clone(), variant);
                self.tutorial_once(&lobby.def).map(|()| Some(opened))
            }
            Err(why) => self.refuse(why).map(|()| None),
        }
    }

    pub fn load(
        &mut self,
        name: Option<String>,
        game: Option<&str>,
    ) -> FrontResult<Option<OpenGame>> {
        match self.choose_save(name, game)?.map(|loaded| self.open(loaded.save, loaded.autosave)) {
            Some(Err(why)) => self.refuse(why).map(|()| None),
            opened => Ok(opened.and_then(Result::ok)),
        }
    }

    fn choose_variant(
        &mut self,
        lobby: &mut Lobby,
        typed: Option<String>,
    ) -> FrontResult<Option<OpenGame>> {
        if typed.is_some() {
            return self.start(lobby, typed);
        }
        let (menu, variants) = (self.variant_menu(&lobby.def), &lobby.def.info.variants);
        let variant = match self.front.menu(&menu)? {
            Some(Pick::Item(index, _)) if index < variants.len() => variants[index].id.clone(),
            Some(Pick::Text(text)) => text,
            _ => return Ok(None),
        };
        self.start(lobby, Some(variant))
    }

    fn variant_menu(&self, def: &GameDef) -> Menu {
        let (name, variants) = (def.name(), &def.info.variants);
        let bests = scores::bests(&self.home, name, &self.player()).unwrap_or_default();
        let row = |Variant { id, title, .. }: &Variant| {
            let best = bests.get(&self.table_of(def, id));
            vec![title.clone(), best.map_or_else(String::new, |best| format!("your best: {best}"))]
        };
        let labels = columns(&variants.iter().map(row).collect::<Vec<_>>(), &[]);
        // Where the ids are numbers themselves, a second numbering would be ambiguous.
        let numbered = variants.iter().any(|variant| variant.id.parse::<u32>().is_ok());
        let mut items = Vec::new();
        for (Variant { id, .. }, label) in variants.iter().zip(labels) {
            let key = if numbered { id.clone() } else { (items.len() + 1).to_string() };
            items.push(Item::listed(key, id, label));
        }
        items.push(Item::word("back", "Back"));
        Menu {
            title: "Choose a variant".into(),
            default: Some(variants.len()),
            items,
            free_text: def.info.custom.is_some().then(|| "one of your own".into()),
            ..Menu::default()
        }
    }

    /// The top ten that a listed variant ranks in. The hall's depends on the date and the config.
    fn table_of(&self, def: &GameDef, variant: &str) -> String {
        let dealt = def.is_hall().then(|| self.new_game(def.name(), Some(variant)));
        dealt.and_then(Result::ok).map_or_else(|| variant.into(), |save| save.about.variant)
    }

    fn show_scores(&mut self, lobby: &Lobby, wanted: Option<String>) -> FrontResult<()> {
        let (name, GameInfo { title, default_variant, .. }) = (lobby.def.name(), &lobby.def.info);
        let noted = match scores::tables(&self.home, name) {
            Ok(noted) => noted,
            Err(error) => return self.refuse(error),
        };
        let warning = noted.warning.map(|warning| Event::Notice(Tone::Warning, warning));
        self.front.present(warning.as_slice())?;
        let table_of = |variant| self.new_game(name, variant).map(|save| save.about.variant);
        let table = match wanted.as_deref() {
            Some(table) if noted.value.contains_key(table) => wanted.clone(),
            Some(variant) => match table_of(Some(variant)) {
                Ok(table) => Some(table),
                Err(why) => return self.refuse(why),
            },
            None if lobby.table.is_some() => lobby.table.clone(),
            None if default_variant.is_some() => table_of(lobby.variant.as_deref()).ok(),
            // A game that picks its variant at random shows every table.
            None => None,
        };
        self.front.page(
            &format!("Top 10 High Scores: {title}"),
            &tables::scores(&noted.value, table.as_deref()),
        )
    }

    fn show_rules(&mut self, def: &GameDef) -> FrontResult<()> {
        self.front.page(&format!("{}: the rules", def.info.title), &lines(&def.info.rules))
    }

    fn arcade(&mut self, named: Option<String>) -> FrontResult<()> {
        let games = self.engine.arcade();
        let def = match named {
            Some(name) => self.engine.game(&name),
            None => {
                let item = |(index, game): (usize, &Rc<GameDef>)| {
                    Item::listed(index + 1, game.name(), &game.info.title)
                };
                let mut items: Vec<Item> = games.iter().enumerate().map(item).collect();
                items.push(Item::word("back", "Back"));
                let menu = Menu {
                    title: "The arcade".into(),
                    default: Some(games.len()),
                    items,
                    ..Menu::default()
                };
                match self.front.menu(&menu)? {
                    Some(Pick::Item(index, _)) if index < games.len() => Ok(games[index].clone()),
                    _ => return Ok(()),
                }
            }
        };
        match def {
            Ok(def) if def.is_classic() => self.refuse("this is the hall's lobby already."),
            Ok(def) => {
                self.front.visit(&def);
                self.tutorial_once(&def)?;
                self.lobby(Lobby { is_new: true, ..Lobby::new(def, None) }, None)
            }
            Err(why) => self.refuse(why),
        }
    }
}

fn menu(Lobby { def, variant, .. }: &Lobby, has_arcade: bool) -> Menu {
    let chosen = variant.as_ref().map_or_else(String::new, |variant| format!(" ({variant})"));
    let has_variants = def.info.variants.len() > 1 || def.info.custom.is_some();
    let items = [
        Some(Item::listed(1, "new", format!("Start a New Game of {}!{chosen}", def.info.title))),
        Some(Item::listed(2, "top", "View top 10 High Scores").with_more()),
        Some(Item::listed(3, "quit", "Quit")),
        (def.is_classic() && has_arcade).then(|| Item::word("arcade", "Arcade").with_more()),
        has_variants.then(|| Item::word("variant", "Choose a variant").with_more()),
        Some(Item::word("load", "Load a game").with_more()),
        Some(Item::word("rules", "Rules")),
        (!def.info.tutorial.is_empty()).then(|| Item::word("tutorial", "Tutorial")),
        Some(Item::word("settings", "Settings")),
    ];
    let title = if def.is_classic() { String::new() } else { def.info.title.clone() };
    Menu { title, items: items.into_iter().flatten().collect(), ..Menu::default() }
}
