//! Laying the player's settings over a pack's defaults. A script can rely on each setting having
//! the type of its default.

use std::collections::BTreeMap;

use super::set::Warning;
use crate::model::data::{Data, Key, Table};
use crate::model::id::PackId;
use crate::model::text::{excerpt, list, suggestion};
use crate::store::yaml;

pub fn overlay(pack: &PackId, defaults: &Data, chosen: &Data, warnings: &mut Vec<Warning>) -> Data {
    let mut keys = vec!["packs".into(), pack.to_string(), "settings".into()];
    match (defaults.as_table(), chosen.as_table()) {
        (Some(defaults), Some(chosen)) => merge(defaults, chosen, &mut keys, true, warnings),
        _ => defaults.clone(),
    }
}

/// Lays `chosen` over `defaults`. The top level is `closed`, which means that a key without a
/// default is refused. A nested table may gain keys.
fn merge(
    defaults: &Table,
    chosen: &Table,
    keys: &mut Vec<String>,
    closed: bool,
    warnings: &mut Vec<Warning>,
) -> Data {
    let mut merged: BTreeMap<Key, Data> = defaults.entries().map(|(k, v)| (k, v.clone())).collect();
    let own: BTreeMap<String, Key> =
        merged.keys().map(|key| (yaml::fold(&key.to_string()), key.clone())).collect();
    for (key, value) in chosen.entries() {
        keys.push(key.to_string());
        let (pack, name) = (keys[1].clone(), excerpt(&keys[3..].join("."), 64));
        let key = own.get(&yaml::fold(&key.to_string())).cloned().unwrap_or(key);
        let value = match (merged.get(&key), value) {
            (Some(Data::Table(inner)), Data::Table(value)) if !inner.rest().is_empty() => {
                Ok(merge(inner, value, keys, false, warnings))
            }
            (Some(default), _) => coerce(value, default).map_err(|wanted| {
                format!("the setting \"{name}\" of {pack} must be {wanted}; its default is used")
            }),
            (None, _) if !closed => Ok(value.clone()),
            (None, _) => {
                let fix = match suggestion(&name, own.keys()) {
                    _ if own.is_empty() => "; it has none at all".into(),
                    none if none.is_empty() => {
                        format!("; it has {}", list(own.keys().take(20), "and"))
                    }
                    near => near,
                };
                Err(format!("{pack} has no setting \"{name}\"{fix}"))
            }
        };
        match value {
            Ok(value) => drop(merged.insert(key, value)),
            Err(text) => warnings.push(Warning { keys: keys.clone(), text }),
        }
        keys.pop();
    }
    Data::table(merged)
}

/// `value` in the type of `default`, or what it should have been.
fn coerce(value: &Data, default: &Data) -> Result<Data, &'static str> {
    let text = value.as_text();
    match (default, value) {
        (Data::Bool(_), Data::Bool(_)) | (Data::Number(_), Data::Number(_)) => Ok(value.clone()),
        (Data::Bool(_), _) => text.and_then(yaml::truth).map(Data::Bool).ok_or("true or false"),
        (Data::Number(_), _) => text.and_then(yaml::number).map(Data::Number).ok_or("a number"),
        (Data::Text(_), Data::Number(n)) => Ok(n.to_string().as_str().into()),
        (Data::Text(_), Data::Bool(truth)) => Ok(truth.to_string().as_str().into()),
        (Data::Text(_), Data::Table(_)) => Err("text"),
        (Data::Table(default), Data::Table(table)) => {
            let same = |first: &&Data| {
                default
                    .list()
                    .iter()
                    .all(|d| std::mem::discriminant(d) == std::mem::discriminant(first))
            };
            match default.list().first().filter(same) {
                Some(_) if !table.rest().is_empty() => Err("a list"),
                Some(first) => {
                    let items = table.list().iter().map(|item| coerce(item, first));
                    let items: Result<Vec<_>, _> = items.collect();
                    items.map(Data::list).map_err(|_| "a list like its default")
                }
                None => Ok(value.clone()),
            }
        }
        (Data::Table(_), _) => Err("a list or a table"),
        _ => Ok(value.clone()),
    }
}
