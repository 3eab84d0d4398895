//! A pack's function, and what can come of calling one.

use mlua::Function;

use crate::model::fault::Fault;
use crate::model::id::{Id, PackId};

/// A pack's function, which remembers whose it is.
#[derive(Clone)]
pub struct Callback {
    pub id: Id,
    pub pack: PackId,
    pub(in crate::script) function: Function,
}

/// Faults are large and rare, so they travel boxed.
pub type ScriptResult<T> = Result<T, Box<Fault>>;
