//! A game's top tens.

use super::seeds::today;
use super::sitting::{Sitting, in_words};
use super::view::{Place, Scores, TopTen};
use crate::model::event::Tone;
use crate::model::id::PackId;
use crate::model::score::Score;
use crate::packs::{PackSet, bundled_names};
use crate::store::scores;

/// How many top tens a visitor is shown of variants that are not listed, such as earlier dailies.
const OTHER_TOP_TENS: usize = 10;

/// How a score's packs differ from the bundled ones, or the whole list if that is shorter. The
/// absence of a pack with a hall of its own is not pointed out.
fn unusual_packs(pack_set: &PackSet, bundled: &[String], packs: &[PackId]) -> Vec<String> {
    let known = pack_set.on.iter().chain(pack_set.off.iter().filter_map(|off| off.pack.as_ref()));
    let known: Vec<_> = known.filter(|pack| bundled.contains(&pack.id.to_string())).collect();
    let added = packs.iter().filter(|id| !known.iter().any(|pack| pack.id == **id));
    let lacking = known.iter().filter(|it| it.manifest.hall.is_none() && !packs.contains(&it.id));
    let changes: Vec<_> = added
        .map(|id| format!("+{id}"))
        .chain(lacking.map(|pack| format!("-{}", pack.id)))
        .collect();
    if packs.len() < changes.len() {
        packs.iter().map(PackId::to_string).collect()
    } else {
        changes
    }
}

pub fn top_ten(pack_set: &PackSet, table: String, scores: Vec<Score>) -> TopTen {
    let bundled = bundled_names();
    let place = |score: Score| {
        let packs = unusual_packs(pack_set, &bundled, &score.packs);
        Place::new(score, packs)
    };
    TopTen { title: table.clone(), table, places: scores.into_iter().map(place).collect() }
}

/// The listed variants' tables come first, and then the others, latest first.
pub fn of_game(
    sitting: &mut Sitting,
    name: &str,
    variant: Option<&str>,
    table: Option<String>,
) -> Result<Scores, String> {
    let (engine, game, today) = (sitting.engine.clone(), sitting.game(name)?, today());
    let noted = scores::tables(&sitting.home, game.name()).map_err(in_words)?;
    noted.warning.into_iter().for_each(|warning| sitting.tell(Tone::Warning, warning));
    let mut stored = noted.value;
    if let Some(host) = sitting.home.host() {
        stored.extend(scores::tables(host, game.name()).map_err(in_words)?.value);
    }
    stored.retain(|table, _| sitting.offer.has_table(table));
    let table_of = |variant| engine.table(&game, variant, &today);
    let chosen = match variant {
        Some(table) if stored.contains_key(table) => Some(table.into()),
        Some(typed) => Some(engine.table(&game, &engine.variant(&game, typed)?, &today)),
        None => table.or_else(|| Some(table_of(&game.info.variants[game.info.default_variant?]))),
    };

    let mut tables = Vec::new();
    for variant in &game.info.variants {
        if let Some((table, scores)) = stored.remove_entry(&table_of(variant)) {
            let title = variant.title.clone();
            tables.push(TopTen { title, ..top_ten(&engine.pack_set, table, scores) });
        }
    }
    let mut others = Vec::from_iter(stored);
    others.sort_by_key(|(_, scores)| scores.iter().map(|score| score.date.clone()).max());
    let most = if sitting.is_visitor() { OTHER_TOP_TENS } else { usize::MAX };
    let others = others.into_iter().rev().take(most);
    tables.extend(others.map(|(table, scores)| top_ten(&engine.pack_set, table, scores)));
    Ok(Scores { tables, chosen })
}
