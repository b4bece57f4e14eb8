//! The protocol's values in words.

use gomoku_rules::{ByColor, Color, Illegal, Outcome, Reason};

use super::{Words, t};
use crate::protocol::{Activity, Name, News, Notice, Participant, Refusal, RoomView, Who};

impl Words {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let key = format!("refusal-{}", refusal.code());
        match refusal {
            Refusal::BadName => t!(self, &key, limit = Name::MAX_COLUMNS),
            Refusal::TooLong { limit } => t!(self, &key, limit = *limit),
            Refusal::Illegal(Illegal::OffBoard(point) | Illegal::Occupied(point)) => {
                t!(self, &key, point = point.to_string())
            }
            _ => t!(self, &key),
        }
    }

    pub fn notice(self, notice: Notice) -> String {
        t!(self, &format!("notice-{}", <&str>::from(notice)))
    }

    pub fn activity(self, activity: Activity) -> String {
        t!(self, &format!("activity-{}", <&str>::from(activity)))
    }

    pub fn color(self, color: Color) -> String {
        match color {
            Color::Black => t!(self, "color-black"),
            Color::White => t!(self, "color-white"),
        }
    }

    pub fn participant(self, participant: &Participant) -> String {
        match participant.who {
            Who::Person(_) => participant.name.to_string(),
            Who::Computer(level) => t!(self, "computer-name", level = level.number()),
        }
    }

    pub fn room_name(self, room: &RoomView) -> String {
        match (&room.name, room.participant(room.host)) {
            (Some(name), _) => name.to_string(),
            (None, Some(host)) => t!(self, "room-of", host = host.name.as_str()),
            (None, None) => room.id.to_string(),
        }
    }

    pub fn reason(self, reason: Reason) -> String {
        match reason {
            Reason::Five => t!(self, "reason-five"),
            Reason::FullBoard => t!(self, "reason-full_board"),
            Reason::Resignation => t!(self, "reason-resignation"),
            _ => t!(self, "reason-abandoned"),
        }
    }

    pub fn news(self, news: &News) -> String {
        match news {
            News::Joined(name) => t!(self, "news-joined", name = name.as_str()),
            News::Left(name) => t!(self, "news-left", name = name.as_str()),
            News::Dropped(name) => t!(self, "news-dropped", name = name.as_str()),
            News::Returned(name) => t!(self, "news-returned", name = name.as_str()),
            News::NewHost(name) => t!(self, "news-host", name = name.as_str()),
            News::Result { players, outcome } => self.past_result(players, *outcome),
        }
    }

    fn past_result(self, players: &ByColor<Participant>, outcome: Outcome) -> String {
        let first = outcome.winner.unwrap_or(Color::Black);
        let (one, other) = (self.participant(&players[first]), self.participant(&players[!first]));
        let key = if outcome.winner.is_some() { "news-won" } else { "news-drew" };
        t!(self, key, one = one, other = other, reason = self.reason(outcome.reason))
    }
}
