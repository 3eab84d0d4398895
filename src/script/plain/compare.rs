//! Comparing a table with plain data, without reading it into new data.

use mlua::{Error, Table, Value};

use crate::model::data::{Data, whole};

/// Whether reading `table` would give exactly `data`, down to the sign of a zero. It goes no deeper
/// than `data` does, so a table inside itself is no trouble.
pub fn holds(table: &Table, data: &Data) -> bool {
    let Some(data) = data.as_table().filter(|_| !table.has_metatable()) else { return false };
    let mut entries = 0;
    let compared = table.for_each(|key: Value, value: Value| {
        let known = match &key {
            Value::String(name) => data.named(&name.as_bytes()),
            Value::Integer(n) => whole(*n as f64).and_then(|n| data.numbered(n)),
            Value::Number(n) => whole(*n).and_then(|n| data.numbered(n)),
            _ => None,
        };
        entries += 1;
        // Only an error ends the walk early.
        match known {
            Some(known) if is(&value, known) => Ok(()),
            _ => Err(Error::runtime("different")),
        }
    });
    compared.is_ok() && entries == data.list().len() + data.rest().len()
}

fn is(value: &Value, data: &Data) -> bool {
    match (value, data) {
        (Value::Boolean(value), Data::Bool(known)) => value == known,
        (Value::Integer(n), Data::Number(known)) => (*n as f64).to_bits() == known.to_bits(),
        (Value::Number(n), Data::Number(known)) => n.to_bits() == known.to_bits(),
        (Value::String(text), Data::Text(known)) => *text == known.as_bytes(),
        (Value::Table(table), _) => holds(table, data),
        _ => false,
    }
}
