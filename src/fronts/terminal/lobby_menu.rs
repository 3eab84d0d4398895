//! A lobby's view as a menu, under its picture and its text.

use super::display::Display;
use super::menu::{Item, Menu};
use super::menus;
use crate::app::view::{Card, Lobby, LobbyCommand, SavedGame};
use crate::model::style::{Color, Line, Span, Style, lines};
use crate::model::words::{self, say, to_type};

/// What an item of the menu does.
pub enum Action {
    Command(LobbyCommand),
    Quit,
}

/// The game's picture, if the player can see it whole.
pub fn banner(display: &Display, card: &Card) -> Vec<Line> {
    let banner = card.banner.as_deref().filter(|banner| display.can_show(&lines(banner)));
    let style = Style { fg: card.color, ..Style::PLAIN };
    banner.unwrap_or_default().lines().map(|line| vec![Span::new(line, style)]).collect()
}

fn item(command: &LobbyCommand, card: &Card, variant: Option<&str>) -> Item {
    match command {
        LobbyCommand::Next { title, .. } => {
            Item::command("next", say!("lobby-up-next", title = title)).with_key(to_type("next"))
        }
        LobbyCommand::New => {
            let label = match variant.map(words::variant) {
                Some(variant) => {
                    say!("terminal-new-game-of-variant", title = card.title, variant = variant)
                }
                None => say!("terminal-new-game", title = card.title),
            };
            Item::command("new", label).with_key(1)
        }
        LobbyCommand::Scores => {
            Item::command("top", say!("terminal-top-ten")).with_key(2).with_more()
        }
        LobbyCommand::Endings { .. } if card.has_top_ten => {
            Item::command("endings", say!("lobby-endings"))
        }
        LobbyCommand::Endings { .. } => Item::command("endings", say!("lobby-endings")).with_key(2),
        LobbyCommand::Invited { game, line } => Item::listed(game, game, line),
        LobbyCommand::Continue { save: SavedGame { player, progress, .. } } => Item::command(
            "continue",
            say!("terminal-continue", player = player, progress = progress),
        ),
        LobbyCommand::Arcade => Item::command("arcade", say!("terminal-arcade")).with_more(),
        LobbyCommand::Variants => Item::command("variant", menus::variants_title(card)).with_more(),
        LobbyCommand::Page { id, title } => Item::word(id, title),
        LobbyCommand::Achievements { .. } => {
            Item::command("achievements", say!("lobby-achievements"))
        }
        LobbyCommand::Saves { .. } => Item::command("load", say!("terminal-load")).with_more(),
        LobbyCommand::Rules => Item::command("rules", say!("command-rules")),
        LobbyCommand::Tutorial => Item::command("tutorial", say!("lobby-tutorial")),
        LobbyCommand::Settings => Item::command("settings", say!("command-settings")),
        LobbyCommand::Reload => Item::word("reload", "Reload the packs"),
    }
}

/// The menu, and what each of its items does. The line editor shows the picture and the
/// introduction only if `shows_intro`, and the full screen always.
pub fn of(
    display: &Display,
    lobby: &Lobby,
    variant: Option<&str>,
    shows_intro: bool,
) -> (Vec<Action>, Menu) {
    let (card, is_full) = (&lobby.card, display.is_full_screen());
    let with_item =
        |command: &LobbyCommand| (Action::Command(command.clone()), item(command, card, variant));
    let mut items: Vec<_> = lobby.commands.iter().map(with_item).collect();
    // The line editor lists the numbers together; the full screen ends with the way out.
    let numbered = 1 + usize::from(card.has_top_ten || card.has_endings);
    let suggested = usize::from(matches!(lobby.commands.first(), Some(LobbyCommand::Next { .. })));
    let place = if is_full { items.len() } else { suggested + numbered };
    items.insert(
        place,
        (Action::Quit, Item::command("quit", say!("command-quit")).with_key(numbered + 1)),
    );

    let mut text = Vec::new();
    if let Some(intro) = card.intro.as_ref().filter(|_| shows_intro || is_full) {
        text = lines(&format!("{}\n", intro.trim_end()));
    }
    if display.can_show(&lobby.preview) {
        text.extend(lobby.preview.clone());
    }
    // The full screen says this in the menu's own line.
    for command in lobby.commands.iter().filter(|_| !is_full) {
        let LobbyCommand::Continue { save: SavedGame { player, game, progress, .. } } = command
        else {
            continue;
        };
        let notice = if *game == card.name {
            say!("terminal-unfinished", player = player, progress = progress)
        } else {
            say!("terminal-unfinished-other", player = player, game = game, progress = progress)
        };
        text.push(vec![Span::new(notice, Style::fg(Color::MAGENTA))]);
    }
    let (commands, items) = items.into_iter().unzip();
    let menu = Menu {
        title: if card.is_classic { String::new() } else { card.title.clone() },
        color: card.color,
        picture: if shows_intro || is_full { banner(display, card) } else { Vec::new() },
        text,
        items,
        ..Menu::default()
    };
    (commands, menu)
}
