//! The lobby, which is the same for every game, and the arcade that lists the others.

mod after_game;
mod menu;

use std::rc::Rc;

use self::after_game::Then;
use self::menu::Command;
use super::front::{FrontResult, Item, Menu, Pick};
use super::open_game::OpenGame;
use super::{Session, achievements};
use crate::engine::{Game, LobbyScripts};
use crate::model::event::{Cause, Event, Tone};
use crate::model::style::lines;
use crate::script::{GameDef, Page, Variant};
use crate::store::saves::Listed;

/// Which game's lobby this is, and what has been chosen in it.
pub struct Lobby {
    game: Rc<GameDef>,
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
    pub fn new(game: Rc<GameDef>, variant: Option<String>) -> Self {
        // A game that deals its variants at random goes back to that after the chosen one.
        let variant = variant.filter(|_| game.info.default_variant.is_some());
        Self { game, variant, table: None, is_new: false }
    }

    /// The listed variant that a new game plays, if that is settled.
    fn next_variant(&self) -> Option<&Variant> {
        let variants = &self.game.info.variants;
        match &self.variant {
            Some(id) => variants.iter().find(|variant| variant.id.eq_ignore_ascii_case(id)),
            None => self.game.info.default_variant.map(|index| &variants[index]),
        }
    }
}

impl Session {
    /// What a player sees on going straight to a game: its introduction and, once, its tutorial.
    pub(super) fn introduce(&mut self, game: &GameDef) -> FrontResult<()> {
        self.front.visit(game);
        // In full screen, the lobby shows it.
        if !self.front.is_full_screen() {
            if let Some((banner, style)) = self.banner(game).filter(|_| self.front.has_lobby()) {
                let art = Some(Rc::default());
                self.front.present(&[Event::Text { text: banner.into(), style, art }])?;
            }
            if let Some(intro) = &game.info.intro {
                self.front.tell(Tone::Heading, &game.info.title)?;
                self.front.tell(Tone::Plain, intro)?;
            }
        }
        self.tutorial_once(game)
    }

    /// Runs the lobby until the player quits, after playing `first` if there is one.
    pub(super) fn lobby(&mut self, mut lobby: Lobby, first: Option<OpenGame>) -> FrontResult<()> {
        let mut chosen = Chosen::from(first);
        loop {
            chosen = match chosen {
                Chosen::Stay => self.offer(&mut lobby)?,
                Chosen::Quit => return self.say_farewell(&lobby.game),
                Chosen::Play(opened) => {
                    let began = opened.game.about().game.clone();
                    let left = self.play(*opened)?;
                    if !self.front.has_lobby() {
                        return Ok(());
                    }
                    // A save of another game that was loaded in play leads to that game's lobby.
                    if left.about().game != began
                        && let Ok(game) = self.engine.saved_game(&left.about().game)
                    {
                        lobby = Lobby::new(game, None);
                    }
                    self.come_back(&mut lobby, &left)?
                }
            };
        }
    }

    /// Where the player goes from the game that they have `left`.
    fn come_back(&mut self, lobby: &mut Lobby, left: &Game) -> FrontResult<Chosen> {
        let is_lobbys_own = left.about().game == lobby.game.name();
        if is_lobbys_own {
            lobby.table = Some(left.about().variant.clone());
        }
        let then = match left.ending().map(|ending| &ending.cause) {
            Some(Some(Cause::Quit)) => Then::Quit,
            Some(None) if self.front.is_interactive() && !left.is_hall() => self.what_then(left)?,
            _ => Then::Lobby,
        };
        let opened = match then {
            Then::Lobby => return Ok(Chosen::Stay),
            Then::Quit => return Ok(Chosen::Quit),
            Then::Play(next) if is_lobbys_own => return self.start_in(lobby, Some(next)),
            Then::Play(next) => self.start_unlocked(left.definition(), Some(&next)),
            Then::Again => self.restart(left),
        };
        opened
            .map_or_else(|why| self.refuse(why).map(|()| Chosen::Stay), |new| Ok(Some(new).into()))
    }

    fn say_farewell(&mut self, game: &GameDef) -> FrontResult<()> {
        let usual =
            format!("Goodbye, {}. Thank you for playing {}.", self.player(game), game.info.title);
        self.front.farewell(
            game,
            &self.banner_lines(game),
            game.info.farewell.as_ref().unwrap_or(&usual),
        )
    }

    /// Shows the menu once, and does what is picked.
    fn offer(&mut self, lobby: &mut Lobby) -> FrontResult<Chosen> {
        self.refresh(lobby);
        let game = lobby.game.clone();
        // The classic hall's lobby is the way in to every game.
        let only = (!game.is_classic()).then_some(game.name());
        let saves = self.saves(only)?;
        let can_open =
            |save: &&Listed| save.about.as_ref().is_ok_and(|about| self.might_open(about));
        let player = self.player(&game);
        let unfinished =
            saves.iter().filter(|save| save.autosave && save.belongs_to(&player)).find(can_open);

        self.front.visit(&game);
        let (commands, menu) = self.lobby_menu(&game, lobby, unfinished)?;
        lobby.is_new = false;
        let Some(Pick::Item(index, more)) = self.front.menu(&menu)? else {
            return Ok(Chosen::Quit);
        };
        self.reread_in_lobby(matches!(commands[index], Command::Reload))?;
        self.refresh(lobby);
        let game = lobby.game.clone();
        match &commands[index] {
            Command::New => return self.start_in(lobby, lobby.variant.clone()),
            Command::Variant => {
                if let Some(variant) =
                    more.map_or_else(|| self.choose_variant(&game), |typed| Ok(Some(typed)))?
                {
                    return self.start_in(lobby, Some(variant));
                }
            }
            Command::Continue(save) => return self.load(Some(save.clone()), only),
            Command::Load => return self.load(more, only),
            Command::Quit => return Ok(Chosen::Quit),
            Command::Top => {
                // A game that picks its variant at random shows every table.
                let next =
                    lobby.variant.as_ref().or(lobby.next_variant().map(|variant| &variant.id));
                let usual = lobby.table.clone().or_else(|| self.table_of(&game, next?).ok());
                self.show_scores(&game, more, usual)?;
            }
            Command::Arcade => self.arcade(more)?,
            Command::Invited(other) => self.arcade(Some(other.clone()))?,
            Command::Page(page) => self.show_page(&game, page)?,
            Command::Achievements => {
                let (vm, stored) = (self.engine.vm(), self.stored(&self.player(&game)));
                let page = achievements::page(
                    &achievements::of_game(vm.catalog(), &game),
                    &self.engine.renamed(&stored.profile),
                );
                self.front.page("Achievements", &page)?;
            }
            Command::Rules => self
                .front
                .page(&format!("{}: the rules", game.info.title), &lines(&game.info.rules))?,
            Command::Tutorial => self.tutorial(&game)?,
            Command::Settings => self.edit_settings()?,
            Command::Reload => {}
        }
        Ok(Chosen::Stay)
    }

    /// With `--dev`, takes up the lobby's game as the packs now have it.
    fn refresh(&self, lobby: &mut Lobby) {
        if self.dev.is_some()
            && let Ok(game) = self.engine.saved_game(lobby.game.name())
        {
            lobby.game = game;
        }
    }

    fn start_in(&mut self, lobby: &mut Lobby, variant: Option<String>) -> FrontResult<Chosen> {
        match self.start_unlocked(&lobby.game, variant.as_deref()) {
            Ok(opened) => {
                *lobby = Lobby::new(lobby.game.clone(), variant);
                self.tutorial_once(&lobby.game).map(|()| Some(opened).into())
            }
            Err(why) => self.refuse(why).map(|()| Chosen::Stay),
        }
    }

    fn load(&mut self, name: Option<String>, game: Option<&str>) -> FrontResult<Chosen> {
        match self.choose_save(name, game)?.map(|file| self.open_save(file)) {
            Some(Err(why)) => self.refuse(why).map(|()| Chosen::Stay),
            opened => Ok(opened.and_then(Result::ok).into()),
        }
    }

    /// The functions of a game's lobby, as they see this player.
    pub(super) fn lobby_scripts(&mut self, game: &GameDef) -> Option<LobbyScripts> {
        let profile = self.stored(&self.player(game)).profile;
        let mut scripts = self.engine.lobby(game.name(), &profile).ok()?;
        scripts.screen = self.front.screen();
        Some(scripts)
    }

    pub(super) fn report_faults(&mut self, scripts: LobbyScripts) -> FrontResult<()> {
        let faults: Vec<_> = scripts.faults().map(Event::Fault).collect();
        if faults.is_empty() { Ok(()) } else { self.present(&faults) }
    }

    fn show_page(&mut self, game: &GameDef, page: &Page) -> FrontResult<()> {
        let Some(scripts) = self.lobby_scripts(game) else { return Ok(()) };
        let text = scripts.page(&page.id);
        self.report_faults(scripts)?;
        self.front.page(&page.title, &text)
    }

    fn arcade(&mut self, named: Option<String>) -> FrontResult<()> {
        let game = match named {
            Some(name) => self.engine.game(&name),
            None => {
                let games = self.engine.arcade();
                let item = |(number, game): (usize, &Rc<GameDef>)| {
                    Item::listed(number, game.name(), &game.info.title)
                };
                let items =
                    (1..).zip(&games).map(item).chain([Item::word("back", "Back")]).collect();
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
        match game {
            Ok(game) if game.is_classic() => self.refuse("this is the hall's lobby already."),
            Ok(game) => {
                self.front.visit(&game);
                self.tutorial_once(&game)?;
                self.lobby(Lobby { is_new: true, ..Lobby::new(game, None) }, None)
            }
            Err(why) => self.refuse(why),
        }
    }
}
