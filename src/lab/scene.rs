//! A situation that a tool sets up to play from: chosen stats, items, storage and rolls. It has
//! nothing to do with a story's scenes, or with the scene that a board draws.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use crate::engine::{Engine, Game, Setup, Start, Turn};
use crate::model::data::Data;
use crate::model::id::{HALL, Id, PackId};
use crate::model::name::Name;
use crate::model::profile::Profile;
use crate::model::rng::{Die, LoadedDice, Roll};
use crate::model::run::Run;
use crate::model::save::Save;
use crate::model::stat::{Amount, CLASSIC};
use crate::script::{Catalog, Hall, ScriptResult};

/// The classic stats' values when an entry is played by itself. Any other stat starts in the middle
/// of its range.
const USUAL: [i64; 3] = [20, 40, 20];

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// The hall in which an entry is played, if not the one that it is at home in.
    pub hall: Option<String>,
    /// The variant in which an entry is played, if not the usual one.
    pub variant: Option<String>,
    /// Values by the stat's key. A stat that is left out has its usual value for an entry, and is
    /// rolled for a game.
    pub stats: Vec<(Arc<str>, Amount)>,
    pub position: u32,
    pub items: Vec<(Id, i64)>,
    pub storage: Vec<(PackId, Data)>,
    pub profile: Profile,
    pub seed: u64,
}

pub fn usual_stats() -> impl Iterator<Item = (&'static str, Amount)> {
    CLASSIC.into_iter().zip(USUAL.map(Amount::whole))
}

/// The hall in which `id` is played by itself: the one that is `named`, or else its own.
pub fn hall_for<'a>(
    catalog: &'a Catalog,
    id: &Id,
    named: Option<&str>,
) -> Result<&'a Rc<Hall>, String> {
    let Some(name) = named else {
        return catalog.hall_of(id).ok_or_else(|| format!("\"{id}\" is in no hall that is on"));
    };
    let hall = catalog.hall(name, Some(id.pack()))?;
    if hall.holds(id) {
        Ok(hall)
    } else {
        Err(format!("\"{id}\" is not in the hall \"{}\"", hall.id.short()))
    }
}

/// The hall whose stats a scene for `game` may set. A board or story ignores the classic's.
pub fn hall_around<'a>(catalog: &'a Catalog, game: &str) -> Result<&'a Rc<Hall>, String> {
    catalog.game(game, None)?.hall().map_or_else(|| catalog.hall(HALL, None), Ok)
}

pub fn start(game: &str, variant: Option<&str>, seed: u64) -> Start {
    Start {
        game: game.into(),
        variant: variant.map(String::from),
        player: Name::default().to_string(),
        seed,
        seed_chosen: true,
        today: "2000-01-01".into(),
    }
}

impl Scene {
    /// The player and storage of `run`.
    pub fn of(run: &Run, seed: u64) -> Self {
        Self {
            hall: None,
            variant: None,
            profile: run.profile.view.clone(),
            stats: run.stats.iter().map(|(stat, value)| (stat.key.clone(), value)).collect(),
            position: run.position,
            items: (*run.items).clone().into_iter().collect(),
            storage: (*run.storage).clone().into_iter().collect(),
            seed,
        }
    }

    /// Sets the stat that the pack `home` calls `name` to a number as scripts see it.
    pub fn set(&mut self, hall: &Hall, home: &str, name: &str, number: f64) -> Result<(), String> {
        let Some(stat) = hall.stats.resolve(name, home)? else { return Ok(()) };
        let stat = &hall.stats.defs[stat];
        let value = stat.amount(number)?;
        if stat.is_fatal(value) {
            let so_much = if value == Amount::ZERO { "no".into() } else { number.to_string() };
            return Err(format!("a player with {so_much} {} is dead already", stat.key));
        } else if !(stat.min..=stat.max).contains(&value) {
            let (min, max) = (stat.min.number(), stat.max.number());
            return Err(format!("{} goes from {min} to {max}, so it can't be {number}", stat.key));
        }
        self.stats.push((stat.key.clone(), value));
        Ok(())
    }

    pub fn arrange(&self, run: &mut Run) {
        set_stats(run, self.stats.iter().map(|(key, value)| (&**key, *value)));
        run.position = self.position.min(run.steps);
        self.items.iter().for_each(|(item, count)| run.set_count(item, *count));
        Rc::make_mut(&mut run.storage).extend(self.storage.iter().cloned());
        run.profile = Rc::new(self.profile.clone().into());
    }

    /// The game in which `id` is played by itself. If it is an item, the player has one.
    fn around(&self, engine: &Engine, id: &Id) -> Result<Save, String> {
        let vm = engine.vm();
        let hall = hall_for(vm.catalog(), id, self.hall.as_deref())?;
        let save = engine.new_game(&start(hall.id.short(), self.variant.as_deref(), self.seed))?;
        let mut run = Run { steps: save.checkpoint.steps, ..engine.middling_run(hall, self.seed) };
        set_stats(&mut run, usual_stats());
        self.arrange(&mut run);
        if vm.catalog().is_only_an_item(id) {
            run.set_count(id, run.count(id).max(1));
        }
        Ok(Save { checkpoint: run, ..save })
    }

    /// Whether a real game could offer `id` in this scene.
    pub fn is_open(&self, engine: &Engine, id: &Id) -> ScriptResult<bool> {
        self.around(engine, id).map_or(Ok(false), |save| engine.is_open(save, id))
    }

    pub fn rehearse(
        &self,
        engine: &Rc<Engine>,
        id: &Id,
        setup: Setup,
    ) -> Result<(Game, Turn), String> {
        Game::open(engine, self.around(engine, id)?, Setup { rehearse: Some(id.clone()), ..setup })
    }
}

/// Sets those of `stats` that the run has.
fn set_stats<'a>(run: &mut Run, stats: impl Iterator<Item = (&'a str, Amount)>) {
    for (key, value) in stats {
        if let Some(stat) = run.stats.index(key) {
            run.stats.set(stat, run.stats.def(stat).survivable(value));
        }
    }
}

/// Rolls given in advance. The game holds one handle, and whoever gave them keeps another.
#[derive(Clone, Default)]
pub struct Rolls(Rc<RefCell<Queue>>);

#[derive(Default)]
struct Queue {
    rolls: VecDeque<Roll>,
    impossible: Option<String>,
}

impl Rolls {
    pub fn new(rolls: impl IntoIterator<Item = Roll>) -> Self {
        Self(Rc::new(RefCell::new(Queue { rolls: rolls.into_iter().collect(), impossible: None })))
    }

    pub fn dice(&self) -> Option<Box<dyn LoadedDice>> {
        Some(Box::new(self.clone()))
    }

    /// A message about the first roll that its die could not have shown.
    pub fn impossible(&self) -> Option<String> {
        self.0.borrow().impossible.clone()
    }

    pub fn left_over(&self) -> Vec<Roll> {
        self.0.borrow().rolls.iter().copied().collect()
    }
}

impl LoadedDice for Rolls {
    fn roll(&mut self, die: Die) -> Option<Roll> {
        let Queue { rolls, impossible } = &mut *self.0.borrow_mut();
        let roll = rolls.pop_front()?;
        if !die.allows(roll) {
            impossible.get_or_insert_with(|| format!("the roll {roll} is impossible for {die}"));
            return None;
        }
        Some(roll)
    }
}
