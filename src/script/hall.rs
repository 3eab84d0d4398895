//! The engine's calls into a hall's functions that never wait.

use std::rc::Rc;

use mlua::{Result, Value};

use super::api::hall_draw;
use super::args::{Arg, arg, describe, texts, wrong};
use super::definition::entry::{WEIGHT_RULE, weight};
use super::draw::Draw;
use super::state::callback::{Callback, ScriptResult};
use super::state::entry::{Drawn, Entry, Stake};
use super::state::hall::{Effect, Hall};
use super::state::mode::Mode;
use super::state::world::World;
use super::vm::Vm;
use crate::model::data::LARGEST_WHOLE;
use crate::model::fault::{Fault, Place};
use crate::model::id::{Id, PackId};
use crate::model::limits;
use crate::model::stat::Amount;
use crate::model::text::{clean_line, excerpt};
use crate::model::weight::Weight;
use crate::model::wording::fill;

/// The longest line of a `panel`, and the longest explanation that `score` may give.
const LONGEST_LINE: usize = 200;

// The engine makes these calls while no script is running, so `Host::look` bars a faulty function
// and never passes its fault on.
impl Vm {
    /// Whether `script` is not barred, and its `when` agrees.
    pub fn allows(&self, script: &Id, when: Option<&Callback>) -> bool {
        self.host.allows(&self.lua, script, when).unwrap_or(false)
    }

    /// Asks an action's `label`; `None` if that faults.
    pub fn label(&self, label: &Callback) -> Option<String> {
        let read = |text: Value| Ok(clean_line(&arg::<String>(&text, "what `label` returns")?));
        self.host.look(&self.lua, "label", label, read).unwrap_or(None)
    }

    /// What a step brings, unless the hall is empty. Among scenes, one entry is drawn twice running
    /// only if no other is open.
    pub fn draw(&self, hall: &Hall) -> Option<Rc<Entry>> {
        let draw =
            |taken| Draw { taken, ..Draw::new(&self.lua, &self.host) }.step(hall).unwrap_or(None);
        if !hall.is_of_scenes() {
            return draw(Vec::new());
        }
        let last = self.host.world(|world| world.run.scenes.drawn.clone());
        let drawn = last.and_then(|last| draw(vec![last])).or_else(|| draw(Vec::new()))?;
        self.host.world(|world| world.run.scenes_mut().drawn = Some(drawn.id.clone()));
        Some(drawn)
    }

    /// An entry's weight as things stand, and whether a draw would take it.
    pub fn standing(&self, entry: &Entry) -> (Weight, bool) {
        let draw = Draw::new(&self.lua, &self.host);
        (draw.weight_now(entry).unwrap_or_default(), draw.is_open(entry).unwrap_or(false))
    }

    /// Whether a `weight` function and a `when` both let their entry come. It bars nothing.
    pub fn would_offer(
        &self,
        weigh: Option<&Callback>,
        when: Option<&Callback>,
    ) -> ScriptResult<bool> {
        let weigh = weigh.map(|weigh| {
            self.host.ask(&self.lua, "weight", weigh, |n: Value| weight(&n, WEIGHT_RULE))
        });
        Ok(weigh.transpose()? != Some(Weight::ZERO)
            && when.map_or(Ok(true), |when| self.host.ask(&self.lua, "when", when, Ok))?)
    }

    /// Changes a stat as a script would, `change` handlers and all.
    pub fn change(
        &self,
        hall: &Hall,
        stat: usize,
        amount: Amount,
        source: &Id,
    ) -> ScriptResult<()> {
        self.host.change(&self.lua, hall, stat, amount, source)
    }

    /// A puzzle's stakes in `hall`. One that `hall.run` has brought from another hall may not fit.
    pub fn effects(
        &self,
        hall: &Hall,
        entry: &Entry,
        stakes: &[Stake],
    ) -> ScriptResult<Vec<Effect>> {
        hall.stats.effects(stakes, entry.id.pack()).map_err(|why| self.fault_of(entry, why))
    }

    /// A fault that the engine has found with `entry`.
    pub fn fault_of(&self, entry: &Entry, message: String) -> Box<Fault> {
        self.fault_at(entry, None, message)
    }

    /// Like [`Self::fault_of`], but at `place` if that is known.
    pub fn fault_at(&self, entry: &Entry, place: Option<Place>, message: String) -> Box<Fault> {
        let mut fault = Fault::at(message, Vec::from_iter(place.or_else(|| entry.place.clone())));
        fault.script = Some(entry.id.clone());
        let pack = PackId::parse(entry.id.pack()).unwrap_or_else(|_| PackId::host());
        self.host.sources.complete(&mut fault, &pack, None);
        fault
    }

    /// The lines of a hall's `panel`; none once that has faulted.
    pub fn panel(&self, hall: &Hall) -> Vec<String> {
        let read = |lines: Value| match &lines {
            Value::Table(_) => texts(&lines, "what `panel` returns", limits::PANEL_LINES),
            _ => arg::<Option<String>>(&lines, "what `panel` returns").map(Vec::from_iter),
        };
        let panel = hall.panel.as_ref().filter(|panel| !self.host.is_barred(&panel.id));
        let lines = panel.and_then(|it| self.host.look(&self.lua, "panel", it, read).ok()?);
        lines.iter().flatten().map(|line| excerpt(line, LONGEST_LINE)).collect()
    }

    /// The objections that the hall's `vet` raises to the entries and items of `pack`, each with
    /// its place. Any that are also in the classic hall are skipped, since they were not written
    /// for this one.
    pub fn objections(&self, hall: &Hall, pack: &PackId) -> Vec<(Option<Place>, String)> {
        let (Some(vet), Some(classic)) = (&hall.vet, self.catalog().halls().next()) else {
            return Vec::new();
        };
        let entries = hall.entries.iter().filter(|it| !classic.has_entry(&it.id));
        let entries = entries.map(|it| (&**it as &dyn Drawn, it.place.clone()));
        let items = hall.items.iter().filter(|it| classic.items.iter().all(|own| own.id != it.id));
        let all = entries.chain(items.map(|it| (&**it as &dyn Drawn, None)));
        let object = |(it, place): (&dyn Drawn, _)| {
            let ask = || {
                let why: Value =
                    vet.function.call(hall_draw::describe(&self.lua, &self.host, it)?)?;
                arg(&why, "what `vet` returns")
            };
            let asked = || self.host.enter(&self.lua, vet, Mode::Look("vet"), ask);
            let why = self.with_world(&World::empty(0), asked);
            Some((place, why.unwrap_or_else(|fault| Some(fault.message))?))
        };
        all.filter(|(it, _)| it.id().pack() == pack.as_str()).filter_map(object).collect()
    }

    /// The score of a run that is won, and the hall's explanation of it. There is no explanation if
    /// the hall gives none or the world is quiet.
    pub fn score(&self, hall: &Hall, score: &Callback) -> ScriptResult<(i64, Option<String>)> {
        self.fresh_budget();
        let home = score.pack.as_str();
        self.host.ask(&self.lua, "score", score, |(score, working): (Value, Value)| {
            if working.is_string() && self.host.world(|world| world.quiet) {
                return Ok((points(&score)?, None));
            }
            let working: Option<String> = arg(&working, "the second thing that `score` returns")?;
            let value = |name: &str| {
                let stat = hall.stats.find(name, home)?;
                Some(hall.stats.defs[stat].show(self.host.world(|world| world.run.stats.get(stat))))
            };
            Ok((
                points(&score)?,
                working.map(|working| excerpt(&fill(&working, value), LONGEST_LINE)),
            ))
        })
    }
}

/// Reads a score, rounding it down. One too large for Lua to hold exactly may be given as text.
fn points(score: &Value) -> Result<i64> {
    let digits = || {
        String::read(score)?.parse().ok().filter(|n: &i64| n.unsigned_abs() as f64 >= LARGEST_WHOLE)
    };
    let number = f64::read(score).filter(|n| n.is_finite());
    match number.map(|n| n.floor() as i64).or_else(digits) {
        Some(points) => Ok(points),
        None => wrong(format!("what `score` returns must be a number, got {}", describe(score))),
    }
}
