//! The game in play, and the requests about it.
//!
//! For a visitor all of this is only a copy of what is on disk: in the game's autosave, and in its
//! transcript. So the game is closed whenever a request is about something else.

use std::rc::Rc;

use super::open_game::{OpenGame, Opening};
use super::play::{self, Outcome};
use super::request::{Ask, Input, Request};
use super::sitting::{Sitting, in_words};
use super::transcript::Transcript;
use super::view::{Dialog, Entry, Play, Reply, View};
use super::{autosaving, dev, opening, person, play_view, resuming, saves, turns};
use crate::model::event::Event;
use crate::model::name::is_same_player;
use crate::model::prompt::{Kind, Prompt};
use crate::model::words::say;
use crate::store::transcripts::TranscriptFile;

type Answer = Result<Reply, String>;

#[derive(Default)]
pub struct Current {
    opened: Option<OpenGame>,
    /// Counts the games that have been opened, so that a late request can't reach a later game.
    opening: u32,
    held: Option<Held>,
}

/// A visitor's transcript, with its file locked against other processes.
struct Held {
    game: String,
    file: TranscriptFile,
    transcript: Transcript,
    /// How many of the sitting's events are in the transcript already.
    noted: usize,
}

/// A line as the transcript quotes it: an option by its label.
fn quoted(prompt: &Prompt, input: &Input) -> Option<Entry> {
    let Input::Line(line) = input else { return None };
    if let Some(label) = prompt.label.clone().filter(|_| !line.starts_with('/')) {
        return Some(Entry::Answer { question: String::new(), text: label });
    }
    let text = prompt.find(line.trim()).map_or(line, |index| &prompt.choices[index].label);
    let is_quoted = !matches!(prompt.kind, Kind::Board | Kind::Pause) && !line.starts_with('/');
    is_quoted.then(|| Entry::Answer { question: prompt.text.clone(), text: text.clone() })
}

impl Current {
    /// Called first for every request. It adds `milliseconds` to the clock of a board in play.
    pub fn begin_request(&mut self, sitting: &Sitting, milliseconds: u64) {
        self.held.iter_mut().for_each(|held| held.noted = 0);
        if let Some(opened) = self.opened.as_mut().filter(|_| milliseconds > 0) {
            // A terminal asks every second, so there the clock waits to be saved with the next move.
            opened.is_ahead_of_autosave |= opened.game.spend(milliseconds) && sitting.is_visitor();
            self.held.iter_mut().for_each(|held| held.transcript.set_clock(opened.game.clock()));
        }
    }

    /// Stores whatever is not yet on disk.
    pub fn keep(&mut self, sitting: &mut Sitting) {
        self.opened.iter_mut().for_each(|opened| autosaving::keep(sitting, opened));
        self.store(sitting);
    }

    /// Closes the game, which stays in its autosave.
    pub fn close(&mut self, sitting: &mut Sitting) {
        if let Some(opened) = &mut self.opened {
            let is_timed = opened.game.prompt().is_some_and(|prompt| prompt.kind == Kind::Board);
            opened.is_ahead_of_autosave |=
                is_timed && opened.autosave.is_some() && !sitting.is_visitor();
            autosaving::keep(sitting, opened);
            if opened.over.is_none() {
                turns::write_recording(sitting);
            }
            self.store(sitting);
        }
        (self.opened, self.held) = (None, None);
    }

    /// Readies `sitting` for a request that is not about the game in play: a visitor's game is
    /// closed, and with `--dev` the packs are reread if no game is under way.
    pub fn outside_play<'a>(&mut self, sitting: &'a mut Sitting) -> &'a mut Sitting {
        if sitting.is_visitor() {
            self.close(sitting);
        } else if self.opened.as_ref().is_none_or(|opened| opened.over.is_some()) {
            dev::reread_in_lobby(sitting, false);
        }
        sitting
    }

    /// Writes a visitor's transcript.
    fn store(&mut self, sitting: &mut Sitting) {
        let Some((Held { file, transcript, .. }, opened)) =
            self.held.as_mut().zip(self.opened.as_ref())
        else {
            return;
        };
        resuming::remember(opened, transcript);
        if let Err(why) = file.write(transcript) {
            sitting
                .show([Event::ForOwner(format!("a visitor's transcript was not kept: {why:#}"))]);
        }
    }

    /// Locks and reads the transcript of `game`. Any other game is closed first.
    fn hold(&mut self, sitting: &mut Sitting, game: &str) -> Result<&mut Transcript, String> {
        let held = match self.held.take_if(|held| held.game == game) {
            Some(held) => held,
            None => {
                self.close(sitting);
                let file = TranscriptFile::hold(&sitting.home, game).map_err(in_words)?;
                let transcript: Transcript = file.read().unwrap_or_default();
                self.opening = transcript.opening;
                Held { game: game.into(), file, transcript, noted: sitting.events.len() }
            }
        };
        Ok(&mut self.held.insert(held).transcript)
    }

    /// Reopens a visitor's own run of `game` from disk, if they have one. If not, no file is made.
    fn reopen(&mut self, sitting: &mut Sitting, game: &str) -> Result<(), String> {
        if !sitting.is_visitor() {
            self.opened.iter().for_each(|opened| opened.game.definition().info.language.speak());
            return Ok(());
        }
        let game = sitting.game(game)?;
        let (name, asker) = (game.name(), sitting.player(&game));
        let is_there = self.held.as_ref().is_some_and(|held| held.game == name)
            || TranscriptFile::exists(&sitting.home, name);
        let offer = sitting.offer.clone();
        // The variant must be on offer too, or a practice's transcript would show a test's answers.
        let is_own = |it: &Transcript| {
            it.player
                .as_ref()
                .is_none_or(|player| is_same_player(player, &asker) && offer.has_table(it.table()))
        };
        if !is_there || !is_own(self.hold(sitting, name)?) {
            self.close(sitting);
        } else if let (None, Some(held)) = (&self.opened, &self.held) {
            self.opened = resuming::resume(sitting, &held.transcript)?;
            self.view(sitting, None);
        }
        Ok(())
    }

    /// Whether `request` has been carried out already, and only its reply was lost.
    fn is_repeat(&self, request: &Request) -> bool {
        self.held.as_ref().zip(request.id.as_ref()).is_some_and(|(Held { transcript, .. }, id)| {
            transcript.begun_by == *id || transcript.last_request.as_ref() == Some(id)
        })
    }

    /// The game as it stands. A visitor's transcript takes in all that has happened so far.
    fn view(&mut self, sitting: &Sitting, seen: Option<u32>) -> Option<Play> {
        let live = self.opened.as_ref().map(|opened| play_view::of(sitting, opened, self.opening));
        let Some(Held { game, transcript, noted, .. }) = &mut self.held else { return live };
        let mut play = live.or_else(|| transcript.result(game))?;
        transcript.note(&sitting.events[*noted..], &play, &sitting.links);
        *noted = sitting.events.len();
        transcript.fill_in(&mut play, seen);
        Some(play)
    }

    /// Stores whatever is not yet on disk, and replies with the view. `mark` may set flags on it.
    fn reply(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        mark: impl FnOnce(&mut Play),
    ) -> Reply {
        self.opened.iter_mut().for_each(|opened| autosaving::keep(sitting, opened));
        let Some(mut play) = self.view(sitting, request.seen) else { return View::Away.into() };
        self.store(sitting);
        mark(&mut play);
        View::Play(play.into()).into()
    }

    /// Makes `next` the game in play, and replies with its first turn.
    pub fn begin(&mut self, sitting: &mut Sitting, request: &Request, next: Opening) -> Answer {
        self.close(sitting);
        if sitting.is_visitor() {
            let transcript = self.hold(sitting, &next.opened.game.about().game)?;
            *transcript = transcript.next();
            transcript.begun_by = request.id.clone().unwrap_or_default();
        }
        self.opening += 1;
        self.opened = Some(turns::begin(sitting, next));
        Ok(self.reply(sitting, request, |_| {}))
    }

    /// The reply to a request to open a game of `game`, if it has been carried out already.
    fn repeat_opening(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        game: &str,
    ) -> Option<Reply> {
        if sitting.is_visitor() && TranscriptFile::exists(&sitting.home, game) {
            self.hold(sitting, game).ok()?;
        }
        self.is_repeat(request).then(|| self.show(sitting, request, game).ok())?
    }

    pub fn start(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        game: &str,
        variant: Option<&str>,
        even_if_locked: bool,
    ) -> Answer {
        let game = self.outside_play(sitting).game(game)?;
        if let Some(reply) = self.repeat_opening(sitting, request, game.name()) {
            return Ok(reply);
        } else if sitting.is_visitor() && sitting.name.is_none() {
            return Err(say!("name-needed"));
        }
        let next = opening::start(sitting, &game, variant, even_if_locked)?;
        self.begin(sitting, request, next)
    }

    pub fn load(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        name: &str,
        with_its_packs: bool,
    ) -> Answer {
        let (name, save) = saves::read(self.outside_play(sitting), name)?;
        if let Some(reply) = self.repeat_opening(sitting, request, &save.about.game) {
            return Ok(reply);
        } else if self.held.as_ref().is_some_and(|held| held.transcript.is_of(&name, &save.about)) {
            // To continue the game that is on the page is only to look at it again.
            self.reopen(sitting, &save.about.game)?;
            return Ok(self.reply(sitting, request, |play| play.stale = true));
        }
        let mut next = opening::load(sitting, &name, save)
            .map_err(|why| if with_its_packs { say!("save-wont-open", why = why) } else { why })?;
        let game = &next.opened.game;
        if with_its_packs && !Rc::ptr_eq(&sitting.engine, game.engine()) {
            (sitting.engine, sitting.mods) = (game.engine().clone(), game.about().mods.clone());
        }
        if let Some(left) = self.opened.as_mut().filter(|left| left.over.is_none()) {
            play::leave_for_another(sitting, left, &mut next);
        }
        self.begin(sitting, request, next)
    }

    pub fn again(&mut self, sitting: &mut Sitting, request: &Request) -> Answer {
        let Some(ended) = &self.opened else { return Ok(View::Away.into()) };
        let next = opening::restart(sitting, &ended.game)?;
        self.begin(sitting, request, next)
    }

    pub fn show(&mut self, sitting: &mut Sitting, request: &Request, game: &str) -> Answer {
        self.reopen(sitting, game)?;
        self.opened.iter().for_each(|opened| play::show_again(sitting, opened));
        Ok(self.reply(sitting, request, |_| {}))
    }

    pub fn play(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        game: &str,
        turn: &str,
        input: Input,
    ) -> Answer {
        self.reopen(sitting, game)?;
        let (is_repeat, opening) = (self.is_repeat(request), self.opening);
        let is_due =
            |it: &&mut OpenGame| it.over.is_none() && play_view::turn_id(it, opening) == turn;
        let Some(opened) = self.opened.as_mut().filter(is_due).filter(|_| !is_repeat) else {
            return Ok(self.reply(sitting, request, |play| play.stale = !is_repeat));
        };
        let asked = opened.game.prompt().filter(|_| sitting.is_visitor());
        let answer = asked.and_then(|it| quoted(&person::sees(&it, true), &input));
        let outcome = play::play(sitting, opened, input, request)?;
        self.reply_to(sitting, request, outcome, answer)
    }

    pub fn save(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        game: &str,
        opening: u32,
        name: &str,
    ) -> Answer {
        self.reopen(sitting, game)?;
        if self.is_repeat(request) {
            return Ok(self.reply(sitting, request, |_| {}));
        }
        let opened =
            self.opened.as_mut().filter(|it| it.game.prompt().is_some() && opening == self.opening);
        let opened = opened.ok_or_else(|| say!("save-too-late"))?;
        let outcome = match saves::write(sitting, opened, name, request.sure)? {
            Some(text) => {
                let then = Ask::Save { game: game.into(), opening, save: name.into() };
                Outcome::Asks(Dialog::Question { text, then })
            }
            None => {
                play::show_again(sitting, opened);
                Outcome::Played
            }
        };
        self.reply_to(sitting, request, outcome, None)
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn opened(&mut self) -> Option<&mut OpenGame> {
        self.opened.as_mut()
    }

    /// Gives the game `line` as it is, whatever a person would have been asked first.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn play_exactly(&mut self, sitting: &mut Sitting, line: String) -> Answer {
        let Some(opened) = self.opened.as_mut().filter(|it| it.over.is_none()) else {
            return Ok(View::Away.into());
        };
        let answer = opened.game.prompt().and_then(|it| quoted(&it, &Input::Line(line.clone())));
        let turn = opened.game.send(&line);
        turns::keep_and_show(sitting, opened, turn, false);
        let look = Request::new(Ask::Games, None, sitting.screen.clone());
        self.reply_to(sitting, &look, Outcome::Played, answer)
    }

    /// Carries out `outcome`, and replies. `answer` is how the transcript quotes the input.
    fn reply_to(
        &mut self,
        sitting: &mut Sitting,
        request: &Request,
        outcome: Outcome,
        answer: Option<Entry>,
    ) -> Answer {
        let dialog = match outcome {
            Outcome::Replaced(next) => return self.begin(sitting, request, *next),
            Outcome::Save(name) => {
                let game = self.opened.as_ref().map(|opened| opened.game.about().game.clone());
                return self.save(sitting, request, &game.unwrap_or_default(), self.opening, &name);
            }
            Outcome::Left => {
                self.close(sitting);
                return Ok(View::Away.into());
            }
            Outcome::Unheeded => {
                return Ok(self.reply(sitting, request, |play| play.unheeded = true));
            }
            Outcome::Asks(dialog) => {
                return Ok(Reply { dialog: Some(dialog), ..self.reply(sitting, request, |_| {}) });
            }
            Outcome::Played => None,
            Outcome::PlayedThen(dialog) => Some(dialog),
        };
        if let Some(Held { transcript, .. }) = &mut self.held {
            transcript.last_request.clone_from(&request.id);
            transcript.begin_turn();
            answer.into_iter().for_each(|entry| transcript.add(entry));
        }
        Ok(Reply { dialog, ..self.reply(sitting, request, |_| {}) })
    }
}
