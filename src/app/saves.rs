//! Named saves: listing, writing, reading and deleting them, each for the player who asks.

use std::collections::HashMap;

use super::attempts;
use super::open_game::OpenGame;
use super::request::Ask;
use super::sitting::{Sitting, in_words};
use super::view::{Dialog, SavedGame};
use crate::engine::Engine;
use crate::model::digest::Digest;
use crate::model::event::Tone;
use crate::model::name::is_same_player;
use crate::model::save::{About, Save};
use crate::model::text::{clean_line, excerpt};
use crate::model::words::say;
use crate::store::profiles;
use crate::store::saves::{self, Listed};

fn asker(sitting: &Sitting) -> String {
    sitting.name.clone().unwrap_or_default().to_string()
}

/// The saves of one game, or of all, newest first. A visitor has only those of their name.
pub fn listed(sitting: &mut Sitting, game: Option<&str>) -> Vec<Listed> {
    let mut all =
        sitting.or_warn("trouble-listing-saves", saves::list(&sitting.home)).unwrap_or_default();
    all.retain(|save| {
        game.zip(save.about.as_ref().ok()).is_none_or(|(game, about)| about.game == game)
            && save.about.iter().all(|about| sitting.offer.has_save(about))
            && (!sitting.is_visitor() || save.belongs_to(&asker(sitting)))
    });
    all
}

/// The title of a save's variant. `table` is the name that the save has for it.
pub fn variant_title(engine: &Engine, game: &str, table: &str) -> String {
    let game = engine.saved_game(game).ok();
    let variant = game.iter().flat_map(|it| &it.info.variants).find(|it| it.id == table);
    variant.map_or(table, |variant| &variant.title).into()
}

pub fn list(sitting: &mut Sitting, game: Option<&str>) -> Vec<SavedGame> {
    let known = game.and_then(|game| sitting.engine.game(game).ok());
    let (game, engine) =
        (known.as_ref().map(|known| known.name()).or(game), sitting.engine.clone());
    let (home, mut players) = (sitting.home.clone(), HashMap::new());
    let is_person = sitting.audience.is_person();
    let titled = |mut save: SavedGame| {
        let player = players.entry(save.player.clone());
        let player = player.or_insert_with_key(|name| profiles::read(&home, name));
        let is_spent = player.as_ref().is_ok_and(|player| player.is_spent(save.run));
        if is_spent && (is_person || save.unfinished) && has_top_ten(&engine, &save.game) {
            save.progress = say!("progress-not-ranked", progress = save.progress);
        }
        SavedGame { variant_title: variant_title(&engine, &save.game, &save.variant), ..save }
    };
    listed(sitting, game).into_iter().map(SavedGame::from).map(titled).collect()
}

/// Whether a named save has the game just as it is now.
pub fn is_saved(sitting: &Sitting, opened: &OpenGame) -> bool {
    let about = opened.game.about();
    let is_it = |saved: About| (saved.run, saved.turns) == (about.run, about.turns);
    // The save may have been deleted or overwritten since. A format 1 save has no run or turn to
    // compare, so a game that was loaded and not played counts as saved.
    opened.saved_at == Some(about.turns)
        && (opened.is_untouched()
            || saves::list(&sitting.home)
                .into_iter()
                .flatten()
                .any(|save| !save.autosave && save.about.is_ok_and(is_it)))
}

/// A person whose save would take the name of another player's gets "NAME (PLAYER)" instead.
fn name_for_player(sitting: &Sitting, name: &str, player: &str) -> String {
    match saves::about(&sitting.home, name).filter(|_| sitting.audience.is_person()) {
        Some(taken) if !is_same_player(&taken.player, player) => format!("{name} ({player})"),
        _ => name.into(),
    }
}

/// Adds the owner's name to a `question` about another player's game.
pub fn with_owner(sitting: &Sitting, about: Option<&About>, question: String) -> String {
    match about.and_then(|about| sitting.other_owner(about)) {
        Some(owner) => say!("sure-anothers", player = owner, question = question),
        None => question,
    }
}

/// Saves the game as `name`. If that would replace another save and the player is not `sure`, it
/// gives the question to ask instead.
pub fn write(
    sitting: &mut Sitting,
    opened: &mut OpenGame,
    name: &str,
    sure: bool,
) -> Result<Option<String>, String> {
    let (game, name) = (&opened.game, clean_line(name.trim()));
    if name.is_empty() {
        return Err(say!("save-needs-name"));
    } else if attempts::is_only_attempt(sitting, game) {
        return Err(say!("quiz-no-going-back"));
    }
    let name = name_for_player(sitting, &name, &game.about().player);
    // An autosave's name is refused below, so it is no use asking.
    if !sure && saves::exists(&sitting.home, &name) && !saves::is_autosave(&name) {
        let other = saves::about(&sitting.home, &name).filter(|old| old.game != game.about().game);
        let question = match other {
            Some(About { game, progress, .. }) => {
                let title =
                    sitting.engine.saved_game(&game).map_or(game, |it| it.info.title.clone());
                say!("sure-overwrite-other-game", name = name, title = title, progress = progress)
            }
            None => say!("sure-overwrite", name = name),
        };
        return Ok(Some(with_owner(sitting, Some(game.about()), question)));
    }
    let written = game.lend_save(|save| saves::write(&sitting.home, &name, save));
    written.map_err(|why| say!("save-failed", why = why))?;
    sitting.tell(Tone::Plain, say!("save-done", name = name));
    let now = Some(game.about().turns);
    (opened.saved_at, opened.watched_from) = (now, now);
    Ok(None)
}

/// The save that the player means by `name`, and what it is really called.
pub fn read(sitting: &Sitting, name: &str) -> Result<(String, Save), String> {
    let own = name_for_player(sitting, name, &asker(sitting));
    let name = if saves::exists(&sitting.home, &own) { own } else { name.into() };
    if sitting.is_visitor() && !saves::exists(&sitting.home, &name) {
        return Err(say!("save-missing", name = excerpt(&name, 60)));
    }
    let save = saves::read(&sitting.home, &name).map_err(in_words)?;
    check_owner(sitting, &save.about).map(|()| (name, save))
}

fn check_owner(sitting: &Sitting, about: &About) -> Result<(), String> {
    if sitting.is_visitor() && !is_same_player(&about.player, &asker(sitting)) {
        return Err(say!("save-of-another", player = about.player));
    }
    Ok(())
}

/// Refuses the save `name` if it no longer holds the `run` that the player saw listed.
pub fn check_run(sitting: &Sitting, name: &str, run: Option<Digest>) -> Result<(), String> {
    match run.and_then(|run| Some(saves::about(&sitting.home, name)?.run == run)) {
        Some(false) => Err(say!("save-replaced")),
        _ => Ok(()),
    }
}

/// Deletes a save, or gives the question to ask if the player is not `sure`. `game` is the game
/// whose saves are listed afterwards.
pub fn delete(
    sitting: &mut Sitting,
    name: &str,
    game: &Option<String>,
    sure: bool,
) -> Result<Option<Dialog>, String> {
    // A request that comes twice finds the save gone.
    if !saves::exists(&sitting.home, name) {
        return Ok(None);
    }
    let about = saves::about(&sitting.home, name);
    about.iter().try_for_each(|about| check_owner(sitting, about))?;
    if about.as_ref().is_some_and(|about| attempts::holds_only_attempt(sitting, about)) {
        return Err(say!("quiz-no-going-back"));
    } else if !sure {
        let text = match about.as_ref().filter(|_| sitting.is_visitor() && saves::is_autosave(name))
        {
            Some(About { game, variant, progress, .. }) => {
                let variant = variant_title(&sitting.engine, game, variant);
                say!("sure-delete-unfinished", variant = variant, progress = progress)
            }
            None => say!("sure-delete", name = name),
        };
        let text = with_owner(sitting, about.as_ref(), text);
        let (save, run, game) = (name.into(), about.map(|about| about.run), game.clone());
        return Ok(Some(Dialog::Question { text, then: Ask::Delete { save, run, game } }));
    }
    saves::delete(&sitting.home, name).map_err(in_words)?;
    sitting.tell(Tone::Plain, say!("save-deleted", name = name));
    Ok(None)
}

/// Whether the game of a save has a top ten. Without one, playing a run again costs nothing.
pub fn has_top_ten(engine: &Engine, game: &str) -> bool {
    engine.saved_game(game).map_or(true, |game| game.has_top_ten())
}
