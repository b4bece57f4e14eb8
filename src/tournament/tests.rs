use std::collections::BTreeSet;

use gomoku_rules::Seat;
use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::protocol::{HallView, Points, TournamentFormat::*};

fn played_out(
    format: TournamentFormat,
    players: usize,
    rounds: Option<u32>,
    seed: u64,
) -> Tournament {
    let (mut tournament, mut rng) =
        (Tournament::simulated(format, players, rounds), StdRng::seed_from_u64(seed));
    while tournament.rounds.len() < tournament.planned_rounds() {
        let pairings = tournament.pair_next_round().unwrap_or_else(|| {
            panic!("{players} players, seed {seed}: no round {}", tournament.rounds.len() + 1)
        });
        tournament.play_round(pairings, &mut rng);
    }
    tournament
}

/// Rounds are split by `;`. A game is `1+2` if the opener won, `1-2`, `1=2`, or `1f2` if 2 forfeited. `3` is a bye and `3h` half a one.
fn with_results(format: TournamentFormat, players: usize, script: &str) -> Tournament {
    let pairing = |word: &str| {
        let number = |at: usize| usize::from(word.as_bytes()[at] - b'1');
        let result = match word.as_bytes().get(1) {
            None => return Pairing::alone(number(0), PairingResult::Bye),
            Some(b'h') => return Pairing::alone(number(0), PairingResult::HalfBye),
            Some(b'+') => PairingResult::Won(Seat::First),
            Some(b'-') => PairingResult::Won(Seat::Second),
            Some(b'=') => PairingResult::Drawn,
            _ => PairingResult::Forfeit(Some(Seat::First)),
        };
        Pairing { result: Some(result), ..Pairing::between(number(0), number(2)) }
    };
    let rounds = script
        .split(';')
        .map(|round| Arc::new(round.split_whitespace().map(pairing).collect()))
        .collect();
    Tournament { rounds, ..Tournament::simulated(format, players, Some(3)) }
}

fn hall(tournament: Tournament) -> HallView {
    HallView {
        standings: Arc::new(tournament.standings()),
        tournament: Arc::new(tournament),
        boards: Vec::new(),
    }
}

fn seats(encounters: &[Encounter]) -> Vec<Seat> {
    encounters.iter().filter(|it| it.opponent.is_some()).map(|it| it.seat).collect()
}

fn surplus(seats: &[Seat]) -> usize {
    (2 * seats.iter().filter(|&&it| it == Seat::First).count()).abs_diff(seats.len())
}

fn has_three_in_a_row(seats: &[Seat]) -> bool {
    seats.windows(3).any(|it| it[0] == it[1] && it[1] == it[2])
}

#[test]
fn the_table_for_six_is_bergers() {
    let round = |round| {
        berger::table(6, round)
            .into_iter()
            .map(|(first, second)| format!("{}-{}", first + 1, second + 1))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        [0, 1, 2, 3, 4].map(round),
        ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]
    );
}

#[test]
fn in_a_round_robin_everyone_meets_and_opens_in_turn() {
    for (players, format) in (3..=14)
        .chain([256])
        .map(|it| (it, RoundRobin))
        .chain((5..=14).map(|it| (it, DoubleRoundRobin)))
    {
        let cycles = if format == RoundRobin { 1 } else { 2 };
        for own in played_out(format, players, None, 0).encounters() {
            let meetings: BTreeSet<_> = own
                .iter()
                .filter_map(|it| Some((it.opponent?, cycles == 2 && it.seat == Seat::First)))
                .collect();
            assert_eq!(
                (meetings.len(), seats(&own).len()),
                (cycles * (players - 1), cycles * (players - 1))
            );
            assert!(
                surplus(&seats(&own)) <= 2 - cycles
                    && (players % 2 == 1 || !has_three_in_a_row(&seats(&own))),
                "{players} {format:?}"
            );
        }
    }
}

#[test]
fn a_swiss_repeats_no_pairing_or_bye_and_keeps_the_seats_in_balance() {
    for (players, seed) in (12..=41).flat_map(|players| (0..4).map(move |seed| (players, seed))) {
        for own in played_out(Swiss, players, Some(7), seed).encounters() {
            assert_eq!(own.iter().map(|it| it.opponent).collect::<BTreeSet<_>>().len(), 7);
            assert!(
                surplus(&seats(&own)) <= 2 && !has_three_in_a_row(&seats(&own)),
                "{players} players, seed {seed}"
            );
        }
    }
}

#[test]
fn a_small_swiss_can_play_all_of_its_rounds() {
    for (players, seed) in (3..=10).flat_map(|players| (0..20).map(move |seed| (players, seed))) {
        let rounds = berger::round_count(players);
        assert_eq!(played_out(Swiss, players, Some(rounds as u32), seed).rounds.len(), rounds);
    }
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_equal_scores_meet() {
    let pairs = |it: &Tournament| {
        it.pair_next_round()
            .unwrap()
            .iter()
            .map(|it| (it.first + 1, it.second.map_or(0, |it| it + 1)))
            .collect::<Vec<_>>()
    };
    assert_eq!(pairs(&Tournament::simulated(Swiss, 7, Some(3))), [(1, 4), (5, 2), (3, 6), (7, 0)]);
    assert_eq!(pairs(&with_results(Swiss, 8, "1+5 6-2 3+7 8-4")), [(4, 1), (2, 3), (5, 8), (7, 6)]);
}

#[test]
fn an_unplayed_round_counts_as_a_game_against_ones_own_score() {
    let standings = with_results(Swiss, 5, "1+3 4-2 5; 2=1 5f3 4h; 1+5 3+2").standings();
    let figures: Vec<_> = standings
        .iter()
        .map(|it| {
            (
                it.entrant + 1,
                [it.points, it.buchholz, it.buchholz_cut, it.sonneborn_berger].map(Points::as_f64),
            )
        })
        .collect();
    let expected = [
        (1, [2.5, 4.5, 3.5, 3.75]),
        (5, [2.0, 6.5, 4.5, 4.0]),
        (2, [1.5, 4.0, 3.5, 1.75]),
        (3, [1.0, 5.0, 4.0, 1.5]),
        (4, [0.5, 2.5, 2.0, 0.25]),
    ];
    assert_eq!(figures, expected);
}

#[test]
fn the_game_between_two_who_are_level_decides_and_otherwise_they_share_a_rank() {
    let ranks = |script| {
        with_results(RoundRobin, 4, script)
            .standings()
            .iter()
            .map(|it| (it.entrant + 1, it.rank))
            .collect::<Vec<_>>()
    };
    assert_eq!(ranks("1=4 2=3; 1=2 3=4; 1=3 2=4"), [(1, 1), (2, 1), (3, 1), (4, 1)]);
    let level = with_results(Swiss, 4, "2+1 3+4; 1+3 4+2").standings();
    assert!(level.iter().all(|it| it.rank == 1), "they have not all met");
    let standings = with_results(RoundRobin, 6, "2+1; 1+3 4+2; 3+5 4+6").standings();
    assert_eq!(
        standings.iter().map(|it| (it.entrant + 1, it.rank)).take(4).collect::<Vec<_>>(),
        [(4, 1), (2, 2), (1, 3), (3, 4)]
    );
}

#[test]
fn an_arena_avoids_a_repeat_and_lets_the_other_one_open() {
    let arena = with_results(Arena, 4, "1+2 3+4");
    let pairs = |free: &[usize], may_repeat| {
        pair_arena(&arena, free.into(), may_repeat)
            .iter()
            .map(|it| (it.first, it.second.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(pairs(&[0, 1, 2, 3], false), [(0, 2), (1, 3)]);
    assert_eq!((pairs(&[0, 1], false), pairs(&[0, 1], true)), (vec![], vec![(1, 0)]));
}

#[test]
fn a_trf_line_has_each_field_in_its_column() {
    let text = files::trf(&hall(with_results(Swiss, 3, "1+2 3; 3f1 2h; 2=3"))).unwrap();
    let line = text.lines().find(|it| it.starts_with("001    3")).unwrap();
    assert_eq!(
        [&line[14..16], &line[48..52], &line[80..84], &line[85..89], &line[91..]],
        ["p3", "1991", " 2.5", "   1", "0000 - U     1 w +     2 b ="]
    );
    assert!(text.contains("XXR 3\n") && text.contains("   2 w 1     3 b -  0000 - Z\n"), "{text}");
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let mut tournament = with_results(Swiss, 6, "1+2 3+4 5=6");
    for (entrant, name) in
        tournament.entrants.iter_mut().zip(["=1+1", "@SUM(A1)", "007", "a\",=b", "李;=c", "＋2"])
    {
        entrant.name = Name::new(name).unwrap();
    }
    let text = files::csv(&hall(tournament)).unwrap();
    let rows: Vec<_> =
        csv::Reader::from_reader(text.as_bytes()).records().map(Result::unwrap).collect();
    let names: BTreeSet<_> = rows.iter().flat_map(|row| [&row[1], &row[8]]).collect();
    assert_eq!(names, BTreeSet::from(["'=1+1", "'@SUM(A1)", "'007", "a\",=b", "李;=c", "'＋2"]));
}

#[test]
fn a_recurring_time_is_the_next_one() {
    // A Thursday, at 12:00.
    let now = Timestamp("2026-12-31T12:00:00Z".parse::<jiff::Timestamp>().unwrap().as_second());
    let next = |how_often, time| {
        Recurrence::parse(how_often, time).map(|it| it.next_after(now).format("%a %d %H:%M"))
    };
    let found = [
        next("hourly", "0:30"),
        next("daily", "12:00"),
        next("Monday", "19:00"),
        next("thursday", "12:01"),
    ]
    .map(Option::unwrap);
    assert_eq!(found, ["Thu 31 12:30", "Fri 01 12:00", "Mon 04 19:00", "Thu 31 12:01"]);
    assert_eq!((next("daily", "24:00"), next("often", "12:00")), (None, None));
}
