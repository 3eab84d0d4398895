//! Saving under a name, and picking a save to load or delete.

use super::Session;
use super::front::{FrontResult, Item, Menu, Pick};
use super::tables;
use crate::engine::Game;
use crate::model::event::Tone;
use crate::model::name::is_same_player;
use crate::model::save::Save;
use crate::store::home::Home;
use crate::store::saves::{self, Autosave, Listed};

pub struct SaveFile {
    pub name: String,
    pub save: Save,
    pub autosave: Option<Autosave>,
}

impl SaveFile {
    pub fn read(home: &Home, name: &str) -> anyhow::Result<Self> {
        let save = saves::read(home, name)?;
        // A named save is never written to by play; nor is an autosave that another game holds.
        Ok(Self { name: name.into(), save, autosave: Autosave::resume(home, name).ok() })
    }
}

impl Session {
    /// Gives whether the game was saved.
    pub(super) fn save(&mut self, game: &Game, name: Option<String>) -> FrontResult<bool> {
        let name = match name {
            Some(name) => Some(name),
            None => self.front.ask("Save it under what name?")?,
        };
        let Some(name) = name.filter(|name| !name.is_empty()) else {
            return self.refuse("not saved: it needs a name, as in /save NAME").map(|()| false);
        };
        let name = self.own_spelling(name, &game.about().player);
        if saves::exists(&self.home, &name)
            && !self.front.confirm(&self.doubt_of_overwriting(&name, game))?
        {
            return self.front.tell(Tone::Plain, "Not saved.").map(|()| false);
        }
        match game.lend_save(|save| saves::write(&self.home, &name, save)) {
            Ok(()) => self.front.tell(Tone::Plain, &format!("Saved as \"{name}\".")).map(|()| true),
            Err(error) => self.refuse(format!("not saved: {error:#}")).map(|()| false),
        }
    }

    /// A person whose save would take the name of another player's gets "NAME (PLAYER)" instead.
    fn own_spelling(&self, name: String, player: &str) -> String {
        match saves::about(&self.home, &name).filter(|_| self.front.is_interactive()) {
            Some(taken) if !is_same_player(&taken.player, player) => format!("{name} ({player})"),
            _ => name,
        }
    }

    fn doubt_of_overwriting(&self, name: &str, game: &Game) -> String {
        match saves::about(&self.home, name).filter(|old| old.game != game.about().game) {
            Some(old) => {
                let other = self.engine.saved_game(&old.game);
                let title = other.as_ref().map_or(&old.game, |other| &other.info.title);
                format!("\"{name}\" is a save of {title} ({}). Overwrite it?", old.progress)
            }
            None => format!("\"{name}\" exists. Overwrite it?"),
        }
    }

    /// The saves of one game, or of all, newest first. A visitor sees only those of their name.
    pub(super) fn saves(&mut self, game: Option<&str>) -> FrontResult<Vec<Listed>> {
        let mut listed =
            self.survive("the saves can't be listed", saves::list(&self.home))?.unwrap_or_default();
        listed.retain(|save| {
            game.zip(save.about.as_ref().ok()).is_none_or(|(game, about)| about.game == game)
        });
        if self.front.is_remote() {
            let player = self.name.clone().unwrap_or_default().to_string();
            listed.retain(|save| save.belongs_to(&player));
        }
        Ok(listed)
    }

    /// Reads the save called `name`, or lets the player pick one.
    pub fn choose_save(
        &mut self,
        mut name: Option<String>,
        game: Option<&str>,
    ) -> FrontResult<Option<SaveFile>> {
        let name = loop {
            if let Some(name) = name {
                break name;
            }
            let listed = self.saves(game)?;
            if listed.is_empty() {
                return self
                    .refuse("there are no saved games. /save NAME makes one, at any prompt.")
                    .map(|()| None);
            }
            let rows = tables::saves(&listed).into_iter().zip(&listed).enumerate();
            let mut items: Vec<Item> =
                rows.map(|(index, (row, save))| Item::listed(index + 1, &save.name, row)).collect();
            items.push(Item::word("back", "Back"));
            let menu = Menu {
                title: "Saved games".into(),
                default: Some(listed.len()),
                items,
                deletable: true,
                ..Menu::default()
            };
            match self.front.menu(&menu)? {
                Some(Pick::Item(index, _)) if index < listed.len() => {
                    name = Some(listed[index].name.clone())
                }
                Some(Pick::Delete(index)) => self.delete(&listed[index].name)?,
                _ => return Ok(None),
            }
        };
        match self.read_save(name) {
            Ok(loaded) => Ok(Some(loaded)),
            Err(error) => self.refuse(error).map(|()| None),
        }
    }

    /// Of two players' saves with one name, this reads the player's own.
    pub fn read_save(&self, name: String) -> anyhow::Result<SaveFile> {
        let player = self.name.clone().unwrap_or_default().to_string();
        let own = Some(self.own_spelling(name.clone(), &player));
        let own = own.filter(|own| saves::exists(&self.home, own));
        let file = SaveFile::read(&self.home, &own.unwrap_or(name))?;
        let owner = &file.save.about.player;
        if self.front.is_remote() && !is_same_player(owner, &player) {
            anyhow::bail!("that game is {owner}'s. Switch to that name to play it.");
        }
        Ok(file)
    }

    fn delete(&mut self, name: &str) -> FrontResult<()> {
        if !self.front.confirm(&format!("Delete \"{name}\" for good?"))? {
            return Ok(());
        }
        match saves::delete(&self.home, name) {
            Ok(()) => self.front.tell(Tone::Plain, &format!("Deleted \"{name}\".")),
            Err(error) => self.refuse(error),
        }
    }
}
