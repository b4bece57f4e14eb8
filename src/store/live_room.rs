//! The stored form of a game in progress. It is a format of its own, so that the lobby's types can
//! change without it; a new field needs `#[serde(default)]`.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use gomoku_rules::{Action, BySeat, Clock, Game, Seat, TimeControl, Variant};
use serde::{Deserialize, Serialize};

use super::{
    games,
    model::SavedRoom,
    records::{self, Stored},
};
use crate::protocol::{
    Code, GameId, GameView, Moment, Name, Occupant, Participant, Rating, Revision, RoomId,
    RoomName, RoomView, Settings, Timing,
};

#[derive(Serialize, Deserialize)]
struct Record {
    id: Code,
    name: Option<RoomName>,
    secret: Option<Code>,
    open_to_watchers: bool,
    host: Seat,
    rev: u64,
    game: Code,
    variant: Variant,
    clock: Option<TimeControl>,
    rated: bool,
    under_way: bool,
    assisted: bool,
    /// How many of the steps were given, and not played.
    #[serde(default)]
    start: usize,
    #[serde(default)]
    pairing: Option<records::PairingId>,
    seats: BySeat<SeatRecord>,
    /// Each with the revision that it answered.
    steps: Vec<(Action, u64)>,
}

#[derive(Serialize, Deserialize)]
struct SeatRecord {
    player: Option<i64>,
    level: Option<u8>,
    name: Name,
    bot: bool,
    rating: Option<(i32, bool)>,
    resume_code: Option<Code>,
    half_points: u32,
    milliseconds_left: u64,
}

pub fn encode(
    SavedRoom { view, secret, answered, resume_codes }: &SavedRoom,
) -> anyhow::Result<String> {
    let game = view.game.as_ref().context("a room with no game")?;
    let seat = |seat| {
        let Participant { who, name, bot, rating } = &game.players[seat];
        let (player, level) = games::who_columns(*who);
        SeatRecord {
            player,
            level,
            name: name.clone(),
            bot: *bot,
            rating: rating.map(|rating| (rating.value, rating.provisional)),
            resume_code: resume_codes[seat],
            half_points: view.score[seat],
            milliseconds_left: game
                .timing
                .clock
                .map_or(0, |clock| clock.remaining(seat).as_millis() as u64),
        }
    };
    Ok(serde_json::to_string(&Record {
        id: view.id.0,
        name: view.name.clone(),
        secret: *secret,
        open_to_watchers: view.open_to_watchers,
        host: view.host,
        rev: view.rev.0,
        game: game.id.0,
        variant: view.settings.variant,
        clock: view.settings.clock,
        rated: view.settings.rated,
        under_way: game.timing.under_way,
        assisted: game.assisted,
        start: view.start.len(),
        pairing: view.pairing.into_record(),
        seats: BySeat::from_fn(seat),
        steps: game
            .game
            .steps()
            .iter()
            .zip(answered)
            .map(|(step, rev)| (step.action, rev.0))
            .collect(),
    })?)
}

pub fn decode(text: &str) -> anyhow::Result<SavedRoom> {
    let record: Record = serde_json::from_str(text)?;
    let seats = &record.seats;
    let participant = |seat: &SeatRecord| {
        let rating = seat.rating.map(|(value, provisional)| Rating { value, provisional });
        anyhow::Ok(Participant {
            who: games::who(seat.player, seat.level)?,
            name: seat.name.clone(),
            bot: seat.bot,
            rating,
        })
    };
    let players = BySeat { first: participant(&seats.first)?, second: participant(&seats.second)? };
    let settings = Settings {
        variant: record.variant,
        clock: record.clock,
        private: record.secret.is_some(),
        rated: record.rated,
        opponent: games::opponent(&players),
        ..Settings::default()
    };
    let time_left = BySeat::from_fn(|seat| Duration::from_millis(seats[seat].milliseconds_left));
    let clock = record.clock.map(|control| Clock::resume(control, time_left));
    let timing = Timing {
        clock,
        since: Moment::default(),
        under_way: record.under_way,
        first_turn_by: None,
        stopped: true,
    };
    let game = Game::replay(record.variant, record.steps.iter().map(|&(action, _)| action))?;
    let view = RoomView {
        start: game.moves().take(record.start).collect(),
        pairing: Stored::from_record(record.pairing),
        rev: Revision(record.rev),
        seats: BySeat::from_fn(|seat| {
            Some(Occupant { participant: players[seat].clone(), away_until: None })
        }),
        open_to_watchers: record.open_to_watchers,
        score: BySeat::from_fn(|seat| seats[seat].half_points),
        game: Some(GameView {
            assisted: record.assisted,
            ..GameView::new(GameId(record.game), game, players, timing)
        }),
        ..RoomView::empty(RoomId(record.id), record.name, settings, record.host)
    };
    Ok(SavedRoom {
        view: Arc::new(view),
        secret: record.secret,
        answered: record.steps.iter().map(|&(_, rev)| Revision(rev)).collect(),
        resume_codes: BySeat::from_fn(|seat| seats[seat].resume_code),
    })
}
