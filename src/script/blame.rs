//! Turns Lua's errors into faults that name a pack, a file and a line, and say what to do.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use mlua::debug::Debug;
use mlua::{Error, Function, Lua};
use rustc_hash::FxHashMap;

use super::absent;
use super::state::guard;
use super::state::mode::Mode;
use crate::model::fault::{Fault, Limit, Place};
use crate::model::id::PackId;
use crate::model::text::clean;
use crate::packs::{Format, Pack};

/// How far up the stack to look for a pack's line.
const LEVELS: usize = 24;
const TRACEBACK: &str = "\nstack traceback:";
const READ_ONLY: &str = "attempt to modify a readonly table";
pub const OUT_OF_MEMORY: &str = "not enough memory";
const LONGEST_MESSAGE: usize = 4_000;
/// The most lines that are searched for an absent name. Each search reads all the source above its
/// line, and is charged to no budget.
const MOST_SEARCHED: usize = 50;

/// Signs of another language's syntax in the offending line, and what to write instead.
const NEWER_SYNTAX: &[(&[&str], &str)] = &[
    (&["goto ", "::"], "Lua 5.1 has no goto; use a loop with break, or a function"),
    (&["<const>", "<close>"], "Lua 5.1 has no <const> or <close>; write a plain local"),
    (&["!="], "write ~= for \"not equal\""),
    (&["&&", "||"], "write `and` and `or`"),
    (
        &["<<", ">>", "&", "|", " ~ "],
        "Lua 5.1 has no bit operators; use bit32.band, bor, bxor, lshift and rshift",
    ),
];

/// Splits `pack/file.lua:3: rest`, or the same of a YAML file.
fn split_place(text: &str) -> Option<(&str, usize, &str)> {
    let first_line = text.lines().next()?.to_ascii_lowercase();
    let end_of = |ending: &str| Some(first_line.find(ending)? + ending.len() - 1);
    let end = [".lua:", ".hall.yaml:", ".hall.yml:", ".game.yaml:", ".game.yml:"]
        .into_iter()
        .filter_map(end_of)
        .min()?;
    let after = &text[end + 1..];
    let digits = after.find(|c: char| !c.is_ascii_digit()).unwrap_or(after.len());
    let rest = after[digits..].strip_prefix(':').unwrap_or(&after[digits..]);
    Some((&text[..end], after[..digits].parse().ok()?, rest.strip_prefix(' ').unwrap_or(rest)))
}

/// The message without a position inside the host's own Lua, which would tell a modder nothing.
pub fn without_host_place(message: &str) -> &str {
    match split_place(message) {
        Some((file, _, rest)) if file.starts_with("shelby/") => rest,
        _ => message,
    }
}

pub fn message(error: &Error) -> &str {
    message_and_traceback(error).0
}

/// The error's message without the file and line that it may begin with.
pub fn message_without_place(error: &Error) -> &str {
    let message = message(error);
    split_place(message).map_or(message, |(_, _, rest)| rest)
}

fn message_and_traceback(error: &Error) -> (&str, &str) {
    match error {
        Error::RuntimeError(text) => text.rsplit_once(TRACEBACK).unwrap_or((text, "")),
        Error::SyntaxError { message, .. } => (message, ""),
        Error::MemoryError(_) => (OUT_OF_MEMORY, ""),
        Error::CallbackError { cause, traceback } => match message_and_traceback(cause) {
            (message, "") => (message, traceback),
            inner => inner,
        },
        Error::StackError => ("stack overflow", ""),
        _ => ("the script passed the host a value that it can't take", ""),
    }
}

fn is_syntax(error: &Error) -> bool {
    match error {
        Error::CallbackError { cause, .. } => is_syntax(cause),
        error => matches!(error, Error::SyntaxError { .. }),
    }
}

/// Luau has one message for every frozen table; the mode tells which rule was broken.
pub fn explain_read_only(error: Error, mode: Mode) -> Error {
    let Error::RuntimeError(text) = &error else { return error };
    if !text[..text.floor_char_boundary(LONGEST_MESSAGE)].contains(READ_ONLY) {
        return error;
    }
    let globals =
        "globals are read-only once a pack has loaded: declare it local, or keep it in storage";
    let rule = match mode {
        Mode::Load => "the libraries, the API and pack.settings are read-only".into(),
        Mode::Look(field) => {
            format!("`{field}` may only look, and can't change storage or state; also, {globals}")
        }
        Mode::Move => format!("a board changes only its own state, not storage; also, {globals}"),
        Mode::React | Mode::Play => {
            format!("{globals} (`player` and pack.settings are read-only too)")
        }
    };
    Error::runtime(text.replacen(READ_ONLY, &rule, 1))
}

/// Whether `message` is only how C prints a table or a function. On Windows that has no "0x".
fn is_address(message: &str) -> bool {
    let address = message.strip_prefix("table: ").or_else(|| message.strip_prefix("function: "));
    address.is_some_and(|it| {
        it.starts_with("0x") || it.len() >= 8 && it.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// Luau's message in words that a modder can act on, and the limit that it reports, if any.
fn reworded(message: &str) -> (String, Option<Limit>) {
    if message == OUT_OF_MEMORY || message.starts_with("memory allocation error") {
        return (guard::explain(Limit::Memory), Some(Limit::Memory));
    } else if message.ends_with("stack overflow") {
        let words = "stack overflow: calls went past the depth limit; is the recursion endless?";
        return (words.into(), Some(Limit::Depth));
    }
    let words = if message == "error in error handling" {
        "the script raised an error that is too large to show; keep an error's text short"
    } else if message.starts_with("attempt to yield across") {
        "a script can't wait for the player inside a comparator, a metamethod or a gsub function"
    } else if is_address(message) {
        "the script raised a table or a function as its error; raise text"
    } else {
        message
    };
    (clean(words).into_owned(), None)
}

/// The packs that are on, whose files and lines a fault can name.
pub struct Sources {
    packs: FxHashMap<PackId, Arc<Pack>>,
    /// The lines that have been searched for an absent name, and the advice on each.
    searched: RefCell<HashMap<Place, Option<&'static str>>>,
    /// The line of the `register.add` that is being carried out, if one is.
    acting_for: RefCell<Option<Place>>,
}

impl Sources {
    pub fn new(packs: impl Iterator<Item = Arc<Pack>>) -> Self {
        let packs = packs.map(|pack| (pack.id.clone(), pack)).collect();
        Self { packs, searched: RefCell::default(), acting_for: RefCell::default() }
    }

    pub fn pack(&self, id: &str) -> Option<&Arc<Pack>> {
        self.packs.get(id)
    }

    /// The pack and the path in a chunk's name. The host's own files have neither.
    fn split<'a>(&self, file: &'a str) -> Option<(&PackId, &'a str)> {
        let file = file.strip_prefix('@').unwrap_or(file);
        // On text this short, a plain scan beats `split_once`.
        let slash = file.bytes().position(|byte| byte == b'/')?;
        Some((&self.packs.get(&file[..slash])?.id, &file[slash + 1..]))
    }

    fn place(&self, file: &str, line: usize) -> Option<Place> {
        let (pack, path) = self.split(file)?;
        // A content file's frame (see `content.rs`) has its line at the end of its name.
        let framed = path.ends_with(|c: char| c.is_ascii_digit()).then(|| path.rsplit_once(':'));
        let framed = framed.flatten().and_then(|(path, line)| Some((path, line.parse().ok()?)));
        let (path, line) = framed.unwrap_or((path, line));
        Some(Place { pack: pack.clone(), path: path.into(), line })
    }

    /// The lines of packs on the stack, innermost first.
    pub fn trace(&self, lua: &Lua) -> Vec<Place> {
        let mut trace = Vec::new();
        find_frame::<()>(lua, |file, line| {
            trace.extend(self.place(file, line));
            None
        });
        trace
    }

    /// The line of a pack that called the running API function.
    pub fn caller(&self, lua: &Lua) -> Option<Place> {
        let on_the_stack = || find_frame(lua, |file, line| self.place(file, line));
        self.acting_for.borrow().clone().or_else(on_the_stack)
    }

    /// Runs `body`, whose calls all count as made at `place`.
    pub fn on_behalf_of<R>(&self, place: Option<Place>, body: impl FnOnce() -> R) -> R {
        let outer = self.acting_for.replace(place);
        let result = body();
        self.acting_for.replace(outer);
        result
    }

    /// The pack whose code called the running API function.
    pub fn calling_pack(&self, lua: &Lua) -> Option<&PackId> {
        find_frame(lua, |file, _| Some(self.split(file)?.0))
    }

    /// Where a function begins.
    pub fn place_of(&self, function: &Function) -> Option<Place> {
        let info = function.info();
        self.place(&info.source?, info.line_defined?)
    }

    /// Puts the caller's position in front of an API function's complaint, as `error` would.
    pub fn locate(&self, lua: &Lua, name: &str, error: Error) -> Error {
        match (&error, self.caller(lua)) {
            // An error with a traceback came from other Lua, and has its position already.
            (Error::RuntimeError(text), Some(place)) if !text.contains(TRACEBACK) => {
                // The author of a content file has called no function, so none is named.
                let name = Format::of(&place.path).map_or(format!("{name}: "), |_| String::new());
                Error::runtime(format!("{place}: {name}{text}"))
            }
            _ => error,
        }
    }

    pub fn fault_from(&self, error: &Error) -> Box<Fault> {
        let (message, traceback) = message_and_traceback(error);
        let end = message.floor_char_boundary(LONGEST_MESSAGE);
        let mut message = without_host_place(&message[..end]);
        let frames = traceback.lines().filter_map(|frame| split_place(frame.trim()));
        let mut trace: Vec<_> =
            frames.filter_map(|(file, line, _)| self.place(file, line)).collect();
        // A script can put any position in a message, so the position counts only if the stack
        // agrees with it.
        let is_syntax = is_syntax(error);
        if let Some((file, line, rest)) = split_place(message)
            && let Some(place) = self.place(file, line)
            && (is_syntax || trace.is_empty() || trace.iter().any(|frame| frame.pack == place.pack))
        {
            trace.insert(0, place);
            message = rest;
        }
        trace.dedup();

        let (message, limit) = reworded(message);
        let mut fault = Fault::at(message, trace);
        fault.limit = limit;
        if let Some(advice) = self.advice(&fault, is_syntax) {
            fault.message = format!("{} ({advice})", fault.message);
        }
        fault
    }

    /// What to write instead, if the offending line has something that the sandbox lacks.
    fn advice(&self, fault: &Fault, is_syntax: bool) -> Option<&'static str> {
        let place = fault.place.as_ref()?;
        if !is_syntax {
            return absent::in_message(&fault.message)
                .or_else(|| fault.message.contains("nil").then(|| self.absent_at(place))?);
        }
        let line = self.source_line(place)?;
        let shows = |sign: &&str| {
            let is_word = sign.starts_with(char::is_alphabetic);
            let joined =
                |at: usize| line[..at].ends_with(|c: char| c.is_alphanumeric() || "_.".contains(c));
            line.match_indices(sign).any(|(at, _)| !is_word || !joined(at))
        };
        NEWER_SYNTAX.iter().find(|(signs, _)| signs.iter().any(shows)).map(|(_, advice)| *advice)
    }

    fn absent_at(&self, place: &Place) -> Option<&'static str> {
        let mut searched = self.searched.borrow_mut();
        if searched.len() < MOST_SEARCHED && !searched.contains_key(place) {
            let source = self.packs.get(&place.pack)?.source(&place.path).ok()?;
            searched.insert(place.clone(), absent::on_line(&source, place.line));
        }
        *searched.get(place)?
    }

    fn source_line(&self, place: &Place) -> Option<String> {
        self.packs.get(&place.pack)?.source_line(&place.path, place.line)
    }

    /// Gives a fault the pack and the line that it lacks, from the pack and the function that were
    /// called, and quotes that line.
    pub fn complete(&self, fault: &mut Fault, pack: &PackId, function: Option<&Function>) {
        if fault.place.is_none() {
            fault.place = function.and_then(|function| self.place_of(function));
        }
        if fault.pack == PackId::host() {
            fault.pack = pack.clone();
        }
        fault.source_line = fault.place.as_ref().and_then(|place| self.source_line(place));
    }
}

/// Calls `look` with the file and line of each running Lua function, innermost first, until it
/// gives something.
fn find_frame<T>(lua: &Lua, mut look: impl FnMut(&str, usize) -> Option<T>) -> Option<T> {
    let mut look_at = |frame: &Debug| {
        // A native function has no line.
        let line = frame.current_line()?;
        look(&frame.source().source?, line)
    };
    (0..LEVELS).map_while(|level| lua.inspect_stack(level, &mut look_at)).flatten().next()
}
