//! Views that are lists, as menus.

use unicode_width::UnicodeWidthStr;

use super::menu::{Item, Menu};
use super::tables;
use crate::app::settings::{Setting, Settings};
use crate::app::view::{Card, NextVariant, Over, Play, SavedGame, Variant, Variants};
use crate::model::board::Screen;
use crate::model::style::lines;
use crate::model::text::columns;
use crate::model::words::{self, say, to_type};

const BAR_WIDTH: usize = 20;

/// A list that Enter goes back from.
fn list(title: String, items: impl Iterator<Item = Item>) -> Menu {
    let items: Vec<_> = items.chain([Item::command("back", say!("button-back"))]).collect();
    Menu { title, default: Some(items.len() - 1), items, ..Menu::default() }
}

pub fn saves(saves: &[SavedGame]) -> Menu {
    let rows = (1..).zip(saves).zip(tables::saves(saves));
    let items = rows.map(|((number, save), row)| Item::listed(number, &save.name, row));
    Menu { deletable: true, ..list(say!("lobby-saves"), items) }
}

pub fn arcade(games: &[Card]) -> Menu {
    let items =
        (1..).zip(games).map(|(number, game)| Item::listed(number, &game.name, &game.title));
    list(say!("terminal-arcade-title"), items)
}

pub fn variants_title(card: &Card) -> String {
    card.variants_title.clone().unwrap_or_else(|| say!("terminal-choose-variant"))
}

pub fn variants(card: &Card, Variants { variants, takes_custom }: &Variants) -> Menu {
    let row = |variant: &Variant| {
        let locked = variant.locked.as_ref().map(|why| say!("terminal-variant-locked", why = why));
        let best = variant.best.map(|best| say!("terminal-variant-best", best = best));
        vec![variant.title.clone(), locked.or(best).unwrap_or_default()]
    };
    let labels = columns(&variants.iter().map(row).collect::<Vec<_>>(), &[]);
    // Where the ids are numbers themselves, a second numbering would be ambiguous.
    let is_numbered = variants.iter().any(|variant| variant.id.parse::<u32>().is_ok());
    let items =
        (1..).zip(variants).zip(labels).map(|((number, Variant { id, preview, .. }), label)| {
            let key = if is_numbered { id.clone() } else { format!("{number}") };
            Item { preview: preview.clone(), ..Item::listed(key, &words::variant(id), label) }
        });
    let free_text = takes_custom.then(|| say!("terminal-own-variant"));
    Menu { color: card.color, free_text, ..list(variants_title(card), items) }
}

/// The filled and the empty part of a volume bar.
pub fn bar(volume: u8, width: usize, unicode: bool) -> (String, String) {
    let filled = (usize::from(volume) * width).div_ceil(100);
    let (full, empty) = if unicode { ("█", "░") } else { ("#", "-") };
    (full.repeat(filled), empty.repeat(width - filled))
}

pub fn settings(settings: Settings, screen: &Screen) -> Menu {
    let widest = Setting::ALL.map(|it| to_type(it.word()).width()).into_iter().max().unwrap_or(0);
    let items = (1..).zip(Setting::ALL).map(|(number, setting)| {
        let volume = settings.volume(setting).filter(|_| !screen.spoken);
        let bar = volume.map(|volume| bar(volume, BAR_WIDTH, screen.unicode));
        let bar = bar.map_or_else(String::new, |(full, empty)| format!("[{full}{empty}] "));
        let (word, value) = (to_type(setting.word()), to_type(&settings.get(setting)));
        let label = format!("{word}{}  {bar}{value}", " ".repeat(widest - word.width()));
        Item::command(setting.word(), label).with_key(number).with_more()
    });
    Menu { text: lines(&say!("terminal-settings-help")), ..list(say!("command-settings"), items) }
}

/// What a person gets after a board or a story.
pub fn after_game(play: &Play, over: &Over) -> Menu {
    let (mut items, mut text) = (vec![Item::command("again", say!("button-again"))], Vec::new());
    if let Some(NextVariant { id, title }) = &over.next {
        let (label, offer) = match id.parse::<u32>() {
            Ok(_) => (say!("terminal-next-level"), say!("terminal-next-level-is", title = title)),
            Err(_) => {
                (say!("terminal-next-variant"), say!("terminal-next-variant-is", title = title))
            }
        };
        text = lines(&offer);
        items.push(Item::command("next", label));
    }
    let default = Some(items.len());
    items.extend([
        Item::command("lobby", say!("command-lobby")),
        Item::command("quit", say!("terminal-exit")),
    ]);
    Menu { title: over.verdict.clone(), color: play.color, text, items, default, ..Menu::default() }
}
