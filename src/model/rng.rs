//! The game's random numbers.
//!
//! `rand` may change what its range and shuffle methods give in a minor release, which would
//! change every seed's game. So only the raw stream comes from `rand`; the rest is pinned here.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Xoshiro256PlusPlus")]
pub struct Rng(Xoshiro256PlusPlus);

impl TryFrom<Xoshiro256PlusPlus> for Rng {
    type Error = &'static str;

    fn try_from(state: Xoshiro256PlusPlus) -> Result<Self, Self::Error> {
        let mut probe = state.clone();
        let stuck = (0..4).all(|_| probe.next_u64() == 0);
        if stuck { Err("the generator's state is all zeros") } else { Ok(Self(state)) }
    }
}

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..n`, by Lemire's multiply-and-reject. `n` must not be 0.
    pub fn below(&mut self, n: u64) -> u64 {
        loop {
            let wide = u128::from(self.bits()) * u128::from(n);
            let low = wide as u64;
            if low >= n || low >= n.wrapping_neg() % n {
                return (wide >> 64) as u64;
            }
        }
    }

    /// Uniform in `low..=high`.
    pub fn int(&mut self, low: i64, high: i64) -> i64 {
        low.wrapping_add(self.below(high.abs_diff(low).saturating_add(1)) as i64)
    }

    /// Uniform in `0.0..1.0`.
    pub fn float(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, p: f64) -> bool {
        self.float() < p
    }

    pub fn pick<'a, T>(&mut self, list: &'a [T]) -> Option<&'a T> {
        (!list.is_empty()).then(|| &list[self.below(list.len() as u64) as usize])
    }

    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}

/// What a script asks of `rng`. `rng.pick` asks for an index, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Die {
    Int(i64, i64),
    Pick(usize),
    Float,
    Chance(f64),
}

/// What a [`Die`] shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Roll {
    Number(f64),
    Bool(bool),
}

impl Die {
    pub fn roll(self, rng: &mut Rng) -> Roll {
        match self {
            Self::Int(low, high) => Roll::Number(rng.int(low, high) as f64),
            Self::Pick(len) => Roll::Number(rng.int(1, len as i64) as f64),
            Self::Float => Roll::Number(rng.float()),
            Self::Chance(p) => Roll::Bool(rng.chance(p)),
        }
    }

    /// Whether an honest roll could ever give `roll`.
    pub fn allows(self, roll: Roll) -> bool {
        let whole_in = |n: f64, low, high| n.fract() == 0.0 && n >= low && n <= high;
        match (self, roll) {
            (Self::Int(low, high), Roll::Number(n)) => whole_in(n, low as f64, high as f64),
            (Self::Pick(len), Roll::Number(n)) => whole_in(n, 1.0, len as f64),
            (Self::Float, Roll::Number(n)) => (0.0..1.0).contains(&n),
            (Self::Chance(p), Roll::Bool(hit)) => {
                if hit {
                    p > 0.0
                } else {
                    p < 1.0
                }
            }
            _ => false,
        }
    }
}

impl std::fmt::Display for Die {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Int(low, high) => write!(f, "rng.int({low}, {high})"),
            Self::Pick(len) => write!(f, "rng.pick of {len}"),
            Self::Float => write!(f, "rng.float()"),
            Self::Chance(p) => write!(f, "rng.chance({p})"),
        }
    }
}

impl std::fmt::Display for Roll {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(n) => n.fmt(f),
            Self::Bool(hit) => hit.fmt(f),
        }
    }
}

/// Decides scripts' rolls in place of the generator, for tests and the checker.
pub trait LoadedDice {
    /// The roll to show, or `None` to leave this one to the generator.
    fn roll(&mut self, die: Die) -> Option<Roll>;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::weight::{Urn, Weight};

    /// If this fails, every seed, save and recording has changed its meaning.
    #[test]
    fn a_seed_gives_the_same_numbers_for_good() {
        let mut rng = Rng::new(7);
        assert_eq!([(); 6].map(|()| rng.int(-3, 100)), [2, 14, 71, 41, 97, 45]);
        assert_eq!(rng.float(), 0.7239070952365361);
        let mut cards = [1, 2, 3, 4, 5, 6];
        rng.shuffle(&mut cards);
        assert_eq!(cards, [6, 3, 4, 1, 5, 2]);
        let urn = Urn::new(&[3.0, 0.0, 1.0, 6.0].map(|weight| Weight::try_from(weight).unwrap()));
        assert_eq!([(); 8].map(|()| urn.draw(&mut rng).unwrap()), [3, 0, 3, 0, 0, 0, 0, 3]);
    }

    #[test]
    fn a_state_of_all_zeros_is_refused() {
        assert!(serde_json::from_str::<Rng>(r#"{"s": [0, 0, 0, 0]}"#).is_err());
        assert!(serde_json::from_str::<Rng>(r#"{"s": [0, 0, 0, 1]}"#).is_ok());
    }
}
