//! YAML for people to read and edit, which [`load`](super::load) gives back unchanged.
//!
//! `serde_yaml`'s writer won't do: it leaves the text "yes" bare, and a person means true by that.

use serde::Serialize;
use serde_yaml::Value;

use super::truth;

pub fn show(value: &impl Serialize) -> String {
    let mut text = String::new();
    block(&serde_yaml::to_value(value).unwrap_or_default(), "", &mut text);
    text
}

fn block(table: &Value, indent: &str, out: &mut String) {
    for (key, value) in table.as_mapping().into_iter().flatten() {
        if value.as_mapping().is_some_and(|inner| !inner.is_empty()) {
            out.push_str(&format!("{indent}{}:\n", inline(key)));
            block(value, &format!("{indent}  "), out);
        } else {
            out.push_str(&format!("{indent}{}: {}\n", inline(key), inline(value)));
        }
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(value) => value.to_string(),
        Value::Number(n) => n.to_string().trim_end_matches(".0").into(),
        Value::String(text) => scalar(text),
        Value::Tagged(tagged) => inline(&tagged.value),
        Value::Sequence(items) => {
            format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Value::Mapping(table) => {
            let entries = table.iter().map(|(k, v)| format!("{}: {}", inline(k), inline(v)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
    }
}

/// Text as a key or a value, in quotes unless it can be taken for nothing else.
pub fn scalar(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphanumeric() || "_-.:".contains(c))
        && !text.ends_with(':');
    if is_word && truth(text).is_none() && !text.eq_ignore_ascii_case("null") {
        return text.into();
    }
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", c as u32)
        }
        c if c.is_control() => format!("\\x{:02x}", c as u32),
        c => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
