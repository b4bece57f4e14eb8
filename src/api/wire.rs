//! The JSON that goes out. Fields may be added; none may change or go.

use gomoku_rules::{Color, Game, Outcome, Phase, Point, Seat, Zone};
use serde_json::{Value, json};

use crate::protocol::{
    Challenge, Code, GameView, LinkedKey, LobbyView, Moment, Participant, PlayerId, PlayerView,
    Rating, RoomView, Settings, Timestamp,
};

/// One object with the fields of all.
pub fn merge(parts: impl IntoIterator<Item = Value>) -> Value {
    let fields = parts.into_iter().flat_map(|part| {
        if let Value::Object(fields) = part { fields } else { Default::default() }
    });
    Value::Object(fields.collect())
}

pub fn by_color(value: impl Fn(Color) -> Value) -> Value {
    json!({ "black": value(Color::Black), "white": value(Color::White) })
}

pub fn time(at: Timestamp) -> String {
    at.format("%Y-%m-%dT%H:%M:%SZ")
}

pub fn milliseconds_until(deadline: Moment, now: Moment) -> u64 {
    deadline.since(now).as_millis() as u64
}

pub fn rating(rating: Rating) -> Value {
    json!({ "rating": rating.value, "provisional": rating.provisional })
}

fn result(outcome: Option<Outcome>) -> Value {
    outcome.map(|outcome| json!({ "winner": outcome.winner, "reason": outcome.reason })).into()
}

pub fn participant(participant: &Participant, change: Option<i32>) -> Value {
    json!({
        "name": participant.name,
        "bot": participant.bot,
        "computer": participant.person().is_none(),
        "rating": participant.rating.map(|rating| rating.value),
        "provisional": participant.rating.map(|rating| rating.provisional),
        "rating_change": change,
    })
}

pub fn settings(Settings { variant, clock, private, rated, .. }: &Settings) -> Value {
    let size = variant.size();
    json!({
        "rule": variant.rule(),
        "opening": variant.opening(),
        "size": if size.width() == size.height() { json!(size.width()) } else { json!(size) },
        "width": size.width(),
        "height": size.height(),
        "win_length": variant.win_length(),
        "strict": variant.is_strict(),
        "clock": clock.map_or("none".to_owned(), |clock| clock.to_string()),
        "private": private,
        "rated": rated,
    })
}

pub fn keys(keys: &[LinkedKey]) -> Value {
    keys.iter().map(|key| json!({ "key": key.id.to_string(), "added": time(key.added) })).collect()
}

pub fn identity(me: &PlayerView) -> Value {
    json!({ "name": me.name, "guest": me.is_guest(), "bot": me.bot, "keys": keys(&me.keys) })
}

pub fn challenge(challenge: &Challenge) -> Value {
    merge([
        json!({ "room": challenge.room.0, "from": challenge.from, "bot": challenge.from_bot, "start": challenge.start }),
        settings(&challenge.settings),
    ])
}

fn seat_of(room: &RoomView, color: Color) -> Seat {
    let opening_seat = if color == Color::Black { Seat::First } else { Seat::Second };
    room.game.as_ref().map_or(opening_seat, |game| game.game.seat_of(color))
}

/// Who played the game that is shown, even if they have left since.
fn player_of(room: &RoomView, color: Color) -> Option<&Participant> {
    room.game.as_ref().map(|game| game.player(color)).or(room.participant(seat_of(room, color)))
}

/// What the room list and the room's own state have in common.
fn room_summary(room: &RoomView, code: Code) -> Value {
    let summary = json!({
        "room": code,
        "name": room.name,
        "game": room.game.as_ref().map(|game| game.id.0),
        "status": <&str>::from(room.status()),
        "start": room.start,
        "tournament": room.pairing.map(|it| it.tournament.0),
        "round": room.pairing.map(|it| it.round + 1),
        "open": room.is_open(),
        "exhibition": room.is_exhibition(),
        "assisted": room.game.as_ref().is_some_and(|game| game.assisted),
        "watchers": room.watcher_count,
    });
    merge([
        summary,
        by_color(|color| json!(player_of(room, color).map(|player| &player.name))),
        settings(&room.settings),
    ])
}

/// The lists are made into text item by item, since a tree of values takes thirty times the space.
fn list(items: impl Iterator<Item = Value>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

pub fn rooms(lobby: &LobbyView) -> String {
    let listed = lobby.rooms.iter().map(|room| {
        let moves = room.game.as_ref().map_or(0, |game| game.game.moves().count());
        merge([room_summary(room, room.id.0), json!({ "move_count": moves })])
    });
    format!(r#"{{"rooms":[{}]}}"#, list(listed))
}

pub fn players(lobby: &LobbyView) -> String {
    let listed = lobby.players.iter().map(|player| {
        json!({ "name": player.name, "guest": player.guest, "bot": player.bot, "activity": <&str>::from(player.activity) })
    });
    format!(r#"{{"players":[{}],"online":{}}}"#, list(listed), lobby.online)
}

pub fn history(game: Option<&Game>) -> Value {
    let games = || game.into_iter();
    json!({
        "moves": games().flat_map(Game::moves).collect::<Vec<_>>(),
        "steps": games().flat_map(Game::steps).map(|step| step.action).collect::<Vec<_>>(),
        "result": result(game.and_then(Game::outcome)),
    })
}

/// What the player whose turn it is needs to know. All null or empty unless a game is running.
fn turn(view: Option<&GameView>, now: Moment) -> Value {
    let game = view.map(|view| &view.game);
    let phase = game.map(|game| match game.phase() {
        Phase::Place => "place",
        Phase::Choose => "choose",
        Phase::ChooseOrAddTwo => "choose_or_add_two",
        Phase::ChooseOrOffer => "choose_or_offer",
        Phase::Count => "count",
        Phase::Offer => "offer",
        Phase::Pick => "pick",
        _ => "play",
    });
    let restricted =
        game.filter(|game| game.zone() != Zone::Anywhere || game.phase() == Phase::Pick);
    let allowed = restricted.map(|game| {
        game.variant()
            .size()
            .points()
            .filter(|&point| game.check(point).is_ok())
            .collect::<Vec<_>>()
    });
    let marked = game
        .map(Game::position)
        .filter(|position| !position.variant().is_strict() && position.to_move() == Color::Black);
    json!({
        "turn": view.and_then(|view| Some(&view.players[view.turn()?].name)),
        "to_move": game.map(|game| game.position().to_move()),
        "phase": phase,
        "allowed": allowed,
        "fifth_moves": game.and_then(Game::fifth_moves),
        "forbidden": marked.into_iter().flat_map(|position| position.forbidden()).collect::<Vec<Point>>(),
        "abort_in_ms": view.and_then(|view| view.timing.first_turn_by).map(|deadline| milliseconds_until(deadline, now)),
        "claimant": view.and_then(|view| Some(&view.players[view.claimant?].name)),
    })
}

pub fn room(room: &RoomView, code: Code, viewer: PlayerId, now: Moment) -> Value {
    let game = room.game.as_ref();
    let color_at = |seat| Color::ALL.into_iter().find(|&color| seat_of(room, color) == seat);
    let player = |color| {
        let (seat, player) = (seat_of(room, color), player_of(room, color)?);
        let seat_state = json!({
            "seated": room.seats[seat].is_some(),
            "away_ms": room.away_until(seat).map(|deadline| milliseconds_until(deadline, now)),
            "score": f64::from(room.score[seat]) / 2.0,
        });
        Some(merge([
            participant(player, game.and_then(|game| Some(game.rating_changes?[seat]))),
            seat_state,
        ]))
    };
    let clocks = game.filter(|game| game.timing.clock.is_some()).map(|game| {
        let left = |color| game.time_left(game.game.seat_of(color), now).map(|left| left.as_millis() as u64);
        json!({ "black_ms": left(Color::Black), "white_ms": left(Color::White), "running": game.on_clock().and_then(color_at) })
    });
    let offers = room.offer.iter().map(|offer| json!({ "kind": <&str>::from(offer.kind), "by": room.participant(offer.by).map(|by| &by.name) }));
    let state = json!({
        "rev": room.rev.0,
        "you": room.seat_of(viewer).and_then(color_at),
        "players": by_color(|color| player(color).into()),
        "clocks": clocks,
        "offers": offers.collect::<Vec<_>>(),
    });
    merge([
        room_summary(room, code),
        state,
        history(game.map(|game| &game.game)),
        turn(game.filter(|_| room.is_live()), now),
    ])
}
