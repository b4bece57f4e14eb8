//! A tournament with made-up players and results, for tests and measurements.

use std::sync::Arc;

use gomoku_rules::Seat;
use rand::{Rng, RngExt};

use crate::protocol::{
    Code, Entrant, EntrantState, Name, Pairing, PairingResult, PlayerId, Timestamp, Tournament,
    TournamentFormat, TournamentId, TournamentTerms,
};

impl Tournament {
    /// It has started. Its players are `p1`, `p2` and so on, three rating points apart.
    pub fn simulated(format: TournamentFormat, players: usize, rounds: Option<u32>) -> Tournament {
        let entrant = |number: usize| Entrant {
            player: PlayerId(number as i64),
            name: Name::generated(format_args!("p{number}")),
            bot: false,
            rating: 2000 - 3 * number as i32,
            state: EntrantState::Active,
        };
        let mut tournament = Tournament::new(
            TournamentId(Code::numbered(1)),
            TournamentTerms { format, rounds, ..TournamentTerms::default() },
            Timestamp(0),
        );
        (tournament.entrants, tournament.progress.started) =
            ((1..=players).map(entrant).collect(), Some(Timestamp(0)));
        tournament
    }

    /// One game in ten is drawn, and the better seed wins two in three of the rest.
    pub fn play_round(&mut self, mut pairings: Vec<Pairing>, rng: &mut impl Rng) {
        for pairing in pairings.iter_mut().filter(|it| it.result.is_none()) {
            let better =
                if Some(pairing.first) < pairing.second { Seat::First } else { Seat::Second };
            pairing.result = Some(match rng.random_range(0..10) {
                0 => PairingResult::Drawn,
                1..7 => PairingResult::Won(better),
                _ => PairingResult::Won(!better),
            });
        }
        self.rounds.push(Arc::new(pairings));
    }
}
