//! Elo from pairs of games.
//!
//! The two games of an opening are not independent, so the sample is the pair, which scores one
//! of five values. The interval and the test both come from the likelihood of those five counts:
//! unlike a normal approximation, that claims no certainty when a few pairs all end alike.

use std::{fmt, ops::RangeInclusive};

/// Half the 95th percentile of chi-squared with one degree of freedom.
const LIKELIHOOD_LOSS_AT_95_PERCENT: f64 = 3.841_458_820_694_124 / 2.0;
/// Enough for any use, and few enough that a bisection never lands on an end of its range.
const BISECTION_STEPS: u32 = 44;

/// What one game brought, in half points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    Loss = 0,
    Draw = 1,
    Win = 2,
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    games: [u32; 3],
    pairs: [u32; 5],
}

impl Tally {
    pub fn add(&mut self, pair: [Score; 2]) {
        self.pairs[pair[0] as usize + pair[1] as usize] += 1;
        for score in pair {
            self.games[score as usize] += 1;
        }
    }

    pub fn games(&self, score: Score) -> u32 {
        self.games[score as usize]
    }

    pub fn pairs(&self) -> u32 {
        self.pairs.iter().sum()
    }

    /// How many pairs brought 0, ½, 1, 1½ and 2 points.
    pub fn pentanomial(&self) -> [u32; 5] {
        self.pairs
    }

    /// The share of the points, from 0 to 1; a half before the first pair.
    pub fn score(&self) -> f64 {
        match self.pairs() {
            0 => 0.5,
            pairs => self.samples().map(|(n, score)| n * score).sum::<f64>() / f64::from(pairs),
        }
    }

    /// Infinite if one player has all the points.
    pub fn elo(&self) -> f64 {
        elo_of(self.score())
    }

    /// The 95% interval of the score.
    pub fn score_interval(&self) -> RangeInclusive<f64> {
        let score = self.score();
        let fits = |other| self.likelihood_loss(other) < LIKELIHOOD_LOSS_AT_95_PERCENT;
        let low = if score > 0.0 { bisect(0.0, score, |other| !fits(other)) } else { 0.0 };
        let high = if score < 1.0 { bisect(score, 1.0, fits) } else { 1.0 };
        low..=high
    }

    /// The 95% interval of the Elo difference.
    pub fn interval(&self) -> RangeInclusive<f64> {
        let (low, high) = self.score_interval().into_inner();
        elo_of(low)..=elo_of(high)
    }

    pub fn elo_with_interval(&self) -> String {
        let (low, high) = self.interval().into_inner();
        format!("{:+.1} (95%: {low:+.1} to {high:+.1})", self.elo())
    }

    /// The log-likelihood ratio of a lead of `elo1` to one of `elo0`.
    pub fn llr(&self, elo0: f64, elo1: f64) -> f64 {
        self.likelihood_loss(score_of(elo0)) - self.likelihood_loss(score_of(elo1))
    }

    /// The log-likelihood lost by insisting that the true score is `mean`.
    ///
    /// The likeliest distribution with that mean divides each frequency by
    /// `1 + multiplier * (score - mean)`, with the Lagrange multiplier that keeps them all positive.
    fn likelihood_loss(&self, mean: f64) -> f64 {
        let gaps = || self.samples().map(|(n, score)| (n, score - mean));
        let slope = |multiplier: f64| {
            gaps().map(|(n, gap)| n * gap / (1.0 + multiplier * gap)).sum::<f64>()
        };
        let multiplier =
            bisect(-1.0 / (1.0 - mean), 1.0 / mean, |multiplier| slope(multiplier) > 0.0);
        gaps().map(|(n, gap)| n * (multiplier * gap).ln_1p()).sum()
    }

    /// The count and the score of each kind of pair that occurred.
    fn samples(&self) -> impl Iterator<Item = (f64, f64)> {
        let all = self.pairs.into_iter().map(f64::from).zip([0.0, 0.25, 0.5, 0.75, 1.0]);
        all.filter(|&(n, _)| n > 0.0)
    }
}

/// The result in one line.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        write!(f, "+{wins} ={draws} -{losses}, Elo {}", self.elo_with_interval())
    }
}

fn elo_of(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

fn score_of(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// Where `is_below` turns from true to false.
fn bisect(mut low: f64, mut high: f64, is_below: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..BISECTION_STEPS {
        let middle = low.midpoint(high);
        *(if is_below(middle) { &mut low } else { &mut high }) = middle;
    }
    low.midpoint(high)
}

#[cfg(test)]
mod tests;
