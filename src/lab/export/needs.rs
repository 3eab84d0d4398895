//! Which packs a game needs, or can open.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use crate::packs::Pack;
use crate::script::{Catalog, GameDef};

/// The ids of those among `all` that can have a part in a run of `game`. `hall` stands for the
/// classic hall.
pub fn packs_of(game: &GameDef, catalog: &Catalog, all: &[Arc<Pack>]) -> BTreeSet<String> {
    let of_hall = game.hall().into_iter().flat_map(|hall| &hall.all_contributors);
    let mut next: Vec<String> = of_hall.map(ToString::to_string).collect();
    next.push(game.info.id.pack().into());
    let mut needed = BTreeSet::new();
    while let Some(id) = next.pop() {
        if !needed.insert(id.clone()) {
            continue;
        }
        let editors = catalog.edits.iter().filter(|(_, edited)| edited.pack() == id);
        next.extend(editors.map(|(editor, _)| editor.to_string()));
        let listens = |pack: &&Arc<Pack>| catalog.heard_by(&pack.id).any(|it| it.pack() == id);
        next.extend(all.iter().filter(listens).map(|pack| pack.id.to_string()));
        if let Some(pack) = all.iter().find(|pack| pack.id.as_str() == id) {
            next.extend(all.iter().filter(|it| pack.needs(&it.id)).map(|it| it.id.to_string()));
            next.extend(named_by(pack, catalog));
        }
    }
    needed
}

/// The packs whose games or ids `pack` names. A pack of one file has no manifest to list them in,
/// and what a script asks for is known only as it runs, so this searches the text of its files.
fn named_by(pack: &Pack, catalog: &Catalog) -> Vec<String> {
    let texts = pack.played_texts();
    let marks = ['"', '\'', '`', ',', ';', '\t', '\n', '[', ']', '{', '}'];
    let cells = texts.iter().flat_map(|text| text.split(marks)).flat_map(|it| it.split(": "));
    let cells = cells.flat_map(|it| it.split(" #"));
    let cells: HashSet<_> = cells.map(|cell| cell.trim_matches([' ', '-', '\r'])).collect();
    let opens_games = texts.iter().any(|text| text.contains("hall.play") || text.contains("plays"));
    let games = catalog.games.iter().filter(|game| opens_games && !game.is_hall());
    let games =
        games.map(|game| &game.info.id).filter(|id| cells.contains(&*id.name().to_lowercase()));
    let by_full_id = cells.iter().filter_map(|cell| Some(cell.split_once(':')?.0));
    let by_full_id = by_full_id.filter(|id| catalog.packs.iter().any(|it| it.as_str() == *id));
    games.map(|id| id.pack()).chain(by_full_id).map(String::from).collect()
}
