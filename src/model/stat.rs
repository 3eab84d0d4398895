//! What a stat is: its bounds, its precision, and how it reads.

use std::cmp::Ordering;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::data::{Data, whole};
use super::id::Id;
use super::language::{Forms, with_current};
use super::limits;
use super::rng::Rng;
use super::words::say;

/// The classic hall's stats, which released calls, config keys, flags and JSON fields are named
/// after.
pub const CLASSIC: [&str; 3] = ["intelligence", "time", "money"];
/// In a table of changes by stat, this key stands for the hall's first stat. It is not a valid id,
/// so it can't clash with one.
pub const FIRST: &str = "@first";

/// A stat this close to a fatal bound is in danger, unless its whole range is narrow or it starts
/// there.
const DANGER: i64 = 5 * Amount::ONE.0;

/// A quantity of any stat, in hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Amount(pub i64);

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(100);
    pub const LEAST: Self = Self::whole(-limits::STAT);
    pub const MOST: Self = Self::whole(limits::STAT);

    pub const fn whole(n: i64) -> Self {
        Self(n.saturating_mul(Self::ONE.0))
    }

    /// As scripts and files see it.
    pub fn number(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }
}

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Data::Number(self.number()).serialize(out)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let most = 2.0 * limits::STAT as f64;
        Ok(Self((f64::deserialize(input)?.clamp(-most, most) * Self::ONE.0 as f64).round() as i64))
    }
}

/// A range to roll in: the multiples of `unit` from `low` to `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    low: i64,
    high: i64,
    unit: i64,
}

impl Spread {
    pub fn is_fixed(&self) -> bool {
        self.low == self.high
    }

    pub fn whole(low: i64, high: i64) -> Self {
        Self { low, high, unit: Amount::ONE.0 }
    }

    pub fn ends(self) -> (Amount, Amount) {
        (Amount(self.low * self.unit), Amount(self.high * self.unit))
    }

    pub fn middle(self) -> Amount {
        Amount(self.low.midpoint(self.high) * self.unit)
    }

    /// Draws from the generator even if the range has only one number, as released games do.
    pub fn roll(self, rng: &mut Rng) -> Amount {
        Amount(rng.int(self.low, self.high) * self.unit)
    }

    /// Leaves the generator alone if the range has only one number.
    pub fn roll_if_open(self, rng: &mut Rng) -> Amount {
        if self.is_fixed() { self.middle() } else { self.roll(rng) }
    }

    /// The range with both ends scaled to `percent`. An end is rounded towards 0, but a scale above
    /// 0 never makes it 0.
    pub fn scaled(self, percent: u32) -> Self {
        let scale = |end: i64| match end * i64::from(percent) / 100 {
            0 if percent > 0 => end.signum(),
            scaled => scaled,
        };
        Self { low: scale(self.low), high: scale(self.high), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatDef {
    pub id: Id,
    /// The stat's name in events, saves and JSON: bare for the classic hall's, and the full id for
    /// others.
    pub key: Arc<str>,
    /// Its place in [`CLASSIC`], if it is one of those.
    pub classic: Option<usize>,
    pub name: String,
    /// Its name after a number, if that varies.
    pub forms: Option<Forms>,
    pub start: Spread,
    pub min: Amount,
    pub max: Amount,
    pub fatal: Option<Bound>,
    pub death: Option<String>,
    /// The entries that follow when it reaches a bound. Such a bound is not fatal.
    pub at_min: Option<Id>,
    pub at_max: Option<Id>,
    /// 0 to 2.
    pub decimals: u32,
    /// What stands before and after the number.
    pub format: (String, String),
    pub hidden: bool,
}

impl StatDef {
    /// A stat of whole numbers that is fatal at 0.
    pub fn new(id: Id) -> Self {
        Self {
            key: if id.is_classic() { id.name() } else { id.as_str() }.into(),
            classic: CLASSIC.iter().position(|name| id.is_classic() && *name == id.name()),
            name: id.name().replace('_', " "),
            forms: None,
            id,
            start: Spread::whole(1, 1),
            min: Amount::ZERO,
            max: Amount::MOST,
            fatal: Some(Bound::Min),
            death: None,
            at_min: None,
            at_max: None,
            decimals: 0,
            format: Default::default(),
            hidden: false,
        }
    }

    /// The smallest change that it can take.
    pub fn grain(&self) -> Amount {
        Amount([100, 10, 1][self.decimals as usize])
    }

    /// Converts a script's number, rounding it to the stat's decimals. A stat of whole numbers
    /// refuses a fraction.
    pub fn amount(&self, number: f64) -> Result<Amount, String> {
        if let Some(whole) = whole(number).filter(|whole| whole.abs() <= limits::STAT) {
            return Ok(Amount(whole * Amount::ONE.0));
        } else if self.decimals == 0 && number.is_finite() && number.fract() != 0.0 {
            let or = if self.id.is_classic() { "" } else { "give it `decimals`, or in Lua " };
            return Err(format!(
                "{} comes in whole numbers, got {number}; {or}use math.floor",
                self.key
            ));
        }
        self.rounded(number)
    }

    pub fn rounded(&self, number: f64) -> Result<Amount, String> {
        if !number.is_finite() {
            Err(format!("{} needs a finite number, got {number}", self.key))
        } else if number.abs() > limits::STAT as f64 {
            Err(format!("{number:e} is past the limit of {} for {}", limits::STAT, self.key))
        } else {
            let grain = self.grain().0;
            Ok(Amount((number * (Amount::ONE.0 / grain) as f64).round() as i64 * grain))
        }
    }

    /// The range between two of a script's numbers. Whole ends give whole rolls.
    pub fn spread(&self, a: f64, b: f64) -> Result<Spread, String> {
        let (a, b, one) = (self.amount(a)?.0, self.amount(b)?.0, Amount::ONE.0);
        let unit = if a % one == 0 && b % one == 0 { one } else { self.grain().0 };
        Ok(Spread { low: a.min(b) / unit, high: a.max(b) / unit, unit })
    }

    pub fn is_fatal(&self, value: Amount) -> bool {
        match self.fatal {
            Some(Bound::Min) => value <= self.min,
            Some(Bound::Max) => value >= self.max,
            None => false,
        }
    }

    /// The nearest value to `value` that a living player can have.
    pub fn survivable(&self, value: Amount) -> Amount {
        let grain = self.grain().0;
        let margin = |bound| if self.fatal == Some(bound) { grain } else { 0 };
        let (low, high) = (self.min.0 + margin(Bound::Min), self.max.0 - margin(Bound::Max));
        Amount((value.0 / grain * grain).clamp(low, high))
    }

    /// A copy of this stat that can hold `value` unchanged and alive, with wider bounds or more
    /// decimals where need be.
    pub fn admitting(&self, value: Amount) -> Self {
        let mut wide = self.clone();
        if value.0 % self.grain().0 != 0 {
            wide.decimals = 2;
        }
        match value.cmp(&wide.survivable(value)) {
            Ordering::Less => wide.min = Amount::LEAST,
            Ordering::Greater => wide.max = Amount::MOST,
            Ordering::Equal => {}
        }
        wide
    }

    /// The entry that follows when the stat comes to `value`, if any.
    pub fn entry_at(&self, value: Amount) -> Option<&Id> {
        let at_max = || self.at_max.as_ref().filter(|_| value >= self.max);
        self.at_min.as_ref().filter(|_| value <= self.min).or_else(at_max)
    }

    /// Whether reaching `bound` is fatal or leads to an entry.
    pub fn matters_at(&self, bound: Bound) -> bool {
        let entry = if bound == Bound::Min { &self.at_min } else { &self.at_max };
        self.fatal == Some(bound) || entry.is_some()
    }

    /// Whether the stat has to be kept from both of its bounds.
    pub fn is_balanced(&self) -> bool {
        self.matters_at(Bound::Min) && self.matters_at(Bound::Max)
    }

    pub fn is_in_danger(&self, value: Amount) -> bool {
        let near = DANGER.min((self.max.0 - self.min.0) / 4);
        let (least, most) = self.start.ends();
        // A story's stat may start at a mere 5, and is not in danger at 4.
        let near = if self.at_min.is_some() && !self.is_balanced() {
            near.min((least.0 - self.min.0) / 2)
        } else {
            near
        };
        (self.matters_at(Bound::Min) && value.0 - near <= self.min.0 && value < least)
            || (self.matters_at(Bound::Max) && value.0 + near >= self.max.0 && value > most)
    }

    /// As `show`, and with its `max` if reaching that matters: "7 of 10".
    pub fn show_with_max(&self, value: Amount) -> String {
        match self.at_max {
            Some(_) => say!("stat-of-max", value = self.show(value), max = self.show(self.max)),
            None => self.show(value),
        }
    }

    /// How good a change is for the player: less is better of a stat whose top is to be avoided.
    pub fn worth(&self, change: Amount) -> i64 {
        if self.matters_at(Bound::Max) && !self.is_balanced() { -change.0 } else { change.0 }
    }

    /// As the player reads it: "7" or "$7.00".
    pub fn show(&self, value: Amount) -> String {
        let (sign, (before, after)) = (if value.0 < 0 { "-" } else { "" }, &self.format);
        let mut number = format!("{:.*}", self.decimals as usize, value.number().abs());
        if self.decimals > 0 {
            number = number.replace('.', &with_current(|it| it.lexicon().decimal_mark.to_string()));
        }
        format!("{sign}{before}{number}{after}")
    }

    /// The size of a change: "7 fuel", "2 kg of ore". If the format puts a symbol before the
    /// number, as in "$7.00", the name is left out.
    pub fn show_change(&self, change: Amount) -> String {
        self.show_size("", change)
    }

    /// "+7 fuel" or "-$7.00".
    pub fn show_signed(&self, change: Amount) -> String {
        self.show_size(if change.0 < 0 { "-" } else { "+" }, change)
    }

    fn show_size(&self, sign: &str, change: Amount) -> String {
        let size = format!("{sign}{}", self.show(Amount(change.0.saturating_abs())));
        let count = change.number().abs();
        let name = self.forms.as_ref().map_or(&*self.name, |it| it.of(count));
        match &self.format {
            (before, _) if !before.is_empty() => size,
            (_, unit) if unit.ends_with(char::is_alphabetic) => {
                say!("amount-with-unit", amount = size, stat = self.name)
            }
            // A language may let the noun stand for some counts, but a sign needs its number.
            _ if sign.is_empty() => say!("amount", amount = size, count = count, stat = name),
            _ => say!("amount", amount = size, stat = name),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stat(decimals: u32) -> StatDef {
        StatDef { decimals, ..StatDef::new(Id::parse("ship:fuel").unwrap()) }
    }

    #[test]
    fn a_number_is_rounded_to_the_stats_decimals() {
        assert_eq!(stat(2).amount(1.155), Ok(Amount(116)));
        assert_eq!(stat(1).amount(-1.26), Ok(Amount(-130)));
        assert!(stat(0).amount(1.5).unwrap_err().contains("whole numbers"));
        assert_eq!(stat(0).rounded(1.5), Ok(Amount(200)));
    }

    #[test]
    fn whole_ends_give_whole_rolls_and_others_the_finest() {
        let rolls = |spread: Spread| {
            let mut rng = Rng::new(1);
            (0..200).map(|_| spread.roll(&mut rng).0).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(rolls(stat(2).spread(3.0, 1.0).unwrap()), [100, 200, 300].into());
        assert_eq!(rolls(stat(1).spread(0.9, 1.1).unwrap()), [90, 100, 110].into());
    }

    #[test]
    fn a_sign_stands_before_the_format() {
        let cash = StatDef { format: ("$".into(), String::new()), ..stat(2) };
        assert_eq!(
            (cash.show(Amount(-705)), cash.show_change(Amount(-705))),
            ("-$7.05".into(), "$7.05".into())
        );
        assert_eq!(stat(1).show_change(Amount(250)), "2.5 fuel");
    }
}
