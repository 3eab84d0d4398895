//! Plays one game from its first prompt to its end, carrying out what the engine requests.

use super::Session;
use super::front::FrontResult;
use super::open_game::OpenGame;
use super::recorder::Recorder;
use super::saving::SaveFile;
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
                Next::Game(next) => opened = *next,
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
            } else if opened.is_behind {
                self.autosave(opened)?;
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
        let OpenGame { game, turn, .. } = opened;
        if let Some(recorder) = &mut self.recorder {
            recorder.note(game, turn);
        }
        turn.events.splice(0..0, game.engine().news());
        if game.ending().is_some() {
            return Ok(());
        }
        // The autosave is written before the progress is noted. Otherwise a kill between the two
        // writes would make `continue` count as going back.
        self.autosave(opened)?;
        let OpenGame { game, turn, watched_from, .. } = opened;
        if watched_from.take_if(|from| game.about().turns > *from).is_some() && !game.about().dev {
            turn.events.splice(0..0, self.note_progress(game));
        }
        if self.front.is_interactive() { self.write_recording() } else { Ok(()) }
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
                Some(SaveFile { save, name, .. })
                    if self.might_open(&save.about)
                        && self.front.opens_elsewhere(&save.about.game, &name) =>
                {
                    return Ok(Some(Next::Leave));
                }
                Some(file) => self.open_save(file).map(|next| after_leaving(opened, next)),
                None => return Ok(None),
            },
            SessionRequest::Restart => {
                if !self.is_sure_of_restarting(game)? {
                    return Ok(None);
                }
                self.restart(game).inspect(|_| give_up(opened))
            }
        };
        match next {
            Ok(next) => Ok(Some(Next::Game(Box::new(next)))),
            Err(why) => self.refuse(why).map(|()| None),
        }
    }
}

fn give_up(opened: &mut OpenGame) {
    // If this fails, the game is still there to continue, which costs nothing.
    let _ = opened.autosave.take().map(Autosave::discard);
}

/// `next`, with word of the game that is `left` for it. That game needs no autosave if a named save
/// has it.
fn after_leaving(left: &mut OpenGame, mut next: OpenGame) -> OpenGame {
    if left.is_saved() {
        give_up(left);
    } else if left.autosave.is_some() && !left.is_behind {
        next.preface.push(Event::notice("The game that you left is kept among your saved games."));
    }
    next
}
