//! What a lobby shows: its picture, its text and its menu.

use unicode_width::UnicodeWidthStr;

use super::Lobby;
use crate::model::style::{Color, Line, Span, Style, lines, plain};
use crate::script::{GameDef, LOBBY_WORDS, Page};
use crate::session::front::{FrontResult, Item, Menu};
use crate::session::{Session, achievements};
use crate::store::saves::Listed;

/// The columns that a picture leaves free.
const MARGINS: usize = 4;

/// A line of the lobby's menu.
pub enum Command<'a> {
    New,
    Top,
    Quit,
    Continue(String),
    Arcade,
    Invited(String),
    Variant,
    Page(&'a Page),
    Achievements,
    Load,
    Rules,
    Tutorial,
    Settings,
    Reload,
}

impl Session {
    /// The menu, and what each of its items does.
    pub(super) fn lobby_menu<'a>(
        &mut self,
        game: &'a GameDef,
        lobby: &Lobby,
        unfinished: Option<&Listed>,
    ) -> FrontResult<(Vec<Command<'a>>, Menu)> {
        let (commands, items) = self.commands(game, lobby, unfinished).into_iter().unzip();
        let menu = Menu {
            title: if game.is_classic() { String::new() } else { game.info.title.clone() },
            color: game.info.color,
            picture: if self.introduces(lobby) { self.banner_lines(game) } else { Vec::new() },
            text: self.lobby_text(lobby, unfinished)?,
            items,
            ..Menu::default()
        };
        Ok((commands, menu))
    }

    /// Whether to show the picture and the introduction. The line editor shows them once, and the
    /// full screen always.
    fn introduces(&self, lobby: &Lobby) -> bool {
        lobby.is_new || self.front.is_full_screen()
    }

    /// The game's picture, if the player can see it whole.
    pub(super) fn banner<'a>(&self, game: &'a GameDef) -> Option<(&'a str, Style)> {
        let banner = game.info.banner.as_deref().filter(|banner| self.can_show(&lines(banner)))?;
        Some((banner, Style { fg: game.info.color, ..Style::PLAIN }))
    }

    pub(super) fn banner_lines(&self, game: &GameDef) -> Vec<Line> {
        let (banner, style) = self.banner(game).unwrap_or_default();
        banner.lines().map(|line| vec![Span::new(line, style)]).collect()
    }

    /// Whether the player can see `picture`, and the window would not wrap it.
    pub(in crate::session) fn can_show(&self, picture: &[Line]) -> bool {
        let screen = self.front.screen();
        let room = usize::from(screen.width).saturating_sub(MARGINS);
        !screen.spoken && picture.iter().all(|line| plain(line).width() <= room)
    }

    fn commands<'a>(
        &self,
        game: &'a GameDef,
        lobby: &Lobby,
        unfinished: Option<&Listed>,
    ) -> Vec<(Command<'a>, Item)> {
        let info = &game.info;
        let chosen =
            lobby.variant.as_ref().map_or_else(String::new, |variant| format!(" ({variant})"));
        let mut commands = vec![
            (
                Command::New,
                Item::listed(1, "new", format!("Start a New Game of {}!{chosen}", info.title)),
            ),
            (Command::Top, Item::listed(2, "top", "View top 10 High Scores").with_more()),
        ];
        // The line editor lists the numbers together; the full screen lists all in this order.
        let quit = (Command::Quit, Item::listed(3, "quit", "Quit"));
        let last = if self.front.is_full_screen() {
            Some(quit)
        } else {
            commands.push(quit);
            None
        };
        if game.is_classic() {
            let invited = self.engine.invitations().into_iter();
            // A game named like one of the lobby's own words gets no line, so the word still works.
            let invited = invited.filter(|(other, _)| !LOBBY_WORDS.contains(other));
            commands.extend(invited.map(|(other, line)| {
                (Command::Invited(other.into()), Item::listed(other, other, line))
            }));
        }
        if let Some(Listed { name, about: Ok(about), .. }) = unfinished {
            let label = format!("Continue ({}, {})", about.player, about.progress);
            commands.push((Command::Continue(name.clone()), Item::word("continue", label)));
        }
        // The bundled packs have arcade games and achievements, so they need not be run to find
        // out.
        let is_as_shipped = game.is_classic() && self.engine.has_packs_to_run();
        if is_as_shipped || game.is_classic() && !self.engine.arcade().is_empty() {
            commands.push((Command::Arcade, Item::word("arcade", "Arcade").with_more()));
        }
        if info.variants.len() > 1 || info.custom.is_some() {
            commands
                .push((Command::Variant, Item::word("variant", "Choose a variant").with_more()));
        }
        commands.extend(
            info.pages.iter().map(|page| (Command::Page(page), Item::word(&page.id, &page.title))),
        );
        if is_as_shipped
            || !achievements::of_game(self.engine.vm_for(game.name()).catalog(), game).is_empty()
        {
            commands.push((Command::Achievements, Item::word("achievements", "Achievements")));
        }
        commands.push((Command::Load, Item::word("load", "Load a game").with_more()));
        commands.push((Command::Rules, Item::word("rules", "Rules")));
        if !info.tutorial.is_empty() {
            commands.push((Command::Tutorial, Item::word("tutorial", "Tutorial")));
        }
        commands.push((Command::Settings, Item::word("settings", "Settings")));
        if self.dev.is_some() {
            commands.push((Command::Reload, Item::word("reload", "Reload the packs")));
        }
        commands.extend(last);
        commands
    }

    /// What stands above the menu.
    fn lobby_text(&mut self, lobby: &Lobby, unfinished: Option<&Listed>) -> FrontResult<Vec<Line>> {
        let (game, mut text) = (&lobby.game, Vec::new());
        if self.introduces(lobby) {
            text.extend(
                game.info.intro.iter().flat_map(|intro| lines(&format!("{}\n", intro.trim_end()))),
            );
        }
        // The full screen shows previews in the list of variants instead.
        if let Some(variant) = lobby.next_variant().filter(|_| !self.front.is_full_screen())
            && game.info.preview.is_some()
            && let Some(scripts) = self.lobby_scripts(game)
        {
            let preview = scripts.preview(&variant.data);
            text.extend(if self.can_show(&preview) { preview } else { Vec::new() });
            self.report_faults(scripts)?;
        }
        // The full screen says this in the menu's own line.
        let unfinished = unfinished.filter(|_| !self.front.is_full_screen());
        if let Some(Ok(about)) = unfinished.map(|save| &save.about) {
            let other = (about.game != game.name()).then(|| format!("{}, ", about.game));
            let notice = format!(
                "{} has an unfinished game ({}{}). Type \"continue\" to pick it up.",
                about.player,
                other.unwrap_or_default(),
                about.progress
            );
            text.push(vec![Span::new(notice, Style::fg(Color::MAGENTA))]);
        }
        Ok(text)
    }
}
