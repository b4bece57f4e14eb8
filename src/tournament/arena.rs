//! An arena pairs whoever is free with a neighbour in the standings.

use gomoku_rules::Seat;

use crate::protocol::{Pairing, Tournament};

/// `free` is in the order of the standings. Two who have just met meet again only if `may_repeat`.
pub fn pair_arena(tournament: &Tournament, mut free: Vec<usize>, may_repeat: bool) -> Vec<Pairing> {
    let encounters = tournament.encounters();
    let last = |entrant: usize| encounters[entrant].last();
    let opened = |entrant: usize| {
        let surplus: i32 =
            encounters[entrant].iter().map(|it| if it.seat == Seat::First { 1 } else { -1 }).sum();
        (surplus, last(entrant).is_some_and(|it| it.seat == Seat::First))
    };
    // With an odd number, the one who has played most waits.
    if free.len() % 2 == 1
        && free.len() > 3
        && let Some(busiest) = (0..free.len()).max_by_key(|&at| encounters[free[at]].len())
    {
        free.remove(busiest);
    }
    let mut pairings = Vec::new();
    while !free.is_empty() {
        let one = free.remove(0);
        let is_new = |&other: &usize| {
            last(one).and_then(|it| it.opponent) != Some(other)
                && last(other).and_then(|it| it.opponent) != Some(one)
        };
        if let Some(at) =
            free.iter().position(is_new).or((may_repeat && !free.is_empty()).then_some(0))
        {
            let other = free.remove(at);
            pairings.push(if opened(one) <= opened(other) {
                Pairing::between(one, other)
            } else {
                Pairing::between(other, one)
            });
        }
    }
    pairings
}
