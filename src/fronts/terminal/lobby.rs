//! Going round a game's lobby: its menu, the screens that it leads to, and back from play.

use super::lobby_menu::{self, Action};
use super::menu::{Item, Menu, Pick};
use super::{Terminal, menus, play, refusal, tables};
use crate::app::Ask;
use crate::app::view::{Card, LobbyCommand, Over, Play, Reply, View};
use crate::fronts::{Closed, FrontResult};
use crate::model::event::{Event, Tone};
use crate::model::style::{Style, lines};
use crate::model::words::say;

/// Which game's lobby this is, and what has been chosen in it.
pub struct Lobby {
    card: Card,
    /// What a new game plays; `None` for the game's default.
    variant: Option<String>,
    /// The score table of the last game played.
    table: Option<String>,
    /// Whether the game's introduction is still to be read.
    shows_intro: bool,
}

/// Where a choice leads.
enum Next {
    /// To the game that this reply has opened.
    Play(Box<Reply>),
    Menu,
    Quit,
}

impl Lobby {
    pub fn new(card: Card, variant: Option<String>) -> Self {
        // A game that deals its variants at random goes back to that after the chosen one.
        let variant = variant.filter(|_| !card.draws_its_variant);
        Self { card, variant, table: None, shows_intro: false }
    }

    /// A lobby that begins with the game's picture and its introduction.
    pub fn introducing(card: Card) -> Self {
        Self { shows_intro: true, ..Self::new(card, None) }
    }
}

/// What a player sees on going straight to a game: its introduction and, once, its tutorial.
pub fn introduce(terminal: &mut Terminal, card: &Card) -> FrontResult<()> {
    let display = &mut terminal.display;
    display.enter_lobby(card);
    // In full screen, the lobby shows the introduction.
    if !display.is_full_screen() {
        if let Some(banner) = card.banner.clone().filter(|it| display.can_show(&lines(it))) {
            let style = Style { fg: card.color, ..Style::PLAIN };
            display.present(&[Event::art(banner, style, Default::default())])?;
        }
        if let Some(intro) = &card.intro {
            display.tell(Tone::Heading, card.title.clone())?;
            display.tell(Tone::Plain, intro.clone())?;
        }
    }
    tutorial(terminal, card, true)
}

/// Runs the lobby until the player quits, after playing what `first` has opened.
pub fn run(terminal: &mut Terminal, mut lobby: Lobby, first: Option<Reply>) -> FrontResult<()> {
    let mut next = first.map_or(Next::Menu, |reply| Next::Play(reply.into()));
    loop {
        next = match next {
            Next::Menu => offer(terminal, &mut lobby)?,
            Next::Play(reply) => {
                let began = if let View::Play(play) = &reply.view {
                    play.game.clone()
                } else {
                    String::new()
                };
                match play::play(terminal, *reply)? {
                    Some(left) => after_play(terminal, &mut lobby, &began, &left)?,
                    None => Next::Menu,
                }
            }
            Next::Quit => {
                let card = card_of(terminal, &lobby.card.name)?.unwrap_or(lobby.card);
                return terminal
                    .display
                    .farewell(&card, &lobby_menu::banner(&terminal.display, &card));
            }
        };
    }
}

/// `None` if there is no such game.
fn card_of(terminal: &mut Terminal, game: &str) -> FrontResult<Option<Card>> {
    let view = terminal.view(Ask::Game { game: game.into(), variant: None })?;
    Ok(if let View::Game(card) = view { Some(card) } else { None })
}

/// Where the player goes from the game that they have `left`, having begun with the game `began`.
fn after_play(
    terminal: &mut Terminal,
    lobby: &mut Lobby,
    began: &str,
    left: &Play,
) -> FrontResult<Next> {
    // A save of another game that was loaded in play leads to that game's lobby.
    if left.game != began
        && let Some(card) = card_of(terminal, &left.game)?
    {
        *lobby = Lobby::new(card, None);
    }
    let is_lobbys_own = left.game == lobby.card.name;
    if is_lobbys_own {
        lobby.table = Some(left.variant.clone());
    }
    let over = match &left.over {
        Some(Over { quit: true, .. }) => return Ok(Next::Quit),
        Some(over) if !over.faulted && !left.is_hall && terminal.display.is_interactive() => over,
        _ => return Ok(Next::Menu),
    };
    let menu = menus::after_game(left, over);
    let Pick::Item(index, _) = terminal.display.surface().after_game(left, &menu)? else {
        return Ok(Next::Menu);
    };
    let (game, variant) = (left.game.clone(), over.next.as_ref().map(|next| next.id.clone()));
    Ok(match menu.items[index].command.unwrap_or_default() {
        "again" => Next::Play(terminal.send(Ask::Again).into()),
        "next" if is_lobbys_own => start(terminal, lobby, variant)?,
        "next" => {
            Next::Play(terminal.send(Ask::Start { game, variant, even_if_locked: false }).into())
        }
        "quit" => Next::Quit,
        _ => Next::Menu,
    })
}

/// Shows the menu once, and does what is picked.
fn offer(terminal: &mut Terminal, lobby: &mut Lobby) -> FrontResult<Next> {
    let game = lobby.card.name.clone();
    terminal.display.enter_lobby(&lobby.card);
    let ask = Ask::Lobby { game: game.clone(), variant: lobby.variant.clone() };
    let View::Lobby(view) = terminal.view(ask)? else { return Ok(Next::Quit) };
    lobby.card = view.card.clone();
    let shows_intro = std::mem::take(&mut lobby.shows_intro);
    let (mut actions, menu) =
        lobby_menu::of(&terminal.display, &view, lobby.variant.as_deref(), shows_intro);
    let Pick::Item(index, more) = terminal.display.surface().menu(&menu)? else {
        return Ok(Next::Quit);
    };
    let Action::Command(command) = actions.swap_remove(index) else { return Ok(Next::Quit) };
    let load = |terminal: &mut Terminal, save| {
        Next::Play(terminal.send(Ask::Load { save, run: None, with_its_packs: false }).into())
    };
    match command {
        LobbyCommand::New => return start(terminal, lobby, lobby.variant.clone()),
        LobbyCommand::Next { id, .. } => return start(terminal, lobby, Some(id)),
        LobbyCommand::Variants => {
            if let Some(variant) =
                more.map_or_else(|| choose_variant(terminal, &view.card), |it| Ok(Some(it)))?
            {
                return start(terminal, lobby, Some(variant));
            }
        }
        LobbyCommand::Continue { save } => return Ok(load(terminal, save.name)),
        LobbyCommand::Saves { .. } => {
            // The classic hall's lobby is the way in to every game.
            let only = Some(game).filter(|_| !view.card.is_classic);
            if let Some(save) =
                more.map_or_else(|| play::choose_save(terminal, only), |it| Ok(Some(it)))?
            {
                return Ok(load(terminal, save));
            }
        }
        LobbyCommand::Scores => {
            let variant = more.or_else(|| lobby.variant.clone().filter(|_| lobby.table.is_none()));
            let ask = Ask::Scores { game, variant, table: lobby.table.clone() };
            if let View::Scores(scores) = terminal.view(ask)? {
                let page = tables::scores(&scores, terminal.display.screen().width);
                terminal
                    .display
                    .surface()
                    .page(&say!("scores-title", title = view.card.title), &page)?;
            }
        }
        LobbyCommand::Arcade => arcade(terminal, &game, more)?,
        LobbyCommand::Invited { game: other, .. } => arcade(terminal, &game, Some(other))?,
        LobbyCommand::Page { id, .. } => {
            if let View::Page { title, lines } = terminal.view(Ask::Page { game, page: id })? {
                terminal.display.surface().page(&title, &lines)?;
            }
        }
        LobbyCommand::Achievements { .. } => {
            if let View::Achievements(all) = terminal.view(Ask::Achievements { game })? {
                terminal
                    .display
                    .surface()
                    .page(&say!("lobby-achievements"), &tables::achievements(&all))?;
            }
        }
        LobbyCommand::Endings { .. } => {
            if let View::Endings(all) = terminal.view(Ask::Endings { game })? {
                terminal.display.surface().page(&say!("lobby-endings"), &tables::endings(&all))?;
            }
        }
        LobbyCommand::Rules => {
            // With `--dev` the rules may have been edited since the menu was shown.
            if let View::Lobby(now) = terminal.view(Ask::Lobby { game, variant: None })? {
                let title = say!("terminal-rules-title", title = now.card.title);
                terminal.display.surface().page(&title, &lines(&now.rules))?;
            }
        }
        LobbyCommand::Tutorial => tutorial(terminal, &view.card, false)?,
        LobbyCommand::Settings => play::edit_settings(terminal)?,
        LobbyCommand::Reload => drop(terminal.view(Ask::Reload)?),
    }
    Ok(Next::Menu)
}

fn start(terminal: &mut Terminal, lobby: &mut Lobby, variant: Option<String>) -> FrontResult<Next> {
    let game = lobby.card.name.clone();
    let reply = terminal.send(Ask::Start { game, variant: variant.clone(), even_if_locked: false });
    if let View::Play(_) = reply.view {
        *lobby = Lobby::new(lobby.card.clone(), variant);
        tutorial(terminal, &lobby.card, true)?;
    }
    Ok(Next::Play(reply.into()))
}

/// The variant that the player picks or describes, if any.
fn choose_variant(terminal: &mut Terminal, card: &Card) -> FrontResult<Option<String>> {
    let View::Variants(view) = terminal.view(Ask::Variants { game: card.name.clone() })? else {
        return Ok(None);
    };
    let menu = menus::variants(card, &view);
    loop {
        let variant = match terminal.display.surface().menu(&menu)? {
            Pick::Item(index, _) if index < view.variants.len() => &view.variants[index],
            Pick::Text(text) => return Ok(Some(text)),
            _ => return Ok(None),
        };
        let Some(why) = &variant.locked else { return Ok(Some(variant.id.clone())) };
        terminal.display.present(&[refusal(say!(
            "variant-locked",
            title = variant.title,
            why = why
        ))])?;
    }
}

/// Shows the game's tutorial. With `once`, it does so only if the player has never been offered it.
fn tutorial(terminal: &mut Terminal, card: &Card, once: bool) -> FrontResult<()> {
    let View::Tutorial { lessons } =
        terminal.view(Ask::Tutorial { game: card.name.clone(), once })?
    else {
        return Ok(());
    };
    for (page, lesson) in (1..).zip(&lessons) {
        let mut text = lines(&lesson.text);
        if !lesson.picture.is_empty() && terminal.display.can_show(&lesson.picture) {
            text.extend([Vec::new()].into_iter().chain(lesson.picture.clone()));
        } else if let Some(alt) = lesson.image.as_ref().and_then(|image| image.alt.as_ref()) {
            text.extend(lines(&format!("\n{}", say!("picture", alt = alt))));
        }
        let menu = Menu {
            title: say!(
                "terminal-tutorial-title",
                title = card.title,
                page = page,
                pages = lessons.len()
            ),
            color: card.color,
            text,
            items: vec![
                Item::command("next", say!("button-next")),
                Item::command("skip", say!("button-skip")),
            ],
            default: Some(0),
            quits: true,
            ..Menu::default()
        };
        match terminal.display.surface().menu(&menu)? {
            Pick::Item(0, None) => {}
            Pick::Quit => return Err(Closed),
            _ => break,
        }
    }
    Ok(())
}

/// Goes from the lobby of the game `from` to another's.
fn arcade(terminal: &mut Terminal, from: &str, named: Option<String>) -> FrontResult<()> {
    let card = match named {
        Some(name) => card_of(terminal, &name)?,
        None => {
            let View::Games { mut games, .. } = terminal.view(Ask::Games)? else { return Ok(()) };
            games.retain(|game| game.name != from);
            let pick = terminal.display.surface().menu(&menus::arcade(&games))?;
            if let Pick::Item(index, _) = pick { games.get(index).cloned() } else { None }
        }
    };
    match card {
        Some(card) if card.is_classic => {
            terminal.display.present(&[refusal(say!("terminal-in-the-hall"))])
        }
        Some(card) => {
            terminal.display.enter_lobby(&card);
            tutorial(terminal, &card, true)?;
            run(terminal, Lobby::introducing(card), None)
        }
        None => Ok(()),
    }
}
