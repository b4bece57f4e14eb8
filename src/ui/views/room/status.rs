//! What is going on in a room, and what the viewer can do about it, in plain words.

use gomoku_rules::{Move, Seat};
use ratatui::style::Style;

use super::{RoomScreen, opening};
use crate::{
    i18n::{Locale, t},
    protocol::{GameView, Moment, Offer, OfferKind, Opponent, Who},
    ui::{intent::Context, widgets::seconds_left},
};

/// The most pressing come first, since the last may not fit.
type Sentences = Vec<(String, Style)>;

impl RoomScreen {
    pub fn status(&self, cx: Context<'_>, now: Moment) -> Sentences {
        let Some(game) = &self.view.game else { return self.waiting(cx, now) };
        let mut sentences = match game.turn() {
            Some(turn) => self.playing(game, turn, cx, now),
            None => self.ended(game, cx),
        };
        if let Some(past) = &self.past {
            let place = t!(
                cx.locale,
                "status-reviewing",
                shown = past.moves().count(),
                count = game.game.moves().count()
            );
            sentences.splice(
                ..0,
                [
                    (place, cx.theme.accent),
                    (t!(cx.locale, "status-reviewing-keys"), cx.theme.faint),
                ],
            );
        }
        sentences
    }

    fn name_at(&self, seat: Seat, locale: Locale) -> String {
        self.view.participant(seat).map(|seated| locale.participant(seated)).unwrap_or_default()
    }

    fn waiting(&self, cx: Context<'_>, now: Moment) -> Sentences {
        let (room, locale) = (&self.view, cx.locale);
        let seconds = |deadline| seconds_left(deadline, now);
        let state = match (room.ready_by, &room.invitation) {
            (Some(deadline), _) => t!(
                locale,
                "status-asking-host",
                host = self.name_at(room.host, locale),
                seconds = seconds(deadline)
            ),
            (_, Some(invitation)) => t!(
                locale,
                "status-challenging",
                name = invitation.name.as_str(),
                seconds = seconds(invitation.until)
            ),
            _ => t!(locale, "status-waiting"),
        };
        let long_invitation =
            self.invitation(cx).filter(|line| cx.theme.glyphs.width(line) > cx.message.width);
        let advice = [
            (self.awaits_opponent(cx) && room.settings.private, "status-private"),
            (self.awaits_opponent(cx), "status-waiting-host"),
            (self.may_sit(cx), "status-waiting-watcher"),
        ];
        let advice = advice
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, key)| (t!(locale, key), Style::new()));
        let invitation = long_invitation.map(|line| (line, cx.theme.good));
        [(state, Style::new().bold())].into_iter().chain(advice).chain(invitation).collect()
    }

    /// The command that brings a friend to a private room.
    pub(super) fn invitation(&self, cx: Context<'_>) -> Option<String> {
        let code =
            Some(self.code(cx)).filter(|code| code.is_secret() && self.awaits_opponent(cx))?;
        Some(t!(cx.locale, "invitation", destination = cx.destination, code = code.as_str()))
    }

    fn playing(&self, game: &GameView, turn: Seat, cx: Context<'_>, now: Moment) -> Sentences {
        let (room, locale, theme) = (&self.view, cx.locale, cx.theme);
        let mine = room.seat_of(cx.me.id);
        let my_turn = mine == Some(turn) && room.settings.opponent != Opponent::SameKeyboard;
        let (color, to_move) =
            (locale.color(game.game.color_of(turn)), game.game.position().to_move());
        let (headline, context) =
            match (&self.offering, opening::instruction(game, my_turn, locale)) {
                (Some(marked), _) => (
                    t!(locale, "opening-offering", count = marked.len()),
                    t!(locale, "opening-offering-keys"),
                ),
                (None, Some(instruction)) => instruction,
                (None, None) => {
                    let headline = match game.players[turn].who {
                        _ if room.no_engine_at == Some(room.rev) => t!(locale, "status-no-engine"),
                        Who::Computer(_) if !room.is_exhibition() => t!(locale, "status-thinking"),
                        _ if my_turn => t!(locale, "status-your-turn", color = color),
                        _ => t!(
                            locale,
                            "status-their-turn",
                            name = self.name_at(turn, locale),
                            color = color
                        ),
                    };
                    let context = match game.game.moves().next_back() {
                        Some(Move::Pass) => {
                            t!(locale, "status-passed", color = locale.color(!to_move))
                        }
                        _ if mine == Some(turn) && game.may_abort() => {
                            t!(locale, "status-first-move")
                        }
                        _ if room.is_exhibition() => t!(locale, "status-exhibition"),
                        _ => String::new(),
                    };
                    (headline, context)
                }
            };
        let mut sentences =
            vec![(headline, if mine == Some(turn) { theme.good } else { Style::new() })];
        sentences.extend(room.offer.map(|offer| self.offer(offer, cx)));
        sentences.extend(self.assist(cx));
        match game.claimant.zip(mine) {
            Some((claimant, mine)) if claimant == mine => {
                sentences.push((t!(locale, "status-claim"), theme.accent))
            }
            Some(_) => sentences.push((t!(locale, "status-claim-against"), theme.bad)),
            None => {}
        }
        for seat in Seat::ALL {
            if let Some(deadline) = room
                .away_until(seat)
                .filter(|_| game.claimant.is_none() && room.settings.between_people())
            {
                let (name, seconds) = (self.name_at(seat, locale), seconds_left(deadline, now));
                sentences
                    .push((t!(locale, "status-away", name = name, seconds = seconds), theme.bad));
            }
        }
        sentences.extend(game.timing.stopped.then(|| (t!(locale, "status-stopped"), theme.accent)));
        sentences.push((context, Style::new()));
        if let Some(deadline) = game.timing.first_turn_by {
            sentences.push((
                t!(locale, "status-first-turn", seconds = seconds_left(deadline, now)),
                theme.faint,
            ));
        }
        sentences
    }

    fn offer(&self, Offer { kind, by }: Offer, cx: Context<'_>) -> (String, Style) {
        let (locale, kind) = (cx.locale, <&str>::from(kind));
        // The moves that a takeback would undo: the asker's last, and any since.
        let steps = self.game().map_or(&[][..], |game| game.steps());
        let from = steps.iter().rposition(|step| step.seat == by).unwrap_or(steps.len());
        let count = steps[from..].iter().filter_map(|step| step.action.as_move()).count();
        if self.view.seat_of(cx.me.id) == Some(by) {
            return (t!(locale, "status-offer-sent", kind = kind, count = count), Style::new());
        }
        let how = match self.offer_to(cx) {
            Some(OfferKind::Rematch) => t!(locale, "status-answer-rematch"),
            Some(_) => t!(locale, "status-answer"),
            None => String::new(),
        };
        (
            format!(
                "{} {how}",
                t!(
                    locale,
                    "status-offer",
                    kind = kind,
                    count = count,
                    name = self.name_at(by, locale)
                )
            ),
            cx.theme.accent,
        )
    }

    fn ended(&self, game: &GameView, cx: Context<'_>) -> Sentences {
        let locale = cx.locale;
        let result = match game.game.outcome() {
            Some(outcome) => {
                locale.result(&game.game, outcome, |color| locale.participant(game.player(color)))
            }
            None => t!(locale, "status-aborted"),
        };
        let plain = |key| (t!(locale, key), Style::new());
        let next = match self.view.offer {
            Some(offer) => self.offer(offer, cx),
            None if self.awaits_opponent(cx) => plain("status-opponent-left"),
            None if self.may_sit(cx) => plain("status-waiting-watcher"),
            None if self.may_rematch(cx) => plain("status-rematch"),
            None => Default::default(),
        };
        let review = self.may_review().then(|| (t!(locale, "status-review"), Style::new()));
        [(result, cx.theme.accent), next].into_iter().chain(review).collect()
    }
}
