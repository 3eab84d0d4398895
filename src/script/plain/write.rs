//! Making Lua values of plain data.

use mlua::{Either, IntoLua, Lua, Result, Value};

use crate::model::data::{self, Data, Key};
use crate::model::limits;

/// Builds tables in one fixed order. Live play and a loaded save both come through here, so
/// `pairs` walks a table the same way in both.
pub fn to_lua(lua: &Lua, data: &Data, frozen: bool) -> Result<Value> {
    let plain = Plain { data, frozen };
    if data.as_table().is_none() || lua.used_memory() > limits::MEMORY_BYTES {
        return plain.into_lua(lua);
    }
    // While there is a memory limit, mlua makes a protected call for each write, which costs more
    // than the write. The limit can be lifted here, since plain data is much smaller than the gap
    // between `MEMORY_BYTES` and the hard limit.
    let limit = lua.set_memory_limit(0)?;
    let value = plain.into_lua(lua);
    lua.set_memory_limit(limit).and(value)
}

struct Plain<'a> {
    data: &'a Data,
    frozen: bool,
}

impl IntoLua for Plain<'_> {
    #[inline]
    fn into_lua(self, lua: &Lua) -> Result<Value> {
        match self.data {
            Data::Nil => Ok(Value::Nil),
            Data::Bool(value) => Ok(Value::Boolean(*value)),
            Data::Number(n) => Ok(Value::Number(*n)),
            Data::Text(text) => lua.create_string(&**text).map(Value::String),
            Data::Table(table) => build(lua, table, self.frozen),
        }
    }
}

fn build<'a>(lua: &Lua, table: &'a data::Table, frozen: bool) -> Result<Value> {
    // Given a `&str`, mlua makes no handle for the text.
    let value = |data: &'a Data| match data {
        Data::Text(text) => Either::Left(&**text),
        _ => Either::Right(Plain { data, frozen }),
    };
    let key = |key: &'a Key| match key {
        Key::Text(text) => Either::Left(&**text),
        Key::Int(n) => Either::Right(*n as f64),
    };
    let list = table.list().iter().map(value);
    let mut rest = table.rest().iter().map(|entry| (key(&entry.0), value(&entry.1)));
    let built = match (list.len(), rest.len()) {
        (_, 0) => lua.create_sequence_from(list)?,
        (0, _) => lua.create_table_from(rest)?,
        (listed, others) => {
            let mixed = lua.create_table_with_capacity(listed, others)?;
            (1..).zip(list).try_for_each(|(index, value)| mixed.raw_seti(index, value))?;
            rest.try_for_each(|(key, value)| mixed.raw_set(key, value))?;
            mixed
        }
    };
    if frozen {
        built.set_readonly(true);
    }
    Ok(Value::Table(built))
}
