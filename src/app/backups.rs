//! A player's saves, profiles and top tens as one zip, which any home can take in. It is how a game
//! moves between a browser and a terminal.
//!
//! Restoring only adds: nothing that the home has already is lost by it.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Error, Result, anyhow, ensure};

use crate::engine::Engine;
use crate::model::limits;
use crate::model::name::is_same_player;
use crate::model::save::{About, Save};
use crate::model::text::excerpt;
use crate::model::words::{all_of, say};
use crate::packs::zipped;
use crate::store::home::Home;
use crate::store::saves::{self, Autosave, Listed};
use crate::store::{atomic, file_name, profiles, scores, text};

const FOLDERS: [&str; 3] = ["saves", "profiles", "dailies"];
const SCORES: &str = "scores.yaml";

#[derive(Default)]
pub struct Restored {
    /// What each save that was added is called now.
    pub saves: Vec<String>,
    /// Whose they are.
    pub players: Vec<String>,
    /// Whether it had any profile or top ten.
    pub has_records: bool,
    /// Saves that the home had already, or had played past.
    pub known: usize,
    /// Saves that are not wanted here.
    pub passed_over: usize,
    /// The titles of the games whose saves an export keeps in another home.
    pub kept_elsewhere: BTreeSet<String>,
    /// Why each file that could not be read was left out.
    pub damaged: Vec<String>,
    /// Says which of the home's own files were damaged, and where they have been set aside.
    pub warnings: Vec<String>,
}

impl Restored {
    pub fn words(&self) -> String {
        let counted = |count: usize, said: String| (count > 0).then_some(said);
        let players = all_of(&self.players);
        let elsewhere = Vec::from_iter(self.kept_elsewhere.iter().cloned());
        let lines = [
            Some(say!("restored", count = self.saves.len(), players = players)),
            self.has_records.then(|| say!("restored-records")),
            counted(self.known, say!("restored-known", count = self.known)),
            counted(self.passed_over, say!("restored-passed-over", count = self.passed_over)),
            counted(elsewhere.len(), say!("restored-elsewhere", games = all_of(&elsewhere))),
        ];
        let damaged = self.damaged.iter().map(|why| say!("restored-damaged", why = why));
        let troubles = damaged.chain(self.warnings.iter().cloned());
        lines.into_iter().flatten().chain(troubles).collect::<Vec<_>>().join("\n")
    }

    /// Counts a save of `player`, which was either `added` under that name or known already.
    fn count(&mut self, added: Option<String>, player: String) {
        let Some(name) = added else { return self.known += 1 };
        self.saves.push(name);
        if !self.players.iter().any(|known| is_same_player(known, &player)) {
            self.players.push(player);
        }
    }
}

pub fn back_up(home: &Home) -> Result<Vec<u8>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(home.folder()).max_depth(2).into_iter().flatten() {
        let path = entry.path().strip_prefix(home.folder())?.to_string_lossy().replace('\\', "/");
        if entry.path().is_file() && place_of(&path).is_some_and(|place| place == path) {
            let bytes = text::read_bytes(entry.path(), limits::SAVE_BYTES)?;
            files.push((entry.metadata()?.modified()?, path, bytes));
        }
    }
    // They are restored in this order, so that the latest game is still the one to continue.
    files.sort();
    let total: usize = files.iter().map(|(.., bytes)| bytes.len()).sum();
    let limit = limits::size(limits::UNPACKED_BYTES);
    ensure!(total <= limits::UNPACKED_BYTES, say!("backup-too-large", limit = limit));
    Ok(zipped::write(files.iter().map(|(_, path, bytes)| (path.clone(), &bytes[..])))?)
}

/// Where a file of a backup goes in a home. One that has been unzipped and zipped again may have
/// gained a folder at the top.
fn place_of(path: &str) -> Option<String> {
    let mut parts = path.rsplit('/');
    let name = parts.next().filter(|name| name.ends_with(".yaml") && !name.starts_with('.'))?;
    match parts.next() {
        Some(folder) if FOLDERS.contains(&folder) => Some(format!("{folder}/{name}")),
        _ => (name == SCORES).then(|| name.into()),
    }
}

/// Where a backup's save belongs.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "a terminal has one home"))]
pub enum Belongs {
    Here,
    /// In the home that an export keeps for the game with this title.
    With(String),
    Nowhere,
}

/// Takes in a backup, or one save, from the file `name`.
pub fn restore(
    home: &Home,
    engine: &Engine,
    name: &str,
    bytes: Vec<u8>,
    belongs: &dyn Fn(&About) -> Belongs,
) -> Result<Restored> {
    let (folder, shown) = (tempfile::tempdir()?, excerpt(name, 80));
    let (from, mut order) = (Home::at(folder.path()), Vec::new());
    let unreadable = |why| anyhow!(say!("backup-unreadable", name = shown, why = why));
    if zipped::is_zip_data(&bytes) {
        for (path, entry) in zipped::entries(bytes).map_err(unreadable)? {
            let Some(place) = place_of(&path) else { continue };
            let bytes = entry.read(limits::SAVE_BYTES).map_err(unreadable)?;
            atomic::write_unsynced(&folder.path().join(&place), &bytes)?;
            order.push(place);
        }
    } else {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let place = format!("saves/{}.yaml", file_name::encode(&file_name::decode(&stem)));
        atomic::write_unsynced(&folder.path().join(&place), &bytes)?;
        // A save that is damaged, or too new, is still recognised, so that the reply can say why.
        let is_a_save = text::decode(&bytes).is_ok_and(|it| it.text.contains("about:"));
        order.extend(is_a_save.then_some(place));
    }
    ensure!(!order.is_empty(), say!("backup-not-one", name = shown));

    let has_records = order.iter().any(|place| !place.starts_with("saves/"));
    let mut restored = Restored { has_records, ..Restored::default() };
    // The scratch folder means nothing to the player.
    let scratch = folder.path().join("").display().to_string();
    let note = |why: Error| format!("{why:#}").replace(&scratch, "");
    for player in profiles::all(&from) {
        match player {
            Ok(player) => restored.warnings.extend(profiles::absorb(home, player)?),
            Err(why) => restored.damaged.push(note(why)),
        }
    }
    let rank_of = |game: &str| Some(engine.saved_game(game).ok()?.info.rank);
    let unread = scores::absorb(home, &from, &rank_of)?;
    restored.damaged.extend(unread.value.into_iter().map(note));
    restored.warnings.extend(unread.warning);
    let mut listed = saves::list(&from)?;
    let place = |save: &Listed| format!("saves/{}.yaml", file_name::encode(&save.name));
    listed.sort_by_cached_key(|save| order.iter().position(|it| *it == place(save)));
    for Listed { name, autosave, .. } in listed {
        match saves::read(&from, &name).map(|save| (belongs(&save.about), save)) {
            Err(why) => restored.damaged.push(note(why)),
            Ok((Belongs::Nowhere, _)) => restored.passed_over += 1,
            Ok((Belongs::With(title), _)) => drop(restored.kept_elsewhere.insert(title)),
            Ok((Belongs::Here, save)) => {
                let added = if autosave {
                    add_unfinished(home, &save)
                } else {
                    add_named(home, &name, &save)
                };
                restored.count(added?, save.about.player);
            }
        }
    }
    Ok(restored)
}

/// Adds an autosave and gives its name, unless the home has that run as far along, or has ended it.
fn add_unfinished(home: &Home, save: &Save) -> Result<Option<String>> {
    let About { run, turns, player, .. } = &save.about;
    let has_ended = profiles::read(home, player).is_ok_and(|it| it.has_ended(*run));
    let is_as_far = |own: Listed| {
        own.autosave && own.about.is_ok_and(|it| it.run == *run && it.turns >= *turns)
    };
    if has_ended || saves::list(home)?.into_iter().any(is_as_far) {
        return Ok(None);
    }
    let slot = Autosave::claim(home)?;
    slot.write(save).map(|()| Some(slot.name().into()))
}

/// Adds a named save and gives its name, which is "NAME 2" if a different save is called NAME. It
/// adds nothing if the home has the same save.
fn add_named(home: &Home, name: &str, save: &Save) -> Result<Option<String>> {
    for name in [name.to_owned()].into_iter().chain((2..).map(|n| format!("{name} {n}"))) {
        if !saves::exists(home, &name) {
            return saves::write(home, &name, save).map(|()| Some(name));
        } else if saves::read(home, &name).is_ok_and(|own| own == *save) {
            break;
        }
    }
    Ok(None)
}
