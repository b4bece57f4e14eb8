//! Round robins, by Berger's tables.

use crate::protocol::{Pairing, PairingResult, Tournament, TournamentFormat};

/// In one cycle.
pub fn round_count(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// One round of one cycle, with the openers first. With an odd field, number `players` is nobody.
pub fn table(players: usize, round: usize) -> Vec<(usize, usize)> {
    let last = round_count(players);
    let turned = |player: usize| (player + round * last.div_ceil(2)) % last;
    let top = if round.is_multiple_of(2) { (turned(0), last) } else { (last, turned(0)) };
    [top]
        .into_iter()
        .chain((1..last.div_ceil(2)).map(|board| (turned(board), turned(last - board))))
        .collect()
}

pub fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let players = match tournament.rounds.first() {
        Some(round) => round.iter().flat_map(|it| it.seats()).count(),
        None => tournament.player_count(),
    };
    let (cycle, round) = (round_count(players), tournament.rounds.len());
    let pairs = match round {
        _ if round >= cycle => table(players, round - cycle)
            .into_iter()
            .map(|(first, second)| (second, first))
            .collect(),
        // The first cycle's last two rounds change places, or someone would open three times in a row.
        _ if tournament.terms.format == TournamentFormat::DoubleRoundRobin
            && round + 2 >= cycle =>
        {
            table(players, 2 * cycle - 3 - round)
        }
        _ => table(players, round),
    };
    let pairing = |(first, second): (usize, usize)| {
        if first.max(second) == players {
            return Pairing::alone(first.min(second), PairingResult::Rest);
        }
        let pairing = Pairing::between(first, second);
        let present: Vec<_> =
            pairing.seats().filter(|it| tournament.entrants[it.1].is_present()).collect();
        Pairing {
            result: (present.len() < 2)
                .then(|| PairingResult::Forfeit(present.first().map(|it| it.0))),
            ..pairing
        }
    };
    let mut pairings: Vec<_> = pairs.into_iter().map(pairing).collect();
    pairings.sort_by_key(|it| it.second.is_none());
    pairings
}
