//! A Swiss with made-up results, to compare its pairings with another program's.

use std::sync::Arc;

use gomoku_rules::Seat;
use rand::Rng;

use crate::{
    protocol::{HallView, Pairing, Points, Tournament, TournamentFormat},
    tournament::{Encounter, files},
};

/// Start numbers, from 1, with the opener first. The opponent in a bye is 0.
pub type Pairs = Vec<(usize, usize)>;

/// One such tournament.
pub struct Swiss(Tournament, Vec<Pairing>);

/// What is wrong with a round. Less is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Faults {
    /// The squares of the differences in half points.
    pub score_gaps: u32,
    /// The players who get the seat that they have had more often, or else had last.
    pub unmet_preferences: usize,
}

impl Swiss {
    /// Before its first round.
    pub fn new(players: usize, rounds: u32) -> Swiss {
        Swiss(Tournament::simulated(TournamentFormat::Swiss, players, Some(rounds)), Vec::new())
    }

    /// The rounds so far.
    pub fn trf(&self) -> String {
        files::trf(&HallView {
            tournament: Arc::new(self.0.clone()),
            standings: Arc::new(self.0.standings()),
            boards: Vec::new(),
        })
        .unwrap_or_default()
    }

    /// The next round.
    pub fn pair(&mut self) -> Option<Pairs> {
        self.1 = self.0.pair_next_round()?;
        Some(self.1.iter().map(|it| (it.first + 1, it.second.map_or(0, |it| it + 1))).collect())
    }

    /// Plays the round that has been paired.
    pub fn play(&mut self, rng: &mut impl Rng) {
        self.0.play_round(std::mem::take(&mut self.1), rng);
    }

    /// Of these pairs as the next round.
    pub fn faults(&self, pairs: &Pairs) -> Faults {
        let all = self.0.encounters();
        let points = |number: usize| {
            all[number - 1].iter().map(Encounter::points).sum::<Points>().0 / Points::HALF.0
        };
        let dislikes = |number: usize, seat: Seat| {
            let had: Vec<_> = all[number - 1]
                .iter()
                .filter(|it| it.was_played())
                .map(|it| it.seat == seat)
                .collect();
            (2 * had.iter().filter(|&&it| it).count(), had.last() == Some(&true))
                > (had.len(), false)
        };
        let games = pairs.iter().filter(|it| it.1 > 0);
        Faults {
            score_gaps: games
                .clone()
                .map(|&(first, second)| points(first).abs_diff(points(second)).pow(2))
                .sum(),
            unmet_preferences: games
                .map(|&(first, second)| {
                    usize::from(dislikes(first, Seat::First))
                        + usize::from(dislikes(second, Seat::Second))
                })
                .sum(),
        }
    }
}
