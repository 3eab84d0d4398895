//! Tables of changes by stat, such as `{ fuel = -1, hull = { 2, 4 } }`.

use std::fmt::Display;
use std::rc::Rc;

use mlua::{Result, Value};

use crate::model::limits;
use crate::script::args::{arg, describe, items, table_of, text_of, wrong};
use crate::script::state::entry::Stake;

/// A number, or the two ends of a range.
pub fn ends(value: &Value, what: impl Display) -> Result<(f64, f64)> {
    if !value.is_table() {
        return arg(value, what).map(|n| (n, n));
    }
    match items(value, &what, limits::OPTIONS)?.as_slice() {
        [a, b] => Ok((arg(a, &what)?, arg(b, &what)?)),
        _ => wrong(format!("{what} must be a number, or a range such as {{ 2, 4 }}")),
    }
}

/// Reads a table of changes by stat. The names are not checked here, since the stats are known only
/// when every pack has loaded.
pub fn table(value: &Value, field: &str) -> Result<Rc<[Stake]>> {
    let mut stakes = Vec::new();
    table_of(value, format_args!("`{field}`"))?.for_each(|key: Value, value: Value| {
        let Some(stat) =
            key.as_string().map(text_of).filter(|name| name.len() <= limits::PHRASE_BYTES)
        else {
            let key = describe(&key);
            return wrong(format!("`{field}` takes stats by name, but has {key} as a key"));
        };
        if stakes.len() >= limits::STATS {
            return wrong(format!("`{field}` is past the limit of {} stats", limits::STATS));
        }
        stakes.push(Stake { ends: ends(&value, format_args!("`{field}.{stat}`"))?, stat });
        Ok(())
    })?;
    Ok(stakes.into())
}

/// One table, or a list of them to be applied in that order.
pub fn tables(value: &Value, field: &str) -> Result<Vec<Rc<[Stake]>>> {
    if value.as_table().is_none_or(|list| list.raw_len() == 0) {
        return Ok(vec![table(value, field)?]);
    }
    items(value, format_args!("`{field}`"), limits::STATS)?
        .iter()
        .map(|one| table(one, field))
        .collect()
}
