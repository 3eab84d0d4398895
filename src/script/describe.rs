//! Naming a value in a message.

use mlua::Value;

use crate::model::text::excerpt;

/// A value as an error message shows it.
pub fn describe(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(value) => value.to_string(),
        Value::Integer(n) => n.to_string(),
        Value::Number(n) if n.abs() >= 1e16 && n.is_finite() => format!("{n:e}"),
        Value::Number(n) => n.to_string(),
        Value::String(text) => {
            let bytes = text.as_bytes();
            let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).into_owned();
            format!("the text \"{}\"", excerpt(&start, 40))
        }
        other => format!("a {}", other.type_name()),
    }
}
