//! The sums that one option's figures are made from, and their intervals.
//!
//! A game adds to them once, however often it met the option, so the variances are those of
//! independent games.

/// The two sides of the comparison, as indices.
pub const TAKEN: usize = 0;
pub const PASSED: usize = 1;

#[derive(Clone, Copy)]
pub struct Outcome {
    pub won: bool,
    pub score: f64,
}

/// How one game met one option.
#[derive(Default)]
pub struct Exposure {
    times: [u64; 2],
    weights: [f64; 2],
}

impl Exposure {
    /// A random choice `among` that many options is weighted by one over its chance. Otherwise a
    /// player with few options left, who takes each more often, would count against them all.
    pub fn add(&mut self, is_taken: bool, among: Option<usize>) {
        let side = if is_taken { TAKEN } else { PASSED };
        let inverse = |k: f64| if is_taken { k } else { k / (k - 1.0) };
        self.times[side] += 1;
        self.weights[side] += among.map_or(1.0, |k| inverse(k as f64));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

/// Sums over games of one outcome `y`, with `w` a game's weight on each side.
#[derive(Clone, Debug, Default)]
pub struct Moments {
    /// For each side, the sums of w and of w·y.
    first: [[f64; 2]; 2],
    /// For the pairs of sides taken and taken, passed and passed, and taken and passed: the sums of
    /// w·w, w·w·y and w·w·y².
    second: [[f64; 3]; 3],
}

const ACROSS: usize = 2;

impl Moments {
    fn of_game([a, b]: [f64; 2], y: f64) -> Self {
        Self {
            first: [a, b].map(|w| [w, w * y]),
            second: [a * a, b * b, a * b].map(|ww| [ww, ww * y, ww * y * y]),
        }
    }

    fn add(&mut self, other: &Self) {
        let ours = self.first.iter_mut().flatten().chain(self.second.iter_mut().flatten());
        let theirs = other.first.iter().flatten().chain(other.second.iter().flatten());
        ours.zip(theirs).for_each(|(ours, theirs)| *ours += theirs);
    }

    fn mean(&self, side: usize) -> Option<f64> {
        let [weight, total] = self.first[side];
        (weight > 0.0).then(|| total / weight)
    }

    /// The mean over all offers.
    pub fn overall(&self) -> f64 {
        let [[a, ay], [b, by]] = self.first;
        (ay + by) / (a + b)
    }

    /// The covariance of the means of two sides, by the sandwich formula.
    fn covariance(&self, one: usize, other: usize) -> Option<f64> {
        let [ww, wwy, wwyy] = self.second[if one == other { one } else { ACROSS }];
        let (m, n) = (self.mean(one)?, self.mean(other)?);
        Some((wwyy - (m + n) * wwy + m * n * ww) / (self.first[one][0] * self.first[other][0]))
    }

    /// A few games that all came out alike show no variance. So, as in Agresti and Coull's
    /// interval, it is taken with z²/2 more games at each end of the outcome's `range`.
    fn variance(&self, side: usize, z: f64, (least, most): (f64, f64)) -> Option<f64> {
        let (mean, share) = (self.mean(side)?, self.second[side][0] / self.first[side][0].powi(2));
        let extremes = (most - mean).powi(2) + (mean - least).powi(2);
        Some(self.covariance(side, side)? + z * z / 2.0 * share * share * extremes)
    }

    /// The mean on one side, give or take `z` standard errors.
    pub fn level(&self, side: usize, z: f64, range: (f64, f64)) -> Option<Estimate> {
        Some(Estimate::new(self.mean(side)?, self.variance(side, z, range)?, z, range))
    }

    /// The mean when taken, less the mean when passed over.
    pub fn effect(&self, z: f64, range: (f64, f64)) -> Option<Estimate> {
        let variance = self.variance(TAKEN, z, range)? + self.variance(PASSED, z, range)?
            - 2.0 * self.covariance(TAKEN, PASSED)?;
        let (value, span) = (self.mean(TAKEN)? - self.mean(PASSED)?, range.1 - range.0);
        Some(Estimate::new(value, variance, z, (-span, span)))
    }
}

impl Estimate {
    fn new(value: f64, variance: f64, z: f64, (least, most): (f64, f64)) -> Self {
        let spread = z * variance.max(0.0).sqrt();
        Self { value, low: (value - spread).max(least), high: (value + spread).min(most) }
    }

    pub fn times(self, factor: f64) -> Self {
        let (a, b) = (self.low * factor, self.high * factor);
        Self { value: self.value * factor, low: a.min(b), high: a.max(b) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sums {
    /// The games in which the option was offered.
    pub games: u64,
    /// How often it was taken, and passed over.
    pub times: [u64; 2],
    pub wins: Moments,
    pub score: Moments,
}

impl Sums {
    pub fn of_game(
        &Exposure { times, weights }: &Exposure,
        Outcome { won, score }: Outcome,
    ) -> Self {
        let wins = Moments::of_game(weights, u8::from(won).into());
        Self { games: 1, times, wins, score: Moments::of_game(weights, score) }
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.times = [TAKEN, PASSED].map(|side| self.times[side] + other.times[side]);
        self.wins.add(&other.wins);
        self.score.add(&other.score);
    }
}

/// The z that a normal deviate exceeds with chance `tail`, to within 0.0005: Abramowitz and
/// Stegun's formula 26.2.23.
pub fn z_beyond(tail: f64) -> f64 {
    let t = (-2.0 * tail.ln()).sqrt();
    t - (2.515_517 + t * (0.802_853 + t * 0.010_328))
        / (1.0 + t * (1.432_788 + t * (0.189_269 + t * 0.001_308)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rng::Rng;

    #[test]
    fn z_is_as_in_the_tables() {
        for (tail, z) in [(0.025, 1.96), (0.001, 3.0902), (0.000_001, 4.7534)] {
            assert!((z_beyond(tail) - z).abs() < 0.001, "{tail}");
        }
    }

    /// Games that are going well meet the menu ten times, with five options; the others meet it
    /// once, with two. No option does anything.
    #[test]
    fn the_95_percent_intervals_hold_the_truth_about_95_times_in_100() {
        let (mut rng, mut held) = (Rng::new(1), [0, 0]);
        for _ in 0..1000 {
            let mut sums = Sums::default();
            for _ in 0..400 {
                let (times, among, chance) =
                    if rng.chance(0.5) { (10, 5, 0.7) } else { (1, 2, 0.2) };
                let mut exposure = Exposure::default();
                (0..times).for_each(|_| exposure.add(rng.below(among) == 0, Some(among as usize)));
                sums.add(&Sums::of_game(
                    &exposure,
                    Outcome { won: rng.chance(chance), score: 0.0 },
                ));
            }
            let level = sums.wins.level(TAKEN, 1.96, (0.0, 1.0)).unwrap();
            let effect = sums.wins.effect(1.96, (0.0, 1.0)).unwrap();
            held[0] += u32::from((level.low..level.high).contains(&(7.2 / 11.0)));
            held[1] += u32::from((effect.low..effect.high).contains(&0.0));
        }
        assert!(held.iter().all(|held| (935..=975).contains(held)), "{held:?}");
    }
}
