//! The choices of a simulation as text and as JSON.

use serde_json::{Value, json};

use super::findings::{Figures, Finding, Flag, Menu};
use super::sums::{Estimate, TAKEN};
use super::{Choices, MOST_OPTIONS};
use crate::lab::simulate::report::section;
use crate::model::score::Rank;
use crate::model::text::{count, excerpt};

/// The most menus that the text shows, and the most options of one. The flags and the JSON cover
/// them all.
const MOST_SHOWN: usize = 100;
const LABEL_WIDTH: usize = 28;

const KEY: &str = "\
Choices: the wins and mean score after taking each option, and its effect,
which is those less the same after passing it over. ± is a 95% interval.";

impl Flag {
    fn words(self) -> &'static str {
        match self {
            Self::AlwaysBest => "always best",
            Self::AmongTheBest => "among the best",
            Self::NeverWorthIt => "never worth taking",
        }
    }
}

/// The wider side of the interval, which is uneven where it meets the end of its scale.
fn spread(Estimate { value, low, high }: Estimate) -> f64 {
    (high - value).max(value - low)
}

fn cells(Figures { taken, effect, .. }: &Figures, factor: f64, digits: usize) -> [String; 2] {
    let [taken, effect] = [taken, effect].map(|estimate| estimate.map(|it| it.times(factor)));
    [
        taken.map(|it| format!("{:.digits$} ±{:.digits$}", it.value, spread(it))),
        effect.map(|it| format!("{:+.digits$} ±{:.digits$}", it.value, spread(it))),
    ]
    .map(Option::unwrap_or_default)
}

/// Small scores need a decimal, and large ones have no room for it.
fn score_digits(choices: &Choices) -> usize {
    choices.scores.is_some_and(|(least, most)| most - least < 100.0).into()
}

fn title(Menu { name, .. }: &Menu) -> String {
    let more = if name.len() > 1 { format!(" and {} more", name.len() - 1) } else { String::new() };
    format!("{} \"{}\"{more}", name[0].script.short(), excerpt(&name[0].question, 50))
}

fn table(menu: &Menu, digits: usize) -> Vec<String> {
    let effect = if menu.at_random { "effect" } else { "" };
    let mut rows =
        vec![["", "taken", "of", "wins %", effect, "score", effect].map(String::from).to_vec()];
    for Finding { option, sums, wins, score, .. } in menu.options.iter().take(MOST_SHOWN) {
        let counts = [sums.times[TAKEN], sums.times.iter().sum()].map(|times| times.to_string());
        let figures = [counts, cells(wins, 100.0, 1), cells(score, 1.0, digits)].concat();
        rows.push([vec![excerpt(option, LABEL_WIDTH)], figures].concat());
    }
    let how = if menu.at_random { "" } else { " (not at random, so not compared)" };
    let mut lines = section(&format!("{}{how}", title(menu)), &rows, &[1, 2, 3, 4, 5, 6]);
    lines.extend(left_out(menu.options.len(), "more option"));
    lines
}

fn left_out(all: usize, what: &str) -> Option<String> {
    (all > MOST_SHOWN).then(|| format!("  --json has {}.", count(all - MOST_SHOWN, what)))
}

fn verdict(menus: &[Menu], compared: usize, digits: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for menu in menus {
        for Finding { option, wins, score, flag, .. } in &menu.options {
            let Some(flag) = flag else { continue };
            let ([_, wins], [_, score]) = (cells(wins, 100.0, 1), cells(score, 1.0, digits));
            lines.push(format!(
                "  {}: \"{}\" in {}",
                flag.words(),
                excerpt(option, 50),
                title(menu)
            ));
            lines.push(format!("    wins {wins} points, score {score}"));
        }
    }
    let of = format!("of the {} compared", count(compared, "option"));
    let heading = match lines.len() / 2 {
        _ if compared == 0 => {
            "No option was both taken and passed over at random, so none is compared.\n\
             A bot file can answer \"/random\" at the menus to be compared."
                .into()
        }
        0 => format!("None {of} is clearly always best or never worth taking."),
        flagged => format!("Flagged, {flagged} {of}:"),
    };
    [vec![String::new(), heading], lines].concat()
}

pub fn text(choices: &Choices, rank: Rank) -> Vec<String> {
    let (menus, digits) = (choices.findings(rank), score_digits(choices));
    if menus.is_empty() {
        return vec![
            String::new(),
            "Choices: the bot met no menu. Boards and puzzles don't count.".into(),
        ];
    }
    let mut lines = vec![String::new(), KEY.into()];
    lines.extend(menus.iter().take(MOST_SHOWN).flat_map(|menu| table(menu, digits)));
    lines.extend(left_out(menus.len(), "rarer menu"));
    if choices.is_cut {
        lines.push(format!(
            "\nOnly the first {MOST_OPTIONS} options are counted. Put what varies in a label \
             in brackets at its end."
        ));
    }
    if !choices.is_unjudged {
        lines.extend(verdict(&menus, choices.compared(), digits));
    }
    lines
}

pub fn json(choices: &Choices, rank: Rank) -> Value {
    let estimate = |estimate: &Option<Estimate>| {
        estimate.map(|it| json!({ "value": it.value, "interval": [it.low, it.high] }))
    };
    let figures = |Figures { taken, passed, effect }: &Figures| {
        json!({
            "taken": estimate(taken),
            "passed": estimate(passed),
            "effect": estimate(effect),
        })
    };
    let option = |Finding { option, sums, wins, score, flag }: &Finding| {
        json!({
            "label": option,
            "offered": sums.times.iter().sum::<u64>(),
            "taken": sums.times[TAKEN],
            "games": sums.games,
            "win_rate": figures(wins),
            "score": figures(score),
            "flag": flag.map(|flag| flag.words().replace(' ', "_")),
        })
    };
    let menu = |menu: &Menu| {
        let asked = menu.name.iter().map(|it| json!({ "by": it.script, "question": it.question }));
        json!({
            "asked": asked.collect::<Vec<_>>(),
            "at_random": menu.at_random,
            "options": menu.options.iter().map(option).collect::<Vec<_>>(),
        })
    };
    json!({
        "compared": choices.compared(),
        "complete": !choices.is_cut,
        "menus": choices.findings(rank).iter().map(menu).collect::<Vec<_>>(),
    })
}
