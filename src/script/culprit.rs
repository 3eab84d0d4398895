//! Which script has broken a limit. It need not be the one that was running at that moment.

use super::blame::Sources;
use super::state::catalog::Catalog;
use super::state::frame::{Frame, Usage};
use crate::model::fault::{Fault, Limit};
use crate::model::id::PackId;

/// For each limit of a budget, a handler that has used much of it and returned, and the usage when
/// it returned. The limits are kept apart because time varies between runs, and must not decide who
/// is blamed for work or output.
#[derive(Default)]
pub struct CostlyHandlers(Vec<(Limit, Frame, Usage)>);

impl CostlyHandlers {
    /// Remembers a handler that has just returned, if it was costly.
    pub fn note(&mut self, handler: &Frame, now: Usage) {
        for limit in [Limit::Work, Limit::Watchdog, Limit::Output] {
            if now.is_mostly_from(handler.began, now, limit) {
                self.0.retain(|(of, ..)| *of != limit);
                self.0.push((limit, handler.clone(), now));
            }
        }
    }
}

/// The scripts that may have caused a fault.
pub struct Suspects<'a> {
    /// Those that are under way, outermost first.
    pub chain: Vec<Frame>,
    pub costly: &'a CostlyHandlers,
    pub now: Usage,
    pub catalog: &'a Catalog,
}

impl Suspects<'_> {
    /// Moves the blame for a broken limit from the innermost script to the one that caused it.
    pub fn blame(&self, fault: &mut Fault, sources: &Sources) {
        let (Some(limit), catalog) = (fault.limit, self.catalog) else { return };
        let culprit = match limit {
            Limit::Memory => None,
            Limit::Depth => self.recursing_script(),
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
            sources.place_of(&handler?.callback.function)
        };
        let place = calling.or_else(registered).or_else(|| catalog.entry(&id)?.place.clone());
        (fault.place, fault.script, fault.pack) = (place.or(fault.place.take()), Some(id), pack);
    }

    /// The script that has used up the budget: the innermost one that has used more than half of
    /// it. So a script that calls another in a loop is blamed, rather than the last call. A handler
    /// is blamed even after it has returned, since the running script did not ask for it.
    fn spender(&self, limit: Limit) -> Option<Frame> {
        let (now, mut chain) = (self.now, self.chain.clone());
        chain.retain(|frame| frame.began.budget == now.budget);
        let finished = self.costly.0.iter().find(|(of, frame, ended)| {
            *of == limit && now.is_mostly_from(frame.began, *ended, limit)
        });
        let under_way = chain.iter().rfind(|frame| now.is_mostly_from(frame.began, now, limit));
        finished.map(|(_, frame, _)| frame).or(under_way).or(chain.first()).cloned()
    }

    /// The script to blame for too deep a chain: of those that are in it more than once, the one
    /// whose pack loads last.
    fn recursing_script(&self) -> Option<Frame> {
        let (chain, packs) = (&self.chain, &self.catalog.packs);
        let recurs = |frame: &&Frame| chain.iter().filter(|other| other.id == frame.id).count() > 1;
        let order = |frame: &&Frame| packs.iter().position(|pack| pack.as_str() == frame.author());
        chain.iter().filter(recurs).rev().max_by_key(order).cloned()
    }
}
