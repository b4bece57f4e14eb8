//! A crosstable as a file, for a pairing program or a spreadsheet.

use gomoku_rules::Seat;

use super::Encounter;
use crate::protocol::{HallView, PairingResult, Placing, Points, Timestamp};

fn in_round(encounters: &[Encounter], round: usize) -> Option<&Encounter> {
    encounters.binary_search_by_key(&round, |it| it.round).ok().map(|at| &encounters[at])
}

/// FIDE's Tournament Report File, in which the opener is `w`. `None` for an arena, which has no rounds.
pub fn trf(HallView { tournament, standings, .. }: &HallView) -> Option<String> {
    if tournament.is_arena() {
        return None;
    }
    let progress = &tournament.progress;
    let date = |code, at: Option<Timestamp>| {
        at.map(|at| format!("{code} {}\n", at.format("%Y/%m/%d"))).unwrap_or_default()
    };
    let mut text = format!(
        "012 {}\n{}{}062 {}\nXXR {}\nXXC white1\n",
        tournament.title_in_files(),
        date("042", progress.started),
        date("052", progress.ended),
        standings.len(),
        tournament.planned_rounds(),
    );
    let (encounters, mut by_seed) = (tournament.encounters(), standings.to_vec());
    by_seed.sort_by_key(|it| it.entrant);
    let number = |entrant| by_seed.partition_point(|it| it.entrant <= entrant);
    for Placing { entrant, points, rank, .. } in &by_seed {
        let (name, rating) = (
            tournament.entrants[*entrant].name.as_str(),
            tournament.entrants[*entrant].rating.clamp(0, 9999),
        );
        text += &format!(
            "001 {:>4}      {name:<33.33} {rating:>4}{:>32.1} {rank:>4}",
            number(*entrant),
            points.as_f64()
        );
        for round in 0..tournament.rounds.len() {
            let encounter = in_round(&encounters[*entrant], round);
            text += &match encounter.and_then(|it| Some((it.opponent?, it.seat))) {
                Some((opponent, seat)) => format!(
                    "  {:>4} {} ",
                    number(opponent),
                    if seat == Seat::First { 'w' } else { 'b' }
                ),
                None => "  0000 - ".into(),
            };
            text.push(encounter.map_or('Z', trf_result));
        }
        text.push('\n');
    }
    Some(text)
}

fn trf_result(encounter: &Encounter) -> char {
    match (encounter.result, encounter.points() == Points::ONE) {
        (None, _) => ' ',
        (Some(PairingResult::Won(_)), true) => '1',
        (Some(PairingResult::Won(_)), false) => '0',
        (Some(PairingResult::Drawn), _) => '=',
        (Some(PairingResult::Forfeit(_)), true) => '+',
        (Some(PairingResult::Forfeit(_)), false) => '-',
        (Some(PairingResult::Bye), _) => 'U',
        (Some(PairingResult::HalfBye), _) => 'H',
        (Some(PairingResult::Rest), _) => 'Z',
    }
}

/// A spreadsheet takes a cell for a formula, a number or a date unless it begins with a letter or an apostrophe.
fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) { name.into() } else { format!("'{name}") }
}

/// The standings, and for each round the opponent, who opened, and the points.
pub fn csv(HallView { tournament, standings, .. }: &HallView) -> anyhow::Result<String> {
    let rounds = 0..if tournament.is_arena() { 0 } else { tournament.rounds.len() };
    let (encounters, name) = (tournament.encounters(), |entrant: usize| {
        as_text(tournament.entrants[entrant].name.as_str())
    });
    // A spreadsheet may be set to split at a semicolon, which a name can hold.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    let headings = [
        "rank",
        "name",
        "rating",
        "points",
        "games",
        "buchholz",
        "buchholz_cut",
        "sonneborn_berger",
    ]
    .map(String::from);
    let of_round =
        |round| ["opponent", "seat", "points"].map(|it| format!("round_{}_{it}", round + 1));
    writer.write_record(headings.into_iter().chain(rounds.clone().flat_map(of_round)))?;
    for it in standings.iter() {
        let cells = [
            it.rank.to_string(),
            name(it.entrant),
            tournament.entrants[it.entrant].rating.to_string(),
            it.points.to_string(),
            it.games.to_string(),
            it.buchholz.to_string(),
            it.buchholz_cut.to_string(),
            it.sonneborn_berger.to_string(),
        ];
        let of_round = |round| {
            let Some(it) = in_round(&encounters[it.entrant], round) else {
                return Default::default();
            };
            let seat = match (it.opponent, it.result) {
                (None, _) => "bye",
                (_, Some(PairingResult::Forfeit(_))) => "forfeit",
                _ if it.seat == Seat::First => "first",
                _ => "second",
            };
            [
                it.opponent.map(name).unwrap_or_default(),
                seat.into(),
                it.result.map(|_| it.points().to_string()).unwrap_or_default(),
            ]
        };
        writer.write_record(cells.into_iter().chain(rounds.clone().flat_map(of_round)))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
