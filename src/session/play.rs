//! Plays one game from its first prompt to its end, carrying out what the engine requests.

use super::Session;
use super::front::FrontResult;
use super::open_game::OpenGame;
use super::recorder::Recorder;
use crate::engine::{Game, SessionRequest};
use crate::model::event::{Event, Tone};
use crate::model::save::About;
use crate::store::saves::Autosave;

enum Next {
    Game(Box<OpenGame>),
    Leave,
}

impl Session {
    /// Plays `opened`, and whatever the player loads or restarts in its place. Gives the last game
    /// played.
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
        // The autosave is written before the progress is noted. Otherwise a kill between the two
        // writes would make `continue` count as going back.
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
        let written = self.recorder.as_ref().map_or(Ok(()), Recorder::write);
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
}
