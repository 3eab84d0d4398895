//! Opening a game: a new one for this player, or a save with the packs that it began with.

use std::rc::Rc;

use super::dev::watch::Watch;
use super::open_game::{Opening, Source};
use super::seeds::{fresh_seed, random, today};
use super::sitting::{Audience, Sitting};
use super::{attempts, saves};
use crate::engine::{Engine, Game, Setup, Start};
use crate::model::attempt::Beginning;
use crate::model::event::{Event, Tone};
use crate::model::save::Save;
use crate::model::words::say;
use crate::script::{GameDef, Options, is_daily};
use crate::store::saves::{Autosave, Listed};

pub fn start_of(sitting: &Sitting, game: &GameDef, variant: Option<&str>) -> Start {
    Start {
        game: game.name().into(),
        variant: variant.map(String::from),
        player: sitting.player(game),
        seed: sitting.seed.unwrap_or_else(fresh_seed),
        seed_chosen: sitting.seed.is_some(),
        today: today(),
    }
}

/// The save of a new game, and why its variant is locked, if it is. If the variant is drawn at
/// random and is locked, an open one takes its place.
fn new_save(
    sitting: &mut Sitting,
    engine: &Engine,
    game: &GameDef,
    variant: Option<&str>,
) -> Result<(Save, Option<String>), String> {
    let mut start = start_of(sitting, game, variant);
    let is_drawn = variant.is_none() && game.info.default_variant.is_none();
    let mut save = engine.new_game(&start)?;
    // Nothing could unlock the only variant on offer.
    let can_be_locked = sitting.offer.variant().is_none();
    let (mut locked, mut open) = sitting.with_scripts(engine, game, |scripts| {
        let locked = scripts.locked(&save.variant).filter(|_| can_be_locked);
        let others =
            if locked.is_some() && is_drawn { scripts.variants(false) } else { Vec::new() };
        (locked, others)
    })?;
    open.retain(|variant| variant.locked.is_none());
    if !open.is_empty() {
        start.variant = Some(open.swap_remove((start.seed % open.len() as u64) as usize).id);
        (save, locked) = (engine.new_game(&start)?, None);
    }
    // A seeded run or a daily keeps an empty profile, so that it is the same game for everyone.
    if !start.seed_chosen && !is_daily(&save.variant) {
        save.checkpoint.profile = engine.snapshot(&sitting.player_file(&start.player).profile);
    }
    (save.about.run, save.about.locked, save.about.mods) =
        (random().into(), locked.is_some(), sitting.mods.clone());
    attempts::add_missed(sitting, game, &mut save)?;
    Ok((save, locked))
}

pub fn start(
    sitting: &mut Sitting,
    game: &GameDef,
    variant: Option<&str>,
    even_if_locked: bool,
) -> Result<Opening, String> {
    let (engine, offer) = (sitting.engine.clone(), sitting.offer.clone());
    let (save, locked) = new_save(sitting, &engine, game, offer.to_start(game, variant)?)?;
    if sitting.is_visitor()
        && offer.variant().is_none()
        && !game.variant_rules(&save.variant).listed
    {
        return Err(say!("variant-unlisted"));
    } else if let Some(began) = attempts::only_attempt(sitting, game, &save)? {
        return continue_attempt(sitting, game, &began);
    }
    let title = save.variant.get("title").as_text().unwrap_or_default();
    match locked.filter(|_| !even_if_locked) {
        None => open(sitting, &engine, save, Source::New),
        Some(why) if sitting.audience == Audience::Program => {
            Err(say!("variant-locked-to-program", title = title, why = why))
        }
        Some(why) => Err(say!("variant-locked", title = title, why = why)),
    }
}

/// Opens a player's only attempt at a test. If it has no autosave, it begins again with the same
/// questions, and the answers that they have given already stand.
fn continue_attempt(
    sitting: &mut Sitting,
    game: &GameDef,
    began: &Beginning,
) -> Result<Opening, String> {
    let is_it =
        |save: &Listed| save.autosave && save.about.as_ref().is_ok_and(|it| it.run == began.run);
    if let Some(autosave) = saves::listed(sitting, Some(game.name())).into_iter().find(is_it) {
        return load_by_name(sitting, &autosave.name);
    }
    let (engine, start) = (sitting.engine.clone(), start_of(sitting, game, Some(&began.variant)));
    let mut save = engine.new_game(&Start { seed: began.seed, ..start })?;
    (save.about.run, save.about.mods) = (began.run, sitting.mods.clone());
    open(sitting, &engine, save, Source::New)
}

/// A new game like `game`, on the same packs. With `--dev` they are the latest that loaded, even if
/// `game` could not move to them.
pub fn restart(sitting: &mut Sitting, game: &Game) -> Result<Opening, String> {
    let watch = sitting.watches.as_ref().and_then(|all| all.get(&sitting.mods_of(game.about())));
    let engine = watch.map_or(game.engine(), |watch| &watch.latest).clone();
    let (mut save, _) = new_save(sitting, &engine, game.definition(), game.variant().as_deref())?;
    if !Rc::ptr_eq(&sitting.engine, &engine) {
        save.about.mods.clone_from(&game.about().mods);
    }
    open(sitting, &engine, save, Source::New)
}

/// Opens `save`, which was read from the file `name`.
pub fn load(sitting: &mut Sitting, name: &str, save: Save) -> Result<Opening, String> {
    // Play never writes to a named save, nor to an autosave that another game holds. Nor may
    // `--dev` overwrite the autosave of a run that can still rank.
    let autosave = Autosave::resume(&sitting.home, name).ok();
    let autosave = autosave.filter(|_| !sitting.is_dev() || save.about.dev);
    resume(sitting, save, autosave.map_or(Source::NamedSave, Source::Autosave))
}

pub fn load_by_name(sitting: &mut Sitting, name: &str) -> Result<Opening, String> {
    let (name, save) = saves::read(sitting, name)?;
    load(sitting, &name, save)
}

/// Upgrades a save to the present packs, and opens it. If its run has been played further since the
/// save was made, it is marked as having gone back.
pub fn resume(sitting: &mut Sitting, save: Save, source: Source) -> Result<Opening, String> {
    if !sitting.offer.has_save(&save.about) {
        return Err(say!("save-not-offered"));
    }
    let (mods, mut engine) = (sitting.mods_of(&save.about), sitting.engine.clone());
    if mods != sitting.mods {
        engine = Engine::new(sitting.find_packs(&mods)?, engine.config.clone(), Options::default());
        engine.hides_pack_files.set(sitting.is_visitor());
    }
    engine.saved_game(&save.about.game)?.info.language.speak();
    let (mut save, mut preface) = engine.upgrade(save, "packs-changed-since-save")?;
    let game = engine.saved_game(&save.about.game)?;
    // A finished test is refused even if a backup has restored its save, since a second score would
    // show which answers were right.
    attempts::only_attempt(sitting, &game, &save)?;
    if game.info.is_implied && !preface.is_empty() {
        attempts::carry_over(sitting, engine.vm().catalog(), &game, &mut save);
    }
    if sitting.is_visitor() && game.is_of_scenes() && !preface.is_empty() {
        // A reader or a pupil gets one plain notice in place of those about packs and prompts.
        preface.retain(|event| !event.is_warning());
        preface.insert(0, Event::Notice(Tone::Warning, say!("game-updated")));
        save.prompt = None;
    }
    if let Some(owner) = sitting.other_owner(&save.about) {
        preface.push(Event::Notice(Tone::Warning, say!("playing-as-another", player = owner)));
    }
    let (player, about) = (sitting.player_file(&save.about.player), &mut save.about);
    about.is_encore = player.has_ended(about.run);
    if player.run(about.run).is_some_and(|run| !run.ended && run.reached > about.turns)
        && saves::has_top_ten(&engine, &about.game)
        && game.variant_rules(&save.variant).ranked
        && !about.went_back
        && !sitting.is_dev()
    {
        about.went_back = true;
        preface.push(Event::Notice(Tone::Warning, say!("run-taken-back")));
    }
    Ok(Opening { preface, ..open(sitting, &engine, save, source)? })
}

pub fn open(
    sitting: &mut Sitting,
    engine: &Rc<Engine>,
    mut start: Save,
    source: Source,
) -> Result<Opening, String> {
    let mods = sitting.mods_of(&start.about);
    if let Some(watches) = &mut sitting.watches {
        watches.entry(mods).or_insert_with(|| Watch::new(engine.clone()));
        start.about.dev = true;
    }
    let setup = Setup { screen: sitting.screen.clone(), ..Setup::default() };
    let (game, turn) = Game::open(engine, start.clone(), setup)?;
    Ok(Opening::of(start, game, turn, source))
}
