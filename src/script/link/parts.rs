//! What linking starts from, and what it may find wrong.

use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::model::fault::Place;
use crate::model::id::{Id, PackId};
use crate::packs::Pack;
use crate::script::state::handler::Handler;
use crate::script::state::registrations::{Definition, Reference};

/// All that has loaded, in load order.
pub struct Parts<'a> {
    pub packs: Vec<&'a Pack>,
    pub definitions: Vec<Placed<'a>>,
    pub handlers: Vec<(&'a Pack, &'a Rc<Handler>)>,
    pub references: Vec<(&'a Pack, &'a Reference)>,
    /// Packs that may be named although they are not loaded: they are off, or optional.
    pub absent: Rc<FxHashSet<PackId>>,
}

/// A definition, and where it was registered.
pub struct Placed<'a> {
    pub pack: &'a Pack,
    pub place: Option<&'a Place>,
    pub definition: Definition,
}

/// The definitions and handlers that join one hall directly, rather than by inheritance.
#[derive(Clone, Default)]
pub struct Members<'a> {
    pub definitions: Vec<&'a Placed<'a>>,
    pub handlers: Vec<&'a Rc<Handler>>,
}

pub struct Mistake {
    /// The definition or handler that the mistake is in, if any.
    pub id: Option<Id>,
    pub pack: PackId,
    pub place: Option<Place>,
    pub message: String,
}

impl Placed<'_> {
    pub fn mistake(&self, message: String) -> Mistake {
        let (id, pack) = (Some(self.definition.id().clone()), self.pack.id.clone());
        Mistake { id, pack, place: self.place.cloned(), message }
    }
}

impl Mistake {
    pub fn of_handler(handler: &Handler, message: String) -> Self {
        let (id, pack) = (Some(handler.callback.id.clone()), handler.callback.pack.clone());
        Self { id, pack, place: handler.place.clone(), message }
    }
}
