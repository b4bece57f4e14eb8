//! What the lobby's and the archive's news do to the screen.

use std::sync::Arc;

use super::{App, Focus, Following, draw, viewer};
use crate::{
    protocol::{
        AnalysisResult, ChatContent, ChatLine, Event, Notice, PlayerView, QueryResult, Refusal,
        Response, RoomView, SystemMessage,
    },
    ui::{
        dialogs::{
            Dialog, History, Leaderboard, ProfileCard, ReadyCheckDialog, account, moderation,
        },
        driver::Start,
        intent::{Context, Intent},
        views::{LobbyScreen, RoomScreen, Screen, pages::ReplayPage},
    },
};

impl App {
    pub fn on_event(&mut self, event: Event) {
        match event {
            Event::Player(me) => {
                if me.ready_check.is_some() && self.me.ready_check.is_none() {
                    self.ready_check_dialog = ReadyCheckDialog::default();
                    self.bell = true;
                }
                if me.preferences != self.me.preferences {
                    self.prefer(me.preferences);
                }
                self.note_challenges(&me);
                if me.ignored != self.me.ignored {
                    self.chat.forget(|line| me.ignores(line));
                }
                self.me = me;
            }
            Event::Entered { room, chat } => {
                self.close_pages();
                self.room_code = room;
                self.newcomer &= room.is_none();
                if room.is_none() {
                    self.following = Following::No;
                }
                self.shows_info = false;
                self.chat.replace(chat);
                self.moving = true;
                self.focus = Focus::Screen;
                self.dialog = None;
                self.message = None;
            }
            Event::Lobby(view) => match (std::mem::take(&mut self.moving), self.place()) {
                (false, Screen::Lobby(lobby)) => lobby.update(view),
                (_, place) => *place = Screen::Lobby(LobbyScreen::new(view)),
            },
            Event::Room(view) => {
                if let parts @ Intent::RedrawParts(_) = self.on_room(view) {
                    return self.apply(parts);
                }
            }
            Event::Missed { view, .. } => {
                self.dialog = Dialog::about_missed_ending(&view, self.look.locale)
            }
            Event::Analysis(id, result) if self.analysis == Some(id) => self.on_analysis(*result),
            Event::Analysis(..) => return,
            Event::Reply(id, Err(refusal)) if self.analysis == Some(id) => {
                self.on_analysis(AnalysisResult::Refused(refusal))
            }
            Event::Chat(line) => return self.on_chat(line),
            Event::Forget(player, name) => {
                let name = name.key();
                self.chat.forget(|line| line.concerns(player, &name));
            }
            Event::Disconnected(_) => return,
            Event::Notice(
                notice @ (Notice::Ignoring
                | Notice::NotIgnoring
                | Notice::NewReport
                | Notice::Reported),
            ) => self.apply(Intent::Info(self.look.locale.notice(&notice))),
            Event::Notice(notice) => self.apply(Intent::Error(self.look.locale.notice(&notice))),
            Event::Reply(_, Ok(Response::Admin(admin_reply))) => {
                self.apply(moderation::show(&admin_reply, self.look.locale))
            }
            Event::Reply(_, Err(refusal)) => self.refused(&refusal),
            Event::Reply(_, Ok(Response::Found(found))) => self.show(*found),
            Event::Reply(_, Ok(Response::LinkCode(code))) => {
                self.apply(account::link_code(code, self.look.locale))
            }
            Event::Reply(_, Ok(_)) => return,
            Event::Paused(paused) => self.paused = paused,
        }
        self.apply(Intent::Redraw);
        if let Some(start) = self.terminal.start.take_if(|_| !self.moving) {
            self.begin(start);
        }
    }

    fn on_chat(&mut self, line: Arc<ChatLine>) {
        let pane = self.screen.frame(viewer!(self)).chat;
        self.apply(match &line.content {
            ChatContent::System(news @ SystemMessage::Announcement(_)) => {
                Intent::Info(self.look.locale.system_message(news))
            }
            _ if pane.is_empty() || self.has_overlay() => Intent::Redraw,
            _ => Intent::RedrawParts(vec![pane]),
        });
        self.chat.push(line);
    }

    fn begin(&mut self, start: Start) {
        match start {
            Start::Command(command) => self.apply(Intent::Send(command)),
            Start::Query(query) => self.apply(Intent::LookUp(query)),
            Start::Replay(record) => {
                self.ends_with_page = true;
                self.show_page(ReplayPage::of_record(&record, self.look.locale), false)
            }
        }
    }

    /// A challenge takes over the keys only of someone who is doing nothing else.
    fn note_challenges(&mut self, me: &PlayerView) {
        self.dialog.take_if(|dialog| {
            dialog
                .challenge()
                .is_some_and(|room| me.challenges.iter().all(|open| open.room != room))
        });
        if let Some(new) =
            me.challenges.iter().find(|challenge| !self.me.challenges.contains(challenge))
        {
            self.bell = true;
            if self.screen.is_lobby()
                && self.dialog.is_none()
                && matches!(self.focus, Focus::Screen)
            {
                self.dialog = Some(Dialog::about_challenge(new, self.look.locale));
            }
        }
    }

    fn on_room(&mut self, view: Arc<RoomView>) -> Intent {
        let stage = |room: &RoomView| (room.game.as_ref().map(|game| game.id), room.status());
        let before = match (std::mem::take(&mut self.moving), self.place()) {
            (false, Screen::Room(room)) => Some(room.update(view.clone())),
            (_, place) => {
                *place = Screen::Room(Box::new(RoomScreen::new(view.clone())));
                None
            }
        };
        let damage = match (&before, self.screen.room()) {
            (Some(before), Some(room)) if self.message.is_none() && !self.has_overlay() => {
                room.updated(before, viewer!(self))
            }
            _ => Intent::Redraw,
        };
        if before.as_ref().is_some_and(|before| before.rev != view.rev) {
            self.message = None;
        }
        let awaits_me =
            |room: &RoomView| room.turn().is_some() && room.turn() == room.seat_of(self.me.id);
        let turn_has_come =
            awaits_me(&view) && before.as_deref().is_some_and(|before| !awaits_me(before));
        // A dialog about one game must not be answered in the next.
        if before.is_none_or(|before| stage(&before) != stage(&view))
            && view.seat_of(self.me.id).is_some()
        {
            self.close_pages();
            self.dialog = None;
            self.bell |= view.is_live() && view.settings.between_people();
            self.shows_info = false;
        }
        self.bell |= turn_has_come && view.settings.between_people();
        damage
    }

    fn show(&mut self, found: QueryResult) {
        let unclaimed = match &mut self.dialog {
            Some(Dialog::History(history)) => history.receive(found),
            _ => Some(found),
        };
        match unclaimed {
            None => {}
            Some(QueryResult::Games(page)) => self.dialog = Some(History::new(page).into()),
            Some(QueryResult::Leaderboard(standings)) => {
                self.dialog = Some(Leaderboard::new(standings).into())
            }
            Some(QueryResult::Profile(profile)) => {
                self.dialog = Some(ProfileCard::new(profile).into())
            }
            Some(QueryResult::Game(_)) if self.is_mid_game() => {
                self.refused(&Refusal::AlreadyPlaying)
            }
            Some(QueryResult::Game(game)) => self.replay(*game),
        }
    }
}
