//! One table passed to `register`, once its id is known.

use mlua::{Error, Function, Result, Value};

use crate::model::id::{Id, PackId};
use crate::script::args::Fields;
use crate::script::state::callback::Callback;

pub struct Declaration<'a> {
    pub fields: Fields<'a>,
    pub id: Id,
    pack: &'a PackId,
}

impl<'a> Declaration<'a> {
    pub fn new(table: &Value, what: &str, known: &'a [&'a str], pack: &'a PackId) -> Result<Self> {
        let fields = Fields::new(table, what, known)?;
        let id = Id::within(pack, &fields.get::<String>("id")?).map_err(Error::runtime)?;
        if id.pack() != pack.as_str() {
            return Err(Error::runtime(format!(
                "\"{id}\" is another pack's id; use register.override to edit it"
            )));
        }
        Ok(Self { fields, id, pack })
    }

    pub fn own(&self, function: Function) -> Callback {
        Callback { id: self.id.clone(), pack: self.pack.clone(), function }
    }

    pub fn callback(&self, name: &str) -> Result<Callback> {
        Ok(self.own(self.fields.get(name)?))
    }

    pub fn optional_callback(&self, name: &str) -> Result<Option<Callback>> {
        Ok(self.fields.get::<Option<Function>>(name)?.map(|function| self.own(function)))
    }
}
