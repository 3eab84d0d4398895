//! Running a script that may wait, and serving what it asks for.
//!
//! A script may ask for an entry or a game, which runs further scripts. That is the engine's one
//! recursion, and [`limits::SCRIPT_DEPTH`] bounds it.

use std::rc::Rc;

use super::command::Order;
use super::entry;
use super::forms::arcade;
use super::state::{Flow, Stage, Stop};
use crate::model::data::Data;
use crate::model::fault::Limit;
use crate::model::limits;
use crate::model::prompt::Kind;
use crate::script::{Argument, Callback, Hall, Hook, Listener, Progress, Returned, ScriptRequest};

impl Stage {
    /// Runs a script to its end, serving its requests.
    pub async fn perform<'a>(
        &'a self,
        callback: &'a Callback,
        argument: Argument<'_>,
    ) -> Flow<Returned<'a>> {
        if self.world().waiting.len() >= limits::SCRIPT_DEPTH {
            return Err(self.vm().too_deep(callback).into());
        }
        let mut progress = self.vm().start(callback, argument)?;
        loop {
            let (script, request) = match progress {
                Progress::Done(returned) => return Ok(returned),
                Progress::Waiting(script, request) => (script, request),
            };
            if matches!(request, ScriptRequest::Play(..)) && self.log.borrow_mut().has_overflowed()
            {
                let most = limits::size(limits::FINISHED_BYTES);
                let message = format!(
                    "the boards finished in one turn are past the limit of {most}; is there a loop that never ends?"
                );
                return Err(self.vm().fault(callback, Limit::Memory, message).into());
            }
            self.world().waiting.push(script.frame());
            let reply = Box::pin(self.serve(request)).await;
            self.world().waiting.pop();
            progress = script.resume(&reply?)?;
        }
    }

    async fn serve(&self, request: ScriptRequest) -> Flow<Data> {
        match request {
            ScriptRequest::Prompt(prompt) => {
                let kind = prompt.kind;
                Ok(match (kind, self.ask(Rc::from(prompt)).await?) {
                    (Kind::Confirm, Order::Choice(index)) => Data::Bool(index == 0),
                    (_, Order::Choice(index)) => Data::Number(index as f64 + 1.0),
                    (Kind::Ask, Order::Text(text)) => text.as_str().into(),
                    _ => Data::Nil,
                })
            }
            _ if self.is_dead() => Err(Stop::Died),
            ScriptRequest::Run(id) => {
                let hall = self.world().hall().cloned();
                let solved = match hall.zip(self.catalog().entry(&id)) {
                    Some((hall, entry)) if !self.is_barred(&id) => {
                        entry::meet(self, &hall, entry).await?
                    }
                    _ => None,
                };
                Ok(Data::record([("solved", solved.into())]))
            }
            ScriptRequest::Play(game, variant, aids) => {
                arcade::play_inside(self, &game, variant, aids).await
            }
        }
    }

    /// Tells the handlers of an event, each as a script of its own.
    pub async fn announce(&self, hall: &Hall, hook: Hook, event: impl Fn() -> Data) -> Flow<()> {
        for Listener { handler, .. } in hall.handlers(hook) {
            if self.world().is_listening(handler) {
                let (callback, event) = (&handler.callback, event());
                let tell = async || {
                    self.perform(callback, Argument::Event(&event))
                        .await?
                        .note_unread(handler, &event);
                    Ok(())
                };
                self.guarded(&callback.id, tell).await?;
            }
        }
        Ok(())
    }
}
