//! Tournaments, to and from their rows.

use std::sync::Arc;

use anyhow::{Context, ensure};
use rusqlite::{Connection, OptionalExtension, params};

use super::columns::{Json, Text};
use crate::protocol::{
    Entrant, Name, Pairing, PastTournament, PlayerId, Points, Timestamp, Tournament, TournamentId,
    TournamentTerms,
};

/// For this long after its end, a tournament is listed and its results can be corrected.
pub const CORRECTION_SECONDS: i64 = 24 * 60 * 60;
const ENDED_LOADED_AT_START: u32 = 100;
const ON_A_PROFILE: u32 = 5;

/// Writes only the rows in which it differs from `before`.
pub(super) fn save(
    db: &Connection,
    before: Option<&Tournament>,
    after: &Tournament,
) -> rusqlite::Result<()> {
    let Tournament { id, terms, organiser, entry_list, entrants, rounds, progress } = after;
    let (id, ended) = (id.0.as_str(), progress.ended.map(|it| it.0));
    if before
        .is_none_or(|it| (&it.terms, &it.entry_list, &it.progress) != (terms, entry_list, progress))
    {
        let values = params![
            id,
            organiser.as_ref().map(|it| it.0.0),
            ended,
            Json(terms),
            Json(entry_list),
            Json(progress)
        ];
        db.prepare_cached("REPLACE INTO tournaments VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?
            .execute(values)?;
    }
    db.prepare_cached("DELETE FROM entrants WHERE tournament = ?1 AND number >= ?2")?
        .execute(params![id, entrants.len() as u32])?;
    for (it, number) in entrants.iter().zip(0u32..).filter(|&(it, number)| {
        before.and_then(|old| old.entrants.get(number as usize)) != Some(it)
    }) {
        db.prepare_cached(
            "REPLACE INTO entrants VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL, NULL, NULL)",
        )?
        .execute(params![id, number, it.player.0, it.bot, it.rating, Json(&it.state)])?;
    }
    for (round, pairings) in rounds.iter().enumerate() {
        let old = before.and_then(|it| it.rounds.get(round));
        if old.is_some_and(|old| Arc::ptr_eq(old, pairings)) {
            continue;
        }
        for (board, pairing) in pairings
            .iter()
            .enumerate()
            .filter(|&(board, it)| old.and_then(|old| old.get(board)) != Some(it))
        {
            db.prepare_cached("REPLACE INTO pairings VALUES (?1, ?2, ?3, ?4)")?
                .execute(params![id, round as u32, board as u32, Json(pairing)])?;
        }
    }
    for it in ended.map(|_| after.standings()).unwrap_or_default() {
        // Only those who have played have it on their profiles.
        let ended = ended.filter(|_| it.games > 0);
        db.prepare_cached("UPDATE entrants SET ended = ?3, rank = ?4, points = ?5 WHERE tournament = ?1 AND number = ?2")?
            .execute(params![id, it.entrant as u32, ended, it.rank as u32, it.points.0])?;
    }
    Ok(())
}

pub(super) fn delete(db: &Connection, id: TournamentId) -> rusqlite::Result<()> {
    for rows in ["tournaments WHERE id", "entrants WHERE tournament", "pairings WHERE tournament"] {
        db.execute(&format!("DELETE FROM {rows} = ?1"), [id.0.as_str()])?;
    }
    Ok(())
}

fn name(found: Option<Text<Name>>) -> Name {
    found.map_or_else(Name::deleted, |Text(name)| name)
}

pub(super) fn one(db: &Connection, id: TournamentId) -> anyhow::Result<Option<Tournament>> {
    let key = [id.0.as_str()];
    let mut head = db.prepare_cached("SELECT organiser, name, terms, entry_list, progress FROM tournaments LEFT JOIN players ON players.id = organiser WHERE tournaments.id = ?1")?;
    let Some((organiser, organiser_name, Json(terms), Json(entry_list), Json(progress))) =
        head.query_row(key, |row| row.try_into()).optional()?
    else {
        return Ok(None);
    };
    let entrant = |row: &rusqlite::Row<'_>| {
        let (player, found, bot, rating, Json(state)) = row.try_into()?;
        Ok(Entrant { player: PlayerId(player), name: name(found), bot, rating, state })
    };
    let entrants: Vec<_> = db
        .prepare_cached("SELECT player, name, entrants.bot, rating, state FROM entrants LEFT JOIN players ON id = player WHERE tournament = ?1 ORDER BY number")?
        .query_map(key, entrant)?
        .collect::<Result<_, _>>()?;
    let pairings: Vec<(u32, Json<Pairing>)> = db
        .prepare_cached(
            "SELECT round, pairing FROM pairings WHERE tournament = ?1 ORDER BY round, board",
        )?
        .query_map(key, |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    ensure!(
        pairings.iter().flat_map(|it| it.1.0.seats()).all(|(_, it)| it < entrants.len()),
        "a pairing has no entrant"
    );
    let rounds = pairings
        .chunk_by(|one, other| one.0 == other.0)
        .map(|round| Arc::new(round.iter().map(|it| it.1.0).collect()))
        .collect();
    let organiser = Option::map(organiser, |player| (PlayerId(player), name(organiser_name)));
    Ok(Some(Tournament { id, terms, organiser, entry_list, entrants, rounds, progress }))
}

/// Those that have not ended, and the last few that have.
pub(super) fn current(db: &Connection) -> anyhow::Result<Vec<Tournament>> {
    let mut ids = db.prepare("SELECT id FROM tournaments WHERE ended IS NULL UNION ALL SELECT * FROM (SELECT id FROM tournaments WHERE ended NOT NULL ORDER BY ended DESC LIMIT ?1)")?;
    let load = |row: &rusqlite::Row<'_>| {
        let Text(code) = row.get(0)?;
        one(db, TournamentId(code))?.context("it has gone")
    };
    ids.query_and_then([ENDED_LOADED_AT_START], load)?
        .collect::<anyhow::Result<_>>()
        .context("a tournament")
}

/// Private ones are shown only on the player's `own` profile.
pub(super) fn of_player(
    db: &Connection,
    player: PlayerId,
    own: bool,
) -> rusqlite::Result<Vec<PastTournament>> {
    let mut latest = db.prepare_cached(
        "SELECT id, terms, tournaments.ended, rank, points, (SELECT count(*) FROM entrants AS field WHERE field.tournament = id)
         FROM entrants JOIN tournaments ON id = tournament
         WHERE player = ?1 AND entrants.ended NOT NULL AND (?2 OR length(id) = ?3) ORDER BY entrants.ended DESC LIMIT ?4",
    )?;
    let read = |row: &rusqlite::Row<'_>| {
        let (Text(id), Json(terms), ended, rank, points, players): (
            _,
            Json<TournamentTerms>,
            _,
            u32,
            _,
            u32,
        ) = row.try_into()?;
        Ok(PastTournament {
            id: TournamentId(id),
            terms,
            ended: Timestamp(ended),
            rank: rank as usize,
            players: players as usize,
            points: Points(points),
        })
    };
    latest
        .query_map(params![player.0, own, TournamentId::LENGTH as u32, ON_A_PROFILE], read)?
        .collect()
}
