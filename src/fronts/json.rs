//! `--json`: one object a line, for programs that embed the game.

use std::io::{self, Write};

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::console::{self, Code};
use super::terminal::line::reader::read_piped;
use super::terminal::menu::Menu;
use super::terminal::{menus, refusal};
use super::{Closed, FrontResult, Link};
use crate::app::view::{Dialog, Play, Reply, View};
use crate::app::{Ask, Input};
use crate::model::board::Screen;
use crate::model::event::Event;
use crate::model::fault::WrongCall;
use crate::model::prompt::{Kind, Prompt};
use crate::model::wire;
use crate::model::words::say;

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

pub fn present(events: &[Event]) -> FrontResult<()> {
    events.iter().filter_map(wire::event).try_for_each(|event| write(&event))
}

pub fn input(prompt: &Prompt) -> FrontResult<Input> {
    write(&wire::prompt(prompt))?;
    Ok(read_piped()?.map_or_else(Input::Refused, Input::Line))
}

fn code(text: &str) -> FrontResult<Code> {
    let mut prompt = wire::prompt(&Prompt::new(Kind::Ask, text, Vec::new()));
    prompt["kind"] = "lua".into();
    write(&prompt)?;
    Ok(read_piped()?.map_or_else(Code::Unreadable, Code::Typed))
}

/// `shelby play --json`.
pub fn start(mut link: Link, game: String, variant: Option<String>) -> Result<()> {
    let find = Ask::Game { game: game.clone(), variant: variant.clone() };
    let Reply { mut events, view, .. } =
        link.send_or_fail(find, Screen::default(), present).map_err(WrongCall)?;
    if let View::Game(card) = view {
        events.extend(
            card.intro.into_iter().flat_map(|it| [card.title.clone(), it]).map(Event::notice),
        );
    }
    let _ = present(&events);
    let start = Ask::Start { game, even_if_locked: variant.is_some(), variant };
    let first = link.send_or_fail(start, Screen::default(), present).map_err(WrongCall)?;
    play_and_leave(link, first);
    Ok(())
}

/// `shelby load --json`.
pub fn load(mut link: Link, save: String) -> Result<()> {
    let load = Ask::Load { save, run: None, with_its_packs: true };
    let first = link.send_or_fail(load, Screen::default(), present).map_err(|why| anyhow!(why))?;
    link.adopt_name(&first.view);
    play_and_leave(link, first);
    Ok(())
}

/// The end of the input or of the output is no error.
fn play_and_leave(mut link: Link, first: Reply) {
    let _ = play(&mut link, first);
    let _ = present(&link.send(Ask::Leave, Screen::default()).events);
}

fn play(link: &mut Link, mut reply: Reply) -> FrontResult<()> {
    let mut play = Box::<Play>::default();
    loop {
        present(&reply.events)?;
        let aside = match reply.view {
            View::Play(now) => {
                play = now;
                reply.dialog.map(|dialog| in_place_of_dialog(link, dialog))
            }
            View::Refused { why } => Some(refusal(why)),
            _ => return Ok(()),
        };
        let Some(prompt) = &play.prompt else { return Ok(()) };
        reply = match aside {
            Some(event) => present(&[event]).map(|()| link.show(&play, Screen::default()))?,
            None if play.is_in_console => link.play(&play, console::read(code)?, Screen::default()),
            None => link.play(&play, input(prompt)?, Screen::default()),
        };
    }
}

/// A program is asked nothing, so it gets a list or a refusal where a person would get a dialog.
fn in_place_of_dialog(link: &mut Link, dialog: Dialog) -> Event {
    let listed = |Menu { title, items, .. }| {
        let rows = items.into_iter().filter(|item| item.key.is_some()).map(|item| item.label);
        Event::notice([title].into_iter().chain(rows).collect::<Vec<_>>().join("\n"))
    };
    match dialog {
        Dialog::Saves { saves } if saves.is_empty() => refusal(say!("terminal-no-saves")),
        Dialog::Saves { saves } => listed(menus::saves(&saves)),
        Dialog::Settings => {
            let settings = link.settings(None, Screen::default()).0;
            listed(menus::settings(settings, &Screen::default()))
        }
        Dialog::SaveName | Dialog::Question { .. } => refusal(say!("save-needs-name")),
    }
}
