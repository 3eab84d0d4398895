//! Plays one game from its first prompt to its score, carrying out what the engine requests.

use jiff::ZonedDateTime;

use super::Session;
use super::front::FrontResult;
use super::saving::SaveFile;
use crate::engine::{Game, SessionRequest, Setup, Turn};
use crate::model::event::{Cause, Ending, Event, Tone};
use crate::model::save::{About, Save};
use crate::model::score::Score;
use crate::model::shell;
use crate::model::wording::Phrase;
use crate::script::Hall;
use crate::store::saves::Autosave;
use crate::store::scores;

/// A game that has been opened, and whose first turn is still to be shown.
pub struct OpenGame {
    pub game: Game,
    turn: Turn,
    start: Save,
    /// The autosave that it came from, which it goes on writing to.
    autosave: Option<Autosave>,
}

/// How the player left a game.
pub struct Left {
    pub about: About,
    pub quit: bool,
}

enum Next {
    Game(Box<OpenGame>),
    Leave,
}

impl Session {
    pub fn open(&self, start: Save, autosave: Option<Autosave>) -> Result<OpenGame, String> {
        let setup = Setup { screen: self.front.screen(), ..Setup::default() };
        let (game, turn) = Game::open(&self.engine, start.clone(), setup)?;
        Ok(OpenGame { game, turn, start, autosave })
    }

    /// Plays `opened`, and whatever the player loads or restarts in its place.
    pub fn play(&mut self, mut opened: OpenGame) -> FrontResult<Left> {
        loop {
            let next = self.play_one(&mut opened);
            self.write_recording()?;
            match next? {
                Next::Game(next) => {
                    opened = OpenGame { autosave: next.autosave.or(opened.autosave), ..*next }
                }
                Next::Leave => {
                    let quit = opened
                        .game
                        .ending()
                        .is_some_and(|ending| ending.cause == Some(Cause::Quit));
                    return Ok(Left { about: opened.game.about().clone(), quit });
                }
            }
        }
    }

    fn play_one(&mut self, opened: &mut OpenGame) -> FrontResult<Next> {
        let OpenGame { game, turn, start, autosave } = opened;
        if let Some(recorder) = &mut self.recorder {
            recorder.begin(start.clone());
        }
        let About { variant, seed, .. } = game.about();
        let title = &game.definition().info.title;
        let heading = Event::Notice(Tone::Heading, format!("{title} ({variant}), seed {seed}"));
        let music = Event::Music(game.innermost().info.music.clone());
        turn.events.splice(0..0, [heading, music]);

        let (mut turn, mut changed) = (std::mem::take(turn), true);
        loop {
            if changed {
                self.keep(game, &turn, autosave)?;
            }
            self.front.follow(game);
            if let Some(ending) = game.ending() {
                return self.conclude(game, ending, turn, autosave).map(|()| Next::Leave);
            }
            if let Some(request) = turn.request.take() {
                if let Some(next) = self.carry_out(request, game)? {
                    return Ok(next);
                }
                game.resize(self.front.screen());
                turn = game.turn();
            }
            self.front.present(&turn.events)?;
            let input = self.front.input(game)?;
            game.resize(self.front.screen());
            turn = input.give_to(game);
            changed = turn.taken.is_some();
        }
    }

    /// Puts a turn on disk before it is shown, so that the player never sees what could be lost.
    fn keep(
        &mut self,
        game: &Game,
        turn: &Turn,
        autosave: &mut Option<Autosave>,
    ) -> FrontResult<()> {
        const FAILED: &str = "this game is not being saved automatically";
        if let Some(recorder) = &mut self.recorder {
            recorder.note(game, turn);
        }
        if !self.front.is_interactive() || game.ending().is_some() {
            return Ok(());
        }
        if autosave.is_none() {
            *autosave = self.survive(FAILED, Autosave::claim(&self.home))?;
        }
        if let Some(autosave) = autosave {
            self.survive(FAILED, autosave.write(&game.save()))?;
        }
        self.write_recording()
    }

    fn write_recording(&mut self) -> FrontResult<()> {
        let written = self.recorder.as_ref().map_or(Ok(()), super::Recorder::write);
        self.survive("the recording is not being kept", written).map(drop)
    }

    fn carry_out(&mut self, request: SessionRequest, game: &Game) -> FrontResult<Option<Next>> {
        let opened = match request {
            SessionRequest::Save(name) => return self.save(game, name).map(|()| None),
            SessionRequest::Settings => return self.edit_settings().map(|()| None),
            SessionRequest::Lobby if self.front.has_lobby() => return Ok(Some(Next::Leave)),
            SessionRequest::Lobby => Err("there is no lobby here; /quit ends the game.".into()),
            SessionRequest::Load(name) => match self.choose_save(name, None)? {
                Some(SaveFile { save, autosave }) => self.open(save, autosave),
                None => return Ok(None),
            },
            SessionRequest::Restart
                if self.front.confirm("Give up this game and start another?")? =>
            {
                self.new_game(game.definition(), game.variant().as_deref())
                    .and_then(|new| self.open(new.save, None))
            }
            SessionRequest::Restart => return Ok(None),
        };
        match opened {
            Ok(opened) => Ok(Some(Next::Game(Box::new(opened)))),
            Err(why) => self.refuse(why).map(|()| None),
        }
    }

    /// The score is stored before anything is shown, since showing can fail.
    fn conclude(
        &mut self,
        game: &Game,
        ending: &Ending,
        turn: Turn,
        autosave: &mut Option<Autosave>,
    ) -> FrontResult<()> {
        let mut remarks = Vec::new();
        match ending.score.filter(|_| ending.ranked) {
            Some(_) if game.about().locked => {
                remarks.push(Event::notice("Not ranked: this variant is locked."))
            }
            Some(score) => remarks = self.rank(game, score),
            None => {}
        }
        match game.definition().hall() {
            Some(_) if ending.cause == Some(Cause::Fault) => {
                remarks.push(self.keep_unscored(game, autosave))
            }
            Some(hall) => remarks.push(Event::notice(self.how_to_repeat(game, hall))),
            None => {}
        }
        // A game stopped by a fault can go on once its pack is mended, and a board that was left
        // by a slip of the mouse is still there. Only in a hall is quitting a loss.
        let can_go_on = match ending.cause {
            Some(Cause::Fault) => true,
            Some(Cause::Quit) => !game.is_hall() && ending.moves > 0,
            _ => false,
        };
        if !can_go_on && let Some(Err(error)) = autosave.take().map(Autosave::discard) {
            remarks.push(Event::Notice(Tone::Warning, format!("Warning: {error:#}")));
        }
        let mut events = turn.events;
        // Nothing may follow the end.
        let end = events.pop();
        events.extend(remarks.into_iter().chain(end));
        self.front.present(&events)
    }

    /// Keeps a run that is won but has no score, even through a pipe. Loading it asks for one again.
    fn keep_unscored(&self, game: &Game, autosave: &mut Option<Autosave>) -> Event {
        let slot = autosave.take().map_or_else(|| Autosave::claim(&self.home), Ok);
        let kept = slot.and_then(|slot| slot.write(&game.save()).map(|()| slot.name().to_owned()));
        Event::Notice(
            Tone::Warning,
            match kept {
                Ok(name) => format!(
                    "The run is kept as \"{name}\". Load it for your score, once the pack is mended."
                ),
                Err(error) => format!("Warning: the run was not kept: {error:#}"),
            },
        )
    }

    fn how_to_repeat(&self, game: &Game, hall: &Hall) -> String {
        let (def, id) = (game.definition(), game.variant().unwrap_or_default());
        let usual = def.info.default_variant.map(|index| &def.info.variants[index]);
        let played = def.info.variants.iter().find(|variant| variant.id == id);
        // Tomorrow's daily is another game, but today's may be the usual variant with today's seed.
        let is_usual = usual.zip(played).is_some_and(|(usual, played)| {
            usual.id == played.id
                || (played.is_daily() && hall.terms(&played.data) == hall.terms(&usual.data))
        });
        let mut flags = vec!["--seed".into(), game.about().seed.to_string()];
        flags.extend(
            ["--variant".into(), id].into_iter().filter(|_| !is_usual || game.about().locked),
        );
        flags.extend(self.pack_flags.clone());
        let name = Some(def.name().into()).filter(|_| !def.is_classic());
        let command = shell::command(["play".into()].into_iter().chain(name).chain(flags.clone()));
        hall.wording.fill(Phrase::Again, &[&command, &shell::words(flags)])
    }

    fn rank(&self, game: &Game, score: i64) -> Vec<Event> {
        let (about, rank) = (game.about(), game.definition().info.rank);
        let entry = Score {
            name: about.player.clone(),
            score,
            date: ZonedDateTime::now().date().to_string(),
            seed: about.seed,
            seed_chosen: about.seed_chosen,
            packs: about.packs.clone(),
        };
        match scores::add(&self.home, &about.game, &about.variant, rank, entry) {
            Ok(noted) => {
                let place = noted
                    .value
                    .map(|place| Event::notice(format!("That is number {place} in the top ten.")));
                noted
                    .warning
                    .map(|warning| Event::Notice(Tone::Warning, warning))
                    .into_iter()
                    .chain(place)
                    .collect()
            }
            Err(error) => vec![Event::Notice(
                Tone::Warning,
                format!("Warning: the score of {score} was not kept: {error:#}"),
            )],
        }
    }
}
