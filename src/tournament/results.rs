//! What a result is worth, and each entrant's results in order.

use std::{fmt, iter::Sum, ops::Add};

use gomoku_rules::Seat;

use crate::protocol::{Pairing, PairingResult, Points, Tournament};

impl Points {
    pub const HALF: Points = Points(2);
    pub const ONE: Points = Points(4);

    pub fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / Points::ONE.0)
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Points::ONE.0)
    }
}

impl Add for Points {
    type Output = Points;

    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::default(), Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(f)
    }
}

impl PairingResult {
    /// As an organiser types one. The opener's score comes first.
    pub fn parse(word: &str) -> Option<PairingResult> {
        Some(match word.to_lowercase().as_str() {
            "first" | "1-0" | "1:0" => PairingResult::Won(Seat::First),
            "second" | "0-1" | "0:1" => PairingResult::Won(Seat::Second),
            "draw" | "=" | "½-½" | "0.5-0.5" | "1/2-1/2" => PairingResult::Drawn,
            "neither" | "0-0" | "0:0" => PairingResult::Forfeit(None),
            _ => return None,
        })
    }

    pub fn points(self, seat: Seat) -> Points {
        match self {
            PairingResult::Won(winner) | PairingResult::Forfeit(Some(winner)) if winner == seat => {
                Points::ONE
            }
            PairingResult::Bye => Points::ONE,
            PairingResult::Drawn | PairingResult::HalfBye => Points::HALF,
            _ => Points::default(),
        }
    }

    pub fn was_played(self) -> bool {
        matches!(self, PairingResult::Won(_) | PairingResult::Drawn)
    }
}

impl Pairing {
    pub fn between(first: usize, second: usize) -> Pairing {
        Pairing { first, second: Some(second), room: None, game: None, result: None }
    }

    pub fn alone(entrant: usize, result: PairingResult) -> Pairing {
        Pairing { first: entrant, second: None, room: None, game: None, result: Some(result) }
    }

    pub fn entrant(&self, seat: Seat) -> Option<usize> {
        if seat == Seat::First { Some(self.first) } else { self.second }
    }

    pub fn seats(self) -> impl Iterator<Item = (Seat, usize)> {
        Seat::ALL.into_iter().filter_map(move |seat| Some((seat, self.entrant(seat)?)))
    }

    pub fn seat_of(&self, entrant: usize) -> Option<Seat> {
        self.seats().find(|it| it.1 == entrant).map(|it| it.0)
    }
}

/// A pairing, as one of its players had it.
#[derive(Clone, Copy)]
pub struct Encounter {
    pub round: usize,
    pub seat: Seat,
    pub opponent: Option<usize>,
    pub result: Option<PairingResult>,
}

impl Encounter {
    pub fn points(&self) -> Points {
        self.result.map(|it| it.points(self.seat)).unwrap_or_default()
    }

    pub fn was_played(&self) -> bool {
        self.result.is_some_and(PairingResult::was_played)
    }
}

impl Tournament {
    /// For each entrant, the oldest first. A round that they missed has none.
    pub fn encounters(&self) -> Vec<Vec<Encounter>> {
        let mut all = vec![Vec::new(); self.entrants.len()];
        for (round, pairings) in self.rounds.iter().enumerate() {
            for pairing in pairings.iter() {
                for (seat, entrant) in pairing.seats() {
                    all[entrant].push(Encounter {
                        round,
                        seat,
                        opponent: pairing.entrant(!seat),
                        result: pairing.result,
                    });
                }
            }
        }
        all
    }
}
