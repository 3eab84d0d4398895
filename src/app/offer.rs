//! Which games and variants a page offers: all of them, or one that its owner has picked.

use crate::engine::Engine;
use crate::model::save::About;
use crate::model::words::say;
use crate::script::{GameDef, is_daily};

#[derive(Clone, Debug, Default)]
pub struct Offer {
    game: Option<String>,
    variant: Option<OneVariant>,
}

#[derive(Clone, Debug)]
struct OneVariant {
    id: String,
    /// Its top ten. A daily's lacks the date at its end.
    table: String,
    is_daily: bool,
}

impl Offer {
    /// `game` and `variant` are as `shelby play` takes them. A variant needs a game.
    pub fn new(engine: &Engine, game: Option<&str>, variant: Option<&str>) -> Result<Self, String> {
        let Some(game) = game.map(|game| engine.game(game)).transpose()? else {
            return Ok(Self::default());
        };
        let variant = variant.map(|typed| engine.variant(&game, typed)).transpose()?;
        let variant = variant.map(|variant| OneVariant {
            table: engine.table(&game, &variant, ""),
            is_daily: is_daily(&variant.data),
            id: variant.id,
        });
        Ok(Self { game: Some(game.name().into()), variant })
    }

    pub fn game(&self) -> Option<&str> {
        self.game.as_deref()
    }

    pub fn variant(&self) -> Option<&str> {
        self.variant.as_ref().map(|variant| variant.id.as_str())
    }

    pub(super) fn has_game(&self, name: &str) -> bool {
        self.game().is_none_or(|game| game == name)
    }

    pub(super) fn has_table(&self, name: &str) -> bool {
        // Another variant's id may begin with a daily's, as "daily-hard" does.
        let is_date = |rest: &str| {
            rest.len() == "2030-01-31".len() && rest.chars().all(|c| c.is_ascii_digit() || c == '-')
        };
        let is_it = |it: &OneVariant| {
            name == it.table || it.is_daily && name.strip_prefix(&it.table).is_some_and(is_date)
        };
        self.variant.as_ref().is_none_or(is_it)
    }

    pub fn has_save(&self, about: &About) -> bool {
        self.has_game(&about.game) && self.has_table(&about.variant)
    }

    /// The variant to start, when the player has asked for `wanted`.
    pub(super) fn to_start<'a>(
        &'a self,
        game: &GameDef,
        wanted: Option<&'a str>,
    ) -> Result<Option<&'a str>, String> {
        match (self.variant(), wanted) {
            (Some(only), Some(wanted)) if !only.eq_ignore_ascii_case(wanted) => {
                Err(say!("variant-not-offered", title = game.info.title))
            }
            (only, wanted) => Ok(only.or(wanted)),
        }
    }
}
