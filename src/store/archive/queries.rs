//! Answers each [`Query`].

use std::{cmp::Reverse, sync::Arc};

use gomoku_rules::record::Record;
use rusqlite::Connection;

use super::{games, players};
use crate::{
    protocol::{
        AccountData, Friend, Holiday, InboxItem, LinkedKey, Name, PlayerId, Query, QueryResult,
        Refusal, RoomId, Stats, Timestamp,
    },
    store::{
        correspondence::{self, CorrespondenceGame},
        explorer,
        inbox::{self, Reading},
        scores, studies,
    },
};

/// What only the lobby knows. It fills in the lists that the query needs.
#[derive(Debug)]
pub struct Known {
    pub caller: PlayerId,
    pub online: usize,
    pub now: Timestamp,
    /// Without their scores.
    pub friends: Vec<Friend>,
    pub ignored: Vec<(PlayerId, Name)>,
    pub keys: Vec<LinkedKey>,
    pub challenges: Vec<InboxItem>,
    pub reading: Option<Reading>,
    pub games: Vec<RoomId>,
    pub friends_only: bool,
    pub holiday: Holiday,
    /// Of the study that is explored.
    pub chapters: Vec<Arc<Record>>,
}

impl Known {
    pub fn new(caller: PlayerId, online: usize, now: Timestamp) -> Known {
        let (friends, ignored, keys, challenges, reading, games, friends_only, holiday) =
            Default::default();
        Known {
            caller,
            online,
            now,
            friends,
            ignored,
            keys,
            challenges,
            reading,
            games,
            friends_only,
            holiday,
            chapters: Vec::new(),
        }
    }
}

/// The outer error is the database's, and the inner the caller's.
pub fn answer(
    db: &Connection,
    query: Query,
    known: &Known,
) -> anyhow::Result<Result<QueryResult, Refusal>> {
    let caller = known.caller;
    Ok(match query {
        Query::Games { of, from } => games::page(db, of, from, Some(caller))?
            .map(QueryResult::Games)
            .ok_or(Refusal::NoSuchPlayer),
        Query::Game(id) => games::one(db, id)?
            .map(|game| QueryResult::Game(Box::new(game)))
            .ok_or(Refusal::NoSuchGame),
        Query::Leaderboard { pool, bots, page } => {
            Ok(QueryResult::Leaderboard(players::standings(db, pool, bots, page)?))
        }
        Query::Stats => Ok(QueryResult::Stats(stats(db, known.online, known.now)?)),
        Query::MissedWins => Ok(QueryResult::MissedWins(games::missed_wins(db, Some(caller))?)),
        Query::Profile(None) => players::profile(db, Some(caller), caller)?
            .map(QueryResult::Profile)
            .ok_or(Refusal::NeedsKey),
        Query::Profile(Some(name)) => players::profile(db, players::named(db, &name)?, caller)?
            .map(QueryResult::Profile)
            .ok_or(Refusal::NoSuchPlayer),
        Query::Friends => {
            let scored = |it: &Friend| {
                Ok(Friend {
                    score: scores::between(db, caller, it.id)?.unwrap_or_default(),
                    ..it.clone()
                })
            };
            Ok(QueryResult::Friends(
                known.friends.iter().map(scored).collect::<rusqlite::Result<_>>()?,
            ))
        }
        Query::Inbox => {
            let hidden: Vec<_> = known.ignored.iter().map(|&(id, _)| id).collect();
            let mut items = inbox::received(db, caller, known.reading, &hidden)?;
            items.extend(known.challenges.iter().cloned());
            items.sort_by_key(|item| Reverse(item.at));
            Ok(QueryResult::Inbox(items))
        }
        Query::Studies => Ok(QueryResult::Studies(studies::listed_for(db, caller)?)),
        Query::Explore(asked) => Ok(QueryResult::Explored(Box::new(explorer::explore(
            db,
            *asked,
            caller,
            &known.chapters,
        )?))),
        Query::Account => account(db, known)?
            .map(|it| QueryResult::Account(Box::new(it)))
            .ok_or(Refusal::NeedsKey),
    })
}

fn account(db: &Connection, known: &Known) -> anyhow::Result<Option<AccountData>> {
    let Some(profile) = players::profile(db, Some(known.caller), known.caller)? else {
        return Ok(None);
    };
    let mut games = Vec::new();
    for (id, state) in correspondence::states(db, &known.games)? {
        let game = CorrespondenceGame::decode(id, &state)?;
        let moves = game.play.iter().flat_map(|play| play.game.moves()).collect();
        games.extend(
            game.seats
                .find(|&it| it == Some(known.caller))
                .map(|seat| (id.0, moves, game.notes[seat].clone())),
        );
    }
    Ok(Some(AccountData {
        profile,
        keys: known.keys.clone(),
        friends_only: known.friends_only,
        holiday: known.holiday,
        following: known.friends.iter().map(|it| it.name.clone()).collect(),
        ignored: known.ignored.iter().map(|(_, name)| name.clone()).collect(),
        inbox: inbox::received(db, known.caller, None, &[])?,
        sent: inbox::sent(db, known.caller)?,
        games,
        studies: studies::owned_by(db, known.caller)?,
    }))
}

/// Games are numbered from 1 as they end, and none is ever deleted. So a binary search finds the
/// first of today, and no rows need be counted.
pub fn stats(db: &Connection, online: usize, now: Timestamp) -> rusqlite::Result<Stats> {
    let all: i64 =
        db.query_row("SELECT coalesce(max(serial), 0) FROM games", [], |row| row.get(0))?;
    let mut ended =
        db.prepare_cached("SELECT ended FROM games WHERE serial >= ?1 ORDER BY serial")?;
    // The number of games before today is in this range.
    let (mut low, mut high) = (0, all);
    while low < high {
        let middle = high - (high - low) / 2;
        let is_older = Timestamp(ended.query_row([middle], |row| row.get(0))?).day() < now.day();
        if is_older { low = middle } else { high = middle - 1 }
    }
    Ok(Stats { online, games_today: (all - low) as u64, games_total: all as u64 })
}
