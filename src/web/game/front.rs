//! The front that a session sees when its player is in a browser.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use serde_json::{Value, json};

use super::desk::Desk;
use super::{entries, wire};
use crate::engine::{BoardCommand, Game};
use crate::model::board::{Gesture, Screen};
use crate::model::event::{Event, Tone};
use crate::model::prompt::{Choice, Kind, Prompt};
use crate::model::style::{Line, plain};
use crate::session::front::{Closed, Front, FrontResult, Input, Item, Kept, Menu, Pick, Settings};
use crate::session::person::Person;
use crate::ui::line::fold_steps;

const COMMANDS: [(BoardCommand, &str); 5] = [
    (BoardCommand::Undo, "/undo"),
    (BoardCommand::Redo, "/redo"),
    (BoardCommand::Restart, "/restart"),
    (BoardCommand::Hint, "/hint"),
    (BoardCommand::Next, "/next"),
];

pub struct Browser {
    desk: Rc<RefCell<Desk>>,
    /// The name of the one game that this page shows.
    game: String,
    person: Person,
    /// What belongs to the board in play, whatever its position.
    board: Value,
    /// Whether this turn has drawn a board. A board that has just ended in a hall is shown once more.
    has_drawn: bool,
}

fn text_of(lines: &[Line]) -> String {
    lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join("\n")
}

/// A line as the transcript quotes it: an option by its label.
fn answer(prompt: &Prompt, line: &str) -> Option<Value> {
    let text = prompt.find(line.trim()).map_or(line, |index| &prompt.choices[index].label);
    let is_quoted = !matches!(prompt.kind, Kind::Board | Kind::Pause) && !line.starts_with('/');
    is_quoted.then(|| json!({ "kind": "answer", "question": prompt.text, "text": text }))
}

impl Browser {
    pub fn new(desk: Rc<RefCell<Desk>>, game: &str) -> Self {
        Self {
            desk,
            game: game.into(),
            person: Person::default(),
            board: Value::Null,
            has_drawn: false,
        }
    }

    /// Asks a question of the host's own until `read` takes the answer.
    fn insist<T>(
        &mut self,
        prompt: &Prompt,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> FrontResult<T> {
        loop {
            self.desk.borrow_mut().table.interrupt(wire::prompt(prompt, true));
            let input = self.desk.borrow_mut().wait_for_move()?;
            if let Input::Line(line) = input {
                match read(line.trim()) {
                    Ok(answer) => return Ok(answer),
                    Err(why) => self.present(&[Event::Rejected(why)])?,
                }
            }
        }
    }
}

impl Front for Browser {
    fn follow(&mut self, game: &Game) {
        self.desk.borrow_mut().table.follow(game);
        let def = game.innermost();
        let Some(board) = def.board().filter(|_| game.prompt().is_some()) else { return };
        let commands = COMMANDS.iter().filter(|(command, _)| game.offers(*command));
        self.board = json!({
            "title": def.info.title,
            "number": game.board_number(),
            "takesGestures": board.gesture.is_some(),
            "commands": commands.map(|(_, line)| line).collect::<Vec<_>>(),
            "seconds": game.spend(0) / 1_000,
        });
    }

    fn note_kept(&mut self, game: &Game, kept: Kept) {
        self.desk.borrow_mut().table.note_kept(game, kept);
    }

    fn opens_elsewhere(&mut self, game: &str, save: &str) -> bool {
        if game != self.game {
            self.desk.borrow_mut().table.elsewhere = json!({ "game": game, "save": save });
        }
        game != self.game
    }

    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        let Desk { table, is_resuming, .. } = &mut *self.desk.borrow_mut();
        for event in fold_steps(events) {
            match &event {
                Event::Depiction(depiction) => {
                    (table.board, self.has_drawn) = (wire::board(&self.board, depiction), true);
                }
                Event::End(ending) => table.end(ending),
                Event::Music(_) | Event::Text { .. } | Event::Fact(..) if *is_resuming => {}
                Event::Music(tune) => table.set_music(tune.as_ref().map(wire::tune).into()),
                Event::Notice(tone, _) if *is_resuming && *tone != Tone::Warning => {}
                event => entries::of(event).into_iter().for_each(|entry| table.add(entry)),
            }
        }
        Ok(())
    }

    fn input(&mut self, game: &Game) -> FrontResult<Input> {
        let asked = game.prompt().ok_or(Closed)?;
        if let Some(input) = self.person.carry_on(&asked) {
            return Ok(input);
        }
        // A terminal shows a hall's actions by their words, but buttons can keep their numbers.
        let seen = if asked.kind == Kind::Hall { asked.clone() } else { Person::sees(&asked) };
        let (desk, began) = (&mut *self.desk.borrow_mut(), Instant::now());
        if !std::mem::take(&mut self.has_drawn) {
            desk.table.board = Value::Null;
        }
        desk.table.ask(game, wire::prompt(&seen, false));
        let input = desk.wait_for_move();
        self.board["seconds"] = (game.spend(began.elapsed().as_millis() as u64) / 1_000).into();
        let line = match input? {
            Input::Line(line) => line,
            Input::Gesture(key @ Gesture::Key(_)) if !game.heeds(&key) => {
                desk.table.is_key_unheeded = true;
                return Ok(Input::Again);
            }
            other => return Ok(other),
        };
        answer(&seen, &line).into_iter().for_each(|entry| desk.table.add(entry));
        Ok(self.person.means(&asked, &seen, line))
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        self.tell(Tone::Page, &format!("{title}\n{}", text_of(lines)))
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        let choice = |item: &Item| Choice {
            input: item.key.clone().unwrap_or_else(|| item.word.clone()),
            label: item.label.clone(),
            key: None,
            disabled: false,
        };
        let text = if menu.text.is_empty() { menu.title.clone() } else { text_of(&menu.text) };
        let prompt = Prompt::new(Kind::Choose, text, menu.items.iter().map(choice).collect());
        self.insist(&prompt, |line| menu.read(line)).map(Some)
    }

    fn ask(&mut self, question: &str) -> FrontResult<Option<String>> {
        self.insist(&Prompt::new(Kind::Ask, question, Vec::new()), |line| Ok(Some(line.into())))
    }

    fn confirm(&mut self, question: &str) -> FrontResult<bool> {
        let prompt = Prompt::confirm(question);
        self.insist(&prompt, |line| Ok(prompt.accept(line)? == Some(0)))
    }

    /// The page keeps its own settings, and the host's config is not a visitor's to change.
    fn adjust(&mut self, _: Settings) -> FrontResult<Option<Settings>> {
        self.desk.borrow_mut().table.add(json!({ "kind": "settings" }));
        Ok(None)
    }

    fn screen(&self) -> Screen {
        self.desk.borrow().screen.clone()
    }

    fn is_interactive(&self) -> bool {
        true
    }

    fn is_remote(&self) -> bool {
        true
    }
}
