//! One game, as its driver sees it: send a line, get a turn.

use std::cell::Ref;
use std::collections::BTreeMap;
use std::mem::take;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::command::{self, Meaning, Order, SessionRequest};
use super::forms::{arcade, hall};
use super::loaded::Engine;
use super::log::Log;
use super::state::{Match, Stage};
use crate::model::board::{Gesture, Intent, Screen};
use crate::model::data::Data;
use crate::model::event::{Ending, Event, Sheet, Tone};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::prompt::{Kind, Prompt};
use crate::model::rng::LoadedDice;
use crate::model::run::{Change, Run};
use crate::model::save::{About, BoardState, FORMAT, PackStamp, Position, Save, SavedInput};
use crate::model::text::count;
use crate::model::wording::Phrase;
use crate::script::{Catalog, GameDef, ScriptResult, Variant, World, is_daily};

/// Room for a short run's changes to the stats.
const USUAL_CHANGES: usize = 64;

/// How a game is driven. None of it is saved.
#[derive(Default)]
pub struct Setup {
    pub screen: Screen,
    /// Leave out everything that only a reader needs.
    pub quiet: bool,
    pub dice: Option<Box<dyn LoadedDice>>,
    /// Play just this entry, action or item instead of the hall.
    pub rehearse: Option<Id>,
}

/// What came of one input.
#[derive(Debug, Default)]
pub struct Turn {
    pub events: Vec<Event>,
    pub request: Option<SessionRequest>,
    /// The input in the form that repeats it, if it reached the game.
    pub taken: Option<String>,
}

pub struct Game {
    // Declared first so that it is dropped first: it holds coroutines of the stage's VM.
    plot: Option<Pin<Box<dyn Future<Output = Ending>>>>,
    stage: Rc<Stage>,
    engine: Rc<Engine>,
    definition: Rc<GameDef>,
    about: About,
    made_with: BTreeMap<PackId, PackStamp>,
    ending: Option<Ending>,
    rehearsing: bool,
}

impl Game {
    /// Opens a new or a saved game, and plays up to its first prompt.
    pub fn open(engine: &Rc<Engine>, save: Save, setup: Setup) -> Result<(Self, Turn), String> {
        if engine.vm().is_bloated() {
            engine.reload();
        }
        let Save { about, variant, made_with, mut checkpoint, ledger, inputs, prompt, .. } = save;
        checkpoint.mend();
        let vm = engine.vm();
        let definition = engine.saved_game(&about.game)?;
        if definition.is_hall() != (checkpoint.steps > 0) {
            return Err(format!("{} has become another kind of game since", definition.info.title));
        } else if let Some(hall) = definition.hall() {
            checkpoint.stats.fit(&hall.stats.defs);
        }
        start_clocks(vm.catalog(), &mut checkpoint);
        let variant = whole_variant(&definition, variant);
        check_versions(&vm.catalog().games, &inputs)?;

        let mut log = Log::new(checkpoint.clone(), ledger.len(), inputs);
        log.is_dev = about.dev;
        let mut world = World::new(checkpoint, about.player.clone());
        (world.ledger, world.quiet, world.dice) = (ledger, setup.quiet, setup.dice);
        world.ledger.reserve(if definition.is_hall() { USUAL_CHANGES } else { 0 });
        (world.game, world.variant) = (Some(definition.clone()), variant.clone());
        let stage = Rc::new(Stage::new(vm, definition.clone(), world, log, setup.screen));

        let (on, seed, rehearsing) = (stage.clone(), about.seed, setup.rehearse.is_some());
        let plot: Pin<Box<dyn Future<Output = Ending>>> =
            match (definition.hall().cloned(), setup.rehearse) {
                (Some(hall), Some(id)) => {
                    Box::pin(async move { hall::rehearse(&on, &hall, &id).await })
                }
                (Some(hall), None) => Box::pin(async move { hall::play(&on, &hall, seed).await }),
                (None, _) => {
                    Box::pin(async move { arcade::play_alone(&on, &on.game(), variant).await })
                }
            };
        let mut game = Self {
            plot: Some(plot),
            stage,
            engine: engine.clone(),
            definition,
            about,
            made_with,
            ending: None,
            rehearsing,
        };
        game.advance();

        let diverged = game.stage.log.borrow_mut().stop_replaying()
            || prompt.is_some_and(|saved| game.prompt().is_none_or(|now| now.digest() != saved));
        let mut turn = game.turn();
        if diverged {
            let text = "The packs have changed since this was saved, so play goes on from the first prompt that differs.";
            turn.events.insert(0, Event::Notice(Tone::Warning, text.into()));
        }
        Ok((game, turn))
    }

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
        hall::sheet(&self.stage, self.about.seed)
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

    /// Names the day's game, if this is an attempt at one. Its seed stands for the date.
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

    pub fn send(&mut self, line: &str) -> Turn {
        let Some(prompt) = self.prompt() else { return Turn::default() };
        let (mut request, mut taken) = (None, None);
        match command::interpret(&prompt, line) {
            Err(why) => self.stage.emit(Event::Rejected(why)),
            Ok(Meaning::Request(wanted)) => request = Some(wanted),
            Ok(Meaning::Help) => self.stage.tell(Tone::Plain, command::help(&prompt)),
            Ok(Meaning::Rules) => {
                self.stage.show(|| Event::Notice(Tone::Page, self.innermost().info.rules.clone()))
            }
            Ok(Meaning::Order(order)) => {
                taken = (!self.stage.world().quiet).then(|| order.line(&prompt));
                let is_idle = order.is_idle(&prompt);
                self.obey(order);
                let is_refused = self
                    .stage
                    .world()
                    .events
                    .iter()
                    .any(|event| matches!(event, Event::Rejected(_)));
                self.about.turns =
                    self.about.turns.saturating_add((!is_idle && !is_refused).into());
            }
        }
        Turn { request, taken, ..self.turn() }
    }

    /// Takes back a turn that has been read, so that the next one can use its room for events.
    pub fn recycle(&self, Turn { mut events, .. }: Turn) {
        events.clear();
        let waiting = &mut self.stage.world().events;
        if waiting.is_empty() {
            *waiting = events;
        }
    }

    /// Runs `code` while the prompt waits. It is only for a run of `--dev`.
    pub fn lua(&mut self, code: &str) -> Turn {
        let (order, mut taken) = (Order::Lua(code.into()), None);
        if code.len() > limits::INPUT_BYTES {
            self.stage.emit(Event::Rejected(command::line_too_long()));
        } else if let Some(prompt) = self.prompt() {
            (taken, self.about.turns) =
                (Some(order.line(&prompt)), self.about.turns.saturating_add(1));
            self.obey(order);
        }
        Turn { taken, ..self.turn() }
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

    fn obey(&mut self, order: Order) {
        self.stage.order.set(Some(order));
        self.advance();
        let at_checkpoint = self
            .stage
            .prompt
            .borrow()
            .as_ref()
            .is_some_and(|p| matches!(p.kind, Kind::Hall | Kind::Board));
        if at_checkpoint && !self.rehearsing && self.stage.vm().is_bloated() {
            self.move_to_fresh_vm();
        }
    }

    /// Memory hoarded in a pack's locals outlives any rollback. Saving, and loading into a fresh
    /// VM, is the one way to be rid of it.
    fn move_to_fresh_vm(&mut self) {
        let (quiet, screen) = (self.stage.world().quiet, self.stage.screen.borrow().clone());
        if let Ok((fresh, _)) =
            Self::open(&self.engine, self.save(), Setup { quiet, screen, ..Setup::default() })
        {
            fresh.stage.world().dice = self.stage.world().dice.take();
            fresh.stage.world().events = self.stage.take_events();
            *self = fresh;
        }
    }

    fn advance(&mut self) {
        let Some(plot) = &mut self.plot else { return };
        let poll = || plot.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        if let Poll::Ready(ending) = self.stage.enter(poll) {
            self.plot = None;
            self.stage.emit(Event::End(ending.clone()));
            self.ending = Some(ending);
        }
    }

    /// The events so far, closed by what belongs before the waiting prompt.
    pub fn turn(&self) -> Turn {
        let stage = &self.stage;
        let kind = stage.prompt.borrow().as_ref().map(|prompt| prompt.kind);
        if kind == Some(Kind::Hall) {
            if !stage.world().quiet {
                let status = hall::status(stage);
                stage.emit(Event::Status(status.into()));
            }
        } else if !stage.world().quiet
            && let (Some(live), Some(board)) =
                (&mut *stage.board.borrow_mut(), stage.game().board())
        {
            let moves = live.saved.now.moves;
            stage.emit(
                stage
                    .enter(|| live.looks.view(stage, board))
                    .map_or_else(Event::Fault, |lines| Event::View { lines, moves }),
            );
        }
        Turn { events: stage.take_events(), ..Turn::default() }
    }

    /// Changes the space that boards draw in, from the next turn on. The selection stays.
    pub fn resize(&self, screen: Screen) {
        let mut current = self.stage.screen.borrow_mut();
        *current = Screen { selected: current.selected.take(), ..screen };
    }

    pub fn selected(&self) -> Option<String> {
        self.stage.screen.borrow().selected.clone()
    }

    /// What the board in play makes of a gesture; `None` if it takes none.
    fn intent(&self, gesture: &Gesture) -> Option<ScriptResult<Intent>> {
        let (game, live) = (self.stage.game(), self.stage.board.borrow());
        let (callback, state) = (game.board()?.gesture.as_ref()?, &live.as_ref()?.looks.state);
        let (vm, selected) = (self.stage.vm(), self.selected());
        Some(self.stage.enter(|| vm.gesture(callback, state, gesture, selected.as_deref())))
    }

    /// Whether the board would do or say anything about a gesture.
    pub fn heeds(&self, gesture: &Gesture) -> bool {
        self.intent(gesture).is_some_and(|intent| intent != Ok(Intent::default()))
    }

    /// Lets the board turn a click, a drag or a key into a move or a selection.
    pub fn gesture(&mut self, gesture: &Gesture) -> Turn {
        match self.intent(gesture) {
            None => self.stage.emit(Event::Rejected("This game is played by typing.".into())),
            Some(Err(fault)) => self.stage.emit(Event::Fault(fault)),
            Some(Ok(Intent { select, play, refusal })) => {
                if let Some(selected) = select {
                    self.stage.screen.borrow_mut().selected = selected;
                }
                match play {
                    Some(line) => return self.send(&line),
                    None => self.stage.world().events.extend(refusal.map(Event::Rejected)),
                }
            }
        }
        self.turn()
    }

    pub fn save(&self) -> Save {
        self.lend_save(Save::clone)
    }

    /// Shows `read` the game as a save. The lists that grow with play are moved into that and back
    /// again, so it takes no longer in a long game than in a short one.
    pub fn lend_save<R>(&self, read: impl FnOnce(&Save) -> R) -> R {
        let mut save = self.outline();
        let (mut log, mut world) = (self.stage.log.borrow_mut(), self.stage.world());
        let mut live = self.stage.board.borrow_mut();

        let this_turn = world.ledger.split_off(log.ledger_length);
        save.ledger = take(&mut world.ledger);
        save.inputs = take(log.inputs());
        if let Some(Match { saved, .. }) = &mut *live {
            let (undo, redo) = (take(&mut saved.undo), take(&mut saved.redo));
            save.inputs.push(SavedInput::Board(BoardState { undo, redo, ..saved.clone() }.into()));
        }

        let result = read(&save);

        if let Some(live) = &mut *live
            && let Some(SavedInput::Board(board)) = save.inputs.pop()
        {
            live.saved = *board;
        }
        *log.inputs() = save.inputs;
        world.ledger = save.ledger;
        world.ledger.extend(this_turn);
        result
    }

    /// A save without its ledger and its inputs.
    fn outline(&self) -> Save {
        let moves = self.stage.board.borrow().as_ref().map(|live| live.saved.now.moves);
        let progress = match (self.definition.hall(), moves) {
            (Some(hall), _) => {
                hall.wording.fill(Phrase::Progress, &[&hall.wording.steps(self.run().steps_left())])
            }
            (None, Some(moves)) => count(moves, "move"),
            (None, None) => "under way".into(),
        };
        let is_new = self.made_with.is_empty();
        Save {
            format: FORMAT,
            about: About { progress, ..self.about.clone() },
            variant: self.stage.world().variant.clone(),
            made_with: if is_new { self.engine.stamps() } else { &self.made_with }.clone(),
            checkpoint: self.stage.log.borrow().checkpoint.clone(),
            ledger: Vec::new(),
            inputs: Vec::new(),
            // A board is restored whole, whatever its prompt now says.
            prompt: self.prompt().filter(|_| moves.is_none()).map(|prompt| prompt.digest()),
        }
    }
}

/// An item that `lasts` may be held with no end set: by a spec, or from before its pack gave it one.
fn start_clocks(catalog: &Catalog, run: &mut Run) {
    for id in run.items.clone().keys() {
        match catalog.item(id).and_then(|item| item.lasts) {
            Some(steps) if !run.expiries.contains_key(id) => run.set_lasting(id, steps),
            _ => {}
        }
    }
}

/// A format 1 save of the hall holds only its variant's id.
fn whole_variant(game: &GameDef, saved: Data) -> Data {
    let is_it = |listed: &&Variant| {
        *saved.get("title") == Data::Nil && saved.get("id") == listed.data.get("id")
    };
    game.info.variants.iter().find(is_it).map_or(saved.clone(), |listed| listed.data.clone())
}

/// A pack can migrate an older state, but can't know a newer one.
fn check_versions(games: &[Rc<GameDef>], inputs: &[SavedInput]) -> Result<(), String> {
    for input in inputs {
        if let SavedInput::Board(saved) = input
            && let Some(game) = games.iter().find(|game| game.info.id == saved.game)
            && game.board().is_some_and(|board| board.version < saved.version)
        {
            return Err(format!(
                "this was saved by a newer version of {}; update that pack to open it",
                game.info.title
            ));
        }
    }
    Ok(())
}
