//! `simulate --choices`: what followed each option of each menu. `docs/balance.md` has the method.

mod findings;
mod names;
pub mod report;
mod sums;

use std::collections::BTreeMap;
use std::rc::Rc;

use self::names::{Asked, MenuName};
pub use self::names::{Names, Sample};
use self::sums::{Exposure, Outcome, Sums};
use crate::engine::Game;
use crate::model::event::Ending;
use crate::model::prompt::{Kind, Prompt};

/// The most options that are counted. Labels and questions are free text, and could differ in every
/// game.
const MOST_OPTIONS: usize = 5_000;

/// One answer to one menu.
pub struct Decision {
    asked: Asked,
    prompt: Rc<Prompt>,
    /// The indices of the options that the bot chose among.
    offered: Vec<usize>,
    taken: usize,
    at_random: bool,
}

impl Decision {
    /// `None` unless `line` makes a choice. A puzzle has a right answer, and so is no choice.
    pub fn of(game: &Game, prompt: &Rc<Prompt>, line: &str, at_random: bool) -> Option<Self> {
        if prompt.solution.is_some()
            || !matches!(prompt.kind, Kind::Hall | Kind::Choose | Kind::Confirm)
        {
            return None;
        }
        let taken = prompt.find(line.trim())?;
        let offered: Vec<_> = prompt.playable().collect();
        (offered.len() > 1 && offered.contains(&taken)).then(|| {
            let script = game.asker().unwrap_or_else(|| game.definition().info.id.clone());
            let asked = Asked::new(script, &prompt.text);
            Self { asked, prompt: prompt.clone(), offered, taken, at_random }
        })
    }
}

/// Decisions made at random are kept apart from the rest, since only they can be compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    menu: MenuName,
    at_random: bool,
    option: String,
}

/// What some games' decisions add up to.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    rows: BTreeMap<Row, Sums>,
    /// The lowest and the highest score of any game.
    scores: Option<(f64, f64)>,
    /// There were more options than [`MOST_OPTIONS`].
    is_cut: bool,
    /// Whether to flag no option. In a story, an option that leads to a lost ending is not a flaw.
    is_unjudged: bool,
}

impl Choices {
    #[must_use]
    pub fn judged(self, is_judged: bool) -> Self {
        Self { is_unjudged: !is_judged, ..self }
    }

    /// Counts a game. One with no ending has stalled, and is lost.
    pub fn add_game(&mut self, names: &Names, decisions: &[Decision], ending: Option<&Ending>) {
        let mut exposures: BTreeMap<Row, Exposure> = BTreeMap::new();
        for Decision { asked, prompt, offered, taken, at_random } in decisions {
            let (menu, mut options) = names.of(asked, prompt);
            for at in offered {
                let option = std::mem::take(&mut options[*at]);
                let row = Row { menu: menu.clone(), at_random: *at_random, option };
                exposures
                    .entry(row)
                    .or_default()
                    .add(at == taken, at_random.then_some(offered.len()));
            }
        }
        let outcome = Outcome {
            won: ending.is_some_and(|ending| ending.won && ending.cause.is_none()),
            score: ending.and_then(|ending| ending.score).unwrap_or(0) as f64,
        };
        self.widen((outcome.score, outcome.score));
        for (row, exposure) in exposures {
            self.add(row, &Sums::of_game(&exposure, outcome));
        }
    }

    /// The sums are floats, so the result is the same only if the order of merging is.
    pub fn merge(&mut self, other: Self) {
        self.is_cut |= other.is_cut;
        other.scores.into_iter().for_each(|scores| self.widen(scores));
        other.rows.into_iter().for_each(|(row, sums)| self.add(row, &sums));
    }

    fn widen(&mut self, (low, high): (f64, f64)) {
        let (least, most) = self.scores.unwrap_or((low, high));
        self.scores = Some((least.min(low), most.max(high)));
    }

    fn add(&mut self, row: Row, sums: &Sums) {
        if self.rows.len() < MOST_OPTIONS || self.rows.contains_key(&row) {
            self.rows.entry(row).or_default().add(sums);
        } else {
            self.is_cut = true;
        }
    }
}

/// Merges the blocks of a simulation in their own order, whichever finishes first.
#[derive(Default)]
pub struct InOrder {
    pub total: Choices,
    next: u64,
    early: BTreeMap<u64, Choices>,
}

impl InOrder {
    pub fn add(&mut self, number: u64, block: Choices) {
        self.early.insert(number, block);
        while let Some(block) = self.early.remove(&self.next) {
            self.total.merge(block);
            self.next += 1;
        }
    }
}
