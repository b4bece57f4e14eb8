//! A player's games, friends and inbox in words.

use std::time::Duration;

use gomoku_rules::{Point, Variant};

use super::{Locale, t};
use crate::protocol::{
    Friend, GameSummary, Holiday, InboxContent, InboxItem, Mail, Notes, Score, Timestamp, Turn,
};

impl Locale {
    /// For spans of minutes to days, in the two largest units.
    pub fn span(self, span: Duration) -> String {
        let minutes = span.as_secs().div_ceil(60);
        let (days, hours, minutes) = (minutes / (24 * 60), minutes / 60 % 24, minutes % 60);
        match (days, hours) {
            (0, 0) => t!(self, "span-minutes", minutes),
            (0, _) => t!(self, "span-hours", hours, minutes),
            _ => t!(self, "span-days", days, hours),
        }
    }

    pub fn time_until(self, date: Timestamp, now: Timestamp) -> String {
        self.span(Duration::from_secs((date.0 - now.0).max(0) as u64))
    }

    pub fn opponent_in(self, game: &GameSummary) -> String {
        let open = if game.room.is_secret() { "playing-by-code" } else { "playing-anyone" };
        game.opponent.as_ref().map_or_else(|| t!(self, open), |name| name.to_string())
    }

    pub fn turn(self, game: &GameSummary) -> String {
        t!(
            self,
            match game.turn {
                Turn::Mine if game.has_a_choice => "playing-mine-offer",
                Turn::Mine => "playing-mine",
                Turn::Theirs if game.has_a_choice => "playing-offer",
                Turn::Theirs => "playing-theirs",
                Turn::NotBegun => "playing-not-begun",
            }
        )
    }

    /// Whose turn it is, and for how long.
    pub fn game_state(self, game: &GameSummary, now: Timestamp) -> String {
        let left = game.deadline.map(|deadline| format!(" · {}", self.time_until(deadline, now)));
        self.turn(game) + &left.unwrap_or_default()
    }

    pub fn holiday(self, Holiday { until, days_left }: Holiday) -> String {
        match until {
            Some(until) => t!(self, "holiday-on", until = until.minute(), days_left),
            None => t!(self, "holiday-off", days_left),
        }
    }

    pub fn notes(self, notes: &Notes) -> Vec<String> {
        let line = |line: &Vec<Point>| {
            let moves: Vec<_> = line.iter().map(Point::to_string).collect();
            let (first, rest) = moves.split_first()?;
            Some(t!(self, "notes-line", first, rest = rest.join(" ")))
        };
        let text = notes.text.as_ref().map(|text| t!(self, "notes-text", text = text.as_str()));
        notes.lines.iter().filter_map(line).chain(text).collect()
    }

    pub fn score(self, Score { wins, draws, losses }: Score) -> String {
        let points = |whole| f64::from(whole) + f64::from(draws) / 2.0;
        format!("{}-{}", points(wins), points(losses))
    }

    pub fn whereabouts(self, friend: &Friend) -> String {
        friend.activity.map_or_else(|| t!(self, "friend-offline"), |it| self.activity(it))
    }

    pub fn friend(self, friend: &Friend) -> String {
        let room = friend.room.map(|code| format!(" ({code})")).unwrap_or_default();
        let key = if friend.mutual { "friend-line" } else { "friend-line-one-way" };
        t!(
            self,
            key,
            name = friend.name.as_str(),
            state = self.whereabouts(friend) + &room,
            score = self.score(friend.score)
        )
    }

    pub fn inbox_item(self, item: &InboxItem) -> String {
        let name =
            item.other.as_ref().map_or_else(|| t!(self, "inbox-nobody"), |name| name.to_string());
        let mail = match &item.content {
            InboxContent::Challenge(challenge) => {
                return format!(
                    "{} ({})",
                    self.challenge("challenge-body", challenge),
                    challenge.room
                );
            }
            InboxContent::Mail(mail) => mail,
        };
        match mail {
            Mail::Message(text) => t!(self, "inbox-message", name, text = text.as_str()),
            Mail::Follow => t!(self, "inbox-follow", name),
            Mail::Accepted(room) => t!(self, "inbox-accepted", name, room = room.as_str()),
            Mail::Paired(room) => t!(self, "inbox-paired", name, room = room.as_str()),
            &Mail::Placed { tournament, rank, players } => {
                t!(self, "inbox-placed", rank, players, code = tournament.as_str())
            }
            Mail::Declined => t!(self, "inbox-declined", name),
            Mail::Lapsed(_) if item.other.is_none() => t!(self, "notice-challenge_lapsed"),
            Mail::Lapsed(_) => t!(self, "inbox-lapsed", name),
            Mail::Result { game, won, reason } => {
                let key =
                    won.map_or("inbox-drew", |won| if won { "inbox-won" } else { "inbox-lost" });
                t!(
                    self,
                    key,
                    name,
                    game = game.as_str(),
                    reason = self.reason(*reason, Variant::default())
                )
            }
        }
    }
}
