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

    /// Puts a broken limit down to its culprit, if that is another script than the innermost.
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

    /// The innermost script that has by itself used more than half of the budget. One that calls
    /// another in a loop has, and no one call has. A handler counts even when it has returned, since
    /// nobody asked for it.
    fn spender(&self, limit: Limit) -> Option<Frame> {
        let (now, mut chain) = (self.guard.usage(), self.chain());
        chain.retain(|frame| frame.began.budget == now.budget);
        let finished = self.costly_handler.borrow().clone();
        let finished =
            finished.filter(|(frame, ended)| now.is_mostly_from(frame.began, *ended, limit));
        let under_way = chain.iter().rfind(|frame| now.is_mostly_from(frame.began, now, limit));
        finished.map(|(frame, _)| frame).or(under_way.or(chain.first()).cloned())
    }

    /// Notes a script that has just returned, if [`Self::spender`] may want it.
    #[cold]
    pub(super) fn note_cost(&self, frame: Frame) {
        let now = self.guard.usage();
        let is_costly = [Limit::Work, Limit::Watchdog, Limit::Output]
            .into_iter()
            .any(|limit| now.is_mostly_from(frame.began, now, limit));
        if is_costly
            && self.is_inside_script()
            && self.catalog.get().is_some_and(|catalog| catalog.is_handler(&frame.id))
        {
            self.costly_handler.replace(Some((frame, now)));
        }
    }

    /// Of the scripts that keep coming back in too deep a chain, the one whose pack loads last.
    fn closer_of_circle(&self) -> Option<Frame> {
        let (chain, packs) = (self.chain(), &self.catalog().packs);
        let recurs = |frame: &&Frame| chain.iter().filter(|other| other.id == frame.id).count() > 1;
        let order = |frame: &&Frame| packs.iter().position(|pack| pack.as_str() == frame.author());
        chain.iter().filter(recurs).rev().max_by_key(order).cloned()
    }
}
