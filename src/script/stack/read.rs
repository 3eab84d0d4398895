//! Reading Lua values as plain data.
//!
//! mlua's serde bridge won't do: it silently drops keys from mixed and sparse tables, and has no
//! cap on a small table that refers to itself into billions of values.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use mlua::state::RawLua;
use mlua::{Error, Lua, Result, Value, ffi};

use super::{DEEPEST, bytes_at, next_entry, with_room};
use crate::model::data::{Data, Key, whole};
use crate::model::limits::{self, size};
use crate::model::text::excerpt;
use crate::script::describe::describe;

/// `name` is what the script calls the value; errors give the path from there.
pub fn to_data(value: &Value, name: &str) -> Result<Data> {
    let read = match (value, value.weak_lua()) {
        (_, Some(lua)) => on_stack(&lua.upgrade(), value)?,
        (Value::Nil, _) => Ok(Data::Nil),
        (Value::Boolean(value), _) => Ok(Data::Bool(*value)),
        (Value::Integer(n), _) => Ok(Data::Number(*n as f64)),
        (Value::Number(n), _) if n.is_finite() => Ok(Data::Number(*n)),
        _ => not_plain(format_args!("is {}", describe(value))),
    };
    read.map_err(|refusal| Error::runtime(refusal.words(name)))
}

fn on_stack(lua: &Lua, value: &Value) -> Result<Read<Data>> {
    // SAFETY: the reader only looks.
    with_room(lua, DEEPEST, |raw| unsafe {
        raw.push_value(value)?;
        Ok(Reader { raw, state: raw.state(), open: Vec::new(), values: 0, bytes: 0 }.read())
    })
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

struct Reader<'a> {
    raw: &'a RawLua,
    state: *mut ffi::lua_State,
    /// The tables being read, outermost first.
    open: Vec<*const c_void>,
    values: usize,
    bytes: usize,
}

// SAFETY: each method needs a value at the place that it reads, and leaves the stack as it found it
// unless it refuses.
impl Reader<'_> {
    /// The value on top of the stack.
    unsafe fn read(&mut self) -> Read<Data> {
        self.values += 1;
        if self.values > limits::DATA_VALUES {
            return too_large(format!("{} values", limits::DATA_VALUES));
        }
        unsafe {
            match ffi::lua_type(self.state, -1) {
                ffi::LUA_TNIL => Ok(Data::Nil),
                ffi::LUA_TBOOLEAN => Ok(Data::Bool(ffi::lua_toboolean(self.state, -1) != 0)),
                ffi::LUA_TNUMBER if ffi::lua_tonumber(self.state, -1).is_finite() => {
                    Ok(Data::Number(ffi::lua_tonumber(self.state, -1)))
                }
                ffi::LUA_TSTRING => self.text(-1).map(Data::Text),
                ffi::LUA_TTABLE => self.table(),
                _ => not_plain(format_args!("is {}", self.describe(-1))),
            }
        }
    }

    #[cold]
    unsafe fn describe(&self, at: c_int) -> String {
        unsafe {
            ffi::lua_pushvalue(self.state, at);
            describe(&self.raw.pop().unwrap_or_default())
        }
    }

    unsafe fn text(&mut self, at: c_int) -> Read<Arc<str>> {
        let bytes = unsafe { bytes_at(self.state, at) };
        self.bytes += bytes.len();
        if self.bytes > limits::DATA_BYTES {
            return too_large(format!("{} of text", size(limits::DATA_BYTES)));
        }
        str::from_utf8(bytes).map(Arc::from).or_else(|_| not_plain("has text that is not UTF-8"))
    }

    /// The key that lies under the top of the stack.
    unsafe fn key(&mut self) -> Read<Key> {
        unsafe {
            match ffi::lua_type(self.state, -2) {
                ffi::LUA_TSTRING => self.text(-2).map(Key::Text),
                ffi::LUA_TNUMBER if let Some(n) = whole(ffi::lua_tonumber(self.state, -2)) => {
                    Ok(Key::Int(n))
                }
                _ => refuse(format!(
                    "has {} as a key; keys must be text or whole numbers",
                    self.describe(-2)
                )),
            }
        }
    }

    unsafe fn table(&mut self) -> Read<Data> {
        let (state, mut next) = (self.state, 0);
        let table = unsafe { ffi::lua_topointer(state, -1) };
        if unsafe { ffi::lua_getmetatable(state, -1) } != 0 {
            return not_plain("has a metatable");
        } else if self.open.contains(&table) {
            return not_plain("is a cycle, a table inside itself");
        } else if self.open.len() >= limits::DATA_DEPTH {
            return refuse(format!("is nested past the limit of {} tables", limits::DATA_DEPTH));
        }
        self.open.push(table);
        let (mut list, mut rest) = (Vec::new(), Vec::new());
        list.reserve_exact(unsafe { ffi::lua_objlen(state, -1) }.min(limits::DATA_VALUES));
        while unsafe { next_entry(state, &mut next) } {
            match unsafe { (self.key()?, self.read()) } {
                (Key::Int(n), Ok(value)) if n == list.len() as i64 + 1 => list.push(value),
                (key, Ok(value)) => rest.push((key, value)),
                (key, Err(mut refusal)) => {
                    refusal.path.iter_mut().for_each(|path| path.push(key.clone()));
                    return Err(refusal);
                }
            }
            unsafe { ffi::lua_pop(state, 2) };
        }
        self.open.pop();
        Ok(Data::from_parts(list, rest))
    }
}
