//! Drawing entries and items by weight: for a step, and for `hall.draw`.

use std::rc::Rc;

use mlua::{Lua, Value};

use super::definition::entry::{WEIGHT_RULE, weight};
use super::host::Host;
use super::state::callback::ScriptResult;
use super::state::entry::{Drawn, Entry};
use super::state::hall::Hall;
use super::state::urns::{Pool, Urns};
use crate::model::id::Id;
use crate::model::weight::Weight;

/// One or more draws in the run that is being played.
pub struct Draw<'a> {
    pub lua: &'a Lua,
    pub host: &'a Host,
    /// The members that have been drawn already, and so can't be drawn again.
    pub taken: Vec<Id>,
}

impl<'a> Draw<'a> {
    pub fn new(lua: &'a Lua, host: &'a Host) -> Self {
        Self { lua, host, taken: Vec::new() }
    }

    pub fn weight_now(&self, member: &impl Drawn) -> ScriptResult<Weight> {
        let lot = member.lot();
        let Some(weigh) = &lot.weigh else { return Ok(lot.weight) };
        if self.host.is_barred(member.id()) {
            return Ok(Weight::ZERO);
        }
        let given = self
            .host
            .look(self.lua, "weight", weigh, |value: Value| weight(&value, WEIGHT_RULE))?;
        Ok(given.unwrap_or(Weight::ZERO).scaled(lot.weight))
    }

    /// Whether `member` may come now: it is not used up, taken or barred, and its `when` agrees.
    pub fn is_open(&self, member: &impl Drawn) -> ScriptResult<bool> {
        let id = member.id();
        let is_spent =
            member.is_remembered() && self.host.world(|world| world.run.seen.contains(id));
        Ok(!is_spent
            && !self.taken.contains(id)
            && self.host.allows(self.lua, id, member.lot().when.as_ref())?)
    }

    /// Draws by weight until it finds a member that is open. If it draws the pool's extra weight,
    /// which is no member's, it calls `slot`. Only a drawn member's `when` is asked, so a step
    /// costs about the same however many entries there are.
    fn draw<T: Drawn>(
        &self,
        pool: &mut Pool<T>,
        mut slot: impl FnMut() -> ScriptResult<Option<Rc<T>>>,
    ) -> ScriptResult<Option<Rc<T>>> {
        let Pool { urn, members, changing } = pool;
        for lot in changing {
            urn.set(*lot, self.weight_now(&*members[*lot])?);
        }
        let mut set_aside = Vec::new();
        let drawn = loop {
            let Some(lot) = self.host.world(|world| urn.draw(&mut world.run.rng)) else {
                break Ok(None);
            };
            let drawn = match members.get(lot) {
                Some(member) => {
                    self.is_open(&**member).map(|is_open| is_open.then(|| member.clone()))
                }
                None => slot(),
            };
            match drawn {
                Ok(None) => set_aside.push((lot, urn.set(lot, Weight::ZERO))),
                drawn => break drawn,
            }
        };
        for (lot, weight) in set_aside {
            urn.set(lot, weight);
        }
        drawn
    }

    pub fn member<T: Drawn>(&self, pool: &mut Pool<T>) -> ScriptResult<Option<Rc<T>>> {
        self.draw(pool, || Ok(None))
    }

    /// Draws a puzzle. When none is left, the fixed puzzles that have been seen can come again.
    pub fn puzzle(&self, puzzles: &mut Pool<Entry>) -> ScriptResult<Option<Rc<Entry>>> {
        match self.member(puzzles)? {
            None if self.forget_puzzles() => self.member(puzzles),
            drawn => Ok(drawn),
        }
    }

    /// Draws an encounter or a puzzle. All the puzzles together have the weight `slot`.
    pub fn entry(&self, urns: &mut Urns, slot: Weight) -> ScriptResult<Option<Rc<Entry>>> {
        let Urns { encounters, puzzles } = urns;
        encounters.urn.set(encounters.members.len(), slot);
        self.draw(encounters, || self.puzzle(puzzles))
    }

    /// What a step brings, unless the hall is empty.
    pub fn step(&self, hall: &Hall) -> ScriptResult<Option<Rc<Entry>>> {
        let urns = hall.cache.urns.get_or_init(|| Urns::new(&hall.entries).into());
        self.entry(&mut urns.borrow_mut(), self.host.world(|world| world.run.puzzle_weight))
    }

    /// Forgets the puzzles that have been seen, except those that come `once`. Gives whether there
    /// were any.
    fn forget_puzzles(&self) -> bool {
        let stays = |id: &Id| self.host.catalog().entry(id).is_none_or(|entry| entry.once);
        self.host.world(|world| {
            let before = world.run.seen.len();
            Rc::make_mut(&mut world.run.seen).retain(stays);
            world.run.seen.len() < before
        })
    }
}
