//! What the lobby's events do to the screen.

use std::sync::Arc;

use super::state::{Alert, App, Focus, Following};
use crate::{
    client::{Intent, Purpose, Room, Tone, Update, hall, menus, social, study},
    i18n::t,
    protocol::{
        Access, ChatContent, ChatLine, Event, PlayerView, Response, RoomView, SystemMessage,
    },
    ui::{
        session::Start,
        views::{
            Effect, HallScreen, LobbyScreen, MenuDialog, ReadyCheckDialog, RoomScreen, StudyScreen,
            open_record, show_admin_reply, show_result,
        },
    },
};

impl App {
    pub fn on_event(&mut self, event: Event) {
        let Some(update) = self.client.on_event(event) else { return };
        let effect = self.on_update(update);
        self.apply(effect);
        if let Some(start) = self.start.take_if(|_| !self.client.is_entering()) {
            self.apply(match start {
                Start::Command(command) => command.into(),
                Start::Query(query) => query.into(),
                Start::Replay(record) => open_record(&record, self.context()),
            });
        }
    }

    fn on_update(&mut self, update: Update) -> Effect {
        let locale = self.client.locale();
        match update {
            Update::Player { before } => self.on_player(&before),
            Update::Entered(chat) => {
                self.views.close_if(|_| true);
                self.chat.replace(chat);
                (self.shortcut, self.shows_info, self.message) = (None, false, None);
                // The rest of a sentence must not land on the board.
                if !matches!(self.focus, Focus::Chat { .. }) || self.chat.editor.text().is_empty() {
                    self.focus = Focus::View;
                }
            }
            Update::Lobby { entered: true } => {
                self.views.push(Box::new(LobbyScreen::default()));
                self.following = Following::No;
            }
            Update::Hall { before: None } => self.views.push(Box::new(HallScreen::default())),
            Update::Study { before: None } => {
                return self.client.study().map_or(Effect::Redraw, StudyScreen::open);
            }
            Update::Study { before: Some(before) } => {
                let (views, cx) = self.views();
                views.screen.on_study_change(cx);
                if let Some(study) = self
                    .client
                    .study()
                    .filter(|it| before.access == Access::Private && it.access != Access::Private)
                {
                    return study.invitation().into();
                }
            }
            Update::Lobby { entered: false } if self.shows_lobby() => {
                let (views, cx) = self.views();
                return views.screen.on_listing_change(cx);
            }
            Update::Lobby { entered: false }
            | Update::Hall { .. }
            | Update::Notes
            | Update::Paused => {}
            Update::Room { before } => return self.on_room(before.as_deref()),
            Update::Missed(view) => return menus::missed_ending(&view, locale).into(),
            Update::Chat(line) => return self.on_chat(line),
            Update::AccountDeleted(player, name) => {
                let name = name.key();
                self.chat.forget(|line| line.concerns(player, &name));
            }
            Update::Notice(notice) => {
                let is_info = notice.is_good_news();
                self.message =
                    Some((locale.notice(&notice), if is_info { Tone::Accent } else { Tone::Bad }));
            }
            Update::Analysis(result) => self.on_analysis(result),
            Update::Reply(purpose, reply) => {
                return match reply {
                    Ok(Response::Found(result)) => show_result(*result, purpose, self.context()),
                    Ok(Response::LinkCode(code)) => menus::link_code(code, locale).into(),
                    Ok(Response::Admin(reply)) => show_admin_reply(&reply, locale).into(),
                    Ok(Response::Games(games)) => social::games(&self.client, &games).into(),
                    Ok(Response::Tournaments(all)) => hall::list(&self.client, &all).into(),
                    Ok(Response::Study(id)) => study::visit_new(id).into(),
                    Ok(Response::Chapters(titles)) => study::chapters(&self.client, &titles).into(),
                    Ok(Response::Sgf(sgf)) if let Purpose::Save(path) = &purpose => {
                        study::save(path, &sgf, locale).into()
                    }
                    Ok(Response::Holiday(holiday)) => Intent::Info(locale.holiday(holiday)).into(),
                    Ok(_) if let Purpose::Confirm(message) = purpose => {
                        Intent::Info(t!(locale, message)).into()
                    }
                    Ok(_) => Effect::Nothing,
                    Err(refusal) => refusal.into(),
                };
            }
        }
        Effect::Redraw
    }

    fn on_player(&mut self, before: &PlayerView) {
        self.update_theme();
        let me = self.client.me();
        if me.ready_check.is_some() && before.ready_check.is_none() {
            (self.ready_check, self.alert) = (ReadyCheckDialog::default(), Some(Alert::Opponent));
        }
        if me.ignored != before.ignored {
            self.chat.forget(|line| me.ignores(line));
        }
        self.views.close_if(|view| view.is_obsolete(&self.client));
        // Nothing that can wait disturbs a live game.
        let may_disturb = !self.client.is_playing_a_person();
        if let Some(news) = self
            .client
            .news(Some(before))
            .into_iter()
            .next()
            .filter(|_| may_disturb && !self.shows_lobby())
        {
            self.message = Some((news, Tone::Accent));
        }
        if may_disturb && self.client.has_a_new_turn(before) {
            self.alert = Some(Alert::Turn);
        }
        if let Some(new) =
            me.challenges.iter().find(|it| !before.challenges.contains(it)).filter(|_| may_disturb)
        {
            self.alert = Some(Alert::Challenge);
            // A challenge takes over the keys only of someone who is doing nothing else.
            if self.shows_lobby() && self.views.dialog().is_none() && !self.is_typing() {
                self.views.push(Box::new(MenuDialog::about_challenge(new, self.client.locale())));
            }
        }
    }

    fn on_chat(&mut self, line: Arc<ChatLine>) -> Effect {
        let pane = self.frame().chat;
        let effect = match &line.content {
            ChatContent::System(message @ SystemMessage::Announcement(_)) => {
                Intent::Info(self.client.locale().system_message(message)).into()
            }
            _ if pane.is_empty() => Effect::Redraw,
            _ => Effect::RedrawParts(vec![pane]),
        };
        self.chat.push(line);
        effect
    }

    fn on_room(&mut self, before: Option<&RoomView>) -> Effect {
        let covered = self.message.is_some() || self.dialog().is_some() || self.views.has_page();
        let (views, cx) = self.views();
        let effect = before.map(|before| views.screen.on_room_change(before, cx));
        let Some(room) = self.client.room() else { return Effect::Redraw };
        if before.is_none() {
            self.views.push(Box::new(RoomScreen::new(room)));
        }
        if before.is_some_and(|before| before.rev != room.rev) {
            self.message = None;
        }
        // A dialog about one game must not be answered in the next.
        let stage = |room: &RoomView| (room.game.as_ref().map(|game| game.id), room.status());
        let new_stage = room.my_seat().is_some() && before.map(stage) != Some(stage(&room));
        if new_stage {
            self.views.close_if(|_| true);
            self.shows_info = false;
        }
        let turn_has_come =
            room.is_my_turn() && before.is_some_and(|view| !Room { view, ..room }.is_my_turn());
        let alert = (new_stage && room.is_live())
            .then_some(Alert::GameStarted)
            .or(turn_has_come.then_some(Alert::Turn));
        let is_news = room.is_real_time() || room.settings.is_correspondence() && before.is_some();
        self.alert = alert.filter(|_| is_news).or(self.alert);
        if let Some(line) =
            room.invitation_line().filter(|_| before.is_none() && room.game.is_none())
        {
            self.copy(&line);
        }
        effect.filter(|_| !covered).unwrap_or(Effect::Redraw)
    }
}
