//! The definition of an achievement.

use mlua::{Result, Value};

use super::declaration::{Declaration, phrase};
use crate::model::id::PackId;
use crate::script::state::catalog::Achievement;

pub fn read(table: &Value, pack: &PackId) -> Result<Achievement> {
    let known = ["id", "title", "description", "hidden"];
    let Declaration { fields, id, .. } = Declaration::new(table, "an achievement", &known, pack)?;
    Ok(Achievement {
        id,
        title: phrase(fields.value("title"), "`title`")?,
        description: fields
            .map("description", |text| phrase(text, "`description`"))?
            .unwrap_or_default(),
        hidden: fields.or("hidden", false)?,
    })
}
