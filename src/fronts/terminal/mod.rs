//! A person at a terminal, or a pipe: the line editor, the full screen, and sound.

mod display;
mod entrances;
mod full;
mod keys;
pub mod line;
mod lobby;
mod lobby_menu;
mod lua_names;
pub mod menu;
pub mod menus;
pub mod paint;
mod play;
pub mod signals;
mod sound;
pub mod surface;
pub mod tables;

pub use self::display::Display;
pub use self::entrances::{load, start, welcome};
use super::{FrontResult, Link};
use crate::app::Ask;
use crate::app::view::{Reply, View};
use crate::model::event::Event;

pub struct Terminal {
    pub link: Link,
    pub display: Display,
}

/// Why a request was refused, as a sentence.
pub fn refusal(mut why: String) -> Event {
    if let Some(first) = why.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    Event::Rejected(why)
}

impl Terminal {
    fn send(&mut self, ask: Ask) -> Reply {
        self.link.send(ask, self.display.screen())
    }

    /// Shows what has happened, and why the request was refused if it was. Gives the view.
    fn show_reply(&mut self, Reply { mut events, view, .. }: Reply) -> FrontResult<View> {
        if let View::Refused { why } = &view {
            events.push(refusal(why.clone()));
        }
        if !events.is_empty() {
            self.display.present(&events)?;
        }
        Ok(view)
    }

    /// Sends `ask`, shows what has happened, and gives the view.
    fn view(&mut self, ask: Ask) -> FrontResult<View> {
        let reply = self.send(ask);
        self.show_reply(reply)
    }
}
