//! Weights, and drawing by them.

use serde::{Deserialize, Serialize};

use super::limits;
use super::rng::Rng;

/// How likely something is, against its rivals: finite and not negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub struct Weight(f64);

impl Weight {
    pub const ZERO: Self = Self(0.0);
    pub const ONE: Self = Self(1.0);

    pub fn get(self) -> f64 {
        self.0
    }

    pub fn scaled(self, by: Self) -> Self {
        Self((self.0 * by.0).min(limits::WEIGHT))
    }
}

impl TryFrom<f64> for Weight {
    type Error = String;

    fn try_from(weight: f64) -> Result<Self, String> {
        if weight.is_nan() {
            Err("a weight must be a number, 0 or more, got NaN".into())
        } else if weight < 0.0 {
            Err(format!("a weight can't be negative, got {weight}; 0 means never"))
        } else if weight > limits::WEIGHT {
            Err(format!("a weight of {weight:e} is past the limit of {:e}", limits::WEIGHT))
        } else {
            Ok(Self(weight))
        }
    }
}

/// Draws an index at random, by its weight. A draw and a change of weight take logarithmic time.
///
/// It is a binary tree of sums in an array. A sum is always recomputed from its two children, so
/// rounding never builds up and the same weights give the same draws whatever came before.
#[derive(Clone, Debug)]
pub struct Urn {
    sums: Vec<f64>,
}

impl Urn {
    pub fn new(weights: &[Weight]) -> Self {
        let leaves = weights.len().next_power_of_two();
        let mut sums = vec![0.0; 2 * leaves];
        for (sum, weight) in sums[leaves..].iter_mut().zip(weights) {
            *sum = weight.0;
        }
        for node in (1..leaves).rev() {
            sums[node] = sums[2 * node] + sums[2 * node + 1];
        }
        Self { sums }
    }

    /// Changes the weight at `index`, and gives the former one.
    pub fn set(&mut self, index: usize, weight: Weight) -> Weight {
        let mut node = self.sums.len() / 2 + index;
        let former = std::mem::replace(&mut self.sums[node], weight.0);
        while node > 1 {
            node /= 2;
            self.sums[node] = self.sums[2 * node] + self.sums[2 * node + 1];
        }
        Weight(former)
    }

    /// An index, or `None` when every weight is 0.
    pub fn draw(&self, rng: &mut Rng) -> Option<usize> {
        if self.sums[1] <= 0.0 {
            return None;
        }
        let leaves = self.sums.len() / 2;
        let (mut node, mut mark) = (1, rng.float() * self.sums[1]);
        while node < leaves {
            let (left, right) = (self.sums[2 * node], self.sums[2 * node + 1]);
            let go_right = (mark >= left) & (right > 0.0);
            mark -= left * f64::from(u8::from(go_right));
            node = 2 * node + usize::from(go_right);
        }
        Some(node - leaves)
    }
}
