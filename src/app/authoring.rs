//! What the studio asks of the app beside a page's requests: to take an edit at the same scene, to
//! start at any scene, and to follow a walkthrough.

use std::rc::Rc;

use super::dev::moving;
use super::open_game::{OpenGame, Opening, Source};
use super::request::{Ask, Request};
use super::seeds::random;
use super::sitting::Sitting;
use super::view::{Reply, View};
use super::{App, Offer, opening};
use crate::engine::{Engine, Start};
use crate::model::id::Id;

/// A new game that begins at `scene`, if there is one of that id.
fn start(sitting: &mut Sitting, start: &Start, scene: Option<Id>) -> Result<Opening, String> {
    let engine = sitting.engine.clone();
    let mut save = engine.new_game(start)?;
    save.about.run = random().into();
    if let Some(scene) = scene.filter(|id| engine.vm().catalog().entry(id).is_some()) {
        save.checkpoint.go(scene);
    }
    opening::open(sitting, &engine, save, Source::New)
}

/// Opens the game `old` again on the sitting's engine. Gives `None` if the edit faults this turn.
fn reopen(sitting: &mut Sitting, old: &mut OpenGame) -> Result<Option<Opening>, String> {
    let (engine, save) = (sitting.engine.clone(), old.game.save());
    let game = sitting.game(&save.about.game)?;
    // A game that has yet to move begins again, and so shows an edit to its starting stats too.
    if save.about.turns == 0 && save.checkpoint.moves == 0 {
        let usual = opening::start_of(sitting, &game, old.game.variant().as_deref());
        let again = Start { seed: save.about.seed, ..usual };
        return start(sitting, &again, save.checkpoint.scenes.next.clone()).map(Some);
    }
    let (mut save, _) = engine.upgrade(save, "packs-reloaded")?;
    if game.info.is_implied {
        super::attempts::carry_over(sitting, engine.vm().catalog(), &game, &mut save);
    }
    if old.over.is_some() {
        save.about.run = random().into();
    }
    let moved = moving::reopen(&engine, save, &old.game, &sitting.screen)?;
    if !moved.is_at(&old.game) && !moved.faults().is_empty() {
        sitting.show(moved.faults());
        return Ok(None);
    }
    let mut next = Opening::of(moved.start, moved.game, moved.opening, Source::New);
    // It has had moves, so it needs an autosave even if it has none to take over.
    (next.opened.autosave, next.opened.opened_at) = (old.autosave.take(), 0);
    next.opened.autosave.iter().for_each(|autosave| autosave.change_game());
    next.turn.events.retain(|event| !event.is_warning());
    Ok(Some(next))
}

impl App {
    /// Plays on with `engine`. The reply is the game in play, told afresh from the start of its turn.
    /// It is a refusal if that game can't go on, and `Away` if it is as it was, or there is none.
    pub fn take_edit(&mut self, engine: Rc<Engine>, offer: Offer) -> Reply {
        self.replying(|Self { sitting, current }| {
            engine.hides_pack_files.set(sitting.is_visitor());
            (sitting.engine, sitting.offer) = (engine, offer);
            current.begin_request(sitting, 0);
            let next = current.opened().map_or(Ok(None), |old| reopen(sitting, old))?;
            let Some(next) = next else { return Ok(View::Away.into()) };
            let look = Request::new(Ask::Games, None, sitting.screen.clone());
            current.begin(sitting, &look, next)
        })
    }

    /// Carries out a `request` to start a game, with that `seed`, and at that `scene`. Even a locked
    /// variant starts, and the game that was in play is given up.
    pub fn start_at(&mut self, request: &Request, seed: Option<u64>, scene: Option<Id>) -> Reply {
        self.replying(|Self { sitting, current }| {
            let Ask::Start { game, variant, .. } = &request.ask else {
                return Ok(View::Away.into());
            };
            sitting.note_sender(request)?;
            current.begin_request(sitting, 0);
            let game = sitting.game(game)?;
            let usual = opening::start_of(sitting, &game, variant.as_deref());
            let next = start(sitting, &Start { seed: seed.unwrap_or(usual.seed), ..usual }, scene)?;
            current.opened().into_iter().for_each(OpenGame::discard_autosave);
            current.begin(sitting, request, next)
        })
    }

    /// Gives the game in play a `line` just as `check` did, with no second try and no question.
    pub fn follow(&mut self, line: String) -> Reply {
        self.replying(|Self { sitting, current }| {
            current.begin_request(sitting, 0);
            current.play_exactly(sitting, line)
        })
    }
}
