//! Scripts that can wait: each runs in a coroutine, and yields when it wants something.

use mlua::{Error, MultiValue, Result, Thread, Value};

use super::args::{Fields, arg, describe, wrong};
use super::definition::{game, question};
use super::host::Callee;
use super::plain::to_lua;
use super::state::callback::{Callback, ScriptResult};
use super::state::entry::Question;
use super::state::frame::{Frame, Usage};
use super::state::handler::Handler;
use super::state::mode::Mode;
use super::state::world::ScriptRequest;
use super::vm::Vm;
use crate::model::board::Outcome;
use crate::model::data::Data;
use crate::model::id::Id;

/// What a script is called with.
pub enum Argument<'a> {
    Player,
    /// The player and an event.
    Event(&'a Data),
    /// A story's variant, and the `args` of `hall.play`.
    Variant(&'a Data, &'a Data),
}

pub enum Progress<'a> {
    Waiting(Script<'a>, ScriptRequest),
    Done(Returned<'a>),
}

pub struct Script<'a> {
    vm: &'a Vm,
    callback: &'a Callback,
    thread: Thread,
    began: Usage,
    event: Option<Value>,
}

/// What a script left behind, to be read as its caller expects.
pub struct Returned<'a> {
    vm: &'a Vm,
    callback: &'a Callback,
    value: Value,
    event: Option<Value>,
}

impl Vm {
    /// Runs `callback` until it returns or waits.
    pub fn start<'a>(
        &'a self,
        callback: &'a Callback,
        argument: Argument,
    ) -> ScriptResult<Progress<'a>> {
        let (lua, player, began) =
            (&self.lua, &self.host.builtins().player, self.host.guard.usage());
        self.host.enter(lua, callback, Mode::Play, || {
            let spare = self.spare_threads.borrow_mut().pop();
            let thread = match spare {
                Some(thread) => thread.reset(callback.function.clone()).map(|()| thread)?,
                None => lua.create_thread(callback.function.clone())?,
            };
            let mut event = None;
            let value = match argument {
                Argument::Player => thread.resume(player)?,
                Argument::Variant(variant, args) => {
                    thread.resume((to_lua(lua, variant, false)?, to_lua(lua, args, false)?))?
                }
                Argument::Event(data) => {
                    event = Some(to_lua(lua, data, false)?);
                    thread.resume((player, event.as_ref()))?
                }
            };
            Ok(Script { vm: self, callback, thread, began, event }.progress(value))
        })
    }
}

impl<'a> Script<'a> {
    pub fn frame(&self) -> Frame {
        Frame {
            id: self.callback.id.clone(),
            editor: self.vm.host.editor(self.callback),
            began: self.began,
        }
    }

    /// Runs on until the script returns or waits again. The call that was waiting returns `reply`.
    pub fn resume(mut self, reply: &Data) -> ScriptResult<Progress<'a>> {
        let Vm { lua, host, .. } = self.vm;
        if self.began.budget != host.guard.usage().budget {
            self.began = host.guard.usage();
        }
        host.enter(lua, Callee::Resumed(self.callback, self.began), Mode::Play, || {
            let mut values: MultiValue = self.thread.resume(to_lua(lua, reply, false)?)?;
            Ok(self.progress(values.pop_front().unwrap_or_default()))
        })
    }

    fn progress(self, value: Value) -> Progress<'a> {
        let Self { vm, callback, .. } = self;
        match vm.host.world(|world| world.request.take()) {
            Some(request) if self.thread.is_resumable() => Progress::Waiting(self, request),
            _ => {
                vm.spare_threads.borrow_mut().push(self.thread);
                Progress::Done(Returned { vm, callback, value, event: self.event })
            }
        }
    }
}

impl Returned<'_> {
    fn read<R>(&self, read: impl FnOnce(&Value) -> Result<R>) -> ScriptResult<R> {
        self.vm.host.enter(&self.vm.lua, self.callback, Mode::Play, || read(&self.value))
    }

    /// See [`Host::note_unread`](super::host::Host::note_unread).
    pub fn note_unread(&self, handler: &Handler, event: &Data) {
        (self.event.as_ref().and_then(Value::as_table))
            .inspect(|after| self.vm.host.note_unread(handler, || event.clone(), after));
    }

    pub fn is_false(&self) -> bool {
        self.value == Value::Boolean(false)
    }

    /// From a puzzle's `run`. `None` means that the player walked away.
    pub fn solved(&self) -> ScriptResult<Option<bool>> {
        self.read(|value| arg(value, "what a puzzle's `run` returns"))
    }

    /// From a puzzle's `generate`.
    pub fn question(&self, base: &Question) -> ScriptResult<Question> {
        self.read(|value| {
            let fields = Fields::new(value, "what `generate` returns", &question::FIELDS)?;
            let (question, hall) =
                (question::complete(question::read(&fields, base)?)?, self.vm.host.hall()?);
            for stakes in [&question.reward, &question.penalty] {
                hall.stats.effects(stakes, self.callback.pack.as_str()).map_err(Error::runtime)?;
            }
            Ok(question)
        })
    }

    /// From a story's `run`.
    pub fn outcome(&self) -> ScriptResult<Outcome> {
        self.read(game::outcome)
    }

    /// The entry that a `step` handler has put in `e.id`. If the hall excludes that entry, this
    /// gives `before`, which the handler was offered.
    pub fn forced(&self, before: Option<&Id>) -> ScriptResult<Option<Id>> {
        self.read(|_| {
            let event = self.event.as_ref().unwrap_or(&Value::Nil);
            let event = Fields::optional(event, "a `step` event", &["id"])?;
            let Some(name) = event.get::<Option<String>>("id")? else { return Ok(None) };
            let catalog = self.vm.catalog();
            match Id::within(&self.callback.pack, &name).map(|id| catalog.entry(&id)) {
                Ok(Some(entry)) => {
                    let is_allowed =
                        self.vm.host.hall()?.can_force(&entry.id).map_err(Error::runtime)?;
                    Ok(if is_allowed { Some(&entry.id) } else { before }.cloned())
                }
                Ok(None) => wrong(catalog.unknown_entry(&name)),
                Err(_) => {
                    wrong(format!("`e.id` must be an id, got {}", describe(event.value("id"))))
                }
            }
        })
    }
}
