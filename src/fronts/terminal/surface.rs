//! What the line editor and the full screen both do.

use super::menu::{Menu, Pick};
use crate::app::settings::Settings;
use crate::app::view::{Play, Reply};
use crate::fronts::{FrontResult, Link};
use crate::model::board::Screen;
use crate::model::event::{Event, Tone};
use crate::model::style::Line;

pub trait Surface {
    fn present(&mut self, events: &[Event]) -> FrontResult<()>;

    /// Shows the game's prompt, waits for the player, and gives the reply to what they do.
    fn play(&mut self, play: &Play, link: &mut Link) -> FrontResult<Reply>;

    /// Something to read, such as rules or a top ten.
    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()>;

    fn menu(&mut self, menu: &Menu) -> FrontResult<Pick>;

    /// A short menu, with the game that has just ended still in view.
    fn after_game(&mut self, _play: &Play, menu: &Menu) -> FrontResult<Pick> {
        self.menu(menu)
    }

    fn ask(&mut self, question: &str) -> FrontResult<String>;

    fn confirm(&mut self, question: &str) -> FrontResult<bool>;

    /// Shows the settings and waits for one change; `None` when the player is done.
    fn adjust(&mut self, settings: Settings) -> FrontResult<Option<Settings>>;

    /// The space that a board has.
    fn screen(&self) -> Screen;

    fn tell(&mut self, tone: Tone, text: &str) -> FrontResult<()> {
        self.present(&[Event::Notice(tone, text.into())])
    }
}
