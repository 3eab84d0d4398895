//! The one app behind every front: lobbies, play, saves, ranking and settings.
//!
//! [`App::send`] takes a request and gives a reply. It never waits for the player, reads input or
//! prints. A front draws views, and turns keys and taps into requests.

pub mod achievements;
mod attempts;
#[cfg(any(test, target_family = "wasm"))]
mod authoring;
mod autosaving;
pub mod backups;
mod confirming;
mod current;
pub mod dev;
mod endings;
mod links;
mod lobby;
mod offer;
mod open_game;
mod opening;
pub mod option_words;
pub mod person;
mod play;
mod play_view;
mod ranking;
mod recorder;
mod request;
mod results;
mod resuming;
mod saves;
mod seeds;
pub mod settings;
mod sitting;
#[cfg(test)]
mod tests;
pub mod top_tens;
mod transcript;
mod turns;
pub mod view;

use std::rc::Rc;

use self::current::Current;
pub use self::links::Links;
pub use self::offer::Offer;
pub use self::recorder::Recorder;
pub use self::request::{Ask, Input, Request};
pub use self::seeds::fresh_seed;
pub use self::sitting::{Audience, Sitting};
use self::view::{Reply, View, Words};
use crate::engine::Engine;
use crate::packs::Search;
use crate::store::home::Home;

pub struct App {
    sitting: Sitting,
    current: Current,
}

impl App {
    pub fn new(sitting: Sitting) -> Self {
        Self { sitting, current: Current::default() }
    }

    /// The app behind a page.
    pub fn for_visitor(engine: Rc<Engine>, home: Home, search: Search, offer: Offer) -> Self {
        let mut sitting = Sitting::new(Audience::Visitor, engine, home, search);
        sitting.offer = offer;
        Self::new(sitting)
    }

    #[must_use]
    pub fn with_links(mut self, links: Links) -> Self {
        self.sitting.links = links;
        self
    }

    pub fn send(&mut self, request: Request) -> Reply {
        self.replying(|app| app.answer(request))
    }

    fn replying(&mut self, answer: impl FnOnce(&mut Self) -> Result<Reply, String>) -> Reply {
        let reply = answer(self).unwrap_or_else(|why| {
            // Even a refused request has advanced a board's clock, which must be stored.
            self.current.keep(&mut self.sitting);
            View::Refused { why }.into()
        });
        Reply { events: self.sitting.take_events(), ..reply }
    }

    /// Carries out `request`. An error is the reason for refusing it.
    fn answer(&mut self, mut request: Request) -> Result<Reply, String> {
        let Self { sitting, current } = self;
        request.sure |= sitting.audience == Audience::Program;
        sitting.note_sender(&request)?;
        current.begin_request(sitting, request.milliseconds);
        let view = match &request.ask {
            Ask::Start { game, variant, even_if_locked } => {
                return current.start(sitting, &request, game, variant.as_deref(), *even_if_locked);
            }
            Ask::Load { save, run, with_its_packs } => {
                saves::check_run(sitting, save, *run)?;
                return current.load(sitting, &request, save, *with_its_packs);
            }
            Ask::Again => return current.again(sitting, &request),
            Ask::Show { game } => return current.show(sitting, &request, game),
            Ask::Play { game, turn, input } => {
                return current.play(sitting, &request, game, turn, input.clone());
            }
            Ask::Save { game, opening, save } => {
                return current.save(sitting, &request, game, *opening, save);
            }
            Ask::Leave => {
                current.close(sitting);
                View::Away
            }
            Ask::Name => View::Name { name: sitting.name.clone().unwrap_or_default().to_string() },
            Ask::Settings(changed) => View::Settings(sitting.change_settings(*changed)),
            Ask::Reload => {
                dev::reread_in_lobby(sitting, true);
                View::Away
            }
            Ask::Games => {
                let games = lobby::cards(current.outside_play(sitting));
                View::Games { words: sitting.is_visitor().then(|| Words::for_games(&games)), games }
            }
            Ask::Game { game, variant } => {
                View::Game(lobby::find(current.outside_play(sitting), game, variant.as_deref())?)
            }
            Ask::Lobby { game, variant } => {
                current.close(sitting);
                View::Lobby(lobby::lobby(current.outside_play(sitting), game, variant.as_deref())?)
            }
            Ask::Variants { game } => {
                View::Variants(lobby::variants(current.outside_play(sitting), game)?)
            }
            Ask::Scores { game, variant, table } => {
                let sitting = current.outside_play(sitting);
                View::Scores(top_tens::of_game(sitting, game, variant.as_deref(), table.clone())?)
            }
            Ask::Achievements { game } => {
                let sitting = current.outside_play(sitting);
                let game = sitting.game(game)?;
                View::Achievements(achievements::of_game(sitting, &game))
            }
            Ask::Endings { game } => {
                let game = current.outside_play(sitting).game(game)?;
                View::Endings(endings::of_game(sitting, &game))
            }
            Ask::Page { game, page } => lobby::page(current.outside_play(sitting), game, page)?,
            Ask::Tutorial { game, once } => View::Tutorial {
                lessons: lobby::tutorial(current.outside_play(sitting), game, *once)?,
            },
            Ask::Saves { game } => {
                View::Saves { saves: saves::list(current.outside_play(sitting), game.as_deref()) }
            }
            Ask::Delete { save, run, game } => {
                saves::check_run(current.outside_play(sitting), save, *run)?;
                let dialog = saves::delete(sitting, save, game, request.sure)?;
                let view = View::Saves { saves: saves::list(sitting, game.as_deref()) };
                return Ok(Reply { dialog, ..view.into() });
            }
        };
        Ok(view.into())
    }
}
