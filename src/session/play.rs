//! Plays one game from its first prompt to its score, carrying out what the engine requests.

use std::rc::Rc;

use super::Session;
use super::front::FrontResult;
use super::result::comparison;
use crate::engine::{Engine, Game, SessionRequest, Setup, Turn};
use crate::model::event::{Cause, Ending, Event, Fact, Tone};
use crate::model::id::PackId;
use crate::model::save::{About, Save};
use crate::model::shell;
use crate::model::wording::Phrase;
use crate::script::{Hall, is_daily};
use crate::store::saves::Autosave;

/// A game that has been opened, and whose first turn is still to be shown.
pub struct OpenGame {
    pub game: Game,
    pub turn: Turn,
    /// What bringing a save up to date has said. It is shown first, and is no part of a recording.
    pub preface: Vec<Event>,
    start: Save,
    /// The autosave that it came from, which it goes on writing to.
    autosave: Option<Autosave>,
    /// The turn at which it was last loaded from, or saved under, a name.
    saved_at: Option<u32>,
    /// The turn past which the player's file must hear that the run has gone on.
    watched_from: Option<u32>,
}

impl OpenGame {
    /// Whether a save with a name has the game just as it is now.
    pub(super) fn is_saved(&self) -> bool {
        self.saved_at == Some(self.game.about().turns)
    }

    /// Goes on as `game`, which is this one opened again.
    pub(super) fn replace(&mut self, game: Game, turn: Turn) {
        (self.game, self.turn) = (game, turn);
        self.autosave.iter().for_each(Autosave::change_game);
    }
}

pub enum Source {
    New,
    NamedSave,
    Autosave(Autosave),
}

enum Next {
    Game(Box<OpenGame>),
    Leave,
}

impl Session {
    pub(super) fn open(
        &mut self,
        engine: &Rc<Engine>,
        mut start: Save,
        source: Source,
    ) -> Result<OpenGame, String> {
        start.about.dev |= self.dev.is_some();
        self.watch(engine, &start.about);
        let setup = Setup { screen: self.front.screen(), ..Setup::default() };
        let (game, mut turn) = Game::open(engine, start.clone(), setup)?;
        let now = Some(game.about().turns);
        let (saved_at, watched_from, autosave) = match source {
            Source::New => (None, now.filter(|_| game.daily().is_some()), None),
            Source::NamedSave => (now, now, None),
            Source::Autosave(autosave) => (None, now, Some(autosave)),
        };
        if watched_from.is_some() || game.about().locked || game.about().dev {
            turn.events.splice(0..0, self.standing(&game));
        }
        Ok(OpenGame { game, turn, preface: Vec::new(), start, autosave, saved_at, watched_from })
    }

    /// Plays `opened`, and whatever the player loads or restarts in its place. Gives the game left.
    pub fn play(&mut self, mut opened: OpenGame) -> FrontResult<Game> {
        loop {
            let next = self.play_one(&mut opened);
            self.write_recording()?;
            match next? {
                Next::Game(next) => {
                    opened = OpenGame { autosave: next.autosave.or(opened.autosave), ..*next }
                }
                Next::Leave => return Ok(opened.game),
            }
        }
    }

    fn play_one(&mut self, opened: &mut OpenGame) -> FrontResult<Next> {
        let OpenGame { game, preface, start, autosave, .. } = opened;
        autosave.iter().for_each(Autosave::change_game);
        if let Some(recorder) = &mut self.recorder {
            recorder.begin(start.clone(), game.engine());
        }
        let (title, About { variant, seed, .. }) = (&game.definition().info.title, game.about());
        let heading = Event::Notice(Tone::Heading, format!("{title} ({variant}), seed {seed}"));
        let heading = Some(heading).filter(|_| !self.front.is_remote());
        let music = Event::Music(game.innermost().info.music.clone());
        preface.splice(0..0, heading.into_iter().chain([music]));

        let mut changed = true;
        loop {
            if changed {
                self.keep(opened)?;
                opened.turn.events.splice(0..0, opened.preface.drain(..));
            }
            self.front.follow(&opened.game);
            if let Some(ending) = opened.game.ending().cloned() {
                return match self.offer_undo(opened)? {
                    Some(earlier) => Ok(Next::Game(Box::new(earlier))),
                    None => self.conclude(opened, ending).map(|()| Next::Leave),
                };
            }
            if let Some(request) = opened.turn.request.take() {
                if let Some(next) = self.carry_out(request, opened)? {
                    return Ok(next);
                }
                opened.game.resize(self.front.screen());
                opened.turn = opened.game.turn();
            }
            if self.dev.is_some() {
                self.play_a_turn_in_dev(opened)?;
            } else {
                self.front.present(&opened.turn.events)?;
                let input = self.listen(opened)?;
                opened.game.resize(self.front.screen());
                opened.turn = input.give_to(&mut opened.game);
            }
            changed = opened.turn.taken.is_some();
        }
    }

    /// Puts a turn on disk before it is shown, so that the player never sees what could be lost.
    fn keep(&mut self, opened: &mut OpenGame) -> FrontResult<()> {
        const FAILED: &str = "this game is not being saved automatically";
        let OpenGame { game, turn, autosave, watched_from, .. } = opened;
        if let Some(recorder) = &mut self.recorder {
            recorder.note(game, turn);
        }
        turn.events.splice(0..0, game.engine().news());
        if game.ending().is_some() {
            return Ok(());
        }
        // The autosave comes first: a kill between the two must not make `continue` a step back.
        let is_autosaved = self.front.is_interactive();
        if is_autosaved && autosave.is_none() {
            *autosave = self.survive(FAILED, Autosave::claim(&self.home))?;
        }
        if let Some(autosave) = autosave.as_ref().filter(|_| is_autosaved) {
            self.survive(FAILED, game.lend_save(|save| autosave.write(save)))?;
        }
        if watched_from.take_if(|from| game.about().turns > *from).is_some() && !game.about().dev {
            turn.events.splice(0..0, self.note_progress(game));
        }
        if is_autosaved { self.write_recording() } else { Ok(()) }
    }

    fn write_recording(&mut self) -> FrontResult<()> {
        let written = self.recorder.as_ref().map_or(Ok(()), super::Recorder::write);
        self.survive("the recording is not being kept", written).map(drop)
    }

    fn carry_out(
        &mut self,
        request: SessionRequest,
        opened: &mut OpenGame,
    ) -> FrontResult<Option<Next>> {
        let game = &opened.game;
        let next = match request {
            SessionRequest::Save(name) => {
                if self.save(game, name)? {
                    let now = Some(game.about().turns);
                    (opened.saved_at, opened.watched_from) = (now, now);
                }
                return Ok(None);
            }
            SessionRequest::Settings => return self.edit_settings().map(|()| None),
            SessionRequest::Lobby if self.front.has_lobby() => return Ok(Some(Next::Leave)),
            SessionRequest::Lobby => Err("there is no lobby here; /quit ends the game.".into()),
            SessionRequest::Load(name) => match self.choose_save(name, None)? {
                Some(file) => self.open_save(file),
                None => return Ok(None),
            },
            SessionRequest::Restart
                if self.front.confirm("Give up this game and start another?")? =>
            {
                self.restart(game)
            }
            SessionRequest::Restart => return Ok(None),
        };
        match next {
            Ok(next) => Ok(Some(Next::Game(Box::new(next)))),
            Err(why) => self.refuse(why).map(|()| None),
        }
    }

    /// The score is stored before anything is shown, since showing can fail.
    fn conclude(&mut self, opened: &mut OpenGame, ending: Ending) -> FrontResult<()> {
        // To save and then quit is only to leave.
        let is_put_aside = ending.cause == Some(Cause::Quit) && opened.is_saved();
        let OpenGame { game, turn, autosave, .. } = opened;
        // A game stopped by a fault can go on once its pack is mended, and a board that was left
        // by a slip of the mouse is still there. Only in a hall is quitting a loss.
        let can_go_on = match ending.cause {
            Some(Cause::Fault) => true,
            Some(Cause::Quit) => !game.is_hall() && ending.moves > 0,
            _ => false,
        };
        let is_compared = self.front.is_interactive() && !game.is_hall();
        let best = is_compared.then(|| self.best_at(game));
        let (ranked, mut remarks) = if can_go_on || is_put_aside {
            (false, Vec::new())
        } else {
            self.settle(game, &ending)
        };
        let ending = Ending { ranked, ..ending };
        let compared = best.and_then(|best| comparison(&ending, best, game.definition().info.rank));
        remarks.splice(0..0, compared.map(Event::notice));
        match game.definition().hall() {
            Some(_) if ending.cause == Some(Cause::Fault) => {
                remarks.push(self.keep_unscored(game, autosave))
            }
            Some(hall) if !self.front.is_remote() => {
                remarks.push(Event::notice(self.how_to_repeat(game, hall)))
            }
            _ => {}
        }
        let is_invited = self.front.has_lobby() && !self.front.is_remote();
        if game.definition().is_classic() && is_invited && ending.moves > 0 {
            remarks.extend(self.engine.invitations().into_iter().map(|(other, line)| {
                let command = shell::command(["play".into(), other.into()]);
                Event::Notice(Tone::Heading, format!("Try {line} ({command})"))
            }));
        }
        if !can_go_on && let Some(Err(error)) = autosave.take().map(Autosave::discard) {
            remarks.push(Event::warning(error));
        }
        // Nothing may follow the end.
        let mut events = std::mem::take(&mut turn.events);
        events.pop();
        // What a board awards at its end must not come between the score and its rank.
        let is_award = |event: &&Event| matches!(event, Event::Fact(Fact::Award { .. }, _));
        let awards =
            events.split_off(events.len() - events.iter().rev().take_while(is_award).count());
        events.extend(remarks.into_iter().chain(awards).chain([Event::End(ending)]));
        self.present(&events)
    }

    /// Keeps a run that is won but has no score, even through a pipe. Loading it asks for one again.
    fn keep_unscored(&self, game: &Game, autosave: &mut Option<Autosave>) -> Event {
        let slot = autosave.take().map_or_else(|| Autosave::claim(&self.home), Ok);
        let kept = slot.and_then(|slot| slot.write(&game.save()).map(|()| slot.name().to_owned()));
        match kept {
            Ok(name) => Event::Notice(
                Tone::Warning,
                format!(
                    "The run is kept as \"{name}\". Load it for your score, once the pack is mended."
                ),
            ),
            Err(error) => Event::warning(format!("the run was not kept: {error:#}")),
        }
    }

    fn how_to_repeat(&self, game: &Game, hall: &Hall) -> String {
        let (def, id) = (game.definition(), game.variant().unwrap_or_default());
        let usual = def.info.default_variant.map(|index| &def.info.variants[index]);
        let played = def.info.variants.iter().find(|variant| variant.id == id);
        // Tomorrow's daily is another game, but today's may be the usual variant with today's seed.
        let is_usual = usual.zip(played).is_some_and(|(usual, played)| {
            usual.id == played.id
                || (is_daily(&played.data) && hall.terms(&played.data) == hall.terms(&usual.data))
        });
        let mut flags = vec!["--seed".into(), game.about().seed.to_string()];
        // Any other daily takes no seed, and can be repeated only today.
        if !is_usual && game.daily().is_some() {
            flags.clear();
        }
        flags.extend(
            ["--variant".into(), id].into_iter().filter(|_| !is_usual || game.about().locked),
        );
        if let Some(mods) = game.about().mods.as_ref().filter(|_| self.search.only.is_none()) {
            flags.push(format!(
                "--mods={}",
                mods.iter().map(PackId::as_str).collect::<Vec<_>>().join(",")
            ));
        }
        flags.extend(self.pack_flags.clone());
        let name = Some(def.name().into()).filter(|_| !def.is_classic());
        let command = shell::command(["play".into()].into_iter().chain(name).chain(flags.clone()));
        hall.wording.fill(Phrase::Again, &[&command, &shell::words(flags)])
    }
}
