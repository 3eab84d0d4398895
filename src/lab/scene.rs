//! A situation set up on purpose: chosen stats, items, storage and rolls.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::engine::{Engine, Game, Setup, Start, Turn};
use crate::model::character::{Money, Stat, Stats};
use crate::model::data::Data;
use crate::model::id::{Id, PackId};
use crate::model::name::Name;
use crate::model::rng::{Die, LoadedDice, Roll};
use crate::model::run::Run;
use crate::model::save::{HALL, Save};

/// The player that a scene has unless it says otherwise.
pub const USUAL_STATS: Stats = Stats { intelligence: 20, time: 40, money: Money(2_000) };

#[derive(Clone, Debug, Default)]
pub struct Scene {
    /// In each stat's units. One that is left out is as usual for an entry, and rolled for a game.
    pub stats: Vec<(Stat, i64)>,
    pub position: u32,
    pub items: Vec<(Id, i64)>,
    pub storage: Vec<(PackId, Data)>,
    pub seed: u64,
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
            stats: Stat::ALL.map(|stat| (stat, run.stats.get(stat))).into(),
            position: run.position,
            items: (*run.items).clone().into_iter().collect(),
            storage: (*run.storage).clone().into_iter().collect(),
            seed,
        }
    }

    /// Sets a stat to a number as scripts see it.
    pub fn set(&mut self, stat: Stat, number: f64) -> Result<(), String> {
        let units = stat.units(number)?;
        if units <= 0 {
            return Err(format!("a player with no {} is dead already", stat.name()));
        }
        self.stats.push((stat, units));
        Ok(())
    }

    pub fn arrange(&self, run: &mut Run) {
        self.stats.iter().for_each(|(stat, units)| run.stats.set(*stat, *units));
        run.position = self.position.min(run.rules.steps);
        self.items.iter().for_each(|(item, count)| run.set_count(item, *count));
        Rc::make_mut(&mut run.storage).extend(self.storage.iter().cloned());
    }

    /// The run in which `id` is played by itself. If it is an item, the player has one.
    pub fn run(&self, engine: &Engine, id: &Id) -> Run {
        let mut run = Run { stats: USUAL_STATS, ..Run::new(engine.config.hall, self.seed) };
        self.arrange(&mut run);
        if engine.vm().catalog().is_only_an_item(id) {
            run.set_count(id, run.count(id).max(1));
        }
        run
    }

    pub fn rehearse(
        &self,
        engine: &Rc<Engine>,
        id: &Id,
        setup: Setup,
    ) -> Result<(Game, Turn), String> {
        let save = Save {
            checkpoint: self.run(engine, id),
            ..engine.new_game(&start(HALL, None, self.seed))?
        };
        Game::open(engine, save, Setup { rehearse: Some(id.clone()), ..setup })
    }
}

/// Rolls given in advance. The game holds one handle, and whoever gave them keeps another.
#[derive(Clone, Default)]
pub struct Rolls(Rc<RefCell<(VecDeque<Roll>, Option<String>)>>);

impl Rolls {
    pub fn new(rolls: impl IntoIterator<Item = Roll>) -> Self {
        Self(Rc::new(RefCell::new((rolls.into_iter().collect(), None))))
    }

    pub fn dice(&self) -> Option<Box<dyn LoadedDice>> {
        Some(Box::new(self.clone()))
    }

    /// The first roll that its die could not have shown.
    pub fn impossible(&self) -> Option<String> {
        self.0.borrow().1.clone()
    }

    pub fn left_over(&self) -> Vec<Roll> {
        self.0.borrow().0.iter().copied().collect()
    }
}

impl LoadedDice for Rolls {
    fn roll(&mut self, die: Die) -> Option<Roll> {
        let (rolls, impossible) = &mut *self.0.borrow_mut();
        let roll = rolls.pop_front()?;
        if !die.allows(roll) {
            impossible.get_or_insert_with(|| format!("the roll {roll} is impossible for {die}"));
            return None;
        }
        Some(roll)
    }
}
