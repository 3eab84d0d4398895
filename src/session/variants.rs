//! A lobby's list of variants, and its top tens.

use super::front::{FrontResult, Item, Menu, Pick};
use super::seeds::today;
use super::{Session, tables};
use crate::engine::VariantView;
use crate::model::event::{Event, Tone};
use crate::model::text::columns;
use crate::script::{GameDef, Variant};
use crate::store::scores;

impl Session {
    /// The variant that the player picks or describes, if any.
    pub(super) fn choose_variant(&mut self, game: &GameDef) -> FrontResult<Option<String>> {
        let Some(scripts) = self.lobby_scripts(game) else { return Ok(None) };
        let views = scripts.variants(self.front.is_full_screen());
        let locks: Vec<_> = views.iter().map(|view| view.locked.clone()).collect();
        let menu = self.variant_menu(game, views);
        self.report_faults(scripts)?;
        loop {
            let index = match self.front.menu(&menu)? {
                Some(Pick::Item(index, _)) if index < locks.len() => index,
                Some(Pick::Text(text)) => return Ok(Some(text)),
                _ => return Ok(None),
            };
            let Variant { id, title, .. } = &game.info.variants[index];
            match &locks[index] {
                Some(why) => self.refuse(format!("\"{title}\" is locked: {why}"))?,
                None => return Ok(Some(id.clone())),
            }
        }
    }

    fn variant_menu(&self, game: &GameDef, views: Vec<VariantView>) -> Menu {
        let today = today();
        let bests =
            scores::bests(&self.home, game.name(), &self.player(game), &today).unwrap_or_default();
        let row = |(variant, view): (&Variant, &VariantView)| {
            let best = bests.get(&self.engine.table(game, variant, &today));
            let locked = view.locked.as_ref().map(|why| format!("locked: {why}"));
            let remark = locked.or(best.map(|best| format!("your best: {best}")));
            vec![view.title.clone(), remark.unwrap_or_default()]
        };
        let labels =
            columns(&game.info.variants.iter().zip(&views).map(row).collect::<Vec<_>>(), &[]);
        // Where the ids are numbers themselves, a second numbering would be ambiguous.
        let numbered = views.iter().any(|view| view.id.parse::<u32>().is_ok());
        let mut items = Vec::new();
        for (VariantView { id, preview, .. }, label) in views.into_iter().zip(labels) {
            let key = if numbered { id.clone() } else { (items.len() + 1).to_string() };
            items.push(Item { preview, ..Item::listed(key, &id, label) });
        }
        let default = Some(items.len());
        items.push(Item::word("back", "Back"));
        Menu {
            title: "Choose a variant".into(),
            color: game.info.color,
            default,
            items,
            free_text: game.info.custom.is_some().then(|| "one of your own".into()),
            ..Menu::default()
        }
    }

    /// The name of the top ten for the variant that `typed` names or describes.
    pub(super) fn table_of(&self, game: &GameDef, typed: &str) -> Result<String, String> {
        // The lobby's own copy of the game may be from before the packs were loaded afresh.
        let game = self.engine.game(game.name())?;
        Ok(self.engine.table(&game, &self.engine.variant(&game, typed)?, &today()))
    }

    /// Shows the table or variant that is `wanted`, or else `usual`, or else every table.
    pub(super) fn show_scores(
        &mut self,
        game: &GameDef,
        wanted: Option<String>,
        usual: Option<String>,
    ) -> FrontResult<()> {
        let noted = match scores::tables(&self.home, game.name()) {
            Ok(noted) => noted,
            Err(error) => return self.refuse(error),
        };
        let warning = noted.warning.map(|warning| Event::Notice(Tone::Warning, warning));
        self.front.present(warning.as_slice())?;
        let table = match wanted {
            Some(table) if noted.value.contains_key(&table) => Some(table),
            Some(variant) => match self.table_of(game, &variant) {
                Ok(table) => Some(table),
                Err(why) => return self.refuse(why),
            },
            None => usual,
        };
        let title = format!("Top 10 High Scores: {}", game.info.title);
        let layout = tables::Layout::new(&self.engine.pack_set, self.front.screen().width);
        self.front.page(&title, &tables::scores(&noted.value, table.as_deref(), &layout))
    }
}
