//! Telling which prompts are one menu, and which labels are one option, from a sample of games.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Decision;
use crate::model::id::Id;
use crate::model::prompt::Prompt;
use crate::model::text::excerpt;

const LONGEST: usize = 200;
/// If labels that differ only in numbers and details come in more forms than this, they are taken
/// as one option.
const MOST_ALIKE: usize = 64;

/// Ways to name an option by its label, from the coarsest to the finest.
const NAMINGS: [fn(&str) -> String; 4] =
    [stem, without_numbers, |label| head(label).into(), |label| excerpt(label, LONGEST)];

/// "Pay $3.50" and "Pay $12" are both "Pay $#".
fn without_numbers(text: &str) -> String {
    let (mut result, text) = (String::new(), excerpt(text, LONGEST));
    for c in text.chars() {
        if !c.is_ascii_digit() {
            result.push(c);
        } else if result.ends_with("#.") || result.ends_with("#,") {
            result.pop();
        } else if !result.ends_with('#') {
            result.push('#');
        }
    }
    result
}

/// A label without the details that follow it, as "Stay" of "Stay (-2 time)".
fn head(label: &str) -> &str {
    let ends = [" (", " [", ": ", " - "].into_iter().filter_map(|mark| label.find(mark));
    &label[..ends.min().filter(|end| *end > 0).unwrap_or(label.floor_char_boundary(LONGEST))]
}

fn stem(label: &str) -> String {
    without_numbers(head(label))
}

/// Who asks, and what.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Asked {
    pub script: Id,
    pub question: String,
}

impl Asked {
    pub fn new(script: Id, question: &str) -> Self {
        Self { script, question: without_numbers(question) }
    }
}

/// All the places where one menu is asked.
pub type MenuName = Arc<[Asked]>;

/// The labels of each different prompt of one menu.
type Offers = BTreeSet<Vec<String>>;

/// For each stem, the coarsest of [`NAMINGS`] that tells its labels apart, if any does.
#[derive(Clone, Default)]
struct Naming(BTreeMap<String, fn(&str) -> String>);

impl Naming {
    /// Labels that are offered side by side are different options. Otherwise, those of one stem
    /// are the same.
    fn learn(offers: &Offers) -> Self {
        let mut families: BTreeMap<String, Vec<Vec<&str>>> = BTreeMap::new();
        for labels in offers {
            let mut together: BTreeMap<String, Vec<&str>> = BTreeMap::new();
            labels.iter().for_each(|label| together.entry(stem(label)).or_default().push(label));
            together
                .into_iter()
                .for_each(|(stem, alike)| families.entry(stem).or_default().push(alike));
        }
        let choose = |(stem, family): (String, Vec<Vec<&str>>)| {
            let count = |name: fn(&str) -> String, labels: &mut dyn Iterator<Item = &&str>| {
                labels.map(|label| name(label)).collect::<BTreeSet<_>>().len()
            };
            let all = |name| count(name, &mut family.iter().flatten());
            let serves = |name: &fn(&str) -> String| {
                family.iter().all(|alike| count(*name, &mut alike.iter()) == alike.len())
                    && all(*name) <= MOST_ALIKE
            };
            Some((stem, NAMINGS.into_iter().find(serves)?))
        };
        Self(families.into_iter().filter_map(choose).collect())
    }

    /// The option's name for each label. Names that still come out the same are numbered in order.
    fn options<'a>(&self, labels: impl Iterator<Item = &'a str>) -> Vec<String> {
        let name = |label| {
            let stem = stem(label);
            self.0.get(&stem).map_or(stem, |name| name(label))
        };
        let names: Vec<String> = labels.map(name).collect();
        let numbered = |(at, name): (usize, &String)| match names[..at]
            .iter()
            .filter(|earlier| *earlier == name)
            .count()
        {
            0 => name.clone(),
            earlier => format!("{name} [{}]", earlier + 1),
        };
        names.iter().enumerate().map(numbered).collect()
    }
}

/// The options of a draft, which is a menu that offers a few at a time out of more. Any other menu
/// gives an empty set.
fn drafted(offers: &Offers) -> BTreeSet<String> {
    let naming = Naming::learn(offers);
    let named = offers.iter().flat_map(|labels| naming.options(labels.iter().map(String::as_str)));
    let all: BTreeSet<_> = named.collect();
    if offers.iter().all(|labels| labels.len() < all.len()) { all } else { BTreeSet::new() }
}

/// The prompts of some games.
#[derive(Default)]
pub struct Sample(BTreeMap<Asked, Offers>);

impl Sample {
    pub fn add(&mut self, decisions: &[Decision]) {
        for Decision { asked, prompt, .. } in decisions {
            let labels = prompt.choices.iter().map(|choice| choice.label.clone()).collect();
            self.0.entry(asked.clone()).or_default().insert(labels);
        }
    }
}

#[derive(Default)]
pub struct Names(BTreeMap<Asked, (MenuName, Arc<Naming>)>);

impl From<Sample> for Names {
    /// Drafts that share most of their options are one menu, whoever asks and in whatever words.
    fn from(sample: Sample) -> Self {
        let mut menus: Vec<(Vec<Asked>, Offers, BTreeSet<String>)> = Vec::new();
        for (asked, offers) in sample.0 {
            let options = drafted(&offers);
            let is_alike = |other: &BTreeSet<String>| {
                2 * options.intersection(other).count() > options.len().min(other.len())
            };
            match menus.iter_mut().find(|(.., other)| is_alike(other)) {
                Some((places, all_offers, all_options)) => {
                    places.push(asked);
                    all_offers.extend(offers);
                    all_options.extend(options);
                }
                None => menus.push((vec![asked], offers, options)),
            }
        }
        let mut names = BTreeMap::new();
        for (places, offers, _) in menus {
            let menu = (MenuName::from(places.clone()), Arc::new(Naming::learn(&offers)));
            names.extend(places.into_iter().map(|asked| (asked, menu.clone())));
        }
        Self(names)
    }
}

impl Names {
    /// The menu that `prompt` is, and the name of each of its choices.
    pub(super) fn of(&self, asked: &Asked, prompt: &Prompt) -> (MenuName, Vec<String>) {
        let unseen = || ([asked.clone()].into(), Arc::default());
        let (menu, naming) = self.0.get(asked).cloned().unwrap_or_else(unseen);
        (menu, naming.options(prompt.choices.iter().map(|choice| choice.label.as_str())))
    }
}
