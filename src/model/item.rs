//! What a player carries.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::id::Id;
use super::language::Forms;
use super::media::Image;
use super::words::say;

/// Perks and statuses are shown with the stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ItemKind {
    Item,
    Perk,
    Status,
}

impl ItemKind {
    pub const ALL: [Self; 3] = [Self::Item, Self::Perk, Self::Status];

    pub fn name(self) -> &'static str {
        ["item", "perk", "status"][self as usize]
    }
}

/// An item as it is now in the player's hands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub id: Id,
    pub kind: ItemKind,
    pub name: String,
    pub forms: Option<Rc<Forms>>,
    pub description: String,
    pub image: Option<Rc<Image>>,
    pub count: i64,
    /// The steps that it will still last through.
    pub lasts: Option<u32>,
}

/// "Coffee" or "Coffee x2"; or "2 coffees", if its name has `forms`.
pub fn counted(name: &str, forms: Option<&Forms>, count: i64) -> String {
    match forms {
        _ if count <= 1 => name.into(),
        Some(forms) => say!("amount", amount = count, count = count, stat = forms.of(count as f64)),
        None => say!("item-counted", item = name, count = count),
    }
}
