//! A game's lobby, as data for the page to lay out.

use std::collections::BTreeSet;
use std::time::UNIX_EPOCH;

use serde_json::{Value, json};

use super::wire::{self, sparse};
use super::{entries, in_words};
use crate::engine::{Engine, LobbyScripts};
use crate::model::board::Screen;
use crate::model::name::is_same_player;
use crate::model::profile::Profile;
use crate::model::score::Score;
use crate::script::GameDef;
use crate::session::{achievements, today};
use crate::store::home::Home;
use crate::store::saves::{self, Listed};
use crate::store::{profiles, scores};

/// How many top tens are shown of variants that are not listed, such as earlier dailies.
const OTHER_TOP_TENS: usize = 10;

pub struct Lobby<'a> {
    pub engine: &'a Engine,
    pub home: &'a Home,
    pub game: &'a GameDef,
    pub player: String,
    pub screen: Screen,
}

impl Lobby<'_> {
    fn profile(&self) -> Profile {
        profiles::read(self.home, &self.player).map(|player| player.profile).unwrap_or_default()
    }

    fn with_scripts(&self, read: impl FnOnce(&LobbyScripts) -> Value) -> Result<Value, String> {
        let mut scripts = self.engine.lobby(self.game.name(), &self.profile())?;
        scripts.screen = self.screen.clone();
        let value = read(&scripts);
        scripts.faults().for_each(|fault| entries::log(&fault));
        Ok(value)
    }

    pub fn front_page(&self) -> Result<Value, String> {
        let (info, saves) = (&self.game.info, self.saves()?);
        let (vm, earned) = (
            self.engine.vm_for(self.game.name()),
            self.engine.renamed(&self.profile()).achievements,
        );
        let all = achievements::of_game(vm.catalog(), self.game).into_iter();
        let (hidden, shown): (Vec<_>, Vec<_>) =
            all.partition(|it| it.hidden && !earned.contains(&it.id));
        let shown = shown.iter().map(|it| {
            let earned = earned.contains(&it.id);
            json!({ "title": it.title, "description": it.description, "earned": earned })
        });
        self.with_scripts(|scripts| {
            let tutorial = info.tutorial.iter().enumerate().map(|(page, lesson)| {
                json!({ "text": lesson.text, "picture": wire::lines(&scripts.picture(page)) })
            });
            let pages = info.pages.iter().map(|page| {
                let lines = wire::lines(&scripts.page(&page.id));
                json!({ "id": page.id, "title": page.title, "lines": lines })
            });
            let mut lobby = wire::card(self.game);
            for (field, value) in [
                ("rules", json!(info.rules)),
                ("farewell", json!(info.farewell)),
                ("music", info.music.as_ref().map(wire::tune).into()),
                ("tutorial", tutorial.collect()),
                ("pages", pages.collect()),
                ("hasVariants", json!(info.variants.len() > 1)),
                ("takesCustom", json!(info.custom.is_some())),
                ("achievements", shown.collect()),
                ("hiddenAchievements", json!(hidden.len())),
                ("saves", saves),
                ("players", json!(self.players())),
            ] {
                lobby[field] = value;
            }
            sparse(lobby)
        })
    }

    fn saves(&self) -> Result<Value, String> {
        let row = |Listed { name, modified, autosave, about }: Listed| {
            let about = about.ok().filter(|about| about.game == self.game.name())?;
            let listed = self.game.info.variants.iter().find(|it| it.id == about.variant);
            Some(json!({
                "name": name,
                "unfinished": autosave,
                "player": about.player,
                "variant": listed.map_or(&about.variant, |listed| &listed.title),
                "progress": about.progress,
                "time": modified.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs(),
            }))
        };
        let listed = saves::list(self.home).map_err(in_words)?.into_iter();
        Ok(listed.filter(|save| save.belongs_to(&self.player)).filter_map(row).collect())
    }

    /// The names under which this browser has a save or a profile.
    fn players(&self) -> BTreeSet<String> {
        let saves = saves::list(self.home).into_iter().flatten();
        let with_profiles = profiles::all(self.home).into_iter().flatten().map(|it| it.name);
        saves.filter_map(|save| Some(save.about.ok()?.player)).chain(with_profiles).collect()
    }

    pub fn delete(&self, save: &str) -> Result<Value, String> {
        // A repeated request finds it gone already.
        if saves::about(self.home, save).is_some_and(|it| is_same_player(&it.player, &self.player))
        {
            saves::delete(self.home, save).map_err(in_words)?;
        }
        self.front_page()
    }

    pub fn variants(&self) -> Result<Value, String> {
        let (game, today) = (self.game, today());
        let bests = scores::bests(self.home, game.name(), &self.player, &today).unwrap_or_default();
        self.with_scripts(|scripts| {
            let rows =
                game.info.variants.iter().zip(scripts.variants(true)).map(|(variant, view)| {
                    sparse(json!({
                        "id": view.id,
                        "title": view.title,
                        "locked": view.locked,
                        "best": bests.get(&self.engine.table(game, variant, &today)),
                        "preview": wire::lines(&view.preview),
                    }))
                });
            rows.collect()
        })
    }

    /// The shared top ten of each listed variant that has one; then the latest few of the rest.
    pub fn top_tens(&self) -> Result<Value, String> {
        let read = |home| scores::tables(home, self.game.name()).map_err(in_words);
        let mut tables = read(self.home)?.value;
        tables.extend(read(self.home.host().unwrap_or(self.home))?.value);
        let top_ten = |name: &str, title: &str, scores: Vec<Score>| {
            let rows = scores.iter().map(|Score { name, score, date, went_back, .. }| {
                json!({ "name": name, "score": score, "date": date, "wentBack": went_back })
            });
            json!({ "variant": name, "title": title, "scores": rows.collect::<Value>() })
        };
        let (mut shown, today) = (Vec::new(), today());
        for variant in &self.game.info.variants {
            let name = self.engine.table(self.game, variant, &today);
            shown.extend(tables.remove(&name).map(|it| top_ten(&name, &variant.title, it)));
        }
        let mut others: Vec<_> = tables.into_iter().collect();
        others.sort_by_key(|(_, scores)| scores.iter().map(|score| score.date.clone()).max());
        let others = others.into_iter().rev().take(OTHER_TOP_TENS);
        shown.extend(others.map(|(name, scores)| top_ten(&name, &name, scores)));
        Ok(shown.into())
    }
}
