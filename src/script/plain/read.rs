//! Reading Lua values as plain data.
//!
//! mlua's serde bridge won't do: it silently drops keys from mixed and sparse tables, and has no
//! cap on a small table that refers to itself into billions of values.

use std::ffi::c_void;
use std::sync::Arc;

use mlua::{Error, LuaString, Result, Table, Value};

use crate::model::data::{Data, Key, whole};
use crate::model::limits::{self, size};
use crate::model::text::excerpt;
use crate::script::describe::describe;

/// `name` is what the script calls the value; errors give the path from there.
pub fn to_data(value: &Value, name: &str) -> Result<Data> {
    Reader::default().read(value).map_err(|refusal| Error::runtime(refusal.words(name)))
}

struct Refusal {
    /// Innermost first; `None` if the problem is with the whole.
    path: Option<Vec<Key>>,
    problem: String,
}

type Read<T> = std::result::Result<T, Box<Refusal>>;

impl Refusal {
    fn words(&self, name: &str) -> String {
        let step = |key: &Key| match key {
            Key::Int(n) => format!("[{n}]"),
            Key::Text(text) => format!(".{}", excerpt(text, 40)),
        };
        let path: String = self.path.iter().flatten().rev().map(step).collect();
        format!("{name}{path} {}", self.problem)
    }
}

#[cold]
fn refuse<T>(problem: String) -> Read<T> {
    Err(Box::new(Refusal { path: Some(Vec::new()), problem }))
}

#[cold]
fn not_plain<T>(what: impl std::fmt::Display) -> Read<T> {
    refuse(format!(
        "{what}, which can't be saved; keep only booleans, finite numbers, text and tables of them"
    ))
}

#[cold]
fn too_large<T>(limit: String) -> Read<T> {
    Err(Box::new(Refusal { path: None, problem: format!("is past the limit of {limit}") }))
}

#[derive(Default)]
struct Reader {
    /// The tables being read, outermost first.
    open: Vec<*const c_void>,
    values: usize,
    bytes: usize,
}

impl Reader {
    #[inline]
    fn read(&mut self, value: &Value) -> Read<Data> {
        self.values += 1;
        if self.values > limits::DATA_VALUES {
            return too_large(format!("{} values", limits::DATA_VALUES));
        }
        match value {
            Value::Nil => Ok(Data::Nil),
            Value::Boolean(value) => Ok(Data::Bool(*value)),
            Value::Integer(n) => Ok(Data::Number(*n as f64)),
            Value::Number(n) if n.is_finite() => Ok(Data::Number(*n)),
            Value::String(text) => self.text(text).map(Data::Text),
            Value::Table(table) => self.table(table),
            _ => not_plain(format_args!("is {}", describe(value))),
        }
    }

    fn text(&mut self, text: &LuaString) -> Read<Arc<str>> {
        let bytes = text.as_bytes();
        self.bytes += bytes.len();
        if self.bytes > limits::DATA_BYTES {
            return too_large(format!("{} of text", size(limits::DATA_BYTES)));
        }
        str::from_utf8(&bytes).map(Arc::from).or_else(|_| not_plain("has text that is not UTF-8"))
    }

    fn key(&mut self, key: &Value) -> Read<Key> {
        match key {
            Value::String(text) => self.text(text).map(Key::Text),
            Value::Integer(n) if let Some(n) = whole(*n as f64) => Ok(Key::Int(n)),
            Value::Number(n) if let Some(n) = whole(*n) => Ok(Key::Int(n)),
            _ => refuse(format!(
                "has {} as a key; keys must be text or whole numbers",
                describe(key)
            )),
        }
    }

    fn entry(&mut self, key: &Value, value: &Value) -> Read<(Key, Data)> {
        let key = self.key(key)?;
        match self.read(value) {
            Ok(value) => Ok((key, value)),
            Err(mut refusal) => {
                refusal.path.iter_mut().for_each(|path| path.push(key.clone()));
                Err(refusal)
            }
        }
    }

    fn table(&mut self, table: &Table) -> Read<Data> {
        let address = table.to_pointer();
        if table.has_metatable() {
            return not_plain("has a metatable");
        } else if self.open.contains(&address) {
            return not_plain("is a cycle, a table inside itself");
        } else if self.open.len() >= limits::DATA_DEPTH {
            return refuse(format!("is nested past the limit of {} tables", limits::DATA_DEPTH));
        }
        self.open.push(address);
        let mut list = Vec::with_capacity(table.raw_len().min(limits::DATA_VALUES));
        let (mut rest, mut refused) = (Vec::new(), None);
        let walked = table.for_each(|key: Value, value: Value| {
            match self.entry(&key, &value) {
                Ok((Key::Int(n), value)) if n == list.len() as i64 + 1 => list.push(value),
                Ok(entry) => rest.push(entry),
                Err(refusal) => {
                    refused = Some(refusal);
                    // Only an error ends the walk early.
                    return Err(Error::runtime("refused"));
                }
            }
            Ok(())
        });
        self.open.pop();
        match (refused, walked) {
            (Some(refusal), _) => Err(refusal),
            (None, Err(error)) => refuse(format!("can't be read: {error}")),
            (None, Ok(())) => Ok(Data::from_parts(list, rest)),
        }
    }
}
