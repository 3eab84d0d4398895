//! Naming a value in a message.

use mlua::Value;

use crate::model::data::Data;
use crate::model::fields;

/// A Lua value as an error message shows it.
pub fn describe(value: &Value) -> String {
    fields::describe(&match value {
        Value::Nil => Data::Nil,
        Value::Boolean(value) => Data::Bool(*value),
        Value::Integer(n) => return n.to_string(),
        Value::Number(n) => Data::Number(*n),
        Value::String(text) => {
            let bytes = text.as_bytes();
            Data::Text(String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).into())
        }
        other => return format!("a {}", other.type_name()),
    })
}
