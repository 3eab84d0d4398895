//! The checker's choices: stats, rolls and answers picked to reach rare branches.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use super::source::{Literals, Source};
use crate::model::limits;
use crate::model::prompt::{Kind, Prompt};
use crate::model::rng::{Die, LoadedDice, Rng, Roll};
use crate::model::stat::{Amount, Bound, StatDef};

/// After this many rolls, the dice are honest again. That keeps a finding's command short, and ends
/// a loop that rolls until it gets something rare.
const LOADED_ROLLS: usize = 40;
/// The most answers tried at one question, since a data file may hold a whole dictionary.
const MOST_GUESSES: usize = 5_000;

pub const NONSENSE: [&str; 8] =
    ["x", "0", "-1 -1", "99 99", "1.5", "1 2 3 4 5", "é %d (", "999999999999999999999"];

/// Dice that give rare results often, and remember what they gave.
#[derive(Clone)]
pub struct Dice {
    rng: Rng,
    literals: Rc<Literals>,
    pub rolled: Rc<RefCell<Vec<Roll>>>,
}

impl Dice {
    pub fn new(seed: u64, literals: Rc<Literals>) -> Self {
        Self { rng: Rng::new(seed), literals, rolled: Rc::default() }
    }

    /// A number from the source that `die` can show, or one `step` to either side of it.
    fn near_literal(&mut self, die: Die, step: f64) -> Option<f64> {
        let numbers = self.literals.numbers.iter().copied();
        let fitting: Vec<f64> = numbers.filter(|n| die.allows(Roll::Number(*n))).collect();
        Some(self.rng.pick(&fitting)? + step * self.rng.pick(&[0.0, 0.0, -1.0, 1.0])?)
    }

    /// An end of the die's range or a number from the source; nothing for an honest roll.
    fn rare(&mut self, die: Die) -> Option<Roll> {
        let (low, high, step) = match die {
            Die::Int(low, high) => (low as f64, high as f64, 1.0),
            Die::Float => (0.0, 0.999_999_999, 1e-9),
            Die::Chance(_) => return Some(Roll::Bool(self.rng.chance(0.5))),
            Die::Pick(_) => return None,
        };
        let number = match self.rng.below(5) {
            0 => low,
            1 => high,
            2 | 3 => self.near_literal(die, step)?,
            _ => return None,
        };
        Some(Roll::Number(number))
    }
}

impl LoadedDice for Dice {
    fn roll(&mut self, die: Die) -> Option<Roll> {
        if self.rolled.borrow().len() >= LOADED_ROLLS {
            return None;
        }
        let rare = self.rare(die).filter(|roll| die.allows(*roll));
        let roll = rare.unwrap_or_else(|| die.roll(&mut self.rng));
        self.rolled.borrow_mut().push(roll);
        Some(roll)
    }
}

/// A value that is at either end of the stat's range, ordinary, or next to a number in the source.
pub fn stat(stat: &StatDef, rng: &mut Rng, literals: &Literals) -> Amount {
    let from_danger = |distance: i64| match stat.fatal {
        Some(Bound::Max) => stat.max.0 - Amount::whole(distance).0,
        _ => stat.min.0 + Amount::whole(distance).0,
    };
    let span = (stat.max.0 - stat.min.0) / Amount::ONE.0;
    let near = |n: &f64, rng: &mut Rng| {
        (n.min(limits::STAT as f64) * Amount::ONE.0 as f64) as i64 + rng.int(-1, 1) * stat.grain().0
    };
    let value = match rng.below(8) {
        0 => from_danger(0),
        1 | 2 => from_danger(rng.int(1, 6)),
        3 | 4 => rng.pick(&literals.numbers).map_or(from_danger(0), |n| near(n, rng)),
        5 if stat.max < Amount::MOST => from_danger(span + 1),
        5 => from_danger(rng.int(60, 1_000)),
        _ if stat.max < Amount::MOST => from_danger(rng.int(0, span)),
        _ => from_danger(rng.int(8, 50)),
    };
    stat.survivable(Amount(value))
}

/// The numbers in `text`, and the sum, difference, product and quotient of each neighbouring pair.
fn arithmetic(text: &str) -> Vec<String> {
    let numbers: Vec<i64> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse::<i32>().ok())
        .map(i64::from)
        .collect();
    let results = numbers.windows(2).flat_map(|pair| {
        [pair[0] + pair[1], pair[0] - pair[1], pair[0] * pair[1], pair[0] / pair[1].max(1)]
    });
    results.chain(numbers.iter().copied()).map(|n| n.to_string()).collect()
}

/// Everything worth typing at a question that keeps coming back. `said` is the script's output.
pub fn every_answer(said: &[String], source: &Source) -> Vec<String> {
    let is_mark = |c: char| !c.is_alphanumeric();
    let Literals { numbers, texts: mut all } = source.literals(None);
    for line in said {
        all.extend(arithmetic(line));
        all.extend(line.split_whitespace().map(|word| word.trim_matches(is_mark).to_owned()));
        all.extend(line.split(is_mark).map(String::from));
    }
    all.extend(numbers.iter().map(ToString::to_string));
    all.extend((0..=100).map(|n| n.to_string()));
    all.extend(('a'..='z').map(String::from));
    all.extend(["yes", "no", "Alice", "1234", "-1"].map(String::from));
    all.extend(source.texts_elsewhere());
    let mut known = HashSet::new();
    all.retain(|line| !line.is_empty() && !line.starts_with('/') && known.insert(line.clone()));
    all.truncate(MOST_GUESSES);
    all
}

/// A random line for `prompt`. Over many calls it gives right answers, wrong ones and every choice.
pub fn answer(prompt: &Prompt, rng: &mut Rng, literals: &Literals) -> String {
    if let Some(solution) = prompt.solution.as_ref().filter(|_| rng.chance(0.5)) {
        return solution.clone();
    }
    let open: Vec<_> = prompt
        .open_choices()
        .filter(|choice| prompt.kind != Kind::Hall || choice.key.as_deref() != Some("quit"))
        .collect();
    let typed = match prompt.kind {
        Kind::Pause => return String::new(),
        Kind::Hall if rng.chance(0.7) => Some("1".into()),
        Kind::Ask | Kind::Board if open.is_empty() => match rng.below(6) {
            0..=2 => rng.pick(&literals.texts).cloned(),
            3 => rng.pick(&arithmetic(&prompt.text)).cloned(),
            4 => Some(rng.int(-1, 12).to_string()),
            _ => Some(["", "0.5", "é %d (", "a wrong answer"][rng.below(4) as usize].into()),
        },
        _ => rng.pick(&open).map(|choice| choice.input.clone()),
    };
    typed.filter(|typed| !typed.is_empty() || !prompt.strict).unwrap_or_else(|| "x".into())
}
