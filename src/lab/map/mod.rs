//! `shelby map`: a hall's scenes, the ways between them and its endings.
//!
//! What YAML spells out is drawn whether or not it can be played. Where a script leads is known
//! only by playing it.

mod drawing;

use std::collections::HashMap;
use std::rc::Rc;

pub use self::drawing::{SIGNATURE, dot, svg};
use super::story::outline::{Link, Outline};
use super::story::{self, Tree};
use crate::engine::Engine;
use crate::model::id::{Id, PackId};
use crate::model::text::{clean_line, count};
use crate::script::{Entry, GameDef, Hall, Options};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    First,
    Scene,
    Won,
    Lost,
    /// The box that stands for drawing an entry by weight.
    Draw,
}

/// A box on the map.
pub struct Stop {
    /// Its entry. The draw's box has none.
    pub id: Option<Id>,
    pub name: String,
    pub shape: Shape,
    /// Its title, what it plays, and when a draw or a stat's bound brings it.
    pub remarks: Vec<String>,
    pub is_unreached: bool,
    /// The stops that it leads to, each with the words for every way there.
    pub ways: Vec<(usize, Vec<String>)>,
}

pub struct Map {
    pub title: String,
    pub stops: Vec<Stop>,
}

impl Stop {
    fn draw() -> Self {
        let (name, remarks, ways) = ("drawn by weight".into(), Vec::new(), Vec::new());
        Self { id: None, name, shape: Shape::Draw, remarks, is_unreached: false, ways }
    }

    fn lead_to(&mut self, stop: usize, words: String) {
        let at = self.ways.iter().position(|(to, _)| *to == stop).unwrap_or_else(|| {
            self.ways.push((stop, Vec::new()));
            self.ways.len() - 1
        });
        let (words, known) = (clean_line(&words), &mut self.ways[at].1);
        if !words.is_empty() && !known.contains(&words) {
            known.push(words);
        }
    }
}

fn stop_for(entry: &Entry, hall: &Hall, outline: &Outline, tree: Option<&Tree>) -> Stop {
    let plays = outline.plays.get(&entry.id).into_iter().flatten().map(|it| format!("plays {it}"));
    let remarks = entry.lot.title.iter().map(|title| clean_line(title)).chain(plays);
    Stop {
        id: Some(entry.id.clone()),
        name: entry.id.name_for(hall.id.pack()).into(),
        shape: match entry.ending {
            Some(true) => Shape::Won,
            Some(false) => Shape::Lost,
            None if hall.first.as_ref() == Some(&entry.id) => Shape::First,
            None => Shape::Scene,
        },
        remarks: remarks.collect(),
        is_unreached: tree.is_some_and(|tree| !tree.reached.contains_key(&entry.id)),
        ways: Vec::new(),
    }
}

impl Map {
    pub fn of(engine: &Engine, game: &str) -> Result<Self, String> {
        let options = Options { coverage: true, specs: false };
        let engine = Engine::new(engine.pack_set.clone(), engine.config.clone(), options);
        let game = engine.game(game)?;
        let why = || format!("{} has no scenes or encounters to map", game.info.title);
        Ok(Self::of_hall(&engine, &game, game.hall().ok_or_else(why)?))
    }

    fn of_hall(engine: &Rc<Engine>, game: &GameDef, hall: &Hall) -> Self {
        let mut outline = Outline::default();
        let packs = hall.all_contributors.iter().map(PackId::as_str);
        packs.filter_map(|id| engine.pack_set.get(id)).for_each(|pack| outline.add(pack));
        let explored = hall.is_of_scenes().then(|| story::explore(engine, game, &[])).flatten();
        let tree = explored.as_ref().map(|explored| &explored.tree);

        // A puzzle that a scene plays is named in that scene.
        let is_drawn = |entry: &Entry| {
            entry.lot.weight.get() > 0.0 && (entry.lot.has_weight || !hall.is_of_scenes())
        };
        let is_only_played = |entry: &Entry| {
            let name = entry.id.name_for(hall.id.pack());
            entry.is_puzzle()
                && !is_drawn(entry)
                && outline.plays.values().flatten().any(|it| it == name)
        };
        let entries: Vec<_> = hall.entries.iter().filter(|entry| !is_only_played(entry)).collect();
        let numbers: HashMap<&Id, usize> = entries.iter().map(|entry| &entry.id).zip(0..).collect();
        let mut stops: Vec<_> =
            entries.iter().map(|it| stop_for(it, hall, &outline, tree)).collect();
        let mut draw = Stop::draw();
        let drawn = entries.iter().enumerate().filter(|(_, entry)| is_drawn(entry));
        for (at, entry) in drawn {
            let condition = outline.drawn_if.get(&entry.id).map(|it| format!(", if {it}"));
            let once = if entry.once { ", once" } else { "" };
            let terms =
                format!("weight {}{once}{}", entry.lot.weight.get(), condition.unwrap_or_default());
            stops[at].remarks.push(clean_line(&terms));
            draw.lead_to(at, String::new());
        }

        for (stop, entry) in stops.iter_mut().zip(&entries).filter(|(_, it)| it.ending.is_none()) {
            for Link { to, terms } in outline.links.get(&entry.id).into_iter().flatten() {
                // A drawn entry usually leads to the next draw. Those arrows would be clutter.
                let leads_to_draw =
                    !draw.ways.is_empty() && !is_drawn(entry) && hall.is_of_scenes();
                let to = match to {
                    Some(id) => numbers.get(id).copied(),
                    None => leads_to_draw.then_some(entries.len()),
                };
                to.into_iter().for_each(|to| stop.lead_to(to, terms.join(", ")));
            }
        }
        for ((from, to), words) in tree.iter().flat_map(|tree| &tree.follows) {
            if let Some((at, next)) = numbers.get(from).zip(numbers.get(to))
                && !outline.links.contains_key(from)
            {
                let next = if is_drawn(entries[*next]) { entries.len() } else { *next };
                stops[*at].lead_to(next, words.clone().unwrap_or_default());
            }
        }
        if let Some(after) = hall.after_a_draw.as_ref().and_then(|id| numbers.get(id)) {
            draw.lead_to(*after, "after each".into());
        }
        stops.extend((!draw.ways.is_empty()).then_some(draw));
        for stat in hall.stats.defs.iter() {
            let bounds = [(&stat.at_min, "falls", stat.min), (&stat.at_max, "rises", stat.max)];
            for (entry, verb, bound) in bounds {
                let Some(to) = entry.as_ref().and_then(|id| numbers.get(id)) else { continue };
                stops[*to].remarks.push(format!(
                    "when {} {verb} to {}",
                    stat.id.name(),
                    bound.number()
                ));
            }
        }
        Self { title: clean_line(&game.info.title), stops }
    }

    pub fn summary(&self) -> String {
        let of =
            |shapes: &[Shape]| self.stops.iter().filter(|it| shapes.contains(&it.shape)).count();
        let (scenes, endings) = (of(&[Shape::First, Shape::Scene]), of(&[Shape::Won, Shape::Lost]));
        format!("{}: {} and {}", self.title, count(scenes, "scene"), count(endings, "ending"))
    }

    /// Each stop, and under it where it leads.
    pub fn text(&self) -> Vec<String> {
        let mut lines = vec![self.summary(), String::new()];
        for Stop { name, shape, remarks, is_unreached, ways, .. } in &self.stops {
            let kind = match shape {
                Shape::First => Some("the start"),
                Shape::Won => Some("ending, won"),
                Shape::Lost => Some("ending, lost"),
                Shape::Scene | Shape::Draw => None,
            };
            let remarks = kind.into_iter().chain(remarks.iter().map(String::as_str));
            let remarks =
                Vec::from_iter(remarks.chain(is_unreached.then_some("no play reached it")));
            lines.push(match (shape, remarks.join("; ")) {
                (Shape::Draw, _) => format!("({name})"),
                (_, remarks) if remarks.is_empty() => name.clone(),
                (_, remarks) => format!("{name} ({remarks})"),
            });
            for (to, words) in ways {
                let colon = if words.is_empty() { "" } else { ": " };
                lines.push(format!("  -> {}{colon}{}", self.stops[*to].name, words.join(" | ")));
            }
        }
        lines
    }
}
