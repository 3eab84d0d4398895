//! Converts between Lua values and plain data.
//!
//! mlua's serde bridge won't do: it silently drops keys from mixed and sparse tables, and has no
//! cap on a small table that refers to itself into billions of values.

use std::collections::HashSet;
use std::ffi::c_void;

use mlua::{Lua, Result, Table, Value};

use super::args::{Arg, describe, wrong};
use crate::model::data::{Data, Key};
use crate::model::limits::{self, size};
use crate::model::text::excerpt;

/// Builds tables in one fixed order. Live play and a loaded save both come through here, so
/// `pairs` walks a table the same way in both.
pub fn to_lua(lua: &Lua, data: &Data, frozen: bool) -> Result<Value> {
    // Under a memory limit, mlua makes a protected call of every key, which triples the cost. Plain
    // data is much smaller than the room between the two limits, so below the first it needs none.
    if data.as_table().is_none() || lua.used_memory() > limits::MEMORY_BYTES {
        return build(lua, data, frozen);
    }
    let limit = lua.set_memory_limit(0)?;
    let value = build(lua, data, frozen);
    lua.set_memory_limit(limit).and(value)
}

fn build(lua: &Lua, data: &Data, frozen: bool) -> Result<Value> {
    Ok(match data {
        Data::Nil => Value::Nil,
        Data::Bool(value) => Value::Boolean(*value),
        Data::Number(n) => Value::Number(*n),
        Data::Text(text) => Value::String(lua.create_string(&**text)?),
        Data::Table(source) => {
            let table = lua.create_table_with_capacity(source.list().len(), source.rest().len())?;
            for (index, value) in source.list().iter().enumerate() {
                table.raw_seti(index + 1, build(lua, value, frozen)?)?;
            }
            for (key, value) in source.rest() {
                let value = build(lua, value, frozen)?;
                match key {
                    Key::Int(n) => table.raw_set(*n as f64, value)?,
                    Key::Text(text) => table.raw_set(&**text, value)?,
                }
            }
            table.set_readonly(frozen);
            Value::Table(table)
        }
    })
}

/// Makes `table` hold `data` again. The tables inside it are kept where they can be, since a script
/// may be holding one.
pub fn restore(lua: &Lua, table: &Table, data: &Data) -> Result<()> {
    restore_once(lua, table, data, &mut HashSet::from([table.to_pointer()]))
}

/// A table that is now in two places, or inside itself, can stand for only one of them.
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

/// `name` is what the script calls the value; errors give the path from there.
pub fn to_data(value: &Value, name: &str) -> Result<Data> {
    Reader { name, path: Vec::new(), open: Vec::new(), values: 0, bytes: 0 }.read(value)
}

struct Reader<'a> {
    name: &'a str,
    path: Vec<Key>,
    /// The tables being read, outermost first.
    open: Vec<*const c_void>,
    values: usize,
    bytes: usize,
}

impl Reader<'_> {
    fn refuse<T>(&self, problem: impl std::fmt::Display) -> Result<T> {
        let step = |key: &Key| match key {
            Key::Int(n) => format!("[{n}]"),
            Key::Text(text) => format!(".{}", excerpt(text, 40)),
        };
        let path: String = self.path.iter().map(step).collect();
        wrong(format!("{}{path} {problem}", self.name))
    }

    fn not_plain<T>(&self, what: impl std::fmt::Display) -> Result<T> {
        self.refuse(format!("{what}, which can't be saved; keep only booleans, finite numbers, text and tables of them"))
    }

    fn read(&mut self, value: &Value) -> Result<Data> {
        self.values += 1;
        if self.values > limits::DATA_VALUES {
            return wrong(format!(
                "{} is past the limit of {} values",
                self.name,
                limits::DATA_VALUES
            ));
        }
        match value {
            Value::Nil => Ok(Data::Nil),
            Value::Boolean(value) => Ok(Data::Bool(*value)),
            Value::Integer(n) => Ok(Data::Number(*n as f64)),
            Value::Number(n) if n.is_finite() => Ok(Data::Number(*n)),
            Value::String(text) => self.text(&text.as_bytes()).map(Data::Text),
            Value::Table(table) => self.table(table),
            other => self.not_plain(format!("is {}", describe(other))),
        }
    }

    fn text(&mut self, bytes: &[u8]) -> Result<std::sync::Arc<str>> {
        self.bytes += bytes.len();
        if self.bytes > limits::DATA_BYTES {
            return wrong(format!(
                "{} is past the limit of {} of text",
                self.name,
                size(limits::DATA_BYTES)
            ));
        }
        std::str::from_utf8(bytes)
            .map(Into::into)
            .or_else(|_| self.not_plain("has text that is not UTF-8"))
    }

    fn table(&mut self, table: &Table) -> Result<Data> {
        if table.has_metatable() {
            return self.not_plain("has a metatable");
        } else if self.open.contains(&table.to_pointer()) {
            return self.not_plain("is a cycle, a table inside itself");
        } else if self.open.len() >= limits::DATA_DEPTH {
            return self
                .refuse(format!("is nested past the limit of {} tables", limits::DATA_DEPTH));
        }
        self.open.push(table.to_pointer());
        let mut entries = Vec::new();
        table.for_each(|key: Value, value: Value| {
            let key = match (&key, i64::read(&key)) {
                (Value::String(text), _) => Key::Text(self.text(&text.as_bytes())?),
                (_, Some(n)) => Key::Int(n),
                _ => {
                    return self.refuse(format!(
                        "has {} as a key; keys must be text or whole numbers",
                        describe(&key)
                    ));
                }
            };
            self.path.push(key);
            let value = self.read(&value)?;
            entries.extend(self.path.pop().map(|key| (key, value)));
            Ok(())
        })?;
        self.open.pop();
        Ok(Data::table(entries))
    }
}
