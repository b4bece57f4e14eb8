//! The stored form of a game over days, or of a challenge to one. A new field needs `#[serde(default)]`.

use anyhow::Context;
use foldhash::HashMap;
use gomoku_rules::{Action, BySeat, Game, Move, Point, Seat, TimeControl, Variant};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::records::{self, Stored};
use crate::protocol::{
    ChatText, Code, ColorChoice, Notes, Offer, OfferKind, PairingId, PlayerId, Rating, Revision,
    RoomId, RoomName, Settings, Timestamp,
};

/// Seconds for which servers have run on this database, so that time without one does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunningTime(pub i64);

#[derive(Clone, Debug, PartialEq)]
pub struct CorrespondenceGame {
    pub id: RoomId,
    pub name: Option<RoomName>,
    pub settings: Settings,
    pub start: Vec<Move>,
    pub pairing: Option<PairingId>,
    pub host: Seat,
    pub seats: BySeat<Option<PlayerId>>,
    pub invited: Option<PlayerId>,
    pub rev: Revision,
    pub deadline: RunningTime,
    /// `None` for a challenge.
    pub play: Option<Play>,
    pub notes: BySeat<Notes>,
    pub chat: Vec<(PlayerId, Timestamp, ChatText)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub game: Game,
    pub answered: Vec<Revision>,
    pub under_way: bool,
    pub ratings: BySeat<Option<Rating>>,
    pub offer: Option<Offer>,
}

/// What is kept in memory of each one. It is small, since there may be very many.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub deadline: RunningTime,
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Challenge(Box<Terms>),
    /// `offer_to_mover` is `None` while there is no offer.
    Playing {
        mover: PlayerId,
        other: PlayerId,
        rev: u32,
        offer_to_mover: Option<bool>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub host: PlayerId,
    pub invited: Option<PlayerId>,
    pub settings: Settings,
    pub start: Vec<Move>,
}

impl Summary {
    /// Those who play it, or have made or been sent the challenge.
    pub fn players(&self) -> impl Iterator<Item = PlayerId> + use<> {
        let (one, other) = match self.stage {
            Stage::Challenge(ref terms) => (terms.host, terms.invited),
            Stage::Playing { mover, other, .. } => (mover, Some(other)),
        };
        [one].into_iter().chain(other)
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    name: Option<RoomName>,
    variant: Variant,
    clock: Option<TimeControl>,
    rated: bool,
    random_color: bool,
    start: Vec<Move>,
    #[serde(default)]
    pairing: Option<records::PairingId>,
    host: Seat,
    invited: Option<i64>,
    rev: u64,
    deadline: i64,
    seats: BySeat<SeatRecord>,
    /// Each with the revision that it answered. A challenge has none.
    steps: Option<Vec<(Action, u64)>>,
    under_way: bool,
    draw_offered_by: Option<Seat>,
    takeback_asked_by: Option<Seat>,
    chat: Vec<(i64, i64, ChatText)>,
}

#[derive(Serialize, Deserialize)]
struct SeatRecord {
    player: Option<i64>,
    rating: Option<(i32, bool)>,
    note: Option<ChatText>,
    conditional_moves: Vec<Vec<Point>>,
}

impl CorrespondenceGame {
    /// `None` if a seat that it needs is empty, or the game is over.
    pub fn summary(&self) -> Option<Summary> {
        let stage = match &self.play {
            None => {
                let (host, start) = (self.seats[self.host]?, self.start.clone());
                Stage::Challenge(Box::new(Terms {
                    host,
                    invited: self.invited,
                    settings: self.settings,
                    start,
                }))
            }
            Some(Play { game, offer, .. }) => {
                let (turn, rev) = (game.turn()?, self.rev.0 as u32);
                let offer_to_mover = offer.map(|offer| offer.by != turn);
                Stage::Playing {
                    mover: self.seats[turn]?,
                    other: self.seats[!turn]?,
                    rev,
                    offer_to_mover,
                }
            }
        };
        Some(Summary { deadline: self.deadline, stage })
    }

    pub fn encode(&self) -> serde_json::Result<String> {
        let play = self.play.as_ref();
        let offered = |kind| play?.offer.filter(|offer| offer.kind == kind).map(|offer| offer.by);
        let seat = |seat| SeatRecord {
            player: self.seats[seat].map(|it: PlayerId| it.0),
            rating: play.and_then(|it| it.ratings[seat]).map(|it| (it.value, it.provisional)),
            note: self.notes[seat].text.clone(),
            conditional_moves: self.notes[seat].lines.clone(),
        };
        serde_json::to_string(&Record {
            name: self.name.clone(),
            variant: self.settings.variant,
            clock: self.settings.clock,
            rated: self.settings.rated,
            random_color: self.settings.color == ColorChoice::Random,
            start: self.start.clone(),
            pairing: self.pairing.into_record(),
            host: self.host,
            invited: self.invited.map(|it| it.0),
            rev: self.rev.0,
            deadline: self.deadline.0,
            seats: BySeat::from_fn(seat),
            steps: play.map(|it| {
                it.game
                    .steps()
                    .iter()
                    .zip(&it.answered)
                    .map(|(step, rev)| (step.action, rev.0))
                    .collect()
            }),
            under_way: play.is_some_and(|it| it.under_way),
            draw_offered_by: offered(OfferKind::Draw),
            takeback_asked_by: offered(OfferKind::Takeback),
            chat: self
                .chat
                .iter()
                .map(|(player, at, text)| (player.0, at.0, text.clone()))
                .collect(),
        })
    }

    pub fn decode(id: RoomId, state: &str) -> anyhow::Result<CorrespondenceGame> {
        let record: Record = serde_json::from_str(state)?;
        let seats = &record.seats;
        let offer = |kind, by: Option<Seat>| by.map(|by| Offer { kind, by });
        let play = |steps: &Vec<(Action, u64)>| {
            anyhow::Ok(Play {
                game: Game::replay(record.variant, steps.iter().map(|&(action, _)| action))?,
                answered: steps.iter().map(|&(_, rev)| Revision(rev)).collect(),
                under_way: record.under_way,
                ratings: BySeat::from_fn(|seat| {
                    seats[seat].rating.map(|(value, provisional)| Rating { value, provisional })
                }),
                offer: offer(OfferKind::Draw, record.draw_offered_by)
                    .or(offer(OfferKind::Takeback, record.takeback_asked_by)),
            })
        };
        let color = match record.host {
            _ if record.random_color => ColorChoice::Random,
            Seat::First => ColorChoice::Black,
            Seat::Second => ColorChoice::White,
        };
        let Record { variant, clock, rated, .. } = record;
        Ok(CorrespondenceGame {
            id,
            settings: Settings {
                variant,
                clock,
                rated,
                color,
                private: id.0.is_secret(),
                ..Settings::default()
            },
            host: record.host,
            seats: BySeat::from_fn(|seat| seats[seat].player.map(PlayerId)),
            invited: record.invited.map(PlayerId),
            rev: Revision(record.rev),
            deadline: RunningTime(record.deadline),
            play: record.steps.as_ref().map(play).transpose()?,
            notes: BySeat::from_fn(|seat| Notes {
                text: seats[seat].note.clone(),
                lines: seats[seat].conditional_moves.clone(),
            }),
            chat: record
                .chat
                .into_iter()
                .map(|(player, at, text)| (PlayerId(player), Timestamp(at), text))
                .collect(),
            name: record.name,
            start: record.start,
            pairing: Stored::from_record(record.pairing),
        })
    }
}

pub(super) fn save(db: &Connection, game: &CorrespondenceGame) -> anyhow::Result<()> {
    let (mover, other, rev, offer_to) =
        match game.summary().context("a game that cannot go on")?.stage {
            Stage::Challenge(_) => Default::default(),
            Stage::Playing { mover, other, rev, offer_to_mover } => (
                Some(mover.0),
                Some(other.0),
                Some(rev),
                offer_to_mover.map(|it| if it { mover.0 } else { other.0 }),
            ),
        };
    let values =
        params![game.id.0.as_str(), game.deadline.0, mover, other, rev, offer_to, game.encode()?];
    db.prepare_cached("REPLACE INTO correspondence VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)")?
        .execute(values)?;
    Ok(())
}

pub(super) fn states(db: &Connection, ids: &[RoomId]) -> rusqlite::Result<Vec<(RoomId, String)>> {
    let mut statement = db.prepare_cached("SELECT state FROM correspondence WHERE id = ?1")?;
    let read = |&id: &RoomId| {
        statement.query_row([id.0.as_str()], |row| Ok((id, row.get(0)?))).optional().transpose()
    };
    ids.iter().filter_map(read).collect()
}

pub(super) fn summaries(db: &Connection) -> anyhow::Result<HashMap<RoomId, Summary>> {
    let count: u32 = db.query_row("SELECT count(*) FROM correspondence", [], |row| row.get(0))?;
    let mut all = HashMap::with_capacity_and_hasher(count as usize, Default::default());
    let id = |row: &rusqlite::Row<'_>| {
        Code::parse(row.get_ref(0)?.as_str()?).map(RoomId).context("a game over days has a bad id")
    };
    let mut games = db.prepare(
        "SELECT id, deadline, mover, other, rev, offer_to FROM correspondence WHERE mover NOT NULL",
    )?;
    let mut rows = games.query([])?;
    while let Some(row) = rows.next()? {
        let (mover, other, offer_to) =
            (row.get(2)?, PlayerId(row.get(3)?), row.get::<_, Option<i64>>(5)?);
        let stage = Stage::Playing {
            mover: PlayerId(mover),
            other,
            rev: row.get(4)?,
            offer_to_mover: offer_to.map(|it| it == mover),
        };
        all.insert(id(row)?, Summary { deadline: RunningTime(row.get(1)?), stage });
    }
    let mut challenges = db.prepare("SELECT id, state FROM correspondence WHERE mover IS NULL")?;
    let mut rows = challenges.query([])?;
    while let Some(row) = rows.next()? {
        let challenge = CorrespondenceGame::decode(id(row)?, row.get_ref(1)?.as_str()?)?;
        all.insert(challenge.id, challenge.summary().context("a challenge has no host")?);
    }
    Ok(all)
}
