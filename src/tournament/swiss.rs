//! Swiss pairing, as one matching of least cost over the whole field.
//!
//! The costs follow the order of FIDE's Dutch system, each outweighing all that come after it. The
//! bye is one more vertex.

use std::cmp::Reverse;

use gomoku_rules::Seat;

use super::Encounter;
use crate::protocol::{EntrantState, Pairing, PairingResult, Points, Tournament};

/// Each is a number of bits by which a cost is shifted, with room for the sum over 128 boards.
const REPEAT: u32 = 104;
const UNFAIR: u32 = 94;
const SCORE_GAP: u32 = 68;
const UNMET_PREFERENCE: u32 = 48;
const FLOATS_AGAIN: u32 = 38;
/// Who leaves a score group counts for more than the order within it.
const FLOATER_ORDER: usize = 1 << 20;
/// In a field up to this size, a round is chosen so that the later ones can still be paired.
const MAX_FIELD_LOOKED_AHEAD: usize = 16;
const LOOK_AHEAD_STEPS: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Mild,
    Strong,
    /// Or they would have one seat three times in a row, or three times more than the other.
    Absolute,
}

struct Player<'a> {
    entrant: usize,
    points: Points,
    encounters: &'a [Encounter],
    /// In the games that were played, the latest first.
    seats: Vec<Seat>,
    preference: Option<(Seat, Strength)>,
    /// Their score against their opponent's, before the last round.
    float: std::cmp::Ordering,
}

impl<'a> Player<'a> {
    fn new(entrant: usize, all: &'a [Vec<Encounter>], rounds: usize) -> Player<'a> {
        let encounters = &all[entrant][..];
        let seats: Vec<_> =
            encounters.iter().rev().filter(|it| it.was_played()).map(|it| it.seat).collect();
        let surplus =
            2 * seats.iter().filter(|&&it| it == Seat::First).count() as i32 - seats.len() as i32;
        let rarer = if surplus > 0 { Seat::Second } else { Seat::First };
        let preference = match (&seats[..], surplus.abs()) {
            ([], _) => None,
            (_, 2..) => Some((rarer, Strength::Absolute)),
            (&[last, before, ..], _) if last == before => Some((!last, Strength::Absolute)),
            (_, 1) => Some((rarer, Strength::Strong)),
            (&[last, ..], _) => Some((!last, Strength::Mild)),
        };
        let earlier_points = |entrant: usize| {
            all[entrant]
                .iter()
                .filter(|it| it.round + 1 < rounds)
                .map(Encounter::points)
                .sum::<Points>()
        };
        let last_opponent =
            encounters.last().filter(|it| it.round + 1 == rounds).and_then(|it| it.opponent);
        let float = earlier_points(entrant).cmp(&earlier_points(last_opponent.unwrap_or(entrant)));
        Player {
            entrant,
            points: encounters.iter().map(Encounter::points).sum(),
            encounters,
            seats,
            preference,
            float,
        }
    }

    fn has(&self, result: impl Fn(&Encounter) -> bool) -> bool {
        self.encounters.iter().any(result)
    }
}

/// How far a pair is from "the top half meets the bottom half, in order". It weighs more on a higher board.
fn disorder(group: &std::ops::Range<usize>, high: usize, low: usize) -> usize {
    // Without a first who meets someone from above, and a last who goes down.
    let (start, end) = (group.start.next_multiple_of(2), group.end / 2 * 2);
    let (half, middle) = (end.saturating_sub(start) / 2, (start + end) / 2);
    let from_one_half = (high < middle) == (low < middle);
    usize::from(from_one_half) * FLOATER_ORDER / 2
        + (low - high).abs_diff(half) * (group.end - high).pow(2)
}

/// Those who are to be paired, by score and then by seed.
struct Field<'a>(Vec<Player<'a>>);

impl Field<'_> {
    /// The places of those with the same score.
    fn group(&self, place: usize) -> std::ops::Range<usize> {
        let points = self.0[place].points;
        self.0.partition_point(|it| it.points > points)
            ..self.0.partition_point(|it| it.points >= points)
    }

    /// `high` is the better placed. One past the last place is the bye.
    fn cost(&self, high: usize, low: usize) -> i128 {
        let (one, group) = (&self.0[high], self.group(high));
        let gap = |points: Points| i128::from((one.points.0 - points.0) / Points::HALF.0).pow(2);
        let Some(other) = self.0.get(low) else {
            return i128::from(one.has(|it| it.result == Some(PairingResult::Bye))) << REPEAT
                | i128::from(one.has(|it| !it.was_played() && it.points() > Points::default()))
                    << UNFAIR
                | (4 * gap(self.0[low - 1].points)) << SCORE_GAP
                | ((low - high) * FLOATER_ORDER) as i128;
        };
        let clash = one
            .preference
            .zip(other.preference)
            .filter(|(one, other)| one.0 == other.0)
            .map(|(one, other)| one.1.min(other.1));
        let unmet = clash.map_or(0, |weaker| 256 + i128::from(weaker > Strength::Mild));
        // The top half of a group meets the bottom half in order. Its last goes down, to the first of the next.
        let (floats_again, disorder) = match group.contains(&low) {
            true => (0, disorder(&group, high, low)),
            false => (
                2 * i128::from(one.float.is_gt()) + i128::from(other.float.is_lt()),
                (group.end - high + low - self.group(low).start) * FLOATER_ORDER,
            ),
        };
        i128::from(one.has(|it| it.opponent == Some(other.entrant))) << REPEAT
            | i128::from(clash == Some(Strength::Absolute)) << UNFAIR
            | gap(other.points) << SCORE_GAP
            | unmet << UNMET_PREFERENCE
            | floats_again << FLOATS_AGAIN
            | disorder as i128
    }

    fn pairing(&self, high: usize, low: usize) -> Pairing {
        let one = &self.0[high];
        let Some(other) = self.0.get(low) else {
            return Pairing::alone(one.entrant, PairingResult::Bye);
        };
        let last_difference = one
            .seats
            .iter()
            .zip(&other.seats)
            .find(|(one, other)| one != other)
            .map(|(&one, _)| !one);
        let seat = match (one.preference, other.preference) {
            (None, None) => Seat::ALL[high % 2],
            (Some((seat, _)), None) => seat,
            (None, Some((theirs, _))) => !theirs,
            (Some((seat, strength)), Some((theirs, their_strength))) => {
                match strength.cmp(&their_strength) {
                    std::cmp::Ordering::Less => !theirs,
                    std::cmp::Ordering::Equal if seat == theirs => last_difference.unwrap_or(seat),
                    _ => seat,
                }
            }
        };
        if seat == Seat::First {
            Pairing::between(one.entrant, other.entrant)
        } else {
            Pairing::between(other.entrant, one.entrant)
        }
    }
}

/// The cost of each pair of vertices, row by row. Only the upper triangle is used.
#[derive(Clone)]
struct Costs {
    size: usize,
    cells: Vec<i128>,
}

impl Costs {
    fn is_allowed(&self, (high, low): (usize, usize)) -> bool {
        self.cells[high * self.size + low] >> REPEAT == 0
    }

    fn without(&self, pairs: &[(usize, usize)]) -> Costs {
        let mut costs = self.clone();
        pairs.iter().for_each(|&(high, low)| costs.cells[high * self.size + low] |= 1 << REPEAT);
        costs
    }

    fn cheapest(&self) -> Option<Vec<(usize, usize)>> {
        let mates = integer_blossom::min_weight_perfect_matching(&self.cells, self.size);
        let pairs: Vec<_> =
            mates.into_iter().enumerate().filter(|(high, low)| high < low).collect();
        pairs.iter().all(|&pair| self.is_allowed(pair)).then_some(pairs)
    }

    /// Whether so many rounds can be paired. `unpaired` is what is left of the first. It says yes if it runs out of steps.
    fn allows_rounds(&mut self, rounds: usize, unpaired: u32, steps: &mut u32) -> bool {
        *steps = steps.saturating_sub(1);
        if unpaired == 0 || *steps == 0 {
            return rounds == 0
                || *steps == 0
                || self.allows_rounds(rounds - 1, (1 << self.size) - 1, steps);
        }
        let high = unpaired.trailing_zeros() as usize;
        (high + 1..self.size).any(|low| {
            if unpaired & 1 << low == 0 || !self.is_allowed((high, low)) {
                return false;
            }
            self.cells[high * self.size + low] ^= 1 << REPEAT;
            let possible = self.allows_rounds(rounds, unpaired ^ (1 << high | 1 << low), steps);
            self.cells[high * self.size + low] ^= 1 << REPEAT;
            possible
        })
    }

    /// Where the cheapest leads to a dead end, its pairs are ruled out one at a time, from the last board up.
    fn cheapest_that_leaves(&self, later_rounds: usize) -> Option<Vec<(usize, usize)>> {
        let cheapest = self.cheapest()?;
        let goes_on = |pairs: &Vec<_>| {
            self.size > MAX_FIELD_LOOKED_AHEAD
                || self.without(pairs).allows_rounds(later_rounds, 0, &mut { LOOK_AHEAD_STEPS })
        };
        let others = cheapest.iter().rev().filter_map(|&pair| self.without(&[pair]).cheapest());
        [cheapest.clone()].into_iter().chain(others).find(goes_on).or(Some(cheapest))
    }
}

/// Half-point byes are not given if they would leave no pairing.
pub fn pair(tournament: &Tournament) -> Option<Vec<Pairing>> {
    pair_with(tournament, true).or_else(|| pair_with(tournament, false))
}

fn pair_with(tournament: &Tournament, gives_half_byes: bool) -> Option<Vec<Pairing>> {
    let (encounters, rounds) = (tournament.encounters(), tournament.rounds.len());
    let present = (0..encounters.len()).filter(|&it| tournament.entrants[it].is_present());
    let (half_byes, playing): (Vec<_>, Vec<_>) = present.partition(|&it| {
        gives_half_byes
            && tournament.entrants[it].state == EntrantState::AsksForBye
            && tournament.may_take_half_bye(it)
    });
    if playing.len() < 2 {
        return None;
    }
    let mut field =
        Field(playing.into_iter().map(|it| Player::new(it, &encounters, rounds)).collect());
    field.0.sort_by_key(|it| Reverse(it.points));

    let size = field.0.len().next_multiple_of(2);
    let cost =
        |cell| if cell / size < cell % size { field.cost(cell / size, cell % size) } else { 0 };
    let costs = Costs { size, cells: (0..size * size).map(cost).collect() };
    let pairs =
        costs.cheapest_that_leaves(tournament.planned_rounds().saturating_sub(rounds + 1))?;
    let mut pairings: Vec<_> =
        pairs.into_iter().map(|(high, low)| field.pairing(high, low)).collect();
    pairings.sort_by_key(|it| it.second.is_none());
    pairings.extend(half_byes.into_iter().map(|it| Pairing::alone(it, PairingResult::HalfBye)));
    Some(pairings)
}
