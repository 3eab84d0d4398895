//! Asking a person before a slip of the finger costs them a game. A program is never asked.

use super::Session;
use super::front::{FrontResult, Input, Item, Menu, Pick};
use super::open_game::{OpenGame, Source};
use crate::engine::{BoardCommand, Meaning, Order, interpret};
use crate::model::event::Event;
use crate::model::prompt::Kind;
use crate::model::style::lines;
use crate::model::text::count;

/// What to ask before `line` is played, if it would lose something for good.
fn doubt(opened: &OpenGame, line: &str) -> Option<String> {
    let (game, prompt) = (&opened.game, opened.game.prompt()?);
    match interpret(&prompt, line).ok().filter(|_| !opened.is_saved())? {
        Meaning::Order(Order::Choice(index))
            if prompt.kind == Kind::Hall
                && prompt.choices[index].key.as_deref() == Some("quit") =>
        {
            Some("Give up this run? To keep it for later, /save first.".into())
        }
        Meaning::Order(Order::Board(command @ BoardCommand::Restart)) if game.offers(command) => {
            let moves = game.position().map(|now| now.moves).filter(|moves| *moves > 0)?;
            Some(format!("Start over, and lose your {}?", count(moves, "move")))
        }
        _ => None,
    }
}

impl Session {
    /// What the player does at the game's prompt, once they are sure of it.
    pub(super) fn listen(&mut self, opened: &OpenGame) -> FrontResult<Input> {
        let input = self.front.input(&opened.game)?;
        let question = match &input {
            Input::Line(line) if self.front.is_interactive() => doubt(opened, line),
            _ => None,
        };
        let is_sure = question.map_or(Ok(true), |question| self.front.confirm(&question))?;
        Ok(if is_sure { input } else { Input::Again })
    }

    /// The game as it was before its losing move, if the board allows that and the player wants it.
    pub(super) fn offer_undo(&mut self, opened: &mut OpenGame) -> FrontResult<Option<OpenGame>> {
        let Some(earlier) = opened.game.before_losing().filter(|_| self.front.is_interactive())
        else {
            return Ok(None);
        };
        // Show the final position, but hold back the verdict and the score until the player
        // answers.
        let events = &mut opened.turn.events;
        let is_position = |event: &Event| {
            matches!(event, Event::View { .. } | Event::Description(_) | Event::Depiction(_))
        };
        let seen = events.iter().rposition(is_position).map_or(0, |at| at + 1);
        self.present(events.drain(..seen).as_slice())?;
        let menu = Menu {
            title: "Game over?".into(),
            color: opened.game.definition().info.color,
            text: lines("A dead end. Take back your last move, or finish here?"),
            items: vec![Item::word("undo", "Undo"), Item::word("finish", "Finish")],
            default: Some(0),
            ..Menu::default()
        };
        if self.front.after_game(&menu)? != Some(Pick::Item(0, None)) {
            return Ok(None);
        }
        match self.open(opened.game.engine(), earlier, Source::New) {
            Ok(reopened) => Ok(Some(reopened)),
            Err(why) => self.refuse(why).map(|()| None),
        }
    }
}
