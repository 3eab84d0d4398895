//! Asking a person before a slip of the finger costs them a game. A program is never asked.

use super::Session;
use super::front::{FrontResult, Input, Item, Menu, Pick};
use super::open_game::{OpenGame, Source};
use crate::engine::{BoardCommand, Game, Meaning, Order, interpret};
use crate::model::event::Event;
use crate::model::prompt::Kind;
use crate::model::style::lines;
use crate::model::text::count;

const DAY_IS_LOST: &str = "Today's ranking is then gone: only the first attempt counts.";

impl Session {
    /// What the player does at the game's prompt, once they are sure of it.
    pub(super) fn listen(&mut self, opened: &mut OpenGame) -> FrontResult<Input> {
        if std::mem::take(&mut opened.has_taken_a_slot) {
            self.offer_to_make_room(&opened.game)?;
        }
        let input = self.front.input(&opened.game)?;
        let question = match &input {
            Input::Line(line) if self.front.is_interactive() => self.doubt(opened, line),
            _ => None,
        };
        let is_sure = question.map_or(Ok(true), |question| self.front.confirm(&question))?;
        Ok(if is_sure { input } else { Input::Again })
    }

    /// What to ask before `line` is played, if it would lose something for good.
    fn doubt(&mut self, opened: &OpenGame, line: &str) -> Option<String> {
        let (game, prompt) = (&opened.game, opened.game.prompt()?);
        let Ok(Meaning::Order(order)) = interpret(&prompt, line) else { return None };
        match order {
            Order::Quit if game.is_in_a_challenge() => Some(format!(
                "Walk away from {}? You give up whatever is at stake in it.",
                game.innermost().info.title
            )),
            Order::Quit | Order::QuitAll => self.doubt_of_quitting(opened, false),
            Order::Choice(index) if prompt.kind == Kind::Hall => {
                let is_quit = prompt.choices[index].key.as_deref() == Some("quit");
                is_quit.then(|| self.doubt_of_quitting(opened, true))?
            }
            Order::Board(command) if game.offers(command) => self.doubt_on_a_board(opened, command),
            _ => None,
        }
    }

    /// A menu's line is easy to hit by mistake, so it is doubted even before the first move.
    fn doubt_of_quitting(&mut self, opened: &OpenGame, is_on_the_menu: bool) -> Option<String> {
        let game = &opened.game;
        let is_board = game.definition().board().is_some();
        // A board that has had a move waits in its autosave.
        if opened.is_saved() || is_board && game.position().is_some_and(|now| now.moves > 0) {
            None
        } else if self.is_the_days_attempt(game) {
            Some(format!("Give up this run? {DAY_IS_LOST}"))
        } else {
            let question = "Give up this run? It is lost, unless you save it first.";
            (is_on_the_menu || !is_board && game.about().turns > 0).then(|| question.into())
        }
    }

    fn doubt_on_a_board(&mut self, opened: &OpenGame, command: BoardCommand) -> Option<String> {
        let game = &opened.game;
        let (is_challenge, (has_had_a_hint, _)) = (game.is_in_a_challenge(), game.aids_used());
        match command {
            BoardCommand::Undo | BoardCommand::Redo => None,
            BoardCommand::Hint | BoardCommand::Next if is_challenge => (!has_had_a_hint)
                .then(|| "Take a hint? In a challenge, that can cost you the prize.".into()),
            BoardCommand::Hint | BoardCommand::Next => {
                self.is_the_days_attempt(game).then(|| format!("Take a hint? {DAY_IS_LOST}"))
            }
            BoardCommand::Restart if !is_challenge && self.is_the_days_attempt(game) => {
                Some(format!("Start over? {DAY_IS_LOST}"))
            }
            BoardCommand::Restart => {
                let moves = game.position()?.moves;
                (moves > 0 && !opened.is_saved())
                    .then(|| format!("Start over, and lose your {}?", count(moves, "move")))
            }
        }
    }

    /// Asks before a hall or a story is started again.
    pub(super) fn is_sure_of_restarting(&mut self, game: &Game) -> FrontResult<bool> {
        let mut question = String::from("Give up this game and start another?");
        if self.front.is_interactive() && game.about().turns > 0 && self.is_the_days_attempt(game) {
            question = format!("{question} {DAY_IS_LOST}");
        }
        self.front.confirm(&question)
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
            Ok(reopened) => Ok(Some(OpenGame { autosave: opened.autosave.take(), ..reopened })),
            Err(why) => self.refuse(why).map(|()| None),
        }
    }
}
