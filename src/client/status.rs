//! What is going on in a room, and what the player can do about it, in sentences.

use gomoku_rules::{Game, Move, Point, Seat};

use super::{intent::Intent, room::Room, tone::Tone};
use crate::{
    i18n::{seconds_left, t},
    protocol::{GameView, Moment, Offer, OfferKind, Opponent, Timestamp, Who},
};

type Sentence = (String, Tone);

impl Room<'_> {
    /// The most pressing come first, since the last may not fit.
    pub fn describe(self, now: Moment) -> Vec<Sentence> {
        match self.game.as_ref().map(|game| (game, game.turn())) {
            None => self.waiting(now),
            Some((game, Some(turn))) => self.playing(game, turn, now),
            Some((game, None)) => self.ended(game),
        }
    }

    /// For line mode: the status, and then each choice after its number.
    pub fn status_lines(self, now: Moment) -> Vec<String> {
        let sentences = self.describe(now).into_iter().map(|(text, _)| text);
        let invitation = self.invitation_line().filter(|_| self.game.is_none());
        let choices = self.choices().into_iter().zip(1..);
        let choices = choices.map(|((label, _), number)| format!("{number}. {label}"));
        sentences.chain(invitation).chain(choices).collect()
    }

    /// The command that brings a friend to a private room.
    pub fn invitation_line(self) -> Option<String> {
        let applies = self.code().is_secret()
            && self.awaits_opponent()
            && !(self.settings.is_correspondence() && self.invitation.is_some());
        applies.then(|| self.client.ssh_line("invitation", self.code()))
    }

    pub fn invite(self) -> Intent {
        Intent::Copy(self.client.ssh_line("invitation", self.code()))
    }

    fn name_at(self, seat: Seat) -> String {
        self.participant(seat).map(|it| self.client.locale().participant(it)).unwrap_or_default()
    }

    fn waiting(self, now: Moment) -> Vec<Sentence> {
        let (locale, left) = (self.client.locale(), |deadline| seconds_left(deadline, now));
        let over_days = self.settings.is_correspondence();
        let state = match (self.ready_by, &self.invitation) {
            (_, Some(it)) if over_days => {
                t!(locale, "status-days-challenging", name = it.name.as_str())
            }
            (Some(by), _) => {
                t!(locale, "status-asking-host", host = self.name_at(self.host), seconds = left(by))
            }
            (_, Some(it)) => {
                t!(locale, "status-challenging", name = it.name.as_str(), seconds = left(it.until))
            }
            _ => t!(locale, "status-waiting"),
        };
        let advice = [
            (
                self.awaits_opponent()
                    && self.settings.private
                    && !(over_days && self.invitation.is_some()),
                "status-private",
            ),
            (self.awaits_opponent() && !over_days, "status-waiting-host"),
            (self.may_sit(), "status-waiting-watcher"),
        ];
        let advice = advice.into_iter().filter(|(applies, _)| *applies);
        let advice = advice.map(|(_, key)| (t!(locale, key), Tone::Plain));
        let lapses = self
            .client
            .me()
            .games
            .iter()
            .find(|it| it.room == self.code())
            .and_then(|it| it.deadline);
        let lapses = lapses.map(|date| {
            (
                t!(locale, "status-days-open", span = locale.time_until(date, Timestamp::now())),
                Tone::Plain,
            )
        });
        [(state, Tone::Strong)].into_iter().chain(advice).chain(lapses).collect()
    }

    pub fn marking(self, marks: &[Point]) -> String {
        let due = self.game().and_then(Game::fifth_moves).unwrap_or_default();
        t!(self.client.locale(), "opening-offering", count = marks.len(), due)
    }

    /// Whose turn it is and for what, and the context of that.
    fn headline(self, game: &GameView, turn: Seat) -> (String, String) {
        let locale = self.client.locale();
        let mine = self.is_my_turn() && self.settings.opponent != Opponent::SameKeyboard;
        if let Some(marks) = self.marks() {
            return (self.marking(marks), t!(locale, "opening-offering-keys"));
        }
        if let Some(opening) = locale.opening_step(game, mine) {
            return opening;
        }
        let color = locale.color(game.game.color_of(turn));
        let headline = match game.players[turn].who {
            _ if self.no_engine_at == Some(self.rev) => t!(locale, "status-no-engine"),
            Who::Computer(_) if !self.is_exhibition() => t!(locale, "status-thinking"),
            _ if mine => t!(locale, "status-your-turn", color),
            _ => t!(locale, "status-their-turn", name = self.name_at(turn), color),
        };
        let context = match game.game.moves().next_back() {
            Some(Move::Pass) => {
                t!(locale, "status-passed", color = locale.color(!game.game.position().to_move()))
            }
            _ if self.is_my_turn() && game.may_abort() => t!(locale, "status-first-move"),
            _ if self.is_exhibition() => t!(locale, "status-exhibition"),
            _ => String::new(),
        };
        (headline, context)
    }

    fn playing(self, game: &GameView, turn: Seat, now: Moment) -> Vec<Sentence> {
        let (locale, (headline, context)) = (self.client.locale(), self.headline(game, turn));
        let mut sentences =
            vec![(headline, if self.is_my_turn() { Tone::Good } else { Tone::Plain })];
        sentences.extend(self.offer.map(|offer| self.describe_offer(offer)));
        sentences.extend(game.claimant.zip(self.my_seat()).map(|(claimant, mine)| {
            match claimant == mine {
                true => (t!(locale, "status-claim"), Tone::Accent),
                false => (t!(locale, "status-claim-against"), Tone::Bad),
            }
        }));
        if game.claimant.is_none() && self.settings.between_people() {
            sentences.extend(Seat::ALL.into_iter().filter_map(|seat| {
                let (seconds, name) =
                    (seconds_left(self.away_until(seat)?, now), self.name_at(seat));
                Some((
                    t!(
                        locale,
                        if self.pairing.is_some() { "status-away-paired" } else { "status-away" },
                        name,
                        seconds
                    ),
                    Tone::Bad,
                ))
            }));
        }
        sentences.extend(game.timing.stopped.then(|| (t!(locale, "status-stopped"), Tone::Accent)));
        sentences.extend(locale.notes(self.notes()).into_iter().map(|line| (line, Tone::Accent)));
        sentences.push((context, Tone::Plain));
        if self.is_playing_over_days() && !self.is_my_turn() {
            sentences.push((
                self.client.games_due().unwrap_or_else(|| t!(locale, "status-days-leave")),
                Tone::Plain,
            ));
        }
        sentences.extend(game.timing.first_turn_by.map(|deadline| {
            match self.settings.is_correspondence() {
                _ if self.pairing.is_some() => (
                    t!(
                        locale,
                        "status-first-turn-paired",
                        left = locale.clock_reading(&self.settings, deadline.since(now))
                    ),
                    Tone::Faint,
                ),
                true => (
                    t!(locale, "status-days-first", span = locale.span(deadline.since(now))),
                    Tone::Faint,
                ),
                false => (
                    t!(locale, "status-first-turn", seconds = seconds_left(deadline, now)),
                    Tone::Faint,
                ),
            }
        }));
        sentences
    }

    fn describe_offer(self, Offer { kind, by }: Offer) -> Sentence {
        let (locale, kind) = (self.client.locale(), <&str>::from(kind));
        // The moves that a takeback would undo: the asker's last, and any since.
        let steps = self.game().map_or(&[][..], |game| game.steps());
        let from = steps.iter().rposition(|step| step.seat == by).unwrap_or(steps.len());
        let count = steps[from..].iter().filter_map(|step| step.action.as_move()).count();
        if self.my_seat() == Some(by) {
            return (t!(locale, "status-offer-sent", kind, count), Tone::Plain);
        }
        let offer = t!(locale, "status-offer", kind, count, name = self.name_at(by));
        let how = match self.offer_to_me() {
            Some(OfferKind::Rematch) => t!(locale, "status-answer-rematch"),
            Some(_) => t!(locale, "status-answer"),
            None => String::new(),
        };
        (format!("{offer} {how}"), Tone::Accent)
    }

    fn ended(self, game: &GameView) -> Vec<Sentence> {
        let locale = self.client.locale();
        let plain = |key| (t!(locale, key), Tone::Plain);
        let next = match self.offer {
            Some(offer) => Some(self.describe_offer(offer)),
            None if self.pairing.is_some() => Some(plain("status-to-hall")),
            None if self.awaits_opponent() => Some(plain("status-opponent-left")),
            None if self.may_sit() => Some(plain("status-waiting-watcher")),
            None => self.may_rematch().then(|| plain("status-rematch")),
        };
        let review = self.may_review().then(|| plain("status-review"));
        let level = self
            .better_level()
            .map(|it| (t!(locale, "status-level", level = it.number()), Tone::Good));
        [(locale.ending(game), Tone::Accent)]
            .into_iter()
            .chain(level)
            .chain(next)
            .chain(review)
            .collect()
    }
}
