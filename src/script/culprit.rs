//! Which script has broken a limit. It need not be the one that was running at that moment.

use super::host::Host;
use super::state::frame::Frame;
use crate::model::fault::{Fault, Limit};
use crate::model::id::{Id, PackId};

impl Host {
    /// The scripts that are under way, outermost first.
    fn chain(&self) -> Vec<Frame> {
        [self.world(|world| world.waiting.clone()), self.running.borrow().clone()].concat()
    }

    pub fn is_under_way(&self, script: &Id) -> bool {
        let has_it = |frames: &[Frame]| frames.iter().any(|frame| frame.id == *script);
        has_it(&self.running.borrow()) || self.world(|world| has_it(&world.waiting))
    }

    /// Moves the blame for a broken limit from the innermost script to the one that caused it.
    pub fn blame(&self, fault: &mut Fault) {
        let (Some(limit), Some(catalog)) = (fault.limit, self.catalog.get()) else { return };
        let culprit = match limit {
            Limit::Memory => None,
            Limit::Depth => self.closer_of_circle(),
            _ => self.spender(limit),
        };
        let Some(culprit) = culprit else { return };
        let (Ok(pack), id) = (PackId::parse(culprit.author()), culprit.id) else { return };
        if limit != Limit::Depth && fault.script.as_ref() == Some(&id) {
            return;
        }
        let calling = fault.trace.iter().find(|place| place.pack == pack).cloned();
        let registered = || {
            let handler = catalog.handlers.iter().find(|handler| handler.callback.id == id);
            self.sources.place_of(&handler?.callback.function)
        };
        let place = calling.or_else(registered).or_else(|| catalog.entry(&id)?.place.clone());
        (fault.place, fault.script, fault.pack) = (place.or(fault.place.take()), Some(id), pack);
    }

    /// The script that has used up the budget: the innermost one that has used more than half of
    /// it. So a script that calls another in a loop is blamed, rather than the last call. A handler
    /// is blamed even after it has returned, since the running script did not ask for it.
    fn spender(&self, limit: Limit) -> Option<Frame> {
        let (now, mut chain) = (self.guard.usage(), self.chain());
        chain.retain(|frame| frame.began.budget == now.budget);
        let costly = self.costly_handlers.borrow();
        let finished = costly.iter().find(|(of, frame, ended)| {
            *of == limit && now.is_mostly_from(frame.began, *ended, limit)
        });
        let under_way = chain.iter().rfind(|frame| now.is_mostly_from(frame.began, now, limit));
        finished.map(|(_, frame, _)| frame).or(under_way).or(chain.first()).cloned()
    }

    /// Remembers a costly handler that has just returned, for [`Self::spender`]. Each limit has its
    /// own, so that time, which varies, has no say in who is blamed for work or output.
    #[cold]
    pub(super) fn note_cost(&self, frame: Frame) {
        let is_handler = || self.catalog.get().is_some_and(|catalog| catalog.is_handler(&frame.id));
        let (now, mut costly) = (self.guard.usage(), self.costly_handlers.borrow_mut());
        for limit in [Limit::Work, Limit::Watchdog, Limit::Output] {
            if now.is_mostly_from(frame.began, now, limit)
                && self.is_inside_script()
                && is_handler()
            {
                costly.retain(|(of, ..)| *of != limit);
                costly.push((limit, frame.clone(), now));
            }
        }
    }

    /// The script to blame for too deep a chain: of those that are in it more than once, the one
    /// whose pack loads last.
    fn closer_of_circle(&self) -> Option<Frame> {
        let (chain, packs) = (self.chain(), &self.catalog().packs);
        let recurs = |frame: &&Frame| chain.iter().filter(|other| other.id == frame.id).count() > 1;
        let order = |frame: &&Frame| packs.iter().position(|pack| pack.as_str() == frame.author());
        chain.iter().filter(recurs).rev().max_by_key(order).cloned()
    }
}
