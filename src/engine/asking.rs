//! Asking a question, which a save being loaded may answer in the player's place.

use std::rc::Rc;

use super::command::Order;
use super::state::{Flow, Stage, Stop};
use crate::model::prompt::{Kind, Prompt};

impl Stage {
    /// Gets the answer to `prompt`: from the save being loaded, or else from the player.
    pub async fn ask(&self, prompt: Rc<Prompt>) -> Flow<Order> {
        if self.is_dead() {
            return if prompt.kind == Kind::Pause {
                Ok(Order::Text(String::new()))
            } else {
                Err(Stop::Died)
            };
        }
        let replayed = self.log.borrow_mut().replay(&prompt);
        let order = match replayed.inspect(|_| self.skip_replayed_events()) {
            Some(order) => order,
            None => self.wait(&prompt).await,
        };
        if let Order::Lua(code) = order {
            return Box::pin(self.ask_after_lua(prompt, code)).await;
        }
        self.log.borrow_mut().note(prompt, order.clone());
        if order.is_quit() { Err(Stop::Quit) } else { Ok(order) }
    }
}
