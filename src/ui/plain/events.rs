//! What the lobby's news sound like.

use std::{sync::Arc, time::Duration};

use super::{
    line_mode::{LineMode, viewer},
    reports,
};
use crate::{
    i18n::t,
    protocol::{
        AnalysisResult, ChatContent, ChatLine, Event, Moment, PlayerView, Response, RoomView,
        SystemMessage,
    },
    ui::{
        dialogs::{Dialog, account},
        intent::Intent,
        views::{LobbyScreen, RoomScreen, Screen},
    },
};

const LINES_ON_ENTERING: usize = 5;
const WARNING: Duration = Duration::from_secs(15);

impl LineMode {
    pub fn on_event(&mut self, event: Event, now: Moment) {
        let locale = self.locale();
        // The last line has had its effect, which may have been to end that proposal.
        self.answering.take_if(|_| matches!(event, Event::Reply(..)));
        match event {
            Event::Player(me) => self.on_player(me),
            Event::Entered { room, chat } => {
                (self.room_code, self.moving, self.menu, self.warning) = (room, true, None, None);
                let said: Vec<_> = chat
                    .iter()
                    .filter(|line| matches!(line.content, ChatContent::Player { .. }))
                    .collect();
                said[said.len().saturating_sub(LINES_ON_ENTERING)..]
                    .iter()
                    .for_each(|line| self.on_chat(line));
            }
            Event::Lobby(view) => {
                if std::mem::take(&mut self.moving) {
                    self.screen = Screen::Lobby(LobbyScreen::new(view.clone()));
                    self.say(t!(
                        locale,
                        "plain-lobby",
                        rooms = view.rooms.len(),
                        players = view.online
                    ));
                }
                self.lobby = view;
            }
            Event::Room(view) => self.on_room(view, now),
            Event::Missed { view, .. } => Dialog::about_missed_ending(&view, locale)
                .into_iter()
                .for_each(|it| self.apply(Intent::show(it))),
            Event::Chat(line) => self.on_chat(&line),
            Event::Notice(notice) => self.say(locale.notice(&notice)),
            Event::Paused(paused) => self.say(locale.pause(paused)),
            Event::Analysis(_, result) => match *result {
                AnalysisResult::Position { analysis, .. } => self
                    .say_all(analysis.best.map(|best| t!(locale, "hint", best = best.to_string()))),
                AnalysisResult::Review(review) => self.say_all(locale.review(&review)),
                AnalysisResult::Refused(refusal) => self.say(locale.refusal(&refusal)),
                AnalysisResult::Progress { done: 0, total } => {
                    self.say(t!(locale, "review-progress", done = 0, count = total))
                }
                AnalysisResult::Progress { .. } => {}
            },
            Event::Reply(_, Err(refusal)) => self.say(locale.refusal(&refusal)),
            Event::Reply(_, Ok(Response::Found(found))) => {
                self.say_all(reports::found(&found, locale))
            }
            Event::Reply(_, Ok(Response::LinkCode(code))) => {
                self.apply(account::link_code(code, locale))
            }
            Event::Reply(_, Ok(Response::Admin(admin_reply))) => {
                self.say_all(locale.admin_reply(&admin_reply))
            }
            Event::Reply(_, Ok(_)) | Event::Disconnected(_) | Event::Forget(..) => {}
        }
        self.answering = self.answering.or(self.proposal());
        if let Some(start) = self.terminal.start.take_if(|_| !self.moving) {
            self.begin(start);
        }
    }

    fn on_chat(&mut self, line: &ChatLine) {
        match &line.content {
            ChatContent::Player { from, text, .. } => self.say(t!(
                self.locale(),
                "plain-said",
                name = from.as_str(),
                text = text.as_str()
            )),
            // A room's own result has been read out, and other people's would never stop.
            ChatContent::System(SystemMessage::Result { .. }) => {}
            ChatContent::System(news) => self.say(self.locale().system_message(news)),
        }
    }

    fn on_player(&mut self, me: Arc<PlayerView>) {
        let (old, locale) = (std::mem::replace(&mut self.me, me.clone()), self.locale());
        if me.preferences != old.preferences {
            self.look = self.look.preferring(me.preferences);
        }
        for challenge in me.challenges.iter().filter(|&it| !old.challenges.contains(it)) {
            let (name, settings) = (
                locale.player_name(&challenge.from, challenge.from_bot),
                locale.settings(&challenge.settings),
            );
            self.say(t!(locale, "challenge-banner", name = name, settings = settings));
            self.ring();
        }
        if let Some(ready_check) = me.ready_check.as_ref().filter(|_| old.ready_check.is_none()) {
            self.say(t!(locale, "plain-ready-check", name = ready_check.opponent.as_str()));
            self.ring();
        }
    }

    fn on_room(&mut self, view: Arc<RoomView>, now: Moment) {
        let (locale, entered) = (self.locale(), std::mem::take(&mut self.moving));
        let before = match &mut self.screen {
            Screen::Room(room) if !entered => Some(room.update(view.clone())),
            screen => {
                *screen = Screen::Room(Box::new(RoomScreen::new(view.clone())));
                None
            }
        };
        let stage = |room: &RoomView| {
            (
                room.rev,
                room.status(),
                room.offer,
                room.ready_by,
                room.seats.clone(),
                room.game.as_ref().map(|it| it.claimant),
            )
        };
        if before.as_deref().is_some_and(|before| stage(before) == stage(&view)) {
            return;
        }
        if before.is_none() {
            let code = self.room_code.unwrap_or(view.id.0);
            let (name, settings) = (locale.room_name(&view), locale.settings(&view.settings));
            self.say(t!(
                locale,
                "plain-room",
                name = name,
                code = code.as_str(),
                settings = settings
            ));
        }
        let moved = before.as_ref().is_none_or(|before| before.rev != view.rev);
        if moved {
            (self.menu, self.told) = (None, Vec::new());
        }
        self.say_all(reports::changes(before.as_deref(), &view, locale));
        if let Some(code) = self.me.resume_code.filter(|_| {
            self.screen.is_mid_game(viewer!(self)) && !before.is_some_and(|it| it.is_live())
        }) {
            self.say(t!(
                locale,
                "resume-line",
                destination = &*self.terminal.destination,
                code = code.as_str()
            ));
        }
        let status = self.status(now);
        let news: Vec<_> =
            status.iter().filter(|&line| !self.told.contains(line)).cloned().collect();
        self.told = status;
        self.say_all(news);
        let my_turn = self.screen.room().is_some_and(|room| room.awaits_viewer(viewer!(self)));
        let time_runs_out =
            view.game.as_ref().and_then(|game| game.time_runs_out()).filter(|_| my_turn);
        let until_warning = time_runs_out.and_then(|at| at.since(now).checked_sub(WARNING));
        self.warning = until_warning.map(|wait| now + wait);
        if moved && my_turn && view.settings.between_people() {
            self.ring();
        }
    }

    pub(super) fn status(&self, now: Moment) -> Vec<String> {
        let (cx, Some(room)) = (viewer!(self), self.screen.room()) else { return Vec::new() };
        let mut lines: Vec<_> = room.status(cx, now).into_iter().map(|(text, _)| text).collect();
        let choices = room.choices(cx).into_iter().zip(1..);
        lines.extend(choices.map(|((label, _), number)| format!("{number}. {label}")));
        lines
    }

    pub fn warn(&mut self, now: Moment) {
        self.warning = None;
        if let Some(room) = self.screen.room() {
            self.say_all(reports::clocks(room.view(), now, self.locale()));
            self.ring();
        }
    }
}
