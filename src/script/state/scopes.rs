//! Packs' tables of globals, and the modules that have run in each.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Table, Value};

use crate::model::fault::Place;
use crate::model::id::PackId;
use crate::packs::{Pack, SheetOptions};

/// One table of globals, and the modules that have run in it.
///
/// A pack that requires another's module gets a scope of its own for that pack's code. Sharing the
/// module would let it change what the other pack sees.
pub struct Scope {
    /// Whose code runs here; `None` for the host's libraries.
    pub owner: Option<Arc<Pack>>,
    /// For the host's libraries, the pack that requires them: they act in its name.
    pub client: Option<PackId>,
    pub environment: Table,
    /// What each module returned, by path; `None` while the module is still running.
    pub loaded: HashMap<String, Option<Value>>,
    /// This scope's private scopes for other packs' code.
    pub guests: HashMap<PackId, usize>,
}

#[derive(Default)]
pub struct Modules {
    pub scopes: Vec<Scope>,
    /// Every chunk by its pack and path, if coverage is wanted.
    pub chunks: Vec<(PackId, String, Function)>,
    /// The lines of content files and whether each has run, if coverage is wanted.
    pub content_lines: Rc<RefCell<BTreeMap<Place, bool>>>,
    /// The data files that each pack has read, and the bytes that they take together.
    pub data_files: HashMap<PackId, (HashSet<(String, SheetOptions)>, usize)>,
}
