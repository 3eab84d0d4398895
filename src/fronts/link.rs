//! A front's end of the app: it adds the player's name and the time spent to each request.

use std::time::Duration;

use super::FrontResult;
use crate::app::settings::Settings;
use crate::app::view::{Play, Reply, View};
use crate::app::{App, Ask, Input, Request};
use crate::model::board::Screen;
use crate::model::config::Config;
use crate::model::event::Event;
use crate::model::name::Name;

pub struct Link {
    app: App,
    pub name: Option<String>,
    /// Time at a prompt that the app has not been told of.
    pub spent: Duration,
}

impl Link {
    pub fn new(app: App, name: Option<String>) -> Self {
        Self { app, name, spent: Duration::ZERO }
    }

    pub fn send(&mut self, ask: Ask, screen: Screen) -> Reply {
        self.send_as(false, ask, screen)
    }

    /// `sure` says that the player has agreed to what the request would lose.
    pub fn send_as(&mut self, sure: bool, ask: Ask, screen: Screen) -> Reply {
        let milliseconds = self.spent.as_millis() as u64;
        self.spent -= Duration::from_millis(milliseconds);
        self.app.send(Request {
            sure,
            milliseconds,
            ..Request::new(ask, self.name.clone(), screen)
        })
    }

    /// Sends a request, and gives a refusal as an error for the command line to report. The events
    /// that come with a refusal go to `present`.
    pub fn send_or_fail(
        &mut self,
        ask: Ask,
        screen: Screen,
        present: impl FnOnce(&[Event]) -> FrontResult<()>,
    ) -> Result<Reply, String> {
        let reply = self.send(ask, screen);
        let View::Refused { why } = reply.view else { return Ok(reply) };
        let _ = present(&reply.events);
        Err(why)
    }

    /// Stores any `changed` settings. Gives the current ones, and a warning if storing failed.
    pub fn settings(
        &mut self,
        changed: Option<Settings>,
        screen: Screen,
    ) -> (Settings, Vec<Event>) {
        match self.send(Ask::Settings(changed), screen) {
            Reply { view: View::Settings(settings), events, .. } => (settings, events),
            Reply { events, .. } => (Settings::from(&Config::default()), events),
        }
    }

    /// A player who has given no name takes that of the game in `view`.
    pub fn adopt_name(&mut self, view: &View) {
        if let (None, View::Play(play)) = (&self.name, view) {
            self.name = play.player.parse::<Name>().ok().map(|name| name.to_string());
        }
    }

    /// Makes a move at the turn of `play`.
    pub fn play(&mut self, play: &Play, input: Input, screen: Screen) -> Reply {
        self.send(Ask::Play { game: play.game.clone(), turn: play.turn.clone(), input }, screen)
    }

    pub fn show(&mut self, play: &Play, screen: Screen) -> Reply {
        self.send(Ask::Show { game: play.game.clone() }, screen)
    }
}
