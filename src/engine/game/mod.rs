//! One game, as its driver sees it: send a line, get a turn.

mod gestures;
mod opening;
mod saving;
mod sending;

use std::cell::Ref;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::engine::command::AppCommand;
use crate::engine::forms::hall;
use crate::engine::loaded::Engine;
use crate::engine::state::Stage;
use crate::model::attempt::Answer;
use crate::model::board::Screen;
use crate::model::data::Data;
use crate::model::event::{Ending, Event, Sheet};
use crate::model::id::{Id, PackId};
use crate::model::prompt::{Kind, Prompt};
use crate::model::rng::LoadedDice;
use crate::model::run::{Change, Run};
use crate::model::save::{About, PackStamp, Position};
use crate::script::{GameDef, VariantRules, is_daily};

/// With `--dev` or in a trial, this line leaves a game that a script has started, as won.
pub const WIN: &str = "/win";

/// How a game is driven. None of it is saved.
#[derive(Default)]
pub struct Setup {
    pub screen: Screen,
    /// Leave out everything that only a reader needs.
    pub quiet: bool,
    /// Leave out panels, and the notes that are functions.
    pub skips_asides: bool,
    pub dice: Option<Box<dyn LoadedDice>>,
    /// Play just this entry, action or item instead of the hall.
    pub rehearse: Option<Id>,
    /// A tool is playing, and so may use [`WIN`].
    pub is_trial: bool,
}

/// What came of one input.
#[derive(Debug, Default)]
pub struct Turn {
    pub events: Vec<Event>,
    pub request: Option<AppCommand>,
    /// The input in the form that repeats it, if it reached the game.
    pub taken: Option<String>,
}

pub struct Game {
    /// The rules, suspended at the prompt; `None` once the game is over. It is declared first so
    /// that it is dropped first, since it holds coroutines of the stage's VM.
    plot: Option<Pin<Box<dyn Future<Output = Ending>>>>,
    stage: Rc<Stage>,
    engine: Rc<Engine>,
    definition: Rc<GameDef>,
    about: About,
    made_with: BTreeMap<PackId, PackStamp>,
    ending: Option<Ending>,
    rehearsing: bool,
    is_trial: bool,
}

impl Game {
    /// What the game is waiting for; `None` once it is over.
    pub fn prompt(&self) -> Option<Rc<Prompt>> {
        self.stage.prompt.borrow().clone()
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub fn definition(&self) -> &Rc<GameDef> {
        &self.definition
    }

    pub fn is_hall(&self) -> bool {
        self.definition.is_hall()
    }

    pub fn sheet(&self) -> Sheet {
        self.stage.enter(|| hall::sheet(&self.stage, self.about.seed))
    }

    pub fn about(&self) -> &About {
        &self.about
    }

    /// The id that starts this variant again.
    pub fn variant(&self) -> Option<String> {
        match self.stage.world().variant.get("id") {
            Data::Number(n) => Some(n.to_string()),
            id => id.as_text().map(String::from),
        }
    }

    /// If this is a daily, a name that all attempts at it share. The seed stands for the date.
    pub fn daily(&self) -> Option<String> {
        let name = || {
            format!(
                "{} {} {}",
                self.about.game,
                self.variant().unwrap_or_default(),
                self.about.seed
            )
        };
        let is_daily = is_daily(&self.stage.world().variant);
        is_daily.then(name)
    }

    pub fn engine(&self) -> &Rc<Engine> {
        &self.engine
    }

    pub fn run(&self) -> Ref<'_, Run> {
        Ref::map(self.stage.world.borrow(), |world| &world.run)
    }

    pub fn ledger(&self) -> Ref<'_, [Change]> {
        Ref::map(self.stage.world.borrow(), |world| world.ledger.as_slice())
    }

    /// The board in play, or the one that has just ended.
    pub fn position(&self) -> Option<Position> {
        let live = self.stage.board.borrow().as_ref().map(|live| live.saved.now.clone());
        live.or_else(|| self.stage.log.borrow().last_board().map(|board| board.now.clone()))
    }

    /// The innermost game being played: a board or story, or else the hall.
    pub fn innermost(&self) -> Rc<GameDef> {
        self.stage.game()
    }

    /// Whether the innermost game is one that a script has started, such as a hall's challenge.
    pub fn is_in_a_challenge(&self) -> bool {
        !Rc::ptr_eq(&self.innermost(), &self.definition)
    }

    /// In a quiz, the answers that have been given since this was last asked.
    pub fn take_answers(&self) -> Vec<Answer> {
        std::mem::take(&mut self.stage.world().answers)
    }

    /// The rules of the variant that is being played.
    pub fn variant_rules(&self) -> VariantRules {
        self.definition.variant_rules(&self.stage.world().variant)
    }

    /// Whether the waiting question still had its second try, which is now used up.
    pub fn use_second_try(&mut self) -> bool {
        self.about.second_try.replace(self.about.turns) != Some(self.about.turns)
    }

    /// Takes a turn that has been read, so that the next turn can reuse its vector of events.
    pub fn recycle(&self, Turn { mut events, .. }: Turn) {
        events.clear();
        let waiting = &mut self.stage.world().events;
        if waiting.is_empty() {
            *waiting = events;
        }
    }

    /// How many typed scripts the prompt is inside.
    pub fn lua_depth(&self) -> usize {
        self.stage.lua_depth.get()
    }

    pub fn lua_names(&self) -> Vec<String> {
        self.stage.lua_names()
    }

    /// The script that is asking; `None` for a prompt of the host's.
    pub fn asker(&self) -> Option<Id> {
        self.stage.world().waiting.last().map(|frame| frame.id.clone())
    }

    /// Runs the rules until they wait at the next prompt, or end.
    fn advance(&mut self) {
        let Some(plot) = &mut self.plot else { return };
        let poll = || plot.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        if let Poll::Ready(ending) = self.stage.enter(poll) {
            self.plot = None;
            self.stage.emit(Event::End(ending.clone()));
            self.ending = Some(ending);
        }
    }

    /// Takes the events so far, and adds the hall's status or the board's picture if the waiting
    /// prompt needs one.
    pub fn turn(&self) -> Turn {
        let stage = &self.stage;
        let kind = stage.prompt.borrow().as_ref().map(|prompt| prompt.kind);
        let is_scenes_menu = kind == Some(Kind::Choose) && self.innermost().is_of_scenes();
        if kind == Some(Kind::Hall) || is_scenes_menu {
            if !stage.world().quiet {
                let status = stage.enter(|| hall::status(stage));
                stage.emit(Event::Status(status.into()));
            }
        } else if !stage.world().quiet
            && let (Some(live), Some(board)) =
                (&mut *stage.board.borrow_mut(), stage.game().board())
        {
            let shown = stage.enter(|| live.show(stage, board));
            stage.world().events.extend(shown.unwrap_or_else(|fault| Some(Event::Fault(fault))));
        }
        Turn { events: stage.take_events(), ..Turn::default() }
    }
}
