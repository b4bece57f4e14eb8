//! The protocol's values in words.

use gomoku_rules::{
    ByColor, Color, Foul, Game, Illegal, Opening, Outcome, Reason, Rule, Size, TimeControl, Variant,
};

use super::{Locale, t};
use crate::protocol::{
    Activity, Challenge, GameView, Name, Notice, Participant, Pause, Profile, Rating,
    RatingHistory, RatingPool, Refusal, RoomView, Settings, SystemMessage, Who,
};

impl Locale {
    pub fn refusal(self, refusal: &Refusal) -> String {
        let key = format!("refusal-{}", refusal.code());
        match refusal {
            Refusal::BadName => t!(self, &key, limit = Name::MAX_COLUMNS),
            Refusal::TooLong { limit } => t!(self, &key, limit = *limit),
            Refusal::Illegal(Illegal::Forbidden(point, foul)) => {
                t!(self, &key, point = point.to_string(), foul = self.foul(*foul))
            }
            Refusal::Illegal(Illegal::WrongCount(least, most)) => {
                t!(
                    self,
                    "refusal-wrong_count",
                    range =
                        if least == most { most.to_string() } else { format!("{least}-{most}") }
                )
            }
            Refusal::Illegal(Illegal::SymmetricOffers(one, other)) => {
                t!(self, &key, one = one.to_string(), other = other.to_string())
            }
            Refusal::Illegal(
                Illegal::OffBoard(point)
                | Illegal::Occupied(point)
                | Illegal::OutsideZone(point)
                | Illegal::NotOffered(point),
            ) => {
                t!(self, &key, point = point.to_string())
            }
            _ => t!(self, &key),
        }
    }

    pub fn pause(self, why: Option<Pause>) -> String {
        why.map_or_else(|| t!(self, "unpaused"), |why| t!(self, "paused", why = <&str>::from(why)))
    }

    pub fn notice(self, notice: &Notice) -> String {
        let sentence = t!(self, &format!("notice-{}", <&str>::from(notice)));
        match notice {
            Notice::ChallengeDeclined(reason) => self.because(sentence, reason),
            _ => sentence,
        }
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

    pub fn player_name(self, name: &Name, bot: bool) -> String {
        if bot { t!(self, "bot-name", name = name.as_str()) } else { name.to_string() }
    }

    pub fn participant(self, participant: &Participant) -> String {
        match participant.who {
            Who::Person(_) => self.player_name(&participant.name, participant.bot),
            Who::Computer(level) => t!(self, "computer-name", level = level.number()),
        }
    }

    pub fn room_name(self, room: &RoomView) -> String {
        match (&room.name, room.participant(room.host)) {
            _ if room.is_exhibition() => t!(self, "exhibition"),
            (Some(name), _) => name.to_string(),
            _ if room.pairing.is_some() => t!(self, "tournament"),
            (None, Some(host)) => t!(
                self,
                if room.settings.between_people() { "room-of" } else { "practice-of" },
                host = host.name.as_str()
            ),
            (None, None) => room.id.to_string(),
        }
    }

    pub fn reason(self, reason: Reason, variant: Variant) -> String {
        match reason {
            Reason::Five => t!(self, "reason-five", length = variant.win_length()),
            Reason::FullBoard => t!(self, "reason-full_board"),
            Reason::Foul => t!(self, "reason-foul"),
            Reason::Passes => t!(self, "reason-passes"),
            Reason::Agreement => t!(self, "reason-agreement"),
            Reason::Timeout => t!(self, "reason-timeout"),
            Reason::Resignation => t!(self, "reason-resignation"),
            _ => t!(self, "reason-abandoned"),
        }
    }

    pub fn result(self, game: &Game, outcome: Outcome, name: impl Fn(Color) -> String) -> String {
        let reason = match game.position().losing_foul() {
            Some(foul) => t!(self, "status-foul", foul = self.foul(foul)),
            None => self.reason(outcome.reason, game.variant()),
        };
        match outcome.winner {
            Some(color) => t!(self, "status-wins", name = name(color), reason),
            None => t!(self, "status-draw", reason),
        }
    }

    /// For a game that is over or aborted.
    pub fn ending(self, view: &GameView) -> String {
        match view.game.outcome() {
            Some(outcome) => {
                self.result(&view.game, outcome, |it| self.participant(view.player(it)))
            }
            None if let Some(seat) = view.no_show => {
                t!(self, "status-no-show", name = self.participant(&view.players[seat]))
            }
            None => t!(self, "status-aborted"),
        }
    }

    pub fn challenge(self, key: &str, challenge: &Challenge) -> String {
        let name = self.player_name(&challenge.from, challenge.from_bot);
        let start = (!challenge.start.is_empty())
            .then(|| format!(" · {}", t!(self, "from-position", count = challenge.start.len())));
        t!(
            self,
            key,
            name,
            settings = self.settings(&challenge.settings) + &start.unwrap_or_default()
        )
    }

    pub fn rating(self, rating: Rating, change: Option<i32>) -> String {
        change.map_or_else(|| rating.to_string(), |change| format!("{rating} {change:+}"))
    }

    pub fn record_summary(self, profile: &Profile) -> Vec<String> {
        let Profile { wins, draws, losses, .. } = *profile;
        [
            t!(self, "profile-joined", date = profile.joined.date()),
            t!(self, "profile-results", wins, draws, losses),
            t!(self, "profile-level", level = profile.best_level.map_or(0, |level| level.number())),
        ]
        .into_iter()
        .chain(profile.score.map(|score| t!(self, "profile-score", score = self.score(score))))
        .chain(self.puzzle_summary(&profile.learning))
        .chain(profile.tournaments.iter().map(|it| self.past_tournament(it)))
        .collect()
    }

    pub fn profile(self, profile: &Profile) -> Vec<String> {
        let ratings = profile.ratings.iter().map(|history| self.rating_summary(history));
        let name = self.player_name(&profile.name, profile.bot);
        [name].into_iter().chain(self.record_summary(profile)).chain(ratings).collect()
    }

    pub fn rating_summary(self, history: &RatingHistory) -> String {
        let games = t!(self, "game-count", count = history.games);
        let (rule, rating) = (self.pool(history.pool), history.rating.to_string());
        t!(self, "profile-rating", rule, rating, games)
    }

    pub fn foul(self, foul: Foul) -> String {
        match foul {
            Foul::Overline => t!(self, "foul-overline"),
            Foul::DoubleFour => t!(self, "foul-double-four"),
            Foul::DoubleThree => t!(self, "foul-double-three"),
        }
    }

    pub fn rule(self, rule: Rule) -> String {
        t!(self, &format!("rule-{rule}"))
    }

    pub fn pool(self, RatingPool { rule, correspondence }: RatingPool) -> String {
        if correspondence { t!(self, "pool-days", rule = self.rule(rule)) } else { self.rule(rule) }
    }

    pub fn opening(self, opening: Opening) -> String {
        t!(self, &format!("opening-{opening}"))
    }

    pub fn clock(self, clock: Option<TimeControl>) -> String {
        match clock {
            None => t!(self, "clock-none"),
            Some(clock) if let Some(days) = clock.days() => t!(self, "clock-days", days),
            Some(clock) if clock.increment().is_some() => clock.to_string(),
            Some(clock) => t!(self, "clock-per-move", seconds = clock.initial().as_secs()),
        }
    }

    /// The rule and the clock, and whatever else is out of the ordinary.
    pub fn settings(self, Settings { variant, clock, rated, .. }: &Settings) -> String {
        let parts = [
            rated.then(|| t!(self, "rated")),
            Some(self.rule(variant.rule())),
            variant.is_strict().then(|| t!(self, "strict")),
            (variant.opening() != Opening::Free).then(|| self.opening(variant.opening())),
            (variant.size() != Size::STANDARD).then(|| variant.size().to_string()),
            (variant.win_length() != 5).then(|| self.reason(Reason::Five, *variant)),
            Some(self.clock(*clock)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub fn terms(self, settings: &Settings, assisted: bool) -> String {
        let terms = self.settings(settings);
        if assisted { format!("{} · {terms}", t!(self, "assisted")) } else { terms }
    }

    pub fn system_message(self, message: &SystemMessage) -> String {
        match message {
            SystemMessage::Joined(name) => t!(self, "system-joined", name = name.as_str()),
            SystemMessage::Left(name) => t!(self, "system-left", name = name.as_str()),
            SystemMessage::Dropped(name) => t!(self, "system-dropped", name = name.as_str()),
            SystemMessage::Returned(name) => t!(self, "system-returned", name = name.as_str()),
            SystemMessage::NewHost(name) => t!(self, "system-host", name = name.as_str()),
            SystemMessage::Declined(name, kind) => {
                t!(self, "system-declined", name = name.as_str(), kind = <&str>::from(kind))
            }
            SystemMessage::HasBoard(name, has_it) => t!(
                self,
                if *has_it { "system-has-board" } else { "system-gave-board" },
                name = name.as_str()
            ),
            SystemMessage::Solved(name) => t!(self, "system-solved", name = name.as_str()),
            SystemMessage::Renamed(old, new) => {
                t!(self, "system-renamed", old = old.as_str(), new = new.as_str())
            }
            SystemMessage::Announcement(text) => {
                t!(self, "system-announcement", text = text.as_str())
            }
            SystemMessage::Greeting(text) => text.to_string(),
            SystemMessage::Restarted => t!(self, "system-restarted"),
            SystemMessage::WeakMove => t!(self, "system-weak-move"),
            SystemMessage::NotRecorded => t!(self, "system-not-recorded"),
            SystemMessage::NotCounted => t!(self, "system-not-counted"),
            SystemMessage::GaveTime(name) => t!(self, "system-gave-time", name = name.as_str()),
            SystemMessage::TookBack(name, count) => {
                t!(self, "system-took-back", name = name.as_str(), count = *count)
            }
            SystemMessage::Result { players, outcome, variant } => {
                self.past_result(players, *outcome, *variant)
            }
        }
    }

    fn past_result(
        self,
        players: &ByColor<Participant>,
        outcome: Outcome,
        variant: Variant,
    ) -> String {
        let first = outcome.winner.unwrap_or(Color::Black);
        let (one, other) = (self.participant(&players[first]), self.participant(&players[!first]));
        let key = if outcome.winner.is_some() { "system-won" } else { "system-drew" };
        t!(self, key, one, other, reason = self.reason(outcome.reason, variant))
    }
}
