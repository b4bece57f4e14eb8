//! One connection's state: where it is, what is in front, and what is half typed.

mod draw;
mod keys;

use std::{collections::VecDeque, sync::Arc};

use ratatui::layout::{Rect, Size};

use super::{
    dialogs::{Dialog, Summoning},
    driver::Terminal,
    intent::{Intent, Viewer},
    screens::{LobbyScreen, RoomScreen, Screen},
    theme::Theme,
    widgets::{ChatPane, LineEditor},
};
use crate::{
    protocol::{Code, Command, Event, Moment, Name, PlayerView, Refusal, RoomView, Summons},
    words::Words,
};

/// More parts than this are drawn as a whole.
const MAX_DAMAGED_PARTS: usize = 16;

enum Damage {
    Parts(Vec<Rect>),
    Everything,
    /// The terminal's contents are unknown.
    Lost,
}

enum Focus {
    Screen,
    Chat,
    Prompt(LineEditor),
}

pub struct App {
    me: Arc<PlayerView>,
    words: Words,
    theme: &'static Theme,
    local: bool,
    destination: Arc<str>,
    size: Size,
    screen: Screen,
    /// A new place has been entered, and its view has yet to come.
    moving: bool,
    /// What this viewer can tell others to join.
    room_code: Option<Code>,
    chat: ChatPane,
    focus: Focus,
    dialog: Option<Dialog>,
    summoning: Summoning,
    complaint: Option<String>,
    commands: VecDeque<Command>,
    /// When the lobby last heard of this viewer.
    reported_active: Moment,
    damage: Damage,
    next_tick: Option<Moment>,
    short_of_time: bool,
    bell: bool,
    quit: bool,
}

/// Borrows only the fields that a [`Viewer`] needs.
macro_rules! viewer {
    ($app:expr) => {
        Viewer {
            me: &$app.me,
            words: $app.words,
            local: $app.local,
            destination: &$app.destination,
            room_code: $app.room_code,
            body: draw::Regions::of($app.size).body,
        }
    };
}
use viewer;

impl App {
    pub fn new(me: Arc<PlayerView>, terminal: &Terminal, words: Words) -> App {
        App {
            me,
            words,
            theme: Theme::for_terminal(&terminal.kind),
            local: terminal.local,
            destination: terminal.destination.clone(),
            size: terminal.size,
            screen: Screen::Lobby(LobbyScreen::new(Arc::default())),
            moving: true,
            room_code: None,
            chat: ChatPane::default(),
            focus: Focus::Screen,
            dialog: None,
            summoning: Summoning::default(),
            complaint: None,
            commands: terminal.first_command.iter().cloned().collect(),
            reported_active: Moment::default(),
            damage: Damage::Lost,
            next_tick: None,
            short_of_time: false,
            bell: false,
            quit: false,
        }
    }

    pub fn name(&self) -> &Name {
        &self.me.name
    }

    /// Whether keys would reach the screen that they are meant for.
    pub fn is_settled(&self) -> bool {
        !self.moving
    }

    /// The summons, unless it must wait for something half typed: it would take those keys for answers.
    fn summons_in_front(&self) -> Option<&Summons> {
        self.me
            .summons
            .as_ref()
            .filter(|_| matches!(self.focus, Focus::Screen) && !self.screen.is_typing())
    }

    pub fn is_mid_game(&self) -> bool {
        self.screen.room().is_some_and(|room| {
            room.is_playing(viewer!(self)) && room.view().settings.between_people()
        })
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn take_command(&mut self) -> Option<Command> {
        self.commands.pop_front()
    }

    pub fn refused(&mut self, refusal: &Refusal) {
        self.follow(Intent::Complain(self.words.refusal(refusal)));
    }

    pub fn hear(&mut self, event: Event) {
        match event {
            Event::Player(me) => {
                if me.summons.is_some() && self.me.summons.is_none() {
                    self.summoning = Summoning::default();
                    self.bell = true;
                }
                self.note_challenges(&me);
                self.me = me;
            }
            Event::Entered { room, chat } => {
                self.room_code = room;
                self.chat.replace(chat);
                self.moving = true;
                self.focus = Focus::Screen;
                self.dialog = None;
                self.complaint = None;
            }
            Event::Lobby(view) => match (&mut self.screen, std::mem::take(&mut self.moving)) {
                (Screen::Lobby(lobby), false) => lobby.update(view),
                _ => self.screen = Screen::Lobby(LobbyScreen::new(view)),
            },
            Event::Room(view) => self.see_room(view),
            Event::Chat(line) => self.chat.push(line),
            Event::Notice(notice) => self.complaint = Some(self.words.notice(notice)),
            Event::Reply(Err(refusal)) => self.refused(&refusal),
            Event::Reply(Ok(_)) => return,
        }
        self.follow(Intent::Redraw);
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
                self.dialog = Some(Dialog::about_challenge(new, self.words));
            }
        }
    }

    fn see_room(&mut self, view: Arc<RoomView>) {
        let stage = |room: &RoomView| (room.game.as_ref().map(|game| game.id), room.status());
        let before = match (&mut self.screen, std::mem::take(&mut self.moving)) {
            (Screen::Room(room), false) => Some(room.update(view.clone())),
            _ => {
                self.screen = Screen::Room(Box::new(RoomScreen::new(view.clone())));
                None
            }
        };
        if before.as_ref().is_some_and(|before| before.rev != view.rev) {
            self.complaint = None;
        }
        // A dialog about one game must not be answered in the next.
        if before.is_none_or(|before| stage(&before) != stage(&view))
            && view.seat_of(self.me.id).is_some()
        {
            self.dialog = None;
            self.bell |= view.is_live() && view.settings.between_people();
        }
    }

    fn follow(&mut self, intent: Intent) {
        match intent {
            Intent::Nothing => return,
            Intent::RedrawParts(more) => match &mut self.damage {
                Damage::Parts(parts) if parts.len() < MAX_DAMAGED_PARTS => {
                    return parts.extend(more);
                }
                _ => {}
            },
            Intent::Redraw => {}
            Intent::Send(command) => self.commands.push_back(command),
            Intent::Press(key) => {
                let intent = self.screen.key(key, viewer!(self));
                self.follow(intent);
            }
            Intent::Show(dialog) => self.dialog = Some(*dialog),
            Intent::Complain(reason) => self.complaint = Some(reason),
            Intent::Quit => self.quit = true,
        }
        if let Damage::Parts(_) = self.damage {
            self.damage = Damage::Everything;
        }
    }
}
