//! Points and tie-breaks. `docs/tournaments.md` gives the rules.

use std::cmp::Reverse;

use super::Encounter;
use crate::protocol::{
    EntrantState, Placing, Points, Tournament, TournamentFormat, TournamentStatus,
};

impl Tournament {
    /// The best first. Those who were removed come last, and only if they were ever paired.
    pub fn standings(&self) -> Vec<Placing> {
        let encounters = self.encounters();
        let points: Vec<Points> =
            encounters.iter().map(|own| own.iter().map(Encounter::points).sum()).collect();
        let is_removed = |entrant: usize| self.entrants[entrant].state == EntrantState::Removed;
        let listed =
            (0..self.entrants.len()).filter(|&it| !is_removed(it) || !encounters[it].is_empty());
        let mut standings: Vec<_> =
            listed.map(|it| self.placing(it, &encounters[it], &points)).collect();

        let key = |it: &Placing| {
            let tie_breaks = match self.terms.format {
                TournamentFormat::Swiss => {
                    [it.buchholz, it.buchholz_cut, it.sonneborn_berger].map(|it| it.0)
                }
                TournamentFormat::Arena => [u32::MAX - it.games as u32, it.sonneborn_berger.0, 0],
                _ => [it.sonneborn_berger.0, 0, 0],
            };
            (is_removed(it.entrant), Reverse((it.points, tie_breaks, it.head_to_head)))
        };
        standings.sort_by_key(key);
        for tied in standings.chunk_by_mut(|one, other| key(one) == key(other)) {
            add_head_to_head(tied, &encounters);
        }
        standings.sort_by_key(key);
        for place in 0..standings.len() {
            let shares = place > 0
                && self.status() != TournamentStatus::Open
                && key(&standings[place - 1]) == key(&standings[place]);
            standings[place].rank = if shares { standings[place - 1].rank } else { place + 1 };
        }
        standings
    }

    fn placing(&self, entrant: usize, own: &[Encounter], points: &[Points]) -> Placing {
        let finished = own.iter().filter(|it| it.result.is_some());
        // In a Swiss, a round with no game counts as one against someone with the player's own score.
        let strength = |it: &Encounter| match it.opponent {
            _ if self.is_swiss() && !it.was_played() => Some(points[entrant]),
            opponent => opponent.map(|it| points[it]),
        };
        let missed = if self.is_swiss() { self.rounds.len() - own.len() } else { 0 };
        let mut strengths: Vec<_> = finished
            .clone()
            .filter_map(strength)
            .chain(std::iter::repeat_n(points[entrant], missed))
            .collect();
        strengths.sort_unstable();
        Placing {
            entrant,
            points: points[entrant],
            games: own.iter().filter(|it| it.was_played()).count(),
            buchholz: strengths.iter().copied().sum(),
            buchholz_cut: strengths.iter().copied().skip(1).sum(),
            sonneborn_berger: finished
                .filter_map(|it| Some(strength(it)?.times(it.points())))
                .sum(),
            ..Placing::default()
        }
    }
}

/// It counts only if they have all played each other.
fn add_head_to_head(tied: &mut [Placing], encounters: &[Vec<Encounter>]) {
    let mut is_tied = vec![false; encounters.len()];
    tied.iter().for_each(|it| is_tied[it.entrant] = true);
    let among = |entrant: usize| {
        encounters[entrant]
            .iter()
            .filter(|it| it.was_played() && it.opponent.is_some_and(|it| is_tied[it]))
    };
    let has_met_all = |it: &Placing| {
        among(it.entrant).map(|it| it.opponent).collect::<foldhash::HashSet<_>>().len()
            == tied.len() - 1
    };
    if tied.iter().all(has_met_all) {
        tied.iter_mut()
            .for_each(|it| it.head_to_head = among(it.entrant).map(Encounter::points).sum());
    }
}
