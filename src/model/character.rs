//! The three stats, and the ways they may change.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stat {
    Intelligence,
    Time,
    Money,
}

impl Stat {
    pub const ALL: [Self; 3] = [Self::Intelligence, Self::Time, Self::Money];

    pub fn name(self) -> &'static str {
        match self {
            Self::Intelligence => "intelligence",
            Self::Time => "time",
            Self::Money => "money",
        }
    }

    /// Stats are counted in whole units, and money's unit is the cent.
    pub fn scale(self) -> i64 {
        if self == Self::Money { 100 } else { 1 }
    }

    /// A script's number in this stat's units. Money is rounded to the cent.
    pub fn units(self, amount: f64) -> Result<i64, String> {
        if !amount.is_finite() {
            Err(format!("{} needs a finite number, got {amount}", self.name()))
        } else if amount.abs() > limits::STAT as f64 {
            Err(format!("{amount:e} is past the limit of {} for {}", limits::STAT, self.name()))
        } else if self != Self::Money && amount.fract() != 0.0 {
            Err(format!("{} comes in whole numbers, got {amount}; use math.floor", self.name()))
        } else {
            Ok((amount * self.scale() as f64).round() as i64)
        }
    }

    /// Units as the number that scripts and JSON see.
    pub fn number(self, units: i64) -> f64 {
        units as f64 / self.scale() as f64
    }

    /// The size of a change: "7 time" or "$7.00".
    pub fn amount(self, units: i64) -> String {
        let size = self.show(units.saturating_abs());
        if self == Self::Money { size } else { format!("{size} {}", self.name()) }
    }

    /// Units as the player reads them: "7" or "$7.00".
    pub fn show(self, units: i64) -> String {
        if self == Self::Money { Money(units).to_string() } else { units.to_string() }
    }
}

/// An amount in cents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Money(pub i64);

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, cents) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        write!(f, "{sign}${}.{:02}", cents / 100, cents % 100)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats {
    pub intelligence: i64,
    pub time: i64,
    #[serde(rename = "cents")]
    pub money: Money,
}

impl Stats {
    pub fn get(&self, stat: Stat) -> i64 {
        match stat {
            Stat::Intelligence => self.intelligence,
            Stat::Time => self.time,
            Stat::Money => self.money.0,
        }
    }

    /// Sets a stat, held between 0 and its limit.
    pub fn set(&mut self, stat: Stat, units: i64) {
        let units = units.clamp(0, limits::STAT * stat.scale());
        match stat {
            Stat::Intelligence => self.intelligence = units,
            Stat::Time => self.time = units,
            Stat::Money => self.money = Money(units),
        }
    }

    /// Changes a stat and gives the change really made. A stat at 0 stays there.
    pub fn add(&mut self, stat: Stat, units: i64) -> i64 {
        let before = self.get(stat);
        if before > 0 {
            self.set(stat, before.saturating_add(units));
        }
        self.get(stat) - before
    }

    /// Intelligence x time x dollars, rounded down.
    pub fn score(&self) -> i64 {
        let product: i128 = Stat::ALL.iter().map(|&stat| i128::from(self.get(stat))).product();
        i64::try_from(product / 100).unwrap_or(i64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_score_is_rounded_down() {
        assert_eq!(Stats { intelligence: 3, time: 3, money: Money(155) }.score(), 13);
    }

    #[test]
    fn the_highest_stats_still_multiply_exactly() {
        let mut stats = Stats { intelligence: 1, time: 1, money: Money(1) };
        for stat in Stat::ALL {
            stats.add(stat, i64::MAX);
        }
        assert_eq!(stats.score(), limits::STAT.pow(3));
    }
}
