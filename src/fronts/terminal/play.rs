//! A game from its first prompt to its end, and the dialogs that come up in it.

use super::menu::{Item, Menu, Pick};
use super::{Terminal, menus, refusal};
use crate::app::view::{Command, Dialog, Play, Reply, SavedGame, View};
use crate::app::{Ask, Input};
use crate::fronts::FrontResult;
use crate::model::event::Tone;
use crate::model::style::lines;
use crate::model::words::say;

/// Plays the game that `reply` has opened, and whatever is loaded or restarted in its place. Gives
/// the last view of it, or `None` if it was refused.
pub fn play(terminal: &mut Terminal, mut reply: Reply) -> FrontResult<Option<Box<Play>>> {
    let mut last: Option<Box<Play>> = None;
    loop {
        let View::Play(play) = reply.view else {
            reply = match (terminal.show_reply(reply)?, &last) {
                (View::Away, _) | (_, None) => return Ok(last),
                (_, Some(play)) => terminal.link.show(play, terminal.display.screen()),
            };
            continue;
        };
        terminal.display.follow(&play);
        terminal.display.present(&reply.events)?;
        reply = match reply.dialog {
            Some(dialog) => answer(terminal, &play, dialog)?,
            None if play.over.is_some() => return Ok(Some(play)),
            None if play.is_at_dead_end() => at_dead_end(terminal, &play)?,
            None => terminal.display.surface().play(&play, &mut terminal.link)?,
        };
        last = Some(play);
    }
}

fn answer(terminal: &mut Terminal, play: &Play, dialog: Dialog) -> FrontResult<Reply> {
    let game = play.game.clone();
    let ask = match dialog {
        Dialog::Question { text, then } => {
            if terminal.display.surface().confirm(&text)? {
                return Ok(terminal.link.send_as(true, then, terminal.display.screen()));
            } else if matches!(then, Ask::Save { .. }) {
                terminal.display.tell(Tone::Plain, say!("terminal-not-saved"))?;
            }
            Ask::Show { game }
        }
        Dialog::SaveName => {
            let save = terminal.display.surface().ask(&say!("save-name"))?;
            Ask::Save { game, opening: play.opening, save }
        }
        Dialog::Saves { saves } => {
            pick_save(terminal, saves, None)?.map_or(Ask::Show { game }, |save| Ask::Load {
                save,
                run: None,
                with_its_packs: false,
            })
        }
        Dialog::Settings => edit_settings(terminal).map(|()| Ask::Show { game })?,
    };
    Ok(terminal.send(ask))
}

fn at_dead_end(terminal: &mut Terminal, play: &Play) -> FrontResult<Reply> {
    let menu = Menu {
        title: say!("terminal-dead-end-title"),
        color: play.color,
        text: lines(&say!("dead-end")),
        items: vec![
            Item::command("undo", say!("command-undo")),
            Item::command("finish", say!("command-finish")),
        ],
        default: Some(0),
        ..Menu::default()
    };
    let is_undone = terminal.display.surface().after_game(play, &menu)? == Pick::Item(0, None);
    let command = if is_undone { Command::Undo } else { Command::Finish };
    Ok(terminal.link.play(play, Input::Line(command.line()), terminal.display.screen()))
}

/// The name of the save that the player picks, of one game or of any.
pub fn choose_save(terminal: &mut Terminal, game: Option<String>) -> FrontResult<Option<String>> {
    let View::Saves { saves } = terminal.view(Ask::Saves { game: game.clone() })? else {
        return Ok(None);
    };
    pick_save(terminal, saves, game)
}

fn pick_save(
    terminal: &mut Terminal,
    mut saves: Vec<SavedGame>,
    game: Option<String>,
) -> FrontResult<Option<String>> {
    while !saves.is_empty() {
        let save = match terminal.display.surface().menu(&menus::saves(&saves))? {
            Pick::Item(index, _) => return Ok(saves.get(index).map(|save| save.name.clone())),
            Pick::Delete(index) => saves[index].name.clone(),
            _ => return Ok(None),
        };
        let mut reply = terminal.send(Ask::Delete { save, run: None, game: game.clone() });
        if let Some(Dialog::Question { text, then }) = reply.dialog.take()
            && terminal.display.surface().confirm(&text)?
        {
            reply = terminal.link.send_as(true, then, terminal.display.screen());
        }
        if let View::Saves { saves: left } = terminal.show_reply(reply)? {
            saves = left;
        }
    }
    terminal.display.present(&[refusal(say!("terminal-no-saves"))]).map(|()| None)
}

/// Shows the settings until the player leaves them. Each change is applied at once.
pub fn edit_settings(terminal: &mut Terminal) -> FrontResult<()> {
    let mut changed = None;
    loop {
        let (settings, warnings) = terminal.link.settings(changed, terminal.display.screen());
        terminal.display.apply(settings);
        warnings.chunks(1).try_for_each(|warning| terminal.display.present(warning))?;
        changed = terminal.display.adjust(settings)?;
        if changed.is_none() {
            return Ok(());
        }
    }
}
