//! The sequential probability ratio test: it says when a match can stop.

use std::str::FromStr;

use super::tally::Tally;

/// Both alpha and beta.
const ERROR_RATE: f64 = 0.05;
const MAX_ELO: f64 = 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The lead is `elo0`.
    H0,
    /// The lead is `elo1`.
    H1,
}

#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

impl Sprt {
    /// The test ends when the log-likelihood ratio is this far from zero.
    pub fn bound() -> f64 {
        ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
    }

    pub fn llr(self, tally: &Tally) -> f64 {
        tally.llr(self.elo0, self.elo1)
    }

    pub fn accepted(self, tally: &Tally) -> Option<Hypothesis> {
        let llr = self.llr(tally);
        let favoured = if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        (llr.abs() >= Self::bound()).then_some(favoured)
    }

    pub fn report(self, tally: &Tally) -> String {
        let Sprt { elo0, elo1 } = self;
        let verdict = match self.accepted(tally) {
            Some(Hypothesis::H0) => format!("H0 accepted: {elo0} Elo rather than {elo1}"),
            Some(Hypothesis::H1) => format!("H1 accepted: {elo1} Elo rather than {elo0}"),
            None => format!("undecided between {elo0} and {elo1} Elo"),
        };
        format!("SPRT   {verdict} (LLR {:+.2}, bounds ±{:.2})", self.llr(tally), Self::bound())
    }
}

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Sprt, String> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= MAX_ELO);
        match text.split_once(',').map(|(low, high)| (elo(low), elo(high))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => {
                Err(format!("write two Elo values within ±{MAX_ELO}, the lower first, as in 0,10"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{super::tally::Score, *};

    #[test]
    fn stops_where_walds_test_of_a_coin_does() {
        // 100 Elo is a score of 0.640065. A pair won adds ln(0.640065 / 0.5) = 0.247 and a pair
        // lost ln(0.359935 / 0.5) = -0.329, against a bound of ln 19 = 2.944.
        let sprt: Sprt = "0,100".parse().unwrap();
        for (score, pairs, winner) in
            [(Score::Win, 12, Hypothesis::H1), (Score::Loss, 9, Hypothesis::H0)]
        {
            let mut tally = Tally::default();
            for _ in 0..pairs {
                assert_eq!(sprt.accepted(&tally), None);
                tally.add([score; 2]);
            }
            assert_eq!(sprt.accepted(&tally), Some(winner));
        }
    }

    #[test]
    fn refuses_hypotheses_that_make_no_test() {
        for text in ["", "5", "5,5", "10,0", "0,nan", "0,inf", "0,1001", "0,5,10"] {
            assert!(text.parse::<Sprt>().is_err(), "{text:?}");
        }
    }
}
