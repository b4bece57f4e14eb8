//! A player's games, friends, inbox and account in JSON.

use serde_json::{Value, json};

use super::wire::{self, merge, time};
use crate::protocol::{
    AccountData, Friend, GameSummary, Holiday, InboxContent, InboxItem, Mail, Notes, Score,
    StudySummary, Turn,
};

pub fn studies(all: &[StudySummary]) -> Value {
    all.iter().map(|it| json!({ "study": it.id.0, "name": it.title, "owner": it.owner.1, "access": it.access, "updated": time(it.updated) })).collect()
}

pub fn playing(all: &[GameSummary]) -> Value {
    let listed = |begun: bool| {
        let game = |it: &GameSummary| json!({ "room": it.room, "opponent": it.opponent, "your_turn": it.turn == Turn::Mine, "deadline": it.deadline.map(time), "over_days": it.correspondence, "offer": it.has_a_choice });
        all.iter().filter(|it| (it.turn != Turn::NotBegun) == begun).map(game).collect::<Vec<_>>()
    };
    json!({ "games": listed(true), "challenges": listed(false) })
}

pub fn notes(notes: &Notes) -> Value {
    json!({ "note": notes.text, "conditional": notes.lines })
}

pub fn holiday(holiday: Holiday) -> Value {
    json!({ "until": holiday.until.map(time), "days_left": holiday.days_left })
}

pub fn score(Score { wins, draws, losses }: Score) -> Value {
    json!({ "wins": wins, "draws": draws, "losses": losses })
}

pub fn friends(friends: &[Friend]) -> Value {
    let friend = |it: &Friend| {
        let activity = it.activity.map(<&str>::from);
        json!({ "name": it.name, "online": activity.is_some(), "mutual": it.mutual, "activity": activity, "room": it.room, "score": score(it.score) })
    };
    json!({ "friends": friends.iter().map(friend).collect::<Vec<_>>() })
}

/// `other` is the field for the other player's name.
fn items(items: &[InboxItem], other: &str) -> Vec<Value> {
    let item = |it: &InboxItem| {
        let (kind, details) = match &it.content {
            InboxContent::Challenge(challenge) => ("challenge", wire::challenge(challenge)),
            InboxContent::Mail(mail) => (
                mail.into(),
                match mail {
                    Mail::Message(text) => json!({ "text": text }),
                    Mail::Follow | Mail::Declined => json!({}),
                    Mail::Accepted(room) | Mail::Lapsed(room) | Mail::Paired(room) => {
                        json!({ "room": room })
                    }
                    Mail::Placed { tournament, rank, players } => {
                        json!({ "tournament": tournament, "rank": rank, "players": players })
                    }

                    Mail::Result { game, won, reason } => {
                        json!({ "game": game, "won": won, "reason": reason })
                    }
                },
            ),
        };
        merge([
            json!({ "kind": kind, other: it.other, "at": time(it.at), "unread": it.unread }),
            details,
        ])
    };
    items.iter().map(item).collect()
}

pub fn inbox(received: &[InboxItem]) -> Value {
    json!({ "items": items(received, "from") })
}

/// Without the profile.
pub fn account(data: &AccountData) -> Value {
    let game = |(room, moves, own): &(_, _, _)| {
        merge([json!({ "room": room, "moves": moves }), notes(own)])
    };
    json!({
        "keys": wire::keys(&data.keys),
        "following": data.following,
        "studies": studies(&data.studies),
        "friends_only": data.friends_only,
        "holiday": holiday(data.holiday),
        "ignored": data.ignored,
        "inbox": items(&data.inbox, "from"),
        "sent": items(&data.sent, "to"),
        "playing": data.games.iter().map(game).collect::<Vec<_>>(),
    })
}
