//! Registers what a pack's content files hold, as if each had been a script.
//!
//! Such a file has no Lua whose lines a fault could name. So the Lua that runs on its behalf is
//! called through a frame: a chunk of our own that is named after one of the file's lines.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use mlua::{Error, Function, Lua, Result, Table, Value};

use super::api::additions;
use super::api::register::{contribute, define};
use super::args::arg;
use super::blame;
use super::compile::{bytecode, chunk};
use super::host::Host;
use super::plain::to_lua;
use super::quiz::Sheets;
use super::state::registrations::{Kind, check_size};
use crate::model::data::Data;
use crate::model::fault::{Fault, Place};
use crate::model::media::Medium;
use crate::packs::{Format, Pack, Puzzle, Section, Written};
use crate::store::yaml::Problem;

const LIBRARY: &str = "lib/dilemma/content.lua";
/// Wraps a function. Luau has no tail calls, so the wrapper stays on the stack.
const FRAME: &str = "local body = ... return function(...) return body(...) end";
/// Bytes of a file that cost one step to read.
const BYTES_PER_STEP: usize = 2;

struct Loading<'a> {
    lua: &'a Lua,
    host: &'a Host,
    scope: usize,
    pack: &'a Pack,
    path: &'a str,
}

pub fn load(lua: &Lua, host: &Host, scope: usize, pack: &Arc<Pack>) -> Result<()> {
    let mut sheets = Sheets::default();
    for path in pack.content_files() {
        Loading { lua, host, scope, pack, path }.run(&mut sheets)?;
    }
    sheets.make_game(lua, host, pack)
}

impl Loading<'_> {
    fn run(&self, sheets: &mut Sheets) -> Result<()> {
        let Self { lua, host, pack, path, .. } = *self;
        let text = self.excused(|| pack.source(path)).map_err(Error::runtime)?;
        host.charge(lua, (text.len() / BYTES_PER_STEP) as u64)?;
        let stop = |problem: Problem| self.stop(problem.line, &problem.text);
        if Format::of(path) == Some(Format::Quiz) {
            let mut quiz = self.excused(|| pack.read_quiz(path, &text)).map_err(stop)?;
            for puzzle in std::mem::take(&mut quiz.puzzles) {
                if self.excused(|| self.register_row(&puzzle))? {
                    quiz.puzzles.push(puzzle);
                }
            }
            sheets.add(path, quiz);
            return Ok(());
        }
        let all = self.excused(|| pack.read_content(path, &text)).map_err(stop)?;
        let has_scripts = all.iter().any(|written| written.script != Data::Nil);
        let complete = has_scripts.then(|| self.library()).transpose()?;
        all.iter()
            .try_for_each(|written| self.excused(|| self.register(written, complete.as_ref())))
    }

    /// Does work of the host's own, whose time is not counted against the pack. The pack is charged
    /// by the file's size instead.
    fn excused<R>(&self, work: impl FnOnce() -> R) -> R {
        let began = Instant::now();
        self.host.guard.pulse.beat();
        let result = work();
        self.host.guard.excuse_since(began);
        result
    }

    /// Stops the pack's loading with a fault at `line` of this file.
    fn stop(&self, line: usize, why: &str) -> Error {
        self.host.trip(Fault::at(why.into(), vec![self.pack.place(self.path, line)]))
    }

    /// The function that turns the scripts of this file into functions.
    fn library(&self) -> Result<Function> {
        let Self { lua, host, scope, .. } = *self;
        let (frame, file) = (bytecode(FRAME, false)?, self.pack.place(self.path, 1));
        let count = host.options.coverage.then(|| {
            let (lines, file) = (Rc::clone(&host.modules.borrow().content_lines), file.clone());
            lua.create_function(move |_, (line, has_run): (usize, bool)| {
                *lines.borrow_mut().entry(Place { line, ..file.clone() }).or_default() |= has_run;
                Ok(())
            })
        });
        let frame = lua.create_function(move |lua, line| {
            let name = format!("@{}", Place { line, ..file.clone() });
            chunk(lua, &frame, &name).into_function()
        })?;
        let library = host.module(lua, host.guest(lua, scope, "shelby")?, LIBRARY)?;
        arg::<Function>(&library, "the library")?.call((frame, count.transpose()?))
    }

    fn register(&self, written: &Written, complete: Option<&Function>) -> Result<()> {
        let lua = self.lua;
        let kind = match written.section {
            Section::Encounters => Kind::Encounter,
            Section::Puzzles => Kind::Puzzle,
            Section::Items => Kind::Item,
            Section::Actions => Kind::Action,
            Section::Stats => Kind::Stat,
            Section::Game => Kind::Hall,
            Section::Additions => return self.add(written),
        };
        // Linking would find a missing picture too, but could name only the definition's first
        // line.
        let image = written.fields.get("image");
        let file = image.as_text().or_else(|| image.get("file").as_text());
        if let Some((file, line)) = file.zip(written.picture_line) {
            self.pack.check_media(file, Medium::Picture).map_err(|why| self.stop(line, &why))?;
        }
        let mut fields = to_lua(lua, &written.fields, false)?;
        if let Some(complete) = complete.filter(|_| written.script != Data::Nil) {
            let script = to_lua(lua, &written.script, false)?;
            fields = Value::Table(complete.call::<Table>((kind.name(), fields, script))?);
        }
        self.define(kind, &fields, written.line).map_err(|why| self.stop(written.line, &why))
    }

    fn add(&self, Written { fields, line, .. }: &Written) -> Result<()> {
        let Self { lua, host, pack, path, .. } = *self;
        let (kind, thing) =
            (fields.get("kind").as_text(), to_lua(lua, fields.get("thing"), false)?);
        additions::add(lua, host, kind.unwrap_or_default(), &thing, Some(pack.place(path, *line)))
            .map_err(|error| {
                let (why, source) = (blame::message(&error), pack.source(path));
                let quoted = source.ok().and_then(|source| line_quoted(&source, *line, why));
                self.stop(quoted.unwrap_or(*line), why)
            })
    }

    /// Registers one row of a quiz, and gives whether it could. A row that is refused is skipped.
    fn register_row(&self, Puzzle { line, row, fields }: &Puzzle) -> Result<bool> {
        match self.define(Kind::Puzzle, &to_lua(self.lua, fields, false)?, *line) {
            Ok(()) => return Ok(true),
            Err(why) if !self.has_room() => return Err(self.stop(*line, &why)),
            Err(why) => self.pack.skip_row(self.pack.place(self.path, *line), *row, &why),
        }
        Ok(false)
    }

    fn define(&self, kind: Kind, fields: &Value, line: usize) -> std::result::Result<(), String> {
        let Self { lua, host, pack, path, .. } = *self;
        define(lua, host, kind, fields, Some(pack.place(path, line)))
            .map_err(|error| blame::message(&error).to_owned())?;
        if host.options.coverage {
            // A definition that is only data counts as run once it loads, as it would in Lua.
            let modules = host.modules.borrow();
            modules.content_lines.borrow_mut().entry(pack.place(path, line)).or_insert(true);
        }
        Ok(())
    }

    /// Whether the pack is within its limits. If it is not, skipping the row would not help, so the
    /// whole pack fails.
    fn has_room(&self) -> bool {
        contribute(self.host, |own| check_size(own.bytes)).is_ok()
    }
}

/// Guesses which line of an addition is at fault. The pack that refuses an addition sees only its
/// data, so its message `why` names no line. This looks for the first quoted word of `why` in the
/// list item that begins at line `first`, and gives a line only if exactly one later line has it.
fn line_quoted(source: &str, first: usize, why: &str) -> Option<usize> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut lines = (1..).zip(source.lines()).skip(first.checked_sub(1)?);
    let (word, (_, head)) = (why.split('"').nth(1)?, lines.next()?);
    let own = lines.take_while(|(_, line)| line.trim().is_empty() || indent(line) > indent(head));
    let mut found =
        own.filter(|(_, line)| line.split([' ', ':', ',', '{', '}']).any(|it| it == word));
    found.next().filter(|_| found.next().is_none()).map(|(number, _)| number)
}
