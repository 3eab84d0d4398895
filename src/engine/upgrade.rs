//! Bringing a save up to the packs as they are now, before it is played.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::loaded::Engine;
use super::log::Log;
use super::state::Stage;
use crate::model::board::Screen;
use crate::model::data::{Data, Key};
use crate::model::event::{Event, Tone};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::run::Run;
use crate::model::save::{FORMAT, PackStamp, Save};
use crate::model::stat::StatDef;
use crate::model::words::{all_of, message, say};
use crate::script::{Catalog, GameDef, Handler, Hook, Topic, World};

type Stamps = BTreeMap<PackId, PackStamp>;

/// How many things one notice names.
const MOST_NAMED: usize = 20;

impl Engine {
    /// Gives the save as it is to be played, and notices for the player. `lead` is the id of the message
    /// that lists the changed packs.
    pub fn upgrade(&self, save: Save, lead: &str) -> Result<(Save, Vec<Event>), String> {
        let (game, vm, now) = (self.saved_game(&save.about.game)?, self.vm(), self.stamps());
        let mut save = at_a_scene_that_exists(vm.catalog(), &game, save)?;
        let mut then = std::mem::take(&mut save.made_with);
        for pack in &save.about.packs {
            then.entry(pack.clone()).or_default();
        }
        let irrelevant: Stamps =
            then.extract_if(.., |pack, _| self.is_irrelevant(pack, &save.checkpoint)).collect();
        // A visitor knows nothing of the server's other games.
        let matters = |pack: &PackId| {
            !self.hides_pack_files.get()
                || !now.contains_key(pack)
                || game.info.id.pack() == pack.as_str()
                || game.hall().is_some_and(|hall| hall.all_contributors.contains(pack))
        };
        let changes = naming(lead, differences(&then, now, matters));
        let mut events = Vec::from_iter(changes.map(|text| Event::Notice(Tone::Warning, text)));

        save.checkpoint.mend();
        lift_bars(&mut save.checkpoint, &then, now);
        for earlier in &mut save.earlier {
            lift_bars(&mut Rc::make_mut(earlier).checkpoint, &then, now);
        }
        rename(vm.catalog(), &game, &mut save);
        let put_off = self.run_handlers(&game, &mut save, &then, &mut events);
        let unclaimed = self.unclaimed(&game, &save.checkpoint, &then);
        events.extend(naming("save-holds-gone", unclaimed).map(Event::notice));

        save.about.packs.extend(now.keys().filter(|pack| !then.contains_key(*pack)).cloned());
        save.made_with = now.clone().into_iter().chain(irrelevant).collect();
        for (pack, old) in then {
            match save.made_with.get_mut(&pack) {
                None => drop(save.made_with.insert(pack, PackStamp { off: true, ..old })),
                Some(new) if put_off.contains(&pack) => new.version = old.version,
                Some(_) => {}
            }
        }
        Ok((Save { format: FORMAT, ..save }, events))
    }

    /// The quoted names of the items, stats and flags in `run` that their packs no longer declare.
    fn unclaimed(&self, game: &GameDef, run: &Run, then: &Stamps) -> Vec<String> {
        let (vm, now) = (self.vm(), self.stamps());
        let has_changed = |pack: &str| {
            let before = then.get(pack).and_then(|stamp| stamp.fingerprint);
            now.get(pack).is_some_and(|stamp| stamp.fingerprint != before)
        };
        let items = run.items.keys().filter(|id| vm.catalog().item(id).is_none()).cloned();
        let stats = run.stats.keys().flat_map(Id::parse);
        let stats = stats.filter(|id| !vm.catalog().stats.contains(id));
        // Where a pack has Lua, or is a quiz, a key of its `storage` need not be a flag.
        let plain =
            self.working_packs().filter(|it| it.lua_files().is_empty() && !game.info.is_implied);
        let flags = plain.flat_map(|pack| {
            let stored = run.storage.get(&pack.id).and_then(Data::as_table);
            stored.into_iter().flat_map(|table| table.entries()).filter_map(|(key, _)| match key {
                Key::Text(name) if !vm.catalog().is_flag(&pack.id, &name) => {
                    Id::new(&pack.id, &name).ok()
                }
                _ => None,
            })
        });
        let quoted = |id: Id| {
            let is_own = id.pack() == game.info.id.pack();
            format!("\"{}\"", if is_own { id.name() } else { id.as_str() })
        };
        items.chain(stats).chain(flags).filter(|id| has_changed(id.pack())).map(quoted).collect()
    }

    /// Whether `pack` is one that this export does not hold, and that has left no trace in `run`. A
    /// save from a terminal names every pack that is installed there.
    fn is_irrelevant(&self, pack: &PackId, run: &Run) -> bool {
        let mut ids =
            run.items.keys().chain(run.seen.iter()).chain(run.bookings.iter().map(|it| &it.id));
        self.is_export
            && self.pack_set.origins().all(|(held, _)| held != pack)
            && !run.storage.contains_key(pack)
            && ids.all(|id| id.pack() != pack.as_str())
    }

    /// Whether the upgrade of a pack that declares or overrides `stat` has been put off, in a save
    /// that is `made_with` these packs.
    pub(super) fn awaits_upgrade(&self, stat: &StatDef, made_with: &Stamps) -> bool {
        let vm = self.vm();
        let edits = vm.catalog().edits.iter().filter(|(_, edited)| *edited == stat.id);
        edits.map(|(editor, _)| editor.as_str()).chain([stat.id.pack()]).any(|pack| {
            let both = made_with.get(pack).zip(self.stamps().get(pack));
            both.is_some_and(|(then, now)| then.version != now.version)
        })
    }

    /// Runs the `upgrade` handlers of each pack that is at another version. Gives the packs whose
    /// upgrade has failed, and so is still to be made.
    fn run_handlers(
        &self,
        game: &Rc<GameDef>,
        save: &mut Save,
        then: &Stamps,
        events: &mut Vec<Event>,
    ) -> BTreeSet<PackId> {
        let (vm, mut run, mut put_off) = (self.vm(), save.checkpoint.clone(), BTreeSet::new());
        if let Some(hall) = game.hall() {
            // Until its `start` handlers have run, a run holds nothing to upgrade.
            if !run.started {
                return put_off;
            }
            // The handlers convert the old values, so the new bounds apply only as the game opens.
            run.stats.fit_unbounded(&hall.stats.defs);
        }
        let takes_part = |pack: &PackId| {
            game.info.id.pack() == pack.as_str()
                || game.hall().is_some_and(|hall| hall.all_contributors.contains(pack))
                || save.checkpoint.storage.contains_key(pack)
                || save.checkpoint.items.keys().any(|item| item.pack() == pack.as_str())
                // A pack that adds to no hall may have added to the classic in its old version.
                || (game.is_classic() && vm.catalog().halls().all(|hall| !hall.contributors.contains(pack)))
        };
        let mut world = World::new(run, save.about.player.clone());
        (world.game, world.variant, world.ledger) =
            (Some(game.clone()), save.variant.clone(), save.ledger.clone());
        let stage = Stage::new(
            vm.clone(),
            game.clone(),
            world,
            Log::new(Run::new(0), 0, Vec::new()),
            Screen::default(),
        );
        let handlers = vm.catalog().handlers.iter().map(|handler| &**handler);
        let handlers: Vec<_> =
            handlers.filter(|handler| handler.topic == Topic::Host(Hook::Upgrade)).collect();
        for own in handlers.chunk_by(|a, b| a.callback.pack == b.callback.pack) {
            let pack = &own[0].callback.pack;
            let version = |stamps: &Stamps| stamps.get(pack).map(|stamp| stamp.version.clone());
            let (Some(from), Some(to)) = (version(then), version(self.stamps())) else { continue };
            let event =
                Data::record([("from", from.as_deref().into()), ("to", to.as_deref().into())]);
            if from != to && takes_part(pack) {
                // The handlers convert only the checkpoint.
                save.earlier.clear();
                if !upgrade_pack(&stage, own, &event, events) {
                    put_off.insert(pack.clone());
                }
            }
        }
        let mut world = stage.world();
        (save.checkpoint, save.ledger) = (world.run.clone(), std::mem::take(&mut world.ledger));
        put_off
    }
}

/// `save`, or if its scene has been renamed or removed, a save at the answer that led there.
fn at_a_scene_that_exists(catalog: &Catalog, game: &GameDef, save: Save) -> Result<Save, String> {
    let lost = |save: &Save| {
        let hall = game.hall().filter(|hall| hall.is_of_scenes())?;
        let scene = save.checkpoint.scenes.next.as_ref()?;
        let exists = catalog.entry(scene).is_some_and(|entry| hall.has_entry(&entry.id));
        (!exists).then(|| scene.name().to_owned())
    };
    let Some(scene) = lost(&save) else { return Ok(save) };
    let earlier = save.at_earlier_scenes().find(|earlier| lost(earlier).is_none());
    earlier.ok_or_else(|| say!("save-scene-gone", title = game.info.title, scene = scene))
}

/// Runs all of one pack's `upgrade` handlers, or leaves no trace of any. Says whether they have run.
fn upgrade_pack(
    stage: &Stage,
    handlers: &[&Handler],
    event: &Data,
    events: &mut Vec<Event>,
) -> bool {
    let vm = stage.vm();
    // A fault may bar only a `change` handler that was set off, and then another try can succeed.
    for _ in 0..=stage.catalog().handlers.len() {
        if handlers.iter().any(|handler| stage.is_barred(&handler.callback.id)) {
            break;
        }
        let mark = stage.world().mark();
        let failure = handlers.iter().find_map(|handler| {
            let result =
                stage.enter(|| vm.react(handler, event).and_then(|()| vm.commit_storage()));
            Some((&handler.callback.id, result.err()?))
        });
        // What the handlers have said is true only if all of them succeed.
        let said = stage.take_events();
        let Some((script, fault)) = failure else {
            events.extend(said);
            return true;
        };
        stage.roll_back_and_bar(mark, script, fault);
        events.extend(stage.take_events());
    }
    false
}

/// The message `id` with `things` as its list, unless there are none.
fn naming(id: &str, mut things: Vec<String>) -> Option<String> {
    if things.len() > MOST_NAMED {
        let more = things.drain(MOST_NAMED - 1..).count();
        things.push(say!("list-more", count = more));
    }
    (!things.is_empty()).then(|| message(id, &[("list", &all_of(things))]))
}

/// How the packs have changed. A format 1 save has no versions or fingerprints, so for it only new
/// and missing packs are found.
fn differences(then: &Stamps, now: &Stamps, matters: impl Fn(&PackId) -> bool) -> Vec<String> {
    let difference = |pack: &PackId| {
        Some(match (then.get(pack), now.get(pack)) {
            (
                Some(PackStamp { version: Some(old), .. }),
                Some(PackStamp { version: Some(new), .. }),
            ) if old != new => {
                say!("pack-new-version", pack = pack, old = old, new = new)
            }
            (Some(old), Some(new))
                if old.fingerprint.is_some() && old.fingerprint != new.fingerprint =>
            {
                say!("pack-changed", pack = pack)
            }
            (Some(old), Some(_)) if old.off => say!("pack-back", pack = pack),
            (Some(old), None) if !old.off => say!("pack-gone", pack = pack),
            (None, _) => say!("pack-new", pack = pack),
            _ => return None,
        })
    };
    then.keys()
        .chain(now.keys())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .filter(|pack| matters(pack))
        .filter_map(difference)
        .collect()
}

/// Lets a barred script run again if its pack, or the pack that was blamed, has changed. A changed
/// pack's count of broken limits starts again too.
fn lift_bars(run: &mut Run, then: &Stamps, now: &Stamps) {
    let fingerprint = |stamps: &Stamps, pack: &str| stamps.get(pack).map(|stamp| stamp.fingerprint);
    let is_same = |pack: &str| fingerprint(then, pack) == fingerprint(now, pack);
    Rc::make_mut(&mut run.barred)
        .retain(|script, blamed| is_same(script.pack()) && is_same(blamed.as_str()));
    Rc::make_mut(&mut run.strikes).retain(|pack, _| is_same(pack.as_str()));
}

/// Carries items, entries, flags and stats over to the ids that their packs have renamed them to.
fn rename(catalog: &Catalog, game: &GameDef, Save { checkpoint: run, ledger, .. }: &mut Save) {
    if catalog.renamed.is_empty() {
        return;
    }
    for (old, count) in run.items.clone().iter() {
        if let Some(item) = catalog.item(old).filter(|item| item.id != *old) {
            let last = run.expiries.get(old).copied();
            run.set_count(old, 0);
            run.set_count(&item.id, (run.count(&item.id) + count).min(limits::STAT));
            Rc::make_mut(&mut run.expiries).extend(last.map(|last| (item.id.clone(), last)));
        }
    }

    let entry = |id: &Id| catalog.entry(id).map_or(id, |entry| &entry.id).clone();
    run.seen = Rc::new(run.seen.iter().map(entry).collect());
    let finished = run.scenes.finished.iter().map(|(id, times)| (entry(id), *times)).collect();
    run.scenes_mut().finished = finished;
    Rc::make_mut(&mut run.bookings).iter_mut().for_each(|booking| booking.id = entry(&booking.id));

    for (pack, stored) in Rc::make_mut(&mut run.storage) {
        *stored = with_flags_renamed(catalog, pack, stored);
    }

    let stat = |key: &str| {
        let is_stat = |id: &str| catalog.stats.iter().any(|stat| stat.as_str() == id);
        catalog
            .renamed
            .get(key)
            .filter(|new| !is_stat(key) && is_stat(new.as_str()))
            .map(Id::to_string)
    };
    if let Some(hall) = game.hall() {
        run.stats.rename(stat, &hall.stats.defs);
    }
    for change in ledger {
        change.source = entry(&change.source);
        change.stat = stat(&change.stat).map_or_else(|| change.stat.clone(), Into::into);
    }
}

fn with_flags_renamed(catalog: &Catalog, pack: &PackId, stored: &Data) -> Data {
    let new_name = |key: &Key| {
        let Key::Text(old) = key else { return None };
        let new = catalog.renamed.get(&Id::new(pack, old).ok()?)?.name();
        let is_free = *stored.get(new) == Data::Nil;
        (is_free && catalog.is_flag(pack, new) && !catalog.is_flag(pack, old)).then_some(new)
    };
    let entries = stored.as_table().into_iter().flat_map(|table| table.entries());
    let renamed = entries.map(|(key, value)| {
        (new_name(&key).map_or(key, |new| Key::Text(new.into())), value.clone())
    });
    // Two old flags may have one new name.
    Data::table(BTreeMap::from_iter(renamed))
}
