//! `--json`: one object a line, for programs that embed the game.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::line::reader::read_piped;
use crate::engine::Game;
use crate::model::board::Screen;
use crate::model::event::Event;
use crate::model::prompt::{Kind, Prompt};
use crate::model::style::{Line, plain};
use crate::model::wire;
use crate::session::front::{Closed, Code, Front, FrontResult, Input, Menu, Pick};

pub struct Json;

/// Writes `value` on a line of its own.
pub fn write(value: &Value) -> FrontResult<()> {
    // JSON lets these through bare, but a terminal showing the stream would obey them.
    let escape = |c: char| {
        if ('\u{7f}'..='\u{9f}').contains(&c) { format!("\\u{:04x}", c as u32) } else { c.into() }
    };
    let text: String = value.to_string().chars().map(escape).collect();
    let mut out = io::stdout().lock();
    writeln!(out, "{text}").and_then(|()| out.flush()).map_err(|_| Closed)
}

impl Front for Json {
    fn present(&mut self, events: &[Event]) -> FrontResult<()> {
        events.iter().filter_map(wire::event).try_for_each(|event| write(&event))
    }

    fn input(&mut self, game: &Game) -> FrontResult<Input> {
        let prompt = game.prompt().ok_or(Closed)?;
        write(&wire::prompt(&prompt))?;
        Ok(read_piped()?.map_or_else(Input::Refused, Input::Line))
    }

    fn code(&mut self, _: &Game, text: &str) -> FrontResult<Code> {
        let mut prompt = wire::prompt(&Prompt::new(Kind::Ask, text, Vec::new()));
        prompt["kind"] = "lua".into();
        write(&prompt)?;
        Ok(read_piped()?.map_or_else(Code::Unreadable, Code::Typed))
    }

    fn page(&mut self, title: &str, lines: &[Line]) -> FrontResult<()> {
        let lines: Vec<String> = lines.iter().map(|line| plain(line)).collect();
        write(&json!({ "event": "text", "text": format!("{title}\n{}", lines.join("\n")) }))
    }

    fn menu(&mut self, menu: &Menu) -> FrontResult<Option<Pick>> {
        let labels =
            menu.items.iter().filter(|item| item.key.is_some()).map(|item| item.label.as_str());
        let lines = crate::model::style::lines(&labels.collect::<Vec<_>>().join("\n"));
        self.page(&menu.title, &lines).map(|()| None)
    }

    fn ask(&mut self, _: &str) -> FrontResult<Option<String>> {
        Ok(None)
    }

    fn confirm(&mut self, _: &str) -> FrontResult<bool> {
        Ok(true)
    }

    fn screen(&self) -> Screen {
        Screen::default()
    }

    fn has_lobby(&self) -> bool {
        false
    }

    fn is_interactive(&self) -> bool {
        false
    }
}
