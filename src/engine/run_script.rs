//! Running a script that may wait, and serving what it asks for.
//!
//! A script may ask for an entry or a game, which runs further scripts, and so may a `/lua` typed at
//! its prompt. That is the engine's one recursion, and [`limits::SCRIPT_DEPTH`] bounds it.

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
        let mut has_added_a_board = false;
        loop {
            let (script, request) = match progress {
                Progress::Done(returned) => return Ok(returned),
                Progress::Waiting(script, request) => (script, request),
            };
            if matches!(&request, ScriptRequest::Play(it) if it.game.board().is_some()) {
                let has_room = self.log.borrow().has_room_for_a_board();
                // A full log is a fault only in a script that helped to fill it. For any other
                // script, `play_inside` skips the board.
                if has_added_a_board && !has_room {
                    return Err(self.too_many_boards(callback));
                }
                has_added_a_board |= has_room;
            }
            self.world().waiting.push(script.frame());
            let reply = Box::pin(self.serve(request)).await;
            self.world().waiting.pop();
            progress = script.resume(&reply?)?;
        }
    }

    fn too_many_boards(&self, callback: &Callback) -> Stop {
        let message = format!(
            "the boards finished in one turn are past the limit of {}; is there a loop that never ends?",
            limits::size(limits::FINISHED_BYTES)
        );
        self.vm().fault(callback, Limit::Memory, message).into()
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
            ScriptRequest::Run(id, asking) => {
                let hall = self.world().hall().cloned();
                match hall.zip(self.catalog().entry(&id)) {
                    Some((hall, entry)) if !self.is_barred(&id) => {
                        Ok(entry::meet(self, &hall, entry, asking).await?.result())
                    }
                    _ => Ok(Data::empty()),
                }
            }
            ScriptRequest::Play(challenge) => arcade::play_inside(self, *challenge).await,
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
