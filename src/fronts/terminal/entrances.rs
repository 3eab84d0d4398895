//! The ways in: `shelby`, `shelby play` and `shelby load`.

use anyhow::{Result, anyhow};

use super::lobby::{self, Lobby};
use super::{Terminal, play};
use crate::app::Ask;
use crate::app::view::{Card, Form, LobbyCommand, Reply, View};
use crate::fronts::FrontResult;
use crate::model::event::Tone;
use crate::model::fault::WrongCall;
use crate::model::words::say;
use crate::store::home::Home;
use crate::store::last_name;

fn send_or_fail(Terminal { link, display }: &mut Terminal, ask: Ask) -> Result<Reply, String> {
    link.send_or_fail(ask, display.screen(), |events| display.present(events))
}

fn find(terminal: &mut Terminal, game: &str, variant: Option<String>) -> Result<Option<Card>> {
    let reply =
        send_or_fail(terminal, Ask::Game { game: game.into(), variant }).map_err(WrongCall)?;
    Ok(if let Ok(View::Game(card)) = terminal.show_reply(reply) { Some(card) } else { None })
}

/// Leaving is never an error, whether by the menu or by closing the input.
fn leave(mut terminal: Terminal) -> Result<()> {
    let _ = terminal.view(Ask::Leave);
    Ok(())
}

/// Plain `shelby`: the lobby of the first game that is listed. The classic hall's has a welcome.
pub fn welcome(mut terminal: Terminal, home: &Home) -> Result<()> {
    let Ok(View::Games { games, .. }) = terminal.view(Ask::Games) else { return Ok(()) };
    let Some(first) = games.into_iter().next() else { return Ok(()) };
    first.language.speak();
    let _ = ask_for_name(&mut terminal, home).and_then(|name| {
        if !first.is_classic {
            return lobby::run(&mut terminal, Lobby::introducing(first), None);
        }
        terminal.display.tell(Tone::Banner, say!("terminal-welcome", player = name))?;
        lobby::run(&mut terminal, Lobby::new(first, None), None)
    });
    leave(terminal)
}

/// Whether a person has left off in this game of scenes, and so may well have come back to go on.
fn has_unfinished_run(terminal: &mut Terminal, card: &Card) -> FrontResult<bool> {
    if !terminal.display.is_interactive() || !matches!(card.form, Form::Scenes | Form::Quiz) {
        return Ok(false);
    }
    let ask = Ask::Lobby { game: card.name.clone(), variant: None };
    let View::Lobby(lobby) = terminal.view(ask)? else { return Ok(false) };
    Ok(lobby.commands.iter().any(|it| matches!(it, LobbyCommand::Continue { .. })))
}

/// `shelby play`: a game at once, and then its lobby.
pub fn start(
    mut terminal: Terminal,
    home: &Home,
    game: &str,
    variant: Option<String>,
) -> Result<()> {
    // A wrong call is refused before the player is asked anything.
    let Some(card) = find(&mut terminal, game, variant.clone())? else { return Ok(()) };
    let _ = ask_for_name(&mut terminal, home).and_then(|_| {
        if variant.is_none() && has_unfinished_run(&mut terminal, &card)? {
            return lobby::run(&mut terminal, Lobby::introducing(card), None);
        }
        lobby::introduce(&mut terminal, &card)?;
        let (game, even_if_locked) = (card.name.clone(), variant.is_some());
        let first = terminal.send(Ask::Start { game, variant: variant.clone(), even_if_locked });
        lobby::run(&mut terminal, Lobby::new(card, variant), Some(first))
    });
    leave(terminal)
}

/// `shelby load`: a saved game, and then its lobby.
pub fn load(mut terminal: Terminal, name: Option<String>) -> Result<()> {
    let chosen = name.map_or_else(|| play::choose_save(&mut terminal, None), |name| Ok(Some(name)));
    let Ok(Some(save)) = chosen else { return Ok(()) };
    let first = send_or_fail(&mut terminal, Ask::Load { save, run: None, with_its_packs: true });
    let first = first.map_err(|why| anyhow!(why))?;
    terminal.link.adopt_name(&first.view);
    if let View::Play(play) = &first.view
        && let Some(card) = find(&mut terminal, &play.game, None)?
    {
        let _ = lobby::run(&mut terminal, Lobby::new(card, None), Some(first));
    }
    leave(terminal)
}

/// Gives the player's name, asking until the app accepts one.
fn ask_for_name(terminal: &mut Terminal, home: &Home) -> FrontResult<String> {
    let is_person = terminal.display.is_interactive();
    let last = is_person.then(|| last_name::read(home)).flatten().map(|name| name.to_string());
    let question = match &last {
        Some(name) => say!("terminal-name-or-last", name = name),
        None => say!("terminal-name"),
    };
    let name = loop {
        if terminal.link.name.is_none() {
            let typed = terminal.display.surface().ask(&question)?;
            terminal.link.name = last.clone().filter(|_| typed.is_empty()).or(Some(typed));
        }
        match terminal.send(Ask::Name).view {
            View::Name { name } => break name,
            View::Refused { why } => terminal.display.tell(Tone::Warning, why)?,
            _ => {}
        }
        terminal.link.name = None;
    };
    if is_person && last.as_ref() != Some(&name) {
        // If this fails, the player only has to type the name again next time.
        let _ = last_name::write(home, &name);
    }
    Ok(name)
}
