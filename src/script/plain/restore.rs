//! Putting plain data back into a table that a script has changed.

use std::collections::HashSet;
use std::ffi::c_void;

use mlua::{Lua, Result, Table, Value};

use super::write::to_lua;
use crate::model::data::{Data, Key};

/// Makes `table` hold `data` again. The tables inside it are kept where they can be, since a script
/// may be holding one.
pub fn restore(lua: &Lua, table: &Table, data: &Data) -> Result<()> {
    restore_once(lua, table, data, &mut HashSet::from([table.to_pointer()]))
}

/// `used` holds the tables that have been reused. A script may have put one table in two places, or
/// inside itself, and it can be reused for only one of them.
fn restore_once(
    lua: &Lua,
    table: &Table,
    data: &Data,
    used: &mut HashSet<*const c_void>,
) -> Result<()> {
    let now = lua.create_table_from(table.pairs::<Value, Value>().flatten())?;
    table.set_metatable(None)?;
    table.clear()?;
    for (key, value) in data.as_table().into_iter().flat_map(|table| table.entries()) {
        let key = match key {
            Key::Int(n) => Value::Number(n as f64),
            Key::Text(text) => Value::String(lua.create_string(&*text)?),
        };
        let inner =
            now.raw_get::<Value>(&key)?.as_table().cloned().filter(|_| value.as_table().is_some());
        match inner.filter(|inner| !inner.is_readonly() && used.insert(inner.to_pointer())) {
            Some(inner) => {
                restore_once(lua, &inner, value, used).and_then(|()| table.raw_set(key, inner))?
            }
            None => table.raw_set(key, to_lua(lua, value, false)?)?,
        }
    }
    Ok(())
}
