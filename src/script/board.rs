//! Calls a board's functions, and reads what they return.

use std::cell::OnceCell;

use mlua::{FromLuaMulti, IntoLuaMulti, Lua, Result, Table, Value};

use super::args::{Fields, Room, arg, texts};
use super::definition::game;
use super::plain::{to_data, to_lua};
use super::state::callback::{Callback, ScriptResult};
use super::state::game::Board;
use super::state::mode::Mode;
use super::view::{read_view, screen_table};
use super::vm::Vm;
use crate::model::board::{Button, Gesture, Hint, Intent, Outcome, Screen};
use crate::model::data::Data;
use crate::model::limits;
use crate::model::scene::Scene;
use crate::model::style::Line;
use crate::model::text::{clean_line, excerpt};
use crate::model::words::say;

/// A board's state, and the read-only Lua copy of it that `view`, `moves` and the like share.
pub struct State {
    pub data: Data,
    frozen: OnceCell<Value>,
}

impl From<Data> for State {
    fn from(data: Data) -> Self {
        Self { data, frozen: OnceCell::new() }
    }
}

/// What came of a move.
pub enum Moved {
    Refused(String),
    Done { state: Data, merge: bool, count: u32 },
}

/// Reads the reason from a function that returns `nil, "why"`.
fn reason(why: &Value) -> Result<Option<String>> {
    arg(why, "the reason")
}

impl Vm {
    /// Calls `field` with the frozen state and `extra`, and reads the result with `read`.
    fn look<A: IntoLuaMulti, V: FromLuaMulti, R>(
        &self,
        (field, callback): (&'static str, &Callback),
        state: &State,
        extra: impl FnOnce(&Lua) -> Result<A>,
        read: impl FnOnce(V) -> Result<R>,
    ) -> ScriptResult<R> {
        self.host.enter(&self.lua, callback, Mode::Look(field), || {
            if state.frozen.get().is_none() {
                let _ = state.frozen.set(to_lua(&self.lua, &state.data, true)?);
            }
            read(callback.function.call((state.frozen.get().cloned(), extra(&self.lua)?))?)
        })
    }

    pub fn setup(&self, board: &Board, variant: &Data, args: &Data) -> ScriptResult<Data> {
        self.host.enter(&self.lua, &board.setup, Mode::Move, || {
            let given = (to_lua(&self.lua, variant, false)?, to_lua(&self.lua, args, false)?);
            let state: Value = board.setup.function.call(given)?;
            arg::<Table>(&state, "the state that `setup` returns")?;
            let state = to_data(&state, "state")?;
            self.host.charge(&self.lua, state.footprint() as u64 / 4).map(|()| state)
        })
    }

    /// Tells `finish` how the game came out.
    pub fn finish(&self, finish: &Callback, state: &Data, result: &Data) -> ScriptResult<()> {
        self.host.enter(&self.lua, finish, Mode::React, || {
            finish
                .function
                .call((to_lua(&self.lua, state, true)?, to_lua(&self.lua, result, true)?))
        })
    }

    pub fn migrate(&self, migrate: &Callback, state: &Data, from: u32) -> ScriptResult<Data> {
        self.host.enter(&self.lua, migrate, Mode::Look("migrate"), || {
            let state = to_lua(&self.lua, state, false)?;
            let returned: Value = migrate.function.call((&state, from))?;
            to_data(if returned.is_table() { &returned } else { &state }, "state")
        })
    }

    pub fn play(&self, board: &Board, state: &Data, text: &str) -> ScriptResult<Moved> {
        self.host.enter(&self.lua, &board.play, Mode::Move, || {
            let state = to_lua(&self.lua, state, false)?;
            let (result, why): (Value, Value) = board.play.function.call((&state, text))?;
            let fields = match (&result, reason(&why)?) {
                (Value::Nil | Value::Boolean(false), Some(why)) => return Ok(Moved::Refused(why)),
                (Value::Boolean(false), None) => {
                    return Ok(Moved::Refused(say!("board-move-refused")));
                }
                (Value::Boolean(true), _) => Fields::default(),
                _ => Fields::optional(&result, "what `move` returns", &["merge", "count"])?,
            };
            let (merge, count) = (fields.or("merge", false)?, fields.or("count", 1)?);
            Ok(Moved::Done { state: to_data(&state, "state")?, merge, count })
        })
    }

    pub fn moves(&self, board: &Board, state: &State) -> ScriptResult<Vec<String>> {
        let Some(moves) = &board.moves else { return Ok(Vec::new()) };
        self.look(
            ("moves", moves),
            state,
            |_| Ok(()),
            |list: Value| texts(&list, "what `moves` returns", limits::MOVES),
        )
    }

    pub fn prompt(&self, board: &Board, state: &State) -> ScriptResult<Option<String>> {
        let Some(prompt) = &board.prompt else { return Ok(None) };
        self.look(
            ("prompt", prompt),
            state,
            |_| Ok(()),
            |text: Value| arg(&text, "what `prompt` returns"),
        )
    }

    pub fn outcome(
        &self,
        board: &Board,
        state: &State,
        moves: u32,
    ) -> ScriptResult<Option<Outcome>> {
        self.look(
            ("outcome", &board.outcome),
            state,
            |_| Ok(moves),
            |outcome: Value| match outcome {
                Value::Nil | Value::Boolean(false) => Ok(None),
                outcome => game::outcome(&outcome).map(Some),
            },
        )
    }

    pub fn hint(&self, hint: &Callback, state: &State) -> ScriptResult<Hint> {
        self.look(
            ("hint", hint),
            state,
            |_| Ok(()),
            |(play, why, select): (Value, Value, Value)| {
                let play: Option<String> = arg(&play, "the move that `hint` returns")?;
                // Anything but text is ignored, since a `hint` that ends in a call of `gsub`
                // returns its count here.
                let select = select.as_string().map(|it| excerpt(&it.to_string_lossy(), 200));
                Ok(Hint { play: play.map(|play| clean_line(&play)), reason: reason(&why)?, select })
            },
        )
    }

    pub fn view(&self, board: &Board, state: &State, screen: &Screen) -> ScriptResult<Vec<Line>> {
        self.look(
            ("view", &board.view),
            state,
            |lua| screen_table(lua, screen),
            |lines| read_view(&self.lua, &self.host, &lines, "view"),
        )
    }

    pub fn scene(&self, scene: &Callback, state: &State, screen: &Screen) -> ScriptResult<Scene> {
        self.look(
            ("scene", scene),
            state,
            |lua| screen_table(lua, screen),
            |returned| {
                let pack = self.host.pack(&scene.pack);
                super::scene::read(&self.lua, &self.host, &returned, "what `scene` returns", pack)
            },
        )
    }

    /// The position in words and, if the board says, what has changed since `before`.
    pub fn describe(
        &self,
        describe: &Callback,
        state: &State,
        before: Option<&Data>,
    ) -> ScriptResult<(String, Option<String>)> {
        self.look(
            ("describe", describe),
            state,
            |lua| before.map(|before| to_lua(lua, before, true)).transpose(),
            |(whole, change): (Value, Value)| {
                let mut room = Room::default();
                let whole = room.take(arg(&whole, "what `describe` returns")?)?;
                let change: Option<String> = arg(&change, "the change that `describe` returns")?;
                Ok((whole, change.map(|change| room.take(change)).transpose()?))
            },
        )
    }

    pub fn gesture(
        &self,
        callback: &Callback,
        state: &State,
        gesture: &Gesture,
        selected: Option<&str>,
    ) -> ScriptResult<Intent> {
        let mut fields = match gesture {
            Gesture::Click { button, target } => {
                let button = if *button == Button::Left { "left" } else { "right" };
                vec![
                    ("kind", Some("click")),
                    ("button", Some(button)),
                    ("target", Some(target.as_str())),
                ]
            }
            Gesture::Drag { from, to, .. } => {
                vec![
                    ("kind", Some("drag")),
                    ("button", Some("left")),
                    ("from", Some(from.as_str())),
                    ("to", to.as_deref()),
                ]
            }
            Gesture::Key(key) => vec![("kind", Some("key")), ("key", Some(key.as_str()))],
        };
        fields.push(("selected", selected));
        let mut fields: Vec<_> = fields.into_iter().map(|(name, it)| (name, it.into())).collect();
        if let Gesture::Drag { by: Some((dx, dy)), .. } = gesture {
            fields.extend([("dx", Data::Number(*dx)), ("dy", Data::Number(*dy))]);
        }
        let gesture = Data::record(fields);
        self.look(("gesture", callback), state, |lua| to_lua(lua, &gesture, true), read_intent)
    }
}

fn read_intent((result, why): (Value, Value)) -> Result<Intent> {
    let mut intent = Intent { refusal: reason(&why)?, ..Intent::default() };
    if result.is_table() {
        let fields = Fields::new(&result, "what `gesture` returns", &["select", "move"])?;
        intent.play = fields.get("move")?;
        intent.select = fields.map("select", |target| match target {
            Value::Boolean(false) => Ok(None),
            target => arg(target, "`select`"),
        })?;
    } else if result != Value::Boolean(false) {
        intent.play = arg(&result, "the move that `gesture` returns")?;
    }
    Ok(intent)
}
