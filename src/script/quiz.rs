//! The game that a pack gets if it has quiz sheets and no game of its own. Its rules are
//! `scripts/quiz.lua`, which runs as one of the pack's own scripts would.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Result};

use super::api::words;
use super::compile::{bytecode, chunk};
use super::host::Host;
use super::plain::to_lua;
use super::state::registrations::{Contribution, Definition, IdSpace};
use crate::model::data::Data;
use crate::model::id::Id;
use crate::packs::{Pack, Quiz, host_script, stem};

const SCRIPT: &str = "quiz.lua";

/// What the game needs of a pack's sheets.
#[derive(Default)]
pub struct Sheets {
    /// Every different `#title:`.
    titles: BTreeSet<String>,
    /// The language of the first sheet that has one.
    language: Option<String>,
    /// Each file's name, without its ending.
    names: Vec<String>,
    /// The letters that a page offers as buttons, from all the sheets.
    letters: String,
    /// The id and the weight of each question that can come up.
    ids: Vec<Data>,
    weights: Vec<Data>,
}

impl Sheets {
    pub fn add(&mut self, path: &str, quiz: Quiz) {
        self.titles.extend(quiz.title);
        self.language = self.language.take().or(quiz.language);
        self.names.push(stem(path.rsplit('/').next().unwrap_or(path)).into());
        let new: String = quiz.letters.chars().filter(|it| !self.letters.contains(*it)).collect();
        self.letters += &new;
        for fields in quiz.puzzles.iter().map(|puzzle| &puzzle.fields) {
            let weight = fields.get("weight").as_number().unwrap_or(1.0);
            if weight > 0.0 {
                self.ids.push(fields.get("id").clone());
                self.weights.push(weight.into());
            }
        }
    }

    /// The sheets' title if they agree, or else the name in the manifest, the file's or the folder's.
    fn title(&self, pack: &Pack) -> String {
        let is_named = pack.manifest.name != pack.id.as_str();
        let name = match &self.names[..] {
            [only] if !is_named && crate::packs::id_from(only) == pack.id => only,
            _ => &pack.manifest.name,
        };
        self.titles.first().filter(|_| self.titles.len() == 1).cloned().unwrap_or_else(|| {
            let mut letters = name.chars().map(|c| if c == '_' { ' ' } else { c });
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        })
    }

    /// Registers the quiz's game, unless the pack has no questions or has a game of its own.
    pub fn make_game(self, lua: &Lua, host: &Host, pack: &Arc<Pack>) -> Result<()> {
        let id = Id::new(&pack.id, pack.id.as_str()).map_err(mlua::Error::runtime)?;
        let has_no_game = |own: &Contribution| {
            own.defined.iter().all(|it| it.kind.id_space() != IdSpace::Games)
                && own.place_of_handler(&id).is_none()
        };
        if self.ids.is_empty() || !host.loading.borrow().as_ref().is_some_and(has_no_game) {
            return Ok(());
        }
        self.language.iter().flat_map(|tag| tag.parse()).for_each(|tag| pack.imply_language(tag));
        let quiz = Data::record([
            ("title", self.title(pack).as_str().into()),
            ("letters", self.letters.as_str().into()),
            ("ids", Data::list(self.ids)),
            ("weights", Data::list(self.weights)),
        ]);
        // The script gets a scope of its own, so it can't see globals that the pack has changed.
        let environment = host.environment(host.new_scope(lua, Some(pack.clone()))?);
        let source = host_script(SCRIPT).unwrap_or_default();
        let bytecode = bytecode(&source, false)?;
        let chunk = chunk(lua, &bytecode, &format!("@shelby/{SCRIPT}"));
        let arguments = (to_lua(lua, &quiz, true)?, words::say(lua)?, words::in_english(lua)?);
        pack.language().during(|| chunk.set_environment(environment).call::<()>(arguments))?;
        host.loading.borrow_mut().iter_mut().for_each(mark_as_implied);
        Ok(())
    }
}

/// Marks the quiz's hall as the host's doing. The pack did not ask for it, so it doesn't count
/// against the limit on halls.
fn mark_as_implied(own: &mut Contribution) {
    own.halls = 0;
    for registered in &mut own.defined {
        if let Definition::Hall(hall) = &mut registered.definition {
            Rc::get_mut(hall).into_iter().for_each(|hall| hall.info.is_implied = true);
        }
    }
}
