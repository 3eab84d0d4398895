//! From sums to each option's figures, and to the flags.

use super::names::MenuName;
use super::sums::{Estimate, PASSED, Sums, TAKEN, z_beyond};
use super::{Choices, Row};
use crate::model::score::Rank;

/// The chance that a report has any wrong flag, and also the chance that one interval misses.
const RISK: f64 = 0.05;
/// With enough games any two options differ, so only a difference past a margin is flagged. The
/// first margin is in win rate, and the second is a share of the mean score.
const WIN_MARGIN: f64 = 0.05;
const SCORE_MARGIN: f64 = 0.1;
const WINS: (f64, f64) = (0.0, 1.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    AlwaysBest,
    /// The option is far better than the rest on average, but another may be as good.
    AmongTheBest,
    NeverWorthIt,
}

/// What followed an option, in wins or in score.
pub struct Figures {
    pub taken: Option<Estimate>,
    pub passed: Option<Estimate>,
    /// Only for choices made at random.
    pub effect: Option<Estimate>,
}

pub struct Finding<'a> {
    pub option: &'a str,
    pub sums: &'a Sums,
    pub wins: Figures,
    pub score: Figures,
    pub flag: Option<Flag>,
}

pub struct Menu<'a> {
    pub name: &'a MenuName,
    pub at_random: bool,
    /// The best first.
    pub options: Vec<Finding<'a>>,
}

impl Menu<'_> {
    pub fn decisions(&self) -> u64 {
        self.options.iter().map(|option| option.sums.times[TAKEN]).sum()
    }
}

/// What judging an option takes.
struct Judge {
    /// The z at which all the intervals of a report hold at once.
    z: f64,
    scores: (f64, f64),
    rank: Rank,
}

impl Judge {
    /// An option's effect on wins, and its effect on score if nearly all games are won or nearly
    /// all lost. Both are counted in margins, and higher is better.
    fn merits(&self, Sums { wins, score, .. }: &Sums) -> [Option<Estimate>; 2] {
        let sign = if self.rank == Rank::Low { -1.0 } else { 1.0 };
        // Where low is good, the 0 of a lost game would pass for the best of scores.
        let is_by_score = wins.overall() > 1.0 - WIN_MARGIN
            || (wins.overall() < WIN_MARGIN && self.rank == Rank::High);
        let margin = SCORE_MARGIN * score.overall().abs();
        let by_score = score.effect(self.z, self.scores).filter(|_| is_by_score && margin > 0.0);
        [
            wins.effect(self.z, WINS).map(|effect| effect.times(1.0 / WIN_MARGIN)),
            by_score.map(|effect| effect.times(sign / margin)),
        ]
    }

    fn flag(&self, options: &mut [Finding]) {
        let merits: Vec<_> = options.iter().map(|option| self.merits(option.sums)).collect();
        for (at, option) in options.iter_mut().enumerate() {
            let by = |measure: usize| {
                let own = merits[at][measure]?;
                let others = merits.iter().enumerate().filter(|(other, _)| *other != at);
                let mut rivals = others.filter_map(|(_, merit)| merit[measure]);
                if own.low <= 1.0 {
                    (own.high < -1.0).then_some(Flag::NeverWorthIt)
                } else if rivals.any(|rival| rival.low > 0.0 && rival.high >= own.low) {
                    Some(Flag::AmongTheBest)
                } else {
                    Some(Flag::AlwaysBest)
                }
            };
            option.flag = by(0).or_else(|| by(1));
        }
    }
}

impl Choices {
    /// How many options have been both taken and passed over at random.
    pub(super) fn compared(&self) -> usize {
        self.rows.iter().filter(|(row, sums)| row.at_random && !sums.times.contains(&0)).count()
    }

    /// The menus, the most met first.
    pub(super) fn findings(&self, rank: Rank) -> Vec<Menu<'_>> {
        // Bonferroni's rule, for two tails of two measures of each option.
        let z = z_beyond(RISK / (4 * self.compared().max(1)) as f64);
        let judge = Judge { z, scores: self.scores.unwrap_or_default(), rank };
        let mut menus: Vec<Menu> = Vec::new();
        for (Row { menu, at_random, option }, sums) in &self.rows {
            let [wins, score] =
                [(&sums.wins, WINS), (&sums.score, judge.scores)].map(|(of, range)| {
                    let z = z_beyond(RISK / 2.0);
                    let [taken, passed] = [TAKEN, PASSED].map(|side| of.level(side, z, range));
                    Figures { taken, passed, effect: of.effect(z, range).filter(|_| *at_random) }
                });
            let finding = Finding { option, sums, wins, score, flag: None };
            match menus.last_mut().filter(|last| (last.name, last.at_random) == (menu, *at_random))
            {
                Some(last) => last.options.push(finding),
                None => {
                    menus.push(Menu { name: menu, at_random: *at_random, options: vec![finding] })
                }
            }
        }
        for Menu { at_random, options, .. } in &mut menus {
            if *at_random && !self.is_unjudged {
                judge.flag(options);
            }
            let order = |option: &Finding| match option.wins.effect {
                Some(effect) => effect.value,
                None if *at_random => f64::MIN,
                None => option.sums.times[TAKEN] as f64,
            };
            options.sort_by(|a, b| order(b).total_cmp(&order(a)));
        }
        menus.sort_by_key(|menu| std::cmp::Reverse(menu.decisions()));
        menus
    }
}
